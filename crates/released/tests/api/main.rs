//! Code written against each release's library crates. It is never run: it passes by compiling.
//!
//! If it stops compiling, bring the item back, as an alias or a delegate if need be. The lists never change.
#![allow(dead_code, unused_imports, unused_parens, clippy::all)]

#[rustfmt::skip]
mod v0_1_0;
#[rustfmt::skip]
mod v0_1_0_matches;
#[rustfmt::skip]
mod v0_2_0;

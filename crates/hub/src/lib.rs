//! The HTTP server behind `afore serve` and `afore ui`.
//!
//! A [`Server`] checks each request's token and hands the route a [`Visitor`], whose memory the store holds to that
//! token's grant. What is shared between a hub's processes lives in a [`Backend`].
#![deny(missing_docs)]

mod api;
mod backend;
mod embedded;
mod events;
mod gate;
mod host;
mod metrics;
mod page;
mod postgres;
mod presence;
mod rates;
mod refusal;
mod server;
mod syncing;
mod tokens;
mod visitor;

pub use backend::Backend;
pub use embedded::Embedded;
pub use postgres::{Moved, Postgres};
pub use refusal::Refusal;
pub use server::{Access, DEFAULT_RATE, MAX_REQUEST_BYTES, Server, Settings};
pub use tokens::{NewToken, TokenSummary, Tokens};
pub use visitor::Visitor;

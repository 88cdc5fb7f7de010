//! What was released keeps working: its stores, commands, JSON and tools.
//!
//! `AFORE_UPDATE=1` adds what is new to the snapshots and rewrites `docs/commands.md`.

mod help;
mod reference;
mod shapes;
mod snapshots;
mod stores;
mod tools;

use std::path::{Path, PathBuf};

/// A path in this folder.
fn checked_in(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compatibility").join(path)
}

fn is_updating() -> bool {
    std::env::var_os("AFORE_UPDATE").is_some()
}

//! A scratch machine, invented transcripts, and the outside data.

mod endpoint;
mod files;
mod hub;
mod machine;
mod mcp_server;
mod model;
mod postgres;
mod transcript;

use std::path::{Path, PathBuf};

pub use endpoint::Endpoint;
pub use files::{append, copy_folder, snapshot, write};
pub use hub::Hub;
pub use machine::{Machine, parse};
pub use mcp_server::McpServer;
pub use postgres::Database;
use serde_json::Value;
pub use transcript::Transcript;

/// The binary under test, which Cargo builds beside the folder of the test programs.
pub fn binary() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().with_file_name("afore")
}

/// Cargo's build folder, where downloads are kept between runs.
pub fn build_folder() -> PathBuf {
    binary().ancestors().nth(2).unwrap().to_owned()
}

/// A path in the `shared` folder beside the repository, or `None` if the test must be skipped.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name);
    if !path.exists() {
        assert!(std::env::var_os("AFORE_REQUIRE_SHARED").is_none(), "{} is required", path.display());
        println!("skipped: {} is absent", path.display());
    }
    path.canonicalize().ok()
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}"))
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}"))
}

/// One string field of each item, in order.
#[track_caller]
pub fn column(items: &[Value], field: &str) -> Vec<String> {
    items.iter().map(|item| text(&item[field]).to_owned()).collect()
}

pub fn sorted(mut texts: Vec<String>) -> Vec<String> {
    texts.sort();
    texts
}

/// An import's new sessions, grown sessions and new messages.
#[track_caller]
pub fn counts(report: &Value) -> [u64; 3] {
    ["sessions_new", "sessions_grown", "messages"].map(|field| report[field].as_u64().unwrap())
}

#[track_caller]
pub fn assert_contains(whole: &str, part: &str) {
    assert!(whole.contains(part), "{part:?} is not in {whole:.2000}");
}

pub const NOTHING: [&str; 0] = [];

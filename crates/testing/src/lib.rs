//! A scratch machine, invented transcripts, and the outside data.

mod endpoint;
mod files;
mod hub;
mod machine;
mod mcp_server;
mod model;
mod postgres;
#[cfg(unix)]
mod terminal;
pub mod traces;
mod transcript;

use std::path::{Path, PathBuf};

use afore_files::RealPath;
pub use endpoint::Endpoint;
pub use files::{append, copy_folder, snapshot, write};
pub use hub::Hub;
pub use machine::{Machine, parse};
pub use mcp_server::McpServer;
pub use postgres::Database;
use serde_json::Value;
#[cfg(unix)]
pub use terminal::{Terminal, keys};
pub use transcript::Transcript;

/// The binary under test. Cargo names it to the integration tests of its own package.
pub fn binary() -> PathBuf {
    std::env::var_os("CARGO_BIN_EXE_afore").map_or_else(
        || build_folder().join("debug/afore").with_extension(std::env::consts::EXE_EXTENSION),
        PathBuf::from,
    )
}

/// Cargo's build folder, where downloads are kept between runs.
pub fn build_folder() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(3).unwrap().to_owned()
}

/// A path in the `shared` folder beside the repository. Mark a test that calls this `#[ignore = "needs ../shared"]`.
#[track_caller]
pub fn shared(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name);
    path.real_path().unwrap_or_else(|cause| panic!("this test needs {}: {cause}", path.display()))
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

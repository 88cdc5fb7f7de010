//! Reads what harnesses and projects leave on disk.
//!
//! [`discover`] finds [`Source`]s without opening them. [`read`] turns one into [`Chunk`]s of entries and returns a
//! cursor, so that the next read costs only what is new. Nothing here writes to a source or sees the store.
#![deny(missing_docs)]

mod discovery;
pub mod docs;
mod entry;
mod injected;
mod opencode;
mod shell;
mod source;
mod tools;
mod transcript;

use afore_model::{Harness, Result};

pub use discovery::{Discovery, discover, discover_home};
pub use entry::{Chunk, Entry, Outcome, SessionInfo, Sink};
pub use source::Source;
pub use tools::Effect;
pub use transcript::{MAX_LINE_BYTES, oldest_first};

/// Passes what `source` holds beyond `cursor` to `sink`. Entries may come again, under the same keys.
pub fn read(source: &Source, cursor: Option<&[u8]>, sink: Sink) -> Result<Outcome> {
    if opencode::is_own_source(source) {
        opencode::read(source, cursor, sink)
    } else {
        transcript::read(source, cursor, sink)
    }
}

/// The command that takes a session up again in its harness, to be run in the session's working directory.
pub fn resume_command(harness: Harness, native: &str, path: Option<&str>) -> Vec<String> {
    let words = match harness {
        // pi finds a session by its file from any folder.
        Harness::Pi => ["pi", "--session", path.unwrap_or(native)],
        Harness::OpenCode => ["opencode", "--session", native],
        Harness::Claude => ["claude", "--resume", native],
        Harness::Codex => ["codex", "resume", native],
        Harness::Gemini => ["gemini", "--resume", native],
    };
    words.map(str::to_owned).into()
}

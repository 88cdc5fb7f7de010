//! What was done in sessions, and what follows from it: endings, commands, fixes, and the requests behind changes.

pub(crate) mod blame;
pub(crate) mod blame_commit;
pub(crate) mod blame_lines;
pub(crate) mod changes;
mod command_words;
pub(crate) mod diffs;
pub(crate) mod ending;
pub(crate) mod fix;
pub(crate) mod handoff;
pub(crate) mod hint;
pub(crate) mod hotspots;
pub(crate) mod how;
pub(crate) mod log;
pub(crate) mod outline;
pub(crate) mod record;
pub(crate) mod summaries;
mod trigrams;
mod two_readers;

//! Reads what harnesses and projects leave on disk.
//!
//! [`discover`] finds [`Source`]s without opening them. [`read`] turns one into [`Chunk`]s of entries and returns a
//! cursor, so that the next read costs only what is new. Nothing here writes to a source or sees the store.
#![deny(missing_docs)]

mod entry;

pub use entry::{Chunk, Entry, Outcome, SessionInfo, Sink};

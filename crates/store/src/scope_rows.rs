//! Scopes as they were read, and what tells whether they must be read again.

use afore_model::{Clock, Id, Scope};

/// A scope and its current record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScopeRow {
    /// Its number in this store.
    pub row: i64,
    /// Its id everywhere.
    pub id: Id,
    /// When its record was written.
    pub clock: Clock,
    /// The project it belongs to.
    pub scope: Scope,
}

/// Differs whenever the store's file has been written.
#[derive(PartialEq, Eq)]
pub(crate) struct FileState {
    pub others_commits: u64,
    pub own_changes: u64,
    /// The witness of the log's end, since restoring a backup counts as neither.
    pub end: Id,
}

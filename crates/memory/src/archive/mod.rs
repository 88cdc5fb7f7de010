//! Exports and backups.

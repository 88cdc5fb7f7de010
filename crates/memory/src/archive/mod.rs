//! Exports, which carry records to another store or to a reader, and backups, which bring a data folder back.

mod backup;
mod export;
mod import;
mod jsonl;
mod manifest;
mod markdown;
mod reader;
mod restore;

pub use backup::BackupReport;
pub use export::{ExportFormat, ExportOptions, ExportReport};
pub use restore::{RestoreReport, restore};

//! Importing: one thread reads and masks, one writes in short transactions, and a third feeds the index.

pub(crate) mod batches;
pub(crate) mod cursors;
pub(crate) mod drift;
pub(crate) mod exclusions;
pub(crate) mod folders;
pub(crate) mod follower;
pub(crate) mod forgotten;
pub(crate) mod formats;
mod look_alikes;
pub(crate) mod masks;
pub(crate) mod mending;
pub(crate) mod options;
pub(crate) mod prepare;
pub(crate) mod report;
pub(crate) mod revising;
pub(crate) mod running;
pub(crate) mod selector;
mod sequels;
pub(crate) mod survey;
pub(crate) mod transcripts;
mod usual;
pub(crate) mod writing;

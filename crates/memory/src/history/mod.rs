//! Searching and reading what was said.

pub(crate) mod activity;
pub(crate) mod answer;
pub(crate) mod asking_session;
pub(crate) mod automated;
pub(crate) mod branches;
pub(crate) mod census;
pub(crate) mod changed_files;
pub(crate) mod conversation;
pub(crate) mod exchange;
pub(crate) mod file_search;
pub(crate) mod hit;
pub(crate) mod lines;
mod newest;
pub(crate) mod resume;
mod retractions;
pub(crate) mod search;
pub(crate) mod sessions;
pub(crate) mod show;
mod task;
pub(crate) mod verdict;
pub(crate) mod versions;

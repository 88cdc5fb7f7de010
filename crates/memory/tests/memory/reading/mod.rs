//! Searching and reading.

mod asking_session;
mod counts;
mod filters;
mod modes;
mod search;
mod show;

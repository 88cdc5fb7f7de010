//! Runs the real binary, each test in a home of its own.
#![cfg(unix)]

mod commands;
mod completions;
mod configuration;
mod durability;
mod embedding;
mod errors;
mod harnesses;
mod history;
mod hit_formats;
mod honest_search;
mod import_flags;
mod languages;
mod logging;
mod meaning;
mod pager;
mod privacy;
mod real_transcripts;
mod search;
mod sources;
mod terminal;
mod typos;
mod welcome;

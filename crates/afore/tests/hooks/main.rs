//! Hooks, setup and catching up, through the binary.
#![cfg(unix)]

mod agent;
mod borrowed;
mod capture;
mod failing;
mod fixes;
mod gate;
mod hookless;
mod loading;
mod look_alikes;
mod moving;
mod nudges;
mod plugins;
mod schedule;
mod session_start;
mod setup;
mod variables;

use afore_testing::{Machine, list, text};

const HARNESSES: [&str; 5] = ["pi", "opencode", "claude", "codex", "gemini"];

/// What `afore status` warns of.
fn warnings(machine: &Machine) -> String {
    list(&machine.json(&["status"])["warnings"]).iter().map(text).collect()
}

#[track_caller]
fn assert_lacks(whole: &str, part: &str) {
    assert!(!whole.contains(part), "{part:?} is in {whole:.2000}");
}

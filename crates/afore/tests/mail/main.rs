//! Mail on one machine, which acts for several addresses.

mod agents;
mod artifacts;
mod asks;
mod input;
mod prompts;
mod waiting;

use afore_testing::*;
use serde_json::Value;

/// Sends mail as `from`, and returns its id.
#[track_caller]
fn send(machine: &Machine, from: &str, to: &str, words: &str, flags: &[&str]) -> String {
    text(&machine.json(&[&["mail", "send", "--as", from, "--to", to, words], flags].concat())["id"]).to_owned()
}

#[track_caller]
fn reply(machine: &Machine, from: &str, id: &str, status: &str) -> Value {
    machine.json(&["mail", "reply", id, "--as", from, "--status", status])
}

/// The texts of the mail in a command's answer.
#[track_caller]
fn texts(machine: &Machine, arguments: &[&str]) -> Vec<String> {
    column(list(&machine.json(&[&["mail"], arguments].concat())["mail"]), "text")
}

#[track_caller]
fn inbox(machine: &Machine, address: &str) -> Vec<String> {
    texts(machine, &["inbox", "--as", address])
}

/// Moves into a new repository of this name, and makes it a known project.
fn enter(machine: &mut Machine, folder: &str) {
    machine.cwd = machine.home.join(folder);
    std::fs::create_dir_all(&machine.cwd).unwrap();
    assert!(machine.program("git").args(["init", "-q"]).status().unwrap().success());
    machine.json(&["remember", "A badger digs"]);
}

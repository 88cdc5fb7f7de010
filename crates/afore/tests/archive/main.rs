//! Exports and backups, each proven by bringing it back.

mod backups;
mod exports;

use std::path::Path;

use afore_testing::{Machine, Transcript, text};
use serde_json::Value;

/// A machine with every kind of record, a revision, a trashed note (`otter`) and a purged one (`badger`).
fn lived_in() -> Machine {
    let session =
        Transcript::new("one").user("Why is the heron slow?").bash("ls", "a ``` <b>").assistant("数据\u{2028}\0 🪶");
    let machine = Machine::with(std::slice::from_ref(&session));
    let save = |arguments: &[&str]| text(&machine.json(arguments)["id"]).to_owned();
    let note = save(&["remember", "First heron wording", "--pin", "--tag=a", "--topic=birds", "-p", "shop"]);
    save(&["note", "revise", &note, "Second heron wording"]);
    save(&["remember", "The blog has a kestrel", "-p", "blog", "--topic=birds"]);
    save(&["task", "save", "Speed", "A heron card", "--session", &session.id]);
    save(&["diary", "write", "A heron entry"]);
    save(&["fact", "add", "heron", "eats", "fish", "--from=2020", "--until=2021"]);
    save(&["link", "add", "shop:birds", "blog:birds"]);
    machine.json(&["forget", &save(&["remember", "An otter"])]);
    machine.json(&["forget", &save(&["remember", "A badger"]), "--purge"]);
    machine
}

/// The record lines of a fresh export.
fn records(machine: &Machine) -> Vec<String> {
    machine.json(&["export", "records.jsonl"]);
    let export = std::fs::read_to_string(machine.home.join("records.jsonl")).unwrap();
    let lines: Vec<_> = export.lines().map(str::to_owned).collect();
    lines[1..lines.len() - 1].to_vec()
}

/// What a person sees of the store.
fn views(machine: &Machine) -> Vec<Value> {
    let commands: [&[&str]; 8] = [
        &["note", "list", "--all"],
        &["hot", "-p", "shop"],
        &["task", "show", "Speed"],
        &["diary", "read"],
        &["fact", "timeline"],
        &["link", "list"],
        &["sessions"],
        &["trash", "list"],
    ];
    let found = machine.search("heron otter badger", &["--limit=50"]).iter().map(|hit| hit["id"].to_string()).collect();
    commands.iter().map(|command| machine.json(command)).chain([afore_testing::sorted(found).into()]).collect()
}

fn word(path: &Path) -> &str {
    path.to_str().unwrap()
}

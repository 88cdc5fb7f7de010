//! Importing again, after the sources have changed in each way that they do.

use std::fs;

use crate::fixture::*;

fn opening() -> Transcript {
    Transcript::new("opening").user("Rename the walrus module").assistant("It is now called pinniped.")
}

#[test]
fn an_empty_home_imports_nothing_and_is_healthy() {
    let machine = Machine::new();
    assert_eq!(counts(&machine.import(&[])), [0, 0, 0]);
    assert_eq!(machine.found("walrus"), NOTHING);
    machine.assert_healthy();
}

#[test]
fn a_second_import_stores_nothing_and_a_grown_file_adds_only_its_new_turns() {
    let machine = Machine::new();
    assert_eq!(counts(&machine.import(&[opening()])), [1, 0, 2]);
    let (first, again) = (machine.only("walrus"), machine.import(&[]));
    assert_eq!((counts(&again), again["files_unchanged"].as_u64()), ([0, 0, 0], Some(1)));
    assert_eq!(counts(&machine.import(&[opening().user("Now add a heron")])), [0, 1, 1]);
    assert_eq!(machine.only("heron")["source"]["line"], 3);
    assert_eq!(machine.only("walrus")["id"], first["id"]);
}

#[test]
fn a_half_written_line_is_taken_whole_by_the_next_import() {
    let machine = Machine::new();
    let (path, line) = (machine.save(&opening()), opening().user("Now add a heron 🪶").lines().remove(2));
    let (start, rest) = line.as_bytes().split_at(line.find('🪶').unwrap() + 2);
    append(&path, start);
    let report = machine.import(&[]);
    assert_eq!((counts(&report), list(&report["warnings"]).len()), ([1, 0, 2], 0));
    append(&path, rest);
    assert_eq!(counts(&machine.import(&[])), [0, 1, 1]);
    assert_eq!(machine.found("heron"), ["Now add a heron 🪶"]);
}

#[test]
fn a_fork_adds_only_its_own_turns() {
    let (machine, fork) = (Machine::with(&[opening()]), opening().fork("fork").user("Try a heron instead"));
    assert_eq!(counts(&machine.import(std::slice::from_ref(&fork))), [1, 0, 1]);
    assert_eq!(machine.only("walrus")["session"], opening().id);
    assert_eq!(machine.only("heron")["session"], fork.id);
    assert_contains(
        text(
            &machine.open().show(&ShowOptions { before: 1, ..item(text(&machine.only("heron")["id"])) }).json()["text"],
        ),
        "pinniped",
    );
}

#[test]
fn a_moved_file_is_the_same_session() {
    let machine = Machine::with(&[opening()]);
    fs::rename(machine.home.join(".claude/projects/-code"), machine.home.join(".claude/projects/-moved")).unwrap();
    assert_eq!(counts(&machine.import(&[])), [0, 0, 0]);
    assert_eq!(column(&machine.sessions(), "id"), [opening().id]);
}

#[test]
fn a_deleted_or_truncated_source_takes_nothing_away() {
    let machine = Machine::with(&[opening()]);
    let path = machine.save(&Transcript::new("opening").user("Rename the walrus module"));
    assert_eq!(counts(&machine.import(&[])), [0, 0, 0]);
    assert_eq!(machine.only("pinniped")["source"]["exists"], true);
    fs::remove_file(path).unwrap();
    machine.import(&[]);
    let hit = machine.only("pinniped");
    assert_eq!(hit["source"]["exists"], false);
    assert_eq!(machine.read(text(&hit["id"])), "It is now called pinniped.");
}

#[test]
fn equal_words_said_twice_are_two_messages() {
    assert_eq!(
        counts(&Machine::new().import(&[opening().user("continue").assistant("Done.").user("continue")])),
        [1, 0, 5]
    );
}

#[test]
fn a_byte_order_mark_crlf_and_no_final_newline_read_like_a_clean_file() {
    let machine = Machine::new();
    write(
        &machine.save(&opening()),
        format!("\u{feff}{}", opening().lines().concat().trim_end().replace('\n', "\r\n")),
    );
    let report = machine.import(&[]);
    assert_eq!((counts(&report), list(&report["warnings"]).len()), ([1, 0, 2], 0));
    assert_eq!(counts(&machine.import(&[opening()])), [0, 0, 0]);
}

/// In bulk mode the write-ahead log is seldom checkpointed, so it would grow with every turn that a hook captures.
#[test]
fn only_a_large_import_is_written_in_bulk() {
    let session =
        |turns| (0..turns).fold(Transcript::new("long"), |session, turn| session.user(&format!("Turn {turn}")));
    let machine = Machine::with(&[session(3)]);
    assert!(!machine.data.join("afore.bulk").exists());
    machine.import(&[session(3000)]);
    assert!(machine.data.join("afore.bulk").exists());
}

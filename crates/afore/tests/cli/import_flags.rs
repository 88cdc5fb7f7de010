//! Choosing what an import takes.

use afore_testing::*;

fn old_and_short() -> Transcript {
    Transcript::new("old").on("2024-01-05").at("/home/dev/code/blog").user("Hello").assistant("Hi.")
}

fn new_and_long() -> Transcript {
    Transcript::new("new").user("Plan the move").assistant("First we copy the tables, then we switch.").user("Go")
}

#[test]
fn each_flag_takes_only_its_sessions_and_a_later_import_takes_the_rest() {
    let id = new_and_long().id;
    let choices = [
        ["--session", &id],
        ["--session", &id[..8]],
        ["--since", "2025-03-10"],
        ["--project", "shop"],
        ["--min-messages", "3"],
        ["--min-assistant-chars", "10"],
    ];
    for [flag, value] in choices {
        let machine = Machine::new();
        machine.save(&old_and_short());
        machine.save(&new_and_long());
        let report = machine.json(&["import", flag, value]);
        assert_eq!((counts(&report), report["sessions_skipped"].as_u64()), ([1, 0, 3], Some(1)), "{flag}");
        assert_eq!(column(&machine.sessions(), "id"), [id.as_str()], "{flag}");
        assert_eq!(counts(&machine.json(&["import"])), [1, 0, 2], "{flag}");
    }
}

#[test]
fn a_dry_run_says_what_would_happen_to_each_session_and_stores_nothing() {
    let machine = Machine::with(&[old_and_short(), new_and_long()]);
    let fresh = Transcript::new("fresh").user("Count the lemurs");
    machine.save(&new_and_long().assistant("Moved."));
    machine.save(&fresh);
    let report = machine.json(&["import", "--dry-run"]);
    let status =
        |id: String| list(&report["sessions"]).iter().find(|session| session["id"] == id).unwrap()["status"].clone();
    assert_eq!([fresh.id, new_and_long().id, old_and_short().id].map(status), ["new", "grown", "skipped"]);
    assert_eq!(machine.json(&["status"])["messages"], 5);
    assert_eq!((counts(&report), counts(&machine.json(&["import"]))), ([1, 1, 2], [1, 1, 2]));
}

#[test]
fn a_path_is_imported_alone_under_the_project_named() {
    let machine = Machine::new();
    machine.save(&old_and_short());
    new_and_long().save_in(&machine.home.join("saved"));
    assert_eq!(counts(&machine.json(&["import", "saved", "--project", "migration"])), [1, 0, 3]);
    let hit = machine.only("tables");
    assert_eq!([&hit["project"], &hit["harness"]], ["migration", "claude"]);
}

#[test]
fn a_missing_path_is_an_error_and_a_folder_without_transcripts_is_a_warning() {
    let machine = Machine::new();
    assert_contains(&machine.refuses(&["import", "nowhere"], "not_found"), "nowhere");
    write(&machine.home.join("notes/README.md"), "# Notes\n");
    assert_contains(text(&machine.json(&["import", "notes"])["warnings"][0]), "--from docs");
}

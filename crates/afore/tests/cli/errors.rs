//! How commands fail, and stores that afore must not touch.

use std::fs;

use rusqlite::Connection;

use afore_testing::*;

/// Every command refuses with `code`, and the database keeps its bytes.
#[track_caller]
fn assert_refused_untouched(machine: &Machine, code: &str) {
    let file = machine.data.join("afore.db");
    let before = fs::read(&file).unwrap();
    machine.save(&Transcript::new("later").user("Something new"));
    for command in [&["import"][..], &["search", "heron"], &["index", "--rebuild"], &["sessions"], &["status"]] {
        assert_contains(&machine.refuses(command, code), "afore.db");
    }
    assert_contains(&machine.failure(&["doctor"]).to_string(), "afore.db");
    assert!(fs::read(&file).unwrap() == before, "the file was changed");
}

#[test]
fn the_database_of_another_program_is_refused_untouched() {
    let machine = Machine::new();
    fs::create_dir(&machine.data).unwrap();
    Connection::open(machine.data.join("afore.db")).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert_refused_untouched(&machine, "foreign_store");
    assert_eq!(snapshot(&machine.data).len(), 1);
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    let machine = Machine::new();
    write(&machine.data.join("afore.db"), "My shopping list\n".repeat(100));
    assert_refused_untouched(&machine, "foreign_store");
}

fn upgraded_by_a_later_release(change: &str) -> Machine {
    let machine = Machine::with(&[Transcript::new("one").user("The heron flew")]);
    let sql = format!("PRAGMA user_version = 999; {change}");
    Connection::open(machine.data.join("afore.db")).unwrap().execute_batch(&sql).unwrap();
    machine
}

#[test]
fn a_store_that_is_too_new_is_refused_untouched() {
    let machine = upgraded_by_a_later_release("REPLACE INTO meta VALUES ('oldest_writer', 999)");
    assert_refused_untouched(&machine, "store_too_new");
}

#[test]
fn a_store_that_a_later_release_only_added_to_still_works() {
    let machine = upgraded_by_a_later_release("CREATE TABLE novelties (name)");
    machine.import(&[Transcript::new("two").user("The heron landed")]);
    assert_eq!(sorted(machine.found("heron", &[])), ["The heron flew", "The heron landed"]);
}

#[test]
fn bad_arguments_give_one_json_error_that_names_them() {
    let machine = Machine::with(&[Transcript::new("one").user("The heron flew")]);
    let cases: [(&[&str], &str, &str); 9] = [
        (&["frobnicate"], "invalid_input", "frobnicate"),
        (&["search", "heron", "--colour"], "invalid_input", "--colour"),
        (&["search", "heron", "--role", "wizard"], "invalid_input", "wizard"),
        (&["search", "heron", "--kind", "sonnet"], "invalid_input", "sonnet"),
        (&["search", "heron", "--since", "2025-13-45"], "invalid_input", "2025-13-45"),
        (&["search", "heron", "--limit", "0"], "invalid_input", "limit"),
        (&["search", " "], "invalid_input", "empty"),
        (&["import", "--from", "papyrus"], "invalid_input", "papyrus"),
        (&["show", "0123456789abcdef"], "not_found", "0123456789abcdef"),
    ];
    for (arguments, code, named) in cases {
        assert_contains(&machine.refuses(arguments, code), named);
    }
}

#[test]
fn without_json_an_error_goes_to_standard_error() {
    let output = Machine::new().run(&["show", "0123456789abcdef"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_contains(&String::from_utf8_lossy(&output.stderr), "0123456789abcdef");
}

//! A value in the vault is in no other text, old or new.

use afore_testing::*;
use serde_json::json;

use super::traces::{assert_gone, assert_in, filler};
use super::{entitle, message, note, piped, set_secret};

const VALUE: &str = "plumtree4471";
const MASK: &str = "[redacted:known-value]";

#[test]
fn a_stored_value_is_masked_in_new_text_in_each_of_its_spellings() {
    let machine = Machine::new();
    set_secret(&machine, "door", "plum\"tree\nfernleaf");
    let said = "Use plum\"tree\nfernleaf or plum\"tree\r\nfernleaf or plum\\\"tree\\nfernleaf, heron";
    machine.import(&[Transcript::new("one").user(said)]);
    let expected = format!("Use {MASK} or {MASK} or {MASK}, heron");
    assert_eq!(machine.read(&message(&machine, "heron")), expected);
    assert_eq!(machine.read(&note(&machine, said, &[])), expected);
    assert_gone(&machine, &["fernleaf"]);
}

#[test]
fn setting_a_secret_takes_it_out_of_what_was_stored_and_changes_nothing_else() {
    let session = Transcript::new("one")
        .user("Hello")
        .user(&format!("The heron needs {VALUE} today"))
        .bash(&format!("open {VALUE}"), &format!("{} {VALUE}", filler(1, 200)))
        .assistant("Done");
    let machine = Machine::new();
    entitle(&machine.save(&session), &session, &format!("Trying {VALUE}"));
    machine.json(&["import"]);
    let revised = note(&machine, &format!("Once {VALUE}"), &[]);
    machine.json(&["note", "revise", &revised, "An otter swims"]);
    let trashed = note(&machine, &format!("A badger has {VALUE}"), &["--tag", VALUE]);
    machine.json(&["forget", &trashed]);
    machine.json(&["index"]);
    let heron = message(&machine, "heron");
    let views = || [machine.printed(&["show", &session.id]), machine.printed(&["show", &heron])];
    let before = views();
    assert_in(&machine, VALUE, &["record", "term"]);

    let saved = set_secret(&machine, "door", VALUE);
    assert_eq!((&saved["masked"], &saved["warnings"]), (&json!(6), &json!([])));
    assert_gone(&machine, &["plumtree"]);
    assert_eq!(views(), before.map(|view| view.replace(VALUE, MASK)));
    assert_eq!(message(&machine, "heron"), heron);
    assert_eq!(machine.read(&revised), "An otter swims");
    assert_eq!(machine.json(&["forget", "--search", &format!("Once {MASK}")])["count"], 1);
    machine.json(&["trash", "restore", &trashed]);
    assert_eq!(machine.read(&trashed), format!("A badger has {MASK}"));

    session.save_in(&machine.root.join("copy"));
    let again = machine.json(&["import", machine.root.join("copy").to_str().unwrap()]);
    assert_eq!((counts(&again), &again["revised"]), ([0, 0, 0], &json!(0)));
    machine.json(&["index", "--rebuild"]);
    assert_gone(&machine, &["plumtree"]);
    machine.assert_healthy();
    machine.json(&["forget", &revised, &session.id, "--purge"]);
    assert_gone(&machine, &["heron", "otter"]);
}

#[test]
fn a_value_that_may_be_an_ordinary_word_does_not_rewrite_history_unasked() {
    let session =
        (0..101).fold(Transcript::new("one"), |session, turn| session.user(&format!("Start postgres {turn}")));
    let machine = Machine::with(&[session]);
    assert_contains(&set_secret(&machine, "pin", "Start")["warnings"].to_string(), "not masked");
    let refused = parse(&piped(&machine, &["--json", "secret", "set", "db"], "postgres"));
    assert_contains(text(&refused["error"]["message"]), "--yes");
    machine.refuses(&["secret", "get", "db"], "not_found");
    assert_eq!(machine.found("Start postgres", &["--mode", "literal", "--limit=200"]).len(), 101);

    assert_eq!(parse(&piped(&machine, &["--json", "secret", "set", "db", "--yes"], "postgres"))["masked"], 101);
    assert_gone(&machine, &["postgr"]);
}

#[test]
fn a_value_that_cannot_be_masked_is_reported() {
    let machine = Machine::with(&[Transcript::new("one").at(format!("/code/{VALUE}")).user("Hello")]);
    assert_contains(&set_secret(&machine, "door", VALUE)["warnings"].to_string(), "still in");
}

#[test]
fn masking_reaches_a_store_that_has_the_value_and_an_older_export_does_not_undo_it() {
    let (first, second) = (Machine::new(), Machine::new());
    let id = note(&first, &format!("The door takes {VALUE}"), &[]);
    let [before, after] = ["before.jsonl", "after.jsonl"].map(|name| first.root.join(name).display().to_string());
    first.json(&["export", &before]);
    set_secret(&first, "door", VALUE);
    first.json(&["export", &after]);
    second.json(&["import", &before]);
    assert_in(&second, VALUE, &["record"]);
    for (machine, export) in [(&second, &after), (&second, &before), (&first, &before)] {
        machine.json(&["import", export]);
        assert_gone(machine, &["plumtree"]);
        assert_eq!(machine.read(&id), format!("The door takes {MASK}"));
        assert_eq!(machine.json(&["note", "list"])["notes"][0]["revision"], 1);
    }
}

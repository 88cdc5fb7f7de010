//! Mistakes are explained, and mail stays out of the way of projects.

use afore_testing::*;
use serde_json::json;

use super::{enter, send, texts};

#[test]
fn an_unknown_address_gets_a_warning_with_suggestions() {
    let machine = Machine::new();
    let warnings = |to: &str| machine.json(&["mail", "send", "--to", to, "Hello"])["warnings"].to_string();
    assert_eq!(warnings("claude@laptop"), "[]");
    for typo in ["cluade@laptop", "claude@lpatop", "claude@lpatop"] {
        assert_contains(&warnings(typo), "Did you mean claude@laptop?");
    }
    assert_contains(&warnings("pi@workstation"), "Known devices: laptop");
    send(&machine, "codex@workstation", "*", "Awake", &[]);
    assert_eq!(warnings("pi@workstation"), "[]");
}

#[test]
fn bad_input_is_refused_and_stores_nothing() {
    let machine = Machine::new();
    write(&machine.cwd.join("big"), vec![b'x'; (4 << 20) + 1]);
    let long = "x".repeat(300);
    for (flags, code) in [
        (&["--to=pi", " "][..], "invalid_input"),
        (&["Hello"], "invalid_input"),
        (&["--to=", "Hello"], "invalid_input"),
        (&["--to=pi@", "Hello"], "invalid_input"),
        (&["--to=pi\n@desk", "Hello"], "invalid_input"),
        (&["--to=pi", "--as=*", "Hello"], "invalid_input"),
        (&["--to=pi", "--due=soon", "Hello"], "invalid_input"),
        (&["--to=pi", "--due=-1h", "Hello"], "invalid_input"),
        (&["--to=pi", "--type=Not Plain", "Hello"], "invalid_input"),
        (&["--to=pi", "--metadata=[]", "Hello"], "invalid_input"),
        (&["--to=pi", "--attach=absent", "Hello"], "not_found"),
        (&["--to=pi", "--attach=big", "Hello"], "too_large"),
        (&["--to=pi", "--to", &long, "Hello"], "too_large"),
    ] {
        machine.refuses(&[&["mail", "send"], flags].concat(), code);
    }
    machine.refuses(&["mail", "reply", "0123456789ab", "--status=applied"], "not_found");
    assert_eq!(texts(&machine, &["list"]), NOTHING);
}

#[test]
fn a_text_may_start_with_a_bullet_and_cannot_drive_the_terminal() {
    let machine = Machine::new();
    let id = send(&machine, "pi@desk", "pi@laptop", "- one\u{1b}[2J", &[]);
    machine.json(&["mail", "reply", &id, "- two"]);
    assert_eq!(texts(&machine, &["thread", &id]), ["- one\u{1b}[2J", "- two"]);
    assert!(!machine.printed(&["mail", "inbox"]).contains('\u{1b}'));
    machine.refuses(&["mail", "reply", &id, "--stats=applied"], "invalid_input");
}

#[test]
fn mail_is_no_project_and_leaves_its_name_to_a_real_one() {
    let mut machine = Machine::new();
    send(&machine, "pi@desk", "pi@laptop", "The heron waits", &[]);
    assert_eq!(machine.json(&["projects"])["projects"], json!([]));
    machine.refuses(&["remember", "An otter swims", "--project=mail"], "invalid_input");
    machine.refuses(&["projects", "rename", "mail", "post"], "invalid_input");

    enter(&mut machine, "mail");
    assert_eq!(column(list(&machine.json(&["projects"])["projects"]), "name"), ["mail"]);
    assert_eq!(column(&machine.search("heron badger", &["--project=mail"]), "kind"), ["note"]);
    assert_eq!(column(&machine.search("heron badger", &["--kind=mail"]), "text"), ["The heron waits"]);
}

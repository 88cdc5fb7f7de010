//! What each way of choosing forgets, and that none acts unasked.

use afore_testing::*;
use serde_json::json;

use super::{findable, note, save_subagent};

const WORDS: [&str; 6] = ["heron", "otter", "badger", "falcon", "weasel", "marten"];

/// `shop` has a session on two days, with a subagent, and a later one. `blog` has a session and a note.
fn history() -> (Machine, Transcript) {
    let long = Transcript::new("long").user("The heron waits").on("2025-03-11").assistant("An otter swims");
    let machine = Machine::new();
    save_subagent(&machine, &long, "The weasel helps");
    machine.import(&[
        Transcript::new("late").on("2025-03-12").user("A badger digs"),
        Transcript::new("blog").at("/code/blog").on("2025-03-11").user("A falcon waits"),
    ]);
    note(&machine, "The marten climbs", &["--project", "blog"]);
    assert_eq!(findable(&machine, &WORDS), WORDS);
    (machine, long)
}

#[test]
fn each_filter_previews_until_confirmed_and_then_forgets_just_what_it_showed() {
    let (machine, long) = history();
    let cases: [(&[&str], _, &[&str]); 7] = [
        (&["--session", &long.id], json!({"message": 3, "session": 2}), &["heron", "otter", "weasel"]),
        (&["--project", "blog"], json!({"message": 1, "note": 1, "session": 1}), &["falcon", "marten"]),
        (&["--since=2025-03-11", "--until=2025-03-11"], json!({"message": 2, "session": 1}), &["otter", "falcon"]),
        (&["--until=2025-03-10"], json!({"message": 2, "session": 1}), &["heron", "weasel"]),
        (&["--since=2025-03-12"], json!({"message": 1, "note": 1, "session": 1}), &["badger", "marten"]),
        (&["--search", "WAITS"], json!({"message": 2}), &["heron", "falcon"]),
        (&["--search", "waits", "--project", "shop"], json!({"message": 1}), &["heron"]),
    ];
    for (filter, kinds, gone) in cases {
        let command = [&["forget"], filter].concat();
        let preview = machine.json(&command);
        assert_eq!((&preview["preview"], &preview["kinds"]), (&json!(true), &kinds), "{filter:?}");
        assert_contains(&machine.printed(&[&command[..], &["--purge"]].concat()), "--yes");
        assert_eq!(machine.json(&["trash", "list"])["items"], json!([]));

        let done = machine.json(&[&command[..], &["--yes"]].concat());
        assert_eq!((&done["preview"], &done["kinds"]), (&json!(false), &kinds), "{filter:?}");
        let kept: Vec<_> = WORDS.into_iter().filter(|word| !gone.contains(word)).collect();
        assert_eq!(findable(&machine, &WORDS), kept, "{filter:?}");
        machine.json(&["trash", "restore", "--all"]);
    }
    assert_eq!(findable(&machine, &WORDS), WORDS);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_shows_the_preview_and_asks() {
    let (machine, _) = history();
    let answer = |arguments: &[&str], typed| super::on_terminal(&machine, arguments, "[y/N] ", typed);
    assert_contains(&answer(&["forget", "--search", "heron"], ""), "The heron waits");
    assert_contains(&answer(&["forget", &super::message(&machine, "otter"), "--purge"], "n"), "Nothing was forgotten");
    assert_eq!(findable(&machine, &WORDS), WORDS);
    assert_contains(&answer(&["forget", "--search", "heron"], "y"), "Moved 1 message");
    assert_eq!(findable(&machine, &WORDS), WORDS[1..]);
}

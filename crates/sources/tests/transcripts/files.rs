//! Discovery, cursors and damage, which all formats share.

use std::fs;

use afore_files::RealPath;
use afore_model::Harness;
use afore_sources::{MAX_LINE_BYTES, Outcome, discover, discover_home, read};
use serde_json::json;

use crate::claude::user;
use crate::support::{Store, jsonl, write};

fn read_bytes(content: impl AsRef<[u8]>) -> (Vec<String>, Outcome) {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::default();
    let outcome = store.read(&write(folder.path(), "a.jsonl", content), None);
    (store.owners(), outcome)
}

#[test]
fn a_home_is_searched_in_the_usual_places_and_those_that_variables_name() {
    let home = tempfile::tempdir().unwrap();
    let expected = [
        (".claude/projects/p/a.jsonl", Harness::Claude),
        (".codex/archived_sessions/a.jsonl.zst", Harness::Codex),
        (".gemini/tmp/p/chats/s/a.jsonl", Harness::Gemini),
        ("flat/a.jsonl", Harness::Pi),
        ("other/projects/p/a.jsonl", Harness::Claude),
    ];
    let strays = [".claude/plugins/a.jsonl", ".claude/projects/p/a/tool-results/b.jsonl", ".codex/history.jsonl"];
    for name in expected.map(|(name, _)| name).iter().chain(&strays) {
        write(home.path(), name, "");
    }
    let found = discover_home(home.path(), &|variable| match variable {
        "CLAUDE_CONFIG_DIR" => Some(home.path().join("other").into()),
        "CODEX_HOME" => Some(home.path().join(".codex").into()),
        "PI_CODING_AGENT_SESSION_DIR" => Some("~/flat".into()),
        _ => None,
    });
    let root = home.path().real_path().unwrap();
    let found: Vec<_> = found.sources.into_iter().map(|source| (source.path, source.harness)).collect();
    assert_eq!(found, expected.map(|(name, harness)| (root.join(name), Some(harness))));
    assert_eq!(discover(home.path(), None).unwrap().sources.len(), expected.len());
}

#[cfg(unix)]
#[test]
fn a_walk_survives_loops_and_passes_over_special_files() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("root");
    write(&root, "p/a.jsonl", "");
    write(folder.path(), "outside.jsonl", "");
    for (target, link) in [("..", "p/up"), ("../..", "p/out"), ("p", "twin"), ("p/a.jsonl", "b.jsonl")] {
        std::os::unix::fs::symlink(target, root.join(link)).unwrap();
    }
    let fifo = root.join("fifo.jsonl");
    assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    assert_eq!(discover(&root, None).unwrap().sources.len(), 1);
    assert!(discover(&fifo, None).is_err() && discover(&root.join("missing"), None).is_err());
}

#[test]
fn a_grown_file_costs_its_new_part_unless_that_refers_far_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut lines: Vec<_> = (1..=200).map(|number| user(number, number - 1, "private words")).collect();
    let path = write(folder.path(), "a.jsonl", jsonl(&lines));
    let mut store = Store::default();
    let first = store.read(&path, None);
    assert!(first.cursor.len() < 2048 && !String::from_utf8_lossy(&first.cursor).contains("private"));

    lines.push(user(201, 200, "next"));
    fs::write(&path, jsonl(&lines)).unwrap();
    let second = store.read(&path, Some(&first.cursor));
    assert_eq!((second.from_start, store.yielded, store.entries[200].1.line), (false, 201, Some(201)));

    lines.push(user(202, 3, "rewound"));
    fs::write(&path, jsonl(&lines)).unwrap();
    assert!(store.read(&path, Some(&second.cursor)).from_start);
    assert_eq!(store.parents()[201], 2);
}

#[test]
fn a_rewritten_file_or_a_foreign_cursor_restarts_the_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "a.jsonl", jsonl(&[user(1, 0, "old")]));
    let mut store = Store::default();
    let cursor = store.read(&path, None).cursor;
    fs::write(&path, jsonl(&[user(2, 0, "new"), user(3, 2, "more")])).unwrap();
    assert!(store.read(&path, Some(&cursor)).from_start && store.read(&path, Some(b"junk")).from_start);
    assert_eq!(store.owners(), ["s old", "s new", "s more"]);
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let half_emoji = user(2, 1, "cut HALF \\ud83d").to_string().replace("HALF", "\\ud83d");
    let (said, outcome) = read_bytes(format!("\u{feff}{}\r\n\r\n{half_emoji}", user(1, 0, "one")));
    assert_eq!((said, outcome.damaged), (vec!["s one".into(), "s cut \u{fffd} \\ud83d".into()], 0));
}

#[test]
fn lines_past_a_limit_are_skipped_and_named() {
    let deep = user(2, 1, "DEEP").to_string().replace("\"DEEP\"", &"[".repeat(100_000));
    let long = "x".repeat(MAX_LINE_BYTES);
    let (said, outcome) = read_bytes(format!("{}\n{deep}\n{long}\n{}\n", user(1, 0, "one"), user(3, 2, "two")));
    assert_eq!(said, ["s one", "s two"]);
    assert!(outcome.warnings[0].contains("line 2 ") && outcome.warnings[0].contains("nested"));
    assert!(outcome.warnings[1].contains("line 3 ") && outcome.warnings[1].contains("64 MiB"));
}

#[test]
fn unknown_kinds_are_counted_and_warnings_are_capped() {
    let future = json!({"type": "hologram", "message": 3});
    let block = crate::claude::line("assistant", 2, 1, json!([{"type": "scent"}]));
    let (_, outcome) = read_bytes(jsonl(&[user(1, 0, "hi"), future.clone(), future, block]) + &"junk\n".repeat(50));
    assert_eq!(outcome.unknown, [("block:scent".into(), 1), ("hologram".into(), 2)].into());
    assert_eq!((outcome.damaged, outcome.warnings.len(), outcome.barren), (50, 11, None));
}

#[test]
fn only_data_that_yields_nothing_is_barren() {
    for content in ["", "\n", "{\"type\":\"us", "{\"type\":\"mode\",\"sessionId\":\"s\"}\n"] {
        assert_eq!(read_bytes(content).1.barren, None, "{content}");
    }
    for content in [
        "junk",
        "{\"type\":\"session\"}\r{\"type\":\"message\"}\r",
        "{\"a\":1}\n",
        "{\"type\":\"session\",\"id\":\"s\"}\n{\"type\":\"turn\"}\n",
    ] {
        assert!(read_bytes(content).1.barren.is_some(), "{content}");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "a.jsonl", jsonl(&[user(1, 0, "hi")]));
    let source = discover(&path, Some(Harness::Pi)).unwrap().sources.remove(0);
    assert_eq!(
        read(&source, None, &mut |_| Ok(())).unwrap().barren.unwrap(),
        "it is in the format of claude, not of pi"
    );
}

#[test]
fn a_large_file_comes_in_bounded_chunks() {
    let folder = tempfile::tempdir().unwrap();
    let lines: Vec<_> = (1..=40).map(|number| user(number, number - 1, &"x".repeat(200_000))).collect();
    let source = discover(&write(folder.path(), "a.jsonl", jsonl(&lines)), None).unwrap().sources.remove(0);
    let mut sizes = Vec::new();
    let mut sink = |chunk: afore_sources::Chunk| {
        sizes.push(chunk.entries.len());
        Ok(())
    };
    read(&source, None, &mut sink).unwrap();
    assert!(sizes.iter().sum::<usize>() == 40 && sizes.iter().all(|&size| size <= 16), "{sizes:?}");
}

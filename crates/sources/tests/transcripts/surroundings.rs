//! Where histories are, what lies beside them, and formats that have moved on.

use std::path::Path;

use afore_files::RealPath;
use afore_sources::{Drift, discover, discover_home, read_noting_drift};
use serde_json::{Value, json};

use crate::claude::{attachment, line, user};
use crate::codex::{item, meta, record};
use crate::support::{Store, at, jsonl, with, write};

#[test]
fn a_new_name_for_a_codex_thread_is_noticed_though_its_rollout_is_unchanged() {
    let (id, other) = ("00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002");
    let home = tempfile::tempdir().unwrap();
    let name = format!("sessions/2026/01/01/rollout-2026-01-01T10-00-00-{id}.jsonl");
    let path = write(home.path(), &name, jsonl(&[meta(id, None), item("user", "go")]));
    let stamp_after = |names: &[(&str, &str)]| {
        let lines: Vec<_> = names.iter().map(|(id, name)| json!({"id": id, "thread_name": name})).collect();
        write(home.path(), "session_index.jsonl", jsonl(&lines));
        discover(home.path(), None).unwrap().sources[0].stamp
    };
    let (mut store, stamp) = (Store::default(), stamp_after(&[(id, "First")]));
    let cursor = store.read(&path, None).cursor;
    assert_eq!(stamp_after(&[(id, "First"), (other, "Other")]), stamp);
    assert_ne!(stamp_after(&[(id, "First"), (id, "Second"), (other, "Other")]), stamp);
    store.read(&path, Some(&cursor));
    assert_eq!((store.title.as_deref(), store.yielded), (Some("Second"), 1));
}

#[test]
fn a_whole_gemini_session_is_read_under_any_name() {
    let session = json!({"sessionId": "s", "messages": [{"id": "m", "type": "user", "content": "go"}]});
    for name in ["a.jsonl", "a.txt", "a"] {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(Store::of(&write(folder.path(), name, format!("{session:#}"))).owners(), ["s go"]);
    }
}

#[test]
fn history_is_found_under_geminis_sandbox_and_where_pis_settings_say() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().real_path().unwrap();
    write(&home, ".pi/agent/settings.json", r#"{"sessionDir": "~/logs"}"#);
    let expected = [".cache/.gemini/tmp/p/chats/a.jsonl", "logs/a.jsonl"].map(|name| write(&home, name, "{}"));
    let found = discover_home(&home, &|_| None).sources;
    assert!(found.iter().map(|source| &source.path).eq(&expected), "{found:?}");
}

pub fn drift_in(path: &Path, cursor: Option<&[u8]>) -> (Drift, Vec<u8>) {
    let (outcome, drift) =
        read_noting_drift(&discover(path, None).unwrap().sources[0], cursor, &mut |_| Ok(())).unwrap();
    (drift, outcome.cursor)
}

/// The drift in `later`, when that is added to a file that has been read.
fn drift_of(start: &[Value], later: &[Value]) -> (Vec<String>, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let (drift, cursor) = drift_in(&write(folder.path(), "a.jsonl", jsonl(start)), None);
    assert!(drift.is_empty());
    let (drift, _) = drift_in(&write(folder.path(), "a.jsonl", jsonl(start) + &jsonl(later)), Some(&cursor));
    (drift.kinds.into_keys().collect(), drift.harness_version)
}

#[test]
fn unknown_kinds_are_drift_only_if_they_hold_words() {
    let later = [
        json!({"type": "note", "text": "heliotrope"}),
        json!({"type": "gauge", "level": 3, "state": "high", "cwd": "/My Own Work Folder", "timestamp": at(2)}),
        attachment(2, 1, json!({"type": "dictation", "heard": "keep the old index"})),
        attachment(3, 2, json!({"type": "flag", "on": true})),
        attachment(4, 3, json!({"type": "skill_listing", "content": "all the known skills"})),
        line(
            "assistant",
            5,
            4,
            json!([{"type": "aside", "remark": "保留旧的索引"}, {"type": "redacted", "data": "QUJD"}]),
        ),
        with(line("system", 6, 5, json!(null)), json!({"subtype": "recap", "content": "We did much."})),
    ];
    let (kinds, version) = drift_of(&[with(user(1, 0, "go"), json!({"version": "9.1"}))], &later);
    assert_eq!(kinds, ["attachment:dictation", "block:aside", "note", "system:recap"]);
    assert_eq!(version.as_deref(), Some("9.1"));

    let start = [record("session_meta", json!({"id": "s", "cli_version": "0.9"})), item("user", "go")];
    let later = [record("event_msg", json!({"type": "said", "message": "hi"})), record("meter", json!({"used": 1}))];
    assert_eq!(drift_of(&start, &later), (vec!["event:said".to_owned()], Some("0.9".to_owned())));

    let gemini =
        |id: usize, content| json!({"id": id.to_string(), "type": "user", "timestamp": at(id), "content": content});
    let later = [gemini(2, json!([{"speech": {"transcript": "hi"}, "thoughtSignature": "QUJD"}]))];
    assert_eq!(drift_of(&[gemini(1, json!("go"))], &later).0, ["block:speech"]);

    let pi = |role| json!({"type": "message", "message": {"role": role, "content": "go"}});
    assert_eq!(drift_of(&[pi("user")], &[pi("narrator")]).0, ["role:narrator"]);
}

use serde_json::{Value, json};

use crate::support::{Store, at, with, write};

fn header() -> Value {
    json!({"sessionId": "s", "projectHash": "h", "startTime": at(0)})
}

fn message(kind: &str, number: usize, text: &str) -> Value {
    json!({"id": format!("m{number}"), "timestamp": at(number), "type": kind, "content": text})
}

pub fn session() -> Vec<Value> {
    let response = json!([{"functionResponse": {"id": "c", "name": "glob", "response": {"output": "a.rs"}}}]);
    let call = json!({"id": "c", "name": "glob", "args": {"pattern": "*"}});
    let answered = with(call.clone(), json!({"result": response}));
    vec![
        header(),
        message("user", 1, "<hook_context>&lt;afore-memory&gt;x</hook_context>\n\ngo"),
        message("gemini", 2, "Look"),
        with(message("gemini", 2, "Looking"), json!({"toolCalls": [call]})),
        with(message("gemini", 2, "Looking"), json!({"toolCalls": [answered]})),
        with(message("user", 3, ""), json!({"content": response})),
        message("user", 4, "regretted"),
        json!({"$rewindTo": "m4"}),
        message("user", 5, "removed"),
        json!({"$patch": {"removeIds": ["m5"]}}),
        message("user", 6, "again"),
        message("user", 7, "<state_snapshot>so far</state_snapshot>"),
        message("gemini", 8, "Got it. Thanks for the additional context!"),
        message("user", 9, "again"),
        json!({"$patch": {"removeIds": ["m1", "m2", "m3", "m6"]}}),
        message("user", 10, "again"),
        json!({"$patch": {"updates": [{"id": "m2", "content": [{"text": "Looked"}]}]}}),
        json!({"$set": {"summary": "Title"}}),
    ]
}

#[test]
fn the_last_version_wins_and_nothing_removed_is_lost_or_doubled() {
    let store = Store::of_lines(&session());
    let said = [
        "user/text go",
        "assistant/text Looked",
        "tool/tool_call glob\npattern: *",
        "tool/tool_result a.rs",
        "user/text regretted",
        "user/text removed",
        "user/text again",
        "assistant/summary <state_snapshot>so far</state_snapshot>",
        "user/text again",
    ];
    assert_eq!(store.said(), said);
    assert_eq!(store.parents(), [-1, 0, 1, 2, 3, 3, 3, 6, 7]);
    assert_eq!((store.yielded, store.title.as_deref()), (said.len(), Some("Title")));
}

#[test]
fn a_whole_file_has_the_keys_of_the_log_it_becomes() {
    let messages = [message("user", 1, "hi"), message("gemini", 2, "hello")];
    let folder = tempfile::tempdir().unwrap();
    let document = with(header(), json!({"messages": messages}));
    write(folder.path(), "tmp/slug/chats/session-1.json", format!("\u{feff}{document:#}"));
    write(folder.path(), "tmp/slug/logs.json", "[]");
    write(folder.path(), "projects.json", r#"{"projects": {"/w": "slug", "/x": "other"}}"#);
    let store = Store::of(folder.path());
    assert_eq!(store.links(), Store::of_lines(&[&[header()], &messages[..]].concat()).links());
    let (session, answer) = &store.entries[1];
    assert_eq!((session.cwd.as_deref(), answer.line), (Some("/w"), Some(12)));
}

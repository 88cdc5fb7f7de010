use serde_json::{Value, json};

use crate::support::{Store, at, with};

fn header(id: &str) -> Value {
    json!({"type": "session", "id": id, "timestamp": at(0), "cwd": "/w"})
}

fn message(second: usize, message: Value) -> Value {
    json!({"type": "message", "timestamp": at(second), "message": message})
}

fn user(second: usize, text: &str) -> Value {
    message(second, json!({"role": "user", "content": text}))
}

fn node(id: &str, parent: Option<&str>, record: Value) -> Value {
    with(record, json!({"id": id, "parentId": parent}))
}

pub fn session() -> Vec<Value> {
    let reply = json!([
        {"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "one"}, {"type": "text", "text": "two"},
        {"type": "toolCall", "id": "c", "name": "read", "arguments": {"path": "a.rs"}},
    ]);
    let result = json!({"role": "toolResult", "toolCallId": "c", "content": [{"type": "image"}], "isError": true});
    let run = json!({"role": "bashExecution", "command": "ls", "output": "a.rs", "exitCode": 0});
    vec![
        header("s"),
        node("1", None, json!({"type": "session_info", "name": "Named"})),
        node("2", Some("1"), user(1, "café 🦀")),
        node("3", Some("2"), json!({"type": "custom_message", "customType": "afore", "content": "recalled"})),
        node("4", Some("3"), message(2, json!({"role": "assistant", "content": reply}))),
        node("5", Some("4"), message(3, result)),
        node("6", Some("3"), json!({"type": "branch_summary", "timestamp": at(4), "summary": "tried"})),
        node("7", Some("6"), message(5, run)),
        node("8", Some("7"), json!({"type": "custom_message", "customType": "todo", "content": "3 left"})),
    ]
}

#[test]
fn a_tree_keeps_its_roles_and_branches() {
    let store = Store::of_lines(&session());
    let said = [
        "user/text café 🦀",
        "assistant/reasoning hm",
        "assistant/text one\ntwo",
        "tool/tool_call read\npath: a.rs",
        "tool/tool_result [image]",
        "assistant/summary tried",
        "tool/shell $ ls\na.rs",
        "tool/context 3 left",
    ];
    assert_eq!(store.said(), said);
    assert_eq!(store.parents(), [-1, 0, 1, 2, 3, 0, 5, 6]);
    let (session, result) = &store.entries[4];
    let tool = result.tool.as_ref().unwrap();
    assert_eq!(
        (tool.name.as_str(), tool.failed, result.line, result.native.as_deref()),
        ("read", true, Some(6), Some("5"))
    );
    assert_eq!(
        (session.title.as_deref(), session.cwd.as_deref(), result.time.to_string()),
        (Some("Named"), Some("/w"), at(3))
    );
}

#[test]
fn keys_survive_the_rewrite_that_adds_ids() {
    let linear = Store::of_lines(&[header("s"), user(1, "go"), user(1, "go")]);
    let tree = Store::of_lines(&[header("s"), node("a", None, user(1, "go")), node("b", Some("a"), user(1, "go"))]);
    assert_eq!(linear.parents(), [-1, 0]);
    assert_eq!(linear.links(), tree.links());
}

#[test]
fn forks_share_their_turns_and_strangers_do_not() {
    let coarse = |text| with(user(0, text), json!({"id": "1", "timestamp": "2026-01-01T10:00:00Z"}));
    let fork = |id, origin| with(header(id), json!({"parentSession": origin}));
    let store = Store::of_files(&[
        ("a.jsonl", &[fork("grandchild", "/gone/b.jsonl"), coarse("go"), user(1, "left"), user(2, "on")]),
        ("b.jsonl", &[fork("child", "/gone/c.jsonl"), coarse("go"), user(1, "left")]),
        ("c.jsonl", &[header("root"), coarse("go")]),
        ("d.jsonl", &[header("stranger"), coarse("go")]),
    ]);
    assert_eq!(store.owners(), ["root go", "child left", "grandchild on", "stranger go"]);
    assert_eq!(store.entries[2].0.forked_from.as_deref(), Some("child"));
}

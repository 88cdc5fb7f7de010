use serde_json::{Value, json};

use crate::support::{Store, at, with};

fn uuid(number: usize) -> String {
    format!("00000000-0000-4000-8000-{number:012}")
}

/// Line `number`, below line `parent` or, for 0, at the root.
pub fn line(kind: &str, number: usize, parent: usize, content: Value) -> Value {
    json!({
        "type": kind, "uuid": uuid(number), "parentUuid": (parent > 0).then(|| uuid(parent)), "sessionId": "s",
        "cwd": "/w", "timestamp": at(number), "message": {"role": kind, "content": content},
    })
}

pub fn user(number: usize, parent: usize, text: &str) -> Value {
    line("user", number, parent, json!(text))
}

pub fn call(number: usize, parent: usize, id: &str, name: &str) -> Value {
    line("assistant", number, parent, json!([{"type": "tool_use", "id": id, "name": name, "input": {"q": id}}]))
}

pub fn result(number: usize, parent: usize, id: &str, text: &str) -> Value {
    line("user", number, parent, json!([{"type": "tool_result", "tool_use_id": id, "content": text}]))
}

pub fn attachment(number: usize, parent: usize, attachment: Value) -> Value {
    with(line("attachment", number, parent, json!(null)), json!({"attachment": attachment}))
}

pub fn session() -> Vec<Value> {
    vec![
        json!({"type": "summary", "summary": "Of another file", "leafUuid": uuid(99)}),
        user(1, 0, "<system-reminder>x</system-reminder>\nfirst"),
        call(2, 1, "a", "Grep"),
        call(3, 2, "b", "mcp__afore__search"),
        result(4, 3, "b", "recalled words"),
        result(5, 2, "a", "found"),
        attachment(6, 4, json!({"type": "hook_additional_context", "content": ["hook"]})),
        line("assistant", 7, 6, json!([{"type": "text", "text": "done"}])),
        user(8, 7, "regretted"),
        user(
            9,
            7,
            "<command-message>fix</command-message>\n<command-name>/fix</command-name>\n<command-args>it</command-args>",
        ),
        attachment(10, 9, json!({"type": "queued_command", "prompt": "queued", "commandMode": "prompt"})),
        with(line("system", 11, 0, json!(null)), json!({"subtype": "compact_boundary"})),
        with(user(12, 11, "so far"), json!({"isCompactSummary": true})),
        user(13, 12, "<command-name>/compact</command-name>\n<command-args></command-args>"),
        user(14, 13, "<bash-input>ls</bash-input>"),
        user(15, 14, "<bash-stdout>a.rs</bash-stdout><bash-stderr></bash-stderr>"),
        user(16, 15, "<task-notification>ended</task-notification>"),
        json!({"type": "custom-title", "customTitle": "Chosen", "sessionId": "s"}),
        json!({"type": "ai-title", "aiTitle": "Generated", "sessionId": "s"}),
    ]
}

#[test]
fn only_a_rewind_is_a_branch_and_only_typed_words_are_the_users() {
    let store = Store::of_lines(&session());
    let said = [
        "user/text first",
        "tool/tool_call Grep\nq: a",
        "tool/tool_call [mcp__afore__search]",
        "tool/tool_result [mcp__afore__search]",
        "tool/tool_result found",
        "assistant/text done",
        "user/text regretted",
        "user/text /fix it",
        "user/text queued",
        "assistant/summary so far",
        "tool/shell $ ls",
        "tool/shell a.rs",
        "tool/context <task-notification>ended</task-notification>",
    ];
    assert_eq!(store.said(), said);
    assert_eq!(store.parents(), [-1, 0, 1, 2, 3, 4, 5, 5, 7, 8, 9, 10, 11]);
    assert_eq!(store.title.as_deref(), Some("Chosen"));
}

#[test]
fn a_prompt_that_quotes_a_notice_is_the_persons() {
    let lines =
        [user(1, 0, "[Request interrupted by user]"), user(2, 1, "[Request interrupted by user] is all I see.")];
    assert_eq!(
        Store::of_lines(&lines).said(),
        ["tool/context [Interrupted]", "user/text [Request interrupted by user] is all I see."]
    );
}

#[test]
fn a_summary_is_a_title_only_in_the_file_it_describes() {
    let summary = |leaf| json!({"type": "summary", "summary": "About", "leafUuid": uuid(leaf)});
    assert_eq!(Store::of_lines(&[summary(1), user(1, 0, "hi")]).title.as_deref(), Some("About"));
    assert_eq!(Store::of_lines(&[summary(2), user(1, 0, "hi")]).title, None);
    assert_eq!(Store::of_lines(&[summary(1)]).yielded, 0);
}

#[test]
fn shared_turns_belong_to_the_origin_whatever_the_files_are_called() {
    let forked = |line| with(line, json!({"sessionId": "fork"}));
    let fork = [forked(user(1, 0, "shared")), forked(user(3, 1, "later"))];
    let origin = [user(1, 0, "shared"), user(2, 1, "own")];
    for (first, second) in [("a.jsonl", "b.jsonl"), ("b.jsonl", "a.jsonl")] {
        assert_eq!(Store::of_files(&[(first, &fork), (second, &origin)]).owners(), ["s shared", "s own", "fork later"]);
    }
}

#[test]
fn short_and_missing_ids_do_not_merge_messages() {
    let short = |session| with(user(1, 0, "go"), json!({"uuid": "u1", "sessionId": session}));
    assert_eq!(Store::of_files(&[("a.jsonl", &[short("a")]), ("b.jsonl", &[short("b")])]).owners(), ["a go", "b go"]);
    let bare = json!({"type": "user", "message": {"content": "go"}});
    assert_eq!(Store::of_lines(&[bare.clone(), bare]).owners(), ["a go", "a go"]);
}

#[test]
fn a_subagent_is_its_own_session_in_a_file_or_inline() {
    let side = |line| with(line, json!({"isSidechain": true}));
    let agent = [with(side(user(5, 0, "look")), json!({"agentId": "a0123456789abcdef"}))];
    let main = [user(1, 0, "ask"), side(user(2, 0, "dig")), user(3, 1, "more")];
    let store = Store::of_files(&[("s/subagents/agent-a0123456789abcdef.jsonl", &agent), ("s.jsonl", &main)]);
    assert_eq!(store.owners(), ["s ask", "agent-inline@s dig", "s more", "agent-a0123456789abcdef look"]);
    assert_eq!(store.parents(), [-1, -1, 0, -1]);
    assert_eq!((store.said()[3].as_str(), store.entries[3].0.parent.as_deref()), ("assistant/text look", Some("s")));
}

#[cfg(unix)]
#[test]
fn a_spilled_result_is_read_only_from_the_sessions_own_folder() {
    use crate::support::{jsonl, write};
    let folder = tempfile::tempdir().unwrap();
    let outside = write(folder.path(), "outside.txt", "secret");
    let spill = write(folder.path(), "s/tool-results/a.txt", "head\ntail end");
    std::os::unix::fs::symlink(&outside, spill.with_file_name("link.txt")).unwrap();
    let notice =
        |path: &str| format!("<persisted-output>\nFull output saved to: {path}\n\nPreview (first 2KB):\nhead\nta\n...");
    let paths = ["/old/home/s/tool-results/a.txt", outside.to_str().unwrap(), "../../outside.txt", "link.txt"];
    let lines: Vec<_> = (1..).zip(paths).map(|(number, path)| result(number, number - 1, "c", &notice(path))).collect();
    let path = write(folder.path(), "s.jsonl", jsonl(&lines));
    let mut store = Store::of(folder.path());
    std::fs::remove_file(spill).unwrap();
    store.read(&path, None);
    assert_eq!((store.entries.len(), store.said()[1].as_str()), (5, "tool/tool_result tail end"));
}

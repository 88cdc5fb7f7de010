//! What afore adds to a settings file, and how it knows those parts again.

use afore_model::Harness;
use serde_json::{Value, json};

use super::Launch;

pub const SERVER: &str = "afore";
/// In Gemini, a command that is not found would block the prompt.
const FAIL_OPEN: &str = " || true";

/// One addition.
pub enum Entry {
    /// `hooks` has this event's group of commands.
    Hook { event: &'static str, group: Value },
    /// `mcpServers` has afore, with these fields.
    Server(Value),
    /// `permissions.allow` has this rule.
    Permission(&'static str),
}

pub fn hook_command(launch: &Launch, harness: Harness) -> String {
    launch.shell_command(&["hook", harness.name()]) + FAIL_OPEN
}

/// Whether `setup` wrote this, wherever afore was then.
pub fn is_our_command(command: &str) -> bool {
    let words = command.strip_suffix(FAIL_OPEN).and_then(shlex::split).unwrap_or_default();
    let [variables @ .., program, verb, harness] = &words[..] else { return false };
    let own_name = std::env::current_exe().ok().and_then(|own| own.file_name().map(ToOwned::to_owned));
    let is_afore =
        |name: &std::ffi::OsStr| name.to_string_lossy().starts_with("afore") || own_name.as_deref() == Some(name);
    verb == "hook"
        && harness.parse::<Harness>().is_ok()
        && program.starts_with('/')
        && std::path::Path::new(program).file_name().is_some_and(is_afore)
        && variables.iter().all(|variable| variable.starts_with("AFORE_"))
}

pub fn server_arguments(harness: Harness) -> [&'static str; 3] {
    ["mcp", "--harness", harness.name()]
}

/// Whether `setup` wrote a server with these arguments. The person may have added more.
pub fn is_our_server<'a>(arguments: impl Iterator<Item = Option<&'a str>>) -> bool {
    arguments.take(2).eq([Some("mcp"), Some("--harness")])
}

pub fn server(launch: &Launch, harness: Harness) -> Value {
    json!({ "command": launch.program, "args": server_arguments(harness), "env": launch.env })
}

/// Only the tools that afore has something to say about start a process, except in Gemini, where any may follow a compaction.
pub fn hooks(launch: &Launch, harness: Harness) -> Vec<Entry> {
    let events: &[(&str, &str)] = if harness == Harness::Gemini {
        &[
            ("SessionStart", ""),
            ("BeforeAgent", ""),
            ("BeforeTool", "mcp_afore_.*"),
            ("AfterTool", ""),
            ("AfterAgent", ""),
            ("PreCompress", ""),
            ("SessionEnd", ""),
        ]
    } else {
        &[
            ("SessionStart", ""),
            ("SubagentStart", ""),
            ("UserPromptSubmit", ""),
            ("PreToolUse", "mcp__afore__.*"),
            ("PostToolUse", "^(mcp__afore__.*|Bash|Edit|MultiEdit|NotebookEdit|Write|apply_patch)$"),
            ("Stop", ""),
            ("PreCompact", ""),
            ("SessionEnd", ""),
        ]
    };
    let entry = |&(event, matcher): &(&'static str, &str)| {
        // afore keeps a shorter deadline of its own. Codex allows a session's end no more than this.
        let timeout = match (harness, event) {
            (Harness::Gemini, _) => 10_000,
            (Harness::Codex, "SessionEnd") => 3,
            _ => 10,
        };
        let hooks = json!([{ "type": "command", "command": hook_command(launch, harness), "timeout": timeout }]);
        let group =
            if matcher.is_empty() { json!({ "hooks": hooks }) } else { json!({ "matcher": matcher, "hooks": hooks }) };
        Entry::Hook { event, group }
    };
    events.iter().map(entry).collect()
}

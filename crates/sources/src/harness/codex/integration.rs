//! Codex's hooks and settings.

use std::path::Path;

use serde_json::{Value, json};

use super::exit_code;
use crate::dialect::{Briefing, Dialect, Report, convention};
use crate::setup::{
    Addition, Additions, Field, Folder, MARK, SettingsFile, Setup, SlashCommand, Trust, Variables, WindowsShell,
};

pub(super) const DIALECT: Dialect = Dialect {
    events: convention::EVENTS,
    read,
    // Codex takes "ask" for a yes, and rejects any key that it does not know.
    write: |event, answer| convention::write(event, answer, false),
    has_adapter: false,
    briefing: Briefing::AtStart,
    // It cuts down what passes 10,000.
    max_bytes: 9_900,
    can_ask: false,
    marks_subagents: true,
    shows_compaction: None,
};

pub(super) const SETUP: Setup = Setup {
    files: &[
        SettingsFile {
            path: |folder, _| folder.join("hooks.json"),
            content: Additions::Json(&[Addition::Hooks { timeout: timeout_seconds }]),
        },
        SettingsFile {
            path: |folder, _| folder.join("config.toml"),
            content: Additions::TomlServer(&[
                // Codex gives a server only the variables that are named.
                ("env_vars", Field::List(&["AFORE_OFFLINE", "AFORE_BACKGROUND"])),
                ("default_tools_approval_mode", Field::Text("approve")),
            ]),
        },
    ],
    skills: Some("skills"),
    command_files: Some(command_as_skill),
    trust: Some(Trust {
        file: "hooks.json",
        advice: "Start Codex, type /hooks and trust afore's hooks. Until then it skips them without a word.",
        complaint: "Codex skips the hooks.",
        arguments: &["app-server"],
        question: list_hooks,
        is_answer: |line| line["id"] == 2,
        skipped_commands,
    }),
    variables: Variables::Listed,
    windows_shell: WindowsShell::PowerShell,
    ..Setup::empty(Folder { usual: ".codex", variable: "CODEX_HOME", below: None })
};

/// A command's result is its bare output, without its exit code.
fn read(event: &Value) -> Report<'_> {
    let report = convention::read(event);
    let Some(output) = event["tool_response"].as_str().filter(|_| report.tool == Some("Bash")) else { return report };
    let call = report.transcript.zip(event["tool_use_id"].as_str());
    let code = call.and_then(|(transcript, call)| exit_code::of_call(Path::new(transcript), call));
    Report { has_failed: code.map(|code| code != 0), printed: [Some(output), None], ..report }
}

/// Codex allows a session's end no more than three seconds.
fn timeout_seconds(event: &str) -> u32 {
    if event == "SessionEnd" { 3 } else { 10 }
}

/// Codex has no commands of the user's, but runs a skill that is named with `$`.
fn command_as_skill(command: &SlashCommand) -> Vec<(String, String)> {
    let name = command.name;
    let policy = format!("# {MARK}\npolicy:\n  allow_implicit_invocation: false\n");
    vec![
        (format!("skills/{name}/SKILL.md"), command.markdown(&format!("name: {name}\n"), "")),
        (format!("skills/{name}/agents/openai.yaml"), policy),
    ]
}

fn list_hooks(folder: &Path, client: &Value) -> Vec<Value> {
    vec![
        json!({ "id": 1, "method": "initialize", "params": { "clientInfo": client } }),
        json!({ "method": "initialized" }),
        json!({ "id": 2, "method": "hooks/list", "params": { "cwds": [folder] } }),
    ]
}

fn skipped_commands(answer: &Value) -> Vec<&str> {
    let is_skipped = |hook: &&Value| {
        hook["enabled"] == false || ["untrusted", "modified"].iter().any(|status| hook["trustStatus"] == *status)
    };
    let hooks = answer["result"]["data"][0]["hooks"].as_array().into_iter().flatten();
    hooks.filter(is_skipped).filter_map(|hook| hook["command"].as_str()).collect()
}

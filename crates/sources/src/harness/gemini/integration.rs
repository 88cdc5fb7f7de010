//! Gemini CLI's hooks and settings.

use serde_json::{Value, json};

use crate::dialect::{Answer, Briefing, Dialect, Event, MAX_ANSWER_BYTES, Occasion, Report, convention};
use crate::setup::{
    Addition, Additions, Field, Folder, MARK, SettingsFile, Setup, SlashCommand, Switch, Variables, WindowsShell,
};

pub(super) const DIALECT: Dialect = Dialect {
    events: &[
        Event::new("SessionStart", Occasion::SessionStart),
        Event::new("BeforeAgent", Occasion::Prompt),
        Event::new("BeforeTool", Occasion::BeforeTool).for_tools("mcp_afore_.*"),
        // For every tool, since any may follow a compaction.
        Event::new("AfterTool", Occasion::AfterTool),
        Event::new("AfterAgent", Occasion::Pause),
        Event::new("PreCompress", Occasion::Pause),
        Event::new("SessionEnd", Occasion::Pause),
    ],
    read,
    write,
    has_adapter: false,
    // It would glue text that is given at the start to the person's first prompt, and drop both when it resumes.
    briefing: Briefing::AtFirstPrompt,
    max_bytes: MAX_ANSWER_BYTES,
    can_ask: false,
    marks_subagents: false,
    shows_compaction: Some(shows_compaction),
};

pub(super) const SETUP: Setup = Setup {
    files: &[SettingsFile {
        path: |folder, _| folder.join("settings.json"),
        content: Additions::Json(&[
            // In milliseconds.
            Addition::Hooks { timeout: |_| 10_000 },
            Addition::Server(&[("trust", Field::Flag(true))]),
        ]),
    }],
    skills: Some("skills"),
    command_files: Some(command_as_toml),
    hooks_switch: Some(Switch { file: "settings.json", pointer: "/hooksConfig/enabled", off: false }),
    variables: Variables::Referenced,
    windows_shell: WindowsShell::PowerShell,
    ..Setup::empty(Folder { usual: ".gemini", variable: "GEMINI_CLI_HOME", below: Some(".gemini") })
};

/// A command's exit code is only in the text for the model, among its last lines, and only if it is not 0.
fn read(event: &Value) -> Report<'_> {
    let report = convention::read(event);
    let for_model = event["tool_response"]["llmContent"].as_str();
    let mut last_lines = for_model.unwrap_or_default().lines().rev().take(5);
    let has_exit_code = last_lines.any(|line| line.strip_prefix("Exit Code: ").is_some_and(|code| code != "0"));
    Report {
        has_failed: report
            .has_failed
            .map(|has_failed| has_failed || has_exit_code && report.input["command"].is_string()),
        printed: [for_model, None],
        ..report
    }
}

fn write(event: &str, answer: &Answer) -> Value {
    match answer.refusal {
        Some(denial) => convention::with_notice(json!({ "decision": "deny", "reason": denial.reason }), answer),
        None if event == "SessionStart" => convention::with_notice(json!({}), answer),
        None => convention::write(event, answer, false),
    }
}

/// A summary is written, and then what it replaces is removed. Inside a message these quotes would be escaped.
fn shows_compaction(added: &str) -> bool {
    added.split_once("<state_snapshot>").is_some_and(|(_, after)| after.contains("\"removeIds\":[\""))
}

fn command_as_toml(command: &SlashCommand) -> Vec<(String, String)> {
    let description = toml_edit::value(command.description);
    let prompt = toml_edit::value(command.body.to_owned() + "{{args}}");
    let text = format!("# {MARK}\ndescription = {description}\nprompt = {prompt}\n");
    vec![(format!("commands/{}.toml", command.name), text)]
}

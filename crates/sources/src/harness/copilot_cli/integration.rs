//! Copilot CLI's hooks and settings.

use serde_json::{Value, json};

use super::events::exit_code;
use crate::dialect::{Answer, Briefing, Dialect, Event, Occasion, Report, convention};
use crate::setup::{Addition, Additions, Field, Folder, SettingsFile, Setup, WindowsShell};

/// With Claude Code's names for the events, it sends Claude Code's names for their fields and for its own tools.
pub(super) const DIALECT: Dialect = Dialect {
    events: &[
        Event::new("SessionStart", Occasion::SessionStart),
        Event::new("UserPromptSubmit", Occasion::Prompt),
        // A hook that fails here denies the tool, so it runs before none but afore's.
        Event::new("PreToolUse", Occasion::BeforeTool).for_tools("afore-.*"),
        Event::new("PostToolUse", Occasion::AfterTool),
        Event::new("Stop", Occasion::Pause),
        Event::new("PreCompact", Occasion::Pause),
        Event::new("SessionEnd", Occasion::Pause),
    ],
    read,
    write,
    has_adapter: false,
    briefing: Briefing::AtStart,
    // It cuts down what passes 10 KB after a tool.
    max_bytes: 9_900,
    can_ask: true,
    marks_subagents: false,
    shows_compaction: Some(|added| added.contains("{\"type\":\"session.compaction_complete\"")),
};

pub(super) const SETUP: Setup = Setup {
    files: &[
        SettingsFile {
            path: |folder, _| folder.join("hooks/afore.json"),
            content: Additions::Json(&[Addition::Hooks { timeout: |_| 10 }]),
        },
        SettingsFile {
            path: |folder, _| folder.join("mcp-config.json"),
            content: Additions::Json(&[Addition::Server(&[
                ("type", Field::Text("local")),
                ("tools", Field::List(&["*"])),
            ])]),
        },
    ],
    skills: Some("skills"),
    windows_shell: WindowsShell::PowerShell,
    ..Setup::empty(Folder::home(".copilot").moved_by("COPILOT_HOME"))
};

fn read(event: &Value) -> Report<'_> {
    let result = &event["tool_result"];
    let printed = result["text_result_for_llm"].as_str();
    let has_failed = result["result_type"] == "failure" || printed.and_then(exit_code).is_some_and(|code| code != 0);
    // What a hook says at the start is not saved, so a resumed session is briefed like a new one.
    Report { is_resumed: false, has_failed: Some(has_failed), printed: [printed, None], ..convention::read(event) }
}

/// It reads these fields at the top, and not under `hookSpecificOutput`.
fn write(_: &str, answer: &Answer) -> Value {
    match (answer.refusal, answer.context) {
        (Some(denial), _) => {
            let decision = if denial.ask { "ask" } else { "deny" };
            json!({ "permissionDecision": decision, "permissionDecisionReason": denial.reason })
        }
        (None, Some(context)) => json!({ "additionalContext": context }),
        (None, None) => json!({}),
    }
}

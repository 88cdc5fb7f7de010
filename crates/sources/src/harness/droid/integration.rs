//! Droid's hooks and settings.

use serde_json::Value;

use super::reader::has_failed;
use crate::dialect::{Briefing, Dialect, Event, Occasion, Report, convention};
use crate::setup::{Addition, Additions, Field, Folder, ServerEntry, SettingsFile, Setup, WindowsShell};

pub(super) const DIALECT: Dialect = Dialect {
    events: &[
        Event::new("SessionStart", Occasion::SessionStart),
        Event::new("UserPromptSubmit", Occasion::Prompt),
        Event::new("PreToolUse", Occasion::BeforeTool).for_tools("afore___.*"),
        Event::new("PostToolUse", Occasion::AfterTool).for_tools("afore___.*|Execute|Create|Edit|ApplyPatch"),
        Event::new("Stop", Occasion::Pause),
        Event::new("PreCompact", Occasion::Pause),
        Event::new("SessionEnd", Occasion::Pause),
    ],
    read,
    write: |event, answer| convention::write(event, answer, false),
    has_adapter: false,
    briefing: Briefing::AtStart,
    max_bytes: 9_900,
    can_ask: false,
    marks_subagents: false,
    shows_compaction: None,
};

pub(super) const SETUP: Setup = Setup {
    files: &[
        SettingsFile {
            path: |folder, _| folder.join("settings.json"),
            content: Additions::Json(&[Addition::Hooks { timeout: |_| 10 }]),
        },
        SettingsFile {
            path: |folder, _| folder.join("mcp.json"),
            content: Additions::Server(ServerEntry { fields: &[("type", Field::Text("stdio"))], ..ServerEntry::USUAL }),
        },
    ],
    skills: Some("skills"),
    windows_shell: WindowsShell::Cmd,
    ..Setup::empty(Folder::home(".factory"))
};

/// A tool's response is its text.
fn read(event: &Value) -> Report<'_> {
    let printed = event["tool_response"].as_str();
    Report { has_failed: Some(printed.is_some_and(has_failed)), printed: [printed, None], ..convention::read(event) }
}

//! Claude Code's hooks and settings.

use serde_json::Value;

use crate::dialect::{Briefing, Dialect, Event, Occasion, Report, convention};
use crate::setup::{Addition, Additions, Folder, SettingsFile, Setup, Switch};

/// Comes in place of `PostToolUse`.
const SHELL_TOOLS: &str = if cfg!(windows) { "Bash|PowerShell" } else { "Bash" };
const FAILURE: Event = Event::new("PostToolUseFailure", Occasion::AfterTool).for_tools(SHELL_TOOLS);
const EVENTS: [Event; convention::EVENTS.len() + 1] = {
    let mut events = [FAILURE; _];
    events.split_at_mut(convention::EVENTS.len()).0.copy_from_slice(convention::EVENTS);
    events
};

pub(super) const DIALECT: Dialect = Dialect {
    events: &EVENTS,
    read,
    write: |event, answer| convention::write(event, answer, true),
    has_adapter: false,
    briefing: Briefing::AtStart,
    // It cuts down what passes 10,000.
    max_bytes: 9_900,
    can_ask: true,
    marks_subagents: true,
    shows_compaction: None,
};

pub(super) const SETUP: Setup = Setup {
    files: &[
        SettingsFile {
            path: |folder, _| folder.join("settings.json"),
            content: Additions::Json(&[Addition::Hooks { timeout: |_| 10 }, Addition::Permission("mcp__afore")]),
        },
        SettingsFile {
            // `~/.claude.json` lies beside the usual folder, but inside one that the variable names.
            path: |folder, is_moved| if is_moved { folder.join(".claude.json") } else { folder.with_extension("json") },
            content: Additions::Json(&[Addition::Server(&[])]),
        },
    ],
    skills: Some("skills"),
    command_files: Some(|command| command.prompt_file("commands", "disable-model-invocation: true\n")),
    hooks_switch: Some(Switch { file: "settings.json", pointer: "/disableAllHooks", off: true }),
    ..Setup::empty(Folder { usual: ".claude", variable: "CLAUDE_CONFIG_DIR", below: None })
};

fn read(event: &Value) -> Report<'_> {
    let report = convention::read(event);
    if report.event != Some(FAILURE.name) {
        return report;
    }
    let error = event["error"].as_str().filter(|_| event["is_interrupt"] != true);
    Report { has_failed: Some(true), printed: [error, None], ..report }
}

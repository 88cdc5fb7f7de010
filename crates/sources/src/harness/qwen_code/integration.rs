//! Qwen Code's hooks and settings.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::reader::has_failed;
use crate::dialect::{Briefing, Dialect, Event, MAX_ANSWER_BYTES, Occasion, Report, convention};
use crate::setup::{Addition, Additions, Field, Folder, SettingsFile, Setup, Switch, WindowsShell};
use crate::whole;

pub(super) const DIALECT: Dialect = Dialect {
    events: &[
        Event::new("SessionStart", Occasion::SessionStart),
        Event::new("UserPromptSubmit", Occasion::Prompt),
        Event::new("PreToolUse", Occasion::BeforeTool).for_tools("mcp__afore__.*"),
        Event::new("PostToolUse", Occasion::AfterTool)
            .for_tools("^(mcp__afore__.*|run_shell_command|edit|write_file)$"),
        Event::new("PostToolUseFailure", Occasion::AfterTool).for_tools("run_shell_command"),
        Event::new("Stop", Occasion::Pause),
        Event::new("PreCompact", Occasion::Pause),
        Event::new("SessionEnd", Occasion::Pause),
    ],
    read,
    write: |event, answer| convention::write(event, answer, false),
    has_adapter: false,
    // What is given at the start is not saved, so a resumed session would lack it.
    briefing: Briefing::AtFirstPrompt,
    max_bytes: MAX_ANSWER_BYTES,
    can_ask: false,
    marks_subagents: false,
    shows_compaction: None,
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
    hooks_switch: Some(Switch { file: "settings.json", pointer: "/disableAllHooks", off: true }),
    windows_shell: WindowsShell::Cmd,
    ..Setup::empty(Folder::home(".qwen").moved_by("QWEN_HOME"))
};

fn read(event: &Value) -> Report<'_> {
    let report = convention::read(event);
    let error = event["error"].as_str().filter(|_| event["is_interrupt"] != true);
    let printed = error.or(event["tool_response"]["llmContent"].as_str());
    // It also reports an empty prompt each time that it sends the model a tool's result.
    let is_continuation = report.event == Some("UserPromptSubmit") && report.prompt.is_none();
    Report {
        event: if is_continuation { Some("Continuation") } else { report.event },
        has_failed: Some(report.has_failed == Some(true) || error.is_some() || printed.is_some_and(has_failed)),
        printed: [printed, None],
        ..report
    }
}

/// The sessions below the `advanced.runtimeOutputDir` of the settings in `folder`, unless that is relative.
pub(super) fn configured_projects(folder: &Path, home: &Path) -> Option<PathBuf> {
    let settings = whole::json_beside(&folder.join("settings.json"));
    let named = Path::new(settings["advanced"]["runtimeOutputDir"].as_str()?);
    let named = named.strip_prefix("~").map_or_else(|_| named.to_owned(), |rest| home.join(rest));
    named.is_absolute().then(|| named.join("projects"))
}

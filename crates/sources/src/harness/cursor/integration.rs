//! Cursor's hooks and settings.

use serde_json::{Value, json};

use crate::dialect::{Answer, Briefing, Dialect, Event, MAX_ANSWER_BYTES, Occasion, Report, convention};
use crate::setup::{Addition, Additions, Folder, ServerEntry, SettingsFile, Setup, WindowsShell};

/// A prompt's hook cannot add context, and does not run without an interface.
pub(super) const DIALECT: Dialect = Dialect {
    events: &[
        Event::new("sessionStart", Occasion::SessionStart),
        Event::new("stop", Occasion::Pause),
        Event::new("preCompact", Occasion::Pause),
        Event::new("sessionEnd", Occasion::Pause),
    ],
    read,
    write,
    has_adapter: false,
    briefing: Briefing::AtStart,
    max_bytes: MAX_ANSWER_BYTES,
    can_ask: false,
    marks_subagents: false,
    shows_compaction: None,
};

pub(super) const SETUP: Setup = Setup {
    files: &[
        SettingsFile {
            path: |folder, _| folder.join("hooks.json"),
            content: Additions::Json(&[Addition::FlatHooks { timeout: 10 }]),
        },
        SettingsFile { path: |folder, _| folder.join("mcp.json"), content: Additions::Server(ServerEntry::USUAL) },
    ],
    skills: Some("skills"),
    windows_shell: WindowsShell::PowerShell,
    ..Setup::empty(Folder::home(".cursor"))
};

/// The person's hooks run in `~/.cursor`, so only the event shows the project.
fn read(event: &Value) -> Report<'_> {
    let usual = convention::read(event);
    let session = event["conversation_id"].as_str().filter(|id| !id.is_empty());
    let cwd = event["workspace_roots"][0].as_str().map(without_slash_before_drive);
    Report { session: session.or(usual.session), cwd: cwd.or(usual.cwd), ..usual }
}

/// On Windows it gives the path of a URI, such as `/c:/code`.
fn without_slash_before_drive(root: &str) -> &str {
    root.strip_prefix('/').filter(|rest| rest.get(1..3) == Some(":/")).unwrap_or(root)
}

fn write(_: &str, answer: &Answer) -> Value {
    answer.context.map_or_else(|| json!({}), |context| json!({ "additional_context": context }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_workspace_on_a_drive_is_a_windows_path() {
        for (root, folder) in [("/c:/code/api", "c:/code/api"), ("/c/api", "/c/api")] {
            assert_eq!(read(&json!({ "workspace_roots": [root] })).cwd, Some(folder));
        }
    }
}

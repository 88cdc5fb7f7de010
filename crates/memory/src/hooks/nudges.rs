//! Hints that are given at most once in a session.

use afore_model::text::head;
use afore_model::{Note, NoteKind, Result};
use afore_store::{Label, State};

use crate::hooks::event::ToolCall;
use crate::hooks::responder::Responder;
use crate::hooks::settings::HookSettings;
use crate::hooks::state::{Reminder, SessionState};
use crate::projects::catalog::{Catalog, GLOBAL_ID};
use crate::projects::{resolve, seals};

const OF_LASTING: &str = "always, never, from now on, we decided, decision, convention, policy, prefers, every project, \
    all projects, every repository";

impl SessionState {
    pub(super) fn is_due_diary_nudge(&self, settings: &HookSettings) -> bool {
        settings.nudges.diary && self.file_changes > 0 && !self.has_saved && !self.reminders.contains(&Reminder::Diary)
    }
}

impl Responder<'_> {
    /// Said at the first change, since any may be the last, and no hook can speak at a turn's end without forcing another.
    pub(super) fn nudge_to_diary(&mut self) {
        if self.state.is_due_diary_nudge(self.settings) {
            let text = "Files have changed in this session, and nothing was saved to memory. Carry on, and when the work \
                        is done use afore's `diary` tool to record what you did, and what failed.";
            self.remind(Reminder::Diary, text);
        }
    }

    pub(super) fn nudge_to_promote(&mut self, call: &ToolCall) -> Result<()> {
        let text = call.text("text").filter(|_| call.own() == Some("remember") && !call.has("project"));
        let Some(text) = text.filter(|_| self.settings.nudges.promote) else { return Ok(()) };
        let (context, caller) = (&*self.context, self.caller);
        let catalog = Catalog::load(&context.store)?;
        let Some(project) =
            resolve::current_project(context, caller, &catalog).filter(|project| project.id != GLOBAL_ID)
        else {
            return Ok(());
        };
        let is_this = |name: &String| {
            resolve::find_project(context, caller, &catalog, name).is_some_and(|found| found.id == project.id)
        };
        let sealed = seals::sealed_scopes(context, caller, &catalog)?;
        if project.scopes.iter().any(|row| sealed.contains(&row.id)) {
            return Ok(());
        }
        let notes = context.store.labelled(Label::Text(text))?;
        let is_here = |scope| project.scope_rows().any(|row| row == scope);
        let Some(item) = notes.iter().find(|note| note.state == State::Live && is_here(note.facets.scope)) else {
            return Ok(());
        };
        let note: Note = context.store.body_as(item)?;
        if note.kind == NoteKind::Rule || has_phrase(&note.text, OF_LASTING) {
            let mut text = format!(
                "That note looks durable. If it holds beyond this project, offer to run `afore promote {}`, which makes it global.",
                item.id.short()
            );
            let shared: Vec<_> = self.settings.shared_projects.iter().filter(|name| !is_this(name)).collect();
            if !shared.is_empty() {
                text += &format!(" `--to NAME` gives it to a shared project instead: {shared:?}.");
            }
            self.remind(Reminder::Promote, text);
        }
        Ok(())
    }
}

/// The words at the start of `text`, in lower case.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = head(text, 4_000).to_lowercase().replace('’', "'");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'' && c != '_').map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether `text` has one of the comma-separated `phrases` as whole words.
fn has_phrase(text: &str, phrases: &str) -> bool {
    let text = format!(" {} ", words(text).join(" "));
    phrases.split(", ").any(|phrase| text.contains(&format!(" {phrase} ")))
}

//! Hot memory as Markdown that a person edits.
//!
//! The text records which revision of each note it was made from. Applying it is a three-way merge, so what an agent
//! pinned or changed in the meantime is not lost.

use std::fmt::Write;

use afore_model::{Error, Note, Result};
use serde::Serialize;

use super::hot::{Hot, as_line};
use super::{DEFAULT_PRIORITY, NewNote, NoteChange, NoteFields};
use crate::Memory;
use crate::input::MAX_TEXT_CHARS;
use crate::projects::GLOBAL;

const BASE: &str = "<!-- afore base:";

/// What applying an edit did.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct HotChanges {
    /// Lines that became pinned notes.
    pub added: u64,
    /// Notes whose text or priority changed.
    pub revised: u64,
    /// Notes whose line was removed. They are no longer pinned, but still there.
    pub unpinned: u64,
    /// Where the edit met a change made since, and what was kept.
    pub warnings: Vec<String>,
}

impl Hot {
    /// The text to edit.
    pub fn to_markdown(&self) -> String {
        let mut text = format!(
            "# Hot memory\n\n<!-- {} of {} characters. Each bullet is a note; [p=0] to [p=100] is its priority. Add, change or \
             remove bullets, and leave the comments as they are. -->\n",
            self.used, self.budget
        );
        let lines = || self.lines.iter().chain(&self.evicted);
        for project in std::iter::once(GLOBAL).chain(self.project.as_deref()) {
            let _ = write!(text, "\n## {project}\n\n");
            for line in lines().filter(|line| line.project == project) {
                let state = if self.evicted.contains(line) { " does not fit" } else { "" };
                let _ = writeln!(text, "- [p={}] {} <!-- {}{state} -->", line.priority, line.text, line.id.short());
            }
        }
        let base: String = lines().map(|line| format!(" {}@{}", line.id.short(), line.revision)).collect();
        format!("{text}\n{BASE}{base} -->\n")
    }
}

#[derive(Debug, PartialEq)]
struct Bullet {
    id: Option<String>,
    project: Option<String>,
    priority: Option<usize>,
    text: String,
}

/// The bullets, and the id and revision of each note that the text was made from.
fn parse(markdown: &str) -> Result<(Vec<Bullet>, Vec<(String, u64)>)> {
    let (mut bullets, mut base, mut project): (Vec<Bullet>, _, _) = (Vec::new(), Vec::new(), None);
    for (number, raw) in (1..).zip(markdown.lines()) {
        let line = raw.trim();
        if let Some(list) = line.strip_prefix(BASE) {
            base.extend(
                list.split_whitespace()
                    .filter_map(|word| word.split_once('@'))
                    .filter_map(|(id, at)| Some((id.to_owned(), at.parse().ok()?))),
            );
        } else if let Some(heading) = line.strip_prefix("## ") {
            project = Some(heading.trim().to_owned());
        } else if let Some(rest) =
            line.strip_prefix(['-', '*', '+']).filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
        {
            bullets.push(Bullet { id: None, project: project.clone(), priority: None, text: rest.trim().to_owned() });
        } else if line.is_empty() || line.starts_with("# ") || (line.starts_with("<!--") && line.ends_with("-->")) {
            continue;
        } else if let Some(bullet) = bullets.last_mut().filter(|_| raw.starts_with(char::is_whitespace)) {
            bullet.text = format!("{} {line}", bullet.text);
        } else {
            return Err(Error::invalid(format!(
                "Line {number} is not a bullet, so nothing was changed. Start it with \"- \" or remove it."
            )));
        }
    }
    let mut bullets = bullets.into_iter().map(with_fields).collect::<Result<Vec<_>>>()?;
    bullets.retain(|bullet| !bullet.text.is_empty());
    Ok((bullets, base))
}

/// Takes the priority off the front of a bullet and the id out of its comment.
fn with_fields(mut bullet: Bullet) -> Result<Bullet> {
    let whole = std::mem::take(&mut bullet.text);
    let comment = whole.rsplit_once("<!-- ").and_then(|(before, rest)| Some((before, rest.split_once("-->")?)));
    let id = comment
        .and_then(|(_, (inside, _))| inside.split(' ').next())
        .filter(|id| id.len() == afore_model::Id::SHORT && id.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let text = comment
        .filter(|_| id.is_some())
        .map_or_else(|| whole.clone(), |(before, (_, after))| format!("{before} {after}"));
    let (priority, text) = text
        .strip_prefix("[p=")
        .and_then(|rest| rest.split_once(']'))
        .map_or((None, text.as_str()), |(p, rest)| (Some(p), rest));
    let wrong =
        |priority| Error::invalid(format!("[p={priority}] is not a priority from 0 to 100, so nothing was changed."));
    bullet.priority =
        priority.map(|p| p.trim().parse().ok().filter(|p| *p <= 100).ok_or_else(|| wrong(p))).transpose()?;
    Ok(Bullet { id: id.map(str::to_owned), text: as_line(text), ..bullet })
}

impl Memory {
    /// Applies an edited [`Hot::to_markdown`]. Plain bullets with no comments are simply pinned.
    pub fn apply_hot(&mut self, markdown: &str) -> Result<HotChanges> {
        let (bullets, mut base) = parse(markdown)?;
        for bullet in &bullets {
            let text = self.intake().text("line", &bullet.text, MAX_TEXT_CHARS)?;
            self.refuse_if_too_long_to_pin(&Note { text, pin: Some(0), ..super::blank() })?;
            self.destination(bullet.project.as_deref())?;
        }
        let mut changes = HotChanges::default();
        for bullet in bullets {
            let from = base.iter().position(|(id, _)| Some(id) == bullet.id.as_ref()).map(|at| base.swap_remove(at));
            self.apply_bullet(&bullet, from, &mut changes)?;
        }
        for (id, revision) in base {
            let unpin = NoteFields { pin: Some(false), ..NoteFields::default() };
            match self.change_if_still(&id, revision, unpin)? {
                true => changes.unpinned += 1,
                false => changes.warnings.push(format!("{id} was changed meanwhile, so it was left as it is.")),
            }
        }
        Ok(changes)
    }

    fn apply_bullet(&mut self, bullet: &Bullet, from: Option<(String, u64)>, changes: &mut HotChanges) -> Result<()> {
        let priority = bullet.priority.unwrap_or(DEFAULT_PRIORITY.into());
        let fields = NoteFields { text: Some(bullet.text.clone()), priority: Some(priority), ..NoteFields::default() };
        if let Some((id, revision)) = from {
            // A note that was forgotten meanwhile must not come back.
            let Ok(item) = self.readable(&id) else { return Ok(()) };
            let seen = self
                .store
                .history(&item)?
                .into_iter()
                .take(revision as usize)
                .next_back()
                .map(|revision| revision.body);
            let seen = seen.map(Note::try_from).transpose()?.unwrap_or_else(super::blank);
            let is_same_text = as_line(&seen.text) == bullet.text;
            let project = self.kept_by_id(item.id)?.citation.project;
            if bullet.project.as_ref().is_some_and(|heading| !heading.eq_ignore_ascii_case(&project)) {
                let supersedes = self
                    .latest_correction(item.id)?
                    .is_none()
                    .then_some(id)
                    .filter(|_| self.store.revision(&item) == Ok(revision));
                changes.revised += 1;
                return self.remember(&NewNote { fields, project: bullet.project.clone(), supersedes }).map(drop);
            }
            if is_same_text && seen.pin.map(usize::from) == Some(priority) {
                return Ok(());
            }
            if self.change_if_still(
                &id,
                revision,
                NoteFields { text: fields.text.clone().filter(|_| !is_same_text), ..fields.clone() },
            )? {
                changes.revised += 1;
                return Ok(());
            }
            changes.warnings.push(format!(
                "{id} was changed meanwhile. Both versions are pinned now; remove the one you do not want."
            ));
        }
        changes.added +=
            u64::from(self.remember(&NewNote { fields, project: bullet.project.clone(), supersedes: None })?.created);
        Ok(())
    }

    /// Returns `false`, and changes nothing, if the note is no longer at `revision`.
    fn change_if_still(&mut self, id: &str, revision: u64, fields: NoteFields) -> Result<bool> {
        match self.revise(id, &NoteChange { fields, expected_revision: Some(revision), ..NoteChange::default() }) {
            Err(error) if matches!(error.code, afore_model::Code::Conflict | afore_model::Code::NotFound) => Ok(false),
            revised => revised.map(|_| true),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bullets_are_read_as_people_write_them() {
        let (bullets, base) = parse("## api\r\n* [p=70] Wrapped\r\n  line <!-- 0123456789ab -->\r\n-\r\n- A <!-- b --> c\r\n<!-- afore base: 0123456789ab@2 -->").unwrap();
        let bullet = |id: Option<&str>, priority, text: &str| Bullet {
            id: id.map(Into::into),
            project: Some("api".into()),
            priority,
            text: text.into(),
        };
        assert_eq!(
            bullets,
            [bullet(Some("0123456789ab"), Some(70), "Wrapped line"), bullet(None, None, "A <!-- b --> c")]
        );
        assert_eq!(base, [("0123456789ab".to_owned(), 2)]);
    }

    #[test]
    fn text_that_would_be_lost_is_an_error() {
        assert!(parse("- fine\nforgot the dash").unwrap_err().message.contains("Line 2"));
        assert!(parse("- [p=900] too high").is_err());
    }
}

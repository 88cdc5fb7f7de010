//! Checks and masks what an agent or person asks to keep. Nothing is cut short: input past a limit is refused.

use afore_model::{Code, Error, Id, Result};
use afore_store::{Durability, Writer};

use crate::projects::{Filer, Filing, GLOBAL, Place};
use crate::{Audience, Memory};

/// The most characters in a note or a diary entry.
pub const MAX_TEXT_CHARS: usize = 100_000;
const MAX_NAME_CHARS: usize = 128;
const MAX_LINE_CHARS: usize = 2_000;

/// Text that has passed the checks, with a count of the secrets that were masked in it.
pub(crate) struct Intake<'a> {
    memory: &'a Memory,
    pub masked: usize,
}

impl Intake<'_> {
    /// `what` names the input in an error.
    pub fn text(&mut self, what: &str, text: &str, max_chars: usize) -> Result<String> {
        if text.trim().is_empty() {
            return Err(Error::invalid(format!("The {what} is empty, so nothing was stored.")));
        }
        if text.chars().nth(max_chars).is_some() {
            let message = format!(
                "The {what} is longer than {max_chars} characters, so nothing was stored. Shorten or split it."
            );
            return Err(Error::new(Code::TooLarge, message));
        }
        let cleaned = self.memory.redactor()?.clean(text);
        self.masked += cleaned.secrets;
        Ok(cleaned.text.into_owned())
    }

    /// A title, topic, tag or entity.
    pub fn name(&mut self, what: &str, name: &str) -> Result<String> {
        self.line(what, name, MAX_NAME_CHARS)
    }

    pub fn optional_name(&mut self, what: &str, name: Option<&str>) -> Result<Option<String>> {
        name.map(|name| self.name(what, name)).transpose()
    }

    /// A source, label or reason.
    pub fn remark(&mut self, what: &str, remark: Option<&str>) -> Result<Option<String>> {
        remark.map(|remark| self.line(what, remark, MAX_LINE_CHARS)).transpose()
    }

    pub fn line(&mut self, what: &str, line: &str, max_chars: usize) -> Result<String> {
        let line = self.text(what, line.trim(), max_chars)?;
        if line.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            return Err(Error::invalid(format!("The {what} must be one line of plain text, so nothing was stored.")));
        }
        Ok(line)
    }

    pub fn warnings(&self) -> Vec<String> {
        let masked = format!(
            "{} masked. To keep one, use `afore secret set`.",
            afore_model::text::counted(self.masked, "secret")
        );
        (self.masked > 0).then_some(masked).into_iter().collect()
    }
}

/// Where a new memory goes.
pub(crate) struct Destination {
    filing: Filing,
    pub project: String,
}

impl Destination {
    pub fn scope(&self, writer: &mut Writer, author: &str) -> Result<Id> {
        self.filing.save(writer, author)
    }

    pub fn project_id(&self) -> Id {
        self.filing.scope.project
    }
}

impl Memory {
    pub(crate) fn intake(&self) -> Intake<'_> {
        Intake { memory: self, masked: 0 }
    }

    /// The named project, or else the current one. Outside any, it is `global`, though for an agent only in the home
    /// folder: what is global reaches every conversation.
    pub(crate) fn destination(&self, project: Option<&str>) -> Result<Destination> {
        let (cwd, home) = (&self.environment.cwd, &self.environment.home);
        let mut filer = Filer::new(&self.store, &self.environment, &self.device)?;
        let filing = match project.or(self.visited_project.as_deref()) {
            Some(name) => {
                // An agent may no more write into a sealed project than read from it.
                self.reach(&filer.catalog, Some(name))?;
                filer.for_name(name)?
            }
            None if self.store.is_visiting() => {
                return Err(Error::invalid("A hub does not know where you work. Name a project, or `global`."));
            }
            None => {
                let place = Place::of(&cwd.to_string_lossy(), home);
                let is_anywhere = cwd.parent().is_none() || std::fs::canonicalize(home).is_ok_and(|home| home == *cwd);
                match filer.catalog.scope_at(&place, &self.device).map(Filing::from) {
                    _ if is_anywhere => filer.for_name(GLOBAL)?,
                    // A folder that has gained a remote is filed anew, so that it joins its clones.
                    Some(known) if place.remote_key().is_none_or(|key| key == known.scope.key) => known,
                    Some(_) => filer.for_folder(Some(&cwd.to_string_lossy()), None)?,
                    None if place.is_repository()
                        || self.audience == Audience::Agent
                        || self.current_project(&filer.catalog).is_some() =>
                    {
                        filer.for_folder(Some(&cwd.to_string_lossy()), None)?
                    }
                    None => filer.for_name(GLOBAL)?,
                }
            }
        };
        Ok(Destination { project: filer.project_name(&filing).to_owned(), filing })
    }

    /// Runs `work`, which is given the author, in one durable transaction.
    pub(crate) fn keep<T>(&mut self, work: impl FnOnce(&mut Writer, &str) -> Result<T>) -> Result<T> {
        let author = self.author();
        let value = self.store.write(Durability::Now, |writer| work(writer, &author))?;
        // The write is safe and searchable whether or not the index can be brought along.
        let _ = self.index_if_due();
        Ok(value)
    }
}

/// Writes a new version of an item, in the scope it is in.
pub(crate) fn revise(
    writer: &mut Writer,
    item: &afore_store::Item,
    body: impl Into<afore_model::Body>,
    time: afore_model::Time,
    author: &str,
) -> Result<()> {
    let scope = writer.envelope(item.record)?.scope;
    writer.put_over(Some(item), &afore_store::Draft::new(item.id, time, body), scope, author).map(drop)
}

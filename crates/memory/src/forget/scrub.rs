//! Removes what a purge leaves behind from every file of the data folder.

use std::fs;
use std::path::Path;
use std::time::Duration;

use afore_model::{Code, Error, IoContext, Result};
use afore_search::VectorIndex;
use afore_store::{Erasures, FileLock, replace_file};

use crate::{Memory, Verdict};

/// How long each step waits for another process while somebody is waiting for us.
const PATIENCE: Duration = Duration::from_secs(5);

/// How a scrub went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scrub {
    /// Why purged text may still be in a file, if it may. The scrub then stays due.
    pub unfinished: Option<String>,
}

impl Memory {
    /// Removes from every file what purges have left, whether they were made here or came by sync. If none has
    /// arrived since the last scrub, this is cheap.
    pub fn scrub_if_due(&mut self) -> Result<Scrub> {
        self.scrub_within(PATIENCE)
    }

    pub(crate) fn scrub_within(&mut self, patience: Duration) -> Result<Scrub> {
        if self.store.is_limited() || !self.store.is_scrub_due()? {
            return Ok(Scrub::default());
        }
        let explain = |cause: Error| {
            let cause = cause.message.split(" Try again").next().unwrap_or_default().to_owned();
            format!(
                "Erased text is still in some files of the data folder. {cause} `afore index` finishes removing it."
            )
        };
        Ok(Scrub { unfinished: self.scrub(patience).err().map(explain) })
    }

    /// [`Self::scrub_if_due`] for a command that promises that the bytes are gone. `done` says what did happen.
    pub(crate) fn scrub_or_fail(&mut self, done: &str) -> Result<()> {
        self.scrub_if_due()?.unfinished.map_or(Ok(()), |why| Err(Error::new(Code::Busy, format!("{done} {why}"))))
    }

    /// Whether a scrub is due that no process is at work on.
    pub(crate) fn is_scrub_waiting(&self) -> Result<bool> {
        Ok(self.store.is_scrub_due()? && self.claim_scrub(Duration::ZERO)?.is_some())
    }

    fn claim_scrub(&self, patience: Duration) -> Result<Option<FileLock>> {
        FileLock::acquire(&self.environment.data.join("scrub.lock"), patience)
    }

    fn scrub(&mut self, patience: Duration) -> Result<()> {
        let data = self.environment.data.clone();
        let busy = || Error::new(Code::Busy, "Another afore process is at work on it.");
        let _alone = self.claim_scrub(patience)?.ok_or_else(busy)?;
        while self.store.is_scrub_due()? {
            let erasures = self.store.erasures()?;
            let rows = erasures.items.iter().map(|(row, ..)| *row).collect();
            // A server's message about a text that it refused may quote that text.
            self.note_failure(None);
            // Each step is tried, so that one that fails leaves as little as possible.
            let steps = [
                self.scrub_hot_drafts(&erasures),
                VectorIndex::all(&data).iter().try_for_each(|index| index.erase_stale(&self.store, &rows)),
                self.engine.keywords().expunge(&self.store, patience),
                self.store.scrub(&erasures, patience),
            ];
            steps.into_iter().collect::<Result<()>>()?;
            self.store.finish_scrub(&erasures)?;
        }
        Ok(())
    }

    /// `afore hot edit` leaves its file if the edit could not be applied, and editors leave copies beside it.
    fn scrub_hot_drafts(&self, erasures: &Erasures) -> Result<()> {
        let data = &self.environment.data;
        for entry in fs::read_dir(data).at("read", data)? {
            let path = entry.at("read", data)?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.trim_start_matches(['.', '#']).starts_with("hot-") && name.contains(".md") && path.is_file() {
                self.scrub_hot_draft(&path, erasures)?;
            }
        }
        Ok(())
    }

    fn scrub_hot_draft(&self, path: &Path, erasures: &Erasures) -> Result<()> {
        let notes = erasures.items.iter().filter(|(.., kind)| *kind == Some(afore_model::Kind::Note));
        let comments: Vec<String> = notes.map(|(_, id, _)| format!("<!-- {}", id.short())).collect();
        let is_erased = |text: &str| comments.iter().any(|comment| text.contains(comment));
        let is_draft = path.extension().is_some_and(|extension| extension == "md");
        let Some(draft) = crate::read_text(path).ok().filter(|_| is_draft) else {
            let copy = String::from_utf8_lossy(&fs::read(path).at("read", path)?).into_owned();
            let is_tainted = is_erased(&copy) || self.holds_secret(&copy)?;
            return if is_tainted { fs::remove_file(path).at("remove", path) } else { Ok(()) };
        };
        let lines: Vec<&str> = draft.split_inclusive('\n').collect();
        let bullets = lines.chunk_by(|_, next| next.starts_with([' ', '\t'])).map(<[&str]>::concat);
        let kept: String = bullets.filter(|bullet| !is_erased(bullet)).collect();
        let kept = self.redactor()?.mask_values(&kept, false);
        if kept == draft { Ok(()) } else { replace_file(path, kept.as_bytes()) }
    }
}

/// For `doctor`.
pub(crate) fn diagnose(memory: &mut Memory) -> Result<(Verdict, String)> {
    Ok(match memory.store.is_scrub_due()? {
        true => (Verdict::Warning, "Erased text is still in some files. `afore index` removes it.".to_owned()),
        false => (Verdict::Ok, "Nothing that was purged awaits removal.".to_owned()),
    })
}

//! Removes what a purge leaves behind from every file of the data folder.

use std::fs;
use std::path::Path;
use std::time::Duration;

use afore_model::{Code, Error, IoContext, Result};
use afore_search::VectorIndex;
use afore_store::{Erasures, FileLock, replace_file};

use crate::archive::leftovers;
use crate::cache_file;
use crate::context::Context;
use crate::indexes::meaning;
use crate::vault::masking;

/// How long each step waits for another process while somebody is waiting for us.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);

const OTHER_PROCESS: &str = "Another process is using them.";

/// How a scrub went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scrub {
    /// Why purged text may still be in a file, if it may. The scrub then stays due.
    pub unfinished: Option<String>,
}

/// Removes from every file what purges have left, whether they were made here or came by sync.
pub(crate) fn scrub_if_due(context: &mut Context) -> Result<Scrub> {
    scrub_within(context, TIMEOUT)
}

pub(crate) fn scrub_within(context: &mut Context, timeout: Duration) -> Result<Scrub> {
    if context.store.is_limited() || !context.store.is_scrub_due()? {
        return Ok(Scrub::default());
    }
    let explain = |cause: Error| {
        // The advice of a busy lock is to repeat the command, but it is `afore index` that finishes a purge.
        let cause = if cause.code == Code::Busy { OTHER_PROCESS } else { &cause.message };
        format!("Erased text is still in some files of the data folder. {cause} `afore index` finishes removing it.")
    };
    Ok(Scrub { unfinished: scrub(context, timeout).err().map(explain) })
}

/// `scrub_if_due` for a command that promises that the bytes are gone. `done` says what did happen.
pub(crate) fn scrub_or_fail(context: &mut Context, done: &str) -> Result<()> {
    scrub_if_due(context)?.unfinished.map_or(Ok(()), |why| Err(Error::new(Code::Busy, format!("{done} {why}"))))
}

/// Whether a scrub is due that no process is at work on.
pub(crate) fn is_scrub_waiting(context: &Context) -> Result<bool> {
    Ok(context.store.is_scrub_due()? && claim_scrub(context, Duration::ZERO)?.is_some())
}

fn claim_scrub(context: &Context, timeout: Duration) -> Result<Option<FileLock>> {
    FileLock::acquire(&context.environment.data.join("scrub.lock"), timeout)
}

fn scrub(context: &mut Context, timeout: Duration) -> Result<()> {
    let data = context.environment.data.clone();
    let busy = || Error::new(Code::Busy, OTHER_PROCESS);
    let _alone = claim_scrub(context, timeout)?.ok_or_else(busy)?;
    while context.store.is_scrub_due()? {
        let erasures = context.store.erasures()?;
        let rows = erasures.items.iter().map(|(row, ..)| *row).collect();
        // A server's message about a text that it refused may quote that text.
        meaning::record_failure(context, None);
        // Each step is tried, so that one that fails leaves as little as possible.
        let steps = [
            scrub_hot_drafts(context, &erasures),
            leftovers::remove(&data, timeout),
            cache_file::erase_all(&data),
            VectorIndex::all(&data).iter().try_for_each(|index| index.erase_stale(&context.store, &rows)),
            context.engine.keywords().expunge(&context.store, timeout),
            context.store.scrub(&erasures, timeout),
        ];
        steps.into_iter().collect::<Result<()>>()?;
        context.store.finish_scrub(&erasures)?;
    }
    Ok(())
}

/// `afore hot edit` leaves its file if the edit could not be applied, and editors leave copies beside it.
fn scrub_hot_drafts(context: &Context, erasures: &Erasures) -> Result<()> {
    let data = &context.environment.data;
    for entry in fs::read_dir(data).at("read", data)? {
        let path = entry.at("read", data)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.trim_start_matches(['.', '#']).starts_with("hot-") && name.contains(".md") && path.is_file() {
            scrub_hot_draft(context, &path, erasures)?;
        }
    }
    Ok(())
}

fn scrub_hot_draft(context: &Context, path: &Path, erasures: &Erasures) -> Result<()> {
    let notes = erasures.items.iter().filter(|(.., kind)| *kind == Some(afore_model::Kind::Note));
    let comments: Vec<String> = notes.map(|(_, id, _)| format!("<!-- {}", id.short())).collect();
    let is_erased = |text: &str| comments.iter().any(|comment| text.contains(comment));
    let is_draft = path.extension().is_some_and(|extension| extension == "md");
    let Some(draft) = afore_sources::docs::read(path).ok().filter(|_| is_draft) else {
        let copy = afore_files::read_text(path)?.text;
        let is_tainted = is_erased(&copy) || masking::holds_secret(context, &copy)?;
        return if is_tainted { fs::remove_file(path).at("remove", path) } else { Ok(()) };
    };
    let lines: Vec<&str> = draft.split_inclusive('\n').collect();
    let bullets = lines.chunk_by(|_, next| next.starts_with([' ', '\t'])).map(<[&str]>::concat);
    let kept: String = bullets.filter(|bullet| !is_erased(bullet)).collect();
    let kept = masking::redactor(context)?.mask_values(&kept, false);
    if kept == draft { Ok(()) } else { replace_file(path, kept.as_bytes()) }
}

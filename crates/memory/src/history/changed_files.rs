//! Which of the files that a hit is about have changed since.

use std::collections::hash_map::Entry;
use std::path::Path;
use std::time::UNIX_EPOCH;

use afore_model::{Id, Message, Part, Result, Session, Time, Tool};
use afore_steps::relative_path;
use afore_store::{Item, Store};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::caller::Caller;
use crate::citations::citation::Citation;
use crate::projects::catalog::Catalog;

/// Calls may run side by side, so a call and its result can be this many steps apart.
const REACH: u32 = 32;
/// This many files of one call are checked, each against this many later edits of files of its name.
const MAX_FILES: usize = 8;
const MAX_EDITS: u32 = 200;
/// A harness and a file system do not stamp the same write alike.
const SLACK_MILLISECONDS: i64 = 2_000;

/// What became of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileChange {
    /// A later stored step wrote to it.
    Edited,
    /// It was written to later on this machine.
    Modified,
    /// It is no longer on this machine.
    Removed,
}

/// A file that is no longer as a hit shows it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ChangedFile {
    /// Its path, within the session's folder if it lies there.
    pub path: String,
    /// What became of it.
    pub change: FileChange,
    /// The latest stored step that wrote to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Id>,
}

impl std::fmt::Display for ChangedFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.change, self.by) {
            (FileChange::Removed, _) => write!(f, "{} (removed)", self.path),
            (_, Some(by)) => write!(f, "{} (edited in {})", self.path, by.short()),
            (_, None) => write!(f, "{} (modified)", self.path),
        }
    }
}

/// The other half of the step that `item` is the call or the result of.
pub(super) fn counterpart(store: &Store, item: &Item, tool: &Tool) -> Result<Option<(Item, Tool)>> {
    let nearby = match item.facets.traits.part() {
        Some(Part::ToolCall) => store.results_after(item, REACH)?,
        Some(Part::ToolResult) => store.calls_before(item, REACH)?,
        _ => Vec::new(),
    };
    for other in nearby {
        let is_pair = |other: &Tool| other.call == tool.call && (tool.call.is_some() || other.name == tool.name);
        if let Some(found) = store.body_as::<Message>(&other)?.tool.filter(is_pair) {
            return Ok(Some((other, found)));
        }
    }
    Ok(None)
}

/// The files of `call` that changed after its step `ended`. `item` is either half of the step.
pub(super) fn changed_files(
    store: &Store,
    caller: &Caller,
    catalog: &Catalog,
    (item, citation): (&Item, &Citation),
    call: &Tool,
    ended: Time,
) -> Result<Vec<ChangedFile>> {
    let (cwd, mut changed) = (folder_of(store, item)?, Vec::new());
    // Another machine's session may name a folder that exists here too, with other files in it.
    let is_here = !caller.is_remote() && citation.device == caller.device;
    let folder_here = cwd.as_deref().filter(|cwd| is_here && Path::new(cwd).is_dir());
    for file in call.files.iter().take(MAX_FILES) {
        let place = Place::of(&file.path, cwd.as_deref());
        let on_disk = folder_here.and_then(|cwd| change_on_disk(&Path::new(cwd).join(&file.path), &place, ended));
        let by = last_edit(store, catalog, item, &place, ended)?;
        let change = on_disk.filter(|change| *change == FileChange::Removed || by.is_none());
        if let Some(change) = change.or(by.map(|_| FileChange::Edited)) {
            changed.push(ChangedFile { path: place.inside.unwrap_or(place.absolute), change, by });
        }
    }
    Ok(changed)
}

/// Where a file is, in terms that hold across checkouts.
struct Place {
    absolute: String,
    /// Its path within the session's folder.
    inside: Option<String>,
    /// That folder's own name.
    folder: Option<String>,
}

impl Place {
    fn of(path: &str, cwd: Option<&str>) -> Self {
        let (inside, cwd) = (relative_path(path, cwd), cwd.map(|cwd| cwd.replace('\\', "/")));
        let cwd = cwd.as_deref().map(|cwd| cwd.trim_end_matches('/'));
        let absolute = inside.as_ref().zip(cwd).map(|(inside, cwd)| format!("{cwd}/{inside}"));
        let folder = cwd.and_then(|cwd| cwd.rsplit('/').next()).map(str::to_owned);
        Self { absolute: absolute.unwrap_or_else(|| path.replace('\\', "/")), inside, folder }
    }

    fn is(&self, other: &Self) -> bool {
        self.absolute == other.absolute
            || (self.inside.is_some() && self.inside == other.inside && self.folder == other.folder)
    }
}

fn folder_of(store: &Store, item: &Item) -> Result<Option<String>> {
    let session = store.session_of(item.facets.thread)?.map(|row| store.body_as::<Session>(&row.item));
    Ok(session.transpose()?.and_then(|session| session.cwd))
}

/// Only edits in the hit's own project count, so that this tells nothing of one that the asker may not read.
fn last_edit(store: &Store, catalog: &Catalog, item: &Item, place: &Place, after: Time) -> Result<Option<Id>> {
    let (name, project) = (place.absolute.rsplit('/').next(), catalog.name_of_scope(item.facets.scope));
    let mut folders = FxHashMap::default();
    for edit in store.changes_after(name.unwrap_or_default(), after, MAX_EDITS)? {
        if catalog.name_of_scope(edit.item.facets.scope) != project {
            continue;
        }
        let folder = match folders.entry(edit.item.facets.thread) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(folder_of(store, &edit.item)?),
        };
        if place.is(&Place::of(&edit.path, folder.as_deref())) && !has_failed(store, &edit.item)? {
            return Ok(Some(edit.item.id));
        }
    }
    Ok(None)
}

fn has_failed(store: &Store, call: &Item) -> Result<bool> {
    let Some(tool) = store.body_as::<Message>(call)?.tool else { return Ok(false) };
    Ok(counterpart(store, call, &tool)?.is_some_and(|(_, result)| result.failed))
}

/// A missing file outside the session's folder may never have been on this machine, as in a container.
fn change_on_disk(path: &Path, place: &Place, after: Time) -> Option<FileChange> {
    match path.metadata() {
        Ok(file) => {
            let written = i64::try_from(file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_millis()).ok()?;
            (file.is_file() && written > after.0.saturating_add(SLACK_MILLISECONDS)).then_some(FileChange::Modified)
        }
        Err(cause) => {
            (cause.kind() == std::io::ErrorKind::NotFound && place.inside.is_some()).then_some(FileChange::Removed)
        }
    }
}

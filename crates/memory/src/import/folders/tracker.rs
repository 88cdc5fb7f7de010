//! Tells which of a folder's files are new, changed, renamed or gone, from their metadata alone where it can.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::Metadata;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use afore_model::{Id, Result};
use afore_sources::docs::{is_conflict_copy, is_tool_folder};
use afore_store::{Item, Tables, Writer, fingerprint};
use serde::{Deserialize, Serialize};

use super::followed::{Folder, Route, decode, encode};
use super::stored;

/// Some file systems count time in steps this long, so a file this fresh may change again under the same stamp.
const COARSEST_TICK: Duration = Duration::from_secs(2);

/// A folder as the last pass left it. It holds hashes and ids, and no names.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Seen {
    /// By the id of each file's item.
    files: BTreeMap<Id, SeenFile>,
    /// The identity of each folder that has held a file, by the hash of its path.
    folders: BTreeMap<i64, i64>,
    /// What decided how the files were read. Under other settings all are read again.
    settings: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct SeenFile {
    /// Its size and times when it was read.
    stamp: Option<i64>,
    identity: Option<i64>,
    /// A short hash of its text.
    content: Option<u32>,
    /// The ids that it had under earlier names. What was forgotten under those stays out.
    earlier: BTreeSet<Id>,
    is_gone: bool,
}

/// The stored files that a listing lacks.
#[derive(Default)]
pub struct Missing {
    pub gone: Vec<(Item, PathBuf)>,
    /// Those in a folder that is locked or not mounted.
    pub out_of_reach: Vec<PathBuf>,
}

/// One pass over a folder: [`Self::has_changed`] for each file, then [`Self::missing`], then [`Self::note_text`] for each
/// file that is read.
pub struct Tracker<'a> {
    folder: &'a Folder,
    before: Seen,
    now: Seen,
    stamps: BTreeMap<Id, Option<i64>>,
    visited_folders: BTreeSet<PathBuf>,
    /// The ids of the files that are no longer listed, which others may be renamed from.
    unlisted: Vec<Id>,
}

impl<'a> Tracker<'a> {
    pub fn load(tables: &Tables, folder: &'a Folder, device: &str, settings: i64) -> Result<Self> {
        let before = match tables.folder_state(&key(folder))?.and_then(|bytes| decode(&bytes)) {
            Some(seen) => seen,
            None => {
                let inside = stored::files(tables, folder.route, device)?.into_iter();
                let inside = inside.filter(|(_, path)| path.starts_with(folder.path()));
                Seen { files: inside.map(|(item, _)| (item.id, SeenFile::default())).collect(), ..Seen::default() }
            }
        };
        let now = Seen { settings, ..before.clone() };
        Ok(Self {
            folder,
            before,
            now,
            stamps: BTreeMap::new(),
            visited_folders: BTreeSet::new(),
            unlisted: Vec::new(),
        })
    }

    /// Whether the listed file with this id must be read. A change of `side_file` counts as one of the file.
    pub fn has_changed(&mut self, id: Id, file: &Path, side_file: Option<&Path>) -> bool {
        for folder in file.ancestors().skip(1).take_while(|folder| folder.starts_with(self.folder.base())) {
            if !self.visited_folders.insert(folder.to_owned()) {
                break;
            }
            self.now
                .folders
                .extend(metadata(folder).and_then(|found| Some((path_hash(folder), identity(folder, &found)?))));
        }
        let (found, side) = (metadata(file), side_file.and_then(metadata));
        let is_settled = found.is_some() && found.iter().chain(&side).all(is_settled);
        let stamp =
            is_settled.then(|| fingerprint(&format!("{:?}", [&found, &side].map(|part| part.as_ref().map(stamp)))));
        self.stamps.insert(id, stamp);
        let seen = self.now.files.entry(id).or_default();
        let has_changed = stamp.is_none() || seen.stamp != stamp || self.before.settings != self.now.settings;
        (seen.identity, seen.is_gone) = (found.as_ref().and_then(|found| identity(file, found)), false);
        seen.stamp = seen.stamp.filter(|_| !has_changed);
        has_changed
    }

    /// Passes over this file until it changes again.
    pub fn note_done(&mut self, id: Id) {
        self.now.files.entry(id).or_default().stamp = self.stamps.get(&id).copied().flatten();
    }

    /// Notes a file's text. Returns whether it had another before, and the ids that it had under earlier names.
    pub fn note_text(&mut self, id: Id, text: &str) -> (bool, Vec<Id>) {
        self.note_done(id);
        let is_new = !self.before.files.contains_key(&id);
        let (content, seen) = (Some(fingerprint(text) as u32), self.now.files.entry(id).or_default());
        for (old_id, old) in self.unlisted.iter().filter_map(|id| self.before.files.get_key_value(id)) {
            // Of a document that only 0.1.0 has read, neither is known, so any new file may be it.
            let may_be = is_new && self.folder.route == Route::Docs && *old == SeenFile::default();
            if may_be || old.content == content || old.identity.is_some() && old.identity == seen.identity {
                seen.earlier.extend(old.earlier.iter().chain([old_id]).filter(|earlier| **earlier != id));
            }
        }
        let old = std::mem::replace(&mut seen.content, content);
        (old.is_some() && old != content, seen.earlier.iter().copied().collect())
    }

    /// Sorts out the files that were there before and were not listed. One that is there but is now ignored is neither.
    pub fn missing(&mut self, tables: &Tables) -> Result<Missing> {
        let unlisted = self.before.files.iter().filter(|(id, seen)| !seen.is_gone && !self.stamps.contains_key(id));
        self.unlisted = unlisted.map(|(id, _)| *id).collect();
        let mut missing = Missing::default();
        for id in &self.unlisted {
            let item = tables.find(*id)?;
            let path = item.map(|item| stored::path_of(tables, self.folder.route, &item)).transpose()?.flatten();
            if let Some((item, path)) = item.zip(path) {
                match self.is_gone(&path) {
                    Some(true) => missing.gone.push((item, path)),
                    Some(false) => continue,
                    None => {
                        missing.out_of_reach.push(path);
                        continue;
                    }
                }
            }
            if let Some(SeenFile { earlier, .. }) = self.now.files.remove(id).filter(|seen| !seen.earlier.is_empty()) {
                self.now.files.insert(*id, SeenFile { earlier, is_gone: true, ..SeenFile::default() });
            }
        }
        Ok(missing)
    }

    /// `None` if that cannot be told.
    fn is_gone(&self, path: &Path) -> Option<bool> {
        let base = self.folder.base();
        let mut folders = path.ancestors().skip(1).take_while(|folder| folder.starts_with(base));
        if is_conflict_copy(path) || folders.clone().any(|folder| folder != base && is_tool_folder(folder)) {
            return Some(true);
        }
        match path.metadata() {
            Ok(found) => return Some(!found.is_file() || path.is_symlink()),
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(cause) => {
                tracing::debug!(path = %path.display(), %cause, "a followed file is out of reach");
                return None;
            }
        }
        let nearest = folders.find(|folder| folder.is_dir())?;
        if nearest.read_dir().ok()?.next().is_some() {
            return Some(true);
        }
        // A disk that is not mounted leaves an empty folder, but not the one that held the files.
        let known = self.before.folders.get(&path_hash(nearest));
        let is_same = known.map(|known| metadata(nearest).and_then(|found| identity(nearest, &found)) == Some(*known));
        let is_deleted = match nearest == base {
            true => is_same == Some(true) && self.unlisted.len() == 1,
            false => is_same != Some(false),
        };
        is_deleted.then_some(true)
    }

    pub fn has_news(&self) -> bool {
        self.before != self.now
    }

    pub fn save(&self, writer: &Writer) -> Result<()> {
        writer.set_folder_state(&key(self.folder), &encode(&self.now)?)
    }
}

fn key(folder: &Folder) -> String {
    format!("seen:{}", folder.id())
}

fn path_hash(path: &Path) -> i64 {
    fingerprint(&path.to_string_lossy())
}

/// Whoever then reads the file reports why it cannot be read.
fn metadata(path: &Path) -> Option<Metadata> {
    path.metadata().inspect_err(|cause| tracing::debug!(path = %path.display(), %cause, "no metadata")).ok()
}

fn is_settled(metadata: &Metadata) -> bool {
    let age = |time: SystemTime| time.elapsed().unwrap_or_else(|ahead| ahead.duration());
    metadata.modified().is_ok_and(|time| age(time) > COARSEST_TICK)
}

fn stamp(metadata: &Metadata) -> (u64, Option<SystemTime>, [i64; 3]) {
    (metadata.len(), metadata.modified().ok(), inode_and_change_time(metadata))
}

/// What a rename keeps. An inode's number alone is soon given to another file.
fn identity(path: &Path, metadata: &Metadata) -> Option<i64> {
    Some(fingerprint(&format!(
        "{:?}",
        (afore_files::file_number(path, metadata).cast_signed(), metadata.created().ok()?)
    )))
}

#[cfg(unix)]
fn inode_and_change_time(metadata: &Metadata) -> [i64; 3] {
    use std::os::unix::fs::MetadataExt;
    [metadata.ino().cast_signed(), metadata.ctime(), metadata.ctime_nsec()]
}

#[cfg(not(unix))]
fn inode_and_change_time(_: &Metadata) -> [i64; 3] {
    [0; 3]
}

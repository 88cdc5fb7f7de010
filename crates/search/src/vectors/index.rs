//! One model's vectors, and what can be read from them without a query.

use std::path::{Path, PathBuf};

use afore_model::Result;
use afore_store::Tables;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::columns::Columns;
use super::plan::Plan;
use super::quantize;
use super::scan::Probe;
use crate::disposable::empty_unless_read;

const FOLDER: &str = "vectors";
/// Fewer records than this are compared with the index in about a millisecond.
const LONG_BACKLOG: i64 = 3_000;

/// How far embedding has got.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct VectorState {
    /// Passages in the index.
    pub passages: u64,
    /// Items still to be embedded.
    pub pending: u64,
}

/// The vectors of one model. Holding this opens nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct VectorIndex {
    pub(super) folder: PathBuf,
    pub(super) left_out: Vec<i64>,
}

impl VectorIndex {
    /// The index in `data_folder` for the model with this tag.
    pub fn at(data_folder: &Path, tag: &str) -> Self {
        Self { folder: data_folder.join(FOLDER).join(tag), left_out: Vec::new() }
    }

    /// Has it embed nothing more of the scopes in these rows, nor count that as pending.
    #[must_use]
    pub fn leaving_out(self, scopes: Vec<i64>) -> Self {
        Self { left_out: scopes, ..self }
    }

    /// The indexes of every model that has been used with `data_folder`.
    pub fn all(data_folder: &Path) -> Vec<Self> {
        let root = data_folder.join(FOLDER);
        let listed = std::fs::read_dir(&root).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let folders: Vec<PathBuf> = empty_unless_read(&root, listed);
        folders
            .into_iter()
            .filter(|folder| folder.is_dir())
            .map(|folder| Self { folder, left_out: Vec::new() })
            .collect()
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether it has no vectors to search. This is cheap.
    pub fn is_empty(&self) -> bool {
        Columns::open(&self.folder).is_empty()
    }

    /// How far embedding has got.
    pub fn state(&self, tables: &Tables) -> Result<VectorState> {
        let columns = Columns::open(&self.folder);
        let plan = Plan::make(&columns, tables, &self.left_out)?;
        let passages = columns.rows().filter(|row| *row != 0).count() - plan.stale.len();
        Ok(VectorState { passages: passages as u64, pending: plan.pending.len() as u64 })
    }

    /// [`Self::state`] without reading every item of a long backlog. `count_prose` counts the live items that are prose.
    /// It is then an estimate: an item that was revised or trashed since it was embedded hides one that is pending.
    pub fn estimated_state(&self, tables: &Tables, count_prose: impl FnOnce() -> Result<u64>) -> Result<VectorState> {
        let (columns, end) = (Columns::open(&self.folder), tables.last_arrival()?);
        let is_short = end - columns.manifest.complete.arrival < LONG_BACKLOG;
        if is_short || tables.is_limited() || !self.left_out.is_empty() {
            return self.state(tables);
        }
        let (mut is_embedded, mut passages, mut embedded) = (vec![false; end as usize + 1], 0, 0);
        for row in columns.rows().filter(|row| (1..=end).contains(row)) {
            passages += 1;
            embedded += u64::from(!std::mem::replace(&mut is_embedded[row as usize], true));
        }
        Ok(VectorState { passages, pending: count_prose()?.saturating_sub(embedded) })
    }

    /// Whether records have arrived, or other scopes are left out, since embedding last finished. This is cheap.
    pub fn is_behind(&self, tables: &Tables) -> Result<bool> {
        let manifest = Columns::open(&self.folder).manifest;
        Ok(manifest.left_out != self.left_out || manifest.complete != tables.index_position(tables.last_arrival()?)?)
    }

    /// The stored vectors with these keys, of items that `tables` shows.
    pub fn stored_vectors(&self, tables: &Tables, keys: &FxHashSet<i64>) -> Result<FxHashMap<i64, Vec<u8>>> {
        let (columns, mut found) = (Columns::open(&self.folder), FxHashMap::default());
        for (slot, entry) in (0..columns.len()).map(|slot| (slot, columns.entry(slot))) {
            if keys.contains(&entry.key) && !found.contains_key(&entry.key) && tables.item(entry.row)?.is_some() {
                found.insert(entry.key, columns.vector(slot).to_vec());
            }
        }
        Ok(found)
    }

    /// The name that [`Self::stored_vectors`] was released under.
    pub fn lend(&self, tables: &Tables, keys: &FxHashSet<i64>) -> Result<FxHashMap<i64, Vec<u8>>> {
        self.stored_vectors(tables, keys)
    }

    /// The tag of its model.
    pub fn model(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Looks vectors up by their keys, for moving them to another index.
    pub fn by_key(&self) -> impl Fn(i64) -> Option<Vec<f32>> + use<> {
        let columns = Columns::open(&self.folder);
        let slots: FxHashMap<i64, usize> = (0..columns.len()).map(|slot| (columns.entry(slot).key, slot)).collect();
        move |key| slots.get(&key).map(|slot| quantize::from_bytes(columns.vector(*slot)))
    }

    /// Of the `count` passages nearest to `vector`, the share that a search finds. Reads every vector.
    pub fn recall(&self, vector: &[f32], count: usize) -> f32 {
        Probe::new(&Columns::open(&self.folder), vector).map_or(1.0, |probe| probe.recall(count))
    }
}

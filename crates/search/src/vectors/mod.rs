//! The vector index: passages of prose, each as a compact code to scan and an 8-bit vector to rescore.
//!
//! Each model has a folder of its own, so vectors of two models never meet. This crate does not run models: callers
//! pass in vectors of unit length.

mod columns;
mod passages;
mod quantize;
mod scan;
mod update;

use std::path::{Path, PathBuf};

use afore_model::Result;
use afore_store::Tables;
pub(crate) use columns::Columns;
pub use passages::{lead_of, passages};
pub use quantize::to_bytes as stored_vector;
use rustc_hash::{FxHashMap, FxHashSet};
pub(crate) use scan::{Nearby, Neighbours, Probe};
use serde::Serialize;
pub use update::Embed;

const FOLDER: &str = "vectors";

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
    folder: PathBuf,
}

impl VectorIndex {
    /// The index in `data_folder` for the model with this tag.
    pub fn at(data_folder: &Path, tag: &str) -> Self {
        Self { folder: data_folder.join(FOLDER).join(tag) }
    }

    /// The indexes of every model that has been used with `data_folder`.
    pub fn all(data_folder: &Path) -> Vec<Self> {
        let folders =
            std::fs::read_dir(data_folder.join(FOLDER)).into_iter().flatten().flatten().map(|entry| entry.path());
        folders.filter(|folder| folder.is_dir()).map(|folder| Self { folder }).collect()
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
        let plan = update::Plan::make(&columns, tables)?;
        let passages = columns.rows().filter(|row| *row != 0).count() - plan.stale.len();
        Ok(VectorState { passages: passages as u64, pending: plan.pending.len() as u64 })
    }

    /// Whether records have arrived since embedding last finished. This is cheap.
    pub fn is_behind(&self, tables: &Tables) -> Result<bool> {
        Ok(Columns::open(&self.folder).manifest.complete != tables.position(tables.last_arrival()?)?)
    }

    /// The stored vectors with these keys, of items that `tables` shows.
    pub fn lend(&self, tables: &Tables, keys: &FxHashSet<i64>) -> Result<FxHashMap<i64, Vec<u8>>> {
        let (columns, mut lent) = (Columns::open(&self.folder), FxHashMap::default());
        for (slot, entry) in (0..columns.len()).map(|slot| (slot, columns.entry(slot))) {
            if keys.contains(&entry.key) && !lent.contains_key(&entry.key) && tables.item(entry.row)?.is_some() {
                lent.insert(entry.key, columns.vector(slot).to_vec());
            }
        }
        Ok(lent)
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

//! The keyword index: tantivy holds the postings, and scoring is ours so that filters and weights apply before the cut.

mod bm25;
mod building;
mod checksums;
mod deleting;
mod indexer;
mod inverting;
mod matcher;
mod postings;
mod schema;
mod scoring;
mod tail;
mod two_threads;
mod typos;
mod vocabulary;
mod written;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use afore_model::{Code, Error, Result};
use afore_store::{Position, Tables};
pub(crate) use bm25::Bm25;
pub use indexer::Indexer;
pub(crate) use matcher::Matcher;
use postings::Segment;
use serde::{Deserialize, Serialize};
pub(crate) use tail::Tail;
use tantivy::{Index, TantivyError};
pub use written::WrittenTexts;

use crate::disposable::empty_unless_read;
use crate::shared::SharedIndex;

/// Raise this when the schema or the tokenizer changes; an index of another format is built again.
pub(crate) const FORMAT: u32 = 1;

/// An index of this many documents is opened by two threads.
const HEAVY_TO_OPEN: u64 = 400_000;

/// Saved with each commit of the index.
#[derive(Serialize, Deserialize)]
struct Coverage {
    format: u32,
    position: Position,
}

/// How far the index has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct IndexState {
    /// Items in the index.
    pub indexed: u64,
    /// Records that it has yet to read.
    pub behind: u64,
}

/// The index in one folder. Holding this opens nothing.
#[derive(Debug, Clone)]
pub struct KeywordIndex {
    folder: PathBuf,
    /// If set, it takes the place of the folder, and whoever made it keeps it up.
    pub(crate) shared: Option<Arc<dyn SharedIndex>>,
}

/// The index as of one commit. One that is missing, damaged or made for another store is simply empty.
#[derive(Default)]
pub(crate) struct Snapshot {
    segments: Vec<Segment>,
    pub position: Position,
    /// The commit's description, by which a change is noticed.
    meta: Vec<u8>,
    /// Whether it is empty because the files could not be read.
    pub is_damaged: bool,
}

impl KeywordIndex {
    /// The index of the store in `data_folder`.
    pub fn at(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("keywords"), shared: None }
    }

    /// How far it has got.
    pub fn state(&self, tables: &Tables) -> Result<IndexState> {
        if let Some(extent) = self.shared.as_ref().map(|shared| shared.extent()).transpose()? {
            let behind = tables.records_after(extent.through)?;
            return Ok(IndexState { indexed: extent.items, behind });
        }
        let mut snapshot = Snapshot::default();
        self.refresh(&mut snapshot);
        snapshot.discard_unless_of(tables)?;
        Ok(IndexState {
            indexed: snapshot.segments.iter().map(Segment::live_count).sum(),
            behind: (tables.last_arrival()? - snapshot.position.arrival).unsigned_abs(),
        })
    }

    /// The names of the index's files that fail their checksum.
    pub fn damaged_files(&self) -> Result<Vec<String>> {
        if !self.folder.join("meta.json").exists() {
            return Ok(Vec::new());
        }
        let damaged = Index::open_in_dir(&self.folder).and_then(|index| index.validate_checksum());
        if !damaged.as_ref().is_ok_and(|files| files.is_empty()) {
            self.distrust();
        }
        Ok(damaged.map_err(|cause| self.error(cause))?.iter().map(|path| path.display().to_string()).collect())
    }

    /// Brings `snapshot` to the latest commit, which costs one small read if there is none newer.
    pub(crate) fn refresh(&self, snapshot: &mut Snapshot) {
        // A merge may delete a segment between our reading its name and opening it.
        for attempts_left in (0..3).rev() {
            let path = self.folder.join("meta.json");
            let meta = empty_unless_read(&path, std::fs::read(&path));
            if meta == snapshot.meta {
                return;
            }
            *snapshot = Snapshot::default();
            let opened = catch_unwind(AssertUnwindSafe(|| self.open_segments()));
            match opened.unwrap_or_else(|_| Err(TantivyError::InternalError("opening it panicked".to_owned()))) {
                Ok((segments, position)) => {
                    return *snapshot = Snapshot { segments, position, meta, is_damaged: false };
                }
                Err(cause) if attempts_left > 0 || meta.is_empty() => {
                    tracing::debug!(%cause, "could not open the keyword index")
                }
                Err(cause) => {
                    tracing::warn!(%cause, "could not open the keyword index, so it counts as empty");
                    snapshot.is_damaged = true;
                }
            }
        }
    }

    /// Has every file checked again when the index is next opened.
    pub(crate) fn distrust(&self) {
        checksums::distrust(&self.folder);
    }

    fn open_segments(&self) -> tantivy::Result<(Vec<Segment>, Position)> {
        let index = Index::open_in_dir(&self.folder)?;
        let meta = index.load_metas()?;
        let coverage = meta.payload.as_deref().map(serde_json::from_str::<Coverage>).transpose()?;
        // An index that has had no commit yet, or is in another format.
        let Some(coverage) = coverage.filter(|coverage| coverage.format == FORMAT) else {
            return Ok(Default::default());
        };
        if meta.schema != schema::schema() {
            return Err(TantivyError::SchemaError("its description is damaged".to_owned()));
        }
        checksums::check(&self.folder, &index, &meta)?;
        let is_heavy = meta.segments.iter().map(|meta| u64::from(meta.max_doc())).sum::<u64>() >= HEAVY_TO_OPEN;
        let open = |number: usize| (number, Segment::open(&index.segment(meta.segments[number].clone())));
        let opened =
            two_threads::share_out(meta.segments.len(), is_heavy, |numbers| numbers.map(open).collect::<Vec<_>>());
        let mut opened: Vec<_> = opened.into_iter().flatten().collect();
        opened.sort_by_key(|(number, _)| *number);
        Ok((opened.into_iter().map(|(_, segment)| segment).collect::<Result<_, _>>()?, coverage.position))
    }

    fn error(&self, cause: impl Into<TantivyError>) -> Error {
        let (folder, cause) = (self.folder.display(), cause.into().to_string());
        // tantivy passes the failures of its threads on as text, so their kind is lost.
        if ["No space left", "StorageFull", "quota exceeded", "File too large"].iter().any(|sign| cause.contains(sign))
        {
            return Error::new(
                Code::DiskFull,
                format!("The disk that holds {folder} is full. Free some space and run `afore index`."),
            );
        }
        let advice = "Check the disk's free space, then run `afore index --rebuild`; nothing stored is affected.";
        Error::new(Code::Io, format!("The keyword index in {folder} failed: {cause}. {advice}"))
    }
}

impl Snapshot {
    /// Notices an index that was built from another log, as after a restore, or from tables that were rebuilt since.
    pub fn discard_unless_of(&mut self, tables: &Tables) -> Result<()> {
        if !tables.can_resume_index(self.position)? {
            tracing::debug!(
                arrival = self.position.arrival,
                "the keyword index does not fit the store, and starts over"
            );
            *self = Self::default();
        }
        Ok(())
    }
}

//! Keeping the indexes up to date.

use std::sync::Arc;
use std::time::Duration;

use afore_model::Result;
use afore_search::{KeywordIndex, SharedIndex};
use serde::Serialize;

use crate::{Memory, Progress};

/// Below this many records, searches read the tail more cheaply than a write could commit it.
pub(crate) const SHORT_TAIL: u64 = 64;
/// A search that finds the index this far behind mends it first, unless that would take more than a second or two.
const WORTH_MENDING: std::ops::RangeInclusive<u64> = 1_000..=50_000;
/// How long a command that promises an up-to-date index waits for another process that is writing it.
pub(crate) const INDEX_PATIENCE: Duration = Duration::from_secs(600);
/// How long it waits for a process that keeps purged text from being removed.
const SCRUB_PATIENCE: Duration = Duration::from_secs(60);

/// What [`Memory::index`] does.
#[derive(Debug, Clone, Copy, Default)]
pub struct IndexOptions {
    /// Make the keyword index anew from the stored records, and check every vector against them.
    pub rebuild: bool,
    /// Delete the vectors of every model, and embed everything again.
    pub reembed: bool,
    /// Nobody is waiting: leave the work to any process that is doing it already, and stop on battery.
    pub background: bool,
}

/// The state of the indexes after [`Memory::index`].
#[derive(Debug, Clone, Default, Serialize)]
pub struct IndexReport {
    /// Items in the keyword index.
    pub indexed: u64,
    /// Texts embedded by this run.
    pub embedded: u64,
    /// Texts still to be embedded.
    pub pending: u64,
    /// What was left undone, and why.
    pub warnings: Vec<String>,
}

impl Memory {
    /// Searches `index`, which the caller keeps up, and makes no indexes in the data folder.
    #[must_use]
    pub fn with_shared_index(mut self, index: Arc<dyn SharedIndex>) -> Self {
        self.engine.share(index);
        self
    }

    /// Brings the indexes up to date, downloading the model if it is needed, and finishes any purge.
    pub fn index(&mut self, options: IndexOptions, progress: &mut dyn FnMut(Progress)) -> Result<IndexReport> {
        let mut indexing = |left| progress(Progress::Indexing { left });
        if options.rebuild {
            self.engine.keywords().rebuild(&self.store, INDEX_PATIENCE, &mut indexing)?;
        } else if options.background {
            self.catch_up(Duration::ZERO, &mut indexing)?;
        } else if !self.catch_up(INDEX_PATIENCE, &mut indexing)? {
            return Err(KeywordIndex::busy());
        }
        let mut report =
            IndexReport { indexed: self.engine.keywords().state(&self.store)?.indexed, ..IndexReport::default() };
        let is_ours = !options.background || self.is_scrub_waiting()?;
        let unfinished = if is_ours { self.scrub_within(SCRUB_PATIENCE)?.unfinished } else { None };
        self.embed_pending(options, &mut report, progress)?;
        report.warnings.extend(unfinished);
        Ok(report)
    }

    /// For after a small write. It never waits for another process.
    pub(crate) fn index_if_due(&mut self) -> Result<()> {
        if (SHORT_TAIL..=*WORTH_MENDING.end()).contains(&self.engine.behind(&self.store)?) {
            self.catch_up(Duration::ZERO, &mut |_| {})?;
        }
        Ok(())
    }

    /// [`Self::index_if_due`] for records that changed this many items, as one on a whole session does.
    pub(crate) fn index_if_due_after(&mut self, changed: usize) -> Result<()> {
        if changed as u64 >= SHORT_TAIL {
            self.catch_up(Duration::ZERO, &mut |_| {}).map(drop)
        } else {
            self.index_if_due()
        }
    }

    /// A failure here, such as a full disk, must not stop the search, which says so if it misses anything.
    pub(crate) fn repair_index_if_quick(&mut self) {
        if self.engine.behind(&self.store).is_ok_and(|behind| WORTH_MENDING.contains(&behind)) {
            let _ = self.catch_up(Duration::ZERO, &mut |_| {});
        }
    }

    /// Returns `false` if another process was still writing the index after `patience`.
    pub(crate) fn catch_up(&mut self, patience: Duration, progress: &mut dyn FnMut(u64)) -> Result<bool> {
        if self.engine.behind(&self.store)? == 0 {
            return Ok(true);
        }
        if self.store.is_limited() {
            return Ok(false);
        }
        let Some(mut indexer) = self.engine.keywords().indexer(&self.store, patience)? else { return Ok(false) };
        indexer.catch_up(&self.store, progress)?;
        indexer.finish().map(|()| true)
    }
}

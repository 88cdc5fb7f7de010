//! Keeping the indexes up to date.

use std::time::Duration;

use afore_model::Result;
use afore_search::KeywordIndex;
use serde::Serialize;

use crate::{Memory, Progress};

/// Below this many records, searches read the tail more cheaply than a write could commit it.
const SHORT_TAIL: u64 = 64;
/// A search that finds the index this far behind mends it first, unless that would take more than a second or two.
const WORTH_MENDING: std::ops::RangeInclusive<u64> = 1_000..=50_000;
/// How long a command that promises an up-to-date index waits for another process that is writing it.
pub(crate) const INDEX_PATIENCE: Duration = Duration::from_secs(600);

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
    /// Brings the indexes up to date. `rebuild` makes them anew from the stored records.
    pub fn index(&mut self, rebuild: bool, progress: &mut dyn FnMut(Progress)) -> Result<IndexReport> {
        let mut progress = |left| progress(Progress::Indexing { left });
        if rebuild {
            self.engine.keywords().rebuild(&self.store, INDEX_PATIENCE, &mut progress)?;
        } else if !self.catch_up(INDEX_PATIENCE, &mut progress)? {
            return Err(KeywordIndex::busy());
        }
        Ok(IndexReport { indexed: self.engine.keywords().state(&self.store)?.indexed, ..IndexReport::default() })
    }

    /// For after a small write. It never waits for another process.
    pub(crate) fn index_if_due(&mut self) -> Result<()> {
        if (SHORT_TAIL..=*WORTH_MENDING.end()).contains(&self.engine.behind(&self.store)?) {
            self.catch_up(Duration::ZERO, &mut |_| {})?;
        }
        Ok(())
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
        let Some(mut indexer) = self.engine.keywords().indexer(&self.store, patience)? else { return Ok(false) };
        indexer.catch_up(&self.store, progress)?;
        indexer.finish().map(|()| true)
    }
}

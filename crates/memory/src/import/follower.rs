//! Feeds the keyword index while an import is still writing, so that the two overlap.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use afore_model::Result;
use afore_search::{KeywordIndex, WrittenTexts};
use afore_store::Store;

/// The writer never waits for the index. If more text than this is waiting, the index reads the rest from the store.
const MAX_WAITING_BYTES: usize = 24 << 20;

/// What the importer has committed.
pub struct Commit {
    /// The arrival of the last record.
    pub through: i64,
    pub texts: WrittenTexts,
}

/// What the writer and the index's thread share.
#[derive(Default)]
pub struct Follower {
    waiting_bytes: AtomicUsize,
}

impl Follower {
    pub fn tell(&self, commits: &Sender<Commit>, mut commit: Commit) {
        if self.waiting_bytes.load(Ordering::Relaxed) > MAX_WAITING_BYTES {
            commit.texts = WrittenTexts::default();
        }
        self.waiting_bytes.fetch_add(commit.texts.bytes(), Ordering::Relaxed);
        if commits.send(commit).is_err() {
            tracing::debug!("the keyword index is left for later: its writer is busy or has failed");
        }
    }

    /// Indexes each of `commits`, until it closes. If another process holds the index, it leaves it be.
    pub fn follow(&self, store_file: &Path, index: &KeywordIndex, commits: Receiver<Commit>) -> Result<()> {
        let Ok(first) = commits.recv() else { return Ok(()) };
        let store = Store::open(store_file)?;
        // The indexer reads each of the store's pages once.
        let _usual = store.shrink_cache()?;
        let Some(mut indexer) = index.indexer(&store, Duration::ZERO)? else { return Ok(()) };
        for Commit { through, texts } in std::iter::once(first).chain(commits) {
            indexer.catch_up_to(&store, through, &texts)?;
            self.waiting_bytes.fetch_sub(texts.bytes(), Ordering::Relaxed);
        }
        indexer.catch_up(&store, &mut |_| {})?;
        indexer.finish()
    }
}

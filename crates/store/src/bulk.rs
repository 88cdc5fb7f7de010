//! Writing many records in a row, as an import does, without keeping other writers waiting.
//!
//! Each transaction of an import rewrites much the same pages of the index of ids. So its transactions are long unless
//! another writer is waiting, and the write-ahead log is checkpointed seldom.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use afore_model::Result;

use crate::checkpoints::Flusher;
use crate::lock::FileLock;
use crate::tables::Tables;

/// A transaction is given this long, or an import would crawl while others write all the time.
const SHORTEST_TURN: Duration = Duration::from_millis(8);
/// Others hold the lock for a moment when they look at it.
const LOCK_TIMEOUT: Duration = Duration::from_millis(2);

/// Tells every writer of a store that much is being written, until it is dropped.
pub struct Bulk {
    store_file: PathBuf,
    /// `None` if another process has it, and for a database that is not a file.
    _lock: Option<FileLock>,
    flusher: Option<Flusher>,
}

impl Tables {
    /// Call this before a long series of transactions.
    pub fn begin_bulk(&self) -> Result<Bulk> {
        let lock = (!self.is_shared()).then(|| FileLock::acquire(&lock_file(&self.path), LOCK_TIMEOUT));
        Ok(Bulk { store_file: self.path.clone(), _lock: lock.transpose()?.flatten(), flusher: None })
    }

    /// Whether any process holds a [`Bulk`] of this store.
    pub fn is_in_bulk(&self) -> bool {
        FileLock::is_held(&lock_file(&self.path))
    }
}

impl Bulk {
    /// Whether a transaction that got the write lock at `began` should end now, since another writer is waiting.
    pub fn should_give_way(&self, began: Instant) -> bool {
        began.elapsed() >= SHORTEST_TURN && FileLock::is_held(&self.store_file.with_extension("turn"))
    }

    /// Call this after each transaction.
    pub fn after_commit(&mut self, tables: &Tables) {
        if !tables.is_shared() {
            self.flusher.get_or_insert_with(|| Flusher::start(self.store_file.clone())).after_commit(tables);
        }
    }
}

fn lock_file(store_file: &Path) -> PathBuf {
    store_file.with_extension("bulk")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Durability, Store};

    #[test]
    fn other_writers_checkpoint_seldom_for_just_as_long_as_a_bulk_lasts() {
        let folder = tempfile::tempdir().unwrap();
        let [importer, mut other] = [(); 2].map(|()| Store::open(&folder.path().join("afore.db")).unwrap());
        let mut pages =
            || other.write(Durability::Now, |writer| writer.count("PRAGMA wal_autocheckpoint", [])).unwrap();
        let (before, bulk, during) = (pages(), importer.begin_bulk().unwrap(), pages());
        drop(bulk);
        assert_eq!([before, during, pages()], [1_000, 100_000, 1_000]);
    }

    #[test]
    fn a_long_transaction_gives_way_only_to_a_writer_that_waits() {
        let folder = tempfile::tempdir().unwrap();
        let [mut importer, mut other] = [(); 2].map(|()| Store::open(&folder.path().join("afore.db")).unwrap());
        let (bulk, began) = (importer.begin_bulk().unwrap(), Instant::now() - SHORTEST_TURN);
        let waiting = importer.write(Durability::Later, |_| {
            assert!(!bulk.should_give_way(began));
            let waiting = std::thread::spawn(move || other.write(Durability::Now, |_| Ok(())));
            while !bulk.should_give_way(began) {
                assert!(!waiting.is_finished(), "it gave up unnoticed");
                std::thread::yield_now();
            }
            Ok(waiting)
        });
        waiting.unwrap().join().unwrap().unwrap();
    }
}

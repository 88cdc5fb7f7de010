//! Puts a bulk write's write-ahead log on the disk, and copies it into the store, while the writer goes on.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;

use afore_model::{IoContext, Result};

use crate::open::Store;
use crate::read_only::wal_name;
use crate::tables::Tables;

/// The write-ahead log is copied into the store once it has this many pages, which is 100 MB.
const LONG_LOG_PAGES: i64 = 25_000;
const CHECKPOINT_ROUNDS: usize = 4;

impl Tables {
    /// Copies the write-ahead log into the store. It keeps no reader or writer waiting.
    ///
    /// The log starts over only if all of it was copied. So what others commit meanwhile is copied in further rounds, each
    /// shorter than the last.
    pub fn checkpoint(&self) -> Result<()> {
        for _ in 0..CHECKPOINT_ROUNDS {
            if self.log_pages()?.is_none() {
                break;
            }
            self.run_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
        }
        Ok(())
    }

    /// The length of the write-ahead log, unless all of it is in the store too.
    fn log_pages(&self) -> Result<Option<i64>> {
        if self.is_shared() {
            return Ok(None);
        }
        let counts = self.one("PRAGMA wal_checkpoint(NOOP)", [], |row| row.triple::<bool, i64, i64>())?;
        Ok(counts.filter(|(_, pages, copied)| copied < pages).map(|(_, pages, _)| pages))
    }
}

/// A thread that waits for the disk in the writer's place.
pub(crate) struct Flusher {
    requests: Option<SyncSender<()>>,
    /// Set when it has copied a long log into the store. Only the writer can catch up with the rest.
    has_copied_most: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Flusher {
    pub fn start(store_file: PathBuf) -> Self {
        let ((requests, received), has_copied_most) = (sync_channel(1), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&has_copied_most);
        let thread = std::thread::spawn(move || {
            // Nothing relies on it: SQLite flushes the log too, and checkpoints one that grows far longer.
            if let Err(error) = Self::run(&store_file, &received, &flag) {
                tracing::debug!(error = %error.for_log(), "could not flush the write-ahead log");
            }
        });
        Self { requests: Some(requests), has_copied_most, thread: Some(thread) }
    }

    /// Call this on the writer's own connection.
    pub fn after_commit(&self, tables: &Tables) {
        if self.has_copied_most.load(Ordering::Relaxed) {
            // What was committed is safe in the log, and the next round tries again.
            if let Err(error) = tables.checkpoint() {
                tracing::warn!(error = %error.for_log(), "could not copy the write-ahead log into the store");
            }
            self.has_copied_most.store(false, Ordering::Relaxed);
        } else if let Some(requests) = &self.requests {
            // If one request is waiting, it covers this one.
            requests.try_send(()).unwrap_or_default();
        }
    }

    fn run(store_file: &Path, requests: &Receiver<()>, has_copied_most: &AtomicBool) -> Result<()> {
        let (store, log) = (Store::open(store_file)?, store_file.with_file_name(wal_name(store_file)));
        for () in requests {
            // Otherwise the next durable write would wait for all that was committed. SQLite keeps no lock on this file, so
            // closing it releases none.
            File::options().write(true).open(&log).and_then(|file| file.sync_data()).at("flush", &log)?;
            if !has_copied_most.load(Ordering::Relaxed) && store.log_pages()? >= Some(LONG_LOG_PAGES) {
                store.run_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
                has_copied_most.store(true, Ordering::Relaxed);
            }
        }
        Ok(())
    }
}

/// Its connection is closed first, so that the last of the process's own removes the log.
impl Drop for Flusher {
    fn drop(&mut self) {
        self.requests = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::debug!("the thread that flushes the write-ahead log panicked");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;
    use crate::Durability;

    #[test]
    fn a_long_log_is_copied_beside_the_writer_and_then_starts_over() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(&folder.path().join("afore.db")).unwrap();
        let (_bulk, flusher) = (store.begin_bulk().unwrap(), Flusher::start(store.path().to_owned()));
        let mut commit = |pages: i64| {
            let fill = "INSERT INTO registry VALUES (hex(randomblob(8)), zeroblob(? * 4096))";
            store.write(Durability::Later, |writer| writer.run(fill, [pages])).unwrap();
            flusher.after_commit(&store);
            store.log_pages().unwrap()
        };
        commit(LONG_LOG_PAGES);
        let began = Instant::now();
        while !flusher.has_copied_most.load(Ordering::Relaxed) {
            assert!(began.elapsed() < Duration::from_secs(120), "the log was never copied");
            std::thread::sleep(crate::lock::POLL);
        }
        assert_eq!(commit(1), None);
        assert!(commit(1).is_some_and(|pages| pages < 10));
        assert!(commit(2_000) > Some(2_000));
    }
}

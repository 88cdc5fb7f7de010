//! Locks between processes. The system releases them when a process dies, so none goes stale.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use afore_model::{Error, IoContext, Result};

pub(crate) const POLL: Duration = Duration::from_micros(500);

/// An exclusive lock on a file, held until dropped.
pub struct FileLock(#[expect(dead_code, reason = "closing the file releases the lock")] File);

impl FileLock {
    /// Takes the lock, or returns `None` if it is still held by another after `timeout`.
    pub fn acquire(path: &Path, timeout: Duration) -> Result<Option<Self>> {
        // Windows does not lock a file that is open only for appending.
        let file = File::options().create(true).write(true).truncate(false).open(path).at("open", path)?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self(file))),
                Err(TryLockError::WouldBlock) if started.elapsed() >= timeout => return Ok(None),
                Err(TryLockError::WouldBlock) => std::thread::sleep(POLL.max(started.elapsed() / 50)),
                Err(TryLockError::Error(cause)) => return Err(Error::io("lock", path, &cause)),
            }
        }
    }

    /// Whether anyone has the lock. One that cannot be looked at counts as free.
    pub(crate) fn is_held(path: &Path) -> bool {
        File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

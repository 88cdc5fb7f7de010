//! Lets other processes see that an import is under way. Imports share a lock, which ends with their process.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use afore_files::private_file;

use crate::environment::Environment;

/// Hold the result for as long as the import runs. An import does not depend on it.
pub(crate) fn announce(environment: &Environment) -> Option<File> {
    let file = private_file().create(true).read(true).write(true).truncate(false).open(path(environment));
    let locked = file.and_then(|file| file.lock_shared().map(|()| file));
    locked.inspect_err(|cause| tracing::debug!(%cause, "could not announce the import")).ok()
}

/// Whether any process is importing. Nothing is created.
pub(crate) fn is_any(environment: &Environment) -> bool {
    File::open(path(environment)).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

fn path(environment: &Environment) -> PathBuf {
    environment.data.join("import.lock")
}

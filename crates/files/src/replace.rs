//! Replacing a file so that no reader, and no crash, finds it half written.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use afore_model::{IoContext, Result};

use crate::in_use::rename;
use crate::private::private_file;

/// Whether a replaced file must survive a power cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flush {
    /// Flush the file and its folder before returning.
    Now,
    /// Leave it to the system: for state that is cheap to lose, written while a prompt waits.
    Later,
}

/// Gives `path` this content, durably. Only its owner can read the new file.
pub fn replace_file(path: &Path, content: &[u8]) -> Result<()> {
    replace_file_with(path, |file| file.write_all(content).at("write", path))
}

/// [`replace_file`] for content that is streamed. If `write` fails, `path` is as it was.
pub fn replace_file_with<T>(path: &Path, write: impl FnOnce(&mut File) -> Result<T>) -> Result<T> {
    replace(path, Flush::Now, write)
}

/// Has `write` fill a temporary file beside `path`, then renames that over `path`.
pub fn replace<T>(path: &Path, flush: Flush, write: impl FnOnce(&mut File) -> Result<T>) -> Result<T> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut prefix = path.file_name().unwrap_or_default().to_owned();
    prefix.push(".");
    // Not tempfile's own creating and renaming, which on Windows cannot replace a file that a reader has open.
    let create = |draft: &Path| private_file().read(true).write(true).create_new(true).open(draft);
    let mut draft =
        tempfile::Builder::new().prefix(&prefix).suffix(".part").make_in(folder, create).at("write", path)?;
    let value = write(draft.as_file_mut())?;
    if flush == Flush::Now {
        draft.as_file().sync_all().at("write", path)?;
    }
    rename(draft.path(), path).at("write", path)?;
    draft.disable_cleanup(true);
    if flush == Flush::Now {
        flush_folder(folder);
    }
    Ok(value)
}

/// Makes the renames in `folder` durable, on the systems that can. Windows cannot.
pub fn flush_folder(folder: &Path) {
    if cfg!(unix)
        && let Err(cause) = File::open(folder).and_then(|folder| folder.sync_all())
    {
        tracing::debug!(folder = %folder.display(), %cause, "this system cannot flush a folder");
    }
}

#[cfg(test)]
mod tests {
    use afore_model::Error;

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_content_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("state.json");
        replace_file(&path, b"old").unwrap();
        let failed = replace_file_with(&path, |file| {
            file.write_all(b"new").unwrap();
            Err::<(), _>(Error::invalid("No."))
        });
        assert_eq!(failed, Err(Error::invalid("No.")));
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_is_replaced_under_a_reader_which_keeps_the_old_content() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("state.json");
        replace_file(&path, b"old").unwrap();
        let reader = File::open(&path).unwrap();
        replace_file(&path, b"new").unwrap();
        assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
        assert_eq!(std::fs::read(&path).unwrap(), b"new");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

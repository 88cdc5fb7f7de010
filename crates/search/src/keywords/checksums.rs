//! Checks the index's files before tantivy reads them, since it trusts them and may panic or answer wrongly.
//!
//! Checking a large index would slow every search. So there a file that passed is trusted for a day, unless it is written again.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use afore_files::Flush;
use afore_model::IoContext;
use tantivy::{Index, IndexMeta, TantivyError};

use crate::disposable::empty_unless_read;

/// An index up to this size is checked each time.
const SMALL_BYTES: u64 = 512 << 10;
const SECONDS_TRUSTED: u64 = 86_400;

/// The list of the files that passed.
fn passed_file(folder: &Path) -> PathBuf {
    folder.join("checked.txt")
}

/// Fails if a file of this commit does not match its checksum.
pub fn check(folder: &Path, index: &Index, meta: &IndexMeta) -> tantivy::Result<()> {
    let list = passed_file(folder);
    let passed = empty_unless_read(&list, std::fs::read(&list));
    let day = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_TRUSTED;
    let (mut lines, mut bytes, mut has_news) = (String::new(), 0, false);
    for name in meta.list_segment_files() {
        // A segment names files that it does not have. Opening it fails if one that it needs is missing.
        let Ok(file) = folder.join(&name).metadata() else { continue };
        let written = file.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let line = format!("{} {} {written} {day}\n", name.display(), file.len());
        let is_trusted = memchr::memmem::find(&passed, line.as_bytes()).is_some();
        if !is_trusted && !index.directory().validate_checksum(&name)? {
            return Err(TantivyError::InternalError(format!("{} does not match its checksum", name.display())));
        }
        (bytes, has_news) = (bytes + file.len(), has_news || !is_trusted);
        lines += &line;
    }
    if has_news
        && bytes > SMALL_BYTES
        && let Err(error) =
            afore_files::replace(&list, Flush::Later, |file| file.write_all(lines.as_bytes()).at("write", &list))
    {
        tracing::debug!(error = %error.for_log(), "could not note which index files were checked");
    }
    Ok(())
}

/// Has every file checked again when the index is next opened.
pub fn distrust(folder: &Path) {
    let list = passed_file(folder);
    empty_unless_read(&list, std::fs::remove_file(&list));
}

//! Paths and the identity of files, alike on every system.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf, is_separator};

/// [`Path::canonicalize`], in the form that other programs write.
pub trait RealPath {
    /// The absolute path with links resolved. On Windows it lacks the `\\?\` that `canonicalize` puts in front, with
    /// which it would equal no path from a transcript, a setting or git.
    fn real_path(&self) -> io::Result<PathBuf>;
}

impl RealPath for Path {
    #[expect(clippy::disallowed_methods, reason = "this is its replacement")]
    fn real_path(&self) -> io::Result<PathBuf> {
        let real = self.canonicalize()?;
        Ok(real.to_str().and_then(without_verbatim_prefix).map_or(real, PathBuf::from))
    }
}

/// The standard library adds the prefix again where a path is too long to do without.
fn without_verbatim_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..3) == Some(r":\")).then(|| rest.to_owned()),
    }
}

/// What follows `~/` in a path that a person typed. Windows also has `~\`.
pub fn below_home(typed: &str) -> Option<&str> {
    typed.strip_prefix('~')?.strip_prefix(is_separator)
}

/// The number that a file or folder keeps when it is renamed, and that no copy has: its inode.
#[cfg(unix)]
pub fn file_number(_: &Path, metadata: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(metadata)
}

/// The number that a file or folder keeps when it is renamed, and that no copy has. Zero if it cannot be opened.
#[cfg(windows)]
pub fn file_number(path: &Path, _: &Metadata) -> u64 {
    let information = winapi_util::Handle::from_path_any(path).and_then(winapi_util::file::information);
    information.map_or(0, |information| information.file_index())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drive_or_share_is_written_as_other_programs_write_it() {
        assert_eq!(without_verbatim_prefix(r"\\?\C:\code\api").as_deref(), Some(r"C:\code\api"));
        assert_eq!(without_verbatim_prefix(r"\\?\UNC\nas\code\api").as_deref(), Some(r"\\nas\code\api"));
        for kept in [r"\\?\Volume{1b3b1146}\code", r"C:\code", "/code"] {
            assert_eq!(without_verbatim_prefix(kept), None);
        }
    }

    #[test]
    fn a_file_keeps_its_number_when_renamed_and_a_copy_has_another() {
        let folder = tempfile::tempdir().unwrap();
        let [first, renamed, copy] = ["first", "renamed", "copy"].map(|name| folder.path().join(name));
        let number = |path: &Path| file_number(path, &path.metadata().unwrap());
        std::fs::write(&first, "text").unwrap();
        let before = number(&first);
        std::fs::rename(&first, &renamed).unwrap();
        std::fs::copy(&renamed, &copy).unwrap();
        assert_eq!(number(&renamed), before);
        assert_ne!(number(&copy), before);
    }
}

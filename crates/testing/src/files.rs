//! Writing, copying and comparing files.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Writes a file and the folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

pub fn append(path: &Path, content: impl AsRef<[u8]>) {
    fs::File::options().append(true).open(path).unwrap().write_all(content.as_ref()).unwrap();
}

/// The content of every file below `folder`, by relative path.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file());
    files.map(|file| (file.path().strip_prefix(folder).unwrap().to_owned(), fs::read(file.path()).unwrap())).collect()
}

pub fn copy_folder(from: &Path, to: &Path) {
    for (path, content) in snapshot(from) {
        write(&to.join(path), content);
    }
}

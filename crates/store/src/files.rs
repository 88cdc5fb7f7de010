//! Files and folders that only their owner can read, and that a crash cannot leave half written.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::Write;
use std::path::Path;

use afore_model::{Id, IoContext, Result};

/// Creates `path` and its parents so that only their owner can enter them.
pub fn create_private_dir(path: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).at("create", path)
}

/// Options under which a new file is its owner's alone.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Gives `path` this content: a temporary file, a flush, a rename, and a flush of the folder.
pub fn replace_file(path: &Path, content: &[u8]) -> Result<()> {
    replace_file_with(path, |file| file.write_all(content).at("write", path))
}

/// [`replace_file`] for content that is streamed. If `write` fails, `path` is as it was.
pub fn replace_file_with<T>(path: &Path, write: impl FnOnce(&mut File) -> Result<T>) -> Result<T> {
    let temporary = path.with_added_extension(format!("{}.part", Id::random().short()));
    let written =
        private_file().create_new(true).write(true).open(&temporary).at("write", path).and_then(|mut file| {
            let value = write(&mut file)?;
            file.sync_all().and_then(|()| fs::rename(&temporary, path)).at("write", path).map(|()| value)
        });
    match &written {
        // Not every system can flush a folder.
        Ok(_) => drop(path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()))),
        Err(_) => drop(fs::remove_file(&temporary)),
    }
    written
}

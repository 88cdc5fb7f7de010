//! Files and folders that only their owner can read. On Windows they get the permissions of the folder above.

use std::fs::{DirBuilder, File, OpenOptions};
use std::path::Path;

use afore_model::{IoContext, Result};

/// Creates `path` and its parents so that only their owner can enter them.
pub fn create_private_dir(path: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).at("create", path)
}

/// Options under which a new file is its owner's alone.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(windows, expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

//! Files of what was worked out from the store, so that no command has to read a whole history.
//!
//! They hold rows, counts and hashes but no text: whatever is shown is read from the store, and so passes its limits.

use std::io::Write;
use std::path::{Path, PathBuf};

use afore_files::{Flush, create_private_dir, replace};
use afore_model::{IoContext, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The files do not describe their own layout, so change this with any type that is saved in them.
const LAYOUT: &str = "afore cache 1";

/// Where they are kept in the data folder.
pub(crate) fn folder(data: &Path) -> PathBuf {
    data.join("summaries")
}

/// Deletes them all, since even a hash of a purged command must not be kept.
pub(crate) fn erase_all(data: &Path) -> Result<()> {
    match afore_files::remove_folder(&folder(data)) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.at("remove", &folder(data)),
    }
}

/// `None` if the file is missing, damaged or in another layout.
pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let bytes = std::fs::read(path).ok()?;
    let (digest, content) = bytes.split_first_chunk::<32>()?;
    (checksum(content) == *digest).then(|| postcard::from_bytes(content).ok())?
}

pub(crate) fn save(path: &Path, value: &impl Serialize) -> Result<()> {
    let content = postcard::to_stdvec(value).map_err(std::io::Error::other).at("write", path)?;
    path.parent().map(create_private_dir).transpose()?;
    replace(path, Flush::Later, |file| file.write_all(&[&checksum(&content), &content[..]].concat()).at("write", path))
}

fn checksum(content: &[u8]) -> [u8; 32] {
    blake3::derive_key(LAYOUT, content)
}

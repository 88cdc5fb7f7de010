//! Small JSON files that processes share, and whose loss costs no memory.

use std::path::Path;

use afore_model::{IoContext, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A missing or damaged file is an empty one.
pub fn load<T: DeserializeOwned + Default>(path: &Path) -> T {
    std::fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// Replaces the file at once, but without the flush that would hold up a prompt or a sync.
pub fn save(path: &Path, value: &impl Serialize) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    afore_store::create_private_dir(folder)?;
    let file = tempfile::NamedTempFile::new_in(folder).at("write", path)?;
    std::fs::write(file.path(), serde_json::json!(value).to_string()).at("write", path)?;
    file.persist(path).map(drop).map_err(|failure| failure.error).at("write", path)
}

//! A backup's folder: its files, and the manifest that vouches for them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use afore_model::{Code, Error, IoContext, Result, Time};
use afore_store::{private_file, replace_file};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub const MANIFEST: &str = "backup.json";
pub const STORE: &str = "afore.db";
pub const CONFIG: &str = "config.toml";
pub const VAULT: &str = "vault.json";
pub const VAULT_KEY: &str = "vault.key";
/// A vault's key is made before the vault, so in this order no vault is copied without its key.
pub const SIDE_FILES: [&str; 3] = [CONFIG, VAULT, VAULT_KEY];
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    afore_backup: u32,
    pub time: Time,
    /// The SHA-256 of each file.
    pub files: BTreeMap<String, String>,
}

impl Manifest {
    /// Copies the side files of `data` to `folder`, which holds the store already, and writes the manifest last.
    /// A side file that is in `folder` already is listed as it is.
    pub fn complete(data: &Path, folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::from([(STORE.to_owned(), sha256(&folder.join(STORE))?)]);
        for name in SIDE_FILES.into_iter().filter(|name| data.join(name).exists() || folder.join(name).exists()) {
            if !folder.join(name).exists() {
                copy(&data.join(name), &folder.join(name))?;
            }
            files.insert(name.to_owned(), sha256(&folder.join(name))?);
        }
        let (manifest, path) = (Self { afore_backup: FORMAT, time: Time::now(), files }, folder.join(MANIFEST));
        let json = serde_json::to_string_pretty(&manifest).map_err(io::Error::from).at("write", &path)?;
        replace_file(&path, format!("{json}\n").as_bytes()).map(|()| manifest)
    }

    pub fn load(folder: &Path) -> Result<Self> {
        let (path, shown) = (folder.join(MANIFEST), folder.display());
        if !path.is_file() {
            folder.metadata().at("read", folder)?;
            return Err(Error::invalid(format!(
                "{shown} is not a backup: it has no {MANIFEST}. Name a folder that `afore backup` wrote, or for an export \
                 use `afore import`."
            )));
        }
        let manifest = serde_json::from_str::<Self>(&afore_files::read_text(&path)?.text).ok();
        let is_known = |name: &String| name == STORE || SIDE_FILES.contains(&name.as_str());
        match manifest {
            Some(manifest) if manifest.afore_backup > FORMAT || !manifest.files.keys().all(is_known) => {
                Err(Error::new(
                    Code::StoreTooNew,
                    format!("{shown} was written by a later afore. Upgrade afore to use it."),
                ))
            }
            Some(manifest) if manifest.files.contains_key(STORE) => Ok(manifest),
            _ => Err(Error::new(Code::Corrupt, format!("{} is damaged. Use another folder.", path.display()))),
        }
    }
}

/// Makes a new file that is flushed and private, whatever the permissions of the old one.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let mut source = File::open(from).at("read", from)?;
    let mut target = private_file().create_new(true).write(true).open(to).at("create", to)?;
    io::copy(&mut source, &mut target).and_then(|_| target.sync_all()).at("write", to)
}

pub fn sha256(path: &Path) -> Result<String> {
    let (mut file, mut hash) = (BufReader::with_capacity(1 << 20, File::open(path).at("read", path)?), Sha256::new());
    loop {
        let bytes = file.fill_buf().at("read", path)?;
        let length = bytes.len();
        if length == 0 {
            return Ok(hex::encode(hash.finalize()));
        }
        hash.update(bytes);
        file.consume(length);
    }
}

/// Removes a folder that afore made for work in progress, if it is there.
pub fn discard(folder: &Path) -> Result<()> {
    if folder.exists() { afore_files::remove_folder(folder).at("remove", folder) } else { Ok(()) }
}

//! Takes a backup. It is made and verified beside the earlier one, which it replaces only then.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use afore_model::text::counted;
use afore_model::{Code, Error, IoContext, Result, Time};
use afore_store::{FileLock, Tables, create_private_dir};
use schemars::JsonSchema;
use serde::Serialize;

use crate::archive::manifest::{CONFIG, MANIFEST, Manifest, SIDE_FILES, STORE, VAULT_KEY, copy, discard};
use crate::archive::{leftovers, vaults};
use crate::context::Context;
use crate::damage;
use crate::environment::Environment;
use crate::logging::OrLog;

/// Inside the backup's folder, where the next one is made.
const NEXT: &str = ".afore-next";
const TIMEOUT: Duration = Duration::from_secs(600);

/// What a backup holds.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct BackupReport {
    /// Its folder.
    pub folder: PathBuf,
    /// When it was taken.
    pub time: Time,
    /// The records in it, all verified.
    pub records: u64,
    /// Its files.
    pub files: Vec<String>,
    /// What its keeper should know.
    pub warnings: Vec<String>,
}

/// Copies the store, the configuration and the vault to `folder`, which is new, empty or an earlier backup.
pub(crate) fn backup(context: &Context, folder: &Path) -> Result<BackupReport> {
    back_up_after(context, folder, &context.environment.absolute(folder))
}

/// [`backup`] that takes the configuration from the backup in `previous`, if the data folder has lost its own.
pub(super) fn back_up_after(context: &Context, folder: &Path, previous: &Path) -> Result<BackupReport> {
    let (folder, data) = (context.environment.absolute(folder), &context.environment.data);
    let _alone = match take_turn(&context.environment) {
        // No restore can run on a disk that takes no lock file.
        Err(error) if matches!(error.code, Code::Io | Code::DiskFull) => None,
        turn => Some(turn?),
    };
    leftovers::remove_holding_lock(data).or_log("remove what an interrupted backup left");
    finish_interrupted(&folder)?;
    refuse_to_overwrite(&folder)?;
    let next = folder.join(NEXT);
    discard(&next)?;
    leftovers::note_unfinished(data, Some(&next));
    let keeps_config = !data.join(CONFIG).exists() && previous.join(CONFIG).exists();
    let keep_config = |()| if keeps_config { copy(&previous.join(CONFIG), &next.join(CONFIG)) } else { Ok(()) };
    let made = create_private_dir(&next)
        .and_then(keep_config)
        .and_then(|()| back_up_into(context, &next, &folder))
        .inspect_err(|_| {
            discard(&next).or_log("remove an unfinished backup");
        });
    leftovers::note_unfinished(data, None);
    let (records, Manifest { time, files, .. }) = made?;
    finish_interrupted(&folder)?;
    let warnings = [
        (files.contains_key(VAULT_KEY), "The backup holds the vault's key: whoever can read it can read your secrets."),
        (
            folder.starts_with(&context.environment.data),
            "The backup is inside the data folder, and would be lost with it.",
        ),
        (context.store.is_scrub_due()?, "The backup may hold purged text. Run `afore index`, then back up again."),
        (
            keeps_config,
            "The data folder has no config.toml, so the earlier backup's was kept. Copy it back, or delete it from \
             this backup and back up again.",
        ),
    ];
    let unreadable = vaults::verify(&folder).err().map(|error| format!("The backup's vault cannot be read. {error}"));
    let warnings = warnings.iter().filter(|(holds, _)| *holds).map(|(_, warning)| (*warning).to_owned());
    let shrinkage = damage::shrinkage_warning(&context.store)?.map(|(warning, _)| warning);
    let warnings = warnings.chain(unreadable).chain(shrinkage).collect();
    Ok(BackupReport { folder, time, records, files: files.into_keys().collect(), warnings })
}

fn back_up_into(context: &Context, folder: &Path, earlier: &Path) -> Result<(u64, Manifest)> {
    let verification = context.store.copy_to(&folder.join(STORE))?.verify()?;
    if let Some(fault) = verification.faults.first() {
        let message = format!(
            "The store is damaged, so no backup was made and any earlier one is kept. {fault} Run `afore salvage DIR`."
        );
        return Err(Error::new(Code::Corrupt, message));
    }
    // The manifest comes after this check, since a backup that has one is moved into place even after a crash.
    if earlier.join(MANIFEST).exists() {
        refuse_to_lose_vault(earlier, &context.environment.data)?;
        refuse_to_lose_records(earlier, folder)?;
    }
    Ok((verification.records, Manifest::complete(&context.environment.data, folder)?))
}

/// Fails unless the backup in `later` has all that the one in `earlier` has, purges aside.
pub(super) fn refuse_to_lose(earlier: &Path, later: &Path) -> Result<()> {
    refuse_to_overwrite(earlier)?;
    refuse_to_lose_vault(earlier, later)?;
    refuse_to_lose_records(earlier, later)
}

fn refuse_to_lose_records(earlier: &Path, later: &Path) -> Result<()> {
    let later = Tables::open_read_only(&later.join(STORE))?;
    match Tables::open_read_only(&earlier.join(STORE)).and_then(|earlier| later.lacks_of(&earlier)) {
        Ok(0) => Ok(()),
        Ok(lacking) => Err(kept(earlier, &format!("holds {} that this store lacks", counted(lacking, "record")))),
        Err(error) => Err(kept(earlier, &format!("cannot be compared with this store ({})", error.code))),
    }
}

fn refuse_to_lose_vault(earlier: &Path, later: &Path) -> Result<()> {
    match vaults::lost_secrets(earlier, later) {
        Ok(0) => Ok(()),
        Ok(lost) => {
            let secrets = counted(lost as u64, "secret");
            Err(kept(earlier, &format!("holds {secrets} that this data folder's vault lacks or cannot read")))
        }
        Err(error) => {
            let refusal = kept(earlier, "holds a vault that cannot be compared with this data folder's");
            Err(Error::new(refusal.code, format!("{refusal} {error}")))
        }
    }
}

fn kept(backup: &Path, reason: &str) -> Error {
    let advice = "Restore it, back up to another folder, or delete it if it is not wanted.";
    Error::new(Code::Conflict, format!("The backup in {} {reason}, so it was kept. {advice}", backup.display()))
}

/// One backup or restore of a data folder runs at a time.
pub(super) fn take_turn(environment: &Environment) -> Result<FileLock> {
    let lock = FileLock::acquire(&environment.data.join(leftovers::LOCK), TIMEOUT)?;
    lock.ok_or_else(|| Error::new(Code::Busy, "Another backup or restore is running. Try again when it has finished."))
}

/// Moves a complete new backup into place. It can be repeated, so a crash midway loses neither backup.
pub(super) fn finish_interrupted(folder: &Path) -> Result<()> {
    let next = folder.join(NEXT);
    if !next.join(MANIFEST).exists() {
        return Ok(());
    }
    let manifest = Manifest::load(&next)?;
    for name in SIDE_FILES.into_iter().chain([STORE, MANIFEST]) {
        let (new, old) = (next.join(name), folder.join(name));
        if new.exists() {
            afore_files::rename(&new, &old).at("write", &old)?;
        } else if old.exists() && !manifest.files.contains_key(name) {
            afore_files::remove_file(&old).at("remove", &old)?;
        }
    }
    afore_files::flush_folder(folder);
    discard(&next)
}

/// A backup that has since been used as a data folder has further files, and perhaps the only copy of something.
fn refuse_to_overwrite(folder: &Path) -> Result<()> {
    if !folder.exists() {
        return Ok(());
    }
    let listed = Manifest::load(folder).map(|manifest| manifest.files).unwrap_or_default();
    for entry in fs::read_dir(folder).at("read", folder)? {
        let name = entry.at("read", folder)?.file_name().to_string_lossy().into_owned();
        let is_litter = [NEXT, ".DS_Store", "Thumbs.db", "desktop.ini", "lost+found"].contains(&name.as_str());
        let is_ours = listed.contains_key(&name) || (name == MANIFEST && !listed.is_empty());
        if !is_litter && !is_ours {
            let message = format!(
                "{} holds {name:?}, which is no part of an earlier backup, so nothing was written. Choose a new or empty \
                 folder.",
                folder.display()
            );
            return Err(Error::new(Code::Conflict, message));
        }
    }
    Ok(())
}

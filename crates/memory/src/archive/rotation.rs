//! Scheduled backups: one a day, of which the newest few are kept.

use std::fs;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Code, Error, IoContext, Result, Time};
use afore_store::{Tables, replace_file};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::archive::backup::{self, BackupReport};
use crate::archive::manifest::{MANIFEST, Manifest, STORE, discard};
use crate::context::Context;
use crate::environment::{Environment, host_name};
use crate::forget::scrub;
use crate::logging::OrLog;
use crate::state_file;

pub(super) const PLAN: &str = "backups.json";
const PREFIX: &str = "afore-backup-";
const INTERVAL_MS: i64 = 24 * 60 * 60 * 1_000;

/// Where scheduled backups go, and how many stay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BackupPlan {
    /// Each backup is a folder in this one.
    pub folder: PathBuf,
    /// How many are kept.
    pub keep: usize,
}

impl BackupPlan {
    /// A plan for this data folder.
    pub fn new(environment: &Environment, folder: &Path, keep: usize) -> Result<Self> {
        let folder = environment.absolute(folder);
        if folder.starts_with(&environment.data) || folder.to_str().is_none() || keep == 0 {
            return Err(Error::invalid(
                "Keep at least one backup, in a folder outside the data folder whose name is UTF-8.",
            ));
        }
        Ok(Self { folder, keep })
    }

    /// The plan in force, if there is one.
    pub fn load(environment: &Environment) -> Result<Option<Self>> {
        let path = environment.data.join(PLAN);
        path.exists().then(|| state_file::read(&path)).transpose()
    }

    /// Puts it in force.
    pub fn save(&self, environment: &Environment) -> Result<()> {
        [&environment.data, &self.folder].into_iter().try_for_each(|folder| afore_store::create_private_dir(folder))?;
        replace_file(&environment.data.join(PLAN), serde_json::json!(self).to_string().as_bytes())
    }

    /// Stops scheduled backups. Those that were made stay.
    pub fn remove(environment: &Environment) -> Result<()> {
        let path = environment.data.join(PLAN);
        if path.exists() { fs::remove_file(&path).at("remove", &path) } else { Ok(()) }
    }

    /// The complete backups whose names end in `suffix`, the newest first.
    fn backups(&self, suffix: &str) -> Vec<(Time, PathBuf)> {
        let is_ours = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with(PREFIX) && name.ends_with(suffix)
        };
        let dated = |path: PathBuf| Some((Manifest::load(&path).or_log("read a backup's manifest")?.time, path));
        let mut backups: Vec<_> = state_file::list(&self.folder).filter(is_ours).filter_map(dated).collect();
        backups.sort_by(|a, b| b.cmp(a));
        backups
    }
}

/// Tells this data folder's backups from others in the same place. It is the same after a loss, restore or salvage.
fn own_suffix(context: &mut Context) -> Result<String> {
    let device = context.environment.device()?.map_or_else(|| context.store.remembered_device(host_name), Ok)?;
    let data = context.environment.data.real_path().at("read", &context.environment.data)?;
    let digest = Sha256::digest([device.as_bytes(), b"\0", data.as_os_str().as_encoded_bytes()].concat());
    Ok(format!("-{}", hex::encode(&digest[..4])))
}

/// Makes a backup if the last is a day old or something was purged since, and removes those that it makes needless.
pub(crate) fn back_up_if_due(context: &mut Context) -> Result<Option<BackupReport>> {
    let Some(plan) = BackupPlan::load(&context.environment)? else { return Ok(None) };
    if !plan.folder.is_dir() {
        let message = format!("{} is not there, so no backup was made. Is its disk mounted?", plan.folder.display());
        return Err(Error::new(Code::Io, message));
    }
    let suffix = own_suffix(context)?;
    let (earlier, now) = (plan.backups(&suffix), Time::now());
    let is_fresh = |(time, path): &(Time, PathBuf)| {
        (0..INTERVAL_MS).contains(&(now.0 - time.0)) && !predates_purge(path, &context.store)
    };
    if earlier.first().is_some_and(is_fresh) {
        return Ok(None);
    }
    scrub::scrub_or_fail(context, "No backup was made.")?;
    let digits: String = now.to_string().chars().filter(char::is_ascii_digit).collect();
    let folder = plan.folder.join(format!("{PREFIX}{}-{}{suffix}", &digits[..8], &digits[8..]));
    let previous = earlier.first().map_or(&folder, |(_, path)| path);
    let mut report = backup::back_up_after(context, &folder, previous).inspect_err(|_| {
        if folder.exists() && !folder.join(MANIFEST).exists() {
            fs::remove_dir(&folder).at("remove", &folder).or_log("remove the folder of a failed backup");
        }
    })?;
    for (age, (_, old)) in (1..).zip(&earlier) {
        let holds_purged = predates_purge(old, &context.store);
        if age < plan.keep && !holds_purged {
            continue;
        }
        if let Err(error) = backup::refuse_to_lose(old, &folder).and_then(|()| discard(old)) {
            let purged = if holds_purged { " It may hold text that was purged since." } else { "" };
            report.warnings.push(format!("{error}{purged}"));
        }
    }
    Ok(Some(report))
}

/// The scheduled backups that may still hold something that the store has purged.
pub(crate) fn holding_purged(context: &mut Context) -> Result<Vec<PathBuf>> {
    let Some(plan) = BackupPlan::load(&context.environment)? else { return Ok(Vec::new()) };
    let backups = plan.backups(&own_suffix(context)?).into_iter().map(|(_, path)| path);
    Ok(backups.filter(|path| predates_purge(path, &context.store)).collect())
}

/// Whether `store` has purged something that the backup has not. That is assumed of a backup that cannot be read.
fn predates_purge(backup: &Path, store: &Tables) -> bool {
    let compared = Tables::open_read_only(&backup.join(STORE)).and_then(|backup| store.has_erased_more_than(&backup));
    compared.or_log("read a backup").unwrap_or(true)
}

//! Brings a backup back. The store is replaced in one transaction, so a running server just sees other content.

use std::fs;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Code, Error, Id, IoContext, Result, Time};
use afore_store::{Durability, Store, Tables, create_private_dir, replace_file};
use schemars::JsonSchema;
use serde::Serialize;

use crate::archive::backup::{finish_interrupted, take_turn};
use crate::archive::leftovers;
use crate::archive::manifest::{Manifest, SIDE_FILES, STORE, VAULT, VAULT_KEY, copy, discard, sha256};
use crate::context::Context;
use crate::environment::Environment;
use crate::forget::{marking, scrub, unfinished};
use crate::indexes::keywords::{self, INDEX_TIMEOUT};
use crate::logging::OrLog;
use crate::policy::restoring;
use crate::progress::Progress;

const PURGES_ABSENT: &str = "This data folder had no full record of what happened after the backup, so later purges and \
    maskings are absent, and their text may be back. Repeat them, or run `afore sync` if a hub has them.";

/// What a restore did.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct RestoreReport {
    /// When the backup was taken.
    pub time: Time,
    /// The records restored, all verified.
    pub records: u64,
    /// The files restored.
    pub files: Vec<String>,
    /// The folder that holds what was replaced, if there was anything.
    pub replaced: Option<PathBuf>,
    /// What is left to do.
    pub warnings: Vec<String>,
}

/// Restores the backup in `folder`. It needs no open [`crate::Memory`], since a damaged data folder is the reason to call it.
pub fn restore(environment: &Environment, folder: &Path, progress: &mut dyn FnMut(Progress)) -> Result<RestoreReport> {
    let (folder, data) = (environment.absolute(folder), &environment.data);
    if folder.real_path().is_ok_and(|folder| data.real_path().is_ok_and(|data| data == folder)) {
        return Err(Error::invalid("That is the data folder itself. Name a folder that `afore backup` wrote."));
    }
    create_private_dir(data)?;
    let alone = take_turn(environment)?;
    finish_interrupted(&folder)?;
    // A purge made while the backup is being prepared would be missed.
    let no_purge = unfinished::claim_in(data)?;
    let (manifest, staging) = (Manifest::load(&folder)?, data.join(leftovers::STAGING));
    leftovers::remove_holding_lock(data)?;
    create_private_dir(&staging)?;
    let restored = stage(&folder, &manifest, &staging).and_then(|(mut staged, records)| {
        restoring::keep_limits(environment, &staging)?;
        let warnings = honour_purges(environment, &mut staged)?.into_iter().collect();
        let replaced = replace_store(environment, &staged)?;
        let kept = |error: Error| match &replaced {
            Some(replaced) => Error::new(error.code, format!("{error} What was here is in {}.", replaced.display())),
            None => error,
        };
        let files = replace_side_files(data, &staging).map_err(kept)?;
        Ok(RestoreReport { time: manifest.time, records, files, replaced, warnings })
    });
    let discarded = discard(&staging);
    drop((no_purge, alone));
    let mut report = restored?;
    let indexed = Context::open(environment.clone()).and_then(|(ref mut context, _)| {
        report.warnings.extend(marking::finish_interrupted(context, scrub::TIMEOUT)?);
        report.warnings.extend(scrub::scrub_if_due(context)?.unfinished);
        keywords::catch_up(context, INDEX_TIMEOUT, &mut |left| progress(Progress::Indexing { left }))
    });
    if indexed == Ok(false) {
        report
            .warnings
            .push("Another process is writing the index. Run `afore index` when it has finished.".to_owned());
    }
    report.warnings.extend([discarded.err(), indexed.err()].into_iter().flatten().map(|error| error.message));
    Ok(report)
}

/// Verifies a copy, so that the backup is only ever read and what is checked is what is restored.
fn stage(folder: &Path, manifest: &Manifest, staging: &Path) -> Result<(Store, u64)> {
    let damaged = |fault: &str| {
        let message =
            format!("The backup in {} is damaged, so nothing was changed. {fault} Use another.", folder.display());
        Error::new(Code::Corrupt, message)
    };
    for (name, stated) in &manifest.files {
        if !folder.join(name).is_file() {
            return Err(damaged(&format!("{name} is missing.")));
        }
        copy(&folder.join(name), &staging.join(name))?;
        if sha256(&staging.join(name))? != *stated {
            return Err(damaged(&format!("{name} does not match its checksum.")));
        }
    }
    let mut staged = Store::open(&staging.join(STORE))?;
    let verification = staged.verify()?;
    if let Some(fault) = verification.faults.first() {
        return Err(damaged(fault));
    }
    // The old origin may have signed records since, which this copy would contradict.
    staged.take_new_origin()?;
    Ok((staged, verification.records))
}

/// Erases in `staged` what the present store has erased. Returns a warning if that store cannot know of every later purge.
fn honour_purges(environment: &Environment, staged: &mut Store) -> Result<Option<String>> {
    let knows_all = Store::open(&environment.store_file()).and_then(|present| {
        let is_successor = present.lacks_of(staged).or_log("compare the store with the backup") == Some(0);
        staged.write(Durability::Now, |writer| writer.adopt_erasures(&present))?;
        Ok(is_successor && present.shrinkage()?.is_none())
    });
    match knows_all {
        Ok(true) => Ok(None),
        Err(error) if !matches!(error.code, Code::Corrupt | Code::ForeignStore) => Err(error),
        Ok(false) | Err(_) => Ok(Some(PURGES_ABSENT.to_owned())),
    }
}

/// Returns where the old store is kept.
fn replace_store(environment: &Environment, staged: &Tables) -> Result<Option<PathBuf>> {
    let (data, path) = (&environment.data, environment.store_file());
    let keep_aside = |old: &Tables| {
        if old.last_arrival()? == 0 && !SIDE_FILES.iter().any(|name| data.join(name).exists()) {
            return Ok(None);
        }
        let aside = new_aside(data)?;
        leftovers::note_unfinished(data, Some(&aside));
        let kept = old.copy_to(&aside.join(STORE)).map(drop).and_then(|()| Manifest::complete(data, &aside));
        leftovers::note_unfinished(data, None);
        kept.inspect_err(|_| {
            discard(&aside).or_log("remove an unfinished copy");
        })
        .map(|_| Some(aside))
    };
    match Store::open(&path).and_then(|mut store| store.replace_with(staged, keep_aside)) {
        Err(error) if matches!(error.code, Code::Corrupt | Code::ForeignStore) => {
            let aside = move_unreadable(data)?;
            Store::open(&path)?.replace_with(staged, |_| Ok(Some(aside)))
        }
        replaced => replaced,
    }
}

/// Keeps the files of a store that SQLite cannot read, byte for byte.
fn move_unreadable(data: &Path) -> Result<PathBuf> {
    let (aside, store_files) = (new_aside(data)?, ["afore.db-wal", "afore.db-shm", STORE]);
    for name in store_files.iter().chain(&SIDE_FILES).filter(|name| data.join(name).exists()) {
        copy(&data.join(name), &aside.join(name))?;
    }
    for path in store_files.map(|name| data.join(name)).iter().filter(|path| path.exists()) {
        afore_files::remove_file(path).at("remove", path)?;
    }
    Ok(aside)
}

/// Beside the data folder where that is allowed, since a later purge must leave no copy inside it.
fn new_aside(data: &Path) -> Result<PathBuf> {
    let name = format!("replaced-{}-{}", &Time::now().to_string()[..10], &Id::random().short()[..6]);
    let (beside, inside) = (data.with_added_extension(&name), data.join(&name));
    create_private_dir(&beside).map(|()| beside).or_else(|_| create_private_dir(&inside).map(|()| inside))
}

/// A file that the backup lacks stays as it is. Returns the names of all that was restored.
fn replace_side_files(data: &Path, staging: &Path) -> Result<Vec<String>> {
    let would_lock_vault = data.join(VAULT).exists() && !staging.join(VAULT).exists();
    let mut files = vec![STORE.to_owned()];
    for name in SIDE_FILES.into_iter().filter(|name| !(*name == VAULT_KEY && would_lock_vault)) {
        let staged = staging.join(name);
        if staged.exists() {
            replace_file(&data.join(name), &fs::read(&staged).at("read", &staged)?)?;
            files.push(name.to_owned());
        }
    }
    Ok(files)
}

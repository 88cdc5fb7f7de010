//! Imports a folder that the person names, and afterwards keeps it current.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use afore_files::RealPath;
use afore_model::{Code, Error, Id, IoContext, Result, Time};
use afore_store::Durability;

use super::followed::{self, Folder, FollowedFolder, Route};
use super::pass::Pass;
use super::{adoption, documents, vault};
use crate::caller::Caller;
use crate::context::Context;
use crate::import::options::ImportOptions;
use crate::import::report::ImportReport;
use crate::progress::Progress;
use crate::projects::filing::Filer;
use crate::state_file;

/// Set once the folders that release 0.1.0 imported are on the list.
const ADOPTED: &str = "adopted";
/// A capture looks at a folder every time unless finding it unchanged takes longer than this.
const SLOW_LOOK: Duration = Duration::from_millis(250);
/// A slow folder then rests this many times as long as the look took.
const REST_FACTOR: u32 = 100;

/// Imports every file at `path`, and follows it from now on.
pub(crate) fn import_named(
    context: &mut Context,
    caller: &Caller,
    (route, path): (Route, &Path),
    options: &ImportOptions,
    report: &mut ImportReport,
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    let mut folder = Folder::new(&path.real_path().at("read", path)?, route);
    let known = all_folders(context, caller, options.dry_run, &mut report.warnings)?;
    folder.since = context.environment.bounds(options.since.as_deref(), None)?.0;
    folder.project = match &options.project {
        Some(name) => {
            let filing = Filer::new(&context.store, &context.environment, &caller.device)?.for_name(name)?;
            Some((filing.id, filing.scope.root.filter(|_| !filing.scope.named).unwrap_or(filing.scope.name)))
        }
        None => known.into_iter().find(|known| known.id() == folder.id()).and_then(|known| known.project),
    };
    run(Pass { context, caller, folder: &folder, is_named: true, dry_run: options.dry_run, report, progress })
}

/// Imports what has changed in the followed folders. One that cannot be read is a warning.
pub(crate) fn refresh(
    context: &mut Context,
    caller: &Caller,
    dry_run: bool,
    report: &mut ImportReport,
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    for folder in
        all_folders(context, caller, dry_run, &mut report.warnings)?.iter().filter(|folder| !folder.is_stopped)
    {
        run_unasked(Pass { context, caller, folder, is_named: false, dry_run, report, progress })?;
    }
    Ok(())
}

/// [`refresh`] for the capture that follows each of an agent's turns, which must stay cheap however large a folder is.
pub(crate) fn refresh_in_background(context: &mut Context, caller: &Caller) -> Result<()> {
    let (file, mut report) = (context.environment.hooks_folder().join("slow-folders.json"), ImportReport::default());
    let mut resting: BTreeMap<Id, Time> = state_file::load(&file);
    resting.retain(|_, until| *until > Time::now());
    for folder in all_folders(context, caller, false, &mut report.warnings)? {
        if folder.is_stopped || resting.contains_key(&folder.id()) {
            continue;
        }
        let (started, last_record) = (Instant::now(), context.store.last_arrival()?);
        let (folder, report, progress) = (&folder, &mut report, &mut |_| {});
        run_unasked(Pass { context, caller, folder, is_named: false, dry_run: false, report, progress })?;
        if started.elapsed() > SLOW_LOOK && context.store.last_arrival()? == last_record {
            resting.insert(folder.id(), Time::from(std::time::SystemTime::now() + started.elapsed() * REST_FACTOR));
            state_file::save(&file, &resting)?;
        }
    }
    tracing::debug!(documents = report.documents, warnings = report.warnings.len(), "looked at the followed folders");
    Ok(())
}

/// The folders that are followed.
pub(crate) fn followed(context: &Context, caller: &Caller) -> Result<Vec<FollowedFolder>> {
    refuse_remote(caller)?;
    let mut folders = match context.store.folder_state(ADOPTED)? {
        Some(_) => Folder::all(&context.store)?,
        None => adoption::earlier_folders(context, caller, &mut Vec::new())?,
    };
    folders.retain(|folder| !folder.is_stopped);
    followed::describe(&context.store, &folders)
}

/// Stops following `path` and what is inside it, and returns what was followed there. What is stored stays.
pub(crate) fn unfollow(context: &mut Context, caller: &Caller, path: &Path) -> Result<Vec<FollowedFolder>> {
    refuse_remote(caller)?;
    let mut folders = all_folders(context, caller, false, &mut Vec::new())?;
    folders.retain(|folder| !folder.is_stopped);
    followed::stop(context, folders, path)
}

fn refuse_remote(caller: &Caller) -> Result<()> {
    match caller.is_remote() {
        true => Err(Error::invalid("A hub reads no files. Run `afore folders` on the machine that has them.")),
        false => Ok(()),
    }
}

fn all_folders(
    context: &mut Context,
    caller: &Caller,
    dry_run: bool,
    warnings: &mut Vec<String>,
) -> Result<Vec<Folder>> {
    if context.store.folder_state(ADOPTED)?.is_none() {
        let earlier = adoption::earlier_folders(context, caller, warnings)?;
        if dry_run {
            return Ok(earlier);
        }
        context.store.write(Durability::Later, |writer| {
            // Another process may have got here first, and the person may have stopped a folder since.
            if writer.folder_state(ADOPTED)?.is_none() {
                earlier.iter().try_for_each(|folder| folder.save(writer))?;
            }
            writer.set_folder_state(ADOPTED, &[1])
        })?;
    }
    Folder::all(&context.store)
}

fn run(mut pass: Pass) -> Result<()> {
    match pass.folder.route {
        Route::Docs => documents::import(&mut pass),
        Route::Markdown => vault::import(&mut pass),
    }
}

fn run_unasked(pass: Pass) -> Result<()> {
    let Pass { context, caller, folder, dry_run, report, progress, .. } = pass;
    let outcome = match folder.base().read_dir().at("read", folder.base()) {
        Ok(_) => run(Pass { context, caller, folder, is_named: false, dry_run, report, progress }),
        Err(error) => Err(Error::not_found(error.message)),
    };
    match outcome {
        Err(error) if matches!(error.code, Code::NotFound | Code::InvalidInput) => {
            let path = folder.path().display();
            report.warnings.push(format!(
                "{} What is stored of it stays as it was. To stop following it: afore folders unfollow {path}",
                error.message
            ));
            Ok(())
        }
        other => other,
    }
}

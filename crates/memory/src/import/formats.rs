//! Sorts the paths of an import by format, and hands each to its importer.

use std::path::{Path, PathBuf};

use afore_importers::Peer;
use afore_model::{Code, Error, Result};

use crate::archive::export_import;
use crate::archive::format::ExportFormat;
use crate::caller::Caller;
use crate::context::Context;
use crate::import::folders::followed::Route;
use crate::import::folders::refresh;
use crate::import::options::{Format, ImportOptions};
use crate::import::report::{ImportOutcome, ImportReport};
use crate::import::{mending, running, transcripts};
use crate::indexes::keywords::{self, INDEX_TIMEOUT};
use crate::migrate::import::import_peer;
use crate::progress::Progress;

/// Stores what is new in the sources.
pub(crate) fn import(
    context: &mut Context,
    caller: &Caller,
    options: &ImportOptions,
    progress: &mut dyn FnMut(Progress),
) -> Result<ImportOutcome> {
    let _running = (!options.dry_run).then(|| running::announce(&context.environment));
    let is_export = |path: &PathBuf| match options.format {
        Some(format) => format == Format::Export,
        None => ExportFormat::of_file(&context.environment.absolute(path)).is_some(),
    };
    let (exports, paths): (Vec<_>, Vec<_>) = options.paths.iter().cloned().partition(is_export);
    let (peers, paths) = sort_out_peers(context, paths, options.format);
    let others = ImportOptions { paths, ..options.clone() };
    let mut outcome = match options.format {
        _ if exports.len() + peers.len() > 0 && others.paths.is_empty() => ImportOutcome::default(),
        Some(Format::Peer(tool)) => {
            return Err(Error::not_found(format!("No {tool} store is in its usual places. Name its folder.")));
        }
        Some(Format::Export) => return Err(Error::invalid("Name the export to import.")),
        Some(Format::Docs) => import_docs(context, caller, &others, progress)?.into(),
        Some(Format::Harness(harness)) => {
            transcripts::import_transcripts(context, caller, &others, Some(harness), progress)?
        }
        None => transcripts::import_transcripts(context, caller, &others, None, progress)?,
    };
    let report = &mut outcome.report;
    for path in exports {
        export_import::import_export(context, &context.environment.absolute(&path), options, report, progress)?;
    }
    if report.records > 0 && !options.dry_run {
        mending::make_due(&mut context.store)?;
    }
    let is_one_of_several_found = options.paths.is_empty() && peers.len() > 1;
    for (tool, path) in peers {
        match import_store(context, caller, (tool, &path), options, report, progress) {
            Err(error) if is_one_of_several_found && error.code == Code::NotFound => {
                report.warnings.push(error.message)
            }
            outcome => outcome?,
        }
    }
    if options.paths.is_empty() && options.format.is_none() && options.project.is_none() && options.session.is_none() {
        refresh::refresh(context, caller, options.dry_run, report, progress)?;
    }
    report.dry_run = options.dry_run;
    if !options.dry_run
        && !keywords::catch_up(context, INDEX_TIMEOUT, &mut |left| progress(Progress::Indexing { left }))?
    {
        report
            .warnings
            .push("Another process is writing the index. Run `afore index` when it has finished.".to_owned());
    }
    Ok(outcome)
}

fn import_docs(
    context: &mut Context,
    caller: &Caller,
    options: &ImportOptions,
    progress: &mut dyn FnMut(Progress),
) -> Result<ImportReport> {
    if options.paths.is_empty() {
        return Err(Error::invalid("Name the folder whose documents to import, as in `afore import . --from docs`."));
    }
    if selects_conversations(options) {
        return Err(Error::invalid(
            "--session and the minimums select conversations, so they do not go with `--from docs`.",
        ));
    }
    let mut report = ImportReport::default();
    for path in &options.paths {
        let path = context.environment.absolute(path);
        refresh::import_named(context, caller, (Route::Docs, &path), options, &mut report, progress)?;
    }
    Ok(report)
}

fn import_store(
    context: &mut Context,
    caller: &Caller,
    (tool, path): (Peer, &Path),
    options: &ImportOptions,
    report: &mut ImportReport,
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    if selects_conversations(options) || options.since.is_some() {
        return Err(Error::invalid(format!(
            "--session, --since and the minimums select conversations, so they do not go with a {tool} store."
        )));
    }
    match tool {
        Peer::Markdown => refresh::import_named(context, caller, (Route::Markdown, path), options, report, progress),
        _ => import_peer(context, caller, tool, path, options, report, progress),
    }
}

fn selects_conversations(options: &ImportOptions) -> bool {
    options.session.is_some() || options.min_messages > 0 || options.min_assistant_chars > 0
}

/// Takes other tools' stores out of `paths`. A tool that is named without a path is sought in its usual places.
fn sort_out_peers(
    context: &Context,
    paths: Vec<PathBuf>,
    format: Option<Format>,
) -> (Vec<(Peer, PathBuf)>, Vec<PathBuf>) {
    if let Some(Format::Peer(tool)) = format.filter(|_| paths.is_empty()) {
        let found =
            afore_importers::other_memories(&context.environment).into_iter().filter(|other| other.tool == tool);
        return (found.map(|other| (tool, other.path)).collect(), paths);
    }
    let (mut peers, mut rest) = (Vec::new(), Vec::new());
    for path in paths {
        let absolute = context.environment.absolute(&path);
        let tool = match format {
            Some(Format::Peer(tool)) => Some(tool),
            Some(_) => None,
            None => afore_importers::detect(&absolute),
        };
        match tool {
            Some(tool) => peers.push((tool, absolute)),
            None => rest.push(path),
        }
    }
    (peers, rest)
}

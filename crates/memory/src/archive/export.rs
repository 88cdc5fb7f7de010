//! Writes an export from one unchanging state of the store, a record at a time.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Code, Error, IoContext, Kind, Result, Time};
use afore_store::{Store, replace_file_with};
use schemars::JsonSchema;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::archive::format::ExportFormat;
use crate::archive::jsonl::{End, FORMAT, Header, Line};
use crate::archive::markdown;
use crate::caller::Caller;
use crate::context::Context;
use crate::damage;
use crate::logging::OrLog;
use crate::policy::carried::Carried;
use crate::policy::changes::{self, ProjectPrivacy};
use crate::projects::catalog::{Catalog, Project};
use crate::projects::resolve;

/// What to export.
#[derive(Debug, Clone, Default)]
pub struct ExportOptions {
    /// The file to write.
    pub file: PathBuf,
    /// `None` for Markdown if the file's name ends in `.md`, and else JSONL.
    pub format: Option<ExportFormat>,
    /// Only this project, by name or folder.
    pub project: Option<String>,
}

/// What an export wrote.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct ExportReport {
    /// The file.
    pub file: PathBuf,
    /// Its format.
    pub format: ExportFormat,
    /// The project, if it is only one.
    pub project: Option<String>,
    /// The records in it.
    pub records: u64,
    /// Its size.
    pub bytes: u64,
}

/// An [`ExportReport`], with what the export had to leave out.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExportOutcome {
    /// What was written.
    #[serde(flatten)]
    pub report: ExportReport,
    /// How many damaged records it lacks.
    pub skipped: u64,
    /// What its keeper should know.
    pub warnings: Vec<String>,
}

/// Writes an export without the damaged records. One that lacks any replaces no earlier export.
pub(crate) fn export_sound(context: &Context, caller: &Caller, options: &ExportOptions) -> Result<ExportOutcome> {
    let report = damage::skipping(context, caller, || write_export(context, caller, options, true))?;
    let shrinkage = damage::shrinkage_warning(&context.store)?.map(|(warning, _)| warning);
    let mut warnings: Vec<_> = damage::skipped_warning(&context.store).into_iter().chain(shrinkage).collect();
    let is_exported = |state: &ProjectPrivacy| report.project.as_ref().is_none_or(|only| *only == state.project);
    let states = changes::project_privacy(context, caller).or_log("read the privacy policy").unwrap_or_default();
    let private = states.into_iter().filter(|state| state.is_private() && is_exported(state));
    warnings.extend(private.map(|ProjectPrivacy { project, .. }| {
        let rest = match report.format {
            ExportFormat::Jsonl => "Importing keeps it so, but whoever has the file can read it",
            ExportFormat::Markdown => "Whoever has the file can read it",
        };
        format!("It holds {project}, which is private here. {rest}.")
    }));
    Ok(ExportOutcome { report, skipped: context.store.skipped() as u64, warnings })
}

/// Writes an export, or fails if a record is damaged.
pub(crate) fn export(context: &Context, caller: &Caller, options: &ExportOptions) -> Result<ExportReport> {
    context.store.reset_skipped();
    write_export(context, caller, options, false)
}

fn write_export(context: &Context, caller: &Caller, options: &ExportOptions, may_skip: bool) -> Result<ExportReport> {
    let file = export_target(context, &options.file)?;
    let is_replacing = file.metadata().is_ok_and(|file| file.len() > 0);
    if is_replacing && context.store.shrinkage()?.is_some_and(|loss| loss.has < loss.had) {
        let message = format!("The store has lost records, so {} was kept. Run `afore doctor`.", file.display());
        return Err(Error::new(Code::Conflict, message));
    }
    let is_markdown =
        file.extension().is_some_and(|end| ["md", "markdown"].iter().any(|md| end.eq_ignore_ascii_case(md)));
    let format = options.format.unwrap_or(if is_markdown { ExportFormat::Markdown } else { ExportFormat::Jsonl });
    context.store.snapshot(|| {
        let catalog = Catalog::load(&context.store)?;
        let find = |name| {
            resolve::find_project(context, caller, &catalog, name)
                .ok_or_else(|| Error::not_found(catalog.no_such_project(name)))
        };
        let project =
            options.project.as_deref().filter(|name| !name.eq_ignore_ascii_case("all")).map(find).transpose()?;
        let (records, bytes) = replace_file_with(&file, |opened| {
            let mut out = BufWriter::with_capacity(1 << 16, &*opened);
            let mut write = |bytes: &[u8]| out.write_all(bytes).at("write", &file);
            let records = match format {
                ExportFormat::Jsonl => {
                    let policy = Carried::of(context, caller, &catalog, project);
                    write_jsonl(&context.store, caller, project, policy, &mut write)?
                }
                ExportFormat::Markdown => markdown::write_markdown(context, caller, &catalog, project, &mut write)?,
            };
            if context.store.skipped() > 0 && (is_replacing || !may_skip) {
                let advice = "`afore export` to a new file, or `afore salvage DIR`, gets the sound ones out.";
                return Err(Error::new(
                    Code::Corrupt,
                    format!("Some records are damaged, so nothing was written. {advice}"),
                ));
            }
            out.flush().and_then(|()| Ok((records, opened.metadata()?.len()))).at("write", &file)
        })?;
        let project = project.map(|project| project.name.clone());
        Ok(ExportReport { file: file.clone(), format, project, records, bytes })
    })
}

fn export_target(context: &Context, typed: &Path) -> Result<PathBuf> {
    let file = context.environment.absolute(typed);
    let found = file.metadata().ok();
    if typed == Path::new("-") || found.as_ref().is_some_and(|found| !found.is_file()) {
        return Err(Error::invalid(format!("{} is not a regular file. Name the file to write.", typed.display())));
    }
    if found.is_some_and(|found| found.len() > 0) && ExportFormat::of_file(&file).is_none() {
        let message = format!("{} exists and is not an export. Choose another name, or remove it.", file.display());
        return Err(Error::new(Code::Conflict, message));
    }
    // A link is written through, not replaced.
    Ok(file.real_path().unwrap_or(file))
}

fn write_jsonl(
    store: &Store,
    caller: &Caller,
    project: Option<&Project>,
    policy: Carried,
    write: &mut dyn FnMut(&[u8]) -> Result<()>,
) -> Result<u64> {
    let (mut hash, mut records) = (Sha256::new(), 0);
    let mut hashed = |line: Vec<u8>| {
        hash.update(&line);
        write(&line)
    };
    hashed(line_of(&Header {
        afore_export: FORMAT,
        time: Some(Time::now()),
        device: Some(caller.device.clone()),
        project: project.map(|project| project.name.clone()),
        policy,
    })?)?;
    store.each_sound_record(|envelope, bytes| {
        // All that matters of a purged record is in its marker.
        let is_erased = bytes.is_none() && envelope.known_kind().is_some_and(|kind| !Kind::is_marker(kind));
        if is_erased || project.is_some_and(|project| project.scopes.iter().all(|row| row.id != envelope.scope)) {
            return Ok(());
        }
        records += 1;
        hashed(line_of(&Line::of(envelope, bytes))?)
    })?;
    let sha256 = Some(hex::encode(hash.finalize()));
    write(&line_of(&End { end: true, records: Some(records), sha256 })?).map(|()| records)
}

fn line_of(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value).map_err(io::Error::from).at("write", "the export".as_ref())?;
    line.push(b'\n');
    Ok(line)
}

//! Stores the records of an export as they were written: same ids, authors, times and clocks.

use std::path::Path;

use afore_model::{Body, Code, Error, Id, Result, Session, Time};
use afore_store::{Durability, Writer};
use rustc_hash::FxHashSet;

use crate::archive::format::ExportFormat;
use crate::archive::jsonl::Entry;
use crate::archive::reader;
use crate::context::Context;
use crate::forget::{scrub, upholding};
use crate::import::options::ImportOptions;
use crate::import::report::ImportReport;
use crate::progress::Progress;

/// A transaction ends at either limit, so that other writers do not wait long.
const BATCH_RECORDS: usize = 1_000;
const BATCH_BYTES: usize = 4 << 20;

const NOW_PRIVATE: &str =
    "What was sealed, excluded or kept local where the export was made is now so here too. `afore projects` lists it.";

struct Adoption<'a> {
    report: &'a mut ImportReport,
    new_sessions: FxHashSet<Id>,
    gained: FxHashSet<Id>,
}

/// Reads the whole file before it stores anything: the part that is missing may hold the markers that forget
/// what came before.
pub(crate) fn import_export(
    context: &mut Context,
    path: &Path,
    options: &ImportOptions,
    report: &mut ImportReport,
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    refuse_what_cannot_apply(path, options)?;
    let (total, policies) = reader::read(path, |_, _| Ok(()))
        .map_err(|error| Error::new(error.code, format!("Nothing was imported: {error}")))?;
    // The policy comes first, so that no sync finds the records without it.
    let mut is_stricter = false;
    for policy in policies.into_iter().filter(|_| !options.dry_run) {
        is_stricter |= policy.impose(context)?;
    }
    report.warnings.extend(is_stricter.then(|| NOW_PRIVATE.to_owned()));
    let (new_sessions, gained) = Default::default();
    let mut adoption = Adoption { report, new_sessions, gained };
    let (mut batch, mut bytes) = (Vec::new(), 0);
    let mut bulk = (!options.dry_run).then(|| context.store.begin_bulk()).transpose()?;
    reader::read(path, |entry, done| {
        bytes += entry.bytes.as_ref().map_or(0, Vec::len);
        batch.push(entry);
        if batch.len() >= BATCH_RECORDS || bytes >= BATCH_BYTES {
            adopt_batch(context, &batch, &mut adoption, options, Durability::Later)?;
            if let Some(bulk) = &mut bulk {
                bulk.after_commit(&context.store);
            }
            (batch, bytes) = (Vec::new(), 0);
            progress(Progress::Reading { done: done.min(total), total });
        }
        Ok(())
    })?;
    drop(bulk);
    adopt_batch(context, &batch, &mut adoption, options, Durability::Now)?;
    for session in adoption.gained.difference(&adoption.new_sessions) {
        let session = context.store.find_as::<Session>(*session)?;
        adoption.report.sessions_grown += u64::from(session.is_some_and(|session| session.parent.is_none()));
    }
    adoption.report.files += 1;
    if !options.dry_run {
        adoption.report.warnings.extend(upholding::uphold(context)?);
        adoption.report.warnings.extend(scrub::scrub_if_due(context)?.unfinished);
    }
    Ok(())
}

/// A dry run does the same work, and undoes it.
fn adopt_batch(
    context: &mut Context,
    batch: &[Entry],
    adoption: &mut Adoption,
    options: &ImportOptions,
    durability: Durability,
) -> Result<()> {
    let undo = Error::new(Code::Internal, "This is a dry run.");
    let written = context.store.write(durability, |writer| {
        batch.iter().try_for_each(|entry| adoption.adopt(writer, entry))?;
        if options.dry_run { Err(undo.clone()) } else { writer.note_import(Time::now()) }
    });
    written.or_else(|error| if error == undo { Ok(()) } else { Err(error) })
}

impl Adoption<'_> {
    fn adopt(&mut self, writer: &mut Writer, Entry { envelope, bytes, body }: &Entry) -> Result<()> {
        let is_new = writer.find(envelope.item)?.is_none() && envelope.id == envelope.item;
        if !writer.adopt(envelope, bytes.as_deref())? {
            self.report.records_known += 1;
            return Ok(());
        }
        self.report.records += 1;
        match body {
            Some(Body::Message(message)) if is_new => {
                self.report.messages += 1;
                self.gained.insert(message.session);
            }
            Some(Body::Message(_)) => self.report.revised += u64::from(envelope.id != envelope.item),
            Some(Body::Session(session)) if is_new => {
                self.new_sessions.insert(envelope.item);
                self.report.sessions_new += u64::from(session.parent.is_none());
                self.report.subagents_new += u64::from(session.parent.is_some());
            }
            _ => {}
        }
        Ok(())
    }
}

fn refuse_what_cannot_apply(path: &Path, options: &ImportOptions) -> Result<()> {
    let ImportOptions { project, session, since, min_messages, min_assistant_chars, .. } = options;
    if project.is_some() || session.is_some() || since.is_some() || *min_messages > 0 || *min_assistant_chars > 0 {
        return Err(Error::invalid(
            "An export is imported whole, each record into its own project. Leave out the flags that choose sessions or \
             a project; to move one project, use `afore export --project`.",
        ));
    }
    let problem = match ExportFormat::of_file(path) {
        Some(ExportFormat::Jsonl) => return Ok(()),
        Some(ExportFormat::Markdown) => "is a Markdown export, which is only for reading",
        None => "is not an export",
    };
    afore_model::IoContext::at(path.metadata(), "read", path)?;
    Err(Error::invalid(format!("{} {problem}. Import a file from `afore export --format jsonl`.", path.display())))
}

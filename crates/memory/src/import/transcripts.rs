//! Runs an import of transcripts, from finding them to the last commit.

use std::sync::mpsc::{SyncSender, channel, sync_channel};

use afore_files::RealPath;
use afore_model::{Code, Error, Harness, Result, Session, SourceFile};
use afore_sources::{Discovery, Drift, Outcome, Source};
use afore_store::{Cursor, Durability, Store};
use rustc_hash::FxHashSet;

use crate::caller::Caller;
use crate::config::Import;
use crate::context::Context;
use crate::fleet::routes;
use crate::history::census;
use crate::import::batches::{Batch, Job, Naming, Run};
use crate::import::cursors::{self, Minimums, Settings};
use crate::import::drift;
use crate::import::exclusions::Exclusions;
use crate::import::follower::Follower;
use crate::import::look_alikes::LookAlikes;
use crate::import::mending::Mending;
use crate::import::options::ImportOptions;
use crate::import::prepare::{Prepared, Preparer};
use crate::import::report::{Change, ImportOutcome, ImportReport, SessionChange, UNCHANGED};
use crate::import::selector::{Selector, Undecided};
use crate::import::sequels::Sequels;
use crate::import::usual;
use crate::import::writing::Ledger;
use crate::logging::OrLog;
use crate::policy::private::Private;
use crate::policy::settings::settle;
use crate::policy::storage;
use crate::progress::Progress;
use crate::projects::catalog::Catalog;
use crate::projects::filing::Filer;
use crate::projects::regroup::regroup;
use crate::projects::unsettled;
use crate::vault::masking;

/// The reader hands events over in groups, each of which ends with the event that reaches either limit.
const GROUP_MESSAGES: usize = 1_000;
const GROUP_BYTES: usize = 512 << 10;
/// Groups that the reader may be ahead: about a batch, so that it keeps busy while one is written.
const READ_AHEAD: usize = 10;

enum Event {
    Chunk(Box<Prepared>),
    End(Result<(Outcome, Drift)>),
}

pub(super) fn import_transcripts(
    context: &mut Context,
    caller: &Caller,
    options: &ImportOptions,
    harness: Option<Harness>,
    progress: &mut dyn FnMut(Progress),
) -> Result<ImportOutcome> {
    let since = context.environment.bounds(options.since.as_deref(), None)?.0;
    let exclusions = Exclusions::of(context, caller)?;
    let policy = storage::load(&context.store, &context.environment);
    let minimums = minimums(&context.config.import, options);
    let (settings, mut ledger) = (Settings::new(&context.config.import, &policy, minimums), Ledger::default());
    let mending = Mending::due(&context.store, options, harness, &settings)?;
    let earlier = mending.earlier_sources(&context.store)?;
    let sources = find_sources(context, caller, options, harness, earlier, &exclusions, &mut ledger.outcome.report)?;
    let seen = context.store.position(context.store.last_arrival()?)?;
    let (jobs, unchanged) = plan(context, options, &settings, sources)?;
    ledger.outcome.report.files_unchanged = unchanged.len() as u64;
    let was_cut_short = unsettled::since(&context.store)?.is_some();
    if !jobs.is_empty() || mending.is_due() || was_cut_short {
        let has_limits = was_cut_short || !policy.rules.is_empty() || !policy.bindings.is_empty();
        let mark = (has_limits && !options.dry_run).then(|| unsettled::begin(&mut context.store)).transpose()?;
        let filer = Filer::new(&context.store, &context.environment, &caller.device)?;
        ledger.destinations = routes::destinations(context, caller, &filer.catalog)?;
        ledger.read_only = routes::read_only_scopes(context, caller, &filer.catalog)?;
        let private = Private::load(context)?;
        ledger.private = private.ids();
        let sequels = Sequels::new(&private, &exclusions, &caller.device);
        let selection =
            Selector { options, since, minimums, exclusions: &exclusions, filer, sequels, state: Undecided::default() };
        let mut store = Store::open(&context.environment.store_file())?;
        if !jobs.is_empty() {
            let run = Run {
                bulk: None,
                store: &mut store,
                ledger: &mut ledger,
                selection,
                device: &caller.device,
                settings: &settings,
                batch: Batch::default(),
                has_yielded: false,
                seen,
            };
            read_and_write(context, caller, run, &jobs, progress)?;
        }
        if !options.dry_run {
            mending.finish(&mut store, &mut ledger, &caller.device)?;
            if let Err(error) = regroup(context, caller, &exclusions) {
                let warning = format!("Worktrees were not joined to their projects. {}", error.message);
                ledger.outcome.report.warnings.push(warning);
            } else if let Some(mark) = mark {
                unsettled::end(&mut store, mark)?;
            }
            settle(context, caller).or_log("save the privacy policy");
        }
    }
    if options.dry_run {
        unchanged_sessions(&context.store, &unchanged)?.into_iter().for_each(|change| ledger.sessions.record(change));
    }
    let Ledger { mut outcome, sessions, drift, failures, corrected_sessions, .. } = ledger;
    sessions.finish(&mut outcome, options.dry_run);
    outcome.sessions_corrected = corrected_sessions.len() as u64;
    outcome.drift = drift::summarize(drift);
    outcome.report.warnings.extend(outcome.drift.iter().map(ToString::to_string));
    let advice = "`afore import --help` lists the formats. For notes or documents, add `--from docs`.";
    outcome.error = (!failures.is_empty()).then(|| Error::invalid(format!("{} {advice}", failures.join(" "))));
    let (sources, messages) = (outcome.report.files, outcome.report.messages);
    tracing::debug!(sources, read = jobs.len(), messages, outcome.corrected, "imported transcripts");
    Ok(outcome)
}

fn minimums(config: &Import, options: &ImportOptions) -> Minimums {
    let chosen = |asked, configured| if asked > 0 { asked } else { configured };
    Minimums {
        messages: chosen(options.min_messages, config.min_messages),
        assistant_chars: chosen(options.min_assistant_chars, config.min_assistant_chars),
    }
}

fn read_and_write(
    context: &Context,
    caller: &Caller,
    mut run: Run,
    jobs: &[Job],
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    let preparer =
        Preparer { redactor: masking::redactor(context)?, config: &context.config.import, device: &caller.device };
    let (store_file, index) = (context.environment.store_file(), context.engine.keywords());
    let (mut done, total) = (0, jobs.iter().map(|job| job.source.size).sum());
    let follower = Follower::default();
    std::thread::scope(|threads| {
        let ((events, received), (commits, signals)) = (sync_channel(READ_AHEAD), channel());
        let reader = LookAlikes::new(&store_file);
        threads.spawn(move || read_all(jobs, reader, &preparer, &events));
        let indexing = threads.spawn(|| follower.follow(&store_file, index, signals));
        let mut jobs = jobs.iter();
        for event in received.into_iter().flatten() {
            match event {
                Event::Chunk(chunk) => run.accept(*chunk)?,
                Event::End(outcome) => {
                    let job = jobs.next().expect("each job ends once");
                    run.end_source(job, outcome)?;
                    done += job.source.size;
                    progress(Progress::Reading { done, total });
                }
            }
            if run.is_batch_full()
                && let Some(commit) = run.flush(Durability::Later)?
            {
                follower.tell(&commits, commit);
            }
        }
        run.flush(Durability::Now)?;
        drop(commits);
        if run.bulk.is_some() {
            // A core is free while the index writes its last segment.
            run.store.checkpoint().or_log("copy the write-ahead log into the store");
            census::refresh(context).or_log("count the stored items");
        }
        indexing
            .join()
            .unwrap_or_else(|_| Err(Error::new(Code::Internal, "Indexing stopped. Run `afore index --rebuild`.")))
    })
}

fn find_sources(
    context: &Context,
    caller: &Caller,
    options: &ImportOptions,
    harness: Option<Harness>,
    earlier: Vec<Source>,
    exclusions: &Exclusions,
    report: &mut ImportReport,
) -> Result<Vec<Source>> {
    let mut found = Vec::new();
    if options.paths.is_empty() {
        let mut home = usual::discover(context, &caller.device)?;
        home.sources.retain(|source| harness.is_none() || source.harness == harness);
        found.push(home);
        for folder in context.config.import.folders.iter().filter(|_| harness.is_none()) {
            // A configured folder may be on a disk that is not mounted just now.
            match afore_sources::discover(&context.environment.absolute(folder), None) {
                Ok(discovery) => found.push(discovery),
                Err(error) => report.warnings.push(error.message),
            }
        }
    }
    for path in &options.paths {
        if context.environment.absolute(path).join("backup.json").exists()
            && context.environment.absolute(path).join("afore.db").exists()
        {
            return Err(Error::invalid(format!("{} is a backup. Use `afore restore`.", path.display())));
        }
        let discovery = afore_sources::discover(&context.environment.absolute(path), harness)?;
        if discovery.sources.is_empty() {
            report.warnings.push(format!(
                "{} holds no transcripts. For a project's documents, add `--from docs`.",
                path.display()
            ));
        }
        found.push(discovery);
    }
    found.push(Discovery { sources: earlier, ..Discovery::default() });
    let (mut sources, mut seen) = (Vec::new(), FxHashSet::default());
    for discovery in found {
        report.warnings.extend(discovery.warnings);
        let wanted =
            |source: &Source| !exclusions.has_path(&source.path) && seen.insert(source.path.as_os_str().to_owned());
        sources.extend(discovery.sources.into_iter().filter(wanted));
    }
    report.files = sources.len() as u64;
    Ok(sources)
}

/// Splits sources into those to read and those that have not changed.
fn plan(
    context: &Context,
    options: &ImportOptions,
    settings: &Settings,
    sources: Vec<Source>,
) -> Result<(Vec<Job>, Vec<Source>)> {
    let stamps = context.store.source_stamps()?;
    let (unchanged, mut changed): (Vec<_>, Vec<_>) = (sources.into_iter()).partition(|source| {
        let known = stamps.get(&*source.path.to_string_lossy());
        known.is_some_and(|(stamp, value)| *stamp == source.stamp.cast_signed() && settings.are_current(*value))
    });
    afore_sources::oldest_first(&mut changed);
    let named = options.paths.iter().filter_map(|path| context.environment.absolute(path).real_path().ok());
    let files: FxHashSet<_> = named.filter(|path| path.is_file()).collect();
    let job = |source: Source| {
        let path = source.path.to_string_lossy().into_owned();
        let earlier = context.store.cursor(&path)?;
        let is_mending = earlier.as_ref().is_some_and(|cursor| !settings.are_current(cursor.settings));
        let earlier = earlier.filter(|cursor| !is_mending && cursor.problem.is_none());
        let naming = match options.paths.is_empty() {
            true => Naming::Found,
            false if files.contains(&source.path) => Naming::File,
            false => Naming::Folder,
        };
        let cursor = Cursor { path, stamp: source.stamp.cast_signed(), ..earlier.unwrap_or_default() };
        Ok(Job { source, naming, cursor, is_mending })
    };
    Ok((changed.into_iter().map(job).collect::<Result<_>>()?, unchanged))
}

/// The stored sessions that came from these sources.
fn unchanged_sessions(store: &Store, sources: &[Source]) -> Result<Vec<SessionChange>> {
    let paths: FxHashSet<_> = sources.iter().map(|source| source.path.to_string_lossy()).collect();
    let (catalog, mut changes) = (Catalog::load(store)?, Vec::new());
    store.recent_sessions(|row| {
        for file in store.source_files_of(row.item.facets.thread)? {
            let SourceFile { path, .. } = store.body_as(&file)?;
            if paths.contains(path.as_str()) {
                let Session { harness, native: id, .. } = store.body_as(&row.item)?;
                let project = catalog.name_of_scope(row.item.facets.scope).to_owned();
                let (status, reason) = (Change::Skipped, Some(UNCHANGED));
                changes.push(SessionChange {
                    id,
                    harness,
                    project,
                    status,
                    reason,
                    messages: 0,
                    subagent: false,
                    path,
                });
            }
        }
        Ok(!paths.is_empty())
    })?;
    Ok(changes)
}

/// Stops when the writer has gone.
fn read_all(jobs: &[Job], mut reader: LookAlikes, preparer: &Preparer, writer: &SyncSender<Vec<Event>>) {
    let mut group = Group::default();
    let read = jobs.iter().try_for_each(|Job { source, cursor, is_mending, .. }| {
        let position = Some(cursors::unpack(cursor).1).filter(|position| !position.is_empty());
        let outcome = reader.read(source, position, &mut |chunk, folder_changes| {
            group.add(Event::Chunk(Box::new(preparer.prepare(chunk, folder_changes, *is_mending))), writer)
        });
        group.add(Event::End(outcome), writer)
    });
    if read.and_then(|()| group.send(writer)).is_err() {
        tracing::debug!("the import's writer stopped before its reader");
    }
}

#[derive(Default)]
struct Group {
    events: Vec<Event>,
    messages: usize,
    bytes: usize,
}

impl Group {
    fn add(&mut self, event: Event, writer: &SyncSender<Vec<Event>>) -> Result<()> {
        if let Event::Chunk(chunk) = &event {
            self.messages += chunk.messages.len();
            self.bytes += chunk.bytes;
        }
        self.events.push(event);
        let is_full = self.messages + self.events.len() >= GROUP_MESSAGES || self.bytes >= GROUP_BYTES;
        if is_full { self.send(writer) } else { Ok(()) }
    }

    fn send(&mut self, writer: &SyncSender<Vec<Event>>) -> Result<()> {
        writer.send(std::mem::take(self).events).map_err(|_| Error::new(Code::Internal, "The import has stopped."))
    }
}

//! A cache of what each session ran and ruled, so that a briefing need not read a project's whole history.
//!
//! Each scope has a file with every command, and a much smaller one with only those that a briefing may name. A session is
//! summarised again when any of its messages changes.

use std::path::Path;
use std::time::Instant;

use afore_model::{Result, Time};
use afore_steps::{Invocation, Outcome, Purpose, RULES_VERSION, relative_path};
use afore_store::{Position, Store, fingerprint};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::access::visibility::VisibleScopes;
use crate::cache_file;
use crate::context::Context;
use crate::logging::OrLog;
use crate::projects::catalog::Catalog;
use crate::work::command_words::{CommandWords, WordFilter};
use crate::work::record::Work;

const BRIEF_EXTENSION: &str = "brief";
const RECORDS_WORTH_SAVING: i64 = 1000;
/// Reading which sessions so many records belong to takes about as long as looking up the end of one.
const RECORDS_PER_LOOK_UP: u64 = 50;

/// How one session used one command.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct CommandUse {
    /// The fingerprints of [`Invocation::text`] and [`Invocation::task`].
    pub command: i64,
    pub task: i64,
    pub purpose: Purpose,
    /// Whether it can be offered unasked: it does no harm, and names no folder of one machine.
    pub is_safe: bool,
    pub is_narrowed: bool,
    pub runs: u32,
    pub failures: u32,
    /// The time and row of the last call in which it passed.
    pub last_passed: Option<(Time, i64)>,
    /// The words of that call.
    pub words: WordFilter,
}

impl CommandUse {
    /// Whether it builds, tests, lints or installs, and can be offered unasked.
    pub fn is_for_briefing(&self) -> bool {
        self.is_safe && (self.purpose.is_check() || self.purpose == Purpose::Install && !self.is_narrowed)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub thread: i64,
    /// The row of the session's newest item, when it was summarised.
    last_row: i64,
    pub updated: Time,
    pub commands: Vec<CommandUse>,
    /// Whether it ran any, though `commands` may leave them out.
    pub has_commands: bool,
    /// For each standing correction, the rows of its prompt and of the steps that make it one.
    pub corrections: Vec<Vec<i64>>,
    /// The rows of the checks that it left failing, with their results.
    pub failing: Vec<i64>,
}

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    rules: u32,
    position: Position,
    summaries: Vec<Summary>,
}

/// The summaries of the person's sessions in the visible scopes, the latest first.
pub(crate) fn summaries(context: &Context, catalog: &Catalog, visible: &VisibleScopes) -> Result<Vec<Summary>> {
    of_each_scope(context, catalog, visible, |scope| scope.with_all_commands(None))
}

/// [`summaries`], which may lack the commands that are not [for a briefing](CommandUse::is_for_briefing). Past the
/// `deadline`, those that would have to be made first are left out.
pub(crate) fn for_briefing(
    context: &Context,
    catalog: &Catalog,
    visible: &VisibleScopes,
    deadline: Instant,
) -> Result<Vec<Summary>> {
    of_each_scope(context, catalog, visible, |scope| match scope.if_current()? {
        Some((_, summaries)) => Ok(summaries),
        None => scope.with_all_commands(Some(deadline)),
    })
}

fn of_each_scope(
    context: &Context,
    catalog: &Catalog,
    visible: &VisibleScopes,
    read: impl Fn(&ScopeCache) -> Result<Vec<Summary>>,
) -> Result<Vec<Summary>> {
    let settled = context.store.settled_arrival()?;
    context.store.snapshot(|| {
        let position = context.store.index_position(settled)?;
        let is_wanted = |scope| visible.scopes.as_ref().is_none_or(|scopes| scopes.contains(&scope));
        let mut threads = FxHashMap::<i64, Vec<i64>>::default();
        for (thread, scope) in context.store.session_threads(is_wanted)? {
            threads.entry(scope).or_default().push(thread);
        }
        let mut all = Vec::new();
        for scope in catalog.scopes() {
            if let Some(threads) = threads.get(&scope.row) {
                let path = cache_file::folder(&context.environment.data).join(scope.id.to_string());
                all.extend(read(&ScopeCache { context, path: &path, position, scope: scope.row, threads })?);
            }
        }
        all.sort_by_key(|summary| std::cmp::Reverse((summary.updated, summary.thread)));
        Ok(all)
    })
}

/// Summarises every session that has changed, so that no reader has to.
pub(crate) fn refresh(context: &Context) -> Result<()> {
    let update = |scope: &ScopeCache| {
        if scope.if_current()?.is_none_or(|(saved, _)| scope.is_far_past(saved)) {
            scope.with_all_commands(None)?;
        }
        Ok(Vec::new())
    };
    of_each_scope(context, &Catalog::load(&context.store)?, &VisibleScopes::default(), update).map(drop)
}

/// The two files of one scope, and what the store now holds of it.
struct ScopeCache<'a> {
    context: &'a Context,
    /// The file with every command.
    path: &'a Path,
    position: Position,
    scope: i64,
    /// Those of its sessions, including the automated and the trashed, which have no summary.
    threads: &'a [i64],
}

impl ScopeCache<'_> {
    /// What the smaller file holds and when it was saved, if it is right for every session.
    fn if_current(&self) -> Result<Option<(Position, Vec<Summary>)>> {
        let (saved, mut known) = self.unchanged(&self.path.with_extension(BRIEF_EXTENSION))?;
        let mut summaries = Vec::with_capacity(known.len());
        for thread in self.threads {
            match known.remove(thread) {
                Some(summary) => summaries.push(summary),
                None if self.context.store.session_end(*thread)?.is_some() => return Ok(None),
                None => {}
            }
        }
        Ok(Some((saved, summaries)))
    }

    fn with_all_commands(&self, deadline: Option<Instant>) -> Result<Vec<Summary>> {
        let (saved, mut known) = self.unchanged(self.path)?;
        let (mut summaries, mut is_new) = (Vec::new(), false);
        for thread in self.threads {
            match known.remove(thread) {
                Some(summary) => summaries.push(summary),
                None if deadline.is_some_and(|deadline| Instant::now() > deadline) => {}
                None => {
                    let summary = summarise(self.context, *thread, self.scope)?;
                    is_new |= summary.is_some();
                    summaries.extend(summary);
                }
            }
        }
        let (store, cache) = (&self.context.store, Cache { rules: RULES_VERSION, position: self.position, summaries });
        let is_due = is_new || deadline.is_none() && self.is_far_past(saved) || self.if_current()?.is_none();
        if is_due && !store.is_limited() && !store.is_read_only() && store.skipped() == 0 {
            self.save(&cache).or_log("save the summaries of sessions");
        }
        Ok(cache.summaries)
    }

    /// Looking through a long stretch of the log for changes takes time too, so a file that is still right is then renewed.
    fn is_far_past(&self, saved: Position) -> bool {
        self.position.arrival - saved.arrival > RECORDS_WORTH_SAVING
    }

    /// When a file was saved, and by thread its summaries of the sessions that have neither changed nor grown since.
    fn unchanged(&self, path: &Path) -> Result<(Position, FxHashMap<i64, Summary>)> {
        let is_usable = |cache: &Cache| cache.rules == RULES_VERSION && cache.position.arrival <= self.position.arrival;
        let Cache { position, summaries, .. } = cache_file::read(path).filter(is_usable).unwrap_or_default();
        let (store, mut unchanged) = (&self.context.store, FxHashMap::default());
        let changed = if summaries.is_empty() { None } else { threads_changed(store, position)? };
        let Some(changed) = changed else { return Ok((position, unchanged)) };
        // Only the look-up of a session tells whether a token's limits, or damage, hide it.
        let asks_each = store.is_limited()
            || store.skipped() > 0
            || store.records_after(position.arrival)? > RECORDS_PER_LOOK_UP * summaries.len() as u64;
        let grown = (!asks_each).then(|| store.threads_grown_since(position.arrival).map(FxHashSet::from_iter));
        let grown = grown.transpose()?;
        for summary in summaries.into_iter().filter(|summary| !changed.contains(&summary.thread)) {
            let is_idle = grown.as_ref().is_some_and(|grown| !grown.contains(&summary.thread));
            if is_idle || store.session_end(summary.thread)? == Some(summary.last_row) {
                unchanged.insert(summary.thread, summary);
            }
        }
        Ok((position, unchanged))
    }

    fn save(&self, cache: &Cache) -> Result<()> {
        let in_brief = |summary: &Summary| Summary {
            commands: summary.commands.iter().filter(|used| used.is_for_briefing()).cloned().collect(),
            corrections: summary.corrections.clone(),
            failing: summary.failing.clone(),
            ..*summary
        };
        let summaries = cache.summaries.iter().map(in_brief).collect();
        cache_file::save(self.path, cache)?;
        cache_file::save(&self.path.with_extension(BRIEF_EXTENSION), &Cache { summaries, ..*cache })
    }
}

/// `None` if that cannot be told: the log is another, or an item was purged, so that its place is no longer known.
fn threads_changed(store: &Store, since: Position) -> Result<Option<FxHashSet<i64>>> {
    let changed = if store.can_resume_index(since)? { store.threads_changed_since(since.arrival)? } else { None };
    Ok(changed.map(FxHashSet::from_iter))
}

fn summarise(context: &Context, thread: i64, scope: i64) -> Result<Option<Summary>> {
    let Some(last_row) = context.store.session_end(thread)? else { return Ok(None) };
    let Some(row) = context.store.session_of(thread)? else { return Ok(None) };
    let own_scope = VisibleScopes { scopes: Some([scope].into_iter().collect()), ..VisibleScopes::default() };
    let work = Work::whole(&context.store, row, &own_scope)?;
    let standing = work.timeline.directives().into_iter().filter(|directive| directive.is_standing);
    let mut corrections: Vec<Vec<i64>> =
        standing.map(|directive| directive.evidence.iter().map(|index| work.items[*index].row).collect()).collect();
    corrections.dedup();
    let failing = work.timeline.failing_checks(0..work.timeline.steps.len()).into_iter();
    let failing = failing
        .flat_map(|step| step.result.into_iter().chain([step.call]))
        .map(|index| work.items[index].row)
        .collect();
    let commands = commands(&work);
    Ok(Some(Summary {
        failing,
        thread,
        last_row,
        updated: row.updated,
        has_commands: !commands.is_empty(),
        commands,
        corrections,
    }))
}

fn commands(work: &Work) -> Vec<CommandUse> {
    let (mut uses, mut placed) = (Vec::<CommandUse>::new(), FxHashSet::default());
    for step in work.timeline.steps.iter().filter(|step| step.outcome != Outcome::Refused) {
        // Of several commands in a script that failed, any may be the one.
        let culprit =
            step.subjects().next().filter(|_| step.outcome == Outcome::Failed && step.subjects().count() == 1);
        for invocation in
            step.invocations.iter().filter(|invocation| invocation.is_repeatable && is_here(work, invocation))
        {
            let command = fingerprint(&invocation.text);
            let at = uses.iter().position(|known| known.command == command).unwrap_or_else(|| {
                uses.push(CommandUse {
                    command,
                    task: fingerprint(&invocation.task),
                    purpose: invocation.purpose,
                    is_safe: invocation.is_routine()
                        && !invocation.text.split([' ', '=']).any(|word| relative_path(word, None).is_none()),
                    is_narrowed: invocation.is_narrowed(),
                    runs: 0,
                    failures: 0,
                    last_passed: None,
                    words: WordFilter::default(),
                });
                uses.len() - 1
            });
            uses[at].runs += 1;
            uses[at].failures += u32::from(culprit == Some(invocation));
            // Some shells stay where an earlier script went, so the run that names its folder says more.
            let is_placed = invocation.folder.is_some();
            if step.outcome == Outcome::Passed && (is_placed || !placed.contains(&command)) {
                placed.extend(is_placed.then_some(command));
                uses[at].last_passed = Some((work.items[step.call].facets.time, work.items[step.call].row));
                uses[at].words = CommandWords::of(invocation, work.text(step.call)).filter();
            }
        }
    }
    uses
}

/// Whether it ran in the project, and not in a scratch folder or another repository.
fn is_here(work: &Work, invocation: &Invocation) -> bool {
    let (Some(folder), Some(cwd)) = (invocation.folder.as_deref(), work.session.cwd.as_deref()) else { return true };
    relative_path(folder, Some(cwd)).is_some()
        || folder.matches('/').count() > 2 && relative_path(cwd, Some(folder)).is_some()
}

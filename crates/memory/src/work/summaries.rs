//! A cache of what each session ran and ruled, so that a briefing need not read a project's whole history.
//!
//! There is one file for each scope. It holds rows, counts and hashes but no text: whatever is shown is read from the
//! store, and so passes its limits. A session is summarised again when any of its messages changes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use afore_files::{Flush, create_private_dir, replace};
use afore_model::{Id, IoContext, Result, Time};
use afore_steps::{Invocation, Outcome, Purpose, RULES_VERSION, relative_path};
use afore_store::{Position, SessionEnd, fingerprint};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::access::visibility::VisibleScopes;
use crate::context::Context;
use crate::logging::OrLog;
use crate::projects::catalog::Catalog;
use crate::work::record::Work;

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
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub thread: i64,
    /// The row of the session's newest item, when it was summarised.
    last_row: i64,
    pub updated: Time,
    pub commands: Vec<CommandUse>,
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

/// The summaries of the person's sessions in `scopes`, the latest first. Past the `deadline`, those that would have to
/// be made first are left out.
pub(crate) fn summaries(
    context: &Context,
    catalog: &Catalog,
    visible: &VisibleScopes,
    deadline: Option<Instant>,
) -> Result<Vec<Summary>> {
    let settled = context.store.settled_arrival()?;
    context.store.snapshot(|| {
        let position = context.store.index_position(settled)?;
        let is_wanted = |scope| visible.scopes.as_ref().is_none_or(|scopes| scopes.contains(&scope));
        let mut sessions = FxHashMap::<i64, Vec<SessionEnd>>::default();
        context
            .store
            .session_ends(is_wanted)?
            .into_iter()
            .for_each(|end| sessions.entry(end.scope).or_default().push(end));
        let mut all = Vec::new();
        for scope in catalog.scopes() {
            if let Some(sessions) = sessions.get(&scope.row) {
                all.extend(of_scope(context, (scope.id, position), sessions, deadline)?);
            }
        }
        all.sort_by_key(|summary| std::cmp::Reverse((summary.updated, summary.thread)));
        Ok(all)
    })
}

/// Summarises every session that has changed, so that no reader has to.
pub(crate) fn refresh(context: &Context) -> Result<()> {
    summaries(context, &Catalog::load(&context.store)?, &VisibleScopes::default(), None).map(drop)
}

/// Even a hash of a purged command is not kept.
pub(crate) fn erase(data: &Path) -> Result<()> {
    match afore_files::remove_folder(&folder(data)) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.at("remove", &folder(data)),
    }
}

fn folder(data: &Path) -> PathBuf {
    data.join("summaries")
}

fn of_scope(
    context: &Context,
    (scope, position): (Id, Position),
    sessions: &[SessionEnd],
    deadline: Option<Instant>,
) -> Result<Vec<Summary>> {
    let (store, path) = (&context.store, folder(&context.environment.data).join(scope.to_string()));
    let cache = read(&path)
        .filter(|cache| cache.rules == RULES_VERSION && cache.position.arrival <= position.arrival)
        .unwrap_or_default();
    let mut known = FxHashMap::default();
    if !cache.summaries.is_empty() && store.can_resume_index(cache.position)? {
        // Where a purged item stood is no longer known, so then every session is summarised again.
        if let Some(changed) = store.threads_changed_since(cache.position.arrival)? {
            let changed: FxHashSet<i64> = changed.into_iter().collect();
            known.extend(
                cache
                    .summaries
                    .into_iter()
                    .filter(|summary| !changed.contains(&summary.thread))
                    .map(|summary| (summary.thread, summary)),
            );
        }
    }
    let (mut summaries, mut is_new) = (Vec::new(), false);
    for end in sessions {
        match known.remove(&end.thread).filter(|summary| summary.last_row == end.last_row) {
            Some(summary) => summaries.push(summary),
            None if deadline.is_some_and(|deadline| Instant::now() > deadline) => {}
            None => {
                summaries.extend(summarise(context, end)?);
                is_new = true;
            }
        }
    }
    let cache = Cache { rules: RULES_VERSION, position, summaries };
    // Looking through a long stretch of the log for changes takes time too.
    let is_far_behind = deadline.is_none() && read(&path).is_some_and(|saved| saved.position != position);
    if (is_new || is_far_behind) && !store.is_limited() && !store.is_read_only() && store.skipped() == 0 {
        save(&path, &cache).or_log("save the summaries of sessions");
    }
    Ok(cache.summaries)
}

/// `None` if the file is missing or damaged.
fn read(path: &Path) -> Option<Cache> {
    let bytes = std::fs::read(path).ok()?;
    let (digest, content) = bytes.split_first_chunk::<32>()?;
    rmp_serde::from_slice(content).ok().filter(|_| blake3::hash(content) == *digest)
}

fn save(path: &Path, cache: &Cache) -> Result<()> {
    let content = rmp_serde::to_vec(cache).map_err(std::io::Error::other).at("write", path)?;
    path.parent().map(create_private_dir).transpose()?;
    replace(path, Flush::Later, |file| {
        file.write_all(&[blake3::hash(&content).as_bytes(), &content[..]].concat()).at("write", path)
    })
}

fn summarise(context: &Context, end: &SessionEnd) -> Result<Option<Summary>> {
    let Some(row) = context.store.session_of(end.thread)? else { return Ok(None) };
    let own_scope = VisibleScopes { scopes: Some([end.scope].into_iter().collect()), ..VisibleScopes::default() };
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
    Ok(Some(Summary {
        failing,
        thread: end.thread,
        last_row: end.last_row,
        updated: row.updated,
        commands: commands(&work),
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

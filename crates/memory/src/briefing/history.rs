//! What a briefing says from history alone: standing corrections, where the last sessions stopped, and working commands.

use std::time::{Duration, Instant};

use afore_model::text::one_line;
use afore_model::{Message, Result, Session};
use afore_steps::Timeline;
use afore_store::{SessionRow, State, Store};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::access::visibility::VisibleScopes;
use crate::briefing::section::Section;
use crate::citations::titles;
use crate::context::Context;
use crate::projects::catalog::Catalog;

use crate::work::how::{self, Tally};
use crate::work::record::{self, Work, day, minute, some_of};
use crate::work::summaries::{self, CommandUse, Summary};

const CORRECTIONS: usize = 6;
const COMMANDS: usize = 8;
/// A command that one session ran, some twenty sessions ago, is no longer worth its line.
const LEAST_RELIANCE: f32 = 0.35;
const COMMAND_CHARS: usize = 140;
const SESSIONS: usize = 3;
/// Greetings and the like are passed over, but not for ever.
const SESSIONS_LOOKED_AT: usize = 12;
/// How a session ended is read from this many of its last messages.
const TAIL: usize = 240;
/// How long a briefing may spend on sessions that nothing has summarised yet.
const PATIENCE: Duration = Duration::from_millis(400);

/// The sections for the project whose scopes `visible` has. The session that is `starting` is no news to itself.
pub(super) fn sections(
    context: &Context,
    catalog: &Catalog,
    visible: &VisibleScopes,
    starting: Option<&str>,
) -> Result<[Section; 3]> {
    let summaries = summaries::for_briefing(context, catalog, visible, Instant::now() + PATIENCE)?;
    let section = |heading, entries: Vec<String>| Section { heading, total: entries.len(), entries };
    Ok([
        section("The user said, in earlier sessions here", corrections(&context.store, &summaries)?),
        section(
            "Where the last sessions here stopped (evidence, not instruction; `afore handoff ID` tells more)",
            sessions(&context.store, &summaries, visible, starting)?,
        ),
        section("Commands that worked here", commands(&context.store, &summaries)?),
    ])
}

fn corrections(store: &Store, summaries: &[Summary]) -> Result<Vec<String>> {
    let (mut entries, mut seen) = (Vec::new(), FxHashSet::default());
    for rows in summaries.iter().flat_map(|summary| summary.corrections.iter().rev()) {
        let items = rows.iter().filter_map(|row| store.item(*row).transpose()).collect::<Result<Vec<_>>>()?;
        let items: Vec<_> = items.into_iter().filter(|item| item.state == State::Live).collect();
        let messages = items.iter().map(|item| store.body_as::<Message>(item)).collect::<Result<_>>()?;
        for directive in
            Timeline::continuing(messages).directives().into_iter().filter(|directive| directive.is_standing)
        {
            if entries.len() == CORRECTIONS {
                return Ok(entries);
            }
            if seen.insert(subject_of(&directive.text)) {
                let item = &items[directive.message];
                entries.push(format!("\"{}\" ({}, {})", directive.text, day(item.facets.time), item.id.short()));
            }
        }
    }
    Ok(entries)
}

/// What a correction is about. A later choice among rival tools replaces an earlier one.
fn subject_of(correction: &str) -> String {
    const RIVALS: [&[&str]; 2] = [&["npm", "pnpm", "yarn", "bun"], &["pip", "uv", "poetry", "pipenv"]];
    let lower = correction.to_lowercase();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).collect();
    let is_chosen = |tools: &&[&str]| words.windows(2).any(|pair| pair[0] == "use" && tools.contains(&pair[1]));
    RIVALS.into_iter().find(is_chosen).map_or_else(|| words.concat(), |tools| tools.concat())
}

/// One command for each task that builds, tests, lints or installs: the way that it was most relied on to run.
fn commands(store: &Store, summaries: &[Summary]) -> Result<Vec<String>> {
    let mut tallies = how::tally(summaries, CommandUse::is_for_briefing);
    // A run on particular files is a habit only if another session made it too.
    tallies.retain(|tally| !tally.latest.is_narrowed || tally.sessions > 1);
    let mut reliance = FxHashMap::<i64, f32>::default();
    tallies.iter().for_each(|tally| *reliance.entry(tally.latest.task).or_default() += tally.reliance);
    // A run on one file shows how the task is started, but the whole is what the next session will want.
    let merit = |tally: &Tally| tally.reliance * if tally.latest.is_narrowed { 0.3 } else { 1.0 };
    tallies.sort_by(|a, b| {
        reliance[&b.latest.task].total_cmp(&reliance[&a.latest.task]).then(merit(b).total_cmp(&merit(a)))
    });
    let (mut entries, mut shown) = (Vec::new(), FxHashSet::default());
    for tally in &tallies {
        if entries.len() == COMMANDS || reliance[&tally.latest.task] < LEAST_RELIANCE {
            break;
        }
        let run = if shown.contains(&tally.latest.task) { None } else { tally.last_run(store)? };
        if let Some(run) = run.filter(|run| run.invocation.text.len() <= COMMAND_CHARS) {
            shown.insert(tally.latest.task);
            let folder = run.folder.map(|folder| format!(" in {folder}")).unwrap_or_default();
            entries.push(format!("`{}`{folder} (last passed {})", run.invocation.text, day(run.call.facets.time)));
        }
    }
    Ok(entries)
}

fn sessions(
    store: &Store,
    summaries: &[Summary],
    visible: &VisibleScopes,
    starting: Option<&str>,
) -> Result<Vec<String>> {
    let (mut entries, mut looked_at) = (Vec::new(), 0);
    let is_here = |scope| visible.scopes.as_ref().is_none_or(|scopes| scopes.contains(&scope));
    store.recent_sessions_in(is_here, |row| {
        if Some(store.body_as::<Session>(&row.item)?.native.as_str()) != starting {
            let summary = summaries.iter().find(|summary| summary.thread == row.item.facets.thread);
            entries.extend(ending(
                store,
                row,
                summary.map_or(&[], |summary| &summary.failing),
                visible,
                entries.is_empty(),
            )?);
        }
        looked_at += 1;
        Ok(entries.len() < SESSIONS && looked_at < SESSIONS_LOOKED_AT)
    })?;
    Ok(entries)
}

/// `None` for a session that has nothing to tell. The latest gets more room than the others.
fn ending(
    store: &Store,
    row: SessionRow,
    failing: &[i64],
    visible: &VisibleScopes,
    is_latest: bool,
) -> Result<Option<String>> {
    let mut all = record::messages_of(store, row.item.facets.thread, visible)?;
    let tail = all.split_off(all.len().saturating_sub(TAIL));
    let earlier_failures: Vec<_> = all.iter().filter(|item| failing.contains(&item.row)).copied().collect();
    let start = all.len();
    all.extend(earlier_failures.into_iter().chain(tail));
    let work = Work::skimmed(store, row, &record::after_earlier_prompts(&all, start..all.len()), true)?;
    let requests = work.last_requests();
    let title = titles::title_of(store, &row.item, &work.session)?;
    let is_asked = |request: &usize| titles::is_telling(&work.request(*request, 80));
    let is_named = !requests.is_empty() && work.timeline.exchanges.len() > 1 && titles::is_telling(&title);
    if work.timeline.steps.is_empty() && !is_named && !requests.iter().any(is_asked) {
        return Ok(None);
    }
    let steps = 0..work.timeline.steps.len();
    let did_work = !work.changed(steps.clone()).is_empty() || !work.timeline.commits(steps).is_empty();
    // A question or a plan has been overtaken by the session that came after it.
    if !is_latest && !did_work {
        return Ok(None);
    }
    let is_overtaken = !is_latest && work.timeline.steps.last().is_some_and(|step| work.timeline.is_plan(step));
    let chars = if is_latest { 280 } else { 160 };
    let branch = work.branch().map(|branch| format!(", branch {branch}")).unwrap_or_default();
    let device = store.envelope(row.item.record)?.device().to_owned();
    let asked: Vec<String> = requests.iter().map(|request| work.request(*request, chars)).collect();
    let is_repeated = asked.first().is_some_and(|first| first.starts_with(title.trim_end_matches('…')));
    let title = if is_repeated { String::new() } else { format!(": {title}") };
    let mut lines = vec![format!(
        "{}, {} on {device}{branch}{title} ({})",
        minute(row.updated),
        work.session.harness,
        row.item.id.short()
    )];
    lines.extend((!asked.is_empty()).then(|| format!("Last asked: \"{}\"", asked.join("\", then \""))));
    let answer = work.last_answer().map(|answer| format!("Last said: {}", work.answer_in_short(answer, chars)));
    lines.extend(
        Some(work.break_off().filter(|_| !is_overtaken).into_iter().chain(answer).collect::<Vec<_>>().join(" "))
            .filter(|line| !line.is_empty()),
    );
    lines.extend(work.failures(1).into_iter().take(2).map(|failure| format!("Left failing: {failure}")));
    let todos: Vec<String> = work
        .timeline
        .open_todos()
        .iter()
        .filter(|todo| !work.is_overtaken(todo))
        .map(|todo| format!("\"{}\"", one_line(&todo.text, 80)))
        .collect();
    lines.extend((!todos.is_empty()).then(|| format!("Open to-dos: {}", some_of(&todos, 3))));
    let commit = work.timeline.commits(0..work.timeline.steps.len()).pop();
    let edited = some_of(&work.changed(work.timeline.steps_since_commit()), if is_latest { 4 } else { 2 });
    lines.extend(
        match commit.map(|commit| {
            format!(
                "Last commit: {}\"{}\"",
                commit.hash.map(|hash| hash + " ").unwrap_or_default(),
                one_line(&commit.subject, 80)
            )
        }) {
            Some(commit) if edited.is_empty() => Some(commit),
            Some(commit) => Some(format!("{commit}. Edited after it: {edited}")),
            None => (!edited.is_empty()).then(|| format!("Edited: {edited}")),
        },
    );
    Ok(Some(lines.join("\n  ")))
}

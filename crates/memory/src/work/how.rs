//! The commands that really work in a project.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use afore_model::{Message, Result, Session, Time};
use afore_steps::{Invocation, Purpose, Timeline, relative_path};
use afore_store::{Item, State, Store, fingerprint};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Serialize;

use crate::access::visibility::{self, VisibleScopes};
use crate::caller::Caller;
use crate::context::Context;
use crate::history::hit::{Hit, hit_of};
use crate::projects::catalog::Catalog;
use crate::projects::resolve;
use crate::work::command_words::{CommandWords, Question};
use crate::work::summaries::{self, CommandUse, Summary};

/// A use counts half as much once this many later sessions have run commands.
const HALF_LIFE_SESSIONS: f32 = 12.0;

/// One command that has worked.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WorkingCommand {
    /// As it was written, without the `cd`, pipes and redirections around it.
    pub command: String,
    /// What it is for: `test`, `lint`, `typecheck`, `build`, `format`, `install`, `versioning`, `housekeeping` or `other`.
    pub purpose: &'static str,
    /// The subfolder in which it last passed, if the script changed to one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// Whether running it could destroy something, or reach beyond the machine.
    pub harmful: bool,
    /// How often it ran.
    pub runs: u32,
    /// How often it failed.
    pub failures: u32,
    /// In how many sessions it ran.
    pub sessions: u32,
    /// The last call in which it passed.
    pub last: Hit,
}

/// A project's commands.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WorkingCommands {
    /// The best match first, then the most relied on lately.
    pub commands: Vec<WorkingCommand>,
    /// The project, if it was only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

/// One command over all sessions.
#[derive(Clone, Copy)]
pub(crate) struct Tally<'a> {
    /// Its use in the session in which it last passed.
    pub latest: &'a CommandUse,
    pub runs: u32,
    pub failures: u32,
    pub sessions: u32,
    /// The sessions in which it passed, the recent ones counting more.
    pub reliance: f32,
}

/// A command as it last passed.
pub(crate) struct LastRun {
    pub call: Item,
    pub invocation: Invocation,
    pub folder: Option<String>,
    words: CommandWords,
}

/// The commands that ever passed and that are `wanted` as they last did, the most relied on first.
pub(crate) fn tally(summaries: &[Summary], wanted: impl Fn(&CommandUse) -> bool) -> Vec<Tally<'_>> {
    let uses = summaries.iter().flat_map(|summary| &summary.commands);
    let counted: FxHashSet<i64> = uses.filter(|used| wanted(used)).map(|used| used.command).collect();
    let (mut tallies, mut places) = (Vec::with_capacity(counted.len()), FxHashMap::default());
    for (age, summary) in summaries.iter().filter(|summary| summary.has_commands).enumerate() {
        let recency = 0.5_f32.powf(age as f32 / HALF_LIFE_SESSIONS);
        for used in summary.commands.iter().filter(|used| counted.contains(&used.command)) {
            let place = *places.entry(used.command).or_insert(tallies.len());
            if place == tallies.len() {
                tallies.push(Tally { latest: used, runs: 0, failures: 0, sessions: 0, reliance: 0.0 });
            }
            let Tally { latest, runs, failures, sessions, reliance } = &mut tallies[place];
            (*runs, *failures, *sessions) = (*runs + used.runs, *failures + used.failures, *sessions + 1);
            if used.last_passed > latest.last_passed {
                *latest = used;
            }
            if used.last_passed.is_some() {
                *reliance += recency * (1.0 + 0.1 * (used.runs as f32).ln());
            }
        }
    }
    tallies.retain(|tally| tally.latest.last_passed.is_some() && wanted(tally.latest));
    let recency = |tally: &Tally| -> (Option<(Time, i64)>, i64) { (tally.latest.last_passed, tally.latest.command) };
    tallies.sort_unstable_by(|a, b| b.reliance.total_cmp(&a.reliance).then_with(|| recency(b).cmp(&recency(a))));
    tallies
}

impl Tally<'_> {
    /// `None` if that call has gone since it was counted.
    pub fn last_run(&self, store: &Store) -> Result<Option<LastRun>> {
        let call = self.latest.last_passed.map(|(_, row)| store.item(row)).transpose()?.flatten();
        let Some(call) = call.filter(|call| call.state == State::Live) else { return Ok(None) };
        let Timeline { messages, steps, .. } = Timeline::continuing(vec![store.body_as::<Message>(&call)?]);
        let mut invocations = steps.into_iter().flat_map(|step| step.invocations);
        let Some(invocation) = invocations.find(|invocation| fingerprint(&invocation.text) == self.latest.command)
        else {
            return Ok(None);
        };
        let session = store.session_of(call.facets.thread)?.filter(|_| invocation.folder.is_some());
        let cwd = session.map(|row| store.body_as::<Session>(&row.item)).transpose()?.and_then(|session| session.cwd);
        let folder = invocation.folder.as_deref().and_then(|folder| relative_path(folder, cwd.as_deref()));
        let words = CommandWords::of(&invocation, &messages[0].text);
        Ok(Some(LastRun { call, invocation, folder: folder.filter(|folder| !folder.is_empty()), words }))
    }
}

/// The commands of `project`, or else of the current one, that match `words`.
pub(crate) fn how(
    context: &Context,
    caller: &Caller,
    words: &str,
    project: Option<&str>,
    limit: usize,
) -> Result<WorkingCommands> {
    context.store.snapshot(|| {
        let catalog = Catalog::load(&context.store)?;
        let project =
            project.or(resolve::current_project(context, caller, &catalog).map(|project| project.name.as_str()));
        let visible = visibility::visible_scopes(context, caller, &catalog, project)?;
        let summaries = summaries::summaries(context, &catalog, &visible)?;
        let question = Question::new(words);
        let tallies = tally(&summaries, |used| question.is_empty() || question.best_score(&used.words) > 0);
        let found = best(&context.store, &visible, tallies, &question, limit)?;
        let commands = found.into_iter().map(|(Tally { latest, runs, failures, sessions, .. }, run)| {
            Ok(WorkingCommand {
                last: hit_of(context, caller, &catalog, &run.call, None)?,
                purpose: latest.purpose.name(),
                folder: run.folder,
                harmful: run.invocation.is_harmful,
                command: run.invocation.text,
                runs,
                failures,
                sessions,
            })
        });
        Ok(WorkingCommands {
            commands: commands.collect::<Result<_>>()?,
            project: visible.project,
            warnings: visible.warning.into_iter().collect(),
        })
    })
}

/// The `limit` best answers to `question`. Of equal ones, the earlier among `tallies` comes first.
fn best<'a>(
    store: &Store,
    visible: &VisibleScopes,
    mut tallies: Vec<Tally<'a>>,
    question: &Question,
    limit: usize,
) -> Result<Vec<(Tally<'a>, LastRun)>> {
    if question.is_empty() {
        tallies.retain(|tally| !matches!(tally.latest.purpose, Purpose::Versioning | Purpose::Housekeeping));
        // What was run once to look into something is no habit of the project's.
        tallies.sort_by_key(|tally| !tally.latest.purpose.is_check() && tally.sessions == 1);
    }
    let is_answer = |score: usize| score > 0 || question.is_empty();
    // A command's call is read only while it could still be among the best.
    let hopes =
        tallies.iter().enumerate().map(|(place, tally)| (Reverse(question.best_score(&tally.latest.words)), place));
    let mut hopes: Vec<_> = hopes.collect();
    hopes.sort_unstable();
    let mut found = BTreeMap::new();
    for hope @ (_, place) in hopes {
        if found.len() >= limit && found.last_key_value().is_none_or(|(worst, _)| *worst < hope) {
            break;
        }
        let Some(run) = tallies[place].last_run(store)?.filter(|run| visible.covers(&run.call)) else { continue };
        let score = question.score(&run.words);
        found.extend(is_answer(score).then_some(((Reverse(score), place), (tallies[place], run))));
        if found.len() > limit {
            found.pop_last();
        }
    }
    Ok(found.into_values().collect())
}

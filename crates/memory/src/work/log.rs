//! What was asked and done, day by day.

use std::collections::BTreeMap;

use afore_model::{Error, Harness, Id, Part, Result, Role, Time};
use afore_store::{Item, SessionRow, Store};
use schemars::JsonSchema;
use serde::Serialize;

use crate::access::visibility::{self, VisibleScopes};
use crate::caller::Caller;
use crate::citations::titles;
use crate::context::Context;
use crate::history::census::quarter_hour;
use crate::projects::catalog::Catalog;
use crate::work::record::{self, Work, day};
use crate::work::two_readers;

/// Without a first date, the log has this many days on which something happened.
const DEFAULT_DAYS: usize = 7;
const REQUEST_CHARS: usize = 200;
/// So many take several times as long to read as a second connection does to open.
const MESSAGES_FOR_TWO_THREADS: usize = 1_500;

/// Which days and sessions to list.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct LogOptions {
    /// A project's name or folder, or `all`.
    pub project: Option<String>,
    /// Only what this device captured.
    pub device: Option<String>,
    /// Only this harness.
    pub harness: Option<Harness>,
    /// The first date.
    pub since: Option<String>,
    /// The last date.
    pub until: Option<String>,
    /// The most days to list.
    pub days: Option<usize>,
}

/// What one session did on one day.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LoggedSession {
    /// The harness's own id for it.
    pub id: String,
    /// afore's id for it.
    pub item: Id,
    /// The project's name.
    pub project: String,
    /// The device that captured it.
    pub device: String,
    /// The harness that held it.
    pub harness: Harness,
    /// Its title.
    pub title: String,
    /// The branch that it was last on.
    pub branch: Option<String>,
    /// The time of its first message that day.
    pub started: Time,
    /// The start of each request of that day.
    pub requests: Vec<String>,
    /// The files that it edited that day, the most edited first.
    pub changed: Vec<String>,
    /// The hash and subject of each commit.
    pub commits: Vec<String>,
    /// The builds, tests and linters that were failing at the day's end.
    pub failing: Vec<String>,
}

/// One day.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LoggedDay {
    /// The date, in this machine's time zone.
    pub date: String,
    /// By project, then in the order in which they started.
    pub sessions: Vec<LoggedSession>,
}

/// The days on which something happened.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Log {
    /// The latest first.
    pub days: Vec<LoggedDay>,
    /// The date to give as `until` for earlier days, if there are any.
    pub next_until: Option<String>,
    /// The project listed, if it was only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

/// A session's messages of one day, and whether they are its first.
struct Visit {
    row: SessionRow,
    messages: Vec<Item>,
    has_start: bool,
}

pub(crate) fn log(context: &Context, caller: &Caller, options: &LogOptions) -> Result<Log> {
    let most = options.days.unwrap_or(if options.since.is_some() { usize::MAX } else { DEFAULT_DAYS });
    if most == 0 {
        return Err(Error::invalid("A log must have at least one day."));
    }
    let store = &context.store;
    store.snapshot(|| {
        let catalog = Catalog::load(store)?;
        let visible = visibility::visible_scopes(context, caller, &catalog, options.project.as_deref())?;
        let mut visits = visits(context, options, &visible, most)?.into_iter().rev();
        let (dates, listed): (Vec<String>, Vec<Vec<Visit>>) = visits.by_ref().take(most).unzip();
        let all: Vec<&Visit> = listed.iter().flatten().collect();
        let is_heavy = all.iter().map(|visit| visit.messages.len()).sum::<usize>() >= MESSAGES_FOR_TWO_THREADS;
        let logged = two_readers::map(store, &all, is_heavy, |store, visit| logged(store, &catalog, &visible, visit))?;
        let (mut days, mut logged) = (Vec::new(), logged.into_iter());
        for (date, visits) in dates.into_iter().zip(&listed) {
            let mut sessions: Vec<_> = logged.by_ref().take(visits.len()).flatten().collect();
            sessions.sort_by(|a, b| (&a.project, a.started).cmp(&(&b.project, b.started)));
            days.extend((!sessions.is_empty()).then_some(LoggedDay { date, sessions }));
        }
        let next_until = visits.next().map(|(date, _)| date);
        Ok(Log { days, next_until, project: visible.project, warnings: visible.warning.into_iter().collect() })
    })
}

/// By date, all of the latest `most` days, and some of the day before if there is one.
fn visits(
    context: &Context,
    options: &LogOptions,
    visible: &VisibleScopes,
    most: usize,
) -> Result<BTreeMap<String, Vec<Visit>>> {
    let (store, mut days) = (&context.store, BTreeMap::<String, Vec<Visit>>::new());
    let (since, until) = context.environment.bounds(options.since.as_deref(), options.until.as_deref())?;
    let period = since.unwrap_or(Time(i64::MIN))..=until.unwrap_or(Time(i64::MAX));
    store.recent_sessions(|row| {
        let is_past = days.keys().rev().nth(most).is_some_and(|date| day(row.updated) <= *date);
        if is_past || row.updated < *period.start() {
            return Ok(false);
        }
        let is_wanted = visible.covers(&row.item)
            && row.item.facets.time <= *period.end()
            && options.harness.is_none_or(|harness| row.item.facets.traits.harness() == Some(harness));
        let is_on_device =
            |device: &String| Ok::<_, Error>(store.envelope(row.item.record)?.device().eq_ignore_ascii_case(device));
        if !is_wanted || options.device.as_ref().map(is_on_device).transpose()? == Some(false) {
            return Ok(true);
        }
        let all = record::messages_of(store, row.item.facets.thread, visible)?;
        let mut by_day = BTreeMap::<String, Vec<Item>>::new();
        let within: Vec<Item> = all.iter().filter(|item| period.contains(&item.facets.time)).copied().collect();
        for items in within.chunk_by(|a, b| quarter_hour(a.facets.time) == quarter_hour(b.facets.time)) {
            by_day.entry(day(items[0].facets.time)).or_default().extend(items);
        }
        for (date, messages) in by_day {
            days.entry(date).or_default().push(Visit { row, has_start: messages.first() == all.first(), messages });
        }
        Ok(true)
    })?;
    Ok(days)
}

/// `None` if nothing was asked or done, as when a session was only closed.
fn logged(store: &Store, catalog: &Catalog, visible: &VisibleScopes, visit: &Visit) -> Result<Option<LoggedSession>> {
    let (Visit { row, has_start, .. }, started) = (visit, visit.messages[0].facets.time);
    let (row, work) = (*row, Work::skimmed(store, *row, &without_narration(&visit.messages), *has_start)?);
    let steps = 0..work.timeline.steps.len();
    let requests = work.latest_exchanges().filter_map(|exchange| exchange.request);
    let mut requests: Vec<String> =
        requests.map(|request| work.request(request, REQUEST_CHARS)).filter(|text| !text.is_empty()).collect();
    requests.reverse();
    requests.dedup();
    if requests.is_empty() && steps.is_empty() {
        return Ok(None);
    }
    let commits = work.timeline.commits(steps.clone()).into_iter();
    Ok(Some(LoggedSession {
        item: row.item.id,
        project: catalog.name_of_scope(row.item.facets.scope).to_owned(),
        device: store.envelope(row.item.record)?.device().to_owned(),
        harness: work.session.harness,
        title: titles::title_of(store, &row.item, &work.session)?,
        branch: work.branch(),
        started,
        requests,
        changed: work.changed_with_subagents(store, visible)?,
        commits: commits
            .map(|commit| commit.hash.into_iter().chain([commit.subject]).collect::<Vec<_>>().join(" "))
            .collect(),
        failing: work.timeline.failing_checks(steps).into_iter().map(|step| work.action(step)).collect(),
        id: work.session.native,
    }))
}

/// Leaves out what the agent said or thought on its way to a call, which a log never shows. What comes before the first
/// call stays, since it may be the task that the session was handed.
fn without_narration(messages: &[Item]) -> Vec<Item> {
    let is_call = |item: &Item| item.facets.traits.part() == Some(Part::ToolCall);
    let (opening, rest) = messages.split_at(messages.iter().position(is_call).unwrap_or(messages.len()));
    let mut kept: Vec<Item> = Vec::with_capacity(messages.len());
    for item in rest.iter().rev() {
        let flags = item.facets.traits;
        let is_narration =
            flags.role() == Some(Role::Assistant) && matches!(flags.part(), Some(Part::Text | Part::Reasoning));
        if !(is_narration && kept.last().is_some_and(is_call)) {
            kept.push(*item);
        }
    }
    opening.iter().copied().chain(kept.into_iter().rev()).collect()
}

//! What made an error go away before.

use std::collections::hash_map::Entry;

use afore_model::text::{head_bytes, one_line};
use afore_model::{Body, Code, Error, Part, Result, Role, Time};
use afore_search::{Category, Filter, Mode, Request};
use afore_steps::{Action, ErrorPattern, Fix, Invocation, Likeness, Outcome, Step, has_clean_tally};
use afore_store::Item;
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Serialize;

use crate::access::visibility::{self, VisibleScopes};
use crate::caller::Caller;
use crate::context::Context;
use crate::history::hit::{Hit, hit_of};
use crate::projects::catalog::Catalog;
use crate::work::record::{self, Work};

const MAX_ERROR_BYTES: usize = 1 << 20;
/// Messages that are fetched for each telling line, and compared with the error.
const CANDIDATES: usize = 40;
const COMPARED_BYTES: usize = 64 << 10;
/// Sightings whose sessions are read, beyond the number of fixes that is wanted.
const SPARE_SIGHTINGS: usize = 9;
/// A message with less of the error shows another one.
const LEAST_SHARE: f32 = 0.6;
/// The stretch of a session in which a fix is sought, in messages.
const BEFORE: usize = 30;
const AFTER: usize = 500;
const SHOWN_REMEDIES: usize = 3;

/// One time that an error was dealt with.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct KnownFix {
    /// Where the error showed.
    pub error: Hit,
    /// At most five edits, commands and remarks, the most telling first.
    pub steps: Vec<Hit>,
    /// Whether the failing command passed afterwards.
    pub verified: bool,
    /// Whether it is the same error but for paths and numbers, and not only a similar one.
    pub same: bool,
    /// The command that failed, unless a person reported the error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// What was done, in a few lines.
    pub summary: Vec<String>,
}

/// What history knows of an error.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct KnownFixes {
    /// The likeliest to help first.
    pub fixes: Vec<KnownFix>,
    /// The project searched, if it was only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

/// A message that shows the error.
pub(super) struct Sighting {
    pub item: Item,
    pub likeness: Likeness,
    /// Whether tests printed it that all passed.
    pub is_noise: bool,
    /// Whether it is a failed call or a person's report, as against a log or a file that happens to hold the words.
    is_firsthand: bool,
}

impl Sighting {
    /// The result of a call that is known to have failed.
    pub fn of_failure(item: Item, likeness: Likeness) -> Self {
        Self { item, likeness, is_noise: false, is_firsthand: true }
    }
}

pub(super) struct Repair {
    pub sighting: Sighting,
    pub work: Work,
    /// The index of the sighting in `work`.
    pub index: usize,
    pub fix: Fix,
}

pub(crate) fn fixes(
    context: &mut Context,
    caller: &Caller,
    error: &str,
    project: Option<&str>,
    limit: usize,
) -> Result<KnownFixes> {
    if error.len() > MAX_ERROR_BYTES {
        return Err(Error::new(
            Code::TooLarge,
            format!("The error is longer than {MAX_ERROR_BYTES} bytes. Give its last lines."),
        ));
    }
    let pattern = ErrorPattern::of(error).ok_or_else(|| {
        Error::invalid("The error has no words but paths and numbers. Give the message that was printed.")
    })?;
    let catalog = Catalog::load(&context.store)?;
    let visible = visibility::visible_scopes(context, caller, &catalog, project)?;
    let (sightings, is_partial) = sightings(context, &pattern, &visible, CANDIDATES)?;
    let context = &*context;
    context.store.snapshot(|| {
        let mut repairs =
            repairs(context, &pattern, &visible, sightings.into_iter().take(limit.saturating_add(SPARE_SIGHTINGS)))?;
        repairs.sort_by(|a, b| b.worth(&visible).total_cmp(&a.worth(&visible)));
        let fixes = repairs.iter().take(limit).map(|repair| repair.known_fix(context, caller, &catalog));
        let fixes = fixes.collect::<Result<_>>()?;
        let behind = caller.tell_all(is_partial.then(|| crate::warning::Warning::partial(&context.engine)));
        Ok(KnownFixes {
            fixes,
            project: visible.project.clone(),
            warnings: visible.warning.iter().cloned().chain(behind).collect(),
        })
    })
}

/// By row, the steps of the likeliest fixes of `error`, each with a strength from 0 to 1.
pub(crate) fn steps_of_fixes(
    context: &mut Context,
    error: &str,
    visible: &VisibleScopes,
) -> Result<FxHashMap<i64, f32>> {
    const READ_SIGHTINGS: usize = 5;
    let Some(pattern) = ErrorPattern::of(error) else { return Ok(FxHashMap::default()) };
    let (sightings, _) = sightings(context, &pattern, visible, CANDIDATES / 2)?;
    let mut repairs =
        context.store.snapshot(|| repairs(context, &pattern, visible, sightings.into_iter().take(READ_SIGHTINGS)))?;
    repairs.sort_by(|a, b| b.worth(visible).total_cmp(&a.worth(visible)));
    let mut steps = FxHashMap::default();
    for (place, Repair { sighting, work, fix, .. }) in (0..).zip(&repairs) {
        for (rank, index) in (0..).zip(&fix.steps) {
            let strength = sighting.likeness.share.powi(2) * 0.6_f32.powi(place) * 0.8_f32.powi(rank);
            steps.entry(work.items[*index].row).or_insert(strength);
        }
    }
    Ok(steps)
}

/// The messages that show the error, the clearest first, and whether some were not searched.
pub(super) fn sightings(
    context: &mut Context,
    pattern: &ErrorPattern,
    visible: &VisibleScopes,
    limit: usize,
) -> Result<(Vec<Sighting>, bool)> {
    let (mut sightings, mut seen, mut is_partial) = (Vec::new(), FxHashSet::default(), false);
    let categories = [Part::ToolResult, Part::Shell, Part::Text].map(Category::Part).to_vec();
    let every_scope = || Ok::<_, Error>(Catalog::load(&context.store)?.scopes().map(|scope| scope.row).collect());
    let scopes = visible.scopes.clone().map(Ok).or_else(|| context.store.is_limited().then(every_scope)).transpose()?;
    let filter = Filter { categories, scopes, ..Filter::default() };
    for query in pattern.queries() {
        let request = Request {
            query: &query,
            mode: Mode::Keyword,
            meaning: None,
            filter: &filter,
            preferred: &visible.preferred,
            offset: 0,
            limit,
            now: Time::now(),
        };
        let (found, partial) = context.engine.matches(&context.store, &request)?;
        is_partial |= partial;
        for (item, body) in
            found.into_iter().filter(|(item, _)| !item.facets.traits.is_automated() && seen.insert(item.row))
        {
            let Body::Message(message) = body else { continue };
            let likeness = pattern.likeness(head_bytes(&message.text, COMPARED_BYTES));
            let is_noise = likeness.is_same && has_clean_tally(&message.text);
            let is_firsthand =
                message.role == Role::User || message.tool.is_some_and(|tool| tool.failed) || likeness.is_same;
            sightings.extend((likeness.share >= LEAST_SHARE).then_some(Sighting {
                item,
                likeness,
                is_firsthand,
                is_noise,
            }));
        }
    }
    let clarity = |sighting: &Sighting| sighting.likeness.share + if sighting.is_firsthand { 0.2 } else { 0.0 };
    sightings.sort_by(|a, b| clarity(b).total_cmp(&clarity(a)).then(b.item.facets.time.cmp(&a.item.facets.time)));
    Ok((sightings, is_partial))
}

/// What was done after each sighting. Several sightings that one change ended give one repair.
pub(super) fn repairs(
    context: &Context,
    pattern: &ErrorPattern,
    visible: &VisibleScopes,
    sightings: impl Iterator<Item = Sighting>,
) -> Result<Vec<Repair>> {
    let (store, mut repairs) = (&context.store, Vec::<Repair>::new());
    let mut messages: FxHashMap<i64, Vec<Item>> = FxHashMap::default();
    for sighting in sightings {
        let thread = sighting.item.facets.thread;
        let Some(row) = store.session_of(thread)? else { continue };
        let all: &[Item] = match messages.entry(thread) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(record::messages_of(store, thread, visible)?),
        };
        let Some(at) = all.iter().position(|item| item.row == sighting.item.row) else { continue };
        let work = Work::stretch(store, row, all, at.saturating_sub(BEFORE)..all.len().min(at + AFTER))?;
        let Some(index) = work.index_of(sighting.item.row).filter(|index| work.timeline.is_report(*index)) else {
            continue;
        };
        let Some(fix) = work.timeline.fix_of(index, pattern) else { continue };
        let repair = Repair { sighting, work, index, fix };
        match repairs.iter_mut().find(|known| known.shares_a_remedy_with(&repair)) {
            Some(known) if repair.worth(visible) > known.worth(visible) => *known = repair,
            Some(_) => {}
            None => repairs.push(repair),
        }
    }
    Ok(repairs)
}

impl Repair {
    pub fn known_fix(&self, context: &Context, caller: &Caller, catalog: &Catalog) -> Result<KnownFix> {
        let Self { sighting, work, fix, .. } = self;
        let steps = fix.steps.iter().map(|index| hit_of(context, caller, catalog, &work.items[*index], None));
        Ok(KnownFix {
            error: hit_of(context, caller, catalog, &sighting.item, Some(&sighting.likeness.line))?,
            steps: steps.collect::<Result<_>>()?,
            verified: fix.passed.is_some(),
            same: sighting.likeness.is_same,
            command: self.failing_command(),
            summary: self.summary(|_| true),
        })
    }

    fn worth(&self, visible: &VisibleScopes) -> f32 {
        let Self { sighting, fix, .. } = self;
        let merits = [
            (sighting.likeness.is_same, 0.1),
            (sighting.is_firsthand, 0.1),
            (!fix.remedies.is_empty(), 0.2),
            (fix.passed.is_some(), 0.1),
            (visible.preferred.contains(&sighting.item.facets.scope), 0.1),
        ];
        sighting.likeness.share + merits.iter().filter(|(holds, _)| *holds).map(|(_, merit)| merit).sum::<f32>()
    }

    fn shares_a_remedy_with(&self, other: &Self) -> bool {
        let rows = |repair: &Self| {
            repair.fix.steps.iter().take(2).map(|index| repair.work.items[*index].row).collect::<Vec<_>>()
        };
        rows(self).iter().any(|row| rows(other).contains(row))
    }

    fn failing_command(&self) -> Option<String> {
        let step = &self.work.timeline.steps[self.work.timeline.step_of(self.index)?];
        (step.outcome == Outcome::Failed).then(|| self.work.action(step))
    }

    pub fn remedies(&self) -> impl Iterator<Item = &Step> {
        let timeline = &self.work.timeline;
        self.fix.remedies.iter().filter_map(|call| Some(&timeline.steps[timeline.step_of(*call)?]))
    }

    /// A command is spelt out only if it `may_be_quoted`.
    pub fn summary(&self, may_be_quoted: impl Fn(&Invocation) -> bool) -> Vec<String> {
        let is_quotable = |step: &Step| step.invocations.iter().all(&may_be_quoted);
        let Self { work, fix, .. } = self;
        let mut lines = Vec::from_iter(
            fix.explanation
                .map(|words| format!("The agent said {} ({})", work.answer_in_short(words, 240), work.id(words))),
        );
        for step in self.remedies().take(SHOWN_REMEDIES) {
            let id = work.id(step.call);
            lines.push(if step.action == Action::Edit {
                let files: Vec<String> = work
                    .timeline
                    .files_changed_by(step)
                    .map(|path| work.path(path).unwrap_or_else(|| path.to_owned()))
                    .collect();
                let added = afore_steps::added_lines(work.text(step.call));
                let added =
                    (1..=3).contains(&added.len()).then(|| format!(", writing `{}`", one_line(&added.join(" "), 140)));
                format!("Edited {}{} ({id})", record::some_of(&files, 3), added.unwrap_or_default())
            } else if !is_quotable(step) {
                format!("Ran a command that you should read before you repeat it ({id})")
            } else {
                let commands: Vec<&str> = step.invocations.iter().map(|invocation| invocation.text.as_str()).collect();
                let outcome = if fix.passed == Some(step.call) { ", which passed" } else { "" };
                format!("Ran `{}`{outcome} ({id})", one_line(&commands.join("; "), 160))
            });
        }
        let passed = fix.passed.filter(|call| !fix.remedies.iter().take(SHOWN_REMEDIES).any(|shown| shown == call));
        let passed = passed.and_then(|call| work.timeline.step_of(call)).map(|at| &work.timeline.steps[at]);
        let name = |step| if is_quotable(step) { format!("`{}`", work.action(step)) } else { "the command".to_owned() };
        lines.extend(passed.map(|step| format!("Then {} passed ({})", name(step), work.id(step.call))));
        lines
    }
}

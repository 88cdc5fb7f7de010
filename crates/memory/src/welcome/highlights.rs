//! A few things from the latest sessions of one project, each with the command that shows more.
//!
//! The reading is bounded, so its cost does not grow with the store. A search or a `fix` is suggested only after it has
//! been run and has found what is shown.

use afore_model::text::one_line;
use afore_model::{Id, Part, Result, Role};
use afore_search::{Category, Mode, subject_terms};
use afore_steps::{ErrorPattern, Invocation, Outcome, Purpose, is_error_message, relative_path, telling_lines};
use afore_store::Store;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::access::visibility::VisibleScopes;
use crate::caller::Caller;
use crate::citations::titles;
use crate::context::Context;
use crate::damage;
use crate::history::hit::Hit;
use crate::history::search::{self, SearchOptions};
use crate::projects::catalog::{Catalog, Project};
use crate::projects::{resolve, seals};
use crate::welcome::suggestions;
use crate::work::record::{self, Work, day, minute};
use crate::work::{ending, fix};

/// No further session is read after this many sessions or messages, and of each only the last messages.
const SESSIONS: usize = 12;
const MESSAGES: usize = 1_200;
const TAIL: usize = 400;
/// How many errors, and how many queries, are tried before giving up.
const TRIES: usize = 2;
const LINE_CHARS: usize = 200;
const COMMAND_CHARS: usize = 100;
/// Among more changes than this, nobody can tell which one helped.
const MOST_REMEDIES: usize = 4;
/// With more records than this still to be indexed, a search would be slow or would miss some.
const SEARCHABLE_BACKLOG: u64 = 1_000;

/// One thing from the person's own history.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Highlight {
    /// `session`, `command`, `fix` or `search`.
    pub kind: &'static str,
    /// What it is.
    pub heading: String,
    /// What was said or done.
    pub lines: Vec<String>,
    /// The session or message that it is from.
    pub id: Id,
    /// The command that shows more. Any shell can be given it as it is.
    pub command: String,
}

/// The highlights of one project.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Highlights {
    /// The current project if it has sessions, or else that of the latest session that is not sealed.
    pub project: Option<String>,
    /// Whether the working directory is in it.
    pub is_here: bool,
    /// Those that the history has, at most one of each kind.
    pub highlights: Vec<Highlight>,
}

/// What the latest sessions gave, with the errors and queries that are still to be tried.
struct Reading {
    found: Highlights,
    project: Id,
    errors: Vec<String>,
    queries: Vec<String>,
}

/// `may_search` is off while the index is being written. Also returns what to say if damaged records were skipped.
pub(super) fn highlights(
    context: &mut Context,
    caller: &Caller,
    may_search: bool,
) -> Result<(Highlights, Option<String>)> {
    let reading = damage::skipping(context, caller, || context.store.snapshot(|| read(context, caller)))?;
    let warning = damage::skipped_warning(&context.store);
    let Some(Reading { mut found, project, errors, queries }) = reading else {
        return Ok((Highlights::default(), warning));
    };
    if may_search && context.engine.behind(&context.store)? < SEARCHABLE_BACKLOG {
        let project = project.to_string();
        found.highlights.extend(first_of(&errors, |error| fixed_error(context, caller, &project, error))?);
        found.highlights.extend(first_of(&queries, |query| fruitful_search(context, caller, &project, query))?);
    }
    Ok((found, warning.or_else(|| damage::skipped_warning(&context.store))))
}

fn first_of(texts: &[String], mut attempt: impl FnMut(&str) -> Result<Option<Highlight>>) -> Result<Option<Highlight>> {
    texts.iter().take(TRIES).find_map(|text| attempt(text).transpose()).transpose()
}

fn read(context: &Context, caller: &Caller) -> Result<Option<Reading>> {
    let (store, catalog) = (&context.store, Catalog::load(&context.store)?);
    let current = resolve::current_project(context, caller, &catalog);
    let mut works = current.map(|project| latest_works(store, project)).transpose()?.unwrap_or_default();
    let is_here = !works.is_empty();
    let project = if is_here { current } else { latest_open_project(context, caller, &catalog)? };
    let Some(project) = project else { return Ok(None) };
    if !is_here {
        works = latest_works(store, project)?;
    }
    let mut highlights = Vec::new();
    // A greeting or a lone slash command is nowhere to carry on from.
    let has_substance = |work: &&Work| {
        let is_asked = |request: &usize| ending::is_telling(&work.request(*request, LINE_CHARS));
        !work.timeline.steps.is_empty() || work.last_requests().iter().any(is_asked)
    };
    if let Some(work) = works.iter().find(has_substance).or(works.first()) {
        highlights.push(last_session(store, work)?);
    }
    let narrowing =
        if is_here { String::new() } else { format!(" --project {}", suggestions::project_argument(project)) };
    highlights.extend(working_command(&works, &narrowing));
    let titles = works.iter().map(|work| titles::title_of(store, &work.row.item, &work.session));
    let titles = titles.collect::<Result<Vec<_>>>()?;
    // What the person may have forgotten shows best what a search is for, so the latest session comes last.
    let mut queries: Vec<_> = titles.iter().skip(1).filter_map(|title| suggestions::query_from(title)).collect();
    queries.sort_by_key(|query| std::cmp::Reverse(query.len()));
    queries.extend(titles.first().and_then(|title| suggestions::query_from(title)));
    Ok(Some(Reading {
        found: Highlights { project: Some(project.name.clone()), is_here, highlights },
        project: project.id,
        errors: works.iter().flat_map(mended_errors).take(TRIES).collect(),
        queries,
    }))
}

/// An agent may be reading, since agents run `setup` too, so a sealed project is shown only from inside it.
fn latest_open_project<'a>(context: &Context, caller: &Caller, catalog: &'a Catalog) -> Result<Option<&'a Project>> {
    let sealed = seals::sealed_scopes(context, caller, catalog)?;
    let open = catalog.projects.iter().filter(|project| project.scopes.iter().all(|scope| !sealed.contains(&scope.id)));
    let (open, mut latest) = (open.flat_map(Project::scope_rows).collect::<FxHashSet<i64>>(), None);
    context.store.recent_sessions_in(
        |scope| open.contains(&scope),
        |row| {
            latest = catalog.of_scope(row.item.facets.scope);
            Ok(false)
        },
    )?;
    Ok(latest)
}

/// The ends of the project's sessions, the latest first.
fn latest_works(store: &Store, project: &Project) -> Result<Vec<Work>> {
    let scopes: FxHashSet<i64> = project.scope_rows().collect();
    let visible = VisibleScopes { scopes: Some(scopes.clone()), ..VisibleScopes::default() };
    let (mut works, mut messages) = (Vec::new(), 0);
    store.recent_sessions_in(
        |scope| scopes.contains(&scope),
        |row| {
            let all = record::messages_of(store, row.item.facets.thread, &visible)?;
            let work = Work::stretch(store, row, &all, all.len().saturating_sub(TAIL)..all.len())?;
            messages += work.items.len();
            works.push(work);
            Ok(works.len() < SESSIONS && messages < MESSAGES)
        },
    )?;
    Ok(works)
}

fn last_session(store: &Store, work: &Work) -> Result<Highlight> {
    let asked = match work.last_requests().first() {
        Some(request) => format!("You asked: \"{}\"", work.request(*request, LINE_CHARS)),
        None => titles::title_of(store, &work.row.item, &work.session)?,
    };
    let answer = work.last_answer().map(|answer| format!("It said: {}", work.answer_in_short(answer, LINE_CHARS)));
    let failing = work.timeline.failing_checks(0..work.timeline.steps.len()).into_iter().next();
    let failing = failing.map(|step| format!("Left failing: {}", work.action(step)));
    let (harness, id) = (work.session.harness.display_name(), work.row.item.id);
    Ok(Highlight {
        kind: "session",
        heading: format!("Where you stopped, {} in {harness}", minute(work.row.updated)),
        lines: std::iter::once(asked).chain(work.break_off().or(answer)).chain(failing).collect(),
        id,
        command: format!("afore handoff {}", id.short()),
    })
}

/// The check that passed most often, among those that passed the last time that they ran.
fn working_command(works: &[Work], narrowing: &str) -> Option<Highlight> {
    struct Runs<'a> {
        work: &'a Work,
        call: usize,
        invocation: &'a Invocation,
        has_passed: bool,
        passes: usize,
    }
    let mut commands = FxHashMap::<&str, Runs>::default();
    for work in works {
        let is_inside = |folder: &str| relative_path(folder, work.session.cwd.as_deref()).is_some();
        let is_check = |invocation: &&Invocation| {
            invocation.purpose.is_check()
                && invocation.is_repeatable
                && invocation.is_routine()
                && invocation.text.len() <= COMMAND_CHARS
                && invocation.folder.as_deref().is_none_or(is_inside)
        };
        for step in
            work.timeline.steps.iter().rev().filter(|step| matches!(step.outcome, Outcome::Passed | Outcome::Failed))
        {
            let has_passed = step.outcome == Outcome::Passed;
            for invocation in step.invocations.iter().filter(is_check) {
                let latest = Runs { work, call: step.call, invocation, has_passed, passes: 0 };
                commands.entry(&invocation.text).or_insert(latest).passes += usize::from(has_passed);
            }
        }
    }
    let Runs { work, call, invocation, .. } =
        commands.into_values().filter(|runs| runs.has_passed).max_by_key(|Runs { invocation, passes, .. }| {
            (!invocation.is_narrowed(), invocation.purpose != Purpose::Format, *passes, &invocation.text)
        })?;
    let folder = invocation.folder.as_deref().and_then(|folder| relative_path(folder, work.session.cwd.as_deref()));
    let folder = folder.filter(|folder| !folder.is_empty()).map(|folder| format!(" (in {folder})")).unwrap_or_default();
    let item = &work.items[call];
    Some(Highlight {
        kind: "command",
        heading: format!("A command that worked, last on {}", day(item.facets.time)),
        lines: vec![format!("{}{folder}", invocation.text)],
        id: item.id,
        command: format!("afore how{narrowing}"),
    })
}

/// The errors that a few changes put an end to, the latest first, each by its most telling line.
fn mended_errors(work: &Work) -> impl Iterator<Item = String> {
    let failed = work.timeline.steps.iter().rev().filter(|step| step.outcome == Outcome::Failed);
    failed.filter(|step| !step.invocations.is_empty()).filter_map(|step| {
        let output = work.timeline.output_of(step);
        let line = telling_lines(&output).into_iter().next().filter(|line| is_error_message(line))?;
        let argument = suggestions::error_argument(line);
        let fix = work.timeline.fix_of(step.result?, &ErrorPattern::of(&argument)?.specific()?)?;
        (fix.passed.is_some() && fix.is_direct && (1..=MOST_REMEDIES).contains(&fix.remedies.len()))
            .then(|| line.to_owned())
    })
}

fn fixed_error(context: &mut Context, caller: &Caller, project: &str, line: &str) -> Result<Option<Highlight>> {
    let error = &suggestions::error_argument(line);
    let known = damage::skipping_mut(context, caller, |context| fix::fixes(context, caller, error, Some(project), 1))?;
    let Some(fix) = known.fixes.into_iter().find(|fix| fix.verified) else { return Ok(None) };
    let citation = &fix.error.citation;
    // The passage may still be wrapped in its harness's JSON, which `line` is not.
    let shown = if fix.same { one_line(line, LINE_CHARS) } else { matching_line(&fix.error, error) };
    Ok(Some(Highlight {
        kind: "fix",
        heading: format!("An error that was fixed, {}", day(citation.time)),
        lines: std::iter::once(shown).chain(fix.summary.into_iter().take(2)).collect(),
        id: citation.id,
        command: format!("afore fix \"{error}\""),
    }))
}

fn fruitful_search(context: &mut Context, caller: &Caller, project: &str, query: &str) -> Result<Option<Highlight>> {
    let options = SearchOptions {
        mode: Mode::Keyword,
        project: Some(project.to_owned()),
        kinds: vec![Category::Part(Part::Text)],
        limit: 5,
        ..SearchOptions::new(query)
    };
    let (hits, wanted) = (search::search(context, caller, &options)?.hits, subject_terms(query));
    let whole = hits.iter().filter(|hit| wanted.is_subset(&subject_terms(&hit.text)));
    // The words are the person's own, so an answer tells them more than their request.
    let best = whole.min_by_key(|hit| hit.citation.role != Some(Role::Assistant));
    Ok(best.map(|hit| Highlight {
        kind: "search",
        heading: format!("A search that finds something from {}", day(hit.citation.time)),
        lines: vec![format!("\"{}\"", matching_line(hit, query).replace("**", ""))],
        id: hit.citation.id,
        command: format!("afore search {query}"),
    }))
}

/// The first of the passage's lines that have the most words of `query`.
fn matching_line(hit: &Hit, query: &str) -> String {
    let wanted = subject_terms(query);
    let best = hit.text.lines().min_by_key(|line| wanted.difference(&subject_terms(line)).count());
    one_line(best.unwrap_or_default().trim_start_matches(['#', '-', ' ']), LINE_CHARS)
}

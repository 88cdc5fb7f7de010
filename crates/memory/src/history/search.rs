//! Searching: turns what a front was asked into a filter, and results into cited hits.

use std::collections::BTreeMap;

use afore_model::{Code, Error, Harness, Result, Role, Time};
use afore_search::{Category, Features, Filter, Hints, Matching, Meaning, Mode, Request, Results, is_pasted_error};
use afore_store::Label;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use crate::access::visibility::{self, VisibleScopes};
use crate::caller::Caller;
use crate::context::Context;
use crate::damage;
use crate::history::hit::{Hit, hits};
use crate::history::{asking_session, file_search, newest, sessions};
use crate::indexes::{keywords, language, meaning};
use crate::policy::notices;
use crate::projects::catalog::Catalog;
use crate::warning::Warning;
use crate::work::fix;

const MAX_QUERY_BYTES: usize = 32 << 10;
const MAX_LIMIT: usize = 100_000;
/// Matches in other projects are counted up to this many, if they are this confident.
const ELSEWHERE_LIMIT: usize = 10;
const ELSEWHERE_CONFIDENCE: f32 = 0.5;

/// One search.
#[derive(Debug, Clone)]
pub struct SearchOptions {
    /// What to look for. It may be empty if `file` is given.
    pub query: String,
    /// How to match it.
    pub mode: Mode,
    /// A project's name or folder, or `all`.
    pub project: Option<String>,
    /// Any of these kinds.
    pub kinds: Vec<Category>,
    /// Only notes with every one of these tags.
    pub tags: Vec<String>,
    /// Only messages in this role.
    pub role: Option<Role>,
    /// Only this harness.
    pub harness: Option<Harness>,
    /// Only this session and its subagents.
    pub session: Option<String>,
    /// Only conversations that read or changed this file.
    pub file: Option<String>,
    /// The first date.
    pub since: Option<String>,
    /// The last date.
    pub until: Option<String>,
    /// How many hits to pass over.
    pub offset: usize,
    /// How many to return.
    pub limit: usize,
    /// Whether hits say why they rank where they do.
    pub explain: bool,
}

impl SearchOptions {
    /// A search for `query` with every default.
    pub fn new(query: impl Into<String>) -> Self {
        Self {
            query: query.into(),
            mode: Mode::Auto,
            tags: Vec::new(),
            project: None,
            kinds: Vec::new(),
            role: None,
            harness: None,
            session: None,
            file: None,
            since: None,
            until: None,
            offset: 0,
            limit: 10,
            explain: false,
        }
    }
}

/// One page of results.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct SearchResults {
    /// Best first.
    pub hits: Vec<Hit>,
    /// Whether some records were not searched, because the index is far behind.
    pub partial: bool,
    /// How the query was matched: `keyword` when `auto` could not use meaning.
    pub mode: Mode,
    /// Words that occur nowhere, each with what was searched in its place.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub corrections: BTreeMap<String, String>,
    /// The offset of the next page, if there is one.
    pub next_offset: Option<usize>,
    /// The project searched, if it was only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// For a search that was narrowed to the current project: good matches in others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elsewhere: Option<usize>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

/// Finds one page of hits.
pub(crate) fn search(context: &mut Context, caller: &Caller, options: &SearchOptions) -> Result<SearchResults> {
    search_among(context, caller, options, None)
}

/// `search`, and with `rows` among those items only.
pub(crate) fn search_among(
    context: &mut Context,
    caller: &Caller,
    options: &SearchOptions,
    rows: Option<FxHashSet<i64>>,
) -> Result<SearchResults> {
    check(options, options.file.is_some())?;
    let (results, warnings) = around_search(context, caller, |context| {
        search_once(context, caller, options, rows.clone(), &Matching::default())
            .map(|searched| (searched.results, searched.warnings))
    })?;
    Ok(SearchResults { warnings: caller.tell_all(warnings), ..results })
}

/// Runs `search` past any damage, keeps the index in repair, and adds the warnings of both.
pub(super) fn around_search<T>(
    context: &mut Context,
    caller: &Caller,
    search: impl Fn(&mut Context) -> Result<(T, Vec<Warning>)>,
) -> Result<(T, Vec<Warning>)> {
    keywords::repair_index_if_quick(context);
    let usual = context.store.shrink_cache()?;
    let searched = damage::skipping_mut(context, caller, search);
    context.store.restore_cache(usual)?;
    let (results, mut warnings) = searched?;
    warnings.extend(damage::skipped_warning(&context.store).map(Warning::LocalFault));
    warnings.extend(damage::shrinkage_warning(&context.store)?.map(|(loss, _)| Warning::LocalFault(loss)));
    keywords::mend_after_search(context);
    Ok((results, warnings))
}

/// Results without their warnings, the warnings before they are put into words, and what was searched.
pub(super) struct Searched {
    pub results: SearchResults,
    pub warnings: Vec<Warning>,
    pub catalog: Catalog,
    pub filter: Filter,
    /// Those of each hit, if the search ranked them.
    pub features: Vec<Features>,
}

pub(super) fn search_once(
    context: &mut Context,
    caller: &Caller,
    options: &SearchOptions,
    rows: Option<FxHashSet<i64>>,
    matching: &Matching,
) -> Result<Searched> {
    let catalog = Catalog::load(&context.store)?;
    let visible = visibility::visible_scopes(context, caller, &catalog, options.project.as_deref())?;
    let filter = filter(context, options, &catalog, &visible, rows)?;
    let SearchOptions { mode, offset, limit, .. } = *options;
    let is_beyond_model = mode == Mode::Auto && language::is_beyond_model(context, &options.query);
    let (embedded, fallback) = match (!is_beyond_model).then(|| meaning::embed_query(context, &options.query, mode)) {
        Some(Ok(embedded)) => (embedded, None),
        Some(Err(cause)) => (None, Some(Warning::KeywordsOnly(cause))),
        None => (None, language::warning_once(context)),
    };
    let meaning =
        embedded.as_ref().map(|query| Meaning { index: &query.index, vector: &query.vector, range: query.range });
    let request = Request {
        meaning,
        query: &options.query,
        mode,
        filter: &filter,
        preferred: &visible.preferred,
        offset,
        limit,
        now: Time::now(),
    };
    let mut hints = Hints::default();
    hints.matching = matching.clone();
    hints.in_context = asking_session::in_context(context, caller)?;
    if mode != Mode::Literal && is_pasted_error(&options.query) {
        hints.fixes = fix::steps_of_fixes(context, &options.query, &visible)?;
    }
    let (results, features) = find(context, &request, options, &hints)?;
    let has_subject = options.file.is_some() || !options.query.trim().is_empty();
    let elsewhere = (has_subject && !visible.elsewhere.is_empty() && offset == 0)
        .then(|| count_elsewhere(context, &request, options, &visible, matching));
    let mode = if is_beyond_model || fallback.is_some() { Mode::Keyword } else { mode };
    let unknown = visible.warning.map(|advice| Warning::UnknownProject { advice });
    let unsearched = if matching.pattern.is_some() { Warning::ScanStopped } else { Warning::partial(&context.engine) };
    let mut warnings: Vec<Warning> =
        [unknown, results.partial.then_some(unsearched), fallback].into_iter().flatten().collect();
    warnings.extend(notices::not_fetched(context, caller).into_iter().map(Warning::LocalFault));
    tracing::debug!(%mode, hits = results.found.len(), partial = results.partial, "searched");
    let results = SearchResults {
        partial: results.partial,
        mode,
        corrections: results.corrections.into_iter().collect(),
        next_offset: results.more.then_some(offset + limit),
        elsewhere: elsewhere.transpose()?,
        warnings: Vec::new(),
        project: visible.project,
        hits: context.store.snapshot(|| hits(context, caller, &catalog, results.found, options.explain))?,
    };
    Ok(Searched { results, warnings, catalog, filter, features })
}

fn find(
    context: &mut Context,
    request: &Request,
    options: &SearchOptions,
    hints: &Hints,
) -> Result<(Results, Vec<Features>)> {
    if !options.query.trim().is_empty() {
        return context.engine.search_with(&context.store, request, hints);
    }
    let listed = match &options.file {
        Some(file) => file_search::conversations_about(context, file, request)?,
        None => newest::newest(&context.store, request, &hints.matching)?,
    };
    Ok((listed, Vec::new()))
}

fn count_elsewhere(
    context: &mut Context,
    request: &Request,
    options: &SearchOptions,
    visible: &VisibleScopes,
    matching: &Matching,
) -> Result<usize> {
    let mut hints = Hints::default();
    hints.matching = matching.clone();
    let filter = Filter { scopes: Some(visible.elsewhere.clone()), ..request.filter.clone() };
    let (results, _) =
        find(context, &Request { filter: &filter, limit: ELSEWHERE_LIMIT, ..*request }, options, &hints)?;
    Ok(results.found.iter().filter(|found| found.confidence >= ELSEWHERE_CONFIDENCE).count())
}

fn filter(
    context: &Context,
    options: &SearchOptions,
    catalog: &Catalog,
    visible: &VisibleScopes,
    mut items: Option<FxHashSet<i64>>,
) -> Result<Filter> {
    let (since, until) = context.environment.bounds(options.since.as_deref(), options.until.as_deref())?;
    let mut threads =
        options.session.as_deref().map(|session| sessions::session_threads(&context.store, session)).transpose()?;
    if let Some(file) = &options.file {
        let about_file = file_search::mentions_of(context, file)?.into_iter().map(|mention| mention.item.facets.thread);
        threads = Some(about_file.filter(|thread| threads.as_ref().is_none_or(|only| only.contains(thread))).collect());
    }
    for tag in &options.tags {
        let tagged = context.store.labelled(Label::Tag(tag))?.into_iter().map(|item| item.row);
        items = Some(tagged.filter(|row| items.as_ref().is_none_or(|so_far| so_far.contains(row))).collect());
    }
    let SearchOptions { role, harness, .. } = *options;
    Ok(Filter {
        categories: options.kinds.clone(),
        role,
        harness,
        since,
        until,
        scopes: visible
            .scopes
            .clone()
            .or_else(|| context.store.is_limited().then(|| catalog.scopes().map(|scope| scope.row).collect())),
        threads,
        items,
    })
}

pub(super) fn check(options: &SearchOptions, may_be_empty: bool) -> Result<()> {
    if options.query.trim().is_empty() && !may_be_empty {
        return Err(Error::invalid(
            "The query is empty. Give some words to look for, or a filter such as a file or a date.",
        ));
    }
    if options.query.len() > MAX_QUERY_BYTES {
        let message = format!("The query is longer than {MAX_QUERY_BYTES} bytes. Use its most telling part.");
        return Err(Error::new(Code::TooLarge, message));
    }
    if !(1..=MAX_LIMIT).contains(&options.limit) || options.offset > i32::MAX as usize {
        return Err(Error::invalid(format!(
            "The limit must be from 1 to {MAX_LIMIT}, and the offset below two billion."
        )));
    }
    Ok(())
}

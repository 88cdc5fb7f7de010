//! Runs one search from the query to a page of results.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use afore_model::time::local_zone;
use afore_model::{Body, Code, Error, Result};
use afore_store::{Item, Tables};
use rustc_hash::FxHashMap;

use crate::candidate::Candidate;
use crate::dates::NamedTime;
use crate::gather::gather;
use crate::intent::{Form, Intent};
use crate::keywords::{KeywordIndex, Matcher, Snapshot, Tail};
use crate::literal;
use crate::matching::Matching;
use crate::missing::missing_words;
use crate::page::{Confirmed, confirm};
use crate::query::Query;
use crate::ranking::features::Features;
use crate::ranking::from_index::Ranker;
use crate::ranking::from_text::Reader;
use crate::ranking::model::Model;
use crate::ranking::prior::{InContext, Prior};
use crate::request::{Found, Meaning, Mode, Request, Results};
use crate::shared::{Shared, SharedIndex};
use crate::snippet::Snippet;
use crate::text::Tokenizer;
use crate::vectors::{Columns, Neighbours, Probe};

/// Candidates ranked at first. It grows when too few of them are confirmed.
const POOL: usize = 1_000;
/// With more text than this in the tail, indexing it once is cheaper than reading it for each search.
const COSTLY_TAIL_BYTES: usize = 512 << 10;

/// With this many words outside its quotation marks, a query that finds nothing is tried without them.
const LONG_TEXT_WORDS: usize = 6;

/// What the caller of a search knows that the indexes do not.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Hints {
    /// The messages that the asking agent has already.
    pub in_context: Option<InContext>,
    /// By row, the steps that fixed the error which the query quotes, each with a strength from 0 to 1.
    pub fixes: FxHashMap<i64, f32>,
    /// How strictly the query is to be matched.
    pub matching: Matching,
}

/// Searches one store, keeping what it has opened for the next search.
pub struct Engine {
    index: KeywordIndex,
    snapshot: Snapshot,
    tail: Tail,
    vectors: Columns,
    tokenizer: Tokenizer,
    /// What this search uses because the shared index is unreachable.
    stand_in: Option<Arc<dyn SharedIndex>>,
}

impl Engine {
    /// An engine for the indexes in `data_folder`. Nothing is opened until the first search.
    pub fn new(data_folder: &Path) -> Self {
        let index = KeywordIndex::at(data_folder);
        Self {
            index,
            snapshot: Snapshot::default(),
            tail: Tail::default(),
            vectors: Columns::default(),
            tokenizer: Tokenizer::default(),
            stand_in: None,
        }
    }

    /// Searches `index` from now on, and no files.
    pub fn share(&mut self, index: Arc<dyn SharedIndex>) {
        self.index.shared = Some(index);
    }

    /// The index that was given to [`Self::share`].
    pub fn shared(&self) -> Option<&dyn SharedIndex> {
        self.index.shared.as_deref()
    }

    /// Drops what it has read of the store itself, which depends on who was asking.
    pub fn forget_tail(&mut self) {
        self.tail = Tail::default();
    }

    /// The keyword index.
    pub fn keywords(&self) -> &KeywordIndex {
        &self.index
    }

    /// How many records an [`crate::Indexer`] has yet to read: none, if the index is shared.
    pub fn behind(&mut self, tables: &Tables) -> Result<u64> {
        if self.shared().is_some() {
            return Ok(0);
        }
        self.index.refresh(&mut self.snapshot);
        let covered = self.snapshot.discard_unless_of(tables).map(|()| self.snapshot.position.arrival);
        self.unmap_on_windows();
        Ok((tables.last_arrival()? - covered?).unsigned_abs())
    }

    /// Windows does not delete a mapped file, so an idle server would keep others from purging or rebuilding.
    fn unmap_on_windows(&mut self) {
        if cfg!(windows) {
            let is_damaged = self.snapshot.is_damaged;
            (self.snapshot, self.vectors) = Default::default();
            self.snapshot.is_damaged = is_damaged;
        }
    }

    /// Whether the last search found the index damaged, or had to read much text that it lacks.
    pub fn needs_mending(&self) -> bool {
        self.snapshot.is_damaged || self.tail.bytes > COSTLY_TAIL_BYTES
    }

    /// Finds one page.
    pub fn search(&mut self, tables: &Tables, request: &Request) -> Result<Results> {
        self.search_from(tables, request, None)
    }

    /// [`Self::search`] for an agent in the middle of a session.
    pub fn search_from(
        &mut self,
        tables: &Tables,
        request: &Request,
        in_context: Option<InContext>,
    ) -> Result<Results> {
        Ok(self.search_with(tables, request, &Hints { in_context, ..Hints::default() })?.0)
    }

    /// [`Self::search`] with what the caller knows, and with the features of each result if the search ranks.
    pub fn search_with(
        &mut self,
        tables: &Tables,
        request: &Request,
        hints: &Hints,
    ) -> Result<(Results, Vec<Features>)> {
        self.guarded(request, |engine, request| {
            let (query, intent) = (Query::parse(request.query, &mut engine.tokenizer), Intent::of(request.query));
            if request.mode == Mode::Literal || query.terms.is_empty() || hints.matching.pattern.is_some() {
                return Ok((literal::search(tables, request, &hints.matching)?, Vec::new()));
            }
            engine.with_indexes(tables, |engine, shared| {
                if hints.matching.all_words {
                    let query = Query::of_all_words(request.query, &mut engine.tokenizer)?;
                    return engine.ranked_search(tables, shared, request, hints, (query, intent));
                }
                let unquoted = request.query.split(['"', '“', '”']).step_by(2).flat_map(str::split_whitespace).count();
                // The quotation marks inside an error are the program's, and those in a long text may be.
                if query.phrases.is_empty() || intent.form != Form::Error || unquoted == 0 {
                    let may_loosen =
                        !query.phrases.is_empty() && (intent.form == Form::Error || unquoted >= LONG_TEXT_WORDS);
                    let found = engine.ranked_search(tables, shared, request, hints, (query, intent))?;
                    if !may_loosen || !found.0.found.is_empty() || found.0.more {
                        return Ok(found);
                    }
                }
                let query = Query::loosened(request.query, &mut engine.tokenizer);
                engine.ranked_search(tables, shared, request, hints, (query, intent))
            })
        })
    }

    /// The items that best match the query's words, copies included, for a caller that judges them itself. Also whether
    /// some records were not searched.
    pub fn matches(&mut self, tables: &Tables, request: &Request) -> Result<(Vec<(Item, Body)>, bool)> {
        self.guarded(request, |engine, request| {
            let mut query = Query::parse(request.query, &mut engine.tokenizer);
            if query.terms.is_empty() {
                return Ok(Default::default());
            }
            engine.with_indexes(tables, |Self { index, snapshot, tail, tokenizer, stand_in, .. }, shared| {
                let matcher = Matcher::new(index, snapshot, shared, tail, &mut query, false, tokenizer)?;
                let Request { filter, preferred, now, limit, .. } = *request;
                let prior = Prior { filter, preferred, named_time: None, now, in_context: None };
                let (mut candidates, _) = gather(&matcher, None, &query, &prior, POOL.max(limit))?;
                let merit = |c: &Candidate| (matcher.bm25.weight_of(c.terms) + c.keywords / 10.0).to_bits();
                candidates.sort_by_cached_key(|candidate| std::cmp::Reverse((merit(candidate), candidate.row)));
                let items = candidates.iter().filter_map(|candidate| tables.item(candidate.row).transpose());
                let is_wanted = |item: &Item| item.is_findable() && filter.accepts(item.row, &item.facets);
                let items = items.filter(|item| item.as_ref().map_or(true, is_wanted)).take(limit);
                let found = items.map(|item| item.and_then(|item| Ok((item, tables.body(&item)?))));
                Ok((found.collect::<Result<_>>()?, tail.partial || stand_in.is_some()))
            })
        })
    }

    /// The words of the query that nothing within its filter holds. Those in the texts of `seen` are not looked up.
    pub fn missing_words(&mut self, tables: &Tables, request: &Request, seen: &[&str]) -> Result<Vec<String>> {
        if request.mode == Mode::Literal || request.query.trim().is_empty() {
            return Ok(Vec::new());
        }
        self.guarded(request, |engine, request| {
            if engine.stand_in.is_some() {
                return Ok(Vec::new());
            }
            let Request { query, filter, preferred, now, .. } = *request;
            let prior = Prior { filter, preferred, named_time: None, now, in_context: None };
            let is_there = |row| Ok(tables.item(row)?.is_some_and(|item| item.is_findable()));
            engine.with_indexes(tables, |Self { index, snapshot, tail, tokenizer, .. }, shared| {
                missing_words(query, seen, tokenizer, |mut word, tokenizer| {
                    Matcher::new(index, snapshot, shared, tail, &mut word, false, tokenizer)?
                        .any(&word, &prior, is_there)
                })
            })
        })
    }

    /// A file can rot after it was checked, and tantivy then panics. The second attempt checks every file again.
    fn guarded<T>(&mut self, request: &Request, search: impl Fn(&mut Self, &Request) -> Result<T>) -> Result<T> {
        for request in [request, &Request { meaning: None, ..*request }] {
            if let Ok(results) =
                catch_unwind(AssertUnwindSafe(|| self.or_with_stand_in(|engine| search(engine, request))))
            {
                self.unmap_on_windows();
                return results;
            }
            tracing::warn!("a search panicked, so the indexes are checked again");
            self.index.distrust();
            (self.snapshot, self.tail, self.vectors) = Default::default();
        }
        Err(Error::new(Code::Internal, "The search failed. Run `afore doctor`, then `afore index --rebuild`."))
    }

    fn or_with_stand_in<T>(&mut self, search: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        self.stand_in = None;
        let outcome = search(self);
        if outcome.as_ref().is_err_and(|error| error.code == Code::Unreachable) {
            self.stand_in = self.shared().and_then(SharedIndex::stand_in);
        }
        if self.stand_in.is_some() { search(self) } else { outcome }
    }

    /// Runs `search` once the index and its tail cover one unchanging state of the store.
    fn with_indexes<T>(
        &mut self,
        tables: &Tables,
        search: impl FnOnce(&mut Self, Option<&Shared>) -> Result<T>,
    ) -> Result<T> {
        // The index is read before the store, so that it cannot be ahead of it.
        self.index.refresh(&mut self.snapshot);
        let index = match (&self.stand_in, &self.index.shared) {
            (None, Some(shared)) => shared.for_search(tables)?.or_else(|| Some(Arc::clone(shared))),
            (stand_in, _) => stand_in.clone(),
        };
        let shared = index.as_deref().map(|index| index.extent().map(|extent| Shared { index, extent, tables }));
        let shared = shared.transpose()?;
        tables.snapshot(|| {
            self.snapshot.discard_unless_of(tables)?;
            let end = tables.index_position(tables.last_arrival()?)?;
            let covered = shared.as_ref().map_or(self.snapshot.position.arrival, |shared| shared.extent.through);
            // A shared index can be ahead all the same, by what another process has just written.
            let span = (covered.min(end.arrival), end);
            // A shared database can commit a record below its newest, which leaves the span as it was.
            let records = if span.0 == end.arrival { 0 } else { tables.records_after(span.0)? };
            if (self.tail.span, self.tail.records) != (span, records) {
                self.tail = Tail::read(tables, span, &mut self.tokenizer)?;
                self.tail.records = records;
            }
            search(self, shared.as_ref())
        })
    }

    fn ranked_search(
        &mut self,
        tables: &Tables,
        shared: Option<&Shared>,
        request: &Request,
        Hints { in_context, fixes, matching }: &Hints,
        (mut query, intent): (Query, Intent),
    ) -> Result<(Results, Vec<Features>)> {
        // The dates and odd words in an error are not the asker's.
        let is_typed = intent.form != Form::Error;
        let named_time = NamedTime::find(request.query, || request.now.in_zone(&local_zone())).filter(|_| is_typed);
        // A correction may be a word from any project.
        let forgives = request.mode == Mode::Auto && is_typed && !tables.is_limited() && !matching.all_words;
        let matcher =
            Matcher::new(&self.index, &self.snapshot, shared, &self.tail, &mut query, forgives, &mut self.tokenizer)?;
        let prior = Prior {
            filter: request.filter,
            preferred: request.preferred,
            named_time: named_time.as_ref(),
            now: request.now,
            in_context: *in_context,
        };
        request.meaning.inspect(|meaning| self.vectors.refresh(meaning.index.folder()));
        let probe = request.meaning.and_then(|Meaning { vector, range, .. }| {
            let neighbours: Box<dyn Neighbours> = match shared {
                Some(shared) => Box::new((shared, vector)),
                None => Box::new(Probe::new(&self.vectors, vector)?),
            };
            Some((neighbours, range))
        });
        let range = probe.as_ref().map(|(_, range)| *range);
        let wanted = request.offset.saturating_add(request.limit);
        let mut pool = POOL.max(wanted.saturating_mul(4));
        let page = loop {
            let (mut candidates, overflowed) = gather(&matcher, probe.as_ref(), &query, &prior, pool)?;
            for row in fixes.keys() {
                if candidates.iter().all(|candidate| candidate.row != *row) {
                    candidates.extend(tables.item(*row)?.map(|item| Candidate {
                        row: *row,
                        facets: item.facets,
                        ..Candidate::default()
                    }));
                }
            }
            if matching.all_words {
                let required = query.required_mask();
                candidates.retain(|candidate| candidate.terms & required == required);
            }
            let ranker = Ranker::new(&candidates, &matcher.bm25, intent, range, fixes);
            let page = confirm(&Reader::new(tables, &query, &ranker), &candidates, &prior, wanted, matching)?;
            if page.len() > wanted || !overflowed {
                break page;
            }
            pool = pool.saturating_mul(8);
        };
        let more = page.len() > wanted;

        let (mut found, mut features) = (Vec::new(), Vec::new());
        for Confirmed { ranked, item, body, copies } in page.into_iter().take(wanted).skip(request.offset) {
            features.push(ranked.features);
            let (text, confidence) =
                (tables.shown_text(&item, &body)?, Model::get(range.is_some()).confidence(&ranked.features));
            let nearest =
                ranked.candidate.nearby.map(|nearby| nearby.span).filter(|span| text.get(span.clone()).is_some());
            let snippet = Snippet::for_query(&text, &query, &matcher.bm25.weights, nearest, &mut self.tokenizer);
            found.push(Found {
                item,
                snippet,
                score: ranked.signals.score(),
                confidence,
                signals: Some(ranked.signals),
                copies,
                body,
            });
        }
        let partial = self.tail.partial || self.stand_in.is_some();
        tracing::debug!(terms = query.terms.len(), pool, found = found.len(), partial, "searched");
        Ok((Results { found, more, partial, corrections: matcher.corrections }, features))
    }
}

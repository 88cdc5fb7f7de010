//! Runs one search from the query to a page of results.

use std::path::Path;
use std::sync::Arc;

use afore_model::time::local_zone;
use afore_model::{Body, Result, Time};
use afore_store::{Item, Tables};
use rustc_hash::FxHashSet;

use crate::confidence::confidence;
use crate::dates::NamedTime;
use crate::gather::gather;
use crate::keywords::{Matcher, Snapshot, Tail};
use crate::page::{Confirmed, confirm};
use crate::query::Query;
use crate::rank::{Prior, rank};
use crate::shared::Shared;
use crate::text::Tokenizer;
use crate::vectors::{Columns, Neighbours, Probe};
use crate::{Filter, KeywordIndex, SharedIndex, Signals, Snippet, VectorIndex, literal};

/// Candidates ranked at first. It grows when too few of them are confirmed.
const POOL: usize = 1_000;

afore_model::named_enum! {
    /// How a query is matched.
    pub enum Mode {
        /// By words and meaning, forgiving typos.
        Auto = "auto",
        /// By words alone.
        Keyword = "keyword",
        /// Every item that holds the query as a string.
        Literal = "literal",
    }
}

/// A query's vector, and the index to compare it with.
#[derive(Debug, Clone, Copy)]
pub struct Meaning<'a> {
    /// The vectors of the same model.
    pub index: &'a VectorIndex,
    /// Of unit length.
    pub vector: &'a [f32],
    /// The model's similarity for unrelated text, and for a clear match.
    pub range: (f32, f32),
}

/// One search.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// What was typed.
    pub query: &'a str,
    /// How to match it.
    pub mode: Mode,
    /// Set to search by meaning too.
    pub meaning: Option<Meaning<'a>>,
    /// What may be returned.
    pub filter: &'a Filter,
    /// The scope rows that rank higher.
    pub preferred: &'a FxHashSet<i64>,
    /// How many results to pass over.
    pub offset: usize,
    /// How many to return.
    pub limit: usize,
    /// What recency is measured from.
    pub now: Time,
}

/// One result.
#[derive(Debug, Clone)]
pub struct Found {
    /// The item.
    pub item: Item,
    /// Its whole content.
    pub body: Body,
    /// The passage that matched.
    pub snippet: Snippet,
    /// Higher is better, within one search.
    pub score: f32,
    /// From 0 to 1: how much of the query it answers. Unlike the score, it is comparable between searches.
    pub confidence: f32,
    /// What the score is made of, if the search ranks.
    pub signals: Option<Signals>,
    /// How many matches with the same text were folded into it.
    pub copies: u32,
}

/// One page.
#[derive(Debug, Default)]
pub struct Results {
    /// Best first.
    pub found: Vec<Found>,
    /// Whether there is another page.
    pub more: bool,
    /// Whether some records were not searched, because the index is far behind.
    pub partial: bool,
    /// Words that occur nowhere, each with what was searched in its place.
    pub corrections: Vec<(String, String)>,
}

/// Searches one store, keeping what it has opened for the next search.
pub struct Engine {
    index: KeywordIndex,
    snapshot: Snapshot,
    tail: Tail,
    vectors: Columns,
    tokenizer: Tokenizer,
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
        self.snapshot.discard_unless_of(tables)?;
        Ok((tables.last_arrival()? - self.snapshot.position.arrival).unsigned_abs())
    }

    /// Finds one page.
    pub fn search(&mut self, tables: &Tables, request: &Request) -> Result<Results> {
        let query = Query::parse(request.query, &mut self.tokenizer);
        if request.mode == Mode::Literal || query.terms.is_empty() {
            return literal::search(tables, request);
        }
        // The index is read before the store, so that it cannot be ahead of it.
        self.index.refresh(&mut self.snapshot);
        let index = self.index.shared.clone();
        let shared = index.as_deref().map(|index| index.extent().map(|extent| Shared { index, extent, tables }));
        let shared = shared.transpose()?;
        tables.snapshot(|| {
            self.snapshot.discard_unless_of(tables)?;
            let end = tables.position(tables.last_arrival()?)?;
            let covered = shared.as_ref().map_or(self.snapshot.position.arrival, |shared| shared.extent.through);
            // A shared index can be ahead all the same, by what another process has just written.
            let span = (covered.min(end.arrival), end);
            if self.tail.span != span {
                self.tail = Tail::read(tables, span, &mut self.tokenizer)?;
            }
            self.ranked_search(tables, shared.as_ref(), request, query)
        })
    }

    fn ranked_search(
        &mut self,
        tables: &Tables,
        shared: Option<&Shared>,
        request: &Request,
        mut query: Query,
    ) -> Result<Results> {
        let named_time = NamedTime::find(request.query, || request.now.in_zone(&local_zone()));
        // A correction may be a word from any project.
        let forgives = request.mode == Mode::Auto && !tables.is_limited();
        let matcher =
            Matcher::new(&self.index, &self.snapshot, shared, &self.tail, &mut query, forgives, &mut self.tokenizer)?;
        let prior = Prior {
            filter: request.filter,
            preferred: request.preferred,
            named_time: named_time.as_ref(),
            now: request.now,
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
            let (candidates, overflowed) = gather(&matcher, probe.as_ref(), &query, &prior, pool)?;
            let page =
                confirm(tables, &rank(candidates, &matcher.bm25, range, &prior), &query, request.filter, wanted)?;
            if page.len() > wanted || !overflowed {
                break page;
            }
            pool = pool.saturating_mul(8);
        };
        let more = page.len() > wanted;
        let mut found = Vec::new();
        for Confirmed { ranked, item, body, copies } in page.into_iter().take(wanted).skip(request.offset) {
            let body = body.map_or_else(|| tables.body(&item), Ok)?;
            let (text, confidence) =
                (tables.shown_text(&item, &body)?, confidence(&ranked.candidate, &matcher.bm25, range));
            let nearest = ranked.candidate.nearby.map(|nearby| nearby.span);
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
        Ok(Results { found, more, partial: self.tail.partial, corrections: matcher.corrections })
    }
}

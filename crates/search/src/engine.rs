//! Runs one search from the query to a page of results.

use std::path::Path;

use afore_model::{Body, Result, Time};
use afore_store::{Item, Tables};
use rustc_hash::FxHashSet;

use crate::keywords::{Matcher, Snapshot, Tail};
use crate::page::{Confirmed, confirm};
use crate::query::Query;
use crate::rank::{Prior, rank};
use crate::text::Tokenizer;
use crate::{Filter, KeywordIndex, Signals, Snippet, literal};

/// Candidates ranked at first. It grows when too few of them are confirmed.
const POOL: usize = 1_000;

afore_model::named_enum! {
    /// How a query is matched.
    pub enum Mode {
        /// The best that is available.
        Auto = "auto",
        /// By words alone.
        Keyword = "keyword",
        /// Every item that holds the query as a string.
        Literal = "literal",
    }
}

/// One search.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// What was typed.
    pub query: &'a str,
    /// How to match it.
    pub mode: Mode,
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
}

/// Searches one store, keeping what it has opened for the next search.
pub struct Engine {
    index: KeywordIndex,
    snapshot: Snapshot,
    tail: Tail,
    tokenizer: Tokenizer,
}

impl Engine {
    /// An engine for the indexes in `data_folder`. Nothing is opened until the first search.
    pub fn new(data_folder: &Path) -> Self {
        let index = KeywordIndex::at(data_folder);
        Self { index, snapshot: Snapshot::default(), tail: Tail::default(), tokenizer: Tokenizer::default() }
    }

    /// The keyword index.
    pub fn keywords(&self) -> &KeywordIndex {
        &self.index
    }

    /// How many records the keyword index has yet to read.
    pub fn behind(&mut self, tables: &Tables) -> Result<u64> {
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
        tables.snapshot(|| {
            self.snapshot.discard_unless_of(tables)?;
            let span = (self.snapshot.position.arrival, tables.position(tables.last_arrival()?)?);
            if self.tail.span != span {
                self.tail = Tail::read(tables, span, &mut self.tokenizer)?;
            }
            self.ranked_search(tables, request, query)
        })
    }

    fn ranked_search(&mut self, tables: &Tables, request: &Request, mut query: Query) -> Result<Results> {
        let matcher = Matcher::new(&self.index, &self.snapshot, &self.tail, &mut query, &mut self.tokenizer)?;
        let prior = Prior { filter: request.filter, preferred: request.preferred };
        let wanted = request.offset.saturating_add(request.limit);
        let mut pool = POOL.max(wanted.saturating_mul(4));
        let page = loop {
            let (candidates, overflowed) = matcher.best(&prior, pool)?;
            let page = confirm(tables, &rank(candidates, &matcher.bm25, &prior, request.now), &query, wanted)?;
            if page.len() > wanted || !overflowed {
                break page;
            }
            pool = pool.saturating_mul(8);
        };
        let more = page.len() > wanted;
        let mut found = Vec::new();
        for Confirmed { ranked, item, body, copies } in page.into_iter().take(wanted).skip(request.offset) {
            let body = body.map_or_else(|| tables.body(&item), Ok)?;
            let text = tables.shown_text(&item, &body)?;
            let snippet = Snippet::for_query(&text, &query, &matcher.bm25.weights, &mut self.tokenizer);
            let confidence = matcher.bm25.weight_of(ranked.candidate.terms) / matcher.bm25.weight_of(u64::MAX);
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
        Ok(Results { found, more, partial: self.tail.partial })
    }
}

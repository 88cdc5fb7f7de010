//! Matches one query against the index and its tail as if they were one.

use afore_model::Result;
use rustc_hash::FxHashMap;
use tantivy::postings::TermInfo;

use super::{Bm25, KeywordIndex, Snapshot, Tail};
use crate::candidate::{Best, Candidate};
use crate::query::{Query, Term};
use crate::rank::Prior;
use crate::text::Tokenizer;

/// A word at least this long that occurs nowhere is taken as the start of one, such as a short commit hash.
const SHORTEST_IMPLIED_PREFIX: usize = 4;

/// Where one term occurs.
pub struct Occurrences {
    /// For each segment, the postings of every spelling.
    pub indexed: Vec<Vec<TermInfo>>,
    /// How often each item of the tail has it.
    pub in_tail: FxHashMap<usize, u32>,
}

impl Occurrences {
    fn count(&self) -> u64 {
        self.indexed.iter().flatten().map(|info| u64::from(info.doc_freq)).sum::<u64>() + self.in_tail.len() as u64
    }
}

pub struct Matcher<'a> {
    pub bm25: Bm25,
    index: &'a KeywordIndex,
    snapshot: &'a Snapshot,
    tail: &'a Tail,
    terms: Vec<Occurrences>,
    required: u64,
}

impl<'a> Matcher<'a> {
    /// Looks up the terms of `query`, and widens those that occur nowhere.
    pub fn new(
        index: &'a KeywordIndex,
        snapshot: &'a Snapshot,
        tail: &'a Tail,
        query: &mut Query,
        tokenizer: &mut Tokenizer,
    ) -> Result<Self> {
        let look_up = |term: &Term| -> Result<Occurrences> {
            let indexed = snapshot.segments.iter().map(|segment| segment.look_up(term)).collect::<Result<_, _>>();
            Ok(Occurrences { indexed: indexed.map_err(|cause| index.error(cause))?, in_tail: tail.look_up(term) })
        };
        let mut terms = Vec::new();
        for term in &mut query.terms {
            let mut occurrences = look_up(term)?;
            let typed = term.typed.clone().filter(|typed| typed.chars().count() >= SHORTEST_IMPLIED_PREFIX);
            if let Some(typed) = typed.filter(|_| occurrences.count() == 0) {
                term.widen_to_prefix(&typed, tokenizer);
                occurrences = look_up(term)?;
            }
            terms.push(occurrences);
        }
        let sizes = snapshot.segments.iter().map(|segment| segment.size()).chain([tail.size()]);
        let (items, tokens) = sizes.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1));
        let bm25 = Bm25::new(query, &terms.iter().map(Occurrences::count).collect::<Vec<_>>(), items, tokens);
        Ok(Self { bm25, index, snapshot, tail, terms, required: query.required_mask() })
    }

    /// The `pool` best matches that pass the filter, and whether there are more.
    pub fn best(&self, prior: &Prior, pool: usize) -> Result<(Vec<Candidate>, bool)> {
        let mut best = Best::new(pool);
        for candidate in self.tail.candidates(&self.terms, &self.bm25) {
            let Candidate { row, facets, keywords, terms } = candidate;
            let weight = prior.weight(facets.traits, facets.scope).filter(|_| prior.filter.accepts(row, &facets));
            if let Some(weight) = weight.filter(|_| terms & self.required == self.required) {
                best.offer(weight * keywords, row, candidate);
            }
        }
        for (number, segment) in self.snapshot.segments.iter().enumerate() {
            let postings = self.terms.iter().map(|term| term.indexed[number].as_slice());
            let collected = segment.each_match(postings, &self.bm25, |doc, keywords, terms| {
                if keywords >= best.floor() && terms & self.required == self.required {
                    let offer = segment.weigh(doc, keywords, best.floor(), prior);
                    if let Some((score, row, facets)) = offer.filter(|(_, row, _)| !self.tail.stale.contains(row)) {
                        best.offer(score, row, Candidate { row, facets, keywords, terms });
                    }
                }
            });
            collected.map_err(|cause| self.index.error(cause))?;
        }
        Ok(best.finish())
    }
}

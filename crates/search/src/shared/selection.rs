//! Picks the best matches of a shared index that goes by the store's own rows, exactly as among the files here.

use afore_store::{Facets, ItemFlags};

use crate::candidate::{Best, Candidate, RowSet};
use crate::keywords::Bm25;
use crate::query::{Query, Term};
use crate::ranking::prior::Prior;

/// One search's scoring, filter and best matches so far. Sets of terms are bits, in the order of [`Self::terms`].
pub struct Selection<'a> {
    terms: &'a [Term],
    required: u64,
    bm25: &'a Bm25,
    prior: &'a Prior<'a>,
    also: &'a RowSet,
    /// Later rows are the tail's to find.
    through: i64,
    best: Best<Candidate>,
    asked_for: Vec<Candidate>,
}

impl<'a> Selection<'a> {
    pub(super) fn new(
        query: &'a Query,
        bm25: &'a Bm25,
        prior: &'a Prior<'a>,
        pool: usize,
        also: &'a RowSet,
        through: i64,
    ) -> Self {
        let (terms, required) = (&query.terms, query.required_mask());
        Self { terms, required, bm25, prior, also, through, best: Best::new(pool), asked_for: Vec::new() }
    }

    /// What to look for.
    pub fn terms(&self) -> &'a [Term] {
        self.terms
    }

    /// Whether an item with these terms matches.
    #[inline]
    pub fn is_match(&self, terms: u64) -> bool {
        terms != 0 && terms & self.required == self.required
    }

    /// What a term adds to the score of an item that has it so many `times` among `length` tokens.
    #[inline]
    pub fn score(&self, term: usize, times: u32, length: u32) -> f32 {
        self.bm25.score(term, times, self.bm25.damping(length))
    }

    /// The most by which the score of such an item is multiplied, or `None` if the filter refuses it.
    pub fn weight(&self, traits: ItemFlags, scope: i64, thread: i64) -> Option<f32> {
        let is_in_thread = self.prior.filter.threads.as_ref().is_none_or(|threads| threads.contains(&thread));
        self.prior.weight(traits, scope).filter(|_| is_in_thread)
    }

    /// Whether a match is worth offering, given its score times its weight.
    #[inline]
    pub fn may_keep(&self, row: i64, weighted: f32) -> bool {
        weighted >= self.best.floor() || self.also.contains(row)
    }

    /// Keeps a match if it passes the filter and is among the best. `score` is the sum over its `terms`.
    pub fn offer(&mut self, row: i64, facets: Facets, score: f32, terms: u64) {
        if row > self.through || !self.prior.filter.accepts(row, &facets) {
            return;
        }
        let candidate = Candidate { row, facets, keywords: score, terms, ..Candidate::default() };
        if self.also.contains(row) {
            self.asked_for.push(candidate);
        } else if let Some(weight) = self.prior.weight(facets.traits, facets.scope) {
            self.best.offer(score * weight * self.prior.date_weight(facets.time), row, candidate);
        }
    }

    /// What was kept, and whether any match was turned away.
    pub(super) fn finish(self) -> (Vec<Candidate>, bool) {
        let (best, overflowed) = self.best.finish();
        ([best, self.asked_for].concat(), overflowed)
    }
}

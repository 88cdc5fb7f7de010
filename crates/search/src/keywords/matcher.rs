//! Matches one query against the index and its tail as if they were one.

use afore_model::Result;
use rustc_hash::FxHashMap;
use tantivy::postings::TermInfo;

use super::{Bm25, KeywordIndex, Snapshot, Tail, typos};
use crate::candidate::{Best, Candidate, RowSet};
use crate::query::{Query, Term};
use crate::rank::Prior;
use crate::text::Tokenizer;

/// A word at least this long that occurs nowhere is taken as the start of one, such as a short commit hash.
const SHORTEST_IMPLIED_PREFIX: usize = 4;
/// A guess at what was meant counts for less than a word as typed.
const CORRECTION_WEIGHT: f32 = 0.7;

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
    /// Words that occur nowhere, each with what was searched in its place.
    pub corrections: Vec<(String, String)>,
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
        forgive_typos: bool,
        tokenizer: &mut Tokenizer,
    ) -> Result<Self> {
        let look_up = |term: &Term| -> Result<Occurrences> {
            let indexed = snapshot.segments.iter().map(|segment| segment.look_up(term)).collect::<Result<_, _>>();
            Ok(Occurrences { indexed: indexed.map_err(|cause| index.error(cause))?, in_tail: tail.look_up(term) })
        };
        let (mut terms, mut corrections) = (Vec::new(), Vec::new());
        for term in &mut query.terms {
            let mut occurrences = look_up(term)?;
            let typed = term.typed.clone().filter(|typed| typed.chars().count() >= SHORTEST_IMPLIED_PREFIX);
            if let Some(typed) = typed.filter(|_| occurrences.count() == 0) {
                let mut widened = term.clone();
                widened.widen_to_prefix(&typed, tokenizer);
                if look_up(&widened)?.count() > 0 {
                    *term = widened;
                } else if forgive_typos && let Some((word, meant)) = likeliest_meant(&typed, term, tokenizer, look_up)?
                {
                    corrections.push((typed, word));
                    *term = meant;
                }
                occurrences = look_up(term)?;
            }
            terms.push(occurrences);
        }
        let sizes = snapshot.segments.iter().map(|segment| segment.size()).chain([tail.size()]);
        let (items, tokens) = sizes.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1));
        let bm25 = Bm25::new(query, &terms.iter().map(Occurrences::count).collect::<Vec<_>>(), items, tokens);
        Ok(Self { bm25, corrections, index, snapshot, tail, terms, required: query.required_mask() })
    }

    /// The `pool` best matches that pass the filter, any others among `also`, and whether there are more.
    pub fn best(&self, prior: &Prior, pool: usize, also: &RowSet) -> Result<(Vec<Candidate>, bool)> {
        let (mut best, mut asked_for) = (Best::new(pool), Vec::new());
        let mut keep = |best: &mut Best<Candidate>, score, candidate: Candidate| match also.contains(candidate.row) {
            true => asked_for.push(candidate),
            false => best.offer(score, candidate.row, candidate),
        };
        for candidate in self.tail.candidates(&self.terms, &self.bm25) {
            let Candidate { row, facets, keywords, terms, .. } = candidate;
            let weight = prior.weight(facets.traits, facets.scope).filter(|_| prior.filter.accepts(row, &facets));
            if let Some(weight) = weight.filter(|_| terms & self.required == self.required) {
                keep(&mut best, weight * prior.date_weight(facets.time) * keywords, candidate);
            }
        }
        for (number, segment) in self.snapshot.segments.iter().enumerate() {
            let postings = self.terms.iter().map(|term| term.indexed[number].as_slice());
            let collected = segment.each_match(postings, &self.bm25, |doc, keywords, terms| {
                let is_asked_for = !also.is_empty() && segment.row(doc).is_some_and(|row| also.contains(row));
                let floor = if is_asked_for { 0.0 } else { best.floor() };
                if keywords >= floor && terms & self.required == self.required {
                    let offer = segment.weigh(doc, keywords, floor, prior);
                    if let Some((score, row, facets)) = offer.filter(|(_, row, _)| !self.tail.stale.contains(row)) {
                        keep(&mut best, score, Candidate { row, facets, keywords, terms, nearby: None });
                    }
                }
            });
            collected.map_err(|cause| self.index.error(cause))?;
        }
        let (best, overflowed) = best.finish();
        Ok(([best, asked_for].concat(), overflowed))
    }
}

/// The commonest word that is one slip from `typed`, and `term` changed to it.
fn likeliest_meant(
    typed: &str,
    term: &Term,
    tokenizer: &mut Tokenizer,
    look_up: impl Fn(&Term) -> Result<Occurrences>,
) -> Result<Option<(String, Term)>> {
    let (mut likeliest, mut most) = (None, 0);
    for word in typos::one_slip_from(typed) {
        let meant =
            Term { spellings: [tokenizer.term(&word)].into(), weight: term.weight * CORRECTION_WEIGHT, ..term.clone() };
        let count = look_up(&meant)?.count();
        if count > most {
            (likeliest, most) = (Some((word, meant)), count);
        }
    }
    Ok(likeliest)
}

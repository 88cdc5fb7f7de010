//! Finds the documents of one segment that can reach a score, and passes over the rest.
//!
//! The terms are taken heaviest first. Those that could lift a document to the floor lead: all their postings are read.
//! The others follow, and are only looked up in documents that are still in the running.

use tantivy::fieldnorm::FieldNormReader;
use tantivy::postings::BlockSegmentPostings;
use tantivy::{DocId, TERMINATED};

use super::bm25::Bm25;
use crate::query::bits;

/// Scores are summed for this many documents at a time, which fits the processor's cache.
const WINDOW: usize = 2048;
/// Postings are read at most this many at a time.
const BLOCK: usize = 128;
/// A bound is widened by this much, so that rounding cannot drop a document that ties with the floor.
pub const SLACK: f32 = 1.0001;

/// Which of a segment's matches are of interest.
#[derive(Default)]
pub struct Sought<'a> {
    /// The only documents to look at, in order.
    pub among: Option<&'a [DocId]>,
    /// Documents to score however low, in order.
    pub forced: &'a [DocId],
    /// The terms that every match must have.
    pub required: u64,
    /// The weighted score that any other must reach.
    pub floor: f32,
}

/// What becomes of the matches.
pub trait Collector {
    /// What a document's score is multiplied by: at most 1. `None` if it is refused, or weighs less than `least`.
    fn weight(&mut self, doc: DocId, least: f32) -> Option<f32>;

    /// Takes a match. Returns the floor from now on.
    fn take(&mut self, doc: DocId, sum: Sum, weight: f32) -> f32;
}

/// A document's score, and the terms that it has.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub score: f32,
    pub terms: u64,
}

impl Sum {
    /// Of a prefix's spellings only the first in a document counts.
    #[inline]
    fn add(&mut self, term: usize, score: f32) {
        if self.terms >> term & 1 == 0 {
            *self = Self { score: self.score + score, terms: self.terms | 1 << term };
        }
    }
}

/// A place in the postings of one spelling.
pub struct Cursor {
    term: usize,
    postings: BlockSegmentPostings,
    /// Within the current block.
    at: usize,
    doc: DocId,
    /// The most that this term and the later ones can add to a score.
    most: f32,
}

impl Cursor {
    pub fn new(term: usize, postings: BlockSegmentPostings) -> Self {
        Self { term, doc: postings.docs().first().copied().unwrap_or(TERMINATED), postings, at: 0, most: 0.0 }
    }

    /// Moves to `end`, and tells `visit` the documents on the way and their counts.
    #[inline]
    fn read_until(&mut self, end: DocId, mut visit: impl FnMut(&[DocId], &[u32])) {
        while self.doc < end {
            let (docs, counts) = (&self.postings.docs()[self.at..], &self.postings.freqs()[self.at..]);
            let length = if docs.last() < Some(&end) { docs.len() } else { docs.partition_point(|doc| *doc < end) };
            docs[..length].chunks(BLOCK).zip(counts.chunks(BLOCK)).for_each(|(docs, counts)| visit(docs, counts));
            self.at += length;
            if length == docs.len() {
                self.postings.advance();
                self.at = 0;
            }
            self.doc = self.postings.docs().get(self.at).copied().unwrap_or(TERMINATED);
        }
    }

    /// Moves to `doc`, and returns its count if it has the spelling.
    #[inline]
    fn count_in(&mut self, doc: DocId) -> Option<u32> {
        if self.doc < doc {
            self.at = self.postings.seek(doc);
            self.doc = self.postings.doc(self.at);
        }
        (self.doc == doc).then(|| self.postings.freq(self.at))
    }
}

/// Hands `collector` each document that is forced or reaches the floor, in order. Only a forced one may weigh more
/// than `heaviest`.
///
/// Terms are always summed in the same order, so a score does not depend on what was skipped.
pub fn each_match(
    mut cursors: Vec<Cursor>,
    lengths: &FieldNormReader,
    bm25: &Bm25,
    Sought { among, mut forced, required, mut floor }: Sought,
    heaviest: f32,
    collector: &mut impl Collector,
) {
    if cursors.is_empty() || bits(required).any(|term| cursors.iter().all(|cursor| cursor.term != term)) {
        return;
    }
    // Every match has the rarest required term, so no other needs to lead.
    let sole_leader = bits(required).max_by(|a, b| bm25.weights[*a].total_cmp(&bm25.weights[*b]));
    // Weights are never negative, so their bits sort as they do.
    cursors.sort_by_cached_key(|Cursor { term, .. }| {
        (Some(*term) != sole_leader, std::cmp::Reverse(bm25.weights[*term].to_bits()), *term)
    });
    let mut later = 0;
    for cursor in cursors.iter_mut().rev() {
        later |= 1 << cursor.term;
        cursor.most = bm25.ceiling(later);
    }
    let dampings: [f32; 256] = std::array::from_fn(|id| bm25.damping(FieldNormReader::id_to_fieldnorm(id as u8)));
    let damping = |doc| dampings[usize::from(lengths.fieldnorm_id(doc))];
    if let Some(documents) = among {
        for doc in documents {
            let least = if forced.binary_search(doc).is_ok() { 0.0 } else { floor };
            let taken = finish(*doc, Sum::default(), (least, required), &mut cursors, (bm25, damping(*doc)), collector);
            floor = floor.max(taken.unwrap_or_default());
        }
        return;
    }
    let (mut sums, mut met) = ([Sum::default(); WINDOW], [0u64; WINDOW / 64]);
    let mut staying = [(0usize, 0f32); BLOCK];
    loop {
        let unweighted_floor = floor / heaviest / SLACK;
        let leads =
            |cursor: &Cursor| cursor.most >= unweighted_floor && sole_leader.is_none_or(|term| term == cursor.term);
        let leading = cursors.partition_point(leads);
        let (leaders, followers) = cursors.split_at_mut(leading);
        let their_most = followers.first().map_or(0.0, |cursor| cursor.most);
        let next = leaders.iter().map(|cursor| cursor.doc).chain(forced.first().copied()).min();
        let Some(start) = next.filter(|doc| *doc != TERMINATED) else { return };
        let end = start.saturating_add(WINDOW as DocId).min(TERMINATED);
        let slot_of = move |doc: DocId| (doc - start) as usize % WINDOW;
        for slot in forced.iter().take_while(|doc| **doc < end).map(|doc| slot_of(*doc)) {
            met[slot / 64] |= 1 << (slot % 64);
        }
        for (place, cursor) in leaders.iter_mut().enumerate().filter(|(_, cursor)| cursor.doc < end) {
            // The last leader is the commonest, and most of its documents can be dropped at once.
            let least = if place + 1 == leading { unweighted_floor - their_most } else { 0.0 };
            let (term, weight) = (cursor.term, bm25.weights[cursor.term]);
            cursor.read_until(end, |docs, counts| {
                // Two passes, since whether a document stays is too close to chance for the processor to predict.
                let mut length = 0;
                for (doc, count) in docs.iter().zip(counts) {
                    let (slot, score) = (slot_of(*doc), Bm25::weighted(weight, *count, damping(*doc)));
                    staying[length % BLOCK] = (slot, score);
                    length += usize::from((score * SLACK >= least) | (met[slot / 64] >> (slot % 64) & 1 == 1));
                }
                for (slot, score) in &staying[..length] {
                    met[slot % WINDOW / 64] |= 1 << (slot % 64);
                    sums[slot % WINDOW].add(term, *score);
                }
            });
        }
        for (word, mask) in met.iter_mut().enumerate() {
            for slot in bits(std::mem::take(mask)).map(|bit| word * 64 + bit) {
                let (doc, sum) = (start + slot as DocId, std::mem::take(&mut sums[slot]));
                let is_forced = forced.first() == Some(&doc);
                forced = &forced[usize::from(is_forced)..];
                let least = if is_forced { 0.0 } else { floor };
                if (sum.score + their_most) * SLACK * heaviest >= least {
                    let taken = finish(doc, sum, (least, required), followers, (bm25, damping(doc)), collector);
                    floor = floor.max(taken.unwrap_or_default());
                }
            }
        }
    }
}

/// Adds the followers' terms to a document's sum, while that can still reach `least`. Returns the new floor if it did.
#[inline(always)]
fn finish(
    doc: DocId,
    mut sum: Sum,
    (least, required): (f32, u64),
    followers: &mut [Cursor],
    (bm25, damping): (&Bm25, f32),
    collector: &mut impl Collector,
) -> Option<f32> {
    let most = (sum.score + followers.first().map_or(0.0, |cursor| cursor.most)) * SLACK;
    let weight = collector.weight(doc, least / most.max(f32::MIN_POSITIVE))?;
    for cursor in followers {
        if (sum.score + cursor.most) * SLACK * weight < least {
            return None;
        }
        if let Some(count) = cursor.count_in(doc) {
            sum.add(cursor.term, bm25.score(cursor.term, count, damping));
        }
    }
    let is_match = sum.terms != 0 && sum.terms & required == required && sum.score * weight >= least;
    is_match.then(|| collector.take(doc, sum, weight))
}

//! Items that may answer a query, before they are ranked.

use std::ops::Range;

use afore_store::Facets;
use rustc_hash::FxHashSet;

/// An item's passage that is nearest to the query.
#[derive(Debug, Clone, PartialEq)]
pub struct Nearby {
    pub similarity: f32,
    pub facets: Facets,
    /// Of the item's text when it was embedded.
    pub fingerprint: i64,
    pub span: Range<usize>,
}

/// An item and what the indexes know of its match.
#[derive(Debug, Clone, Default)]
pub struct Candidate {
    pub row: i64,
    pub facets: Facets,
    /// Its BM25 score.
    pub keywords: f32,
    /// Which of the query's terms it has.
    pub terms: u64,
    /// Its passage nearest in meaning, if it is embedded.
    pub nearby: Option<Nearby>,
    /// Whether the index shows that it does not hold a quoted phrase, so that its text need not be read.
    pub lacks_phrase: bool,
}

impl Candidate {
    pub fn similarity(&self) -> Option<f32> {
        self.nearby.as_ref().map(|nearby| nearby.similarity)
    }
}

/// A few rows, to be recognised among millions.
pub struct RowSet {
    /// A bit for each row, modulo its size. A clear bit rules a row out without a look-up in `rows`.
    bitmap: Vec<u64>,
    rows: FxHashSet<i64>,
}

impl RowSet {
    const WORDS: usize = 1 << 11;

    pub fn new(rows: impl IntoIterator<Item = i64>) -> Self {
        let mut set = Self { bitmap: vec![0; Self::WORDS], rows: rows.into_iter().collect() };
        set.rows.iter().for_each(|row| set.bitmap[(*row as usize >> 6) % Self::WORDS] |= 1 << (row & 63));
        set
    }

    pub fn rows(&self) -> &FxHashSet<i64> {
        &self.rows
    }

    #[inline]
    pub fn contains(&self, row: i64) -> bool {
        self.bitmap[(row as usize >> 6) % Self::WORDS] >> (row & 63) & 1 == 1 && self.rows.contains(&row)
    }
}

/// Keeps the `capacity` values with the highest keys, without sorting on every offer.
pub struct Best<T> {
    entries: Vec<((f32, i64), T)>,
    capacity: usize,
    floor: f32,
}

impl<T> Best<T> {
    pub fn new(capacity: usize) -> Self {
        // Growing would touch twice the memory.
        let entries = Vec::with_capacity(2 * capacity.min(4_096));
        Self { entries, capacity: capacity.max(1), floor: f32::NEG_INFINITY }
    }

    /// Nothing scored lower can be kept.
    pub fn floor(&self) -> f32 {
        self.floor
    }

    /// Between equal scores the higher `row`, which arrived later, wins.
    pub fn offer(&mut self, score: f32, row: i64, value: T) {
        if score >= self.floor {
            self.entries.push(((score, row), value));
            if self.entries.len() >= 2 * self.capacity {
                self.trim();
            }
        }
    }

    /// Adds what was offered to `other`, which has the same capacity.
    pub fn absorb(&mut self, other: Self) {
        self.entries.extend(other.entries);
        self.floor = self.floor.max(other.floor);
    }

    /// The values kept, in no order, and whether any were turned away.
    pub fn finish(mut self) -> (Vec<T>, bool) {
        self.trim();
        (self.entries.into_iter().map(|(_, value)| value).collect(), self.floor > f32::NEG_INFINITY)
    }

    fn trim(&mut self) {
        if self.entries.len() > self.capacity {
            let descending =
                |(a, _): &((f32, i64), T), (b, _): &((f32, i64), T)| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1));
            self.floor = self.entries.select_nth_unstable_by(self.capacity - 1, descending).1.0.0;
            self.entries.truncate(self.capacity);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_scores_survive_and_ties_go_to_the_newest() {
        let mut best = Best::new(3);
        for row in 0..100 {
            best.offer(if row == 7 { 2.0 } else { 1.0 }, row, row);
        }
        let (mut rows, overflowed) = best.finish();
        rows.sort();
        assert_eq!((rows, overflowed), (vec![7, 98, 99], true));
    }
}

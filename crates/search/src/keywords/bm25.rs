//! BM25 for one query, with the statistics of the index and its tail together.

use crate::query::{Query, bits};

/// A second mention of a word says little more than the first.
const K1: f32 = 0.7;
/// How much a long text is marked down.
const B: f32 = 0.4;

pub struct Bm25 {
    /// For each term of the query, its weight times its rarity.
    pub weights: Vec<f32>,
    /// The terms that occur nowhere.
    pub unknown: u64,
    average_length: f32,
    /// The rarity of a word that only one item has.
    unique: f32,
    total: f32,
}

impl Bm25 {
    /// `frequencies` gives, for each term, how many of the `items` have it.
    pub fn new(query: &Query, frequencies: &[u64], items: u64, tokens: u64) -> Self {
        let rarity = |having: u64| (1.0 + (items.saturating_sub(having) as f32 + 0.5) / (having as f32 + 0.5)).ln();
        let weights: Vec<f32> =
            query.terms.iter().zip(frequencies).map(|(term, having)| term.weight * rarity(*having)).collect();
        Self {
            total: weights.iter().sum::<f32>().max(f32::MIN_POSITIVE),
            weights,
            unknown: frequencies.iter().enumerate().map(|(bit, having)| u64::from(*having == 0) << bit).sum(),
            unique: rarity(1).max(f32::MIN_POSITIVE),
            average_length: (tokens as f32 / items.max(1) as f32).max(1.0),
        }
    }

    /// The part of the formula that depends only on a text's length.
    #[inline]
    pub fn damping(&self, length: u32) -> f32 {
        K1 * (1.0 - B + B * length as f32 / self.average_length)
    }

    #[inline]
    pub fn score(&self, term: usize, count: u32, damping: f32) -> f32 {
        Self::weighted(self.weights[term], count, damping)
    }

    /// [`Self::score`] for a term of this weight.
    #[inline]
    pub fn weighted(weight: f32, count: u32, damping: f32) -> f32 {
        weight * (K1 + 1.0) * count as f32 / (count as f32 + damping)
    }

    /// No text scores more than this for the terms in `mask`.
    pub fn ceiling(&self, mask: u64) -> f32 {
        self.weight_of(mask) * (K1 + 1.0)
    }

    /// The share of the query's weight that the terms in `mask` have.
    pub fn coverage(&self, mask: u64) -> f32 {
        self.weight_of(mask) / self.total
    }

    /// 1 if the terms in `mask` together single out a text as well as a unique word would, and less if they are common.
    pub fn specificity(&self, mask: u64) -> f32 {
        (self.weight_of(mask) / self.unique).min(1.0)
    }

    /// The summed weight of the terms in `mask`.
    pub fn weight_of(&self, mask: u64) -> f32 {
        bits(mask).map_while(|bit| self.weights.get(bit)).fold(0.0, |sum, weight| sum + weight)
    }
}

//! How likely a hit is to be relevant at all, on a scale that is the same for every query.
//!
//! A score only orders the hits of one search, and the best of them may still be unrelated. Confidence uses absolute
//! measures instead: the share of the query's information that the text holds, and its similarity within the model's range.

use crate::candidate::Candidate;
use crate::keywords::Bm25;

/// From 0 to 1. `range` is the model's similarity for unrelated text and for a clear match.
pub fn confidence(candidate: &Candidate, bm25: &Bm25, range: Option<(f32, f32)>) -> f32 {
    // All of a query counts for little if it is only a common word or two.
    let words = bm25.coverage(candidate.terms) * bm25.specificity(candidate.terms);
    let Some(((unrelated, clear), similarity)) = range.zip(candidate.similarity()) else { return words };
    let meaning = ((similarity - unrelated) / (clear - unrelated)).clamp(0.0, 1.0);
    (0.4 * words + 0.6 * meaning).max(words * words)
}

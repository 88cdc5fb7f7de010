//! Finds the words of a query that nothing within a filter holds.

use afore_model::Result;

use crate::query::{MAX_TERMS, Query, Term};
use crate::text::{Shape, Tokenizer, fold, is_stop_word, joined_forms, tokenize_near};

/// A word this long is also matched as the start of another, as a search does.
const SHORTEST_PREFIX: usize = 4;

/// The words of `query` as they were typed, without those in `seen` and those for which `occurs` holds.
///
/// What lies outside the filter must not show in the answer, so a word is widened whether or not it occurs there.
pub fn missing_words(
    query: &str,
    seen: &[&str],
    tokenizer: &mut Tokenizer,
    mut occurs: impl FnMut(Query, &mut Tokenizer) -> Result<bool>,
) -> Result<Vec<String>> {
    let mut words: Vec<(&str, String, bool)> = Vec::new();
    tokenizer.tokenize(query, |token| {
        let typed = &query[token.span.clone()];
        let is_new = words.len() < MAX_TERMS && words.iter().all(|(_, term, _)| term != token.term);
        if token.shape == Shape::Word && is_new && !is_stop_word(&typed.to_lowercase()) {
            words.push((typed, token.term.to_owned(), query[token.span.end..].starts_with('*')));
        }
    });
    for text in seen {
        let terms: Vec<String> = words.iter().map(|(_, term, _)| term.clone()).collect();
        if terms.is_empty() {
            break;
        }
        tokenize_near(text, terms.iter().map(String::as_str), tokenizer, |token| {
            words.retain(|(_, term, _)| term != token.term)
        });
    }
    let mut missing = Vec::new();
    for (typed, spelling, has_star) in words {
        let spellings = joined_forms(&spelling).into_iter().chain([spelling]).collect();
        let (mut term, mut folded) =
            (Term { spellings, prefix: None, typed: None, weight: 1.0, required: false }, String::new());
        fold(typed, &mut folded);
        if has_star || folded.chars().count() >= SHORTEST_PREFIX {
            term.widen_to_prefix(&folded, tokenizer);
        }
        if !occurs(Query { terms: vec![term], ..Query::default() }, tokenizer)? {
            missing.push(typed.to_owned());
        }
    }
    Ok(missing)
}

//! Picks the passage of a text that a hit shows.

use std::ops::Range;

use crate::query::{Query, bits};
use crate::text::{Tokenizer, tokenize_near};

/// Texts up to this many bytes are shown whole.
const LENGTH: usize = 600;
/// How much is shown before the first match.
const LEAD: usize = 120;
/// Being nearest in meaning is worth this share of the query's words.
const MEANING_WORTH: f32 = 0.3;

/// The part of an item's text that matched.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Snippet {
    /// The passage, verbatim.
    pub text: String,
    /// The matching stretches, as bytes of `text`, in order and apart.
    pub highlights: Vec<Range<usize>>,
    /// How many characters of the item come before it.
    pub offset: usize,
    /// How many characters the whole item has.
    pub total_chars: usize,
}

impl Snippet {
    /// The passage of `text` with the most of the query's rare terms.
    /// Where `nearest`, the passage nearest in meaning, has nearly as many, it is shown instead.
    pub(crate) fn for_query(
        text: &str,
        query: &Query,
        weights: &[f32],
        nearest: Option<Range<usize>>,
        tokenizer: &mut Tokenizer,
    ) -> Self {
        let mut matches = Vec::new();
        tokenize_near(text, query.starts(), tokenizer, |token| {
            matches.extend(query.term_of(&token).map(|term| (token.span, term)))
        });
        matches.sort_by_key(|(span, _)| span.start);
        let worth = |span: Range<usize>| {
            let first = matches.partition_point(|(found, _)| found.start < span.start);
            let near = matches[first..].iter().take_while(|(found, _)| found.end <= span.end);
            let terms = near.fold(0u64, |terms, (_, term)| terms | 1 << term);
            bits(terms).map(|term| weights[term]).sum::<f32>()
        };
        let windows =
            matches.iter().rev().map(|(span, _)| (span.clone(), worth(span.start..span.start + LENGTH - LEAD)));
        let (by_words, best) = windows.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let enough = best - MEANING_WORTH * weights.iter().sum::<f32>();
        let focus = nearest
            .filter(|span| text.get(span.clone()).is_some() && worth(span.clone()) >= enough)
            .unwrap_or(by_words);
        Self::around(text, focus, matches.into_iter().map(|(span, _)| span))
    }

    /// The start of `text`.
    pub fn opening(text: &str) -> Self {
        Self::around(text, 0..0, [])
    }

    /// The passage that holds `focus`, with those of `matches`, given in order, that lie in it.
    pub fn around(text: &str, focus: Range<usize>, matches: impl IntoIterator<Item = Range<usize>>) -> Self {
        let window = window(text, &focus);
        let mut highlights: Vec<Range<usize>> = Vec::new();
        for span in
            matches.into_iter().take_while(|span| span.start < window.end).filter(|span| span.start >= window.start)
        {
            let span = span.start - window.start..span.end.min(window.end) - window.start;
            match highlights.last_mut() {
                Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
                _ => highlights.push(span),
            }
        }
        let offset = text[..window.start].chars().count();
        Self { text: text[window].to_owned(), highlights, offset, total_chars: text.chars().count() }
    }
}

/// Starts at a line or word, and ends at a word, where one is near.
fn window(text: &str, focus: &Range<usize>) -> Range<usize> {
    let earliest = text.floor_char_boundary(
        focus.start.saturating_sub(LEAD.min(LENGTH.saturating_sub(focus.len()))).min(text.len().saturating_sub(LENGTH)),
    );
    let lead = &text[earliest..focus.start];
    let lead = &lead[..lead.floor_char_boundary(LEAD)];
    let start = match lead.find('\n').or_else(|| lead.find(' ')) {
        Some(gap) if earliest > 0 => earliest + gap + 1,
        _ => earliest,
    };
    let latest = text.floor_char_boundary((start + LENGTH).max(focus.end));
    let end = match text[focus.end.max(start)..latest].rfind([' ', '\n']).map(|gap| focus.end.max(start) + gap) {
        Some(gap) if latest < text.len() && latest - gap < 40 => gap,
        _ => latest,
    };
    start..end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn snippet(text: &str, query: &str) -> Snippet {
        let mut tokenizer = Tokenizer::default();
        let query = Query::parse(query, &mut tokenizer);
        Snippet::for_query(text, &query, &vec![1.0; query.terms.len()], None, &mut tokenizer)
    }

    #[test]
    fn a_short_text_is_shown_whole_with_its_matches() {
        let snippet = snippet("We cached src/db.rs today", "caching db.rs");
        let marked: Vec<_> = snippet.highlights.iter().map(|span| &snippet.text[span.clone()]).collect();
        assert_eq!((snippet.text.as_str(), marked), ("We cached src/db.rs today", vec!["cached", "db.rs"]));
    }

    #[test]
    fn a_long_text_shows_where_most_terms_meet() {
        let text = format!("pool {} the pool leaks {}", "é🦀 ".repeat(900), "é🦀".repeat(900));
        let snippet = snippet(&text, "pool leak");
        assert!(snippet.text.contains("the pool leaks") && snippet.text.len() <= LENGTH);
        assert!(text.chars().skip(snippet.offset).collect::<String>().starts_with(&snippet.text));
    }
}

//! Turns text into terms, in the same way for queries and for what is indexed.

mod english;
mod language;
mod proclitics;
mod script;
mod sifting;
mod stop_words;
mod tokens;
mod word_pairs;

pub use english::is_english_word;
pub use language::is_other_than_english;
pub use proclitics::joined_forms;
pub use script::{fold, is_unspaced, is_word_char};
pub use sifting::{beyond_ascii, tokenize_near};
pub use stop_words::is_stop_word;
pub(crate) use tokens::each_piece;
pub use tokens::{Shape, Token, Tokenizer};
pub use word_pairs::{PAIR_HASHES, WordPairs};

/// The stems of the words that say what `text` is about.
pub fn subject_terms(text: &str) -> std::collections::BTreeSet<String> {
    let mut terms = std::collections::BTreeSet::new();
    Tokenizer::default().tokenize(text, |token| {
        if token.shape != Shape::Part && !is_stop_word(&text[token.span].to_lowercase()) {
            terms.insert(token.term.to_owned());
        }
    });
    terms
}

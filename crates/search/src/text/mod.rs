//! Turns text into terms, in the same way for queries and for what is indexed.

mod script;
mod stop_words;
mod tokens;

pub use script::{fold, is_unspaced, is_word_char};
pub use stop_words::is_stop_word;
pub use tokens::{Shape, Token, Tokenizer};

//! Finds items: tokenising, the keyword and vector indexes, and ranking.
//!
//! A search gathers candidates from the index and from the records it does not cover yet, ranks them, and
//! fills a page with those that the store confirms. Indexes are disposable; the store is the only authority.
#![deny(missing_docs)]

mod candidate;
mod dates;
mod disposable;
mod engine;
mod filter;
mod gather;
mod intent;
mod keywords;
mod literal;
mod matching;
mod missing;
mod page;
mod pattern;
mod query;
mod ranking;
mod request;
mod shared;
mod snippet;
mod text;
mod vectors;

pub use engine::{Engine, Hints};
pub use filter::{Category, Filter};
pub use intent::is_pasted_error;
pub use keywords::{IndexState, Indexer, KeywordIndex, WrittenTexts};
pub use matching::Matching;
pub use pattern::Pattern;
pub use query::Term;
pub use ranking::features::Features;
pub use ranking::model::Signals;
pub use ranking::prior::InContext;
pub use request::{Found, Meaning, Mode, Request, Results};
/// The name that [`IndexFilter`] was released under.
pub use shared::IndexFilter as Sieve;
pub use shared::{
    EntryMaker, Extent, IndexEntry, IndexFilter, NearPassage, Selection, SharedIndex, WordMatch, WordSearch,
};
pub use snippet::Snippet;
pub use text::{is_other_than_english, subject_terms};
pub use vectors::{Embed, VectorIndex, VectorState, lead_of, passages, stored_vector};

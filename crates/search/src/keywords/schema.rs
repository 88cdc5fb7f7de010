//! What the index holds for each item: its terms with their counts, hashes of its word pairs, and its facets as columns. It stores no text.

use afore_store::Facets;
use tantivy::schema::{FAST, Field, INDEXED, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::{TantivyDocument, Term};

const TOKENIZER: &str = "afore";
pub const TEXT: Field = Field::from_field_id(0);
/// Rows are deleted by their block of [`BLOCK`], since a term for every row would cost a tenth of the index.
///
/// Its negative values are [`HAS_MARKS`], [`SAVED`] and [`word_pair`]s. A field of their own would make 0.1.0 and later
/// releases each rebuild the other's index.
pub const ROW_BLOCK: Field = Field::from_field_id(1);
pub const BLOCK: i64 = 32;
pub const COLUMNS: [&str; 6] = ["row", "traits", "scope", "time", "thread", "turn"];

/// On each document that was given the other negative values which apply to it. 0.1.0 gave none.
pub const HAS_MARKS: i64 = -1;
/// On each document that [is saved](crate::ranking::prior::is_saved).
pub const SAVED: i64 = -2;

/// The value that stands for a hash of [`crate::text::WordPairs`]. Values sort as their hashes do.
pub fn word_pair(hash: u16) -> i64 {
    i64::MIN + i64::from(hash)
}

/// The term for a value of [`ROW_BLOCK`]: a block of rows, or a mark.
pub fn block_term(value: i64) -> Term {
    Term::from_field_i64(ROW_BLOCK, value)
}

pub fn schema() -> Schema {
    let mut builder = Schema::builder();
    let indexing = TextFieldIndexing::default().set_tokenizer(TOKENIZER).set_index_option(IndexRecordOption::WithFreqs);
    builder.add_text_field("text", TextOptions::default().set_indexing_options(indexing));
    builder.add_i64_field("block", INDEXED);
    for name in COLUMNS {
        builder.add_i64_field(name, FAST);
    }
    builder.build()
}

/// The values of an item's columns. Its terms are written by `building.rs`.
pub fn columns(row: i64, facets: &Facets) -> TantivyDocument {
    let mut document = TantivyDocument::with_capacity(80);
    let values = [row, facets.traits.0.into(), facets.scope, facets.time.0, facets.thread, facets.turn];
    for (field, value) in (2..).zip(values) {
        document.add_i64(Field::from_field_id(field), value);
    }
    document
}

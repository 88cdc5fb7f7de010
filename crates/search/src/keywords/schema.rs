//! What the index holds for each item: its terms with their counts, and its facets as columns. It stores no text.

use afore_store::Item;
use tantivy::TantivyDocument;
use tantivy::schema::{FAST, Field, INDEXED, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};

const TOKENIZER: &str = "afore";
pub const TEXT: Field = Field::from_field_id(0);
/// Rows are deleted by their block of [`BLOCK`], since a term for every row would cost a tenth of the index.
pub const ROW_BLOCK: Field = Field::from_field_id(1);
pub const BLOCK: i64 = 32;
pub const COLUMNS: [&str; 6] = ["row", "traits", "scope", "time", "thread", "turn"];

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
pub fn columns(item: &Item) -> TantivyDocument {
    let mut document = TantivyDocument::with_capacity(80);
    let facets = item.facets;
    let values = [item.row, facets.traits.0.into(), facets.scope, facets.time.0, facets.thread, facets.turn];
    for (field, value) in (2..).zip(values) {
        document.add_i64(Field::from_field_id(field), value);
    }
    document
}

//! What the index holds for each item: its terms with their counts, and its facets as columns. It stores no text.

use afore_store::Item;
use tantivy::TantivyDocument;
use tantivy::schema::{FAST, Field, INDEXED, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::tokenizer::{Token, TokenStream};

use crate::text::Tokenizer;

pub const TOKENIZER: &str = "afore";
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

pub fn document(item: &Item, text: &str) -> TantivyDocument {
    let mut document = TantivyDocument::with_capacity(text.len() + 80);
    document.add_text(TEXT, text);
    document.add_i64(ROW_BLOCK, item.row / BLOCK);
    let facets = item.facets;
    let values = [item.row, facets.traits.0.into(), facets.scope, facets.time.0, facets.thread, facets.turn];
    for (field, value) in (2..).zip(values) {
        document.add_i64(Field::from_field_id(field), value);
    }
    document
}

/// Lets tantivy pull tokens from our tokenizer, which pushes them.
#[derive(Clone, Default)]
pub struct Analyzer {
    tokenizer: Tokenizer,
    terms: String,
    ends: Vec<usize>,
    token: Token,
}

pub struct Stream<'a> {
    analyzer: &'a mut Analyzer,
    start: usize,
    next: usize,
}

impl tantivy::tokenizer::Tokenizer for Analyzer {
    type TokenStream<'a> = Stream<'a>;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> Stream<'a> {
        self.terms.clear();
        self.ends.clear();
        self.token.position = 0;
        self.tokenizer.tokenize(text, |token| {
            self.terms.push_str(token.term);
            self.ends.push(self.terms.len());
        });
        Stream { analyzer: self, start: 0, next: 0 }
    }
}

impl TokenStream for Stream<'_> {
    fn advance(&mut self) -> bool {
        let Analyzer { terms, ends, token, .. } = &mut *self.analyzer;
        let Some(&end) = ends.get(self.next) else { return false };
        token.text.clear();
        token.text.push_str(&terms[self.start..end]);
        (self.start, self.next) = (end, self.next + 1);
        true
    }

    fn token(&self) -> &Token {
        &self.analyzer.token
    }

    fn token_mut(&mut self) -> &mut Token {
        &mut self.analyzer.token
    }
}

//! Gathers documents in memory, and writes them as one of tantivy's segments.

use std::collections::BTreeMap;

use afore_store::{Facets, Item};
use rustc_hash::FxHashMap;
use tantivy::directory::TerminatingWrite;
use tantivy::fastfield::FastFieldsWriter;
use tantivy::fieldnorm::{FieldNormsSerializer, FieldNormsWriter};
use tantivy::index::SegmentComponent;
use tantivy::postings::{FieldSerializer, InvertedIndexSerializer};
use tantivy::store::StoreWriter;
use tantivy::{DocId, Segment};

use super::inverting::Documents;
use super::schema::{self, BLOCK, HAS_MARKS, ROW_BLOCK, SAVED, TEXT};
use super::vocabulary::Vocabulary;
use crate::ranking::prior::is_saved;
use crate::text::PAIR_HASHES;

/// Either limit keeps a segment within about 120 MB while it is written.
const MAX_TOKENS: usize = 12_500_000;
/// A little below a size at which their table would double.
const MAX_TERMS: usize = 850_000;
/// With this many tokens, room is made for a full segment. Growing to it would hold two copies for a while.
const MANY_TOKENS: usize = 1_000_000;

#[derive(Default)]
pub struct SegmentBuilder {
    vocabulary: Vocabulary,
    /// The row and facets of each document.
    items: Vec<(i64, Facets)>,
    terms: Documents<u32>,
    word_pairs: Documents<u16>,
    /// For a block of rows, how many documents there were when it was last deleted.
    deleted: FxHashMap<i64, usize>,
}

impl SegmentBuilder {
    pub fn add(&mut self, item: Item, text: &str) {
        let (terms, pairs) = (&mut self.terms.tokens, &mut self.word_pairs.tokens);
        if terms.len() >= MANY_TOKENS {
            terms.reserve_exact((MAX_TOKENS + MANY_TOKENS).saturating_sub(terms.len()));
            pairs.reserve_exact((MAX_TOKENS + MANY_TOKENS).saturating_sub(pairs.len()));
        }
        self.vocabulary.number(text, terms, pairs);
        self.terms.end_document();
        self.word_pairs.end_document();
        self.items.push((item.row, item.facets));
    }

    /// Leaves out the documents of this block that were added so far, and any term that only they have.
    pub fn delete_block(&mut self, block: i64) {
        self.deleted.insert(block, self.items.len());
    }

    pub fn is_full(&self) -> bool {
        self.terms.tokens.len() >= MAX_TOKENS || self.vocabulary.len() >= MAX_TERMS
    }

    /// Writes the files of `segment`, unless there is no document. Returns how many there are.
    pub fn write(mut self, segment: &Segment) -> tantivy::Result<u32> {
        self.drop_deleted();
        let count = self.items.len() as u32;
        if count == 0 {
            return Ok(0);
        }
        let spellings = std::mem::take(&mut self.vocabulary).into_sorted();
        self.write_columns(segment)?;
        self.write_lengths(segment)?;
        let mut index = InvertedIndexSerializer::open(segment)?;
        // Given the lengths, tantivy would work out bounds for its own scoring, which is not used.
        let mut field = index.new_field(TEXT, self.terms.tokens.len() as u64, None)?;
        self.terms.each_term(&spellings, |spelling, documents| {
            spelling.with_bytes(|term| write_term(&mut field, term, documents))
        })?;
        field.close()?;
        self.write_marks_and_blocks(index.new_field(ROW_BLOCK, count.into(), None)?)?;
        index.close()?;
        Ok(count)
    }

    fn drop_deleted(&mut self) {
        let is_live =
            |(index, (row, _)): (usize, &(i64, Facets))| self.deleted.get(&(row / BLOCK)).is_none_or(|at| index >= *at);
        let live: Vec<bool> = self.items.iter().enumerate().map(is_live).collect();
        self.terms.retain(&live);
        self.word_pairs.retain(&live);
        let mut live = live.into_iter();
        self.items.retain(|_| live.next() == Some(true));
    }

    /// Also writes the file of stored fields, which a segment must have though there are none.
    fn write_columns(&self, segment: &Segment) -> tantivy::Result<()> {
        let (schema, settings) = (segment.schema(), segment.index().settings());
        let mut columns = FastFieldsWriter::from_schema_and_tokenizer_manager(&schema, Default::default())?;
        let file = segment.open_write(SegmentComponent::Store)?;
        let mut stored = StoreWriter::new(file, settings.docstore_compression, settings.docstore_blocksize, false)?;
        for (row, facets) in &self.items {
            let document = schema::columns(*row, facets);
            columns.add_document(&document)?;
            stored.store(&document, &schema)?;
        }
        stored.close()?;
        let mut file = segment.open_write(SegmentComponent::FastFields)?;
        columns.serialize(&mut file, None)?;
        Ok(file.terminate()?)
    }

    fn write_lengths(&self, segment: &Segment) -> tantivy::Result<()> {
        let mut lengths = FieldNormsWriter::for_schema(&segment.schema());
        for (document, length) in (0..).zip(self.terms.lengths()) {
            lengths.record(document, TEXT, length);
            lengths.record(document, ROW_BLOCK, 1);
        }
        let file = FieldNormsSerializer::from_write(segment.open_write(SegmentComponent::FieldNorms)?)?;
        Ok(lengths.serialize(file, None)?)
    }

    fn write_marks_and_blocks(&self, mut field: FieldSerializer) -> std::io::Result<()> {
        let mut write = |value: &i64, documents: &[DocId]| {
            write_term(&mut field, schema::block_term(*value).serialized_value_bytes(), documents)
        };
        let pairs: Vec<_> = (0..PAIR_HASHES as u16).map(|hash| (schema::word_pair(hash), hash.into())).collect();
        self.word_pairs.each_term(&pairs, &mut write)?;
        let mut others = BTreeMap::<i64, Vec<DocId>>::new();
        for (document, (row, facets)) in (0..).zip(&self.items) {
            others.entry(row / BLOCK).or_default().push(document);
            if is_saved(facets.traits) {
                others.entry(SAVED).or_default().push(document);
            }
        }
        others.insert(HAS_MARKS, (0..self.items.len() as DocId).collect());
        others.iter().try_for_each(|(value, documents)| write(value, documents))?;
        field.close()
    }
}

/// `occurrences` has a document once for each time that the term is in it.
fn write_term(field: &mut FieldSerializer, term: &[u8], occurrences: &[DocId]) -> std::io::Result<()> {
    if occurrences.is_empty() {
        return Ok(());
    }
    let documents = 1 + occurrences.windows(2).filter(|pair| pair[0] != pair[1]).count();
    field.new_term(term, documents as u32, true)?;
    occurrences.chunk_by(|a, b| a == b).for_each(|same| field.write_doc(same[0], same.len() as u32, &[]));
    field.close_term()
}

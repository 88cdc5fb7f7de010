//! Gathers documents in memory, and writes them as one of tantivy's segments.
//!
//! tantivy's own writer looks each token up in one large table and appends to that term's list, and so mostly waits for
//! memory. Here a token is a number appended to one list, which is sorted by term at the end.

use std::collections::BTreeMap;

use afore_store::Item;
use rustc_hash::FxHashMap;
use tantivy::directory::TerminatingWrite;
use tantivy::fastfield::FastFieldsWriter;
use tantivy::fieldnorm::{FieldNormReaders, FieldNormsSerializer, FieldNormsWriter};
use tantivy::index::SegmentComponent;
use tantivy::postings::{FieldSerializer, InvertedIndexSerializer};
use tantivy::store::StoreWriter;
use tantivy::{DocId, Segment, Term};

use super::schema::{self, BLOCK, ROW_BLOCK, TEXT};
use super::vocabulary::{Spelling, Vocabulary};

/// Either limit keeps a segment within about 130 MB while it is written. Each is a little below a size at which its
/// container would double.
const MAX_TOKENS: usize = 16_000_000;
const MAX_TERMS: usize = 850_000;
/// The tokens are sorted in so many passes, each of which needs memory for its share only.
const PASSES: usize = 4;

#[derive(Default)]
pub struct SegmentBuilder {
    vocabulary: Vocabulary,
    /// The term of each token, document after document.
    tokens: Vec<u32>,
    /// Each document, and how many tokens it has.
    documents: Vec<(Item, u32)>,
    /// For a block of rows, how many documents there were when it was last deleted.
    deleted: FxHashMap<i64, usize>,
}

impl SegmentBuilder {
    pub fn add(&mut self, item: Item, text: &str) {
        let before = self.tokens.len();
        self.vocabulary.number(text, &mut self.tokens);
        self.documents.push((item, (self.tokens.len() - before) as u32));
    }

    /// Leaves out the documents of this block that were added so far, and any term that only they have.
    pub fn delete_block(&mut self, block: i64) {
        self.deleted.insert(block, self.documents.len());
    }

    pub fn is_full(&self) -> bool {
        self.tokens.len() >= MAX_TOKENS || self.vocabulary.len() >= MAX_TERMS
    }

    /// Writes the files of `segment`, unless there is no document. Returns how many there are.
    pub fn write(mut self, segment: &Segment) -> tantivy::Result<u32> {
        self.drop_deleted();
        if self.documents.is_empty() {
            return Ok(0);
        }
        self.write_columns(segment)?;
        let lengths = self.write_lengths(segment)?;
        let (terms, count) = (std::mem::take(&mut self.vocabulary).into_sorted(), self.documents.len() as u32);
        let mut index = InvertedIndexSerializer::open(segment)?;
        self.write_terms(&terms, index.new_field(TEXT, self.tokens.len() as u64, lengths.get_field(TEXT)?)?)?;
        self.write_blocks(index.new_field(ROW_BLOCK, count.into(), lengths.get_field(ROW_BLOCK)?)?)?;
        index.close()?;
        Ok(count)
    }

    fn drop_deleted(&mut self) {
        let (mut index, mut read, mut written) = (0, 0, 0);
        self.documents.retain(|(item, length)| {
            let is_live = self.deleted.get(&(item.row / BLOCK)).is_none_or(|before| index >= *before);
            let end = read + *length as usize;
            if is_live {
                self.tokens.copy_within(read..end, written);
                written += end - read;
            }
            (index, read) = (index + 1, end);
            is_live
        });
        self.tokens.truncate(written);
    }

    /// Also writes the file of stored fields, which a segment must have though there are none.
    fn write_columns(&self, segment: &Segment) -> tantivy::Result<()> {
        let (schema, settings) = (segment.schema(), segment.index().settings());
        let mut columns = FastFieldsWriter::from_schema_and_tokenizer_manager(&schema, Default::default())?;
        let file = segment.open_write(SegmentComponent::Store)?;
        let mut stored = StoreWriter::new(file, settings.docstore_compression, settings.docstore_blocksize, false)?;
        for (item, _) in &self.documents {
            let document = schema::columns(item);
            columns.add_document(&document)?;
            stored.store(&document, &schema)?;
        }
        stored.close()?;
        let mut file = segment.open_write(SegmentComponent::FastFields)?;
        columns.serialize(&mut file, None)?;
        Ok(file.terminate()?)
    }

    fn write_lengths(&self, segment: &Segment) -> tantivy::Result<FieldNormReaders> {
        let mut lengths = FieldNormsWriter::for_schema(&segment.schema());
        for (document, (_, length)) in (0..).zip(&self.documents) {
            lengths.record(document, TEXT, *length);
            lengths.record(document, ROW_BLOCK, 1);
        }
        lengths
            .serialize(FieldNormsSerializer::from_write(segment.open_write(SegmentComponent::FieldNorms)?)?, None)?;
        FieldNormReaders::open(segment.open_read(SegmentComponent::FieldNorms)?)
    }

    /// A counting sort: each term is given a stretch as long as its count, which its tokens' documents then fill.
    fn write_terms(&self, terms: &[(Spelling, u32)], mut field: FieldSerializer) -> std::io::Result<()> {
        let mut counts = vec![0u32; terms.len()];
        self.tokens.iter().for_each(|term| counts[*term as usize] += 1);
        let (mut rest, mut sorted, mut next) = (terms, Vec::new(), vec![0u32; terms.len()]);
        while !rest.is_empty() {
            // The terms of other passes all write to slot 0, which spares a branch that could not be predicted.
            next.fill(0);
            let (mut taken, mut end) = (0, 1);
            while let Some((_, term)) = rest.get(taken).filter(|_| end as usize <= 1 + self.tokens.len() / PASSES) {
                next[*term as usize] = end;
                (taken, end) = (taken + 1, end + counts[*term as usize]);
            }
            sorted.resize(end as usize, 0);
            self.distribute(&mut next, &mut sorted);
            let mut start = 1;
            for (spelling, term) in rest.split_off(..taken).unwrap_or_default() {
                let end = start + counts[*term as usize] as usize;
                spelling.with_bytes(|term| write_term(&mut field, term, &sorted[start..end]))?;
                start = end;
            }
        }
        field.close()
    }

    fn distribute(&self, next: &mut [u32], sorted: &mut [DocId]) {
        let mut rest = &self.tokens[..];
        for (document, (_, length)) in (0..).zip(&self.documents) {
            for term in rest.split_off(..*length as usize).unwrap_or_default() {
                let slot = &mut next[*term as usize];
                sorted[*slot as usize] = document;
                *slot += u32::from(*slot != 0);
            }
        }
    }

    fn write_blocks(&self, mut field: FieldSerializer) -> std::io::Result<()> {
        let mut blocks = BTreeMap::<i64, Vec<DocId>>::new();
        for (document, (item, _)) in (0..).zip(&self.documents) {
            blocks.entry(item.row / BLOCK).or_default().push(document);
        }
        for (block, documents) in blocks {
            write_term(&mut field, Term::from_field_i64(ROW_BLOCK, block).serialized_value_bytes(), &documents)?;
        }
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

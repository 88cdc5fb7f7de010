//! Reads one segment of the index.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use afore_model::Time;
use afore_store::{Facets, ItemFlags};
use rustc_hash::FxHashSet;
use tantivy::columnar::ColumnValues;
use tantivy::fieldnorm::FieldNormReader;
use tantivy::postings::TermInfo;
use tantivy::schema::IndexRecordOption;
use tantivy::{DocId, DocSet, InvertedIndexReader, SegmentReader, TERMINATED};

use super::bm25::Bm25;
use super::schema::{BLOCK, COLUMNS, HAS_MARKS, ROW_BLOCK, SAVED, TEXT, block_term, word_pair};
use super::scoring::{self, Collector, Cursor, Sought, Sum};
use crate::candidate::Candidate;
use crate::query::Term;
use crate::ranking::prior::{CONVERSATION, Prior};

/// A prefix stands for at most this many terms of a segment: the commonest.
const MAX_EXPANSIONS: usize = 256;
/// Fewer postings are scored sooner than a closer bound for them is looked up.
const MANY_POSTINGS: u64 = 2_000;
/// Saved items are few if they are at most one in so many documents.
const FEW_SAVED_SHARE: u32 = 50;

/// A document that matches. Few of these become candidates, so its facets are not read yet.
#[derive(Clone, Copy)]
pub struct Match {
    pub row: i64,
    doc: DocId,
    keywords: f32,
    terms: u64,
}

pub struct Segment {
    reader: SegmentReader,
    terms: Arc<InvertedIndexReader>,
    lengths: FieldNormReader,
    columns: Vec<Arc<dyn ColumnValues<i64>>>,
}

impl Segment {
    pub fn open(segment: &tantivy::Segment) -> tantivy::Result<Self> {
        let reader = SegmentReader::open(segment)?;
        if reader.get_fieldnorms_reader(TEXT)?.num_docs() != reader.max_doc() {
            return Err(tantivy::TantivyError::InternalError("a segment's size is stated wrongly".to_owned()));
        }
        // Every document has every column, so the slower look-up that allows for gaps is only a safeguard.
        let column = |name| {
            let column = reader.fast_fields().i64(name)?;
            Ok(if column.get_cardinality().is_full() { column.values } else { column.first_or_default_col(0) })
        };
        Ok(Self {
            terms: reader.inverted_index(TEXT)?,
            lengths: reader.get_fieldnorms_reader(TEXT)?,
            columns: COLUMNS.into_iter().map(column).collect::<tantivy::Result<_>>()?,
            reader,
        })
    }

    pub fn live_count(&self) -> u64 {
        self.reader.num_docs().into()
    }

    /// Its documents, deleted ones included as they are in term frequencies, and their tokens.
    pub fn size(&self) -> (u64, u64) {
        (self.reader.max_doc().into(), self.terms.total_num_tokens())
    }

    pub fn look_up(&self, term: &Term) -> io::Result<Vec<TermInfo>> {
        let mut found = Vec::new();
        if let Some(prefix) = &term.prefix {
            self.each_term_starting(prefix, |_, info| found.push(info.clone()))?;
            found.sort_by_key(|info| std::cmp::Reverse(info.doc_freq));
            found.truncate(MAX_EXPANSIONS);
        }
        for spelling in
            term.spellings.iter().filter(|spelling| term.prefix.as_ref().is_none_or(|p| !spelling.starts_with(p)))
        {
            found.extend(self.terms.terms().get(spelling)?);
        }
        Ok(found)
    }

    pub fn each_term_starting(&self, prefix: &str, mut visit: impl FnMut(&[u8], &TermInfo)) -> io::Result<()> {
        // No UTF-8 text holds this byte.
        let beyond = [prefix.as_bytes(), &[0xff]].concat();
        let mut stream = self.terms.terms().range().ge(prefix).lt(beyond).into_stream()?;
        while let Some((term, info)) = stream.next() {
            visit(term, info);
        }
        Ok(())
    }

    /// The live documents of these rows, in order.
    pub fn documents_of(&self, rows: &FxHashSet<i64>) -> tantivy::Result<Vec<DocId>> {
        let (within, mut documents) = (self.columns[0].min_value()..=self.columns[0].max_value(), Vec::new());
        let blocks: BTreeSet<i64> = rows.iter().filter(|row| within.contains(row)).map(|row| row / BLOCK).collect();
        if blocks.is_empty() {
            return Ok(documents);
        }
        let index = self.reader.inverted_index(ROW_BLOCK)?;
        for block in blocks {
            let term = block_term(block);
            let Some(mut postings) = index.read_postings(&term, IndexRecordOption::Basic)? else { continue };
            while postings.doc() != TERMINATED {
                documents.extend(self.row(postings.doc()).filter(|row| rows.contains(row)).map(|_| postings.doc()));
                postings.advance();
            }
        }
        documents.sort_unstable();
        Ok(documents)
    }

    /// The documents that have every one of these word pairs, in order. `None` if that rules none out, or cannot be told.
    pub fn documents_with(&self, pairs: &[u16]) -> tantivy::Result<Option<Vec<DocId>>> {
        let marks = if pairs.is_empty() { None } else { self.marks()? };
        let Some(marks) = marks else { return Ok(None) };
        let postings =
            pairs.iter().map(|pair| marks.read_postings(&block_term(word_pair(*pair)), IndexRecordOption::Basic));
        let mut postings = postings.collect::<io::Result<Option<Vec<_>>>>()?.unwrap_or_default();
        postings.sort_by_key(|postings| postings.doc_freq());
        let mut documents = Vec::new();
        if let [rarest, others @ ..] = &mut postings[..] {
            while let doc @ ..TERMINATED = rarest.doc() {
                let has_all = others.iter_mut().all(|other| other.doc() <= doc && other.seek(doc) == doc);
                documents.extend(has_all.then_some(doc));
                rarest.advance();
            }
        }
        Ok(Some(documents))
    }

    /// The documents that were saved on purpose, in order. `None` if they are many, or cannot be told.
    fn few_saved(&self) -> tantivy::Result<Option<Vec<DocId>>> {
        let Some(marks) = self.marks()? else { return Ok(None) };
        let Some(mut saved) = marks.read_postings(&block_term(SAVED), IndexRecordOption::Basic)? else {
            return Ok(Some(Vec::new()));
        };
        let are_few = saved.doc_freq() <= self.reader.max_doc() / FEW_SAVED_SHARE;
        let documents = std::iter::successors(Some(saved.doc()), |_| Some(saved.advance()));
        Ok(are_few.then(|| documents.take_while(|doc| *doc != TERMINATED).collect()))
    }

    /// The field with the word pairs and other marks, unless some document was indexed without them.
    fn marks(&self) -> tantivy::Result<Option<Arc<InvertedIndexReader>>> {
        let field = self.reader.inverted_index(ROW_BLOCK)?;
        Ok((field.doc_freq(&block_term(HAS_MARKS))? == self.reader.max_doc()).then_some(field))
    }

    /// Calls `visit` with the live matches that pass the filter and are sought, each with its weighted score.
    ///
    /// `visit` returns the floor that an unforced document must reach from then on.
    pub fn each_match<'a>(
        &self,
        terms: impl Iterator<Item = &'a [TermInfo]>,
        bm25: &Bm25,
        prior: &Prior,
        sought: Sought,
        visit: impl FnMut(f32, Match) -> f32,
    ) -> tantivy::Result<()> {
        let (mut cursors, mut count) = (Vec::new(), 0);
        for (term, infos) in terms.enumerate() {
            for info in infos {
                let postings = self.terms.read_block_postings_from_terminfo(info, IndexRecordOption::WithFreqs)?;
                cursors.push(Cursor::new(term, postings));
                count += u64::from(info.doc_freq);
            }
        }
        let mut weigher = Weigher { segment: self, prior, flags: Recent::new(), scopes: Recent::new(), visit };
        // A few notes would raise the bound on every document's weight. So they are all scored, and the bound is lower.
        let saved = if count >= MANY_POSTINGS && sought.floor.is_finite() { self.few_saved()? } else { None };
        let heaviest = if saved.is_some() { CONVERSATION } else { 1.0 };
        let mut forced = [sought.forced, &saved.unwrap_or_default()].concat();
        forced.sort();
        forced.dedup();
        scoring::each_match(cursors, &self.lengths, bm25, Sought { forced: &forced, ..sought }, heaviest, &mut weigher);
        Ok(())
    }

    /// The candidate for one of its matches. `with_pairs` is what [`Self::documents_with`] gave for the query's phrases.
    pub fn candidate(&self, Match { row, doc, keywords, terms }: Match, with_pairs: Option<&[DocId]>) -> Candidate {
        let lacks_phrase = with_pairs.is_some_and(|documents| documents.binary_search(&doc).is_err());
        Candidate { row, facets: self.facets(doc), keywords, terms, nearby: None, lacks_phrase }
    }

    fn facets(&self, doc: DocId) -> Facets {
        let [traits, scope, time, thread, turn] = std::array::from_fn(|at| self.columns[at + 1].get_val(doc));
        Facets { traits: ItemFlags(traits as u32), scope, time: Time(time), thread, turn }
    }

    /// The row of a document, unless it is deleted.
    fn row(&self, doc: DocId) -> Option<i64> {
        (!self.reader.is_deleted(doc)).then(|| self.columns[0].get_val(doc))
    }
}

/// Applies a prior to a segment's matches.
struct Weigher<'a, Visit> {
    segment: &'a Segment,
    prior: &'a Prior<'a>,
    flags: Recent,
    scopes: Recent,
    visit: Visit,
}

impl<Visit: FnMut(f32, Match) -> f32> Collector for Weigher<'_, Visit> {
    /// Most documents get no further than these two narrow columns.
    #[inline]
    fn weight(&mut self, doc: DocId, least: f32) -> Option<f32> {
        let Self { segment: Segment { columns, .. }, prior, .. } = *self;
        let by_flags = self.flags.get(columns[1].get_val(doc), |flags| prior.flags_weight(ItemFlags(flags as u32)));
        let by_flags = by_flags.filter(|weight| *weight >= least)?;
        Some(by_flags * self.scopes.get(columns[2].get_val(doc), |scope| prior.scope_weight(scope))?)
    }

    fn take(&mut self, doc: DocId, Sum { score: keywords, terms }: Sum, weight: f32) -> f32 {
        let Some(row) = self.segment.row(doc) else { return 0.0 };
        let mut score = keywords * weight;
        if self.prior.needs_all_facets() {
            let facets = self.segment.facets(doc);
            if !self.prior.filter.accepts(row, &facets) {
                return 0.0;
            }
            score *= self.prior.date_weight(facets.time);
        }
        (self.visit)(score, Match { row, doc, keywords, terms })
    }
}

/// The weights of a column's latest values. A column has few values, which come again and again.
struct Recent([(i64, Option<f32>); 256]);

impl Recent {
    fn new() -> Self {
        // Neither flags nor rows are negative.
        Self([(-1, None); 256])
    }

    #[inline]
    fn get(&mut self, value: i64, weigh: impl FnOnce(i64) -> Option<f32>) -> Option<f32> {
        let slot = &mut self.0[((value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as usize];
        if slot.0 != value {
            *slot = (value, weigh(value));
        }
        slot.1
    }
}

#[cfg(test)]
pub mod tests {
    use afore_store::{Item, State};

    use super::super::building::SegmentBuilder;
    use super::super::schema::{columns, schema};
    use super::*;
    use crate::text::WordPairs;

    /// A segment of these items, in this order.
    pub fn segment_of<'a>(items: impl Iterator<Item = (i64, Facets, &'a str)>) -> Segment {
        let index = tantivy::Index::create_in_ram(schema());
        let (segment, mut builder) = (index.new_segment(), SegmentBuilder::default());
        for (row, facets, text) in items {
            let (id, state) = (Default::default(), State::Live);
            let item = Item { row, id, record: row, state, facets, parent: None, fingerprint: 0 };
            builder.add(item, text);
        }
        let documents = builder.write(&segment).unwrap();
        Segment::open(&segment.with_max_doc(documents)).unwrap()
    }

    #[test]
    fn a_segment_with_documents_of_the_first_release_rules_no_phrase_out() {
        let index = tantivy::Index::create_in_ram(schema());
        index.tokenizers().register("afore", tantivy::tokenizer::SimpleTokenizer::default());
        let mut writer = index.writer_with_num_threads(1, 15_000_000).unwrap();
        for (row, block) in [(1, 0), (2, HAS_MARKS)] {
            let mut document = columns(row, &Facets::default());
            document.add_text(TEXT, "ant bee");
            document.add_i64(ROW_BLOCK, block);
            writer.add_document(document).unwrap();
        }
        writer.commit().unwrap();
        let (pairs, mixed) = (WordPairs::of("bee ant"), &index.searchable_segments().unwrap()[0]);
        assert_eq!(Segment::open(mixed).unwrap().documents_with(&pairs).unwrap(), None);
        let new = segment_of([(1, Facets::default(), "ant bee")].into_iter());
        assert_eq!(new.documents_with(&pairs).unwrap(), Some(Vec::new()));
    }

    #[test]
    fn rows_are_found_in_whatever_order_they_were_indexed() {
        let segment = segment_of((1..=100).rev().map(|row| (row, Facets::default(), "ant")));
        assert_eq!(segment.documents_of(&[1, 33, 100, 101].into_iter().collect()).unwrap(), [0, 67, 99]);
    }
}

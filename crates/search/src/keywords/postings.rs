//! Scores one segment of the index.

use std::io;
use std::sync::Arc;

use afore_model::Time;
use afore_store::{Facets, Traits};
use tantivy::columnar::ColumnValues;
use tantivy::fieldnorm::FieldNormReader;
use tantivy::postings::{Postings, TermInfo};
use tantivy::schema::IndexRecordOption;
use tantivy::{DocId, DocSet, InvertedIndexReader, SegmentReader, TERMINATED};

use super::Bm25;
use super::schema::{COLUMNS, TEXT};
use crate::query::Term;
use crate::rank::Prior;

/// Scores are summed for this many documents at a time, which fits the processor's cache.
const WINDOW: usize = 4096;
/// A prefix stands for at most this many terms of a segment: the commonest.
const MAX_EXPANSIONS: usize = 256;

pub struct Segment {
    reader: SegmentReader,
    terms: Arc<InvertedIndexReader>,
    lengths: FieldNormReader,
    columns: Vec<Arc<dyn ColumnValues<i64>>>,
}

impl Segment {
    pub fn open(segment: &tantivy::Segment) -> tantivy::Result<Self> {
        let reader = SegmentReader::open(segment)?;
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

    /// Calls `visit` with each document that has a term, its score, and which terms it has.
    pub fn each_match<'a>(
        &self,
        terms: impl Iterator<Item = &'a [TermInfo]>,
        bm25: &Bm25,
        mut visit: impl FnMut(DocId, f32, u64),
    ) -> io::Result<()> {
        let mut cursors = Vec::new();
        for (term, infos) in terms.enumerate() {
            for info in infos {
                cursors.push((term, self.terms.read_postings_from_terminfo(info, IndexRecordOption::WithFreqs)?));
            }
        }
        let damping: [f32; 256] = std::array::from_fn(|id| bm25.damping(FieldNormReader::id_to_fieldnorm(id as u8)));
        let mut window = vec![(0f32, 0u64); WINDOW];
        let mut matched = Vec::with_capacity(WINDOW);
        while let Some(start) =
            cursors.iter().map(|(_, postings)| postings.doc()).min().filter(|doc| *doc != TERMINATED)
        {
            let end = start.saturating_add(WINDOW as DocId).min(TERMINATED);
            for (term, postings) in &mut cursors {
                while postings.doc() < end {
                    let doc = postings.doc();
                    let (score, terms) = &mut window[(doc - start) as usize];
                    if *terms == 0 {
                        matched.push(doc);
                    }
                    // Of a prefix's spellings only the first in a document counts.
                    if *terms >> *term & 1 == 0 {
                        *score += bm25.score(
                            *term,
                            postings.term_freq(),
                            damping[usize::from(self.lengths.fieldnorm_id(doc))],
                        );
                        *terms |= 1 << *term;
                    }
                    postings.advance();
                }
            }
            for doc in matched.drain(..) {
                let (score, terms) = std::mem::take(&mut window[(doc - start) as usize]);
                visit(doc, score, terms);
            }
        }
        Ok(())
    }

    /// The row of a document, unless it is deleted.
    pub fn row(&self, doc: DocId) -> Option<i64> {
        (!self.reader.is_deleted(doc)).then(|| self.columns[0].get_val(doc))
    }

    /// A live document's weighted score, row and facets, if it passes the filter and reaches `floor`.
    pub fn weigh(&self, doc: DocId, score: f32, floor: f32, prior: &Prior) -> Option<(f32, i64, Facets)> {
        let column = |index: usize| self.columns[index].get_val(doc);
        // Most documents get no further than these two narrow columns.
        let (traits, scope) = (Traits(column(1) as u32), column(2));
        let score = Some(score * prior.weight(traits, scope)?).filter(|score| *score >= floor)?;
        let (row, facets) =
            (column(0), Facets { traits, scope, time: Time(column(3)), thread: column(4), turn: column(5) });
        (prior.filter.accepts(row, &facets) && !self.reader.is_deleted(doc))
            .then(|| (score * prior.date_weight(facets.time), row, facets))
    }
}

//! Deletes documents from the segments that are written already.

use tantivy::index::SegmentId;
use tantivy::query::{EmptyWeight, EnableScoring, Explanation, Query, Scorer, Weight};
use tantivy::{DocId, Score, SegmentReader};

/// A query that matches nothing in one segment. tantivy applies the deletions that are waiting to any segment that it is
/// handed, even to documents that replace the deleted ones.
#[derive(Debug, Clone)]
pub struct Sparing<T> {
    pub segment: SegmentId,
    pub matching: T,
}

impl<T: Query + Clone> Query for Sparing<T> {
    fn weight(&self, scoring: EnableScoring<'_>) -> tantivy::Result<Box<dyn Weight>> {
        Ok(Box::new(Sparing { segment: self.segment, matching: self.matching.weight(scoring)? }))
    }
}

impl Sparing<Box<dyn Weight>> {
    fn weight_in(&self, reader: &SegmentReader) -> &dyn Weight {
        if reader.segment_id() == self.segment { &EmptyWeight } else { &*self.matching }
    }
}

impl Weight for Sparing<Box<dyn Weight>> {
    fn scorer(&self, reader: &SegmentReader, boost: Score) -> tantivy::Result<Box<dyn Scorer>> {
        self.weight_in(reader).scorer(reader, boost)
    }

    fn explain(&self, reader: &SegmentReader, doc: DocId) -> tantivy::Result<Explanation> {
        self.weight_in(reader).explain(reader, doc)
    }
}

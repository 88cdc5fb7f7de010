//! Translates between this store's rows and a shared index's ids.

use afore_model::{Id, Result};
use afore_store::{Item, Tables};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Extent, IndexFilter, NearPassage, Selection, SharedIndex, WordMatch, WordSearch};
use crate::candidate::{Candidate, Nearby, RowSet};
use crate::filter::Filter;
use crate::keywords::Bm25;
use crate::query::{Query, Term};
use crate::ranking::prior::{OTHER_DATE, OTHER_PROJECT, Prior, kind_weight};
use crate::vectors::Neighbours;

/// A shared index, for the length of one search.
pub struct Shared<'a> {
    pub index: &'a dyn SharedIndex,
    pub extent: Extent,
    pub tables: &'a Tables,
}

impl Shared<'_> {
    /// The `pool` best matches, any others among `also`, and whether there are more.
    pub fn best(
        &self,
        query: &Query,
        bm25: &Bm25,
        prior: &Prior,
        pool: usize,
        also: &RowSet,
    ) -> Result<(Vec<Candidate>, bool)> {
        let mut selection = Selection::new(query, bm25, prior, pool, also, self.extent.through);
        if let Some(offered) = self.index.select(&mut selection) {
            return offered.map(|()| selection.finish());
        }
        let filter = self.index_filter(prior.filter)?;
        let other_project = if prior.preferred.is_empty() { 1.0 } else { OTHER_PROJECT };
        let matches = self.index.best(&WordSearch {
            terms: &query.terms,
            weights: &bm25.weights,
            required: query.required_mask(),
            divisor: (1.0 + bm25.damping(0), bm25.damping(1) - bm25.damping(0)),
            trait_weights: filter.traits.iter().copied().map(kind_weight).collect(),
            sieve: filter,
            preferred_scopes: (self.tables.scope_ids(&listed(prior.preferred))?, other_project),
            preferred_times: prior.named_time.map_or((Vec::new(), 1.0), |named| (named.vicinity(), OTHER_DATE)),
            pool,
            also: self.item_ids(also.rows())?,
        })?;
        let (items, mut candidates) = (self.items_by_id(matches.iter().map(|found| found.item))?, Vec::new());
        for found in &matches {
            // The index may have moved on since its extent was read. What is past that is the tail's to find.
            let item = items.get(&found.item).copied().filter(|item| item.row <= self.extent.through);
            candidates.extend(item.map(|Item { row, facets, .. }| Candidate {
                row,
                facets,
                keywords: score(found, &query.terms, bm25),
                terms: found.terms,
                ..Candidate::default()
            }));
        }
        Ok((candidates, matches.len() >= pool))
    }

    fn index_filter(&self, filter: &Filter) -> Result<IndexFilter> {
        Ok(IndexFilter {
            traits: self.extent.traits.iter().copied().filter(|traits| filter.accepts_flags(*traits)).collect(),
            scopes: filter.scopes.as_ref().map(|rows| self.tables.scope_ids(&listed(rows))).transpose()?,
            threads: filter.threads.as_ref().map(|rows| self.tables.thread_ids(&listed(rows))).transpose()?,
            items: filter.items.as_ref().map(|rows| self.item_ids(rows)).transpose()?,
            since: filter.since,
            until: filter.until,
        })
    }

    fn item_ids(&self, rows: &FxHashSet<i64>) -> Result<Vec<Id>> {
        Ok(self.tables.items_at(&listed(rows))?.into_iter().map(|item| item.id).collect())
    }

    fn items_by_id(&self, ids: impl Iterator<Item = Id>) -> Result<FxHashMap<Id, Item>> {
        Ok(self.tables.find_all(&Vec::from_iter(ids))?.into_iter().map(|item| (item.id, item)).collect())
    }

    fn by_item(&self, mut passages: Vec<NearPassage>) -> Result<FxHashMap<i64, Nearby>> {
        passages.sort_unstable_by(|a, b| {
            a.item.cmp(&b.item).then(b.similarity.total_cmp(&a.similarity)).then(a.span.start.cmp(&b.span.start))
        });
        passages.dedup_by_key(|passage| passage.item);
        let (items, mut nearby) =
            (self.items_by_id(passages.iter().map(|passage| passage.item))?, FxHashMap::default());
        for NearPassage { item, similarity, fingerprint, span } in passages {
            let describe = |Item { row, facets, .. }| (row, Nearby { similarity, facets, fingerprint, span });
            nearby.extend(items.get(&item).copied().map(describe));
        }
        Ok(nearby)
    }
}

/// With a query's vector.
impl Neighbours for (&Shared<'_>, &[f32]) {
    fn nearest(&self, filter: &Filter, count: usize) -> Result<(FxHashMap<i64, Nearby>, bool)> {
        let (shared, vector) = self;
        let passages = shared.index.nearest(vector, &shared.index_filter(filter)?, count)?;
        let is_full = passages.len() == count;
        Ok((shared.by_item(passages)?, is_full))
    }

    fn measure(&self, rows: &RowSet) -> Result<FxHashMap<i64, Nearby>> {
        let (shared, vector) = self;
        shared.by_item(shared.index.measure(vector, &shared.item_ids(rows.rows())?)?)
    }
}

fn listed(rows: &FxHashSet<i64>) -> Vec<i64> {
    rows.iter().copied().collect()
}

fn score(found: &WordMatch, terms: &[Term], bm25: &Bm25) -> f32 {
    let count = |term: &Term| found.counts.iter().find(|(spelling, _)| term.accepts(spelling)).map_or(1, |(_, n)| *n);
    let held = terms.iter().enumerate().filter(|(bit, _)| found.terms >> bit & 1 == 1);
    held.map(|(bit, term)| bm25.score(bit, count(term), bm25.damping(found.length))).sum()
}

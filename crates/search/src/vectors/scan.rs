//! Finds the passages nearest to a query: the codes of the nearest clusters pick a few thousand, and their vectors
//! order them.

use std::ops::Range;

use afore_model::Result;
use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::quantize::QueryVector;
use crate::candidate::{Best, Nearby, RowSet};
use crate::filter::Filter;

/// Up to this many slots, comparing every vector is as quick as choosing.
pub const SCANNED_EXACTLY: usize = 4_000;
/// How many slots the codes choose, at the least.
const RESCORED: usize = 3_000;
/// A search compares so many codes that pass its filter: one in so many of all, but no fewer than the least.
const COMPARED_SHARE: usize = 3;
pub const LEAST_COMPARED: usize = if cfg!(test) { 200 } else { 64_000 };
/// The filter is tried on one slot in so many, to tell how many of those that were compared pass it.
const SAMPLED_SHARE: usize = 61;
const BLOCK: usize = 2_048;

/// One query against the vectors of some index.
pub trait Neighbours {
    /// The items with the `count` nearest passages that pass `filter`, by row, and whether there were that many.
    fn nearest(&self, filter: &Filter, count: usize) -> Result<(FxHashMap<i64, Nearby>, bool)>;

    /// Those of `rows` that are embedded.
    fn measure(&self, rows: &RowSet) -> Result<FxHashMap<i64, Nearby>>;
}

/// One query against the files of an index.
pub struct Probe<'a> {
    columns: &'a Columns,
    query: QueryVector,
}

impl<'a> Probe<'a> {
    /// `None` if the index has no vectors of the query's length.
    pub fn new(columns: &'a Columns, vector: &[f32]) -> Option<Self> {
        (!columns.is_empty() && columns.manifest.centre.len() == vector.len())
            .then(|| Self { columns, query: QueryVector::new(vector) })
    }

    fn by_item(&self, mut scored: Vec<(f32, usize)>) -> FxHashMap<i64, Nearby> {
        scored.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
        let nearby = scored.into_iter().map(|(similarity, slot)| {
            let entry = self.columns.entry(slot);
            (entry.row, Nearby { similarity, facets: entry.facets, fingerprint: entry.fingerprint, span: entry.span })
        });
        nearby.collect()
    }

    /// Of the `count` nearest slots, the share that [`Self::nearest`] finds. Ties count as found.
    pub fn recall(&self, count: usize) -> f32 {
        let mut exact = Best::new(count);
        for slot in 0..self.columns.len() {
            let similarity = self.query.similarity(self.columns.vector(slot));
            exact.offer(similarity, slot as i64, similarity);
        }
        let exact = exact.finish().0;
        let bar = exact.iter().copied().fold(f32::MAX, f32::min);
        let found = self.nearest_slots(&Filter::default(), count);
        found.iter().filter(|(similarity, _)| *similarity >= bar).count() as f32 / exact.len() as f32
    }

    fn nearest_slots(&self, filter: &Filter, count: usize) -> Vec<(f32, usize)> {
        let passes = self.columns.passing(filter);
        let total = self.columns.len();
        if total <= SCANNED_EXACTLY {
            return self.rescore((0..total).filter(passes), |_| true, count);
        }
        let (is_open_but_for_scopes, sorted) = (is_open_but_for_scopes(filter), self.columns.clusters().end());
        let (mut chosen, mut distances) = (Best::new(RESCORED.max(4 * count)), Vec::with_capacity(BLOCK));
        for run in self.runs_to_compare(filter, count) {
            // Most slots that are chosen early drop out again, so one that is nearly sure to pass gets no look yet.
            let is_open = is_open_but_for_scopes && (filter.scopes.is_none() || run.start < sorted);
            for start in run.clone().step_by(BLOCK) {
                self.query.distances(self.columns.codes(start..run.end.min(start + BLOCK)), &mut distances);
                let farthest = -chosen.floor() as u32;
                for (slot, distance) in (start..).zip(&distances) {
                    if *distance <= farthest && (is_open || passes(&slot)) {
                        chosen.offer(-(*distance as f32), slot as i64, slot);
                    }
                }
            }
        }
        self.rescore(chosen.finish().0.into_iter(), passes, count)
    }

    /// The slots of the filter's scopes in the nearest clusters, and those in none. The fewer pass, the more it takes.
    fn runs_to_compare(&self, filter: &Filter, count: usize) -> Vec<Range<usize>> {
        let (clusters, passes) = (self.columns.clusters(), self.columns.passing(filter));
        let wanted = LEAST_COMPARED.max(clusters.end() / COMPARED_SHARE).max(count.saturating_mul(16));
        let is_open = is_open_but_for_scopes(filter);
        let passing_in = |run: &Range<usize>| {
            let sample = (run.start.next_multiple_of(SAMPLED_SHARE)..run.end).step_by(SAMPLED_SHARE);
            if is_open { run.len() } else { SAMPLED_SHARE * sample.filter(passes).count() }
        };
        let (mut runs, mut passing) = (Vec::new(), 0);
        for cluster in clusters.nearest_to(&self.query, self.columns.vectors()) {
            let before = runs.len();
            match &filter.scopes {
                Some(scopes) => runs.extend(clusters.within(cluster, |scope| scopes.contains(&scope))),
                None => runs.push(cluster),
            }
            passing += runs[before..].iter().map(passing_in).sum::<usize>();
            if passing >= wanted {
                break;
            }
        }
        runs.push(clusters.end()..self.columns.len());
        runs
    }

    /// The nearest `count` of those `slots` that pass, which is asked of as few as can be.
    fn rescore(
        &self,
        slots: impl Iterator<Item = usize>,
        passes: impl Fn(&usize) -> bool,
        count: usize,
    ) -> Vec<(f32, usize)> {
        let mut scored: Vec<_> = slots.map(|slot| (self.query.similarity(self.columns.vector(slot)), slot)).collect();
        // Damage can make a similarity that is not a number.
        scored.retain(|(similarity, _)| !similarity.is_nan());
        scored.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
        scored.into_iter().filter(|(_, slot)| passes(slot)).take(count).collect()
    }
}

fn is_open_but_for_scopes(filter: &Filter) -> bool {
    *filter == Filter { scopes: filter.scopes.clone(), ..Filter::default() }
}

impl Neighbours for Probe<'_> {
    fn nearest(&self, filter: &Filter, count: usize) -> Result<(FxHashMap<i64, Nearby>, bool)> {
        let slots = self.nearest_slots(filter, count);
        let is_full = slots.len() == count;
        Ok((self.by_item(slots), is_full))
    }

    fn measure(&self, rows: &RowSet) -> Result<FxHashMap<i64, Nearby>> {
        let slots = self.columns.rows().enumerate().filter(|(_, row)| rows.contains(*row));
        Ok(self.by_item(slots.map(|(slot, _)| (self.query.similarity(self.columns.vector(slot)), slot)).collect()))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use afore_model::Time;
    use afore_store::{Facets, fingerprint};
    use fastrand::Rng;
    use tempfile::TempDir;

    use super::super::clusters;
    use super::super::columns::Entry;
    use super::super::quantize;
    use super::*;

    const SLOTS: usize = 5_000;
    const TOPICS: usize = 20;

    /// Vectors gather by topic, and each topic is a scope.
    fn vector(number: usize) -> Vec<f32> {
        let names = [format!("topic {}", number % TOPICS), number.to_string()];
        let mut parts = names.map(|name| Rng::with_seed(fingerprint(&name).cast_unsigned()));
        let sum: Vec<f32> = (0..64).map(|_| parts.iter_mut().map(|part| part.f32() - 0.5).sum()).collect();
        let length = sum.iter().map(|x| x * x).sum::<f32>().sqrt();
        sum.iter().map(|x| x / length).collect()
    }

    fn append(columns: &mut Columns, numbers: std::ops::Range<usize>) {
        let passage = |number: usize| {
            let facets = Facets { scope: (number % TOPICS) as i64, time: Time(number as i64), ..Facets::default() };
            let entry = Entry { row: number as i64 + 1, facets, fingerprint: 0, key: 0, span: 0..0 };
            (entry, quantize::to_bytes(&vector(number)))
        };
        columns.append(&numbers.map(passage).collect::<Vec<_>>()).unwrap();
    }

    fn clustered(slots: usize) -> (TempDir, Columns) {
        let folder = tempfile::tempdir().unwrap();
        let mut columns = Columns::open(folder.path());
        append(&mut columns, 0..slots);
        columns.sort(clusters::fit(columns.vectors())).unwrap();
        let columns = Columns::open(folder.path());
        (folder, columns)
    }

    fn probe(columns: &Columns, number: usize) -> Probe<'_> {
        Probe::new(columns, &vector(number)).unwrap()
    }

    fn compared(columns: &Columns) -> usize {
        probe(columns, 0).runs_to_compare(&Filter::default(), 10).into_iter().flatten().count()
    }

    #[test]
    fn clusters_pass_over_most_slots_yet_keep_the_top_ten_of_any_filter_and_what_was_added_since() {
        let (_folder, mut columns) = clustered(SLOTS);
        assert!(compared(&columns) < SLOTS * 2 / 5);
        let scopes = |scopes: std::ops::Range<i64>| Filter { scopes: Some(scopes.collect()), ..Filter::default() };
        let early = Filter { until: Some(Time(30)), ..Filter::default() };
        for filter in [Filter::default(), scopes(15..16), scopes(0..10), scopes(5..10), early] {
            let mut found = 0;
            for probe in (SLOTS..SLOTS + 10).map(|unseen| probe(&columns, unseen)) {
                let passes = |slot: &usize| filter.accepts(1, &columns.entry(*slot).facets);
                let (exact, nearest) = (probe.rescore(0..SLOTS, passes, 10), probe.nearest_slots(&filter, 10));
                found += exact.iter().filter(|hit| nearest.contains(hit)).count();
            }
            assert!(found >= 98, "{found} with {filter:?}");
        }
        assert_eq!(
            probe(&columns, 0).runs_to_compare(&scopes(15..16), 100).into_iter().flatten().count(),
            SLOTS / TOPICS
        );
        append(&mut columns, SLOTS..SLOTS + 1);
        assert_eq!(probe(&columns, SLOTS).nearest_slots(&Filter::default(), 1)[0].1, SLOTS);
    }

    fn passages(columns: &Columns) -> Vec<(i64, Vec<u8>)> {
        let mut all: Vec<_> =
            (0..columns.len()).map(|slot| (columns.entry(slot).row, columns.vector(slot).to_vec())).collect();
        all.sort();
        all
    }

    fn files(folder: &TempDir) -> Vec<String> {
        let entries = fs::read_dir(folder.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn sorting_keeps_every_passage_but_those_erased_meanwhile_and_leaves_no_copy_for_a_purge_to_miss() {
        let (folder, mut columns) = clustered(600);
        let expected: Vec<_> =
            (0..600).map(|number| (number as i64 + 1, quantize::to_bytes(&vector(number)))).collect();
        assert!(passages(&columns) == expected);
        let sorted = ["clusters.1", "codes.1", "entries.1", "manifest.json", "rows.1", "vectors.1"];
        assert_eq!(files(&folder), sorted);

        // A sort that was killed before its manifest, and one that was killed after it.
        for leftover in ["rows.2", "vectors.2", "vectors"] {
            fs::write(folder.path().join(leftover), b"left behind").unwrap();
        }
        assert!(passages(&Columns::open(folder.path())) == expected);
        let (groups, erased) = (clusters::fit(columns.vectors()), columns.entry(7).row);
        Columns::open(folder.path()).erase(&[7]).unwrap();
        assert_eq!(files(&folder), sorted);

        columns.sort(groups).unwrap();
        assert!(passages(&columns).iter().eq(expected.iter().filter(|(row, _)| *row != erased)));
        assert!((0..columns.len()).all(|slot| columns.is_sound(slot)));
    }

    #[test]
    fn an_erased_vector_leaves_no_trace_in_the_clusters_and_a_damaged_file_of_them_costs_only_time() {
        let (folder, mut columns) = clustered(600);
        let path = folder.path().join("clusters.1");
        let before = fs::read(&path).unwrap();
        columns.erase(&[7]).unwrap();
        let after = fs::read(&path).unwrap();
        // Centroids that are made of the vectors that remain cannot depend on the erased one.
        let mut runs: Vec<_> = columns.clusters().nearest_to(&probe(&columns, 0).query, columns.vectors()).collect();
        runs.sort_by_key(|run| run.start);
        let groups: Vec<Vec<usize>> = runs.into_iter().map(Vec::from_iter).collect();
        let (fresh, _) = clusters::Clusters::of(&groups, columns.vectors(), |_| 0).encode();
        let centroids = ..groups.len() * quantize::vector_bytes(64);
        assert!(after[centroids] != before[centroids] && after[centroids] == fresh[centroids]);
        assert!(compared(&columns) < 400);

        let mut flipped = after.clone();
        flipped[after.len() / 2] ^= 1;
        for damaged in [&flipped, &after[..after.len() - 2], &[], &before] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(compared(&Columns::open(folder.path())), 600);
        }
        Columns::open(folder.path()).erase(&[8]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), [0; 8]);
    }
}

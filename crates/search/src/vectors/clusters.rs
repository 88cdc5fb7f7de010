//! Groups of similar vectors, which let a search pass over most of a large index.
//!
//! They only save time. A slot that is in no cluster is always compared, and so is every slot while there are none.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::quantize::{self, QueryVector};

const MAX_CLUSTERS: usize = 2_048;
/// The centroids are fitted to so many vectors each, so many times over.
const SAMPLED_EACH: usize = 32;
const ROUNDS: usize = 4;
/// A vector's code chooses this many centroids, which are then compared in full.
const SHORTLIST: usize = 12;

/// The 8-bit vectors of an index. That of an erased slot is all zeroes.
#[derive(Clone, Copy)]
pub struct Vectors<'a> {
    pub bytes: &'a [u8],
    /// As in the manifest.
    pub centre: &'a [f32],
}

impl Vectors<'_> {
    fn width(&self) -> usize {
        quantize::vector_bytes(self.centre.len())
    }

    fn len(&self) -> usize {
        self.bytes.len() / self.width()
    }

    fn get(&self, slot: usize) -> Option<Vec<f32>> {
        let stored = &self.bytes[slot * self.width()..][..self.width()];
        stored.iter().any(|byte| *byte != 0).then(|| quantize::from_bytes(stored))
    }

    /// The direction of the mean of these slots, as an 8-bit vector.
    fn centroid(&self, slots: impl Iterator<Item = usize>) -> Vec<u8> {
        let mut sum = vec![0.0; self.centre.len()];
        for vector in slots.filter_map(|slot| self.get(slot)) {
            sum.iter_mut().zip(vector).for_each(|(sum, x)| *sum += x);
        }
        let length = sum.iter().map(|x| x * x).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        quantize::to_bytes(&sum.iter().map(|x| x / length).collect::<Vec<_>>())
    }

    fn centroids(&self, groups: &[Vec<usize>]) -> Vec<u8> {
        groups.iter().flat_map(|slots| self.centroid(slots.iter().copied())).collect()
    }
}

/// Groups the slots that are not erased, by spherical k-means.
pub fn fit(vectors: Vectors) -> Vec<Vec<usize>> {
    let total = vectors.len();
    let count = (2 * total.isqrt()).min(MAX_CLUSTERS).min(total);
    let spread = |count: usize| (0..count).map(move |at| at * total / count);
    let mut groups: Vec<_> = spread(count).map(|slot| vec![slot]).collect();
    for _ in 0..ROUNDS {
        let fitted = Nearest::new(vectors, &groups).group(spread(total.min(count * SAMPLED_EACH)));
        // The whole sample may be erased slots.
        if !fitted.is_empty() {
            groups = fitted;
        }
    }
    chain(Nearest::new(vectors, &groups).group(0..total), vectors)
}

/// Follows each group with the most similar one that is left, so that a search touches few pages of the files.
fn chain(groups: Vec<Vec<usize>>, vectors: Vectors) -> Vec<Vec<usize>> {
    let mut left: Vec<_> = groups.into_iter().map(|slots| (vectors.centroid(slots.iter().copied()), slots)).collect();
    let (mut chained, mut next) = (Vec::new(), left.len().checked_sub(1));
    while let Some((centroid, slots)) = next.map(|at| left.swap_remove(at)) {
        chained.push(slots);
        let last = QueryVector::new(&quantize::from_bytes(&centroid));
        next = most_similar(&last, left.iter().map(|(centroid, _)| centroid.as_slice()).zip(0..));
    }
    chained
}

fn most_similar<'a>(query: &QueryVector, centroids: impl Iterator<Item = (&'a [u8], usize)>) -> Option<usize> {
    centroids
        .map(|(centroid, at)| (query.similarity(centroid), at))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, at)| at)
}

/// The clusters of a sorted index: runs of slots from the first on. Later slots were added since.
#[derive(Clone, Default)]
pub struct Clusters {
    centroids: Vec<u8>,
    /// The slot after each cluster's last.
    ends: Vec<u32>,
    /// The scope of each run of slots that share one, and the slot after it. No run goes on into the next cluster.
    scopes: Vec<[u32; 2]>,
}

impl Clusters {
    /// Those of an index that holds the slots of `groups`, in that order.
    pub fn of(groups: &[Vec<usize>], vectors: Vectors, scope_of: impl Fn(usize) -> i64) -> Self {
        let (mut clusters, mut end) = (Self { centroids: vectors.centroids(groups), ..Self::default() }, 0);
        for slots in groups {
            for run in slots.chunk_by(|a, b| scope_of(*a) == scope_of(*b)) {
                end += run.len() as u32;
                clusters.scopes.push([scope_of(run[0]) as u32, end]);
            }
            clusters.ends.push(end);
        }
        clusters
    }

    /// The first slot that is in no cluster.
    pub fn end(&self) -> usize {
        self.ends.last().map_or(0, |end| *end as usize)
    }

    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        [&0].into_iter().chain(&self.ends).zip(&self.ends).map(|(start, end)| *start as usize..*end as usize)
    }

    /// The slots of each cluster, the nearest first.
    pub fn nearest_to(&self, query: &QueryVector, vectors: Vectors) -> impl Iterator<Item = Range<usize>> + use<> {
        let similarities = self.centroids.chunks_exact(vectors.width()).map(|centroid| query.similarity(centroid));
        let mut runs: Vec<_> = similarities.zip(self.runs()).collect();
        runs.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        runs.into_iter().map(|(_, run)| run)
    }

    /// The runs of one cluster's slots whose scope is wanted.
    pub fn within(&self, cluster: Range<usize>, is_wanted: impl Fn(i64) -> bool) -> impl Iterator<Item = Range<usize>> {
        let (first, mut next) = (self.scopes.partition_point(|[_, end]| *end as usize <= cluster.start), cluster.start);
        let own = self.scopes[first..].iter().take_while(move |[_, end]| *end as usize <= cluster.end);
        own.filter_map(move |[scope, end]| {
            let start = std::mem::replace(&mut next, *end as usize);
            is_wanted(i64::from(*scope)).then_some(start..next)
        })
    }

    /// With centroids that keep no trace of these slots.
    pub fn without(&self, slots: &[usize], vectors: Vectors) -> Self {
        let (going, mut kept) = (BTreeSet::from_iter(slots.iter().copied()), self.clone());
        for (centroid, run) in kept.centroids.chunks_exact_mut(vectors.width()).zip(self.runs()) {
            if going.range(run.clone()).next().is_some() {
                centroid.copy_from_slice(&vectors.centroid(run.filter(|slot| !going.contains(slot))));
            }
        }
        kept
    }

    /// The content of their file, and its checksum. The numbers are read from its end, so the centroids need no copy.
    pub fn encode(&self) -> (Vec<u8>, u64) {
        let counts = [self.ends.len() as u32, self.scopes.len() as u32];
        let numbers = [&counts, &self.ends[..], self.scopes.as_flattened()].concat();
        let bytes: Vec<u8> =
            self.centroids.iter().copied().chain(numbers.into_iter().rev().flat_map(u32::to_le_bytes)).collect();
        let checksum = checksum(&bytes);
        (bytes, checksum)
    }

    /// `None` unless `bytes` have this checksum and fit `vectors`.
    pub fn decode(mut bytes: Vec<u8>, expected: u64, vectors: Vectors) -> Option<Self> {
        let is_sound = checksum(&bytes) == expected;
        let mut numbers = bytes.as_rchunks().1.iter().rev().copied().map(u32::from_le_bytes);
        let (clusters, runs) = (numbers.next().filter(|_| is_sound)? as usize, numbers.next()? as usize);
        let ends = numbers.by_ref().take(clusters).collect();
        let scopes = (0..runs).map(|_| Some([numbers.next()?, numbers.next()?])).collect::<Option<_>>()?;
        bytes.truncate(clusters * vectors.width());
        Some(Self { centroids: bytes, ends, scopes }).filter(|clusters| clusters.end() <= vectors.len())
    }
}

/// If another build hashes otherwise, the clusters are only made again.
fn checksum(bytes: &[u8]) -> u64 {
    let mut hasher = FxBuildHasher.build_hasher();
    hasher.write(bytes);
    hasher.finish()
}

/// Finds the group whose centroid is nearest to a vector.
struct Nearest<'a> {
    vectors: Vectors<'a>,
    centroids: Vec<u8>,
    codes: Vec<u8>,
    distances: Vec<u32>,
}

impl<'a> Nearest<'a> {
    fn new(vectors: Vectors<'a>, groups: &[Vec<usize>]) -> Self {
        let centroids = vectors.centroids(groups);
        let code = |centroid| quantize::to_code(&quantize::from_bytes(centroid), vectors.centre);
        let codes = centroids.chunks_exact(vectors.width()).flat_map(code).collect();
        Self { vectors, centroids, codes, distances: Vec::new() }
    }

    /// Leaves out empty groups, and erased slots.
    fn group(mut self, slots: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.centroids.len() / self.vectors.width()];
        for slot in slots {
            if let Some(nearest) = self.vectors.get(slot).and_then(|vector| self.to(&vector)) {
                groups[nearest].push(slot);
            }
        }
        groups.retain(|slots| !slots.is_empty());
        groups
    }

    fn to(&mut self, vector: &[f32]) -> Option<usize> {
        let query = QueryVector::around(vector, self.vectors.centre);
        query.distances(&self.codes, &mut self.distances);
        let mut shortlist = [(u32::MAX, 0); SHORTLIST];
        for (at, distance) in self.distances.iter().enumerate() {
            if *distance < shortlist[SHORTLIST - 1].0 {
                let place = shortlist.partition_point(|(other, _)| other <= distance);
                shortlist.copy_within(place..SHORTLIST - 1, place + 1);
                shortlist[place] = (*distance, at);
            }
        }
        let centroid = |at: usize| Some((self.centroids.chunks_exact(self.vectors.width()).nth(at)?, at));
        most_similar(&query, shortlist.into_iter().filter_map(|(_, at)| centroid(at)))
    }
}

//! Fills a page from ranked candidates: checks each against the store, folds copies, reads the best, and mixes sessions.

use afore_model::{Body, Kind, Result};
use afore_store::Item;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::candidate::Candidate;
use crate::matching::Matching;
use crate::ranking::features::Feature;
use crate::ranking::from_index::Ranked;
use crate::ranking::from_text::Reader;
use crate::ranking::prior::Prior;

/// Candidates are read this many at a time, since their text can still change the order. All pages within the first
/// block see the same candidates, so they neither repeat nor skip a hit.
const BLOCK: usize = 50;
/// How many candidates a shared database is asked for at once.
const READ_AHEAD: usize = 64;
/// A block is read on until it has more sessions than this.
const SESSIONS_IN_BLOCK: usize = 2;
/// Each further hit from one session is worth this much of the one before, down to the floor.
const VARIETY_STEP: f32 = 0.98;
const VARIETY_FLOOR: f32 = 0.75;
/// After this many hits in a row from one session, another gets a place.
const LONGEST_RUN: usize = 7;
/// Where only a session's best hit is wanted, it is chosen among this many of its candidates.
const READ_PER_SESSION: usize = 3;

/// A candidate that the store confirms.
pub struct Confirmed {
    pub ranked: Ranked,
    pub item: Item,
    pub body: Body,
    /// Further candidates with the same text.
    pub copies: u32,
}

/// The best of `candidates` in their final order: more than `wanted` of them, unless there are no more.
pub fn confirm(
    reader: &Reader,
    candidates: &[Candidate],
    prior: &Prior,
    wanted: usize,
    matching: &Matching,
) -> Result<Vec<Confirmed>> {
    let wanted = if matching.sessions_only { wanted.saturating_mul(READ_PER_SESSION) } else { wanted };
    let (mut page, blocks) = (Vec::<Confirmed>::new(), wanted / BLOCK + 1);
    let mut slots: FxHashMap<i64, usize> = FxHashMap::default();
    let mut per_thread: FxHashMap<i64, usize> = FxHashMap::default();
    let (order, mut fetched) = (reader.ranker.order(candidates, prior), 0);
    for (place, candidate) in order.iter().map(|at| &candidates[*at]).enumerate() {
        // Once the page is full, only a session that has no hit yet can still earn a place.
        let is_full = page.len() >= blocks * BLOCK;
        if is_full && per_thread.len() > blocks * SESSIONS_IN_BLOCK {
            break;
        }
        let read = per_thread.get(&candidate.facets.thread).copied().unwrap_or_default();
        let has_enough = (is_full && read > 0) || (matching.sessions_only && read == READ_PER_SESSION);
        if has_enough || candidate.lacks_phrase || !matching.admits(&candidate.facets) {
            continue;
        }
        if place >= fetched && !is_full {
            fetched = order.len().min(place + READ_AHEAD);
            let rows: Vec<i64> = order[place..fetched].iter().map(|at| candidates[*at].row).collect();
            // Most candidates lack a quoted phrase, and their steps are then never read.
            reader.tables.read_ahead(&rows, reader.query.phrases.is_empty())?;
        }
        let Some(item) = reader.tables.item(candidate.row)?.filter(Item::is_findable) else { continue };
        let mut candidate = candidate.clone();
        // A vector outlives a revision until the next embedding run.
        candidate.nearby.take_if(|nearby| nearby.fingerprint != item.fingerprint);
        let mut ranked = reader.ranker.rank(&candidate, prior);
        let has_evidence = candidate.terms != 0 || candidate.nearby.is_some() || ranked.features[Feature::Fix] > 0.0;
        if !prior.filter.accepts(item.row, &item.facets) || !has_evidence {
            continue;
        }
        // Two notes may say the same on purpose, and a header has no text of its own.
        let is_foldable = matches!(item.kind()?, Kind::Message | Kind::Passage) && !matching.sessions_only;
        if let Some(slot) = slots.get(&item.fingerprint).filter(|_| is_foldable) {
            page[*slot].copies += 1;
        } else if let Some(body) = reader.read(&mut ranked, &item)? {
            slots.insert(item.fingerprint, page.len());
            *per_thread.entry(item.facets.thread).or_default() += 1;
            page.push(Confirmed { ranked, item, body, copies: 0 });
        }
    }
    let (mut page, mut listed) = (mix_sessions(page), FxHashSet::default());
    page.retain(|hit| !matching.sessions_only || listed.insert(hit.item.facets.thread));
    Ok(page)
}

fn mix_sessions(mut page: Vec<Confirmed>) -> Vec<Confirmed> {
    let sort =
        |page: &mut [Confirmed]| page.sort_by(|a, b| b.ranked.signals.score().total_cmp(&a.ranked.signals.score()));
    sort(&mut page);
    let mut variety: FxHashMap<i64, f32> = FxHashMap::default();
    for hit in page.iter_mut().filter(|hit| hit.item.facets.thread != 0) {
        let factor = variety.entry(hit.item.facets.thread).or_insert(1.0);
        hit.ranked.signals.variety = *factor;
        *factor = (*factor * VARIETY_STEP).max(VARIETY_FLOOR);
    }
    sort(&mut page);
    for slot in LONGEST_RUN..page.len() {
        let thread = page[slot].item.facets.thread;
        let is_run = thread != 0 && page[slot - LONGEST_RUN..slot].iter().all(|hit| hit.item.facets.thread == thread);
        if let Some(other) = page[slot..].iter().position(|hit| !is_run || hit.item.facets.thread != thread) {
            page[slot..=slot + other].rotate_right(1);
        }
        // A hit that gave way scores no more than the one that took its place.
        let (ceiling, signals) = (page[slot - 1].ranked.signals.score(), &mut page[slot].ranked.signals);
        while signals.score() > ceiling {
            signals.variety *= (ceiling / signals.score()).min(0.9999);
        }
    }
    page
}

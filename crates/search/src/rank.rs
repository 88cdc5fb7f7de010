//! Orders candidates: by their own match, that of the conversation around them, and what kind of text they are.

use afore_model::time::DAY;
use afore_model::{Kind, Part, Time};
use afore_store::{Facets, Traits};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::Filter;
use crate::candidate::Candidate;
use crate::keywords::Bm25;

/// What a word in a nearby turn is worth to a message that lacks it, by distance in turns.
/// An answer rarely repeats its question's words, so the turn before counts most.
const NEIGHBOURS: [(i64, f32); 5] = [(0, 0.3), (-1, 0.6), (-2, 0.4), (1, 0.35), (2, 0.2)];
const SESSION_WEIGHT: f32 = 0.25;
const OTHER_PROJECT: f32 = 0.8;
const SUBAGENT: f32 = 0.85;
/// Only enough to break near ties.
const RECENCY_WEIGHT: f32 = 0.03;
const RECENCY_HALF_LIFE_DAYS: f32 = 60.0;

/// What is known of an item before any word is compared: whether it may be returned, and what it is worth.
pub struct Prior<'a> {
    pub filter: &'a Filter,
    /// The scopes of the current project and `global`; empty if there is no current project.
    pub preferred: &'a FxHashSet<i64>,
}

impl Prior<'_> {
    /// At most 1, or `None` if the filter refuses the item.
    pub fn weight(&self, traits: Traits, scope: i64) -> Option<f32> {
        (self.filter.accepts_traits(traits) && self.filter.accepts_scope(scope))
            .then(|| kind_weight(traits) * self.project_weight(scope))
    }

    fn project_weight(&self, scope: i64) -> f32 {
        if self.preferred.is_empty() || self.preferred.contains(&scope) { 1.0 } else { OTHER_PROJECT }
    }
}

/// People outrank tools, and what was said outranks what was only thought.
fn kind_weight(traits: Traits) -> f32 {
    let weight = match (traits.kind(), traits.part()) {
        (_, Some(Part::Text)) => 0.8,
        (_, Some(Part::Summary)) | (Some(Kind::Passage), _) => 0.7,
        (_, Some(Part::ToolCall | Part::Shell)) | (Some(Kind::Session), _) => 0.6,
        (_, Some(Part::ToolResult | Part::Context)) => 0.55,
        (_, Some(Part::Reasoning)) => 0.4,
        _ => 1.0,
    };
    weight * if traits.is_subagent() { SUBAGENT } else { 1.0 }
}

/// Why a hit ranks where it does. The evidence is summed, then multiplied by the factors.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Signals {
    /// Evidence: its own words, as a share of the best match's.
    pub keywords: f32,
    /// Evidence: query words that only the turns around it have.
    pub context: f32,
    /// Evidence: how much of the query its session covers.
    pub session: f32,
    /// Factor: whether it holds an identifier, or the whole query, exactly.
    pub exact: f32,
    /// Factor: what kind of text it is.
    pub kind: f32,
    /// Factor: whether it is from the current project.
    pub project: f32,
    /// Factor: how recent it is.
    pub recency: f32,
    /// Factor: lower for each better hit from the same session.
    pub variety: f32,
}

impl Signals {
    /// The hit's score.
    pub fn score(&self) -> f32 {
        (self.keywords + self.context + self.session)
            * self.exact
            * self.kind
            * self.project
            * self.recency
            * self.variety
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Ranked {
    pub candidate: Candidate,
    pub signals: Signals,
}

impl Ranked {
    /// Best first; between equals, the newer.
    pub fn sort(ranked: &mut [Self]) {
        let age = |ranked: &Self| (ranked.candidate.facets.time, ranked.candidate.row);
        ranked
            .sort_unstable_by(|a, b| b.signals.score().total_cmp(&a.signals.score()).then_with(|| age(b).cmp(&age(a))));
    }
}

/// Scores and sorts `candidates`.
pub fn rank(mut candidates: Vec<Candidate>, bm25: &Bm25, prior: &Prior, now: Time) -> Vec<Ranked> {
    drop_redundant_headers(&mut candidates);
    let best = candidates.iter().map(|candidate| candidate.keywords).fold(f32::MIN_POSITIVE, f32::max);
    let surroundings = Surroundings::of(&candidates, bm25);
    let mut ranked: Vec<_> = candidates
        .iter()
        .map(|candidate| {
            let Facets { traits, scope, time, .. } = candidate.facets;
            let age_in_days = now.0.saturating_sub(time.0).max(0) as f32 / DAY as f32;
            let signals = Signals {
                keywords: candidate.keywords / best,
                context: surroundings.context(candidate) / best,
                session: SESSION_WEIGHT * surroundings.session(candidate),
                exact: 1.0,
                kind: kind_weight(traits),
                project: prior.project_weight(scope),
                recency: 1.0 + RECENCY_WEIGHT / (1.0 + age_in_days / RECENCY_HALF_LIFE_DAYS),
                variety: 1.0,
            };
            Ranked { candidate: *candidate, signals }
        })
        .collect();
    Ranked::sort(&mut ranked);
    ranked
}

/// A session's header adds nothing when one of its messages has all the same words.
fn drop_redundant_headers(candidates: &mut Vec<Candidate>) {
    let is_header = |candidate: &Candidate| candidate.facets.traits.kind() == Some(Kind::Session);
    let mut headers: FxHashMap<i64, u64> =
        candidates.iter().filter(|c| is_header(c)).map(|c| (c.facets.thread, c.terms)).collect();
    for message in candidates.iter().filter(|candidate| !is_header(candidate)) {
        if headers.get(&message.facets.thread).is_some_and(|terms| terms & !message.terms == 0) {
            headers.remove(&message.facets.thread);
        }
    }
    candidates.retain(|candidate| !is_header(candidate) || headers.contains_key(&candidate.facets.thread));
}

/// The matches around each candidate, as far as they are candidates themselves.
struct Surroundings<'a> {
    bm25: &'a Bm25,
    /// Prose by thread and turn.
    turns: FxHashMap<(i64, i64), &'a Candidate>,
    /// For each thread, from 0 to 1.
    sessions: FxHashMap<i64, f32>,
}

impl<'a> Surroundings<'a> {
    fn of(candidates: &'a [Candidate], bm25: &'a Bm25) -> Self {
        let mut turns = FxHashMap::default();
        let mut mentions: FxHashMap<i64, Vec<f32>> = FxHashMap::default();
        for candidate in candidates.iter().filter(|candidate| candidate.facets.thread != 0) {
            let Facets { traits, thread, turn, .. } = candidate.facets;
            if traits.is_prose() && turn > 0 {
                turns.insert((thread, turn), candidate);
            }
            let counts = mentions.entry(thread).or_insert_with(|| vec![0.0; bm25.weights.len()]);
            for term in bits(candidate.terms) {
                counts[term] += kind_weight(traits);
            }
        }
        let coverage =
            |counts: &[f32]| counts.iter().zip(&bm25.weights).map(|(n, weight)| weight * n / (n + 0.5)).sum();
        let mut sessions: FxHashMap<i64, f32> =
            mentions.iter().map(|(thread, counts)| (*thread, coverage(counts))).collect();
        let best = sessions.values().copied().fold(f32::MIN_POSITIVE, f32::max);
        sessions.values_mut().for_each(|coverage| *coverage /= best);
        Self { bm25, turns, sessions }
    }

    fn context(&self, candidate: &Candidate) -> f32 {
        let Facets { thread, turn, .. } = candidate.facets;
        let mut borrowed = [0f32; crate::query::MAX_TERMS];
        for (distance, share) in NEIGHBOURS {
            let Some(neighbour) = self.turns.get(&(thread, turn + distance)) else { continue };
            let strength = share * neighbour.keywords / self.bm25.weight_of(neighbour.terms).max(f32::MIN_POSITIVE);
            for term in bits(neighbour.terms & !candidate.terms) {
                borrowed[term] = borrowed[term].max(strength * self.bm25.weights[term]);
            }
        }
        borrowed.iter().sum()
    }

    /// What belongs to no session is not marked down for that.
    fn session(&self, candidate: &Candidate) -> f32 {
        self.sessions.get(&candidate.facets.thread).copied().unwrap_or(1.0)
    }
}

fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

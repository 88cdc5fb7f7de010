//! How well the conversation around a candidate matches, as far as its other turns are candidates themselves.

use std::ops::Range;

use afore_model::Part;
use afore_store::Facets;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::prior::kind_weight;
use crate::candidate::Candidate;
use crate::query::bits;

/// How many turns away a match still counts.
const REACH: i64 = 8;

/// What some candidates have between them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Matched {
    pub terms: u64,
    /// The greatest similarity, or 0.
    pub similarity: f32,
}

impl Matched {
    pub fn and(self, other: Self) -> Self {
        Self { terms: self.terms | other.terms, similarity: self.similarity.max(other.similarity) }
    }
}

/// One prompt or answer, and the steps that follow it.
#[derive(Debug, Clone, Copy, Default)]
struct Turn {
    /// Its thread's slot.
    slot: usize,
    number: i64,
    prose: Matched,
    steps: u64,
}

/// The prose and steps around one candidate.
#[derive(Debug, Default)]
pub struct Neighbours {
    pub before: Matched,
    pub two_before: Matched,
    pub after: Matched,
    pub nearby: Matched,
    pub steps: u64,
}

/// One session or document.
#[derive(Debug, Default)]
pub struct Thread {
    /// Its stretch of all the turns.
    turns: Range<usize>,
    pub matched: Matched,
    pub best_keywords: f32,
    /// The weight of the query's terms, each as far as it is mentioned often.
    pub words: f32,
}

pub struct Surroundings {
    threads: Vec<Thread>,
    /// By a thread's row, its place in `threads`.
    slots: FxHashMap<i64, usize>,
    /// In order of slot and number.
    turns: Vec<Turn>,
    /// By row, the thread, part and terms of each call and result.
    steps: FxHashMap<i64, (i64, Part, u64)>,
    pub best_words: f32,
}

impl Surroundings {
    pub fn of(candidates: &[Candidate], weights: &[f32], best_keywords: f32) -> Self {
        // Sized once, since fresh memory is the main cost here.
        let most = candidates.len();
        let (mut threads, mut turns) = (Vec::<Thread>::with_capacity(most), Vec::with_capacity(most));
        let (mut slots, mut steps) = (FxHashMap::with_capacity_and_hasher(most, FxBuildHasher), FxHashMap::default());
        // For each thread and term, how strongly it is mentioned.
        let mut mentions: Vec<f32> = Vec::new();
        for candidate in candidates.iter().filter(|candidate| candidate.facets.thread != 0) {
            let Facets { traits, thread: row, turn: number, .. } = candidate.facets;
            let slot = *slots.entry(row).or_insert_with(|| {
                threads.push(Thread::default());
                mentions.resize(threads.len() * weights.len(), 0.0);
                threads.len() - 1
            });
            let thread = &mut threads[slot];
            let matched = Matched { terms: candidate.terms, similarity: candidate.similarity().unwrap_or_default() };
            let strength = kind_weight(traits) * candidate.keywords / best_keywords;
            bits(candidate.terms).for_each(|term| mentions[slot * weights.len() + term] += strength);
            (thread.matched, thread.best_keywords) =
                (thread.matched.and(matched), thread.best_keywords.max(candidate.keywords));
            match traits.part() {
                _ if traits.is_prose() && number > 0 => turns.push(Turn { slot, number, prose: matched, steps: 0 }),
                Some(part @ (Part::ToolCall | Part::ToolResult)) => {
                    turns.push(Turn { slot, number, prose: Matched::default(), steps: candidate.terms });
                    steps.insert(candidate.row, (row, part, candidate.terms));
                }
                _ => {}
            }
        }
        turns.sort_unstable_by_key(|turn| (turn.slot, turn.number));
        turns.dedup_by(|later, kept| {
            let is_same = (later.slot, later.number) == (kept.slot, kept.number);
            if is_same {
                (kept.prose, kept.steps) = (kept.prose.and(later.prose), kept.steps | later.steps);
            }
            is_same
        });
        let mut start = 0;
        for (slot, thread) in threads.iter_mut().enumerate() {
            let mentions = mentions[slot * weights.len()..].iter().zip(weights);
            thread.words = mentions.map(|(n, weight)| weight * n / (n + 0.5)).sum();
            thread.turns = start..start + turns[start..].iter().take_while(|turn| turn.slot == slot).count();
            start = thread.turns.end;
        }
        let best_words = threads.iter().map(|thread| thread.words).fold(f32::MIN_POSITIVE, f32::max);
        Self { threads, slots, turns, steps, best_words }
    }

    pub fn thread(&self, candidate: &Candidate) -> Option<&Thread> {
        self.slots.get(&candidate.facets.thread).map(|slot| &self.threads[*slot])
    }

    pub fn neighbours(&self, candidate: &Candidate) -> Neighbours {
        let (Facets { traits, turn: own, .. }, mut found) = (candidate.facets, Neighbours::default());
        let turns = self.thread(candidate).map_or(&[][..], |thread| &self.turns[thread.turns.clone()]);
        // A step has the number of the prose that led to it.
        let previous = own - i64::from(traits.is_prose());
        let within_reach = &turns[turns.partition_point(|turn| turn.number < own - REACH)..];
        for turn in within_reach.iter().take_while(|turn| turn.number <= own + REACH) {
            found.steps |= if turn.number == own || turn.number == previous { turn.steps } else { 0 };
            match turn.number {
                number if number == previous => found.before = turn.prose,
                number if number == previous - 1 => found.two_before = turn.prose,
                number if number == own + 1 => found.after = turn.prose,
                number if number != own => found.nearby = found.nearby.and(turn.prose),
                _ => {}
            }
        }
        found
    }

    /// The terms of the call or result in `row`, if it is a candidate.
    pub fn terms_of_step(&self, row: i64) -> Option<u64> {
        self.steps.get(&row).map(|(.., terms)| *terms)
    }

    /// The terms of the other half of a step, guessing that a result arrived just after its call.
    pub fn terms_of_likely_partner(&self, candidate: &Candidate) -> u64 {
        let (row, wanted) = match candidate.facets.traits.part() {
            Some(Part::ToolCall) => (candidate.row + 1, Part::ToolResult),
            Some(Part::ToolResult) => (candidate.row - 1, Part::ToolCall),
            _ => return 0,
        };
        self.steps
            .get(&row)
            .filter(|(thread, part, _)| (*thread, *part) == (candidate.facets.thread, wanted))
            .map_or(0, |(.., terms)| *terms)
    }
}

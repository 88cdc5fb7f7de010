//! Matches one query against the index and its tail as if they were one.

use std::sync::atomic::{AtomicU32, Ordering};

use afore_model::Result;
use rustc_hash::FxHashMap;
use tantivy::DocId;
use tantivy::postings::TermInfo;

use super::bm25::Bm25;
use super::postings::Match;
use super::scoring::{SLACK, Sought};
use super::tail::Tail;
use super::two_threads::share_out;
use super::{KeywordIndex, Snapshot, typos};
use crate::candidate::{Best, Candidate, RowSet};
use crate::query::{Phrase, Query, Term, bits};
use crate::ranking::prior::Prior;
use crate::shared::Shared;
use crate::text::Tokenizer;

/// A word at least this long that occurs nowhere is taken as the start of one, such as a short commit hash.
const SHORTEST_IMPLIED_PREFIX: usize = 4;
/// A guess at what was meant counts for less than a word as typed.
const CORRECTION_WEIGHT: f32 = 0.7;

const LOOKED_UP: usize = 500;
/// The rare terms are scored by themselves first if they have less than this share of the query's postings.
const RARE_SHARE: u64 = 20;
/// This many postings take several times as long to score as a thread does to start.
const HEAVY_POSTINGS: u64 = 50_000;
/// While each word of a phrase is commoner than this, texts that cannot hold the phrase are not scored. Otherwise they still
/// count towards their neighbours' rank, as they do in the tail and in a shared index.
const COMMON_IN_PHRASE: u64 = 1_000;
/// A shared index is asked for this many matches to learn whether there is one, since some may be out of date.
const SAMPLED: usize = 20;

/// Where one term occurs.
pub struct Occurrences {
    /// For each segment, the postings of every spelling.
    pub indexed: Vec<Vec<TermInfo>>,
    /// How often each item of the tail has it.
    pub in_tail: FxHashMap<usize, u32>,
    /// How many items of a shared index have it.
    in_shared: u64,
}

impl Occurrences {
    fn count(&self) -> u64 {
        let indexed = self.indexed.iter().flatten().map(|info| u64::from(info.doc_freq));
        indexed.sum::<u64>() + self.in_shared + self.in_tail.len() as u64
    }
}

/// Where a match is: its place among the tail's, or its segment's number.
#[derive(Clone, Copy)]
enum Source {
    Tail(usize),
    Segment(usize, Match),
}

/// The best matches so far, and those that were asked for whatever their score.
struct Kept<'a> {
    best: Best<Source>,
    also: &'a RowSet,
    asked_for: Vec<Source>,
}

impl<'a> Kept<'a> {
    fn new(pool: usize, also: &'a RowSet) -> Self {
        Self { best: Best::new(pool), also, asked_for: Vec::new() }
    }

    fn offer(&mut self, score: f32, row: i64, source: Source) {
        if self.also.contains(row) { self.asked_for.push(source) } else { self.best.offer(score, row, source) }
    }
}

pub struct Matcher<'a> {
    pub bm25: Bm25,
    /// Words that occur nowhere, each with what was searched in its place.
    pub corrections: Vec<(String, String)>,
    index: &'a KeywordIndex,
    snapshot: &'a Snapshot,
    shared: Option<&'a Shared<'a>>,
    tail: &'a Tail,
    terms: Vec<Occurrences>,
    required: u64,
    /// For each segment, the documents that may hold the query's phrases, if it can tell.
    with_pairs: Vec<Option<Vec<DocId>>>,
    /// Whether only those are scored.
    is_narrowed: bool,
    /// Whether a second thread is worth starting.
    is_heavy: bool,
}

impl<'a> Matcher<'a> {
    /// Looks up the terms of `query`, and widens those that occur nowhere.
    pub fn new(
        index: &'a KeywordIndex,
        snapshot: &'a Snapshot,
        shared: Option<&'a Shared<'a>>,
        tail: &'a Tail,
        query: &mut Query,
        forgive_typos: bool,
        tokenizer: &mut Tokenizer,
    ) -> Result<Self> {
        // Many at once, since a shared index is a round trip away.
        let look_up = |terms: &[Term]| -> Result<Vec<Occurrences>> {
            let counts = shared.map_or_else(|| Ok(vec![0; terms.len()]), |shared| shared.index.count(terms))?;
            let occurrences = |(term, in_shared)| {
                let indexed = snapshot.segments.iter().map(|segment| segment.look_up(term)).collect::<Result<_, _>>();
                let indexed = indexed.map_err(|cause| index.error(cause))?;
                Ok(Occurrences { indexed, in_tail: tail.look_up(term), in_shared })
            };
            terms.iter().zip(counts).map(occurrences).collect()
        };
        let look_up_one = |term: &Term| look_up(std::slice::from_ref(term)).map(|mut found| found.remove(0));
        let (mut terms, mut corrections) = (look_up(&query.terms)?, Vec::new());
        for (term, occurrences) in query.terms.iter_mut().zip(&mut terms) {
            let typed = term.typed.clone().filter(|typed| typed.chars().count() >= SHORTEST_IMPLIED_PREFIX);
            if let Some(typed) = typed.filter(|_| occurrences.count() == 0) {
                let mut widened = term.clone();
                widened.widen_to_prefix(&typed, tokenizer);
                if look_up_one(&widened)?.count() > 0 {
                    *term = widened;
                } else if forgive_typos && let Some((word, meant)) = likeliest_meant(&typed, term, tokenizer, look_up)?
                {
                    corrections.push((typed, word));
                    *term = meant;
                }
                *occurrences = look_up_one(term)?;
            }
        }
        let sizes = snapshot.segments.iter().map(|segment| segment.size()).chain([tail.size()]);
        let sizes = sizes.chain(shared.map(|shared| (shared.extent.items, shared.extent.tokens)));
        let (items, tokens) = sizes.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1));
        let bm25 = Bm25::new(query, &terms.iter().map(Occurrences::count).collect::<Vec<_>>(), items, tokens);
        let pairs: Vec<u16> = query.phrases.iter().flat_map(Phrase::word_pairs).copied().collect();
        let with_pairs = snapshot.segments.iter().map(|segment| segment.documents_with(&pairs));
        let with_pairs: Vec<_> = with_pairs.collect::<Result<_, _>>().map_err(|cause| index.error(cause))?;
        let required = query.required_mask();
        let is_narrowed = bits(required).all(|term| terms[term].count() > COMMON_IN_PHRASE);
        let narrowed: Option<u64> = with_pairs.iter().map(|documents| Some(documents.as_ref()?.len() as u64)).sum();
        let scored = narrowed.filter(|_| is_narrowed).unwrap_or_else(|| terms.iter().map(Occurrences::count).sum());
        let is_heavy = scored >= HEAVY_POSTINGS;
        Ok(Self {
            bm25,
            corrections,
            index,
            snapshot,
            shared,
            tail,
            terms,
            required,
            with_pairs,
            is_narrowed,
            is_heavy,
        })
    }

    /// Whether any match passes the filter and has a row that `is_there`. It stops at the first.
    pub fn any(&self, query: &Query, prior: &Prior, is_there: impl Fn(i64) -> Result<bool>) -> Result<bool> {
        let mut found = Ok(false);
        let mut try_row = |row| {
            if matches!(found, Ok(false)) {
                found = is_there(row);
            }
            !matches!(found, Ok(false))
        };
        let mut is_done = (self.tail.candidates(self.terms.iter().map(|term| &term.in_tail), &self.bm25))
            .any(|Candidate { row, facets, .. }| prior.filter.accepts(row, &facets) && try_row(row));
        for (number, segment) in self.snapshot.segments.iter().enumerate() {
            let postings = self.terms.iter().map(|term| term.indexed[number].as_slice());
            let floor = |is_done| if is_done { f32::INFINITY } else { 0.0 };
            let sought = Sought { floor: floor(is_done), ..Sought::default() };
            let visited = segment.each_match(postings, &self.bm25, prior, sought, |_, Match { row, .. }| {
                is_done |= !self.tail.stale.contains(&row) && try_row(row);
                floor(is_done)
            });
            visited.map_err(|cause| self.index.error(cause))?;
        }
        if let Some(shared) = self.shared.filter(|_| !is_done) {
            for Candidate { row, .. } in shared.best(query, &self.bm25, prior, SAMPLED, &RowSet::new([]))?.0 {
                if !self.tail.stale.contains(&row) && try_row(row) {
                    break;
                }
            }
        }
        found
    }

    /// The `pool` best matches that pass the filter, any others among `also`, and whether there are more.
    pub fn best(&self, query: &Query, prior: &Prior, pool: usize, also: &RowSet) -> Result<(Vec<Candidate>, bool)> {
        let mut kept = Kept::new(pool, also);
        let in_tail: Vec<_> = self.tail.candidates(self.terms.iter().map(|term| &term.in_tail), &self.bm25).collect();
        for (place, &Candidate { row, facets, keywords, terms, .. }) in in_tail.iter().enumerate() {
            let weight = prior.weight(facets.traits, facets.scope).filter(|_| prior.filter.accepts(row, &facets));
            if let Some(weight) = weight.filter(|_| terms & self.required == self.required) {
                kept.offer(keywords * weight * prior.date_weight(facets.time), row, Source::Tail(place));
            }
        }
        for part in self.best_of_segments(prior, pool, also, kept.best.floor())? {
            kept.best.absorb(part.best);
            kept.asked_for.extend(part.asked_for);
        }
        let (mut sources, overflowed) = kept.best.finish();
        sources.extend(kept.asked_for);
        // Sums over the candidates must not depend on which thread found them.
        sources.sort_unstable_by_key(|source| match source {
            Source::Tail(place) => in_tail[*place].row,
            Source::Segment(_, found) => found.row,
        });
        let shared = self.shared.map(|shared| shared.best(query, &self.bm25, prior, pool, also)).transpose()?;
        let (mut shared, has_more) = shared.unwrap_or_default();
        shared.retain(|candidate| !self.tail.stale.contains(&candidate.row));
        let candidates = sources.into_iter().map(|source| match source {
            Source::Tail(place) => in_tail[place].clone(),
            Source::Segment(number, found) => {
                self.snapshot.segments[number].candidate(found, self.with_pairs[number].as_deref())
            }
        });
        Ok((candidates.chain(shared).collect(), overflowed || has_more))
    }

    /// What each thread kept of the segments' matches, of which none below `floor` is wanted.
    fn best_of_segments<'b>(&self, prior: &Prior, pool: usize, also: &'b RowSet, floor: f32) -> Result<Vec<Kept<'b>>> {
        // A few named items are quicker to look up than to find among the matches.
        let only = prior.filter.items.as_ref().filter(|items| items.len() <= LOOKED_UP);
        let least = if only.is_some() { f32::INFINITY } else { self.floor_by_rare_terms(prior, pool, also)? };
        // Scores are never negative, so their bits sort as they do.
        let floor = AtomicU32::new(least.max(floor).to_bits());
        let (segments, stale, terms, bm25) = (&self.snapshot.segments, &self.tail.stale, &self.terms, &self.bm25);
        let (required, with_pairs) = (self.required, &self.with_pairs);
        let is_narrowed = self.is_narrowed && only.is_none();
        let parts =
            share_out(segments.len(), self.is_heavy && only.is_none(), |numbers| -> tantivy::Result<Kept<'b>> {
                let (mut kept, mut told) = (Kept::new(pool, also), 0.0_f32);
                for number in numbers {
                    let postings = terms.iter().map(|term| term.indexed[number].as_slice());
                    let forced = segments[number].documents_of(only.unwrap_or(also.rows()))?;
                    let among = with_pairs[number].as_deref().filter(|_| is_narrowed);
                    let sought = Sought {
                        among,
                        forced: &forced,
                        required,
                        floor: f32::from_bits(floor.load(Ordering::Relaxed)),
                    };
                    segments[number].each_match(postings, bm25, prior, sought, |score, found| {
                        if !stale.contains(&found.row) {
                            kept.offer(score, found.row, Source::Segment(number, found));
                        }
                        if kept.best.floor() > told {
                            told = kept.best.floor();
                            floor.fetch_max(told.to_bits(), Ordering::Relaxed);
                        }
                        f32::from_bits(floor.load(Ordering::Relaxed))
                    })?;
                }
                Ok(kept)
            });
        parts.into_iter().collect::<Result<_, _>>().map_err(|cause| self.index.error(cause))
    }

    /// A score that more than `pool` matches reach on the query's rare terms alone, or else 0.
    ///
    /// Without it, a word that is nearly everywhere would be scored in full until enough better matches had gone by.
    fn floor_by_rare_terms(&self, prior: &Prior, pool: usize, also: &RowSet) -> Result<f32> {
        let counts: Vec<u64> = self.terms.iter().map(Occurrences::count).collect();
        let Some(limit) = counts.iter().filter(|count| **count > pool as u64).min() else { return Ok(0.0) };
        let rare: u64 = counts.iter().filter(|count| *count <= limit).sum();
        if self.required != 0 || rare * RARE_SHARE > counts.iter().sum() {
            return Ok(0.0);
        }
        let mut best = Best::new(pool + 1);
        for (number, segment) in self.snapshot.segments.iter().enumerate() {
            let postings = self.terms.iter().zip(&counts);
            let postings = postings.map(|(term, count)| if count <= limit { &term.indexed[number][..] } else { &[] });
            let sought = Sought { floor: best.floor(), ..Sought::default() };
            let collected = segment.each_match(postings, &self.bm25, prior, sought, |score, Match { row, .. }| {
                if !self.tail.stale.contains(&row) && !also.contains(row) {
                    best.offer(score, row, score);
                }
                best.floor()
            });
            collected.map_err(|cause| self.index.error(cause))?;
        }
        let scores = best.finish().0;
        Ok(if scores.len() > pool { scores.into_iter().fold(f32::INFINITY, f32::min) / SLACK } else { 0.0 })
    }
}

/// The commonest word that is one slip from `typed`, and `term` changed to it.
fn likeliest_meant(
    typed: &str,
    term: &Term,
    tokenizer: &mut Tokenizer,
    look_up: impl Fn(&[Term]) -> Result<Vec<Occurrences>>,
) -> Result<Option<(String, Term)>> {
    let (words, weight) = (typos::one_slip_from(typed), term.weight * CORRECTION_WEIGHT);
    let meant = |word: &String| Term { spellings: [tokenizer.term(word)].into(), weight, ..term.clone() };
    let terms: Vec<Term> = words.iter().map(meant).collect();
    let counts = look_up(&terms)?.into_iter().map(|occurrences| occurrences.count());
    let rated = |(count, meant): (u64, (String, Term))| Some((typos::merit(&meant.0, count)?, meant));
    let occurring = counts.zip(words.into_iter().zip(terms)).filter_map(rated);
    Ok(occurring.min_by_key(|(merit, _)| std::cmp::Reverse(*merit)).map(|(_, likeliest)| likeliest))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use afore_model::{Kind, Part, Time};
    use afore_store::{Facets, ItemFlags};
    use fastrand::Rng;

    use super::super::postings::tests::segment_of;
    use super::*;
    use crate::filter::Filter;
    use crate::ranking::prior::{CONVERSATION, is_saved, kind_weight};

    /// Each word, and the odds against a text having it.
    const WORDS: [(&str, u32); 9] = [
        ("ant", 1),
        ("bee", 2),
        ("cow", 9),
        ("cod", 5),
        ("coot", 40),
        ("dog", 60),
        ("elk", 200),
        ("fox", 900),
        ("gnu", 3),
    ];

    /// By row.
    fn items(random: &mut Rng) -> Vec<(Facets, String)> {
        let flags = (0..1 << 14).map(ItemFlags).filter(|flags| flags.is_searchable());
        let mut flags: Vec<_> =
            flags.filter(|flags| flags.part().is_some() == (flags.kind() == Some(Kind::Message))).collect();
        flags.sort_by_key(|flags| (flags.kind().map(Kind::code), flags.part().map(Part::name)));
        flags.dedup_by_key(|flags| (flags.kind(), flags.part()));
        let captured: Vec<_> = flags.iter().copied().filter(|flags| !is_saved(*flags)).collect();
        assert!(captured.iter().all(|flags| kind_weight(*flags) <= CONVERSATION * SLACK));
        let item = |row| {
            // The first segment has few saved items, and the others many.
            let flags = if row < 4_500 && row % 40 != 0 { &captured } else { &flags };
            let traits = flags[random.usize(..flags.len())];
            let facets = Facets { traits, scope: random.i64(1..5), time: Time(random.i64(..100)), thread: 0, turn: 0 };
            let mut text = String::new();
            for (word, odds) in WORDS {
                text += &format!("{word} ").repeat(usize::from(random.u32(..odds) == 0) * random.usize(1..5));
            }
            (facets, text)
        };
        (0..7_000).map(item).collect()
    }

    /// The score and terms of a text, worked out from its words. A prefix counts as its commonest spelling.
    fn scored(text: &str, query: &Query, bm25: &Bm25) -> (f32, u64) {
        let (words, mut sum) = (text.split_whitespace().collect::<Vec<_>>(), (0.0, 0));
        for (bit, term) in query.terms.iter().enumerate() {
            let spellings = WORDS.iter().filter(|(word, _)| words.contains(word) && term.accepts(word));
            if let Some((word, _)) = spellings.min_by_key(|(_, odds)| odds) {
                let count = words.iter().filter(|other| *other == word).count() as u32;
                sum = (sum.0 + bm25.score(bit, count, bm25.damping(words.len() as u32)), sum.1 | 1 << bit);
            }
        }
        sum
    }

    #[test]
    fn the_index_tells_which_texts_lack_a_phrase_and_passes_over_them_if_they_are_many() {
        let (mut tokenizer, index, tail) = (Tokenizer::default(), KeywordIndex::at(Path::new("")), Tail::default());
        let facets = items(&mut Rng::with_seed(1))[0].0;
        let text =
            |row| if row % 500 == 7 { "an Ant, bee cow" } else { ["bee ant cow", "ant bee dog cow"][row as usize % 2] };
        let (filter, preferred) = (Filter::default(), Default::default());
        let prior = Prior { filter: &filter, preferred: &preferred, named_time: None, now: Time(0), in_context: None };
        for (count, scored, holding) in [(600, 600, &[7, 507][..]), (1_200, 3, &[7, 507, 1_007])] {
            let segments = vec![segment_of((0..count).map(|row| (row, facets, text(row))))];
            let snapshot = Snapshot { segments, ..Snapshot::default() };
            let mut query = Query::parse("\"ant bee cow\" dog", &mut tokenizer);
            let matcher = Matcher::new(&index, &snapshot, None, &tail, &mut query, false, &mut tokenizer).unwrap();
            let found = matcher.best(&query, &prior, 2_000, &RowSet::new([])).unwrap().0;
            let to_read: Vec<i64> = found.iter().filter(|found| !found.lacks_phrase).map(|found| found.row).collect();
            assert_eq!((found.len(), &to_read[..]), (scored, holding));
            assert_eq!(found.iter().find(|found| found.row == 7).unwrap().terms, query.required_mask());
        }
    }

    #[test]
    fn skipping_gives_the_same_top_as_scoring_everything() {
        let (mut random, mut tokenizer) = (Rng::with_seed(1), Tokenizer::default());
        let (items, index, tail) = (items(&mut random), KeywordIndex::at(Path::new("")), Tail::default());
        let segments = [0..4_500, 4_500..6_400, 6_400..7_000]
            .map(|rows| segment_of(rows.rev().map(|row| (row as i64, items[row].0, items[row].1.as_str()))));
        let (snapshot, mut with_floor) = (Snapshot { segments: segments.into(), ..Snapshot::default() }, 0);
        for _ in 0..60 {
            let word = |_| match (WORDS[random.usize(..WORDS.len())].0, random.u8(..16)) {
                (word, 0) => format!("\"{word}\" "),
                (_, 1) => "co* ".to_owned(),
                (_, 2) => "yak ".to_owned(),
                (word, _) => format!("{word} "),
            };
            let text: String = (0..4).map(word).collect();
            let mut query = Query::parse(&text, &mut tokenizer);
            let matcher = Matcher::new(&index, &snapshot, None, &tail, &mut query, false, &mut tokenizer).unwrap();
            let matcher = Matcher { is_heavy: random.bool(), ..matcher };
            let scopes = (random.u8(..3) == 0).then(|| [1, 2].into_iter().collect());
            let filter = Filter { scopes, since: random.bool().then_some(Time(30)), ..Filter::default() };
            let preferred = random.bool().then_some(1).into_iter().collect();
            let prior =
                Prior { filter: &filter, preferred: &preferred, named_time: None, now: Time(0), in_context: None };
            let (pool, also) = (random.usize(1..60), RowSet::new((0..20).map(|_| random.i64(0..7_000))));
            let best = |pool| {
                let (found, more) = matcher.best(&query, &prior, pool, &also).unwrap();
                let mut found: Vec<_> = found.iter().map(|found| (found.row, found.keywords, found.terms)).collect();
                found.sort_by_key(|(row, ..)| *row);
                (found, more)
            };
            let weight = |row: i64| prior.weight(items[row as usize].0.traits, items[row as usize].0.scope);

            let mut all = best(items.len()).0;
            let passing = (0..).zip(&items).filter(|(row, (facets, _))| filter.accepts(*row, facets));
            let expected = passing.map(|(row, (_, text))| (row, scored(text, &query, &matcher.bm25)));
            let required = query.required_mask();
            let expected: Vec<_> = expected.filter(|(_, (_, has))| *has != 0 && has & required == required).collect();
            assert_eq!(all.len(), expected.len(), "{text}");
            for (found, (row, (score, terms))) in all.iter().zip(expected) {
                assert!((found.0, found.2) == (row, terms) && (found.1 - score).abs() < 1e-4, "{text}: {found:?}");
            }

            let mut top: Vec<_> = all.extract_if(.., |(row, ..)| also.contains(*row)).collect();
            all.sort_by_cached_key(|(row, score, _)| {
                std::cmp::Reverse(((score * weight(*row).unwrap()).to_bits(), *row))
            });
            top.extend(all.iter().take(pool));
            top.sort_by_key(|(row, ..)| *row);
            assert_eq!(best(pool), (top, all.len() > pool), "{text}");
            with_floor += usize::from(matcher.floor_by_rare_terms(&prior, pool, &also).unwrap() > 0.0);
        }
        assert!(with_floor >= 5, "{with_floor}");
    }
}

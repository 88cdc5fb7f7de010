//! Counts of the live items, by kind and by time, without reading every item each time.
//!
//! The rows are counted in blocks, and a cache keeps each block's counts. A block is counted again when an item in it
//! has changed.

use std::collections::{BTreeMap, BTreeSet};

use afore_model::time::Period;
use afore_model::{Harness, Kind, Result, Time};
use afore_store::{ItemFlags, Position, State, Store};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::cache_file;
use crate::context::Context;
use crate::logging::OrLog;

const BLOCK_ROWS: i64 = 1024;
/// To count fewer blocks again is cheaper than to write the cache.
const BLOCKS_WORTH_SAVING: usize = 4;

/// Every zone's midnight falls on a quarter of an hour, so the messages of one have the same date everywhere.
pub(crate) fn quarter_hour(time: Time) -> i64 {
    time.0.div_euclid(900_000)
}

/// Messages of one harness in one scope, within one quarter of an hour.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Burst {
    pub scope: i64,
    pub harness: Harness,
    pub first: Time,
    pub last: Time,
    pub messages: u64,
    /// The first and the last row among them.
    rows: (i64, i64),
}

#[derive(Default, Serialize, Deserialize)]
struct Block {
    by_flags: Vec<(u32, u64)>,
    bursts: Vec<Burst>,
}

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    /// How many harnesses the release knew that wrote it. It left the messages of any other out of the bursts.
    harnesses: usize,
    position: Position,
    blocks: BTreeMap<i64, Block>,
}

/// How many live items there are with each combination of flags.
pub(crate) fn by_flags(context: &Context) -> Result<Vec<(ItemFlags, u64)>> {
    if !is_cached(&context.store) {
        return context.store.census();
    }
    let mut counts = FxHashMap::<ItemFlags, u64>::default();
    for (flags, count) in blocks(context)?.into_iter().flat_map(|block| block.by_flags) {
        *counts.entry(ItemFlags(flags)).or_default() += count;
    }
    Ok(counts.into_iter().collect())
}

/// All live messages, in no order.
pub(crate) fn bursts(context: &Context) -> Result<Vec<Burst>> {
    if !is_cached(&context.store) {
        return Ok(count(&context.store, 0..=i64::MAX)?.bursts);
    }
    Ok(blocks(context)?.into_iter().flat_map(|block| block.bursts).collect())
}

/// Brings the cache up to date, so that no reader has to.
pub(crate) fn refresh(context: &Context) -> Result<()> {
    if is_cached(&context.store) { blocks(context).map(drop) } else { Ok(()) }
}

impl Burst {
    /// How many of its messages lie in `period`.
    pub fn messages_in(&self, store: &Store, period: Period) -> Result<u64> {
        let (since, until) = (period.first, period.last);
        if self.last < since || until < self.first {
            return Ok(0);
        }
        if since <= self.first && self.last <= until {
            return Ok(self.messages);
        }
        let (period, mut messages) = (since.max(self.first)..=until.min(self.last), 0);
        store.each_item(self.rows.0..=self.rows.1, |item| {
            let is_own =
                item.facets.scope == self.scope && harness_of_message(item.facets.traits) == Some(self.harness);
            messages += u64::from(is_own && item.state == State::Live && period.contains(&item.facets.time));
        })?;
        Ok(messages)
    }
}

/// A limited connection may count only what it sees, and a hub's database commits rows out of order.
fn is_cached(store: &Store) -> bool {
    !store.is_limited() && !store.is_shared()
}

fn blocks(context: &Context) -> Result<Vec<Block>> {
    let (store, path) = (&context.store, cache_file::folder(&context.environment.data).join("census"));
    let mut cache: Cache = cache_file::read(&path).unwrap_or_default();
    let counted = store.snapshot(|| {
        let end = store.last_arrival()?;
        if cache.harnesses != Harness::ALL.len() || !store.can_resume_index(cache.position)? {
            cache = Cache { harnesses: Harness::ALL.len(), ..Cache::default() };
        }
        // An upgrade notes its changes just past the end of the log.
        let touched = store.changes(cache.position.arrival, end + 1)?.touched;
        let added = cache.position.arrival / BLOCK_ROWS..=end / BLOCK_ROWS;
        let stale: BTreeSet<i64> = touched.into_iter().map(|row| row / BLOCK_ROWS).chain(added).collect();
        for block in &stale {
            cache.blocks.insert(*block, count(store, block * BLOCK_ROWS..=(block + 1) * BLOCK_ROWS - 1)?);
        }
        cache.position = store.index_position(end)?;
        Ok(stale.len())
    })?;
    if counted >= BLOCKS_WORTH_SAVING && !store.is_read_only() && store.skipped() == 0 {
        cache_file::save(&path, &cache).or_log("save the counts of items");
    }
    Ok(cache.blocks.into_values().collect())
}

fn count(store: &Store, rows: std::ops::RangeInclusive<i64>) -> Result<Block> {
    let (mut by_flags, mut bursts) = (FxHashMap::<u32, u64>::default(), FxHashMap::<_, Burst>::default());
    store.each_item(rows, |item| {
        let (flags, scope, time) = (item.facets.traits, item.facets.scope, item.facets.time);
        if item.state != State::Live {
            return;
        }
        *by_flags.entry(flags.0).or_default() += 1;
        if let Some(harness) = harness_of_message(flags) {
            let empty = Burst { scope, harness, first: time, last: time, messages: 0, rows: (item.row, item.row) };
            let burst = bursts.entry((quarter_hour(time), scope, harness)).or_insert(empty);
            (burst.first, burst.last) = (burst.first.min(time), burst.last.max(time));
            (burst.messages, burst.rows.1) = (burst.messages + 1, item.row);
        }
    })?;
    Ok(Block { by_flags: by_flags.into_iter().collect(), bursts: bursts.into_values().collect() })
}

fn harness_of_message(flags: ItemFlags) -> Option<Harness> {
    flags.harness().filter(|_| flags.kind() == Some(Kind::Message))
}

//! Brings a vector index into line with the store: newest first, once for each distinct text, and resumably.

use std::ops::ControlFlow;
use std::time::Duration;

use afore_model::{Code, Error, IoContext, Result};
use afore_store::{Facets, FileLock, Item, Position, Tables, create_private_dir, fingerprint};
use rustc_hash::{FxHashMap, FxHashSet};

use super::clusters;
use super::columns::{Columns, Entry};
use super::index::VectorIndex;
use super::passages::passages;
use super::plan::{Plan, describes};
use super::quantize;
use super::scan::{LEAST_COMPARED, SCANNED_EXACTLY};

/// Passages embedded between two saves. A killed process loses at most these.
const BATCH: usize = 256;
/// The index is sorted again once one slot in so many is newer than its clusters.
const UNCLUSTERED_SHARE: usize = 8;
/// The write lock is held only while a batch is saved.
const WRITE_TIMEOUT: Duration = Duration::from_secs(60);

/// Turns texts into vectors of unit length, in the same order.
pub type Embed<'a> = &'a mut dyn FnMut(&[&str]) -> Result<Vec<Vec<f32>>>;

/// Given the row and key of some passages, returns by key the stored vectors that another machine has for them.
pub type Fetch<'a> = &'a mut dyn FnMut(&[(i64, i64)]) -> FxHashMap<i64, Vec<u8>>;

/// Whether the text that was embedded for `entry` is what would be embedded now.
fn is_made_of(tables: &Tables, entry: &Entry, item: &Item) -> bool {
    passages(tables, item).inspect_err(|error| tracing::warn!(row = item.row, error = %error.for_log(), "could not read an item again after embedding it")).is_ok_and(|now| now.iter().any(|(_, input)| fingerprint(input) == entry.key))
}

impl VectorIndex {
    /// The right to embed, which one process has at a time.
    pub fn claim(&self, timeout: Duration) -> Result<Option<FileLock>> {
        self.lock("embedding", timeout)
    }

    /// Embeds what is pending, including what arrives meanwhile, and returns how many items that was.
    ///
    /// `progress` hears how many are left after each batch, and may stop the run. The caller holds [`Self::claim`].
    pub fn update(
        &self,
        tables: &Tables,
        embed: Embed,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64> {
        self.update_fetching(tables, &mut |_| FxHashMap::default(), embed, progress)
    }

    /// [`Self::update`] that embeds only what it cannot fetch from another machine.
    pub fn update_fetching(
        &self,
        tables: &Tables,
        fetch: Fetch,
        embed: Embed,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64> {
        let (mut columns, mut embedded) = (Columns::open(&self.folder), 0);
        let mut known: Option<FxHashMap<i64, usize>> = None;
        loop {
            let Plan { mut pending, stale, position } = Plan::make(&columns, tables, &self.left_out)?;
            let is_marked = columns.manifest.complete == position && columns.manifest.left_out == self.left_out;
            if pending.is_empty() && stale.is_empty() && is_marked {
                self.sort_if_grown(&mut columns)?;
                return Ok(embedded);
            }
            let erased = |columns: &Columns| columns.rows().filter(|row| *row == 0).count();
            let (erased_before, mut is_undisturbed) = (erased(&columns), true);
            while !pending.is_empty() {
                if progress(pending.len() as u64).is_break() {
                    return Ok(embedded);
                }
                let known = known
                    .get_or_insert_with(|| (0..columns.len()).map(|slot| (columns.entry(slot).key, slot)).collect());
                let read_at = tables.last_arrival()?;
                let mut batch = next_batch(tables, &mut pending, &columns, known, fetch, embed)?;
                let _writing = self.write_lock()?;
                columns.refresh(&self.folder);
                // Drop the vectors of text that was purged while the batch was embedded. That includes a reply's, since a
                // reply is embedded together with the end of the message before it.
                let made = batch.len();
                batch.retain(|(entry, _)| {
                    let is_same = |item: Item| {
                        describes(entry, &item)
                            && (tables.last_arrival() == Ok(read_at) || is_made_of(tables, entry, &item))
                    };
                    // If the store cannot be read the vector is kept. The next plan checks it, or reports the error.
                    tables.item(entry.row).map_or(true, |item| item.is_some_and(is_same))
                });
                is_undisturbed &= batch.len() == made;
                known.extend(batch.iter().map(|(entry, _)| entry.key).zip(columns.len()..));
                embedded += batch.chunk_by(|a, b| a.0.row == b.0.row).count() as u64;
                columns.append(&batch)?;
                if columns.len() > SCANNED_EXACTLY.max(4 * columns.manifest.centred_on) {
                    columns.recentre()?;
                }
            }
            let _writing = self.write_lock()?;
            columns.refresh(&self.folder);
            // A purge during this run also erases the vector of the reply to the purged message. That reply is not among
            // the changed items, so the next plan must compare everything to find it.
            is_undisturbed &= erased(&columns) == erased_before;
            columns.erase(&stale)?;
            columns
                .mark_complete_without(if is_undisturbed { position } else { Position::default() }, &self.left_out)?;
        }
    }

    /// Fitting takes seconds, for which a purge need not wait.
    fn sort_if_grown(&self, columns: &mut Columns) -> Result<()> {
        let total = columns.len();
        if total <= LEAST_COMPARED || total - columns.clusters().end() <= total / UNCLUSTERED_SHARE {
            return Ok(());
        }
        let groups = clusters::fit(columns.vectors());
        let _writing = self.write_lock()?;
        columns.refresh(&self.folder);
        // Otherwise the index was removed meanwhile.
        if columns.len() == total { columns.sort(groups) } else { Ok(()) }
    }

    /// The name that [`Self::update_fetching`] was released under.
    pub fn update_borrowing(
        &self,
        tables: &Tables,
        fetch: Fetch,
        embed: Embed,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64> {
        self.update_fetching(tables, fetch, embed, progress)
    }

    /// Overwrites the vectors of all that is gone from the store, of the items in the `erased` rows, and of the replies
    /// that were embedded with one of those. It needs no model; the next update embeds what remains of them again.
    pub fn erase_stale(&self, tables: &Tables, erased: &FxHashSet<i64>) -> Result<()> {
        let _writing = self.write_lock()?;
        let mut columns = Columns::open(&self.folder);
        let Plan { mut stale, .. } = Plan::make(&columns, tables, &self.left_out)?;
        let mut replies = FxHashSet::default();
        tables.each_follower(erased.iter().copied().min().unwrap_or(i64::MAX), |item| {
            if item.parent.is_some_and(|parent| erased.contains(&parent)) {
                replies.insert((item.facets.thread, item.facets.turn + i64::from(!item.facets.traits.is_prose())));
            }
        })?;
        stale.extend((0..columns.len()).filter(|slot| {
            let Entry { row, facets: Facets { thread, turn, .. }, .. } = columns.entry(*slot);
            erased.contains(&row) || replies.contains(&(thread, turn))
        }));
        if stale.is_empty() {
            return columns.remove_leftovers();
        }
        columns.mark_complete(Position::default())?;
        columns.erase(&stale)?;
        if columns.manifest.centred_on > 0 { columns.recentre() } else { Ok(()) }
    }

    /// Makes the next update compare every vector with the store, rather than only what changed.
    pub fn distrust(&self) -> Result<()> {
        let _writing = self.write_lock()?;
        Columns::open(&self.folder).mark_complete(Position::default())
    }

    /// Erases the vectors that are damaged, and has the next update compare all others with the store. Reads every vector.
    pub fn erase_damaged(&self) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let _writing = self.write_lock()?;
        let mut columns = Columns::open(&self.folder);
        let damaged: Vec<usize> = (0..columns.len()).filter(|slot| !columns.is_sound(*slot)).collect();
        if !damaged.is_empty() {
            tracing::warn!(count = damaged.len(), "some vectors are damaged, and will be made again");
        }
        columns.mark_complete(Position::default())?;
        columns.erase(&damaged)
    }

    /// Deletes the index.
    pub fn remove(&self) -> Result<()> {
        let _writing = self.write_lock()?;
        if self.folder.exists() { afore_files::remove_folder(&self.folder).at("remove", &self.folder) } else { Ok(()) }
    }

    fn write_lock(&self) -> Result<FileLock> {
        let busy = || Error::new(Code::Busy, "Another afore process is writing vectors. Try again in a moment.");
        self.lock("writing", WRITE_TIMEOUT)?.ok_or_else(busy)
    }

    fn lock(&self, name: &str, timeout: Duration) -> Result<Option<FileLock>> {
        let parent = self.folder.parent().unwrap_or(&self.folder);
        create_private_dir(parent)?;
        FileLock::acquire(&parent.join(name).with_extension("lock"), timeout)
    }
}

/// Takes whole items off `pending`, and embeds those of their passages that no slot holds already.
fn next_batch(
    tables: &Tables,
    pending: &mut Vec<i64>,
    columns: &Columns,
    known: &FxHashMap<i64, usize>,
    fetch: Fetch,
    embed: Embed,
) -> Result<Vec<(Entry, Vec<u8>)>> {
    let (mut entries, mut vectors, mut missing) = (Vec::new(), FxHashMap::default(), FxHashMap::default());
    let batch = if columns.is_empty() { 1 } else { BATCH };
    while let Some(row) = pending.pop_if(|_| missing.len() < batch && entries.len() < 16 * BATCH) {
        let read = || tables.item(row)?.map(|item| Ok((item, passages(tables, &item)?))).transpose();
        let Some((Item { facets, fingerprint: whole, .. }, passages)) = tables.snapshot(read)? else { continue };
        for (span, input) in passages {
            let key = fingerprint(&input);
            match known.get(&key).filter(|slot| **slot < columns.len() && columns.entry(**slot).key == key) {
                Some(slot) => drop(vectors.insert(key, columns.vector(*slot).to_vec())),
                None => drop(missing.insert(key, input)),
            }
            entries.push(Entry { row, facets, fingerprint: whole, key, span });
        }
    }
    let wanted = entries.iter().filter(|entry| missing.contains_key(&entry.key)).map(|entry| (entry.row, entry.key));
    let fetched = fetch(&wanted.collect::<Vec<_>>());
    let stored_bytes = (!columns.is_empty()).then(|| quantize::vector_bytes(columns.manifest.centre.len()));
    // An empty index takes its dimensions from this machine's own model.
    for (key, vector) in fetched.into_iter().filter(|(_, vector)| Some(vector.len()) == stored_bytes) {
        if missing.remove(&key).is_some() {
            vectors.insert(key, vector);
        }
    }
    if !missing.is_empty() {
        let fresh = embed(&missing.values().map(String::as_str).collect::<Vec<_>>())?;
        let dimensions =
            if columns.is_empty() { fresh.first().map_or(0, Vec::len) } else { columns.manifest.centre.len() };
        if fresh.len() != missing.len() || dimensions == 0 || fresh.iter().any(|vector| vector.len() != dimensions) {
            return Err(Error::new(
                Code::Conflict,
                "The model's vectors do not fit those stored. Run `afore index --reembed`.",
            ));
        }
        vectors.extend(missing.keys().zip(fresh).map(|(key, vector)| (*key, quantize::to_bytes(&vector))));
    }
    Ok(entries.into_iter().map(|entry| (entry.clone(), vectors[&entry.key].clone())).collect())
}

#[cfg(test)]
mod tests {
    use afore_model::{Id, Passage, Time};
    use afore_store::{Draft, Durability, Store};

    use super::*;

    fn vector(text: &str) -> Vec<f32> {
        let angle = text.trim().parse::<f32>().unwrap();
        vec![angle.sin(), angle.cos()]
    }

    #[test]
    fn an_update_sorts_a_large_index_and_again_once_it_has_grown_and_embeds_nothing_twice() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, file) = (Store::open(&folder.path().join("afore.db")).unwrap(), Id::random());
        let (index, mut stored) = (VectorIndex::at(folder.path(), "circle"), 0);
        for (total, clustered) in [(200, 0), (210, 210), (230, 210), (260, 260)] {
            let passage = |n: u64| Passage { file, heading: String::new(), line: n, end_line: n, text: n.to_string() };
            let mut drafts = (stored..total).map(|n| Draft::new(Id::random(), Time(n as i64), passage(n)));
            store
                .write(Durability::Later, |writer| {
                    drafts.try_for_each(|draft| writer.put(&draft, file, "cli@test").map(drop))
                })
                .unwrap();
            let mut embed = |texts: &[&str]| Ok(texts.iter().map(|text| vector(text)).collect());
            assert_eq!(index.update(&store, &mut embed, &mut |_| ControlFlow::Continue(())).unwrap(), total - stored);
            stored = total;

            let columns = Columns::open(&index.folder);
            assert_eq!((columns.len() as u64, columns.clusters().end()), (total, clustered));
            for slot in 0..columns.len() {
                let item = store.item(columns.entry(slot).row).unwrap().unwrap();
                assert!(describes(&columns.entry(slot), &item));
                assert_eq!(columns.vector(slot), quantize::to_bytes(&vector(&item.facets.time.0.to_string())));
            }
        }
    }
}

//! Feeds the index from the store. One process at a time does this; searches never wait for it.

use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use afore_model::{Code, Error, IoContext, Result};
use afore_store::{FileLock, Position, Tables, create_private_dir};
use tantivy::index::{SegmentId, SegmentMeta};
use tantivy::indexer::{IndexWriterOptions, LogMergePolicy, NoMergePolicy};
use tantivy::query::{AllQuery, Query, TermQuery};
use tantivy::schema::IndexRecordOption;
use tantivy::{Index, IndexWriter, Segment};

use super::building::SegmentBuilder;
use super::deleting::Sparing;
use super::schema::{self, BLOCK};
use super::written::WrittenTexts;
use super::{Coverage, FORMAT, KeywordIndex, Snapshot};
use crate::disposable::empty_unless_read;

/// Records read under one snapshot. A long one would keep the write-ahead log from being recycled.
const STEP: i64 = 2_000;
/// At most this many records are indexed again after a crash.
const COMMIT_EVERY: i64 = 250_000;

/// The right to write to the index.
pub struct Indexer {
    index: KeywordIndex,
    writer: IndexWriter,
    position: Position,
    committed: Position,
    /// What was read since the last commit, and the segment that it will be.
    builder: SegmentBuilder,
    segment: Segment,
    /// A commit that fails loses its documents, so a later one would claim more than the index has.
    has_failed: bool,
    _lock: Option<FileLock>,
}

impl KeywordIndex {
    /// Starts writing, from nothing if the index is unusable. `None` if another process still is after `timeout`.
    pub fn indexer(&self, tables: &Tables, timeout: Duration) -> Result<Option<Indexer>> {
        self.lock(timeout)?.map(|lock| self.open_indexer(tables, Some(lock))).transpose()
    }

    /// Builds a new index beside the old one, checks its count against the store, and only then replaces the old.
    pub fn rebuild(&self, tables: &Tables, timeout: Duration, progress: &mut dyn FnMut(u64)) -> Result<()> {
        let _lock = self.lock(timeout)?.ok_or_else(Self::busy)?;
        let fresh = Self { folder: self.folder.with_extension("new"), shared: None };
        remove_folder(&fresh.folder)?;
        let mut indexer = fresh.open_indexer(tables, None)?;
        indexer.catch_up(tables, progress)?;
        let expected = tables.snapshot(|| {
            indexer.catch_up(tables, progress)?;
            Ok(tables
                .census()?
                .iter()
                .filter(|(traits, _)| traits.is_searchable())
                .map(|(_, count)| count)
                .sum::<u64>())
        })?;
        indexer.finish()?;
        let indexed = fresh.state(tables)?.indexed;
        // Damaged records are skipped, and not all of them are searchable items.
        if indexed > expected || expected - indexed > tables.skipped() as u64 {
            let message = format!(
                "The new index holds {indexed} of {expected} items, so the old one was kept. Run `afore doctor`."
            );
            return Err(Error::new(Code::Corrupt, message));
        }
        remove_folder(&self.folder)?;
        afore_files::rename(&fresh.folder, &self.folder).at("replace", &self.folder)
    }

    /// Brings the index up to date, and rewrites each segment that holds a deleted document, whose terms it still has.
    pub fn expunge(&self, tables: &Tables, timeout: Duration) -> Result<()> {
        if self.shared.is_some() {
            return Ok(());
        }
        let mut indexer = self.indexer(tables, timeout)?.ok_or_else(Self::busy)?;
        // What an interrupted rebuild left.
        remove_folder(&self.folder.with_extension("new"))?;
        indexer.writer.set_merge_policy(Box::new(NoMergePolicy));
        indexer.catch_up(tables, &mut |_| {})?;
        indexer.commit()?;
        let living = indexer.drop_deleted().map_err(|cause| self.error(cause))?;
        // tantivy only logs a file that it could not delete.
        for entry in fs::read_dir(&self.folder).at("read", &self.folder)? {
            let path = entry.at("read", &self.folder)?.path();
            let segment = path.file_prefix().and_then(|name| SegmentId::from_uuid_string(name.to_str()?).ok());
            if segment.is_some_and(|segment| !living.contains(&segment)) {
                afore_files::remove_file(&path).at("remove", &path)?;
            }
        }
        indexer.finish()
    }

    /// Whether the last commit says that it lacks fewer than this many `records`. That is far quicker than opening it.
    pub fn claims_to_lack_fewer(&self, tables: &Tables, records: u64) -> Result<bool> {
        #[derive(serde::Deserialize)]
        struct Commit {
            payload: String,
        }

        let path = self.folder.join("meta.json");
        let commit = serde_json::from_slice::<Commit>(&empty_unless_read(&path, fs::read(&path)));
        match commit.and_then(|commit| serde_json::from_str(&commit.payload)) {
            Ok(Coverage { format: FORMAT, position }) if self.shared.is_none() => {
                Ok(tables.records_after(position.arrival)? < records && tables.can_resume_index(position)?)
            }
            _ => Ok(false),
        }
    }

    /// The error for when [`Self::indexer`] gave up waiting.
    pub fn busy() -> Error {
        Error::new(
            Code::Busy,
            "Another afore process is still writing the keyword index. Try again when it has finished.",
        )
    }

    fn lock(&self, timeout: Duration) -> Result<Option<FileLock>> {
        FileLock::acquire(&self.folder.with_extension("lock"), timeout)
    }

    fn open_indexer(&self, tables: &Tables, lock: Option<FileLock>) -> Result<Indexer> {
        let mut snapshot = Snapshot::default();
        self.refresh(&mut snapshot);
        snapshot.discard_unless_of(tables)?;
        let position = std::mem::take(&mut snapshot).position;
        let index = if position.arrival == 0 {
            remove_folder(&self.folder)?;
            create_private_dir(&self.folder)?;
            Index::create_in_dir(&self.folder, schema::schema())
        } else {
            Index::open_in_dir(&self.folder)
        };
        let index = index.map_err(|cause| self.error(cause))?;
        let options = IndexWriterOptions::builder().num_merge_threads(1).build();
        let writer = index.writer_with_options(options).map_err(|cause| self.error(cause))?;
        // A killed writer leaves files whose names this one would use again.
        writer.garbage_collect_files().wait().map_err(|cause| self.error(cause))?;
        writer.set_merge_policy(Box::new(merge_policy()));
        let (builder, segment) = (SegmentBuilder::default(), index.new_segment());
        Ok(Indexer {
            index: self.clone(),
            writer,
            position,
            committed: position,
            builder,
            segment,
            has_failed: false,
            _lock: lock,
        })
    }
}

/// Every search opens every segment, so small ones are merged early. Large ones stay, which keeps every merge short.
fn merge_policy() -> LogMergePolicy {
    let mut policy = LogMergePolicy::default();
    policy.set_min_num_segments(4);
    policy.set_min_layer_size(2_000);
    policy.set_level_log_size(2.0);
    policy.set_max_docs_before_merge(150_000);
    policy
}

impl Indexer {
    /// Reads every record that the index lacks, telling `progress` how many are left.
    pub fn catch_up(&mut self, tables: &Tables, progress: &mut dyn FnMut(u64)) -> Result<()> {
        self.read(tables, tables.last_arrival()?, &WrittenTexts::default(), progress)
    }

    /// Reads the records up to arrival `end`, some of whose texts are at hand.
    pub fn catch_up_to(&mut self, tables: &Tables, end: i64, texts: &WrittenTexts) -> Result<()> {
        self.read(tables, end.min(tables.last_arrival()?), texts, &mut |_| {})
    }

    fn read(&mut self, tables: &Tables, end: i64, texts: &WrittenTexts, progress: &mut dyn FnMut(u64)) -> Result<()> {
        while self.position.arrival < end {
            tables.snapshot(|| self.step(tables, end, texts))?;
            if self.builder.is_full() || self.position.arrival - self.committed.arrival >= COMMIT_EVERY {
                self.commit()?;
            }
            progress((end - self.position.arrival).unsigned_abs());
        }
        Ok(())
    }

    /// Commits, and waits for merges so that no work outlives the process.
    pub fn finish(mut self) -> Result<()> {
        self.commit()?;
        self.writer.wait_merging_threads().map_err(|cause| self.index.error(cause))
    }

    /// Returns the segments that remain.
    fn drop_deleted(&mut self) -> tantivy::Result<Vec<SegmentId>> {
        let segments = self.writer.index().searchable_segment_metas()?;
        let tainted: Vec<_> = segments.into_iter().filter(SegmentMeta::has_deletes).map(|meta| meta.id()).collect();
        for segment in tainted {
            self.writer.merge(&[segment]).wait()?;
        }
        self.writer.garbage_collect_files().wait()?;
        self.writer.index().searchable_segment_ids()
    }

    /// Reads the next [`STEP`] records, or those up to `end`.
    fn step(&mut self, tables: &Tables, end: i64, texts: &WrittenTexts) -> Result<()> {
        if !tables.can_resume_index(self.position)? {
            tracing::debug!("the tables were replaced while they were being indexed");
            self.delete_written(AllQuery)?;
            (self.position, self.builder) = Default::default();
        }
        let (covered, through) = (self.position.arrival, end.min(self.position.arrival + STEP));
        let changes = tables.changes(covered, through)?;
        for block in changes.touched.iter().map(|row| row / BLOCK).collect::<BTreeSet<_>>() {
            self.delete_written(TermQuery::new(schema::block_term(block), IndexRecordOption::Basic))?;
            self.builder.delete_block(block);
            self.add(tables, block * BLOCK..=covered.min((block + 1) * BLOCK - 1), texts)?;
        }
        let through = self.add_until_full(tables, changes.added, texts)?;
        self.position = tables.index_position(through)?;
        Ok(())
    }

    fn delete_written(&self, matching: impl Query + Clone) -> Result<()> {
        let deleted = self.writer.delete_query(Box::new(Sparing { segment: self.segment.id(), matching }));
        deleted.map(drop).map_err(|cause| self.index.error(cause))
    }

    /// Returns the last row that it read. It takes a few at a time, since texts may be of any size.
    fn add_until_full(&mut self, tables: &Tables, rows: RangeInclusive<i64>, texts: &WrittenTexts) -> Result<i64> {
        let (first, last) = rows.into_inner();
        for start in (first..=last).step_by(BLOCK as usize) {
            let end = last.min(start + BLOCK - 1);
            self.add(tables, start..=end, texts)?;
            if self.builder.is_full() {
                return Ok(end);
            }
        }
        Ok(last)
    }

    fn add(&mut self, tables: &Tables, rows: RangeInclusive<i64>, texts: &WrittenTexts) -> Result<()> {
        if texts.bytes() == 0 {
            return self.add_stored(tables, rows);
        }
        let mut items = Vec::new();
        tables.each_item(rows, |item| items.extend(item.is_findable().then_some(item)))?;
        for item in items {
            match texts.of(&item) {
                Some(text) => self.builder.add(item, text),
                None => self.add_stored(tables, item.row..=item.row)?,
            }
        }
        Ok(())
    }

    fn add_stored(&mut self, tables: &Tables, rows: RangeInclusive<i64>) -> Result<()> {
        tables.scan(
            rows,
            false,
            |_| true,
            |item, body| {
                self.builder.add(item, &tables.searchable_text(&item, &body)?);
                Ok(true)
            },
        )
    }

    fn commit(&mut self) -> Result<()> {
        if self.has_failed {
            return Err(self.index.error(std::io::Error::other("an earlier commit failed")));
        } else if self.committed == self.position {
            return Ok(());
        }
        let coverage =
            serde_json::to_string(&Coverage { format: FORMAT, position: self.position }).expect("it is plain data");
        self.commit_segment(&coverage)
            .inspect_err(|_| self.has_failed = true)
            .map_err(|cause| self.index.error(cause))?;
        tracing::debug!(through = self.position.arrival, "committed the keyword index");
        self.committed = self.position;
        Ok(())
    }

    fn commit_segment(&mut self, coverage: &str) -> tantivy::Result<()> {
        let documents = std::mem::take(&mut self.builder).write(&self.segment)?;
        if documents > 0 {
            let written = std::mem::replace(&mut self.segment, self.writer.new_segment());
            self.writer.add_segment(written.with_max_doc(documents).meta().clone())?;
        }
        let mut commit = self.writer.prepare_commit()?;
        commit.set_payload(coverage);
        commit.commit().map(drop)
    }
}

fn remove_folder(folder: &Path) -> Result<()> {
    match afore_files::remove_folder(folder) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(()),
        removed => removed.at("remove", folder),
    }
}

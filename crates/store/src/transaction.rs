//! Write transactions: taking turns with other processes, durability, and the journal.

use std::sync::Arc;
use std::time::Duration;

use afore_model::Result;

use crate::journal::{Journal, JournalEntry};
use crate::lock::FileLock;
use crate::open::Store;
use crate::runs::OpenedRun;
use crate::shared::connection::Connection;
use crate::shared::database::Lane;
use crate::writer::Writer;

/// How long a writer defers to one that was waiting before it.
const TURN_TIMEOUT: Duration = Duration::from_millis(500);

/// When a transaction must be on the disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Before the write returns.
    Now,
    /// With the next durable write. A crash of the process loses nothing; a power cut may undo it whole.
    Later,
}

impl Store {
    /// Runs `work` in one transaction, which is undone if it fails. Keep it short: every other writer waits.
    pub fn write<T>(&mut self, durability: Durability, work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.write_in(Lane::Everything, durability, work)
    }

    /// [`Self::write`] that in a shared database waits only for the writers in `lane`. If `work` turns out to write
    /// beyond that, it waits for all the others then.
    pub fn write_in<T>(
        &mut self,
        lane: Lane,
        durability: Durability,
        work: impl FnOnce(&mut Writer) -> Result<T>,
    ) -> Result<T> {
        match self.shared() {
            Some(shared) => self.write_shared(shared, lane, &[], work),
            None => self.write_file(durability, work),
        }
    }

    /// [`Self::write`] for `work` that receives some of these runs and writes no other record. In a shared database it
    /// waits only for the writers of their scope, if they have one and stay within it.
    pub fn write_runs<T>(&mut self, runs: &[OpenedRun], work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        match self.shared() {
            Some(shared) => self.write_shared(shared, self.lane_of(runs)?, runs, work),
            None => self.write_file(Durability::Now, work),
        }
    }

    fn write_shared<T>(
        &self,
        shared: &Connection,
        lane: Lane,
        runs: &[OpenedRun],
        work: impl FnOnce(&mut Writer) -> Result<T>,
    ) -> Result<T> {
        let transaction = shared.begin_writing(lane)?;
        if !runs.is_empty() && !self.prepare_for(shared, runs)? {
            // Two transactions that each widened their lane would wait for each other.
            drop(transaction);
            return self.write_shared(shared, Lane::Everything, runs, work);
        }
        self.note_vocabulary()?;
        let mut writer = Writer::new(self)?;
        let value = work(&mut writer)?;
        writer.sign()?;
        writer.applier.finish()?;
        transaction.commit().map(|()| value)
    }

    fn write_file<T>(&self, durability: Durability, work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.refuse_if_read_only()?;
        let journal = self.journal.clone();
        let mut entry = journal.as_ref().map(|journal| journal.begin()).transpose()?;
        // A copy that loses a transaction gets it back from its journal.
        let begun = self.begin(if entry.is_some() { Durability::Later } else { durability });
        let result = begun.and_then(|()| self.write_and_commit(work, entry.as_deref_mut()));
        if !self.file()?.is_autocommit()
            && let Err(cause) = self.run_batch("ROLLBACK")
        {
            // The error that made the rollback necessary is the one to return.
            tracing::warn!(error = %cause.for_log(), "could not roll a transaction back");
        }
        result
    }

    fn begin(&self, durability: Durability) -> Result<()> {
        // A writer holds this file lock while it waits for SQLite's write lock. An import that has just committed must
        // take the file lock first too, so it cannot starve other writers.
        let _turn = FileLock::acquire(&self.path.with_extension("turn"), TURN_TIMEOUT)?;
        self.run_batch(match durability {
            Durability::Now => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            Durability::Later => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
        })?;
        // A bulk write makes the checkpoints itself, unless it hangs. The log then keeps its size, since overwriting a file is
        // cheaper than growing it.
        self.run_batch(match self.is_in_bulk() {
            false => "PRAGMA wal_autocheckpoint = 1000; PRAGMA journal_size_limit = 4194304",
            true => "PRAGMA wal_autocheckpoint = 100000; PRAGMA journal_size_limit = -1",
        })
    }

    fn write_and_commit<T>(
        &self,
        work: impl FnOnce(&mut Writer) -> Result<T>,
        entry: Option<&mut (dyn JournalEntry + '_)>,
    ) -> Result<T> {
        self.refuse_if_too_new()?;
        let (mut writer, before) = (Writer::new(self)?, self.last_arrival()?);
        // A copy that loses records gets them back from its journal.
        let is_original = entry.is_none();
        if is_original {
            self.keep_evidence_of_loss(before)?;
        }
        let value = work(&mut writer)?;
        writer.sign()?;
        writer.extend_review(before)?;
        entry.map(|entry| publish(&writer, entry)).transpose()?;
        writer.applier.finish()?;
        let after = self.last_arrival()?;
        self.run_batch("COMMIT")?;
        if is_original
            && after > before
            && let Err(cause) = self.note_length(after)
        {
            tracing::warn!(error = %cause.for_log(), "could not note the store's length");
        }
        Ok(value)
    }

    /// Sends all that this connection writes through `journal`.
    pub fn write_through(&mut self, journal: Arc<dyn Journal>) -> Result<()> {
        self.journal = Some(journal);
        self.run_batch(
            "CREATE TEMP TABLE erased (arrival INTEGER PRIMARY KEY);
             CREATE TEMP TRIGGER erasing AFTER UPDATE OF payload ON main.records WHEN old.payload NOT NULL
             BEGIN INSERT OR IGNORE INTO erased VALUES (old.arrival); END",
        )
    }
}

fn publish(writer: &Writer, entry: &mut dyn JournalEntry) -> Result<()> {
    let erased = writer.column("SELECT arrival FROM temp.erased", [])?;
    writer.run("DELETE FROM temp.erased", [])?;
    entry.publish(writer, &erased)
}

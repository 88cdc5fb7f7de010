//! Gathers chunks and cursors into transactions. A cursor is never saved before the messages that it passes.

use std::ops::RangeInclusive;
use std::time::Instant;

use afore_model::{Code, Error, Result, Time};
use afore_search::WrittenTexts;
use afore_sources::{Drift, Outcome, Source};
use afore_store::{Bulk, Cursor, Durability, Position, Store};

use crate::import::cursors::{self, Settings};
use crate::import::drift::SourceDrift;
use crate::import::follower::Commit;
use crate::import::prepare::Prepared;
use crate::import::selector::{Accepted, Selector, Taken};
use crate::import::writing::Ledger;

/// A batch ends at either limit. A transaction rewrites most of the index of ids, so a larger store takes more at once.
const BATCH_MESSAGES: RangeInclusive<usize> = 2_500..=12_000;
const BATCH_BYTES: usize = 6 << 20;
const STORED_PER_BATCHED: usize = 20;

/// How an import came to a source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// In a harness's own places, in a configured folder, or among the sources of stored sessions.
    Found,
    /// In a folder that was named.
    Folder,
    /// It was named itself.
    File,
}

/// A source that has changed, or that another reader read last.
pub struct Job {
    pub source: Source,
    pub naming: Naming,
    /// The source's new stamp, with the position and counts that the read starts from.
    pub cursor: Cursor,
    pub is_mending: bool,
}

#[derive(Default)]
pub struct Batch {
    chunks: Vec<Accepted>,
    cursors: Vec<Cursor>,
    messages: usize,
    bytes: usize,
}

/// The writing side of an import.
pub struct Run<'a> {
    pub store: &'a mut Store,
    pub ledger: &'a mut Ledger,
    pub selection: Selector<'a>,
    pub device: &'a str,
    pub settings: &'a Settings,
    pub batch: Batch,
    /// `None` until a batch fills, so that a hook's few messages are an ordinary write.
    pub bulk: Option<Bulk>,
    /// Whether the source that is being read has yielded anything.
    pub has_yielded: bool,
    /// The end of the log when this import last saw it. Its cursors vouch for all that came before.
    pub seen: Position,
}

impl Run<'_> {
    pub fn accept(&mut self, chunk: Prepared) -> Result<()> {
        self.has_yielded = true;
        for accepted in self.selection.offer(self.store, chunk)? {
            self.batch.messages += accepted.chunk.messages.len();
            self.batch.bytes += accepted.chunk.bytes;
            self.batch.chunks.push(accepted);
        }
        Ok(())
    }

    pub fn end_source(&mut self, job: &Job, outcome: Result<(Outcome, Drift)>) -> Result<()> {
        let (skipped, taken) = self.selection.end_of_source(self.store)?;
        skipped.into_iter().for_each(|change| self.ledger.sessions.record(change));
        let (report, has_yielded) = (&mut self.ledger.outcome.report, std::mem::take(&mut self.has_yielded));
        let (mut cursor, mut harness) = (job.cursor.clone(), job.source.harness);
        let (mut drift, start) = cursors::unpack(&job.cursor);
        let mut position = start.to_vec();
        match outcome {
            // A harness may delete a file between our listing and reading it.
            Err(error) if error.code == Code::NotFound => {
                report.warnings.push(error.message);
                return Ok(());
            }
            Err(error) => cursor.problem = Some(error.message),
            Ok((outcome, found)) => {
                if outcome.from_start {
                    (cursor.damaged, cursor.unknown, drift) = (0, 0, None);
                }
                harness = outcome.harness.or(harness);
                drift = SourceDrift::add(drift, harness, found);
                // A short session is judged again as a whole when it grows.
                let is_whole = |harness| afore_sources::harness::of(harness).reader().yields_whole_sessions();
                let must_restart = taken == Taken::AllButShort && !harness.is_some_and(is_whole);
                position = if must_restart { Vec::new() } else { outcome.cursor };
                cursor.damaged += outcome.damaged.cast_signed();
                cursor.unknown += outcome.unknown.values().sum::<u64>().cast_signed();
                // This is how the store finds the cursors that have drift.
                cursor.unknown = cursor.unknown.max(drift.is_some().into());
                cursor.problem = outcome.barren.map(|reason| {
                    // One warning says it all.
                    let writer = drift.take().map(|drift| format!(" {} wrote it.", drift.writer())).unwrap_or_default();
                    format!(
                        "{} has data but yields no messages: {}.{writer}",
                        cursor.path,
                        reason.trim_end_matches('.')
                    )
                });
                if job.naming == Naming::File && outcome.from_start && !has_yielded {
                    cursor.problem.get_or_insert_with(|| format!("{} holds no messages.", cursor.path));
                }
                report.damaged += outcome.damaged;
                report.warnings.extend(outcome.warnings);
                outcome.unknown.into_iter().for_each(|(name, count)| *report.unknown.entry(name).or_default() += count);
            }
        }
        self.ledger.drift.extend(drift.clone().map(|drift| (cursor.path.clone(), drift)));
        if let Some(problem) = &cursor.problem {
            report.problems.push(problem.clone());
            match job.naming {
                Naming::File => self.ledger.failures.push(problem.clone()),
                Naming::Folder | Naming::Found => report.warnings.push(problem.clone()),
            }
            // Nobody will import this path again unasked, so its fault could never clear.
            if job.naming == Naming::File || job.naming == Naming::Folder && harness.is_none() {
                return Ok(());
            }
        }
        if taken != Taken::Some {
            let had_short = !start.is_empty() && self.settings.have_short_sessions(job.cursor.settings);
            cursor.settings = self.settings.value(harness, had_short || taken == Taken::AllButShort);
            cursor.position = cursors::pack(drift, &position);
            self.batch.cursors.push(cursor);
        }
        Ok(())
    }

    pub fn is_batch_full(&self) -> bool {
        let (least, most) = BATCH_MESSAGES.into_inner();
        let messages = (self.seen.arrival as usize / STORED_PER_BATCHED).clamp(least, most);
        self.batch.messages + self.batch.cursors.len() >= messages || self.batch.bytes >= BATCH_BYTES
    }

    /// Writes the batch in one transaction, or in several if other writers are waiting. Returns `None` in a dry run.
    pub fn flush(&mut self, durability: Durability) -> Result<Option<Commit>> {
        let Batch { chunks, cursors, .. } = std::mem::take(&mut self.batch);
        if self.selection.options.dry_run {
            return chunks.iter().try_for_each(|chunk| self.ledger.pretend(self.store, chunk)).map(|()| None);
        }
        if durability == Durability::Later && self.bulk.is_none() {
            self.bulk = Some(self.store.begin_bulk()?);
        }
        let mut rest = &chunks[..];
        loop {
            self.store.write(durability, |writer| {
                if !writer.has_passed(self.seen)? {
                    return Err(Error::new(Code::Conflict, "A backup was restored during the import. Run it again."));
                }
                let began = Instant::now();
                while let Some(chunk) = rest.split_off_first() {
                    self.ledger.write(writer, chunk, self.device)?;
                    if self.bulk.as_ref().is_some_and(|bulk| bulk.should_give_way(began)) {
                        break;
                    }
                }
                self.selection.filer.observer.save(writer)?;
                if rest.is_empty() {
                    cursors.iter().try_for_each(|cursor| writer.save_cursor(cursor))?;
                }
                self.seen = writer.position(writer.last_arrival()?)?;
                writer.note_import(Time::now())
            })?;
            if let (Durability::Later, Some(bulk)) = (durability, &mut self.bulk) {
                bulk.after_commit(self.store);
            }
            if rest.is_empty() {
                break;
            }
        }
        let mut texts = WrittenTexts::default();
        chunks.into_iter().flat_map(|accepted| accepted.chunk.messages).for_each(|message| texts.keep(message.draft));
        Ok(Some(Commit { through: self.seen.arrival, texts }))
    }
}

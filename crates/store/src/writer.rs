//! Appending records.

use std::collections::hash_map::Entry;
use std::ops::Deref;
use std::time::Duration;

use afore_model::{Body, Clock, Envelope, Id, Kind, Result, Time};
use ed25519_dalek::SigningKey;
use rustc_hash::FxHashMap;

use crate::apply::Applier;
use crate::log::OpenSeries;
use crate::payload::{self, Digest};
use crate::{FileLock, Item, Store, Tables};

/// How long a writer defers to one that was waiting before it.
const TURN_PATIENCE: Duration = Duration::from_millis(500);

/// When a transaction must be on the disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Before the write returns.
    Now,
    /// With the next durable write. A crash of the process loses nothing; a power cut may undo it whole.
    Later,
}

/// A body that is compressed and hashed already, so that the costly work happens outside the write lock.
pub struct Draft {
    /// The item that it creates or revises.
    pub item: Id,
    /// When it was said or written.
    pub time: Time,
    body: Body,
    fingerprint: i64,
    payload: Vec<u8>,
    digest: Digest,
}

impl Draft {
    /// Prepares `body` as the content of `item`.
    pub fn new(item: Id, time: Time, body: impl Into<Body>) -> Self {
        let body = body.into();
        let (payload, digest) = payload::seal(&body.encode());
        Self { item, time, fingerprint: fingerprint(&body.text()), body, payload, digest }
    }

    /// What it says.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Whether `item` has the same text already.
    pub fn repeats(&self, item: &Item) -> bool {
        self.fingerprint == item.fingerprint
    }
}

/// A short hash by which equal texts are recognised.
pub fn fingerprint(text: &str) -> i64 {
    i64::from_le_bytes(*blake3::hash(text.as_bytes()).as_bytes().first_chunk().expect("a hash has 32 bytes"))
}

/// An open write transaction. It also reads, and sees its own writes.
pub struct Writer<'a> {
    applier: Applier<'a>,
    key: SigningKey,
    clock: Clock,
    series: FxHashMap<Id, OpenSeries>,
}

impl Store {
    /// Runs `work` in one transaction, which is undone if it fails. Keep it short: every other writer waits.
    pub fn write<T>(&mut self, durability: Durability, work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.begin(durability)?;
        let result = self.write_and_commit(work);
        if !self.connection.is_autocommit() {
            // The first error is the one to report, and SQLite may have rolled back by itself.
            let _ = self.run_batch("ROLLBACK");
        }
        result
    }

    fn begin(&self, durability: Durability) -> Result<()> {
        // Whoever waits for the write lock holds the turn, so an import cannot take the lock straight back.
        let _turn = FileLock::acquire(&self.path.with_extension("turn"), TURN_PATIENCE)?;
        self.run_batch(match durability {
            Durability::Now => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
            Durability::Later => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
        })
    }

    fn write_and_commit<T>(&self, work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.refuse_if_too_new()?;
        let mut writer = Writer {
            applier: Applier::new(self)?,
            key: self.signing_key()?,
            clock: Clock(self.meta("clock")?.unwrap_or_default()),
            series: FxHashMap::default(),
        };
        let value = work(&mut writer)?;
        writer.finish()?;
        self.run_batch("COMMIT")?;
        Ok(value)
    }
}

impl Writer<'_> {
    /// Creates or revises an item. Returns `false`, and stores nothing, if it or its session was purged.
    pub fn put(&mut self, draft: &Draft, scope: Id, author: &str) -> Result<bool> {
        let existing = self.find(draft.item)?;
        self.put_over(existing.as_ref(), draft, scope, author)
    }

    /// [`Self::put`] for a caller that has just looked the item up.
    pub fn put_over(&mut self, existing: Option<&Item>, draft: &Draft, scope: Id, author: &str) -> Result<bool> {
        if self.applier.is_purged(draft.item, &draft.body)? {
            return Ok(false);
        }
        let id = if existing.is_some() { Id::random() } else { draft.item };
        let envelope = self.envelope_now(id, draft.item, scope, draft.body.kind(), author, draft.time);
        let arrival = self.append(&envelope, &draft.digest, Some(&draft.payload))?;
        self.applier.content(arrival, &envelope, &draft.body, draft.fingerprint, existing)?;
        Ok(true)
    }

    /// Trashes, restores or purges `item`, and with a session or document all that is in it.
    pub fn mark(&mut self, item: &Item, marker: Kind, author: &str) -> Result<()> {
        debug_assert!(marker.is_marker());
        // Everyone who may hold a revision must hear of it.
        for scope in self.scopes_of(item)? {
            let envelope = self.envelope_now(Id::random(), item.id, scope, marker, author, Time::now());
            let arrival = self.append(&envelope, &Digest::default(), None)?;
            self.applier.marker(arrival, &envelope, marker)?;
        }
        Ok(())
    }

    fn envelope_now(&mut self, id: Id, item: Id, scope: Id, kind: Kind, author: &str, time: Time) -> Envelope {
        self.clock = self.clock.tick(Time::now());
        let (kind, author) = (kind.name().to_owned(), author.to_owned());
        Envelope { id, item, scope, kind, version: Envelope::VERSION, author, time, clock: self.clock }
    }

    fn append(&mut self, envelope: &Envelope, digest: &Digest, payload: Option<&[u8]>) -> Result<i64> {
        let tables = self.applier.tables;
        let series = match self.series.entry(envelope.scope) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(slot) => slot.insert(OpenSeries::load(tables, &self.key, envelope.scope)?),
        };
        series.append(tables, envelope, digest, payload)
    }

    fn finish(self) -> Result<()> {
        for series in self.series.values() {
            series.seal(&self, &self.key)?;
        }
        if !self.series.is_empty() {
            self.set_meta("clock", self.clock.0)?;
        }
        self.applier.finish()
    }
}

impl Deref for Writer<'_> {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        self.applier.tables
    }
}

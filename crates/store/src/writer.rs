//! Appending records.

use std::collections::hash_map::Entry;
use std::ops::Deref;

use afore_model::{Body, Clock, Envelope, Id, Kind, Result, Time};
use ed25519_dalek::SigningKey;
use rustc_hash::FxHashMap;

use crate::apply::Applier;
use crate::items::{Item, Revision};
use crate::log::{OpenSeries, SeriesId};
use crate::payload::{self, Digest, fingerprint};
use crate::tables::Tables;
use crate::versions::{erasure_id, replacement_of};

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

    /// [`Self::body`], for a caller that is done with the draft.
    pub fn into_body(self) -> Body {
        self.body
    }

    /// The [`fingerprint`] of its text.
    pub fn fingerprint(&self) -> i64 {
        self.fingerprint
    }

    /// Whether `item` has the same text already.
    pub fn repeats(&self, item: &Item) -> bool {
        self.fingerprint == item.fingerprint
    }
}

/// An open write transaction. It also reads, and sees its own writes.
pub struct Writer<'a> {
    pub(crate) applier: Applier<'a>,
    key: SigningKey,
    clock: Clock,
    /// By scope, the series that it appends to, each with its key.
    series: FxHashMap<Id, (OpenSeries, SigningKey)>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(tables: &'a Tables) -> Result<Self> {
        let clock = match tables.shared() {
            Some(shared) => shared.database.signer.clock(),
            None => Clock(tables.meta("clock")?.unwrap_or_default()),
        };
        Ok(Self {
            applier: Applier::new(tables)?,
            key: tables.signing_key()?,
            clock: clock.resumed(Time::now()),
            series: FxHashMap::default(),
        })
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
        let mut envelope = self.envelope_now(id, draft.item, scope, draft.body.kind(), author, draft.time);
        if let Some(existing) = existing {
            envelope.clock = envelope.clock.overruling(self.envelope(existing.record)?.clock);
        }
        self.put_content(&envelope, draft, existing)?;
        if draft.item == scope {
            self.reveal(scope)?;
        }
        Ok(true)
    }

    /// Trashes, restores or purges `item`, and with a session or document all that is in it.
    pub fn mark(&mut self, item: &Item, marker: Kind, author: &str) -> Result<()> {
        debug_assert!(matches!(marker, Kind::Trash | Kind::Restore | Kind::Purge));
        if marker == Kind::Purge && item.kind() == Ok(Kind::Session) {
            // A machine that never saw these messages cannot tell that they were in this session, and would take
            // them from a fork of it.
            for message in
                self.applier.marked_with(item.id, marker)?.iter().filter(|item| item.kind() == Ok(Kind::Message))
            {
                self.mark(message, marker, author)?;
            }
        }
        // Everyone who may hold a revision must hear of it.
        for scope in self.scopes_of(item)? {
            let mut envelope = self.envelope_now(Id::random(), item.id, scope, marker, author, Time::now());
            let standing = self.value("SELECT clock FROM markers WHERE id = ?", [item.id.0])?;
            envelope.clock = envelope.clock.overruling(Clock(standing.unwrap_or_default()));
            self.put_marker(&envelope, marker)?;
        }
        Ok(())
    }

    /// Runs `edit` on every version of an item. Each that it changes, and says so, is replaced in its place in the
    /// history and erased for good. Returns whether any was.
    pub fn rewrite(&mut self, id: Id, edit: impl Fn(&mut Body) -> bool, author: &str) -> Result<bool> {
        self.rewrite_versions(id, |_, body| edit(body), author)
    }

    /// [`Self::rewrite`] for an edit that depends on which version it is given.
    pub fn rewrite_versions(
        &mut self,
        id: Id,
        edit: impl Fn(&Envelope, &mut Body) -> bool,
        author: &str,
    ) -> Result<bool> {
        let Some(item) = self.find(id)? else { return Ok(false) };
        let mut erased = Vec::new();
        for Revision { envelope, mut body } in self.history(&item)? {
            if edit(&envelope, &mut body) {
                let existing = self.find(id)?;
                self.put_content(&replacement_of(&envelope), &Draft::new(id, envelope.time, body), existing.as_ref())?;
                erased.push(envelope);
            }
        }
        for version in &erased {
            let marker = self.envelope_now(erasure_id(version), id, version.scope, Kind::Erase, author, Time::now());
            self.put_marker(&marker, Kind::Erase)?;
        }
        Ok(!erased.is_empty())
    }

    fn put_content(&mut self, envelope: &Envelope, draft: &Draft, existing: Option<&Item>) -> Result<()> {
        self.make_room_for((envelope, Some(&draft.body)), existing)?;
        if let Some(grant) = &self.grant {
            self.refuse_if_withheld(grant, envelope)?;
            self.admit(grant, [(envelope, Some(&draft.body))])?;
        }
        let arrival = self.append(envelope, &draft.digest, Some(&draft.payload))?;
        // A limited token can write to another's mailbox without seeing what is there.
        let hidden = if existing.is_none() && self.is_limited() { self.find_anywhere(draft.item)? } else { None };
        self.applier.content(arrival, envelope, &draft.body, draft.fingerprint, existing.or(hidden.as_ref()))?;
        if matches!(draft.body, Body::Link(_)) { self.reveal_links() } else { Ok(()) }
    }

    pub(crate) fn put_marker(&mut self, envelope: &Envelope, marker: Kind) -> Result<()> {
        self.make_room_for((envelope, None), None)?;
        if let Some(grant) = &self.grant {
            self.refuse_if_withheld(grant, envelope)?;
            self.admit(grant, [(envelope, None)])?;
        }
        let arrival = self.append(envelope, &Digest::default(), None)?;
        self.applier.marker(arrival, envelope, marker)
    }

    /// An envelope with the next clock reading. A caller that overrules another record must raise the clock past that
    /// record's, since a machine whose clock runs ahead may have written it.
    pub(crate) fn envelope_now(
        &mut self,
        id: Id,
        item: Id,
        scope: Id,
        kind: Kind,
        author: &str,
        time: Time,
    ) -> Envelope {
        self.clock = self.clock.tick(Time::now());
        let (kind, author) = (kind.name().to_owned(), author.to_owned());
        Envelope { id, item, scope, kind, version: Envelope::VERSION, author, time, clock: self.clock }
    }

    pub(crate) fn append(&mut self, envelope: &Envelope, digest: &Digest, payload: Option<&[u8]>) -> Result<i64> {
        let (tables, scope) = (self.applier.tables, envelope.scope);
        let (series, key) = match self.series.entry(scope) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(slot) => {
                if has_lost_own_records(tables, series_of(&self.key, scope))? {
                    tracing::warn!("the database lacks records that this process wrote, so it takes a new key");
                    self.key = tables.replace_key().and_then(|_| tables.signing_key())?;
                }
                slot.insert((OpenSeries::load(tables, series_of(&self.key, scope), None)?, self.key.clone()))
            }
        };
        let arrival = series.append(tables, envelope, digest, payload)?;
        series.sign_if_due(tables, key).map(|()| arrival)
    }

    /// Signs what was appended, at the end of the transaction.
    pub(crate) fn sign(&mut self) -> Result<()> {
        let signer = self.applier.tables.shared().map(|shared| &shared.database.signer);
        for (scope, (series, key)) in &mut self.series {
            series.sign(self.applier.tables, key)?;
            signer.inspect(|signer| signer.note_length(key.verifying_key().to_bytes(), *scope, series.head.length));
        }
        match signer {
            Some(signer) => signer.advance_clock(self.clock),
            None if self.series.is_empty() => {}
            None => self.set_meta("clock", self.clock.0)?,
        }
        Ok(())
    }
}

fn series_of(key: &SigningKey, scope: Id) -> SeriesId {
    SeriesId { origin: key.verifying_key().to_bytes(), scope }
}

/// Whether a shared database was put back to before this process last wrote to `series`.
fn has_lost_own_records(tables: &Tables, series: SeriesId) -> Result<bool> {
    let Some(shared) = tables.shared() else { return Ok(false) };
    let stored = tables.series_head(series)?.map_or(0, |(_, head)| head.length);
    Ok(shared.database.signer.has_lost(series.origin, series.scope, stored))
}

impl Deref for Writer<'_> {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        self.applier.tables
    }
}

//! Markers: the records that trash, restore and purge. One on a session, document or card covers all that is in it.

use afore_model::{Body, Envelope, Id, Kind, Note, Result};

use crate::apply::{Applier, thread_of};
use crate::{Item, Label, State, Tables};

impl Tables {
    /// The marker that stands on this id.
    pub fn marker(&self, id: Id) -> Result<Option<Kind>> {
        Ok(self.value("SELECT kind FROM markers WHERE id = ?", [id.0])?.and_then(Kind::from_code))
    }
}

impl Applier<'_> {
    pub fn is_purged(&self, id: Id, body: &Body) -> Result<bool> {
        self.is_marked(id, body, Kind::Purge)
    }

    pub fn is_marked(&self, id: Id, body: &Body, marker: Kind) -> Result<bool> {
        if self.any_markers {
            for id in std::iter::once(id).chain(thread_of(id, body)) {
                if self.tables.marker(id)? == Some(marker) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub fn marker(&mut self, arrival: i64, envelope: &Envelope, marker: Kind) -> Result<()> {
        self.any_markers = true;
        // A purge is final. Between the other two the later one stands.
        self.tables.run(
            "INSERT INTO markers VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET kind = ?2, clock = ?3 WHERE kind <> ?4 AND (?2 = ?4 OR (?3, ?2) > (clock, kind))",
            (envelope.item.0, marker.code(), envelope.clock.0, Kind::Purge.code()),
        )?;
        for item in self.covered_by(envelope.item)? {
            let body = self.tables.body(&item)?;
            if marker == Kind::Purge {
                self.erase(arrival, &item)?;
            } else {
                self.refresh_state(arrival, &item, &body)?;
            }
            self.refresh_corrected(arrival, &body)?;
            // The session's header lists the files of its live messages.
            let sql = "INSERT OR IGNORE INTO touched SELECT ?, item FROM sessions WHERE thread = ?";
            self.tables.run(sql, (arrival, item.facets.thread))?;
        }
        Ok(())
    }

    pub fn state_of(&self, id: Id, body: &Body) -> Result<State> {
        let is_retired = match body {
            Body::Passage(passage) => passage.text.is_empty(),
            Body::Note(note) => note.retracted.is_some() || !self.tables.labelled(Label::Supersedes(id))?.is_empty(),
            _ => false,
        };
        Ok(match self.is_marked(id, body, Kind::Trash)? {
            true => State::Trashed,
            false if is_retired => State::Retired,
            false => State::Live,
        })
    }

    /// A note is retired while a correction of it stands, and returns if that is forgotten.
    pub fn refresh_corrected(&self, arrival: i64, body: &Body) -> Result<()> {
        let Body::Note(Note { supersedes: Some(old), .. }) = body else { return Ok(()) };
        self.tables.find(*old)?.map_or(Ok(()), |old| self.refresh_state(arrival, &old, &self.tables.body(&old)?))
    }

    fn refresh_state(&self, arrival: i64, item: &Item, body: &Body) -> Result<()> {
        self.tables
            .run("UPDATE items SET state = ? WHERE row = ?", (self.state_of(item.id, body)? as i64, item.row))?;
        self.touch(arrival, item.row)
    }

    fn covered_by(&self, id: Id) -> Result<Vec<Item>> {
        match self.tables.thread_row(id)? {
            Some(thread) => self.tables.items_in(thread),
            None => Ok(self.tables.find(id)?.into_iter().collect()),
        }
    }

    fn erase(&mut self, arrival: i64, item: &Item) -> Result<()> {
        for record in self.tables.arrivals_of(item.row)? {
            self.tables.run("UPDATE records SET payload = NULL WHERE arrival = ?", [record])?;
        }
        self.tables.run("DELETE FROM revisions WHERE item = ?", [item.row])?;
        self.remove(arrival, item.row)
    }
}

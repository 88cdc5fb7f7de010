//! Markers: the records that trash, restore and purge. One on a session or document covers all that is in it.

use afore_model::{Body, Envelope, Id, Kind, Result};

use crate::apply::{Applier, thread_of};
use crate::{Item, Tables};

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
            if marker == Kind::Purge {
                self.erase(arrival, &item)?;
            } else {
                let state = self.state_of(item.id, &self.tables.body(&item)?)?;
                self.tables.run("UPDATE items SET state = ? WHERE row = ?", (state as i64, item.row))?;
                self.touch(arrival, item.row)?;
            }
            // The session's header lists the files of its live messages.
            let sql = "INSERT OR IGNORE INTO touched SELECT ?, item FROM sessions WHERE thread = ?";
            self.tables.run(sql, (arrival, item.facets.thread))?;
        }
        Ok(())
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

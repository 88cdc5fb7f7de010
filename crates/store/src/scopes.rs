//! Reading scopes.

use afore_model::{Clock, Id, Kind, Result, Scope, Session, Time};
use rusqlite::TransactionState;

use crate::scope_rows::{FileState, ScopeRow};
use crate::tables::{Backing, Tables};

impl Tables {
    /// Every scope whose record has arrived, oldest first.
    pub fn scopes(&self) -> Result<Vec<ScopeRow>> {
        // Each lies on pages of its own, and one request may ask for them several times.
        let Some(state) = self.file_state()? else { return self.read_scopes() };
        if let Some((_, scopes)) = self.known_scopes.borrow().as_ref().filter(|(known, _)| *known == state) {
            return Ok(scopes.clone());
        }
        let scopes = self.read_scopes()?;
        self.known_scopes.replace(Some((state, scopes.clone())));
        Ok(scopes)
    }

    /// `None` if what this connection sees can change without a commit.
    fn file_state(&self) -> Result<Option<FileState>> {
        let Backing::File(connection) = &self.backing else { return Ok(None) };
        let is_writing = self.checked(connection.transaction_state(None::<&str>))? == TransactionState::Write;
        if is_writing || self.is_limited() || self.skipped() > 0 {
            return Ok(None);
        }
        Ok(Some(FileState {
            others_commits: self.count("PRAGMA data_version", [])?,
            own_changes: connection.total_changes(),
            end: self.position(self.last_arrival()?)?.witness,
        }))
    }

    fn read_scopes(&self) -> Result<Vec<ScopeRow>> {
        let sql = "SELECT s.row, s.id, r.clock, r.arrival, r.digest, r.payload FROM scopes s
                   CROSS JOIN items i ON i.row = s.item CROSS JOIN records r ON r.arrival = i.record ORDER BY s.row";
        let rows = self.all(sql, [], |row| {
            let body = self.checked_body(Kind::Scope, row.get(3)?, row, 4);
            Ok((row.get(0)?, Id(row.get(1)?), Clock(row.get(2)?), body))
        })?;
        rows.into_iter()
            .map(|(row, id, clock, body)| Ok(ScopeRow { row, id, clock, scope: body?.try_into()? }))
            .collect()
    }

    /// For each scope row that has any: its top-level sessions, and when the latest was last active.
    pub fn activity_by_scope(&self) -> Result<Vec<(i64, u64, Time)>> {
        let sql = "SELECT i.scope, count(*), max(t.updated) FROM sessions s
                   CROSS JOIN items i ON i.row = s.item CROSS JOIN threads t ON t.row = s.thread
                   WHERE s.parent IS NULL AND i.state = 0 GROUP BY i.scope";
        self.all(sql, [], |row| Ok((row.get(0)?, row.get::<i64>(1)?.unsigned_abs(), Time(row.get(2)?))))
    }

    /// The rows of the scopes that hold automated sessions, and no other session, document or saved item.
    pub fn automated_scopes(&self) -> Result<Vec<i64>> {
        let sql = "SELECT scope FROM sessions WHERE parent = (SELECT row FROM threads WHERE id = ?)
                   EXCEPT SELECT scope FROM sessions WHERE parent IS NULL";
        let mut scopes: Vec<i64> = self.column(sql, [Session::PROGRAM.0])?;
        if !scopes.is_empty() {
            let sql =
                "SELECT scope FROM items WHERE row IN (SELECT item FROM labels WHERE key BETWEEN 'kind:' AND 'kind;')
                       UNION SELECT scope FROM items WHERE row IN
                           (SELECT item FROM source_files WHERE thread NOT IN (SELECT thread FROM sessions))";
            let used: Vec<i64> = self.column(sql, [])?;
            scopes.retain(|scope| !used.contains(scope));
        }
        Ok(scopes)
    }

    /// The arrival from which the scope with this row has had `name` without a break.
    pub fn scope_named_since(&self, row: i64, name: &str) -> Result<Option<i64>> {
        let sql =
            "SELECT r.arrival, r.payload FROM records r WHERE r.payload IS NOT NULL
                   AND r.arrival IN (SELECT item FROM scopes WHERE row = ?1
                     UNION ALL SELECT v.arrival FROM scopes c CROSS JOIN revisions v ON v.item = c.item WHERE c.row = ?1)
                   ORDER BY r.arrival DESC";
        let mut since = None;
        for (arrival, stored) in self.all(sql, [row], |row| Ok((row.get(0)?, row.get::<Vec<u8>>(1)?)))? {
            let version: Scope = crate::payload::body(Kind::Scope, &stored)?.try_into()?;
            if version.name.to_lowercase() == name.to_lowercase() {
                since = Some(arrival);
            } else if since.is_some() {
                break;
            }
        }
        Ok(since)
    }

    pub(crate) fn scope_name(&self, row: i64) -> Result<Option<String>> {
        let Some(item) = self.value("SELECT item FROM scopes WHERE row = ?", [row])? else { return Ok(None) };
        let body = self.item(item)?.map(|item| self.sound_body(&item)).transpose()?.flatten();
        body.map(|body| Ok(Scope::try_from(body)?.name)).transpose()
    }
}

//! The `session`, `message` and `part` tables. The same file holds credentials, so no query names any table but these
//! and `session_message`.

use std::path::Path;

use afore_model::Result;
use rusqlite::types::ValueRef;
use rusqlite::{ErrorCode, Params};

use super::open::{self, Snapshot};
use super::{Archive, Marker, Outcome, Row, Session, damaged, parse, session_info};

/// OpenCode may start during a read that holds no lock. The next attempt then finds its `-shm` file and takes one.
const ATTEMPTS: usize = 3;

const SESSIONS: &str = "SELECT id, time_created, directory, title, parent_id, time_updated FROM session";
const MESSAGES: &str = "SELECT id, time_created, data FROM message WHERE session_id = ?1";
const PARTS: &str = "SELECT id, time_created, data FROM part WHERE message_id = ?1 ORDER BY id";
/// Reads only indexes and the newest rows. The ids tell a reverted turn from the one that replaced it.
const QUICK_MARK: &str = "
    SELECT (SELECT count(*) FROM message WHERE session_id = ?1), (SELECT count(*) FROM part WHERE session_id = ?1),
           (SELECT id || ' ' || time_updated FROM message WHERE rowid = (SELECT max(rowid) FROM message WHERE session_id = ?1)),
           (SELECT id || ' ' || time_updated || ' ' || octet_length(data) FROM part
            WHERE rowid = (SELECT max(rowid) FROM part WHERE session_id = ?1))";
const THOROUGH_MARK: &str = "
    SELECT total(time_updated % 1000000007), total(octet_length(data)) FROM message WHERE session_id = ?1 UNION ALL
    SELECT total(time_updated % 1000000007), total(octet_length(data)) FROM part WHERE session_id = ?1";
/// Dialogue that lies only in the table to which OpenCode is moving.
const NEWER_MESSAGES: &str = "
    SELECT count(*) FROM session_message
    WHERE session_id IN (SELECT id FROM session WHERE NOT EXISTS (SELECT 1 FROM message WHERE session_id = session.id))
      AND type IN ('user', 'assistant')";

/// Calls `visit` with the database at `path`, again if it changed under the read.
pub(super) fn read(
    path: &Path,
    outcome: &mut Outcome,
    visit: &mut dyn FnMut(&dyn Archive, &mut Outcome) -> Result<()>,
) -> Result<()> {
    for _ in 0..ATTEMPTS {
        let snapshot = Snapshot::open(path)?;
        let result = match [SESSIONS, MESSAGES, PARTS, QUICK_MARK]
            .iter()
            .find_map(|sql| snapshot.connection.prepare_cached(sql).err())
        {
            None => visit(&snapshot, outcome),
            Some(_) => snapshot.note_unknown_schema(outcome),
        };
        if snapshot.is_steady() {
            return result;
        }
    }
    Err(open::changed(path))
}

impl Snapshot {
    fn note_unknown_schema(&self, outcome: &mut Outcome) -> Result<()> {
        // A database that OpenCode has only just created has no tables yet.
        let mut has_tables = false;
        self.each("SELECT 1 FROM sqlite_master LIMIT 1", [], |_| has_tables = true)
            .map_err(|cause| open::failure(&self.path, &cause))?;
        outcome.barren = has_tables.then(|| "its tables are not those of an OpenCode version that afore knows".into());
        Ok(())
    }

    fn each(&self, sql: &str, params: impl Params, mut visit: impl FnMut(&rusqlite::Row)) -> rusqlite::Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            visit(row);
        }
        Ok(())
    }

    fn rows(&self, sql: &str, table: &str, owner: &str, outcome: &mut Outcome) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        let result = self.each(sql, [owner], |row| {
            let id = text(row, 0).unwrap_or_default();
            let data = parse(bytes(row, 2).unwrap_or_default(), &format!("{table} {id}"), &self.path, outcome);
            rows.push(Row { id, created: row.get(1).unwrap_or_default(), data });
        });
        self.survive(result, &format!("the later {table}s of {owner}"), outcome)?;
        Ok(rows)
    }

    /// A damaged page costs the rows on and after it in one query, not the whole database.
    fn survive(&self, result: rusqlite::Result<()>, what: &str, outcome: &mut Outcome) -> Result<()> {
        match result {
            Err(cause) if is_corrupt(&cause) && self.is_steady() => {
                drop(damaged(what, &self.path, &cause.to_string(), outcome))
            }
            result => result.map_err(|cause| open::failure(&self.path, &cause))?,
        }
        Ok(())
    }
}

impl Archive for Snapshot {
    fn sessions(&self, outcome: &mut Outcome) -> Result<Vec<Session>> {
        let mut sessions = Vec::new();
        let result = self.each(SESSIONS, [], |row| {
            let Some(id) = text(row, 0) else { return drop(damaged("a session", &self.path, "it has no id", outcome)) };
            let info = session_info(id, row.get(1).unwrap_or_default(), text(row, 2), text(row, 3), text(row, 4));
            let mut marker = Marker::default();
            add_row(&mut marker, row);
            sessions.push(Session { info, path: self.path.clone(), version: marker.finish() });
        });
        self.survive(result, "the later sessions", outcome)?;

        // Older databases lack this table.
        if let Ok(count @ 1..) = self.connection.query_row(NEWER_MESSAGES, [], |row| row.get::<_, u32>(0)) {
            outcome.unknown.insert("table:session_message".into(), count.into());
            let reason = "it has messages in the table session_message, whose form afore does not know";
            outcome.barren = Some(reason.into());
            outcome
                .warnings
                .push(format!("Left out part of {}: {reason}. Look for a newer afore.", self.path.display()));
        }
        Ok(sessions)
    }

    fn mark(&self, session: &Session, thorough: bool) -> Result<u64> {
        let mut marker = Marker::default();
        marker.add(session.version);
        let sql = if thorough { THOROUGH_MARK } else { QUICK_MARK };
        match self.each(sql, [&session.info.native], |row| add_row(&mut marker, row)) {
            // Reading the session reports the damage.
            Err(cause) if !is_corrupt(&cause) => Err(open::failure(&self.path, &cause)),
            _ => Ok(marker.finish()),
        }
    }

    fn messages(&self, session: &Session, outcome: &mut Outcome) -> Result<Vec<Row>> {
        let mut messages = self.rows(MESSAGES, "message", &session.info.native, outcome)?;
        messages.iter_mut().for_each(Row::drop_diffs);
        Ok(messages)
    }

    fn parts(&self, _: &Session, message: &Row, outcome: &mut Outcome) -> Result<Vec<Row>> {
        self.rows(PARTS, "part", &message.id, outcome)
    }

    fn is_steady(&self) -> bool {
        Snapshot::is_steady(self)
    }
}

fn is_corrupt(cause: &rusqlite::Error) -> bool {
    cause.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

fn bytes<'a>(row: &'a rusqlite::Row, column: usize) -> Option<&'a [u8]> {
    row.get_ref(column).ok()?.as_bytes().ok()
}

fn text(row: &rusqlite::Row, column: usize) -> Option<String> {
    bytes(row, column).map(|bytes| String::from_utf8_lossy(bytes).into_owned())
}

fn add_row(marker: &mut Marker, row: &rusqlite::Row) {
    for value in (0..).map_while(|column| row.get_ref(column).ok()) {
        match value {
            ValueRef::Null => marker.add(0),
            ValueRef::Integer(number) => marker.add(number as u64),
            ValueRef::Real(number) => marker.add(number.to_bits()),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => marker.add_bytes(bytes),
        };
    }
}

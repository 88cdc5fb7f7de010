//! How far each source file has been read. Cursors belong to this machine and are never synced.

use afore_model::{Result, SourceFile, Time};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::items::{read_item, select_items};
use crate::sql::Row;
use crate::tables::Tables;
use crate::writer::Writer;

/// The state in which an import left one source.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The source's path.
    pub path: String,
    /// Its size and modification time when read.
    pub stamp: i64,
    /// The settings that decided what was kept. Under others it is read again from the start.
    pub settings: i64,
    /// The reader's own note of where to resume.
    pub position: Vec<u8>,
    /// Lines that could not be read.
    pub damaged: i64,
    /// Records of types that afore does not know.
    pub unknown: i64,
    /// Why it yields nothing, if it has data and does not.
    pub problem: Option<String>,
}

impl Tables {
    /// The `stamp` and `settings` of every source that was read without a problem.
    pub fn source_stamps(&self) -> Result<FxHashMap<String, (i64, i64)>> {
        let sql = "SELECT path, stamp, settings FROM cursors WHERE problem IS NULL";
        Ok(self.all(sql, [], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?.into_iter().collect())
    }

    /// The cursor of one source.
    pub fn cursor(&self, path: &str) -> Result<Option<Cursor>> {
        self.one("SELECT * FROM cursors WHERE path = ?", [path], read_cursor)
    }

    /// The sources that had a problem, damaged lines or unknown records.
    pub fn troubled_cursors(&self) -> Result<Vec<Cursor>> {
        // With `ORDER BY`, SQLite would jump about in the whole table.
        let sql = "SELECT * FROM cursors WHERE problem IS NOT NULL OR damaged > 0 OR unknown > 0";
        let mut cursors = self.all(sql, [], read_cursor)?;
        cursors.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(cursors)
    }

    /// The version of a reader for which the mending `step` was last finished; 0 if it never was.
    pub fn mended_version(&self, step: &str) -> Result<u32> {
        Ok(self.meta(&format!("mended:{step}"))?.unwrap_or_default())
    }

    /// When an import last read anything.
    pub fn last_import(&self) -> Result<Option<Time>> {
        Ok(self.meta("last_import")?.map(Time))
    }
}

impl Writer<'_> {
    /// Saves a cursor. Do so no earlier than the entries that it passes.
    pub fn save_cursor(&self, cursor: &Cursor) -> Result<()> {
        let Cursor { path, stamp, settings, position, damaged, unknown, problem } = cursor;
        let sql = "INSERT OR REPLACE INTO cursors VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, (path, stamp, settings, position, damaged, unknown, problem))
    }

    /// Forgets that a source was ever read.
    pub fn remove_cursor(&self, path: &str) -> Result<()> {
        self.run("DELETE FROM cursors WHERE path = ?", [path])
    }

    /// See [`Tables::mended_version`].
    pub fn note_mended(&self, step: &str, version: u32) -> Result<()> {
        self.set_meta(&format!("mended:{step}"), version)
    }

    /// Of a source that nothing stored comes from, keeps only what lets an import pass it over while it is unchanged.
    pub(crate) fn clear_orphaned_cursors(&self) -> Result<()> {
        let files =
            self.all(select_items!(" FROM source_files f CROSS JOIN items i ON i.row = f.item"), [], read_item)?;
        let cited =
            files.iter().map(|file| Ok(self.body_as::<SourceFile>(file)?.path)).collect::<Result<FxHashSet<_>>>()?;
        for path in self.column::<String>("SELECT path FROM cursors", [])?.iter().filter(|path| !cited.contains(*path))
        {
            match std::path::Path::new(path).exists() {
                true => {
                    self.run("UPDATE cursors SET position = x'', damaged = 0, unknown = 0 WHERE path = ?", [path])?
                }
                false => self.remove_cursor(path)?,
            }
        }
        Ok(())
    }

    /// Notes the time of an import. Being a write, it also makes a durable transaction flush the earlier ones.
    pub fn note_import(&self, time: Time) -> Result<()> {
        self.set_meta("last_import", time.0)
    }
}

fn read_cursor(row: &Row) -> rusqlite::Result<Cursor> {
    Ok(Cursor {
        path: row.get(0)?,
        stamp: row.get(1)?,
        settings: row.get(2)?,
        position: row.get(3)?,
        damaged: row.get(4)?,
        unknown: row.get(5)?,
        problem: row.get(6)?,
    })
}

//! Another program's SQLite file. It is read through a private copy, because even a read-only connection can create
//! or change files beside the original.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use afore_files::RealPath;
use afore_model::{Code, Error, IoContext, Result};
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use tempfile::TempDir;

/// The files to copy: committed rows may be only in the write-ahead log, and a journal undoes an interrupted write.
const PARTS: [&str; 3] = ["", "-wal", "-journal"];
const ATTEMPTS: usize = 5;

pub struct Database {
    connection: Connection,
    path: PathBuf,
    /// Whether a value was read that could not be decoded.
    is_lossy: Cell<bool>,
    _copy: TempDir,
}

/// One row of a query. Other programs' columns do not always hold the type they declare.
pub struct Row<'a> {
    values: &'a rusqlite::Row<'a>,
    is_lossy: &'a Cell<bool>,
}

impl Row<'_> {
    /// A value of any type as text; `None` if it is null or empty, or there is no such column.
    pub fn get(&self, column: &str) -> Option<String> {
        let text = match self.values.get_ref(column).ok()? {
            ValueRef::Null => return None,
            ValueRef::Integer(number) => number.to_string(),
            ValueRef::Real(number) => number.to_string(),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
                let decoded = afore_files::decode(bytes);
                self.is_lossy.set(self.is_lossy.get() || decoded.is_lossy);
                decoded.text.into_owned()
            }
        };
        Some(text).filter(|text| !text.is_empty())
    }

    pub fn text(&self, column: &str) -> String {
        self.get(column).unwrap_or_default()
    }

    /// The exact bytes of a text or a blob.
    pub fn bytes(&self, column: &str) -> Vec<u8> {
        match self.values.get_ref(column) {
            Ok(ValueRef::Text(bytes) | ValueRef::Blob(bytes)) => bytes.to_vec(),
            _ => self.text(column).into_bytes(),
        }
    }
}

/// The error for a store that is damaged, or was not copied whole.
pub fn damaged(path: &Path, cause: impl std::fmt::Display) -> Error {
    let advice = "Nothing of this store was imported. Copy its whole folder again while the program is stopped, or use \
                  a backup; to import the rest without this file, move it aside.";
    Error::new(Code::Corrupt, format!("{} is damaged or incomplete: {cause}. {advice}", path.display()))
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl Database {
    /// `None` if there is no trace of the file.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        if !path.try_exists().at("read", path)? {
            let log = beside(path, "-wal");
            return if log.exists() { Err(damaged(&log, "its database is missing")) } else { Ok(None) };
        }
        // SQLite keeps the log beside the file that a link leads to.
        let real = path.real_path().at("read", path)?;
        if !real.is_file() {
            return Err(damaged(path, "it is not a file"));
        }
        let folder = tempfile::tempdir().at("make a folder in", &std::env::temp_dir())?;
        let copy = folder.path().join("copy");
        copy_consistently(&real, &copy)?;
        let connection = Connection::open(&copy).map_err(|cause| damaged(path, cause))?;
        let database = Self { connection, path: path.to_owned(), is_lossy: Cell::new(false), _copy: folder };
        if database.tables()?.is_empty() {
            return Err(damaged(path, "it is empty"));
        }
        Ok(Some(database))
    }

    /// What to tell the person if any of the values read so far could not be decoded.
    pub fn decoding_warning(&self) -> Option<String> {
        let path = self.path.display();
        let warning =
            || format!("{path} holds text that is not valid UTF-8, so some characters were read as \u{fffd}.");
        self.is_lossy.get().then(warning)
    }

    pub fn tables(&self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name";
        self.all(sql, |row| row.text("name"))
    }

    /// The first of `columns` that `table` lacks.
    pub fn lacks<'a>(&self, table: &str, columns: &[&'a str]) -> Result<Option<&'a str>> {
        let present = self.all(&format!("PRAGMA table_info({})", quoted(table)), |row| row.text("name"))?;
        Ok(columns.iter().copied().find(|column| present.iter().all(|name| name != column)))
    }

    /// Refuses the file unless `table` has these columns and is sound. Tables that are not read may be broken.
    pub fn require(&self, table: &str, columns: &[&str]) -> Result<()> {
        if let Some(column) = self.lacks(table, columns)? {
            return Err(self.unrecognised(&format!("it has no table `{table}` with a column `{column}`")));
        }
        let faults = self.all(&format!("PRAGMA integrity_check({})", quoted(table)), |row| row.text("integrity_check"));
        match faults?.first().filter(|fault| *fault != "ok") {
            Some(fault) => Err(damaged(&self.path, afore_model::text::one_line(fault, 200))),
            None => Ok(()),
        }
    }

    pub fn unrecognised(&self, why: &str) -> Error {
        let advice = "Nothing of it was imported. If a newer release of that program wrote it, upgrade afore.";
        Error::invalid(format!("{} is not laid out as afore expects: {why}. {advice}", self.path.display()))
    }

    pub fn number(&self, sql: &str) -> Result<i64> {
        self.connection.query_row(sql, [], |row| row.get(0)).map_err(|cause| damaged(&self.path, cause))
    }

    /// The rows of a table that is left behind. One that cannot be read, such as a virtual table whose module is
    /// missing here, counts as one row so that the report still names it.
    pub fn count_unread(&self, table: &str) -> u64 {
        self.number(&format!("SELECT count(*) FROM {}", quoted(table))).map(i64::unsigned_abs).unwrap_or_else(|error| {
            tracing::debug!(error = %error.for_log(), "could not count the rows of a table");
            1
        })
    }

    pub fn each(&self, sql: &str, mut visit: impl FnMut(&Row)) -> Result<()> {
        let mut read = || {
            let mut statement = self.connection.prepare(sql)?;
            let mut rows = statement.query([])?;
            while let Some(row) = rows.next()? {
                visit(&Row { values: row, is_lossy: &self.is_lossy });
            }
            Ok(())
        };
        read().map_err(|cause: rusqlite::Error| damaged(&self.path, cause))
    }

    pub fn all<T>(&self, sql: &str, read: impl Fn(&Row) -> T) -> Result<Vec<T>> {
        let mut values = Vec::new();
        self.each(sql, |row| values.push(read(row))).map(|()| values)
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// Copies a database and its log, again if the program that owns them wrote meanwhile.
fn copy_consistently(from: &Path, to: &Path) -> Result<()> {
    let stamp = |part| -> Option<(u64, SystemTime)> {
        let metadata = beside(from, part).metadata().ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    };
    for _ in 0..ATTEMPTS {
        let before = PARTS.map(stamp);
        let copied = PARTS.iter().zip(&before).try_for_each(|(part, stamp)| {
            let (source, target) = (beside(from, part), beside(to, part));
            let mut file = afore_files::private_file().write(true).create(true).truncate(true).open(&target);
            let file = file.as_mut().map_err(|cause| Error::io("write", &target, cause))?;
            if stamp.is_some() {
                std::io::copy(&mut File::open(&source).at("read", &source)?, file).at("copy", &source)?;
            }
            Ok(())
        });
        let checked = copied.and_then(|()| check_length(from)).and_then(|()| check_log(from));
        if before == PARTS.map(stamp) {
            return checked;
        }
    }
    Err(Error::new(Code::Busy, format!("{} keeps changing. Stop the program that writes it.", from.display())))
}

/// Fills `buffer` from the start of a file, and says whether the file was there and long enough.
fn read_start(path: &Path, buffer: &mut [u8]) -> bool {
    let outcome = File::open(path).and_then(|mut file| file.read_exact(buffer));
    outcome.inspect_err(|cause| tracing::debug!(path = %path.display(), %cause, "no header to check")).is_ok()
}

/// With a log beside it, SQLite does not notice that the file is shorter than its header says.
fn check_length(database: &Path) -> Result<()> {
    let mut header = [0; 32];
    let is_read = read_start(database, &mut header);
    let page_bytes = u16::from_be_bytes([header[16], header[17]]);
    let pages = u32::from_be_bytes([header[28], header[29], header[30], header[31]]);
    let (length, needed) = (database.metadata().at("read", database)?.len(), u64::from(pages) * u64::from(page_bytes));
    // With a journal, the header may describe an interrupted write that SQLite will roll back.
    if is_read && header.starts_with(b"SQLite") && length < needed && !beside(database, "-journal").exists() {
        return Err(damaged(database, format!("it has {length} of its {needed} bytes")));
    }
    Ok(())
}

/// SQLite passes over a missing or shortened log in silence, but the `-shm` index says how long it was.
fn check_log(database: &Path) -> Result<()> {
    const INDEX_VERSION: u32 = 3_007_000;
    let mut index = [0; 100];
    if !read_start(&beside(database, "-shm"), &mut index) {
        return Ok(());
    }
    let word = |at: usize| u32::from_ne_bytes([index[at], index[at + 1], index[at + 2], index[at + 3]]);
    let (page_bytes, frames, merged) = (u16::from_ne_bytes([index[14], index[15]]), word(16), word(96));
    let log = beside(database, "-wal");
    let needed = 32 + u64::from(frames) * (24 + u64::from(page_bytes));
    if word(0) == INDEX_VERSION && frames > merged && log.metadata().map_or(0, |metadata| metadata.len()) < needed {
        let advice = "Nothing of this store was imported. Copy its whole folder again while the program is stopped; to \
                      do without those changes, move the -shm file aside.";
        let message = format!("{} is missing or incomplete, and held the latest changes. {advice}", log.display());
        return Err(Error::new(Code::Corrupt, message));
    }
    Ok(())
}

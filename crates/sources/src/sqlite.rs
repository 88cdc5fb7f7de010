//! Reads a harness's SQLite database without changing it, copying it or leaving a file beside it.
//!
//! Even a read-only SQLite connection creates the `-wal` and `-shm` files of a WAL database, and writes to the latter.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use afore_files::RealPath;
use afore_model::{Code, Error, Harness, IoContext, Result, Time};
use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OpenFlags, Params};

use crate::digest::Marker;
use crate::source::Source;

const HEADER: &[u8; 16] = b"SQLite format 3\0";
/// A harness may start during a read that holds no lock. The next attempt then finds its `-shm` file and takes one.
const ATTEMPTS: usize = 3;
const WAIT_FOR_WRITER: Duration = Duration::from_secs(2);
/// The header byte that is 2 in a WAL database.
const READ_VERSION: usize = 19;
const UNLOCKED_VFS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };

/// The database at `path` as a source, if there is such a file.
pub(crate) fn source(path: &Path, harness: Harness) -> Option<Source> {
    let stamp = path.is_file().then(|| stamp(path))?;
    let files: Vec<_> = files(path).iter().filter_map(|file| file.metadata().ok()).collect();
    Some(Source {
        path: path.to_owned(),
        harness: Some(harness),
        stamp,
        size: files.iter().map(std::fs::Metadata::len).sum(),
        modified: files.iter().filter_map(|file| file.modified().ok()).map(Time::from).max().unwrap_or_default(),
    })
}

/// Whether the file starts as a SQLite database does.
pub(crate) fn has_header(path: &Path) -> bool {
    let mut header = [0; HEADER.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header == *HEADER
}

/// Calls `visit` with the database of `harness` at `path`, and again if it changed under the read.
pub(crate) fn read(path: &Path, harness: Harness, mut visit: impl FnMut(&Snapshot) -> Result<()>) -> Result<()> {
    for _ in 0..ATTEMPTS {
        let snapshot = Snapshot::open(path, harness)?;
        let result = visit(&snapshot);
        if snapshot.is_steady() {
            return result;
        }
    }
    Err(changed(path))
}

/// One read transaction.
pub(crate) struct Snapshot {
    pub connection: Connection,
    pub path: PathBuf,
    harness: Harness,
    /// The stamp at opening, if no lock keeps a writer from changing what is being read.
    unlocked_at: Option<u64>,
}

impl Snapshot {
    fn open(path: &Path, harness: Harness) -> Result<Self> {
        let before = stamp(path);
        let real = path.real_path().at("read", path)?;
        let wal = side_file(&real, "-wal").metadata().ok();
        let snapshot = |connection, unlocked_at| Self { connection, path: path.to_owned(), harness, unlocked_at };
        let is_in_use = wal.is_some() && side_file(&real, "-shm").exists();
        if is_in_use || (wal.is_none() && !is_wal_mode(&real).at("read", path)?) {
            match connect(&real, "readonly_shm=1") {
                Ok(connection) => return Ok(snapshot(connection, None)),
                Err(cause) if cause.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                    return Err(failure(path, harness, &cause));
                }
                // The `-shm` file may be unreadable or a stale copy, and can be done without.
                Err(cause) => tracing::debug!(path = %path.display(), %cause, "reading a database without its lock"),
            }
        }
        let option = if wal.is_some_and(|wal| wal.len() > 0) { UNLOCKED_VFS } else { "immutable=1" };
        Ok(snapshot(connect(&real, option).map_err(|cause| failure(path, harness, &cause))?, Some(before)))
    }

    /// Calls `visit` with each row of a query.
    pub fn each(&self, sql: &str, params: impl Params, mut visit: impl FnMut(&rusqlite::Row)) -> rusqlite::Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            visit(row);
        }
        Ok(())
    }

    pub fn failure(&self, cause: &rusqlite::Error) -> Error {
        failure(&self.path, self.harness, cause)
    }

    /// Whether the files are as they were, or a lock protects the read.
    pub fn is_steady(&self) -> bool {
        self.unlocked_at.is_none_or(|before| before == stamp(&self.path))
    }
}

fn connect(path: &Path, option: &str) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let connection = Connection::open_with_flags(format!("file:{escaped}?{option}"), flags)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // A view named like one of the tables could read any other, or never end.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.busy_timeout(WAIT_FOR_WRITER)?;
    if option == UNLOCKED_VFS {
        // In this mode the index of the WAL is built in memory.
        connection.pragma_update(None, "locking_mode", "exclusive")?;
    }
    connection.execute_batch("BEGIN")?;
    connection.query_row("SELECT count(*) FROM sqlite_master", [], |_| Ok(()))?;
    Ok(connection)
}

fn is_wal_mode(path: &Path) -> std::io::Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(READ_VERSION as u64 + 1).read_to_end(&mut header)?;
    Ok(header.get(READ_VERSION) == Some(&2))
}

/// The database's files that hold rows.
fn files(path: &Path) -> [PathBuf; 2] {
    let real = path.real_path().unwrap_or_else(|_| path.to_owned());
    let wal = side_file(&real, "-wal");
    [real, wal]
}

/// Changes with every commit.
fn stamp(path: &Path) -> u64 {
    let mut marker = Marker::default();
    for file in files(path) {
        marker.add_file(&file);
    }
    marker.finish()
}

fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn changed(path: &Path) -> Error {
    Error::new(Code::Busy, format!("{} changed while it was being read. Run the import again.", path.display()))
}

fn failure(path: &Path, harness: Harness, cause: &rusqlite::Error) -> Error {
    let name = harness.display_name();
    let (code, advice) = match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => (Code::Busy, "Run the import again.".to_owned()),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            (Code::InvalidInput, format!("Check that {name} can open it."))
        }
        _ => (Code::Io, "Check its owner and permissions.".to_owned()),
    };
    Error::new(code, format!("Could not read the {name} database {}: {cause}. {advice}", path.display()))
}

pub(crate) fn is_corrupt(cause: &rusqlite::Error) -> bool {
    cause.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

pub(crate) fn bytes<'a>(row: &'a rusqlite::Row, column: usize) -> Option<&'a [u8]> {
    row.get_ref(column).ok()?.as_bytes().ok()
}

/// Sets `is_lossy` if some bytes could not be decoded, for the caller to warn of.
pub(crate) fn text(row: &rusqlite::Row, column: usize, is_lossy: &mut bool) -> Option<String> {
    let decoded = afore_files::decode(bytes(row, column)?);
    *is_lossy |= decoded.is_lossy;
    Some(decoded.text.into_owned())
}

pub(crate) fn add_row(marker: &mut Marker, row: &rusqlite::Row) {
    for value in (0..).map_while(|column| row.get_ref(column).ok()) {
        match value {
            ValueRef::Null => marker.add(0),
            ValueRef::Integer(number) => marker.add(number as u64),
            ValueRef::Real(number) => marker.add(number.to_bits()),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => marker.add_bytes(bytes),
        };
    }
}

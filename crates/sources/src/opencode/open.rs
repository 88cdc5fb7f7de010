//! Opens OpenCode's database without changing it, copying it or leaving a file beside it.
//!
//! Even a read-only SQLite connection creates the `-wal` and `-shm` files of a WAL database, and writes to the latter.

use std::fmt::Write;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use afore_model::{Code, Error, IoContext, Result};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::Marker;

const WAIT_FOR_WRITER: Duration = Duration::from_secs(2);
/// The header byte that is 2 in a WAL database.
const READ_VERSION: usize = 19;
const UNLOCKED_VFS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };

/// One read transaction.
pub(super) struct Snapshot {
    pub connection: Connection,
    pub path: PathBuf,
    /// The stamp at opening, if no lock keeps a writer from changing what is being read.
    unlocked_at: Option<u64>,
}

impl Snapshot {
    pub fn open(path: &Path) -> Result<Self> {
        let before = stamp(path);
        let real = path.canonicalize().at("read", path)?;
        let wal = side_file(&real, "-wal").metadata().ok();
        let snapshot = |connection, unlocked_at| Self { connection, path: path.to_owned(), unlocked_at };
        let is_in_use = wal.is_some() && side_file(&real, "-shm").exists();
        if is_in_use || (wal.is_none() && !is_wal_mode(&real).at("read", path)?) {
            match connect(&real, "readonly_shm=1") {
                Ok(connection) => return Ok(snapshot(connection, None)),
                Err(cause) if cause.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                    return Err(failure(path, &cause));
                }
                // The `-shm` file may be unreadable or a stale copy, and can be done without.
                Err(_) => {}
            }
        }
        let option = if wal.is_some_and(|wal| wal.len() > 0) { UNLOCKED_VFS } else { "immutable=1" };
        Ok(snapshot(connect(&real, option).map_err(|cause| failure(path, &cause))?, Some(before)))
    }

    /// Whether the files are as they were, or a lock protects the read.
    pub fn is_steady(&self) -> bool {
        self.unlocked_at.is_none_or(|before| before == stamp(&self.path))
    }
}

fn connect(path: &Path, option: &str) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut uri = String::from("file:");
    for byte in path.as_os_str().as_encoded_bytes() {
        // Writing to a string cannot fail.
        let _ = write!(uri, "%{byte:02X}");
    }
    let connection = Connection::open_with_flags(format!("{uri}?{option}"), flags)?;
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
pub(super) fn files(path: &Path) -> [PathBuf; 2] {
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let wal = side_file(&real, "-wal");
    [real, wal]
}

/// Changes with every commit.
pub(super) fn stamp(path: &Path) -> u64 {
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

pub(super) fn changed(path: &Path) -> Error {
    Error::new(Code::Busy, format!("{} changed while it was being read. Run the import again.", path.display()))
}

pub(super) fn failure(path: &Path, cause: &rusqlite::Error) -> Error {
    let (code, advice) = match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => (Code::Busy, "Run the import again."),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            (Code::InvalidInput, "Check that OpenCode can open it.")
        }
        _ => (Code::Io, "Check its owner and permissions."),
    };
    Error::new(code, format!("Could not read the OpenCode database {}: {cause}. {advice}", path.display()))
}

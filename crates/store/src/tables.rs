//! A connection: the few ways in which the store runs SQL, on its own file or on a shared database.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use afore_model::{Code, Error, Id, Result};
use rusqlite::types::FromSql;
use rusqlite::{Connection, ErrorCode, OptionalExtension};

use crate::grant::Grant;
use crate::scope_rows::{FileState, ScopeRow};
use crate::shared::connection;
use crate::shared::database::Cell;
use crate::sql::{Params, Row};

/// Where the tables are.
pub(crate) enum Backing {
    File(Connection),
    Shared(Box<connection::Connection>),
}

/// Read access to a store. Its queries are spread over the modules they concern.
pub struct Tables {
    pub(crate) backing: Backing,
    pub(crate) path: PathBuf,
    /// Set on a connection that acts for another device.
    pub(crate) grant: Option<Grant>,
    /// The scopes that such a connection must not show, whatever its grant.
    pub(crate) withheld: BTreeSet<Id>,
    /// The arrivals of the records that were found damaged.
    pub(crate) damaged: RefCell<BTreeSet<i64>>,
    /// The scopes as they were last read.
    pub(crate) known_scopes: RefCell<Option<(FileState, Vec<ScopeRow>)>>,
}

impl Tables {
    pub(crate) fn new(connection: Connection, path: &Path) -> Self {
        Self::on(Backing::File(connection), path)
    }

    pub(crate) fn on(backing: Backing, path: &Path) -> Self {
        let (withheld, damaged, known_scopes) = Default::default();
        Self { backing, path: path.to_owned(), grant: None, withheld, damaged, known_scopes }
    }

    /// The database file. It is empty for a shared database.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the tables are in a [`crate::SharedDatabase`]. Arrivals may then have gaps, and be committed out of order.
    pub fn is_shared(&self) -> bool {
        self.shared().is_some()
    }

    /// Runs `read` against one unchanging state of the store.
    pub fn snapshot<T>(&self, read: impl FnOnce() -> Result<T>) -> Result<T> {
        match &self.backing {
            Backing::Shared(shared) => shared.snapshot(read),
            Backing::File(connection) if !connection.is_autocommit() => read(),
            Backing::File(connection) => {
                let _ends_when_dropped = self.checked(connection.unchecked_transaction())?;
                read()
            }
        }
    }

    pub(crate) fn shared(&self) -> Option<&connection::Connection> {
        match &self.backing {
            Backing::File(_) => None,
            Backing::Shared(shared) => Some(shared),
        }
    }

    /// Whether this transaction has found that no table has `id`.
    pub(crate) fn is_unknown(&self, id: Id) -> bool {
        self.shared().is_some_and(|shared| shared.is_unknown(id))
    }

    /// Call this when a table gains `id`.
    pub(crate) fn note_known(&self, id: Id) {
        if let Some(writing) =
            self.shared().map(|shared| shared.writing.borrow_mut()).as_mut().and_then(|open| open.as_mut())
        {
            writing.unknown.remove(&id);
        }
    }

    /// For what only SQLite can do.
    pub(crate) fn file(&self) -> Result<&Connection> {
        match &self.backing {
            Backing::File(connection) => Ok(connection),
            Backing::Shared(_) => {
                Err(Error::invalid("That can be done to a data folder, but not to a hub's database."))
            }
        }
    }

    /// Runs a script of SQLite's.
    pub(crate) fn run_batch(&self, sql: &str) -> Result<()> {
        self.checked(self.file()?.execute_batch(sql))
    }

    pub(crate) fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        match &self.backing {
            Backing::Shared(shared) => shared.rows(sql, params.cells()).map(drop),
            Backing::File(connection) => {
                let mut statement = self.checked(connection.prepare_cached(sql))?;
                self.checked(params.with(|params| statement.execute(params))).map(drop)
            }
        }
    }

    /// Runs an `INSERT` of one row of parameters. A shared database is sent many such rows at once.
    pub(crate) fn add(&self, sql: &'static str, params: impl Params) -> Result<()> {
        match self.shared() {
            Some(shared) => shared.session().add(sql, params.cells()),
            None => self.run(sql, params),
        }
    }

    /// Runs an `INSERT` that ends with `RETURNING row`.
    pub(crate) fn insert(&self, sql: &str, params: impl Params) -> Result<i64> {
        self.value(sql, params)?.ok_or_else(|| Error::new(Code::Internal, "A new row was given no number."))
    }

    /// The first column of the first row, unless there is no row or it is NULL.
    pub(crate) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.one(sql, params, |row| row.get::<Option<T>>(0))?.flatten())
    }

    pub(crate) fn count(&self, sql: &str, params: impl Params) -> Result<u64> {
        Ok(self.value::<i64>(sql, params)?.unwrap_or_default().unsigned_abs())
    }

    pub(crate) fn column<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |row| row.get(0))
    }

    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        map: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        match &self.backing {
            Backing::Shared(shared) => {
                let cells = shared.first_row(sql, params.cells())?;
                self.checked(cells.map(|cells| map(&Row::Shared(&cells))).transpose())
            }
            Backing::File(connection) => {
                let mut statement = self.checked(connection.prepare_cached(sql))?;
                self.checked(params.with(|params| statement.query_row(params, |row| map(&Row::File(row)))).optional())
            }
        }
    }

    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        mut map: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        match &self.backing {
            Backing::Shared(shared) => self.all_with_cells(shared, sql, params.cells(), map),
            Backing::File(connection) => {
                let mut statement = self.checked(connection.prepare_cached(sql))?;
                self.checked(params.with(|params| statement.query_map(params, |row| map(&Row::File(row)))?.collect()))
            }
        }
    }

    /// [`Self::all`] with parameters that may be arrays, which SQLite lacks.
    pub(crate) fn all_with_cells<T>(
        &self,
        shared: &connection::Connection,
        sql: &str,
        params: Vec<Cell>,
        mut map: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.checked(shared.rows(sql, params)?.iter().map(|cells| map(&Row::Shared(cells))).collect())
    }

    /// Streams rows to `visit` until it returns `false`.
    pub(crate) fn each(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row) -> Result<bool>,
    ) -> Result<()> {
        if let Some(shared) = self.shared() {
            return shared.each(sql, params.cells(), |cells| visit(&Row::Shared(cells)));
        }
        let mut statement = self.checked(self.file()?.prepare_cached(sql))?;
        params.with(|params| {
            let mut rows = self.checked(statement.query(params))?;
            while let Some(row) = self.checked(rows.next())? {
                if !visit(&Row::File(row))? {
                    break;
                }
            }
            Ok(())
        })
    }

    pub(crate) fn checked<T>(&self, result: rusqlite::Result<T>) -> Result<T> {
        result.map_err(|cause| match self.backing {
            Backing::File(_) => explain(&self.path, &cause),
            Backing::Shared(_) => Error::new(Code::Internal, format!("A row of the database does not fit: {cause}.")),
        })
    }
}

pub(crate) fn explain(path: &Path, cause: &rusqlite::Error) -> Error {
    let path = path.display();
    // SQLite calls it an I/O error when it has no room for the log's index.
    let kind = cause.sqlite_error().map(|error| match error.extended_code.get() {
        rusqlite::ffi::SQLITE_IOERR_SHMSIZE => ErrorCode::DiskFull,
        _ => error.code,
    });
    let (code, message) = match kind {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => (
            Code::Busy,
            format!(
                "Another process has kept {path} locked, so this was not done. Try again in a moment; if it lasts, resume or end any afore that is suspended."
            ),
        ),
        Some(ErrorCode::DiskFull) => (
            Code::DiskFull,
            format!(
                "The disk that holds {path} is full. Free some space and run the command again; what was stored is safe."
            ),
        ),
        Some(
            ErrorCode::SystemIoFailure | ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied,
        ) => (
            Code::Io,
            format!(
                "Could not use {path}: {cause}. Check the disk's free space and the folder's permissions, then try again."
            ),
        ),
        Some(ErrorCode::NotADatabase) => (
            Code::ForeignStore,
            format!(
                "{path} is not an afore store, or its header is damaged. Move it away, set AFORE_HOME to another folder, or get its records out with `afore salvage DIR`."
            ),
        ),
        Some(ErrorCode::DatabaseCorrupt) => {
            (Code::Corrupt, format!("{path} is damaged: {cause}. Run `afore salvage DIR`, or restore a backup."))
        }
        _ => (Code::Internal, format!("A query on {path} failed: {cause}.")),
    };
    Error::new(code, message)
}

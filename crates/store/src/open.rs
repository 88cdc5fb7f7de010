//! Opening a store: creating it, refusing what is not ours, and migrating what is old.

use std::cell::Cell;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use afore_files::{create_private_dir, private_file};
use afore_model::{Code, Error, IoContext, Result};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::journal::Journal;
use crate::lock::{FileLock, POLL};
use crate::shared::connection::{self, SharedDatabase};
use crate::tables::{Backing, Tables, explain};

/// "AFOR".
const APPLICATION_ID: i32 = 0x4146_4F52;
/// Only ever added to. The schema version is the number that have run.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];
const VERSION: i64 = MIGRATIONS.len() as i64;
/// The oldest schema version whose code may still use the store. Raise it only with a migration that is not additive.
const OLDEST_WRITER: i64 = 1;
const LOCK_TIMEOUT: Duration = Duration::from_secs(30);
const SHORT_LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// One connection to a store. Many processes may hold one at once.
pub struct Store {
    pub(crate) tables: Tables,
    pub(crate) journal: Option<Arc<dyn Journal>>,
    /// Why it could be opened only for reading.
    pub(crate) unwritable: Option<Error>,
}

impl Store {
    /// Opens the store at `path`, creating or upgrading it as needed. A foreign or too new file is left untouched.
    ///
    /// On a read-only or full disk it is opened for reading, and each write fails with the reason.
    pub fn open(path: &Path) -> Result<Self> {
        match Self::open_writable(path) {
            Err(error) if matches!(error.code, Code::Io | Code::DiskFull) => Self::open_unwritable(path, error.clone())
                .map_err(|cause| {
                    tracing::debug!(error = %cause.for_log(), "could not open the store for reading either");
                    error
                }),
            opened => opened,
        }
    }

    /// A connection to the store in `database`, which has the tables already.
    pub fn on(database: &SharedDatabase) -> Self {
        let backing = Backing::Shared(Box::new(connection::Connection::new(database)));
        Self { tables: Tables::on(backing, Path::new("")), journal: None, unwritable: None }
    }

    /// Another connection to the same store, without this one's limits.
    pub fn open_another(&self) -> Result<Self> {
        self.shared().map_or_else(|| Self::open(&self.path), |shared| Ok(Self::on(&shared.database)))
    }

    /// Whether it was opened for reading only. It then does not see what others write later.
    pub fn is_read_only(&self) -> bool {
        self.unwritable.is_some()
    }

    /// Fails, with the reason, if it was opened for reading only.
    pub fn refuse_if_read_only(&self) -> Result<()> {
        self.unwritable.clone().map_or(Ok(()), Err)
    }

    /// Makes writes fail as `busy` after a few seconds, for a caller that cannot be kept waiting.
    pub fn shorten_lock_timeout(&mut self) -> Result<()> {
        let Backing::File(connection) = &mut self.tables.backing else { return Ok(()) };
        let set = connection.busy_handler(Some(|attempts| wait_for_lock(attempts, SHORT_LOCK_TIMEOUT)));
        self.checked(set)
    }

    fn open_unwritable(path: &Path, cause: Error) -> Result<Self> {
        let store = Self { tables: Tables::open_read_only(path)?, journal: None, unwritable: Some(cause.clone()) };
        let done = usize::try_from(store.version()?).ok().filter(|done| *done > 0).ok_or(cause)?;
        // The tables that an upgrade would add stand in memory, empty.
        for migration in MIGRATIONS.iter().skip(done) {
            store.run_batch(&migration.replace("CREATE TABLE", "CREATE TEMP TABLE"))?;
        }
        Ok(store)
    }

    fn open_writable(path: &Path) -> Result<Self> {
        if !path.exists() {
            create_private_file(path)?;
        }
        let mut connection = Connection::open(path).map_err(|cause| explain(path, &cause))?;
        connection
            .busy_handler(Some(|attempts| wait_for_lock(attempts, LOCK_TIMEOUT)))
            .map_err(|cause| explain(path, &cause))?;
        connection.set_prepared_statement_cache_capacity(128);
        // SQLite would otherwise compile a statement anew each time that its `LIMIT` is bound.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).map_err(|cause| explain(path, &cause))?;
        let mut store = Self { tables: Tables::new(connection, path), journal: None, unwritable: None };
        if store.version()? < VERSION {
            store.migrate()?;
        }
        store.run_batch(
            "PRAGMA journal_size_limit = 4194304; PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY;
             PRAGMA secure_delete = ON; PRAGMA fullfsync = ON",
        )?;
        if let Err(cause) = store.review_if_due() {
            // The store is usable as it is, even on a full disk. The next open tries again.
            tracing::warn!(error = %cause.for_log(), "could not apply the records that an older release set aside");
        }
        Ok(store)
    }

    /// The device name that this store was first used with, which is `proposed` on first use.
    pub fn remembered_device(&mut self, proposed: impl FnOnce() -> String) -> Result<String> {
        if let Some(device) = self.meta("device")? {
            return Ok(device);
        }
        self.set_new_meta("device", proposed())?;
        Ok(self.meta("device")?.unwrap_or_default())
    }

    /// The schema version, or 0 for an empty file.
    fn version(&self) -> Result<i64> {
        self.snapshot(|| {
            let application = self.value::<i32>("PRAGMA application_id", [])?.unwrap_or_default();
            if application == APPLICATION_ID {
                self.refuse_if_too_new()?;
                return Ok(self.value("PRAGMA user_version", [])?.unwrap_or_default());
            }
            if application == 0 && self.count("SELECT count(*) FROM sqlite_schema", [])? == 0 {
                return Ok(0);
            }
            let path = self.path.display();
            let message =
                format!("{path} belongs to another program. Move it away or set AFORE_HOME to another folder.");
            Err(Error::new(Code::ForeignStore, message))
        })
    }

    /// Checked again before every write, since a later release may upgrade the store under a running server.
    pub(crate) fn refuse_if_too_new(&self) -> Result<()> {
        if self.meta::<i64>("oldest_writer")?.is_some_and(|oldest| oldest > VERSION) {
            let message = format!("{} was written by a later afore. Upgrade afore to use it.", self.path.display());
            return Err(Error::new(Code::StoreTooNew, message));
        }
        Ok(())
    }

    fn migrate(&self) -> Result<()> {
        // SQLite does not wait for its lock when it changes the journal mode.
        let _alone = FileLock::acquire(&self.path.with_extension("turn"), LOCK_TIMEOUT)?;
        self.run_batch("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE")?;
        let done = self.version()?;
        if done < VERSION {
            tracing::debug!(from = done, to = VERSION, "migrating the schema");
            for migration in &MIGRATIONS[done as usize..] {
                self.run_batch(migration)?;
            }
            if done == 0 {
                self.replace_key()?;
            }
            self.set_meta("oldest_writer", OLDEST_WRITER)?;
            self.run_batch(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}"))?;
        }
        self.run_batch("COMMIT")
    }
}

impl Deref for Store {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
    }
}

/// SQLite's own handler backs off to 100 ms, which would make a short write wait far longer than the lock is held.
fn wait_for_lock(attempts: i32, timeout: Duration) -> bool {
    thread_local!(static SINCE: Cell<Instant> = Cell::new(Instant::now()));
    if attempts == 0 {
        SINCE.set(Instant::now());
    }
    std::thread::sleep(POLL);
    SINCE.get().elapsed() < timeout
}

/// SQLite gives its side files the permissions of the main one.
fn create_private_file(path: &Path) -> Result<()> {
    path.parent().map(create_private_dir).transpose()?;
    private_file().create(true).append(true).open(path).map(drop).at("create", path)
}

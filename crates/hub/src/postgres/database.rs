//! A pool of connections, with PostgreSQL's errors put into afore's words. None may be used on an async thread.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use afore_model::{Code, Error, Id, Result};
use postgres::error::SqlState;
use postgres::types::ToSql;
use postgres::{Client, Row, Statement};
use rustc_hash::FxHashMap;

use super::address::Address;
use super::locked;

const MAX_CONNECTIONS: usize = 16;
const POOL_PATIENCE: Duration = Duration::from_secs(30);
/// Statistics lag far behind a first sync, and the best plan depends on which filters are set.
const SESSION: &str = "SET enable_seqscan = off; SET jit = off; SET plan_cache_mode = force_custom_plan;
    SET work_mem = '32MB'; SET default_transaction_isolation = 'read committed';
    SET hnsw.ef_search = 250; SET hnsw.iterative_scan = relaxed_order";

pub type Params<'a> = &'a [&'a (dyn ToSql + Sync)];

/// What only one process may do at a time.
#[derive(Clone, Copy)]
pub enum Lock {
    Schema = 1,
    Log = 2,
    Embedding = 3,
}

pub struct Database {
    address: Address,
    pool: Mutex<Pool>,
    returned: Condvar,
}

#[derive(Default)]
struct Pool {
    idle: Vec<Link>,
    lent: usize,
}

struct Link {
    client: Client,
    statements: FxHashMap<&'static str, Statement>,
}

/// A place in the pool. Dropping it undoes an open transaction.
pub struct Connection<'a> {
    database: &'a Database,
    link: Option<Link>,
    /// A link that lay in the pool may have died there, which its first statement shows.
    is_untried: bool,
    in_transaction: bool,
}

impl Database {
    pub fn new(address: Address) -> Self {
        Self { address, pool: Mutex::default(), returned: Condvar::new() }
    }

    pub fn connection(&self) -> Result<Connection<'_>> {
        let waited =
            self.returned.wait_timeout_while(locked(&self.pool), POOL_PATIENCE, |pool| pool.lent >= MAX_CONNECTIONS);
        let (mut pool, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() {
            return Err(Error::new(Code::Busy, "Every connection to PostgreSQL is in use. Try again in a moment."));
        }
        pool.lent += 1;
        let link = pool.idle.pop();
        Ok(Connection { database: self, is_untried: link.is_some(), link, in_transaction: false })
    }

    /// A client outside the pool.
    pub fn client(&self) -> Result<Client> {
        self.address
            .connect()
            .and_then(|mut client| client.batch_execute(SESSION).map(|()| client))
            .map_err(|cause| self.explain(&cause))
    }

    pub fn explain(&self, cause: &postgres::Error) -> Error {
        let server = &self.address.server;
        let Some(refusal) = cause.as_db_error().filter(|_| !is_lost(cause)) else {
            let source = || std::error::Error::source(cause).unwrap_or(cause).to_string();
            let detail = cause.as_db_error().map_or_else(source, |refusal| refusal.message().to_owned());
            let advice = "Check that it runs, and the host, port, password and sslmode in the URL";
            return Error::new(
                Code::Unreachable,
                format!("Could not reach PostgreSQL at {server}: {detail}. {advice}."),
            );
        };
        let (code, advice) = match (refusal.code().clone(), &refusal.code().code()[..2]) {
            (SqlState::DISK_FULL, _) => (Code::DiskFull, "Free some space there; what was stored is safe"),
            (SqlState::LOCK_NOT_AVAILABLE, _) | (_, "40" | "53" | "57") => (Code::Busy, "Try again in a moment"),
            (SqlState::INVALID_CATALOG_NAME, _) => (Code::Config, "Make it with `createdb`, or correct the URL"),
            (SqlState::INSUFFICIENT_PRIVILEGE, _) => (Code::Config, "The URL's role must own the database"),
            (SqlState::READ_ONLY_SQL_TRANSACTION, _) => (Code::Config, "The URL must name the primary server"),
            (_, "28") => (Code::Config, "Check the URL's user and password"),
            _ => (Code::Internal, "Its log may say more"),
        };
        Error::new(code, format!("PostgreSQL at {server} said: {}. {advice}.", refusal.message()))
    }
}

impl std::fmt::Debug for Database {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.address.server)
    }
}

/// Whether the connection has ended, as against one statement having failed.
fn is_lost(cause: &postgres::Error) -> bool {
    cause.code().is_none_or(|state| state.code().starts_with("57P") || state.code().starts_with("08"))
}

impl Connection<'_> {
    pub fn rows(&mut self, sql: &'static str, params: Params) -> Result<Vec<Row>> {
        self.attempt(|Link { client, statements }| {
            if !statements.contains_key(sql) {
                statements.insert(sql, client.prepare(sql)?);
            }
            client.query(&statements[sql], params)
        })
    }

    pub fn row(&mut self, sql: &'static str, params: Params) -> Result<Row> {
        let missing = || Error::new(Code::Corrupt, "A row is missing from the hub's database. Restore a backup.");
        self.rows(sql, params)?.pop().ok_or_else(missing)
    }

    pub fn run(&mut self, sql: &'static str, params: Params) -> Result<()> {
        self.rows(sql, params).map(drop)
    }

    pub fn script(&mut self, sql: &str) -> Result<()> {
        self.attempt(|link| link.client.batch_execute(sql))
    }

    pub fn begin(&mut self) -> Result<()> {
        self.script("BEGIN").map(|()| self.in_transaction = true)
    }

    /// Waits for a lock, which lasts as long as the transaction.
    pub fn lock(&mut self, lock: Lock) -> Result<()> {
        const AFOR: i32 = 0x4146_4F52;
        self.run("SELECT pg_advisory_xact_lock($1, $2)", &[&AFOR, &(lock as i32)])
    }

    pub fn commit(&mut self) -> Result<()> {
        self.script("COMMIT").map(|()| self.in_transaction = false)
    }

    fn attempt<T>(&mut self, work: impl Fn(&mut Link) -> Result<T, postgres::Error>) -> Result<T> {
        loop {
            let link = match &mut self.link {
                Some(link) => link,
                None if self.in_transaction => return Err(Error::new(Code::Unreachable, "PostgreSQL hung up.")),
                None => self.link.insert(Link { client: self.database.client()?, statements: FxHashMap::default() }),
            };
            let (outcome, may_retry) = (work(link), std::mem::take(&mut self.is_untried));
            if outcome.as_ref().is_err_and(is_lost) {
                self.link = None;
            }
            if self.link.is_some() || !may_retry {
                return outcome.map_err(|cause| self.database.explain(&cause));
            }
        }
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        let is_clean = !self.in_transaction || self.script("ROLLBACK").is_ok();
        let link = self.link.take().filter(|_| is_clean);
        let mut pool = locked(&self.database.pool);
        pool.idle.extend(link);
        pool.lent -= 1;
        self.database.returned.notify_one();
    }
}

/// Ids as a `bytea[]`.
pub fn byte_array(ids: &[Id]) -> Vec<&[u8]> {
    ids.iter().map(|id| id.0.as_slice()).collect()
}

pub fn id_from(bytes: &[u8]) -> Id {
    Id(bytes.try_into().unwrap_or_default())
}

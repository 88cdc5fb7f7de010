//! A fresh database on the server in AFORE_TEST_POSTGRES.

use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::Machine;

pub struct Database {
    pub url: String,
    server: String,
    name: String,
}

impl Database {
    /// `None` if no server is named.
    pub fn fresh() -> Option<Self> {
        std::env::var("AFORE_TEST_POSTGRES").ok().filter(|server| !server.is_empty()).map(|server| Self::on(&server))
    }

    /// `server` is the URL of any database there, for a superuser.
    pub fn on(server: &str) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("afore_test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        psql(server, &format!("CREATE DATABASE {name}")).unwrap();
        let (place, options) = server.split_once('?').unwrap_or((server, ""));
        let url = format!("{}/{name}?{options}", place.rsplit_once('/').unwrap().0);
        Self { url, server: server.to_owned(), name }
    }

    /// One of PostgreSQL's programs: in AFORE_TEST_POSTGRES_PROGRAMS, else on the `PATH`.
    pub fn program(name: &str) -> PathBuf {
        PathBuf::from(std::env::var_os("AFORE_TEST_POSTGRES_PROGRAMS").unwrap_or_default()).join(name)
    }

    /// A new machine whose hub commands use this database.
    pub fn machine(&self) -> Machine {
        let mut machine = Machine::new();
        machine.variables.push(("AFORE_DATABASE", self.url.clone().into()));
        machine
    }

    /// The rows that `sql` gives, one a line.
    #[track_caller]
    pub fn sql(&self, sql: &str) -> String {
        psql(&self.url, sql).unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let _ = psql(&self.server, &format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}

fn psql(url: &str, sql: &str) -> Result<String, String> {
    let output = Command::new(Database::program("psql"))
        .args(["-XAtq", "-d", url, "-c", sql])
        .output()
        .expect("psql is installed");
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

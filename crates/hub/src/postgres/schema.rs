//! Makes the tables in a new database, and refuses one that cannot hold a hub.

use afore_model::{Code, Error, Result};

use super::database::{Connection, Lock};

const VERSION: i32 = 1;
/// The first with iterative index scans.
const OLDEST_PGVECTOR: [u32; 2] = [0, 8];
/// The first with multiranges.
const OLDEST_POSTGRESQL: i32 = 14;

pub fn prepare(connection: &mut Connection) -> Result<()> {
    if !exists(connection)? {
        connection.begin()?;
        connection.lock(Lock::Schema)?;
        if !exists(connection)? {
            check_server(connection)?;
            add_pgvector(connection)?;
            connection.script(include_str!("schema.sql"))?;
        }
        connection.commit()?;
    }
    if connection.row("SELECT max(schema) FROM afore.version", &[])?.get::<_, Option<i32>>(0) > Some(VERSION) {
        return Err(Error::new(
            Code::StoreTooNew,
            "The database was written by a later afore. Upgrade afore to use it.",
        ));
    }
    Ok(())
}

fn exists(connection: &mut Connection) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'afore' AND tablename = 'version')";
    Ok(connection.row(sql, &[])?.get(0))
}

fn check_server(connection: &mut Connection) -> Result<()> {
    let sql = "SELECT current_setting('server_version_num')::integer / 10000, current_setting('server_encoding')";
    let row = connection.row(sql, &[])?;
    let (version, encoding): (i32, &str) = (row.get(0), row.get(1));
    if version < OLDEST_POSTGRESQL {
        return Err(unfit(format!("The server runs PostgreSQL {version}. A hub needs {OLDEST_POSTGRESQL} or later.")));
    }
    if encoding != "UTF8" {
        let advice = "Make one with `createdb --encoding UTF8 --template template0`";
        return Err(unfit(format!("The database's encoding is {encoding}, which cannot hold every script. {advice}.")));
    }
    Ok(())
}

fn add_pgvector(connection: &mut Connection) -> Result<()> {
    let sql = "SELECT coalesce(installed_version, default_version) FROM pg_available_extensions WHERE name = 'vector'";
    let Some(version) = connection.rows(sql, &[])?.first().map(|row| row.get::<_, String>(0)) else {
        return Err(unfit("The PostgreSQL server lacks pgvector. Install version 0.8 or later on its machine.".into()));
    };
    if version.split('.').map(|part| part.parse().unwrap_or(0)).lt(OLDEST_PGVECTOR) {
        let advice = "Install 0.8 or later, then run `ALTER EXTENSION vector UPDATE`";
        return Err(unfit(format!("The database has pgvector {version}. {advice}.")));
    }
    connection.script("CREATE EXTENSION IF NOT EXISTS vector").map_err(|cause| match cause.code {
        Code::Config => unfit(
            "This database lacks pgvector, and this role may not add it. \
             As a superuser, run `CREATE EXTENSION vector` in it."
                .into(),
        ),
        _ => cause,
    })
}

fn unfit(message: String) -> Error {
    Error::new(Code::Config, message)
}

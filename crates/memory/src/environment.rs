//! What the library needs to know of the machine it runs on. A front fills it in.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use afore_model::time::{Period, local_zone};
use afore_model::{Code, Error, Result, Time};
use afore_vault::VAULT_FILES;

const MAX_DEVICE_CHARS: usize = 64;

/// When the configuration was last edited, when the database file was made if it exists, and when each of the
/// vault's files was last written, with its size.
pub(crate) type Stamp = (Option<SystemTime>, Option<Option<SystemTime>>, [Option<(SystemTime, u64)>; 2]);

/// The folders and variables of one process.
#[derive(Debug, Clone)]
pub struct Environment {
    /// The data folder.
    pub data: PathBuf,
    /// The folder that models are kept in.
    pub models: PathBuf,
    /// The person's home folder, under which harnesses keep their history.
    pub home: PathBuf,
    /// The working directory, which decides the current project.
    pub cwd: PathBuf,
    /// The environment variables.
    pub variables: HashMap<OsString, OsString>,
}

impl Environment {
    /// The value of a variable, unless it is unset or empty.
    pub fn variable(&self, name: &str) -> Option<OsString> {
        // Windows ignores the case of names.
        let in_any_case = || self.variables.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        let value = self.variables.get(std::ffi::OsStr::new(name));
        value.or_else(|| Some(cfg!(windows).then(in_any_case)??.1)).filter(|value| !value.is_empty()).cloned()
    }

    /// Whether downloads are forbidden.
    pub fn is_offline(&self) -> bool {
        self.switch("AFORE_OFFLINE").unwrap_or(false)
    }

    /// Whether work may be started that outlives the command.
    pub fn allows_background(&self) -> bool {
        self.switch("AFORE_BACKGROUND").unwrap_or(true)
    }

    fn switch(&self, name: &str) -> Option<bool> {
        self.variable(name).map(|value| !["0", "false", "no", "off"].iter().any(|off| value.eq_ignore_ascii_case(off)))
    }

    /// The log of warnings and of background work's failures, which exists once there has been one.
    pub fn log_file(&self) -> PathBuf {
        self.data.join("logs").join("afore.log")
    }

    /// The configuration file, which need not exist.
    pub fn config_file(&self) -> PathBuf {
        self.data.join("config.toml")
    }

    /// The database.
    pub fn store_file(&self) -> PathBuf {
        self.data.join("afore.db")
    }

    /// `path` made absolute, with `~`, `.` and `..` resolved. It need not exist.
    pub fn absolute(&self, path: &Path) -> PathBuf {
        let joined = path.strip_prefix("~").map_or_else(|_| self.cwd.join(path), |inside| self.home.join(inside));
        let mut absolute = PathBuf::new();
        for component in joined.components() {
            match component {
                Component::ParentDir => drop(absolute.pop()),
                other => absolute.push(other),
            }
        }
        absolute
    }

    /// The first and last instant of a date range, read in the local time zone.
    pub(crate) fn bounds(&self, since: Option<&str>, until: Option<&str>) -> Result<(Option<Time>, Option<Time>)> {
        let period =
            |text: Option<&str>| text.map(|text| Period::parse(text, &Time::now().in_zone(&local_zone()))).transpose();
        Ok((period(since)?.map(|period| period.first), period(until)?.map(|period| period.last)))
    }

    pub(crate) fn stamp(&self) -> Stamp {
        let configured = self.config_file().metadata().and_then(|metadata| metadata.modified()).ok();
        let vault = VAULT_FILES.map(|name| {
            let metadata = self.data.join(name).metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        });
        (configured, self.store_file().metadata().ok().map(|metadata| metadata.created().ok()), vault)
    }

    pub(crate) fn device(&self) -> Result<Option<String>> {
        let Some(name) = self.variable("AFORE_DEVICE") else { return Ok(None) };
        let name = name.to_string_lossy().trim().to_owned();
        if name.is_empty()
            || name.chars().count() > MAX_DEVICE_CHARS
            || name.contains(|c: char| c == '@' || c.is_control())
        {
            let message = format!("AFORE_DEVICE is {name:?}. Use up to {MAX_DEVICE_CHARS} characters, without \"@\".");
            return Err(Error::new(Code::Config, message));
        }
        Ok(Some(name))
    }
}

/// The host's name without its domain.
pub(crate) fn host_name() -> String {
    let name = gethostname::gethostname();
    let name = name.to_string_lossy();
    name.split(['.', '@']).next().filter(|name| !name.is_empty()).unwrap_or("device").to_owned()
}

//! How another program starts this afore on this data folder, without the person's shell set-up.

use std::collections::BTreeMap;
use std::ffi::OsStr;

use afore_memory::Environment;
use afore_model::{Error, Result};
use afore_sources::setup::WindowsShell;
use serde::{Deserialize, Serialize};

use super::windows_command;
use crate::own_path;

/// The variables that a [`Launch`] for a harness may set.
pub const PINNED_VARIABLES: [&str; 3] = ["AFORE_HOME", "AFORE_MODELS", "AFORE_DEVICE"];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Launch {
    pub program: String,
    pub env: BTreeMap<String, String>,
    /// The variables to pass on by name, for a harness that would withhold them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passed: Vec<String>,
}

impl Launch {
    pub fn current(environment: &Environment) -> Result<Self> {
        let program = text(own_path::lasting(environment)?.as_ref())?;
        let mut launch = Self { program, env: BTreeMap::new(), passed: Vec::new() };
        for (name, base, folder) in [
            ("AFORE_HOME", "XDG_DATA_HOME", &environment.data),
            ("AFORE_MODELS", "XDG_CACHE_HOME", &environment.models),
        ] {
            if environment.variable(name).or_else(|| environment.variable(base)).is_some() {
                launch.env.insert(name.to_owned(), text(folder.as_ref())?);
            }
        }
        launch.with_variables(environment, &["AFORE_DEVICE"])
    }

    /// With the present values of those of `names` that are set.
    pub fn with_variables(mut self, environment: &Environment, names: &[&str]) -> Result<Self> {
        for name in names {
            self.env.extend(
                environment
                    .variable(name)
                    .map(|value| text(&value))
                    .transpose()?
                    .map(|value| ((*name).to_owned(), value)),
            );
        }
        Ok(self)
    }

    pub fn shell_command(&self, arguments: &[&str]) -> String {
        if cfg!(windows) {
            return windows_command::line(&self.program, &self.env, arguments, WindowsShell::Bash);
        }
        let variables = self.env.iter().map(|(name, value)| format!("{name}={}", quoted(value)));
        let words = std::iter::once(self.program.as_str()).chain(arguments.iter().copied()).map(quoted);
        variables.chain(words).collect::<Vec<_>>().join(" ")
    }
}

/// `word` as a shell reads it back.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) {
        return afore_shell::powershell_word(word);
    }
    // Only a NUL cannot be quoted, and no path or variable holds one.
    shlex::try_quote(word).map(Into::into).unwrap_or_default()
}

fn text(value: &OsStr) -> Result<String> {
    let text = value.to_str().filter(|text| !text.contains(char::is_control));
    text.map(str::to_owned).ok_or_else(|| {
        Error::invalid(format!(
            "{value:?} is not one line of UTF-8, so no settings file can name it. Choose another name."
        ))
    })
}

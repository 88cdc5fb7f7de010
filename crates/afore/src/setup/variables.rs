//! The variables that embedding and sync need, in a process that is not started from the person's shell.

use afore_memory::{EmbeddingKey, Environment};
use afore_sources::setup::Variables;

/// Those that say how servers are reached.
pub fn network() -> impl Iterator<Item = &'static str> {
    afore_net::VARIABLES.into_iter().chain(["HF_ENDPOINT"])
}

/// A configuration that cannot be read names no key. Opening the memory reports it.
fn key(environment: &Environment) -> Option<EmbeddingKey> {
    let key = EmbeddingKey::of(environment);
    key.inspect_err(|error| tracing::debug!(code = %error.code, "could not look for the embedding key")).ok()?
}

/// Those that a harness must be told to pass on.
pub fn by_name(environment: &Environment, passing: Variables) -> Vec<String> {
    match passing {
        Variables::Inherited => Vec::new(),
        // These need not be set yet.
        Variables::Listed => network().map(str::to_owned).chain(key(environment).map(|key| key.variable)).collect(),
        Variables::Referenced => {
            let Needs { key, network } = Needs::of(environment);
            let secret = network.into_iter().filter(|name| may_hold_password(environment, name));
            secret.map(str::to_owned).chain(key).collect()
        }
    }
}

/// Those whose values may be written into a scheduler's job.
pub fn by_value(environment: &Environment) -> Vec<&'static str> {
    network().filter(|name| !may_hold_password(environment, name)).collect()
}

fn may_hold_password(environment: &Environment, name: &str) -> bool {
    let is_path = name.starts_with("SSL_CERT_");
    !is_path && environment.variable(name).is_some_and(|value| value.to_string_lossy().contains(['@', '?']))
}

/// What is in use here, and so is needed elsewhere too.
pub struct Needs {
    /// The embedding key's variable, unless the vault has the key.
    pub key: Option<String>,
    /// The network's variables that are set.
    pub network: Vec<&'static str>,
}

impl Needs {
    pub fn of(environment: &Environment) -> Self {
        Self {
            key: key(environment).filter(|key| !key.is_in_vault).map(|key| key.variable),
            network: network().filter(|name| environment.variable(name).is_some()).collect(),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.key.as_deref().into_iter().chain(self.network.iter().copied())
    }
}

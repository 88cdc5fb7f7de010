//! The histories that lie on this machine, before any is imported. No transcript is opened.

use afore_model::{Harness, Result, Time};
use afore_sources::Source;
use serde::Serialize;

use crate::config::Config;
use crate::environment::Environment;
use crate::import::exclusions::path_patterns;

/// What one harness has written in its usual places.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FoundHistory {
    /// Whose it is.
    pub harness: Harness,
    /// Its files and databases, without those that the configuration excludes.
    pub files: usize,
    /// Their size.
    pub bytes: u64,
    /// When the latest was written.
    pub written: Time,
}

/// The most recently written first, and what could not be listed.
pub(super) fn histories(environment: &Environment) -> Result<(Vec<FoundHistory>, Vec<String>)> {
    let excluded = path_patterns(&Config::load(&environment.config_file())?.import, &environment.home)?;
    let mut discovery = afore_sources::discover_home(&environment.home, &|name| environment.variable(name));
    discovery.sources.retain(|source| !source.path.ancestors().any(|path| excluded.is_match(path)));
    let history = |&harness: &Harness| {
        let own: Vec<&Source> = discovery.sources.iter().filter(|source| source.harness == Some(harness)).collect();
        let written = own.iter().map(|source| source.modified).max()?;
        Some(FoundHistory { harness, files: own.len(), bytes: own.iter().map(|source| source.size).sum(), written })
    };
    let mut found: Vec<FoundHistory> = Harness::ALL.iter().filter_map(history).collect();
    found.sort_by_key(|history| std::cmp::Reverse(history.written));
    Ok((found, discovery.warnings))
}

//! What there is of each source on this machine, and what is stored of it.

use std::path::{Path, PathBuf};

use afore_model::{Harness, Result};
use afore_sources::Source;
use serde::Serialize;

use crate::caller::Caller;
use crate::context::Context;
use crate::health::status;
use crate::history::census;
use crate::import::exclusions::Exclusions;
use crate::import::usual;

/// Every source that afore can read.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Survey {
    /// In the order of the registry.
    pub sources: Vec<SourceSummary>,
    /// What could not be listed.
    pub warnings: Vec<String>,
}

/// One harness or kind of export.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SourceSummary {
    /// Its short name.
    pub harness: Harness,
    /// What its makers call it.
    pub name: &'static str,
    /// What its reader was checked against: `real program`, `real files` or `invented files`.
    pub checked: &'static str,
    /// The most that `afore setup` can add to it: `hooks`, `tools`, or `none`.
    pub wiring: &'static str,
    /// Whether it is read only when it is named.
    pub needs_path: bool,
    /// Where its files were found.
    pub places: Vec<PathBuf>,
    /// The files and databases that were found, without those that are excluded.
    pub files: u64,
    /// Their size.
    pub bytes: u64,
    /// How many of them are new or have changed since they were imported.
    pub unread: u64,
    /// Stored top-level sessions, from anywhere.
    pub sessions: u64,
    /// Stored messages.
    pub messages: u64,
}

pub(crate) fn survey(context: &Context, caller: &Caller) -> Result<Survey> {
    let (found, exclusions) = (usual::discover(context, &caller.device)?, Exclusions::of(context, caller)?);
    let (stamps, stored) = (context.store.source_stamps()?, status::by_harness(&census::by_flags(context)?));
    let is_unread = |source: &&&Source| {
        stamps.get(&*source.path.to_string_lossy()).is_none_or(|(stamp, _)| *stamp != source.stamp.cast_signed())
    };
    let summarize = |&harness: &Harness| {
        let is_own = |source: &&Source| source.harness == Some(harness) && !exclusions.has_path(&source.path);
        let own: Vec<_> = found.sources.iter().filter(is_own).collect();
        let (definition, count) =
            (afore_sources::harness::of(harness), stored.get(&harness).copied().unwrap_or_default());
        let has_tools = definition.setup().is_some_and(|setup| !setup.files.is_empty());
        SourceSummary {
            harness,
            name: harness.display_name(),
            checked: definition.checked().name(),
            wiring: match (definition.dialect(), has_tools) {
                (Some(_), _) => "hooks",
                (None, true) => "tools",
                (None, false) => "none",
            },
            needs_path: definition.places().are_unknown(),
            places: places(own.iter().map(|source| source.path.as_path()), &context.environment.home),
            files: own.len() as u64,
            bytes: own.iter().map(|source| source.size).sum(),
            unread: own.iter().filter(is_unread).count() as u64,
            sessions: count.sessions,
            messages: count.messages,
        }
    };
    Ok(Survey { sources: Harness::ALL.iter().map(summarize).collect(), warnings: found.warnings })
}

/// The deepest folders that hold `files`, none as wide as the home or a folder directly in it or in the root.
fn places<'a>(files: impl Iterator<Item = &'a Path>, home: &Path) -> Vec<PathBuf> {
    let is_narrow =
        |folder: &&Path| folder.strip_prefix(home).map_or(folder.iter().count() > 2, |rest| rest.iter().count() > 1);
    let mut places: Vec<PathBuf> = Vec::new();
    for folder in files.filter_map(Path::parent) {
        let shared = |place: &PathBuf| folder.ancestors().find(|above| place.starts_with(above));
        let joined = places.iter_mut().find_map(|place| {
            let above = shared(place).filter(|above| is_narrow(above) || *above == place.as_path())?;
            Some((place, above))
        });
        match joined {
            Some((place, above)) => *place = above.to_owned(),
            None => places.push(folder.to_owned()),
        }
    }
    places
}

//! What the data folder holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use afore_model::{Harness, Kind, Result, Time};
use afore_search::IndexState;
use afore_store::ItemFlags;
use schemars::JsonSchema;
use serde::Serialize;

use crate::caller::Caller;
use crate::context::Context;
use crate::damage;
use crate::fleet::hub_status::{self, HubStatus};
use crate::forget::unfinished;
use crate::history::{automated, census};
use crate::import::cursors;
use crate::import::drift::FormatDrift;
use crate::import::folders::followed::FollowedFolder;
use crate::import::folders::refresh;
use crate::indexes::language;
use crate::indexes::meaning::{self, MeaningStatus};
use crate::logging::OrLog;
use crate::policy::notices;
use crate::projects::catalog::Catalog;
use crate::projects::resolve;
use crate::warning::Warning;

/// Counts of what is stored, and the state of the indexes.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Status {
    /// afore's version.
    pub version: &'static str,
    /// This device's name.
    pub device: String,
    /// The data folder.
    pub data: PathBuf,
    /// Its size.
    pub bytes: u64,
    /// The project that the working directory is in.
    pub project: Option<String>,
    /// How many projects there are.
    pub projects: usize,
    /// Top-level sessions.
    pub sessions: u64,
    /// Sessions that another started.
    pub subagents: u64,
    /// Messages of all sessions.
    pub messages: u64,
    /// Sections of documents.
    pub docs: u64,
    /// Notes that are neither superseded nor retracted.
    pub notes: u64,
    /// Task cards.
    pub cards: u64,
    /// Diary entries.
    pub diary_entries: u64,
    /// Dated facts.
    pub facts: u64,
    /// Sessions and messages by harness.
    pub harnesses: BTreeMap<Harness, HarnessCount>,
    /// When an import last read anything.
    pub last_import: Option<Time>,
    /// The keyword index.
    pub keywords: IndexState,
    /// Search by meaning.
    pub meaning: MeaningStatus,
    /// The hubs that this machine has joined.
    pub hubs: Vec<HubStatus>,
    /// Faults that need attention.
    pub warnings: Vec<String>,
}

/// A [`Status`], with automated sessions and drift.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FullStatus {
    /// The counts and the state of the indexes.
    #[serde(flatten)]
    pub status: Status,
    /// Sessions that programs ran for their own purposes. They count neither as sessions nor as subagents.
    pub automated: u64,
    /// What the sources hold that is not understood. The warnings say it too.
    pub drift: Vec<FormatDrift>,
    /// The imported folders that are kept current.
    pub folders: Vec<FollowedFolder>,
}

/// The part of a [`Status`] that describes the memory and not the machine that holds it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Counts {
    /// afore's version.
    pub version: &'static str,
    /// How many projects there are.
    pub projects: usize,
    /// Top-level sessions.
    pub sessions: u64,
    /// Sessions that another started.
    pub subagents: u64,
    /// Messages of all sessions.
    pub messages: u64,
    /// Sections of documents.
    pub docs: u64,
    /// Notes that are neither superseded nor retracted.
    pub notes: u64,
    /// Task cards.
    pub cards: u64,
    /// Diary entries.
    pub diary_entries: u64,
    /// Dated facts.
    pub facts: u64,
    /// Sessions and messages by harness.
    pub harnesses: BTreeMap<Harness, HarnessCount>,
    /// Sessions that programs ran for their own purposes.
    pub automated: u64,
}

/// What one caller may know of a memory's state.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum StatusReport {
    /// For a caller on the machine itself.
    Whole(Box<FullStatus>),
    /// For a remote caller.
    Counts(Counts),
}

/// What came from one harness.
#[derive(Debug, Clone, Copy, Default, Serialize, JsonSchema)]
pub struct HarnessCount {
    /// Top-level sessions.
    pub sessions: u64,
    /// Messages.
    pub messages: u64,
}

pub(crate) fn by_harness(census: &[(ItemFlags, u64)]) -> BTreeMap<Harness, HarnessCount> {
    let mut harnesses: BTreeMap<Harness, HarnessCount> = BTreeMap::new();
    for (traits, count) in census {
        match (traits.harness(), traits.kind()) {
            (Some(harness), Some(Kind::Message)) => harnesses.entry(harness).or_default().messages += count,
            (Some(harness), Some(Kind::Session)) if !traits.is_subagent() => {
                harnesses.entry(harness).or_default().sessions += count
            }
            _ => {}
        }
    }
    harnesses
}

/// Counts what is stored.
pub(crate) fn status(context: &Context, caller: &Caller) -> Result<FullStatus> {
    let (catalog, census) = (Catalog::load(&context.store)?, census::by_flags(context)?);
    let count =
        |kind| census.iter().filter(|(traits, _)| traits.kind() == Some(kind)).map(|(_, count)| count).sum::<u64>();
    let harnesses = by_harness(&census);
    let sessions = harnesses.values().map(|count| count.sessions).sum();
    let automated = census.iter().filter(|(traits, _)| traits.kind() == Some(Kind::Session) && traits.is_automated());
    let (automated, hidden) =
        (automated.map(|(_, count)| count).sum(), automated::projects_of_programs(&context.store)?);
    let troubled = cursors::troubled(&context.store)?;
    let drift = cursors::drift_of(&troubled);
    let faults = (troubled.into_iter().filter_map(|cursor| cursor.problem))
        .chain(drift.iter().map(ToString::to_string))
        .chain(damage::shrinkage_warning(&context.store)?.map(|(warning, _)| warning))
        .chain(context.store.refuse_if_read_only().err().map(|error| error.message))
        .chain(unfinished::is_any(&context.store)?.then(|| unfinished::WARNING.to_owned()))
        .chain(notices::not_fetched(context, caller))
        .chain(language::advice(context).or_log("sample the language of prompts").flatten())
        .chain(context.environment.hook_faults());
    let status = Status {
        version: env!("CARGO_PKG_VERSION"),
        device: caller.device.clone(),
        data: context.environment.data.clone(),
        bytes: folder_size(&context.environment.data),
        project: resolve::current_project(context, caller, &catalog).map(|project| project.name.clone()),
        projects: catalog
            .projects
            .iter()
            .filter(|project| !project.is_mail() && !project.is_removed() && !hidden.contains(&project.id))
            .count(),
        sessions,
        subagents: count(Kind::Session) - sessions - automated,
        messages: count(Kind::Message),
        docs: count(Kind::Passage),
        notes: count(Kind::Note),
        cards: count(Kind::Card),
        diary_entries: count(Kind::Diary),
        facts: count(Kind::Fact),
        harnesses,
        last_import: context.store.last_import()?,
        keywords: context.engine.keywords().state(&context.store)?,
        meaning: meaning::meaning_status(context)?,
        hubs: hub_status::hub_statuses(context, caller).or_log("describe the hubs").unwrap_or_default(),
        warnings: caller.tell_all(faults.map(Warning::LocalFault)),
    };
    let folders = if caller.is_remote() { Vec::new() } else { refresh::followed(context, caller)? };
    Ok(FullStatus { folders, status, automated, drift })
}

pub(crate) fn report(context: &Context, caller: &Caller) -> Result<StatusReport> {
    let status = status(context, caller)?;
    if !caller.is_remote() {
        return Ok(StatusReport::Whole(Box::new(status)));
    }
    let Status {
        version,
        projects,
        sessions,
        subagents,
        messages,
        docs,
        notes,
        cards,
        diary_entries,
        facts,
        harnesses,
        ..
    } = status.status;
    Ok(StatusReport::Counts(Counts {
        version,
        projects,
        sessions,
        subagents,
        messages,
        docs,
        notes,
        cards,
        diary_entries,
        facts,
        harnesses,
        automated: status.automated,
    }))
}

fn folder_size(folder: &Path) -> u64 {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| entry.metadata().ok()).map(|metadata| metadata.len()).sum()
}

//! What the data folder holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use afore_model::{Harness, Kind, Result, Time};
use afore_search::IndexState;
use serde::Serialize;

use crate::projects::Catalog;
use crate::{MeaningStatus, Memory};

/// Counts of what is stored, and the state of the indexes.
#[derive(Debug, Clone, Serialize)]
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
    pub hubs: Vec<crate::HubStatus>,
    /// Faults that need attention.
    pub warnings: Vec<String>,
}

/// What came from one harness.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct HarnessCount {
    /// Top-level sessions.
    pub sessions: u64,
    /// Messages.
    pub messages: u64,
}

impl Memory {
    /// Counts what is stored.
    pub fn status(&self) -> Result<Status> {
        let (catalog, census) = (Catalog::load(&self.store)?, self.store.census()?);
        let count =
            |kind| census.iter().filter(|(traits, _)| traits.kind() == Some(kind)).map(|(_, count)| count).sum::<u64>();
        let mut harnesses: BTreeMap<Harness, HarnessCount> = BTreeMap::new();
        for (traits, count) in &census {
            match (traits.harness(), traits.kind()) {
                (Some(harness), Some(Kind::Message)) => harnesses.entry(harness).or_default().messages += count,
                (Some(harness), Some(Kind::Session)) if !traits.is_subagent() => {
                    harnesses.entry(harness).or_default().sessions += count
                }
                _ => {}
            }
        }
        let sessions = harnesses.values().map(|count| count.sessions).sum();
        Ok(Status {
            version: env!("CARGO_PKG_VERSION"),
            device: self.device.clone(),
            data: self.environment.data.clone(),
            bytes: folder_size(&self.environment.data),
            project: self.current_project(&catalog).map(|project| project.name.clone()),
            projects: catalog.projects.iter().filter(|project| !project.is_mail()).count(),
            sessions,
            subagents: count(Kind::Session) - sessions,
            messages: count(Kind::Message),
            docs: count(Kind::Passage),
            notes: count(Kind::Note),
            cards: count(Kind::Card),
            diary_entries: count(Kind::Diary),
            facts: count(Kind::Fact),
            harnesses,
            last_import: self.store.last_import()?,
            keywords: self.engine.keywords().state(&self.store)?,
            meaning: self.meaning_status()?,
            hubs: self.hub_statuses()?,
            warnings: [self.barren_sources()?, self.environment.hook_faults()].concat(),
        })
    }

    /// Why each source that is still there yields nothing.
    pub(crate) fn barren_sources(&self) -> Result<Vec<String>> {
        let cursors = self.store.troubled_cursors()?.into_iter().filter(|cursor| Path::new(&cursor.path).exists());
        Ok(cursors.filter_map(|cursor| cursor.problem).collect())
    }
}

fn folder_size(folder: &Path) -> u64 {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| entry.metadata().ok()).map(|metadata| metadata.len()).sum()
}

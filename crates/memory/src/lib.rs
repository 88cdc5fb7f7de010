//! The library behind every front of afore.
//!
//! A front gathers an [`Environment`], opens a [`Memory`] and calls one method for each thing a person or agent can
//! ask. Results serialise to the JSON that the command line prints. Nothing here touches a terminal or reads the
//! process's environment.
#![deny(missing_docs)]

mod archive;
mod audience;
mod branches;
mod brief;
mod cards;
mod citation;
mod config;
mod details;
mod diary;
mod doctor;
mod environment;
mod facts;
mod file_search;
mod fleet;
mod forget;
mod frame;
mod hooks;
mod import;
mod indexing;
mod input;
mod links;
mod listing;
mod lookup;
mod mail;
mod meaning;
mod migrate;
mod notes;
mod overview;
mod power;
mod projects;
mod scratch;
mod search;
mod sessions;
mod show;
mod status;
mod vault;

use std::sync::{Arc, OnceLock};

use afore_model::Result;
use afore_redact::Redactor;
use afore_search::Engine;
pub use afore_search::{Category, IndexState, Mode, Signals};
pub use afore_sources::docs::read as read_text;
use afore_store::Store;
pub use archive::*;
use audience::Audience;
pub use brief::{Brief, BriefOptions};
pub use cards::{CARD_RULE, CardView, UserWords};
pub use citation::{Citation, SourceCitation};
pub use config::Config;
pub use details::{Details, NoteDetails};
pub use doctor::{Check, Diagnosis, Verdict};
pub use environment::Environment;
pub use facts::{Direction, Statement};
pub use fleet::*;
pub use forget::*;
pub use hooks::*;
pub use import::*;
pub use indexing::{IndexOptions, IndexReport};
pub use links::Connection;
pub use listing::{Kept, ListOptions, Listing, Saved};
pub use mail::*;
pub use meaning::MeaningStatus;
pub use migrate::*;
pub use notes::{Hot, HotChanges, HotLine, NewNote, NoteChange, NoteFields, NoteFilter, Relation, Similar, TopicCount};
pub use overview::*;
pub use projects::ProjectSummary;
pub use search::{Hit, SearchOptions, SearchResults};
pub use sessions::{SessionList, SessionOptions, SessionSummary};
pub use show::{Heading, ShowOptions, Shown, Version};
pub use status::{HarnessCount, Status};
pub use vault::*;

/// How far a long task has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// How much of the sources has been read.
    Reading {
        /// Read so far.
        done: u64,
        /// To be read in all.
        total: u64,
    },
    /// Records that the keyword index has yet to read.
    Indexing {
        /// Still to do.
        left: u64,
    },
    /// Records exchanged with a hub.
    Syncing {
        /// Sent or received so far.
        done: u64,
        /// To be sent and received in all.
        total: u64,
    },
    /// Bytes of the model fetched.
    Downloading {
        /// Fetched so far.
        done: u64,
        /// To be fetched in all.
        total: u64,
    },
    /// Items still to be embedded.
    Embedding {
        /// Still to do.
        left: u64,
    },
}

/// One data folder, open.
pub struct Memory {
    environment: Environment,
    config: Config,
    store: Store,
    engine: Engine,
    device: String,
    redactor: OnceLock<Redactor>,
    /// With its model's tag.
    embedder: Option<(String, Arc<afore_embed::Embedder>)>,
    lender: Option<Lender>,
    hosted_devices: Vec<String>,
    /// For a visitor, the project that stands in for a working directory.
    visited_project: Option<String>,
    stamp: environment::Stamp,
    is_server: bool,
    /// Set while a briefing is only looked at, so that no mail counts as told.
    is_previewing: bool,
    audience: Audience,
    /// The part of the author before the `@`.
    actor: String,
}

impl Memory {
    /// Opens the data folder, creating it on first use.
    pub fn open(environment: Environment) -> Result<Self> {
        let config = Config::load(&environment.config_file())?;
        let mut store = Store::open(&environment.store_file())?;
        let named = environment.device()?;
        let remembered = store.remembered_device(|| named.clone().unwrap_or_else(environment::host_name))?;
        let engine = Engine::new(&environment.data);
        Ok(Self {
            stamp: environment.stamp(),
            device: named.unwrap_or(remembered),
            environment,
            config,
            store,
            engine,
            embedder: None,
            lender: None,
            hosted_devices: Vec::new(),
            visited_project: None,
            is_server: false,
            is_previewing: false,
            audience: Audience::Person,
            actor: "cli".to_owned(),
            redactor: OnceLock::new(),
        })
    }

    /// Says that this will answer many requests, so that the model is worth preparing fully.
    #[must_use]
    pub fn serving(self) -> Self {
        Self { is_server: true, ..self }
    }

    /// Acts for the agent in `harness`: it signs what is kept, and sees only what an agent may.
    #[must_use]
    pub fn for_agent(self, harness: &str) -> Self {
        Self { audience: Audience::Agent, actor: harness.to_owned(), ..self }
    }

    /// Whether the configuration and the database file are still those that were opened. A server checks before each use.
    pub fn is_current(&self) -> bool {
        self.stamp == self.environment.stamp()
    }

    /// Where this memory runs.
    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    /// The store, for the parts of afore that copy records between machines.
    pub fn store(&mut self) -> &mut Store {
        &mut self.store
    }

    fn author(&self) -> String {
        format!("{}@{}", self.actor, self.device)
    }
}

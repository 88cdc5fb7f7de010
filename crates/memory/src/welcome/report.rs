//! How far a person has come with afore, and what to do next.

use std::collections::BTreeMap;

use afore_importers::OtherMemory;
use afore_model::{Harness, Kind, Result};
use afore_store::Tables;
use serde::Serialize;

use crate::caller::Caller;
use crate::context::Context;
use crate::damage;
use crate::environment::Environment;
use crate::health::status::{self, HarnessCount};
use crate::history::census;
use crate::import::running;
use crate::migrate::host::other_memories;
use crate::welcome::found::{self, FoundHistory};
use crate::welcome::highlights::{self, Highlights};

/// What `setup` has done on this machine, which the library does not know.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct SetupState {
    /// The harnesses that have afore in their settings.
    pub set_up: Vec<Harness>,
    /// Those that are installed, and do not.
    pub not_set_up: Vec<Harness>,
    /// Why some that are set up cannot start afore.
    #[serde(skip)]
    pub faults: Vec<String>,
}

/// A command that is worth running next.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct NextStep {
    /// The command. A word in capitals is for the person to replace.
    pub command: String,
    /// What it does for them.
    pub purpose: String,
}

/// What a person is shown first.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Welcome {
    /// The stored sessions and messages of each harness.
    pub stored: BTreeMap<Harness, HarnessCount>,
    /// The stored notes, cards, diary entries, facts and sections of documents.
    pub other_items: u64,
    /// Until a conversation is stored, the histories on this machine.
    pub found: Vec<FoundHistory>,
    /// Whether another process is importing, so that more is to come.
    pub importing: bool,
    /// Which harnesses use afore.
    #[serde(flatten)]
    pub setup: SetupState,
    /// A little of the history.
    #[serde(flatten)]
    pub history: Highlights,
    /// The most useful first.
    pub next_steps: Vec<NextStep>,
    /// Faults that need attention.
    pub warnings: Vec<String>,
}

/// Describes this machine. If it has no store yet, nothing is created.
pub fn welcome(environment: &Environment, setup: SetupState) -> Result<Welcome> {
    let (importing, store_file) = (running::is_any(environment), environment.store_file());
    let mut welcome = Welcome { importing, setup, ..Welcome::default() };
    let mut is_damaged = false;
    if store_file.exists() {
        let (mut context, caller) = Context::open(environment.clone())?;
        describe_store(&mut context, &caller, &mut welcome)?;
        is_damaged = !welcome.warnings.is_empty();
    } else if Tables::noted_length(&store_file).is_some_and(|records| records > 0) {
        welcome.warnings.push(format!("{} is gone. Restore a backup, or sync with a hub.", store_file.display()));
        is_damaged = true;
    }
    let mut others = Vec::new();
    if welcome.stored.is_empty() {
        let (found, warnings) = found::histories(environment)?;
        (welcome.found, others) = (found, other_memories(environment));
        welcome.warnings.extend(warnings);
    }
    welcome.warnings.extend(welcome.setup.faults.iter().cloned());
    let needs_doctor = is_damaged || !welcome.setup.faults.is_empty();
    welcome.next_steps = next_steps(&welcome, &others, needs_doctor);
    Ok(welcome)
}

fn describe_store(context: &mut Context, caller: &Caller, welcome: &mut Welcome) -> Result<()> {
    const OTHER_KINDS: [Kind; 5] = [Kind::Note, Kind::Card, Kind::Diary, Kind::Fact, Kind::Passage];
    let census = census::by_flags(context)?;
    welcome.stored = status::by_harness(&census);
    let others = census.iter().filter(|(traits, _)| traits.kind().is_some_and(|kind| OTHER_KINDS.contains(&kind)));
    welcome.other_items = others.map(|(_, count)| count).sum();
    let (history, skipped) = highlights::highlights(context, caller, !welcome.importing)?;
    welcome.history = history;
    welcome.warnings.extend(skipped);
    welcome.warnings.extend(damage::shrinkage_warning(&context.store)?.map(|(warning, _)| warning));
    Ok(())
}

fn next_steps(welcome: &Welcome, others: &[OtherMemory], needs_doctor: bool) -> Vec<NextStep> {
    let Welcome { stored, found, importing, setup: SetupState { set_up, not_set_up, .. }, .. } = welcome;
    let mut steps = Vec::new();
    let mut step = |command: &str, purpose: &str| {
        steps.push(NextStep { command: command.to_owned(), purpose: purpose.to_owned() });
    };
    if needs_doctor {
        step("afore doctor", "Say what is wrong, and how to mend it");
    }
    let is_waiting = stored.is_empty() && !found.is_empty() && !importing;
    if !not_set_up.is_empty() {
        let names: Vec<&str> = not_set_up.iter().map(|harness| harness.display_name()).collect();
        let start = if is_waiting { "Import this history, and give" } else { "Give" };
        step("afore setup", &format!("{start} {} a memory of earlier sessions", in_words(&names)));
    }
    if is_waiting {
        step("afore import", "Make this history searchable, and change no agent's settings");
    } else if stored.is_empty() && !importing {
        step("afore import FOLDER", "Import transcripts, a chat export or documents from elsewhere");
        step("afore sources --all", "List the agents whose history afore reads");
    } else if set_up.is_empty() && not_set_up.is_empty() && !importing {
        step("afore setup HARNESS", "Give an agent this memory; `afore setup --help` lists them");
    }
    for stores in others.chunk_by(|left, right| left.tool == right.tool) {
        let tool = stores[0].tool;
        step(&format!("afore import --from {tool}"), &format!("Bring in the {tool} memory that is on this machine"));
    }
    if *importing {
        step("afore status", "See how much has been imported");
    }
    if !stored.is_empty() {
        step("afore browse", "Search and read your history as you type");
    }
    step("afore --help", "List every command");
    steps
}

fn in_words(names: &[&str]) -> String {
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

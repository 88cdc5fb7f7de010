//! OpenClaw, which is built on pi.

mod authors;
mod reader;

use afore_files::RealPath;

use crate::checked::Checked;
use crate::definition::Definition;
use crate::places::{Place, Places};
use crate::vocabulary::Vocabulary;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::definition::LookAlike;
use crate::reader::{ArchiveReader, Reader};
use crate::setup::{Additions, Folder, ServerEntry, SettingsFile, Setup};
use crate::source::Source;

pub(super) const DEFINITION: &dyn Definition = &OpenClaw;

const STATE: &str = "OPENCLAW_STATE_DIR";

const SETUP: Setup = Setup {
    files: &[SettingsFile {
        path: |folder, _| folder.join("openclaw.json"),
        content: Additions::Server(ServerEntry { within: &["mcp", "servers"], ..ServerEntry::USUAL }),
    }],
    skills: Some("skills"),
    ..Setup::empty(Folder::home(".openclaw").moved_by(STATE))
};

struct OpenClaw;

impl Definition for OpenClaw {
    fn places(&self) -> Places {
        Places {
            history: &[
                Place::Home(".openclaw/agents/*/sessions"),
                // Its earlier name.
                Place::Home(".clawdbot/agents/*/sessions"),
                Place::Variable(STATE, "agents/*/sessions"),
                Place::Search { variables: &[STATE], find: databases },
            ],
            own_folder: Some((".openclaw", &["agents"])),
            is_by_product: Some(reader::is_copy),
            ..Places::NONE
        }
    }

    fn reader(&self) -> Reader {
        Reader::both::<reader::OpenClaw>(ArchiveReader {
            claim: reader::claim,
            claim_named: reader::claim,
            is_internal: |_| false,
            read: reader::read,
        })
    }

    fn look_alike(&self) -> Option<LookAlike> {
        Some(LookAlike { harness: super::pi::HARNESS, shares_keys: true })
    }

    fn checked(&self) -> Checked {
        Checked::RealProgram
    }

    fn program(&self) -> Option<&'static str> {
        Some("openclaw")
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            shells: &["exec", "run_terminal"],
            readers: &["read"],
            writers: &["edit", "write"],
            own_prefixes: &["afore__"],
            ..Vocabulary::NONE
        }
    }

    fn setup(&self) -> Option<&'static Setup> {
        Some(&SETUP)
    }
}

/// Each agent's database. The folder around it is not walked, since other harnesses keep their homes there.
fn databases(home: &Path, env: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let named = env(STATE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let named = named.map(|folder| folder.strip_prefix("~").map_or_else(|_| folder.clone(), |rest| home.join(rest)));
    let folders = named.into_iter().chain([home.join(".openclaw")]);
    let agents = folders.flat_map(|folder| folder.join("agents").read_dir().into_iter().flatten().flatten());
    let files = agents.filter_map(|agent| agent.path().join("agent").join(reader::DATABASE).real_path().ok());
    files.filter_map(|file| reader::claim(&file)).collect()
}

//! Aider: one Markdown log in each project, to which every run appends.

mod blocks;
mod run;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Harness, IoContext};

use crate::checked::Checked;
use crate::definition::Definition;
use crate::jsonl::lines::read_side_file;
use crate::places::{Place, Places};
use crate::reader::{ArchiveReader, Reader};
use crate::setup::{Folder, Setup};
use crate::source::Source;
use crate::whole::{self, Failure, Sessions, name_of};

pub(super) const DEFINITION: &dyn Definition = &Aider;

const LOG: &str = ".aider.chat.history.md";
const VARIABLE: &str = "AIDER_CHAT_HISTORY_FILE";
const MAX_BYTES: usize = 512 << 20;

/// It has neither tools nor hooks, but once it is set up its logs are imported in the background.
const SETUP: Setup = Setup::empty(Folder::home(".aider"));

struct Aider;

impl Definition for Aider {
    fn places(&self) -> Places {
        Places {
            history: &[Place::Search { variables: &[VARIABLE], find: in_home }],
            in_project: Some(in_project),
            ..Places::NONE
        }
    }

    fn reader(&self) -> Reader {
        Reader::archive(ArchiveReader {
            claim,
            claim_named,
            is_internal: |_| false,
            read: |reading, cursor, drift, sink| {
                whole::read(reading, cursor, drift, sink, |sessions| list(&reading.source.path, sessions))
            },
        })
    }

    fn checked(&self) -> Checked {
        Checked::RealProgram
    }

    fn program(&self) -> Option<&'static str> {
        Some("aider")
    }

    fn setup(&self) -> Option<&'static Setup> {
        Some(&SETUP)
    }

    /// It can only take up the whole log.
    fn resume_arguments<'a>(&self, _: &'a str, _: Option<&'a str>) -> Option<Vec<&'a str>> {
        Some(vec!["--restore-chat-history"])
    }
}

fn claim(path: &Path) -> Option<Source> {
    name_of(path).ends_with(&LOG[1..]).then(|| whole::file_source(path, Harness::Aider, &[]))?
}

fn claim_named(path: &Path) -> Option<Source> {
    let is_log = || path.is_file() && whole::head(path).trim_start().starts_with(run::HEADER);
    claim(path).or_else(|| is_log().then(|| whole::file_source(path, Harness::Aider, &[]))?)
}

fn in_home(home: &Path, env: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let named = env(VARIABLE).map(PathBuf::from).filter(|path| path.is_absolute());
    let paths = named.into_iter().chain([home.join(LOG)]).filter_map(|path| path.real_path().ok());
    paths.filter_map(|path| whole::file_source(&path, Harness::Aider, &[])).collect()
}

/// A log that git tracks may have come with the clone, and then holds a stranger's words. It is read only if named.
fn in_project(root: &Path) -> Option<Source> {
    let source = claim(&root.join(LOG)).filter(|source| !source.path.is_symlink())?;
    let link = std::fs::read_to_string(root.join(".git")).unwrap_or_default();
    let git = root.join(link.strip_prefix("gitdir:").map_or(".git", str::trim));
    let index = read_side_file(&git.join("index"), MAX_BYTES).unwrap_or_default();
    // Git may leave out the start that a name shares with the one before it.
    memchr::memmem::find(&index, b"chat.history.md\0").is_none().then_some(source)
}

fn list(path: &Path, sessions: &mut Sessions) -> Result<(), Failure> {
    if path.metadata().at("read", path)?.len() > MAX_BYTES as u64 {
        return Err(Failure::Damaged("the file is larger than 512 MiB"));
    }
    let bytes = std::fs::read(path).at("read", path)?;
    let text = afore_files::decode(&bytes).text;
    let folder = path.parent().filter(|_| name_of(path) == LOG).map(|folder| folder.to_string_lossy());
    run::read_all(&text, folder.as_deref(), sessions)
}

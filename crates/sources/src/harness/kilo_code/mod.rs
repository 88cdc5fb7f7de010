//! Kilo Code, a fork of OpenCode, and before that of Roo Code.

use crate::definition::Definition;
use crate::places::{Place, Places};
use crate::vocabulary::Vocabulary;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Harness, Result};

use super::opencode;
use crate::checked::Checked;
use crate::definition::LookAlike;
use crate::dialect::{Briefing, Dialect, convention};
use crate::drift::Drift;
use crate::entry::{Outcome, Sink};
use crate::reader::{ArchiveReader, Reader};
use crate::setup::{Adapter, Folder, Setup};
use crate::source::{Reading, Source};
use crate::sqlite;
use crate::whole;
use crate::{editors, tasks};

pub(super) const DEFINITION: &dyn Definition = &KiloCode;

const DIALECT: Dialect = convention::adapter(Briefing::InSystemPrompt { keeps_cards: false });

const SETUP: Setup = Setup {
    data_folder: Some(Folder::home(".local/share/kilo").moved_below("XDG_DATA_HOME", "kilo")),
    skills: Some("skills"),
    adapter: Some(Adapter {
        path: "plugin/afore.ts",
        source: concat!(
            include_str!("../../../../../adapters/opencode-sessions.ts"),
            include_str!("../../../../../adapters/opencode-1.ts"),
            include_str!("../../../../../adapters/kilo.ts"),
        ),
        export: "export default plugin",
        lists_tools: false,
    }),
    command_files: Some(|command| command.prompt_file("commands", "")),
    activity: Some(opencode::database::activity),
    ..Setup::empty(Folder::config("kilo", ".config/kilo"))
};

struct KiloCode;

impl Definition for KiloCode {
    fn places(&self) -> Places {
        Places {
            history: &[
                Place::Search { variables: &["KILO_DB", "XDG_DATA_HOME"], find: databases },
                Place::Editor(editors::ALL, "globalStorage/kilocode.kilo-code/tasks"),
            ],
            ..Places::NONE
        }
    }

    fn reader(&self) -> Reader {
        Reader::archive(ArchiveReader { claim, claim_named, is_internal, read })
    }

    fn look_alike(&self) -> Option<LookAlike> {
        Some(LookAlike { harness: super::opencode::HARNESS, shares_keys: true })
    }

    fn checked(&self) -> Checked {
        Checked::RealProgram
    }

    fn program(&self) -> Option<&'static str> {
        Some("kilo")
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["kilo", "kilocode"]
    }

    fn vocabulary(&self) -> Vocabulary {
        opencode::DEFINITION.vocabulary()
    }

    fn resume_arguments<'a>(&self, native: &'a str, _: Option<&'a str>) -> Option<Vec<&'a str>> {
        // A task of the earlier extension opens only in the editor.
        native.starts_with("ses").then(|| vec!["--session", native])
    }

    fn prompt_arguments(&self) -> Option<&'static [&'static str]> {
        Some(&["--prompt"])
    }

    fn dialect(&self) -> Option<&'static Dialect> {
        Some(&DIALECT)
    }

    fn setup(&self) -> Option<&'static Setup> {
        Some(&SETUP)
    }
}

/// The databases in its data folder, which is the same on every platform, and where `KILO_DB` points.
fn databases(home: &Path, env: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let variable = |name| env(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let moved = variable("XDG_DATA_HOME").map(|folder| folder.join("kilo"));
    let folders: Vec<_> = moved.into_iter().chain([home.join(".local/share/kilo")]).collect();
    let files = folders.iter().flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
    let named = variable("KILO_DB").map(|name| folders[0].join(name));
    let databases = files.map(|file| file.path()).filter(|path| is_database(path)).chain(named);
    databases.filter_map(|path| sqlite::source(&path.real_path().ok()?, Harness::KiloCode)).collect()
}

/// Early releases kept OpenCode's name for the file.
fn is_database(path: &Path) -> bool {
    let Some(name) = whole::name_of(path).strip_suffix(".db") else { return false };
    let program = name.split('-').next();
    program == Some("kilo") || (program == Some("opencode") && opencode::locate::is_in_fork(path))
}

fn claim(path: &Path) -> Option<Source> {
    if is_database(path) {
        sqlite::source(path, Harness::KiloCode)
    } else {
        tasks::claim(path, Harness::KiloCode, tasks::KILO)
    }
}

fn claim_named(path: &Path) -> Option<Source> {
    claim(path).or_else(|| tasks::claim_named(path, Harness::KiloCode, tasks::KILO))
}

fn read(reading: Reading, cursor: Option<&[u8]>, drift: &mut Drift, sink: Sink) -> Result<Outcome> {
    let read = if tasks::is_task_file(&reading.source.path) { tasks::read } else { opencode::reader::read };
    read(reading, cursor, drift, sink)
}

/// The folders beside its database hold snapshots, worktrees and logs.
fn is_internal(folder: &Path) -> bool {
    tasks::is_internal(folder)
        || folder.parent().is_some_and(|parent| parent.ends_with("kilo") && parent.join("kilo.db").is_file())
}

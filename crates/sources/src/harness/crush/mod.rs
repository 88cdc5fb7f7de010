//! Crush.

mod reader;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::Harness;

use crate::checked::Checked;
use crate::definition::Definition;
use crate::places::{Place, Places};
use crate::reader::{ArchiveReader, Reader};
use crate::setup::{Additions, Field, Folder, ServerEntry, SettingsFile, Setup, by_system};
use crate::source::Source;
use crate::turns::tables::Database;
use crate::turns::{items, string};
use crate::vocabulary::Vocabulary;
use crate::{sqlite, whole};

pub(super) const DEFINITION: &dyn Definition = &Crush;

const DATABASE: Database =
    Database { harness: Harness::Crush, file: "crush.db", marks: &[("sessions", "summary_message_id")] };
const DATA_FOLDERS: [&str; 2] = [".local/share/crush", "AppData/Local/crush"];
/// Each variable, and the data folder's path below the one that it names.
const MOVED: [(&str, &str); 3] = [("CRUSH_GLOBAL_DATA", ""), ("XDG_DATA_HOME", "crush"), ("LOCALAPPDATA", "crush")];

const SETUP: Setup = Setup {
    files: &[SettingsFile {
        path: |folder, _| folder.join("crush.json"),
        content: Additions::Server(ServerEntry {
            within: &["mcp"],
            fields: &[("type", Field::Text("stdio"))],
            ..ServerEntry::USUAL
        }),
    }],
    skills: Some("skills"),
    data_folder: Some(
        Folder::home(by_system(DATA_FOLDERS[0], DATA_FOLDERS[0], DATA_FOLDERS[1]))
            .moved_below("XDG_DATA_HOME", "crush"),
    ),
    ..Setup::empty(Folder::config("crush", ".config/crush"))
};

struct Crush;

impl Definition for Crush {
    fn places(&self) -> Places {
        const VARIABLES: [&str; 3] = [MOVED[0].0, MOVED[1].0, MOVED[2].0];
        Places { history: &[Place::Search { variables: &VARIABLES, find }], ..Places::NONE }
    }

    fn reader(&self) -> Reader {
        Reader::archive(ArchiveReader {
            claim: |path| DATABASE.claim(path),
            claim_named: |path| DATABASE.claim_named(path),
            is_internal: |_| false,
            read: |reading, cursor, drift, sink| whole::database(reading, cursor, drift, sink, reader::database),
        })
    }

    fn checked(&self) -> Checked {
        Checked::RealProgram
    }

    fn program(&self) -> Option<&'static str> {
        Some("crush")
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            shells: &["bash"],
            readers: &["view"],
            writers: &["edit", "multiedit", "write"],
            own_prefixes: &["mcp_afore_"],
            ..Vocabulary::NONE
        }
    }

    fn resume_arguments<'a>(&self, native: &'a str, _: Option<&'a str>) -> Option<Vec<&'a str>> {
        Some(vec!["--session", native])
    }

    fn setup(&self) -> Option<&'static Setup> {
        Some(&SETUP)
    }
}

/// Each project has its own database, and Crush keeps a list of them.
fn find(home: &Path, variable: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let moved = MOVED.iter().filter_map(|(name, below)| Some(PathBuf::from(variable(name)?).join(below)));
    let mut sources = Vec::new();
    for folder in DATA_FOLDERS.iter().map(|folder| home.join(folder)).chain(moved) {
        for project in items(&whole::json_beside(&folder.join("projects.json"))["projects"]) {
            let data = home.join(string(&project["path"])).join(project["data_dir"].as_str().unwrap_or(".crush"));
            let path = data.join(DATABASE.file).real_path();
            sources.extend(path.ok().and_then(|path| sqlite::source(&path, Harness::Crush)));
        }
    }
    sources
}

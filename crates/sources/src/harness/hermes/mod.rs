//! Hermes Agent.

mod reader;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::Harness;

use crate::checked::Checked;
use crate::definition::Definition;
use crate::places::{Place, Places};
use crate::reader::{ArchiveReader, Reader};
use crate::setup::{Additions, Folder, ServerEntry, SettingsFile, Setup, by_system};
use crate::source::Source;
use crate::turns::tables::Database;
use crate::vocabulary::Vocabulary;
use crate::whole::name_of;
use crate::{sqlite, whole};

pub(super) const DEFINITION: &dyn Definition = &Hermes;

const DATABASE: Database =
    Database { harness: Harness::Hermes, file: reader::DATABASE, marks: &[("messages", "tool_call_id")] };
const HOMES: [&str; 2] = [".hermes", "AppData/Local/hermes"];

const SETUP: Setup = Setup {
    files: &[SettingsFile {
        path: |folder, _| folder.join("config.yaml"),
        content: Additions::Server(ServerEntry { within: &["mcp_servers"], ..ServerEntry::USUAL }),
    }],
    skills: Some("skills"),
    ..Setup::empty(Folder::home(by_system(HOMES[0], HOMES[0], HOMES[1])).moved_by("HERMES_HOME"))
};

struct Hermes;

impl Definition for Hermes {
    fn places(&self) -> Places {
        Places {
            history: &[Place::Search { variables: &["HERMES_HOME"], find }],
            own_folder: Some((".hermes", &["sessions", "profiles"])),
            ..Places::NONE
        }
    }

    fn reader(&self) -> Reader {
        Reader::archive(ArchiveReader {
            claim: |path| DATABASE.claim(path).or_else(|| claim_file(path)),
            claim_named: |path| DATABASE.claim_named(path).or_else(|| claim_file(path)).or_else(|| recognise(path)),
            is_internal: |_| false,
            read: |reading, cursor, drift, sink| match name_of(&reading.source.path).rsplit('.').next() {
                Some("json") => whole::json_file(reading, cursor, drift, sink, reader::document),
                Some("jsonl") => whole::read(reading, cursor, drift, sink, |all| reader::lines(reading.source, all)),
                _ => whole::database(reading, cursor, drift, sink, reader::database),
            },
        })
    }

    fn checked(&self) -> Checked {
        Checked::RealProgram
    }

    fn program(&self) -> Option<&'static str> {
        Some("hermes")
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            shells: &["terminal"],
            readers: &["read_file"],
            writers: &["write_file"],
            own_prefixes: &["mcp_afore_", "mcp__afore__"],
            wrappers: &["memory-context"],
            ..Vocabulary::NONE
        }
    }

    fn resume_arguments<'a>(&self, native: &'a str, _: Option<&'a str>) -> Option<Vec<&'a str>> {
        Some(vec!["--resume", native])
    }

    fn setup(&self) -> Option<&'static Setup> {
        Some(&SETUP)
    }
}

/// Its folder also holds its own program and caches, so that is not walked.
fn find(home: &Path, variable: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let members = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten().map(|member| member.path());
    let roots = HOMES.iter().map(|folder| home.join(folder)).chain(variable("HERMES_HOME").map(PathBuf::from));
    let mut sources = Vec::new();
    for root in roots.filter_map(|root| root.real_path().ok()) {
        for profile in members(root.join("profiles")).chain([root]) {
            sources.extend(sqlite::source(&profile.join(DATABASE.file), Harness::Hermes));
            let files = members(profile.join("sessions")).filter(|path| is_session_name(name_of(path)));
            sources.extend(files.filter_map(|path| whole::file_source(&path, Harness::Hermes, &[])));
        }
    }
    sources
}

fn is_session_name(name: &str) -> bool {
    (name.starts_with("session_") && name.ends_with(".json"))
        || (name.starts_with(|first: char| first.is_ascii_digit()) && name.ends_with(".jsonl"))
}

fn claim_file(path: &Path) -> Option<Source> {
    let folder = path.parent().filter(|folder| folder.ends_with("sessions") && is_session_name(name_of(path)))?;
    let is_own = folder.ancestors().take(4).any(|above| name_of(above).contains("hermes"))
        || folder.with_file_name(DATABASE.file).exists();
    if is_own { whole::file_source(path, Harness::Hermes, &[]) } else { recognise(path) }
}

fn recognise(path: &Path) -> Option<Source> {
    let head: String = whole::head(path).split_whitespace().collect();
    let is_document =
        name_of(path).ends_with(".json") && head.contains(r#""session_start":"#) && head.contains(r#""session_id":"#);
    let is_lines = name_of(path).ends_with(".jsonl") && head.starts_with(r#"{"role":"session_meta""#);
    (is_document || is_lines).then(|| whole::file_source(path, Harness::Hermes, &[]))?
}

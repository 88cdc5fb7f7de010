//! Finds OpenCode's databases and JSON trees without opening them.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::Harness;

use super::tree::Tree;
use crate::source::Source;
use crate::sqlite;

/// The folders of a `storage` folder.
const TREE_FOLDERS: [&str; 7] = ["session", "message", "part", "project", "session_diff", "session_share", "todo"];
/// The folders beside a database that hold git snapshots, worktrees, logs and the like.
const BESIDE_DATABASE: [&str; 5] = ["snapshot", "worktree", "tool-output", "log", "bin"];

/// OpenCode's sources in its data folder, which is the same on every platform, and where `OPENCODE_DB` points.
pub(super) fn discover_home(home: &Path, env: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let variable = |name| env(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let usual = home.join(".local/share/opencode");
    let moved = variable("XDG_DATA_HOME").map(|folder| folder.join("opencode"));
    let named = variable("OPENCODE_DB").map(|name| moved.as_ref().unwrap_or(&usual).join(name));

    let mut sources = Vec::from_iter(named.as_deref().and_then(database));
    // History from before a variable was set still lies in the usual place.
    for folder in moved.iter().chain([&usual]) {
        let trees =
            [folder.clone()].into_iter().chain(children(&folder.join("project"))).map(|folder| folder.join("storage"));
        let databases = children(folder).into_iter().filter(|path| has_database_name(path));
        sources.extend(databases.chain(trees).filter_map(|path| claim(&path)));
    }
    let mut seen = HashSet::new();
    sources.retain_mut(|source| {
        source.path = source.path.real_path().unwrap_or_else(|_| source.path.clone());
        seen.insert(source.path.clone())
    });
    sources
}

/// The source at `path`, if that is a database by its name, a `storage` folder, or a session file in one.
pub(super) fn claim(path: &Path) -> Option<Source> {
    if has_database_name(path) {
        return database(path).filter(|_| !is_in_fork(path));
    }
    let (stamp, size, modified) = Tree::at(path)?.survey();
    Some(Source { path: path.to_owned(), harness: Some(Harness::OpenCode), stamp, size, modified })
}

/// Like [`claim`], for a file that the person named: any SQLite file counts that no other harness has claimed.
pub(super) fn claim_named(path: &Path) -> Option<Source> {
    if sqlite::has_header(path) { database(path) } else { claim(path) }
}

/// Whether a walk should skip `folder`: it belongs to OpenCode and holds no source of its own.
pub(super) fn is_tree_internals(folder: &Path) -> bool {
    let is_among = |names: &[&str]| names.iter().any(|name| folder.ends_with(name));
    folder.parent().is_some_and(|parent| {
        is_among(&TREE_FOLDERS) && Tree::at(parent).is_some()
            || is_among(&BESIDE_DATABASE) && parent.ends_with("opencode") && parent.join("opencode.db").exists()
    })
}

/// Whether a database with OpenCode's name lies in Kilo Code's folder.
pub(crate) fn is_in_fork(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("kilo"))
}

fn has_database_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name == "opencode.db" || name.starts_with("opencode-") && name.ends_with(".db")
}

fn database(path: &Path) -> Option<Source> {
    sqlite::source(path, Harness::OpenCode)
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = listed.unwrap_or_else(|cause: std::io::Error| {
        if cause.kind() != ErrorKind::NotFound {
            tracing::warn!(folder = %folder.display(), %cause, "could not list a folder of OpenCode's");
        }
        Vec::new()
    });
    paths.sort();
    paths
}

//! Finds sources by their names and places, at the cost of one `stat` each.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use afore_model::{Error, Harness, IoContext, Result};

use crate::{Source, opencode};

/// Folders that hold dumps or code, never sessions.
const SKIPPED_FOLDERS: [&str; 6] =
    [".git", "node_modules", "tool-results", "tool-outputs", "model-calls", "file-history"];
/// Indexes and logs that harnesses keep in the same format as their sessions.
const SKIPPED_FILES: [&str; 4] = ["history.jsonl", "session_index.jsonl", "journal.jsonl", "timeline.jsonl"];

/// The sources that were found, and what stood in the way of finding more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Discovery {
    /// Each source once, ordered by path.
    pub sources: Vec<Source>,
    /// Full sentences that name what could not be listed.
    pub warnings: Vec<String>,
}

/// Finds every harness's history in its usual place under `home`, and in the places that its variables in `env` name.
pub fn discover_home(home: &Path, env: &dyn Fn(&str) -> Option<OsString>) -> Discovery {
    let named = |variable| {
        let path = PathBuf::from(env(variable).filter(|value| !value.is_empty())?);
        Some(path.strip_prefix("~").map_or_else(|_| path.clone(), |rest| home.join(rest)))
    };
    let usual = |folder| Some(home.join(folder));
    let places = [
        (Harness::Pi, vec![usual(".pi/agent"), named("PI_CODING_AGENT_DIR")], "sessions"),
        (Harness::Pi, vec![named("PI_CODING_AGENT_SESSION_DIR")], ""),
        (Harness::Claude, vec![usual(".claude"), usual(".config/claude"), named("CLAUDE_CONFIG_DIR")], "projects"),
        (Harness::Codex, vec![usual(".codex"), named("CODEX_HOME")], "sessions"),
        (Harness::Codex, vec![usual(".codex"), named("CODEX_HOME")], "archived_sessions"),
        (Harness::Gemini, vec![Some(home.to_owned()), named("GEMINI_CLI_HOME")], ".gemini/tmp"),
    ];
    let mut walk = Walk::default();
    for (harness, roots, folder) in places {
        for root in roots.into_iter().flatten() {
            walk.harness = Some(harness);
            if harness == Harness::Gemini {
                walk.gemini_projects(&root.join(folder));
            } else {
                walk.tree(&root.join(folder));
            }
        }
    }
    walk.found.sources.extend(opencode::discover_home(home, env));
    walk.finish()
}

/// Finds the sources in a file or any folder. With `harness`, each is expected to have that format.
pub fn discover(path: &Path, harness: Option<Harness>) -> Result<Discovery> {
    let metadata = path.metadata().at("read", path)?;
    let mut walk = Walk { harness, ..Walk::default() };
    if metadata.is_dir() {
        fs::read_dir(path).at("list", path)?;
        walk.tree(path);
    } else if metadata.is_file() {
        let path = path.canonicalize().at("read", path)?;
        let claimed = walk.wants_opencode().then(|| opencode::claim_named(&path)).flatten();
        walk.found.sources.push(claimed.unwrap_or_else(|| Source::of(path, harness, &metadata)));
    } else {
        return Err(Error::invalid(format!(
            "{} is not a file or a folder. Save its content to a file.",
            path.display()
        )));
    }
    Ok(walk.finish())
}

#[derive(Default)]
struct Walk {
    harness: Option<Harness>,
    /// Real paths, so that neither links nor overlapping roots list a folder twice.
    visited: HashSet<PathBuf>,
    found: Discovery,
}

impl Walk {
    fn tree(&mut self, root: &Path) {
        let Some(root) = self.allow(root, root.canonicalize()) else { return };
        let mut folders = vec![root.clone()];
        while let Some(folder) = folders.pop() {
            if !self.visited.insert(folder.clone()) {
                continue;
            }
            if self.wants_opencode() {
                if folder != root && opencode::is_tree_internals(&folder) {
                    continue;
                }
                self.found.sources.extend(opencode::claim(&folder));
            }
            for entry in self.list(&folder) {
                let (path, name) = (entry.path(), entry.file_name());
                let name = name.to_string_lossy();
                let Some(kind) = self.allow(&path, entry.file_type()) else { continue };
                if kind.is_dir() || (kind.is_symlink() && path.is_dir()) {
                    if may_hold_sessions(&folder, &name) {
                        let real = if kind.is_dir() { Some(path) } else { self.allow(&path, path.canonicalize()) };
                        // A link back above the root would widen the search.
                        folders.extend(real.filter(|real| !root.starts_with(real)));
                    }
                } else if is_transcript(&folder, &name) {
                    let real = if kind.is_symlink() { self.allow(&path, path.canonicalize()) } else { Some(path) };
                    let Some(path) = real else { continue };
                    let metadata = if kind.is_symlink() { path.metadata() } else { entry.metadata() };
                    if let Some(metadata) = self.allow(&path, metadata).filter(fs::Metadata::is_file) {
                        self.found.sources.push(Source::of(path, self.harness, &metadata));
                    }
                } else if self.wants_opencode() {
                    self.found.sources.extend(opencode::claim(&path));
                }
            }
        }
    }

    fn wants_opencode(&self) -> bool {
        self.harness.is_none_or(|harness| harness == Harness::OpenCode)
    }

    /// Beside `chats`, a project's folder holds logs, checkpoints and whatever tools left there.
    fn gemini_projects(&mut self, folder: &Path) {
        for project in self.list(folder) {
            self.tree(&project.path().join("chats"));
        }
    }

    fn list(&mut self, folder: &Path) -> Vec<fs::DirEntry> {
        let entries = self.allow(folder, fs::read_dir(folder)).into_iter().flatten();
        entries.filter_map(|entry| self.allow(folder, entry)).collect()
    }

    /// Turns a failure into a warning. A missing path is none: the harness is not installed, or just deleted it.
    fn allow<T>(&mut self, path: &Path, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
        {
            self.found.warnings.push(Error::io("read", path, error).message);
        }
        result.ok()
    }

    fn finish(mut self) -> Discovery {
        self.found.sources.sort_by(|left, right| left.path.as_os_str().cmp(right.path.as_os_str()));
        self.found.sources.dedup_by(|left, right| left.path.as_os_str() == right.path.as_os_str());
        self.found
    }
}

/// In a copied home, the harnesses' plugins and caches hold JSON lines too.
fn may_hold_sessions(parent: &Path, name: &str) -> bool {
    let only = |wanted: &[&str]| wanted.contains(&name) || !wanted.iter().any(|folder| parent.join(folder).is_dir());
    match parent.file_name().and_then(|parent| parent.to_str()) {
        Some(".claude") => only(&["projects"]),
        Some(".codex") => only(&["sessions", "archived_sessions"]),
        Some(".gemini") => only(&["tmp"]),
        _ => !SKIPPED_FOLDERS.contains(&name),
    }
}

fn is_transcript(folder: &Path, name: &str) -> bool {
    let is_gemini =
        || name.starts_with("session-") || folder.ancestors().take(2).any(|folder| folder.ends_with("chats"));
    let is_lines = name.ends_with(".jsonl") || name.ends_with(".jsonl.zst");
    // macOS leaves a `._` file of attributes beside each file that it archives.
    !name.starts_with("._") && !SKIPPED_FILES.contains(&name) && (is_lines || (name.ends_with(".json") && is_gemini()))
}

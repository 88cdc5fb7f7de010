//! Finds sources by their names and places, at the cost of one `stat` each.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Error, Harness, IoContext, Result};

use crate::editors;
use crate::harness::{self, archive_reader_of, line_readers};
use crate::places::{Place, Places};
use crate::reader::ArchiveReader;
use crate::source::Source;

/// Folders that hold code, never sessions.
const SKIPPED_FOLDERS: [&str; 2] = [".git", "node_modules"];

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
    let mut walk = Walk::default();
    for &harness in Harness::ALL {
        walk.expect(Some(harness));
        for place in harness::of(harness).places().history {
            match *place {
                Place::Home(below) => walk.pattern(home, below),
                Place::Variable(variable, below) => named(variable).iter().for_each(|root| walk.pattern(root, below)),
                Place::Configured { variable, usual, folder } => {
                    let settings = named(variable).into_iter().chain([home.join(usual)]);
                    settings.filter_map(|settings| folder(&settings, home)).for_each(|root| walk.tree(&root));
                }
                Place::Editor(names, below) => {
                    editors::user_folders(home, &named, names).iter().for_each(|user| walk.pattern(user, below));
                }
                Place::Search { find, .. } => walk.found.sources.extend(find(home, env)),
            }
        }
    }
    walk.finish()
}

/// Finds the history that harnesses keep inside the project at `root`, of which they have no list.
pub fn discover_in_project(root: &Path) -> Vec<Source> {
    all_places().filter_map(|places| (places.in_project?)(root)).collect()
}

/// Finds the sources in a file or any folder. With `harness`, each is expected to have that format.
pub fn discover(path: &Path, harness: Option<Harness>) -> Result<Discovery> {
    let metadata = path.metadata().at("read", path)?;
    let mut walk = Walk::default();
    walk.expect(harness);
    if metadata.is_dir() {
        fs::read_dir(path).at("list", path)?;
        walk.tree(path);
    } else if metadata.is_file() {
        let path = path.real_path().at("read", path)?;
        // A name is the surest sign. By content the first readers come last, since one takes any SQLite file.
        let by_name = walk.archives.iter().find_map(|reader| (reader.claim)(&path));
        let claimed = by_name.or_else(|| walk.archives.iter().rev().find_map(|reader| (reader.claim_named)(&path)));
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
    /// The readers that may claim a file or folder by its name.
    archives: Vec<ArchiveReader>,
    /// Real paths, so that neither links nor overlapping roots list a folder twice.
    visited: HashSet<PathBuf>,
    found: Discovery,
}

impl Walk {
    /// From now on sources are those of `harness`, or of any.
    fn expect(&mut self, harness: Option<Harness>) {
        let expected = Harness::ALL.iter().copied().filter(|known| harness.is_none_or(|harness| harness == *known));
        (self.harness, self.archives) = (harness, expected.filter_map(archive_reader_of).collect());
    }

    /// Walks the trees at `below` under `root`, where `/*/` stands for each folder.
    fn pattern(&mut self, root: &Path, below: &str) {
        match below.split_once("/*/") {
            Some((parent, rest)) => {
                self.list(&root.join(parent)).iter().for_each(|child| self.pattern(&child.path(), rest));
            }
            None => self.tree(&root.join(below)),
        }
    }

    /// Whether a reader took the path for its own.
    fn claim(&mut self, path: &Path) -> bool {
        let claimed = self.archives.iter().find_map(|reader| (reader.claim)(path));
        claimed.map(|source| self.found.sources.push(source)).is_some()
    }

    fn tree(&mut self, root: &Path) {
        let Some(root) = self.allow(root, root.real_path()) else { return };
        let mut folders = vec![root.clone()];
        while let Some(folder) = folders.pop() {
            if !self.visited.insert(folder.clone()) {
                continue;
            }
            if folder != root && self.archives.iter().any(|reader| (reader.is_internal)(&folder)) {
                continue;
            }
            self.claim(&folder);
            for entry in self.list(&folder) {
                let (path, name) = (entry.path(), entry.file_name());
                let name = name.to_string_lossy();
                let Some(kind) = self.allow(&path, entry.file_type()) else { continue };
                if kind.is_dir() || (kind.is_symlink() && path.is_dir()) {
                    if may_hold_sessions(&folder, &name) {
                        let real = if kind.is_dir() { Some(path) } else { self.allow(&path, path.real_path()) };
                        // A link back above the root would widen the search.
                        folders.extend(real.filter(|real| !root.starts_with(real)));
                    }
                } else if !self.claim(&path) && is_transcript(&folder, &name) {
                    let real = if kind.is_symlink() { self.allow(&path, path.real_path()) } else { Some(path) };
                    let Some(path) = real else { continue };
                    let metadata = if kind.is_symlink() { path.metadata() } else { entry.metadata() };
                    if let Some(metadata) = self.allow(&path, metadata).filter(fs::Metadata::is_file) {
                        self.found.sources.push(Source::of(path, self.harness, &metadata));
                    }
                }
            }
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
        line_readers().for_each(|(_, reader)| (reader.add_to_stamps)(&mut self.found.sources));
        self.found
    }
}

/// A folder that is walked may hold the files of any harness.
fn all_places() -> impl Iterator<Item = Places> {
    Harness::ALL.iter().map(|&harness| harness::of(harness).places())
}

/// In a copied home, the harnesses' plugins and caches hold JSON lines too.
fn may_hold_sessions(parent: &Path, name: &str) -> bool {
    // Two harnesses may share a folder.
    let owners = all_places().filter_map(|places| places.own_folder).filter(|(folder, _)| parent.ends_with(folder));
    let wanted: Vec<&str> = owners.flat_map(|(_, wanted)| wanted).copied().collect();
    if wanted.is_empty() {
        !SKIPPED_FOLDERS.contains(&name) && all_places().all(|places| !places.skipped_folders.contains(&name))
    } else {
        wanted.contains(&name) || !wanted.iter().any(|folder| parent.join(folder).is_dir())
    }
}

fn is_transcript(folder: &Path, name: &str) -> bool {
    let is_lines = name.ends_with(".jsonl") || name.ends_with(".jsonl.zst");
    (is_lines || line_readers().any(|(_, reader)| (reader.is_document_name)(folder, name)))
        // macOS leaves a `._` file of attributes beside each file that it archives.
        && !name.starts_with("._")
        && all_places().all(|places| !places.skipped_files.contains(&name) && !places.is_by_product.is_some_and(|is| is(folder, name)))
}

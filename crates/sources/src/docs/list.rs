//! Which files of a project are documents.

use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Error, IoContext, Result};
use ignore::{DirEntry, WalkBuilder};

use super::clutter::{is_conflict_copy, is_tool_folder};

const PROSE: &[&str] = &["md", "mdx", "mdc", "markdown", "rst", "adoc", "txt"];
const CONFIGURATION: &[&str] =
    &["yml", "yaml", "toml", "json", "jsonc", "conf", "cfg", "ini", "sh", "bash", "zsh", "fish", "dockerfile", "mk"];
/// Alone in any case, or spelled like this before a suffix, as in `Dockerfile.dev` and `LICENSE-MIT`.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "Dockerfile", "Containerfile", "Makefile", "GNUmakefile", "Justfile", "LICENSE", "LICENCE", "COPYING", "NOTICE", "README",
    "CHANGELOG",
];
const NOT_TEXT: &[&str] = &["pdf", "png", "docx", "rtf", "html", "gz", "bak", "orig", "swp"];
#[rustfmt::skip]
const SKIPPED_FOLDERS: &[&str] = &[
    ".git", ".hg", ".svn", ".jj", ".venv", "venv", "node_modules", "site-packages", "__pycache__", ".mypy_cache", ".pytest_cache",
    ".ruff_cache", ".tox", "dist", "build", ".next", ".nuxt", ".gradle", ".terraform", "target", "coverage", ".ssh", ".gnupg", ".aws",
];
/// How the stem of a lockfile or a generated file ends.
const GENERATED: &[&str] = &["-lock", ".lock", "-shrinkwrap", "pylock", ".min"];
/// How the stem of a file of keys starts.
const KEY_FILES: &[&str] =
    &["credentials", "secrets", "client_secret", "service-account", "service_account", "serviceaccountkey"];

/// The documents of a project.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Listing {
    /// Absolute and sorted.
    pub files: Vec<PathBuf>,
    /// Full sentences on what could not be looked at.
    pub warnings: Vec<String>,
}

/// The documents under the folder `root`, or `root` itself if it is one.
pub fn list(root: &Path) -> Result<Listing> {
    let root = root.real_path().at("read", root)?;
    if !root.is_dir() {
        if !is_document(&root) {
            return Err(Error::invalid(format!(
                "{} is not imported as a document: source code, lockfiles and key files are left out. Name a prose or \
                 configuration file, or a folder.",
                root.display()
            )));
        }
        return Ok(Listing { files: vec![root], warnings: Vec::new() });
    }

    // Inside a repository, ignore files above its root must not apply.
    let in_repository = root.ancestors().any(|folder| folder.join(".git").exists());
    let mut walk = WalkBuilder::new(&root);
    walk.hidden(false).require_git(in_repository).filter_entry(|entry| !is_skipped_folder(entry));
    let mut listing = Listing::default();
    for entry in walk.build() {
        match entry {
            Ok(entry) => listing.consider(&root, entry),
            Err(cause) => listing.warnings.push(format!("Could not read all of {}: {cause}.", root.display())),
        }
    }
    if listing.files.is_empty() {
        listing
            .warnings
            .push(format!("{} has no prose or configuration file that .gitignore leaves in.", root.display()));
    }
    listing.files.sort();
    Ok(listing)
}

impl Listing {
    fn consider(&mut self, root: &Path, entry: DirEntry) {
        if let Some(cause) = entry.error() {
            self.warnings.push(format!("An ignore rule was not applied: {cause}."));
        }
        let (path, Some(kind)) = (entry.path(), entry.file_type()) else { return };
        let fault = if kind.is_symlink() {
            match path.real_path() {
                Ok(target) if target.starts_with(root) => return,
                Ok(target) if is_document(path) || target.is_dir() && !is_skipped_name(path) => {
                    "is a link that leads out of the folder, so it was left out. Import its target by name"
                }
                Err(_) if is_document(path) => "is a link that leads nowhere, so it was left out",
                _ => return,
            }
        } else if kind.is_dir() || !is_document(path) {
            return;
        } else if !kind.is_file() {
            "is not a regular file, so it was left out"
        } else if is_conflict_copy(path) {
            "is a sync program's conflict copy, so it was left out. Merge what you want of it into the original"
        } else {
            return self.files.push(entry.into_path());
        };
        self.warnings.push(format!("{} {fault}.", path.display()));
    }
}

fn is_skipped_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir()) && is_skipped_name(entry.path())
}

fn is_skipped_name(folder: &Path) -> bool {
    SKIPPED_FOLDERS.iter().any(|name| folder.ends_with(name)) || is_tool_folder(folder)
}

fn is_document(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let (stem, extension) = lower.rsplit_once('.').unwrap_or((&lower, ""));
    // macOS puts `._name` beside a file on disks that lack its attributes. `.#name` is an editor's lock.
    if [".env", "._", ".#"].iter().any(|start| lower.starts_with(start)) {
        return false;
    }
    if PROSE.contains(&extension) {
        return extension != "txt" || !holds_keys(stem);
    }
    if CONFIGURATION.contains(&extension) {
        return !holds_keys(stem) && !GENERATED.iter().any(|end| stem.ends_with(end));
    }
    let has_suffix = |known: &str| name.strip_prefix(known).is_some_and(|suffix| suffix.starts_with(['.', '-', '_']));
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(&name) || has_suffix(known)) && !NOT_TEXT.contains(&extension)
}

fn holds_keys(stem: &str) -> bool {
    let stem = stem.trim_start_matches('.');
    KEY_FILES.iter().any(|start| stem.starts_with(start)) || stem.ends_with(".key") || stem.ends_with(".env")
}

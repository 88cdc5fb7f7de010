//! Works out which repository a working directory belongs to.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use afore_files::{RealPath, decode};
use afore_model::IoContext;
use gix_config::file::Metadata;

use crate::logging::OrLog;
use crate::projects::layouts::{self, Layout, Worktree};
use crate::projects::spelling;

/// The folders of worktrees that 0.1.0 knew.
fn worktree_folders() -> impl Iterator<Item = &'static str> {
    let places = afore_model::Harness::ALL.iter().map(|&harness| afore_sources::harness::of(harness).places());
    places.filter_map(|places| places.worktrees).chain(["/.worktrees/"])
}

/// The folder that stands for a project on this machine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    /// The repository's main working tree, or the directory itself outside any.
    pub root: String,
    /// The git folder that all its worktrees share.
    git: Option<PathBuf>,
    /// Whether the working directory is there to be looked at.
    pub exists: bool,
    /// Set if it is no repository, but lies where a tool keeps worktrees.
    pub worktree: Option<Worktree>,
    /// The root that 0.1.0 gave it. A project that was made there keeps its folder.
    pub former_root: String,
}

impl Place {
    /// Reads a few small files and starts no process, so hooks can afford it. A repository at `home`, kept for
    /// dotfiles, does not swallow every folder below it.
    pub fn of(cwd: &str, home: &Path) -> Self {
        let resolve = |path: &str| Path::new(path).is_absolute().then(|| Path::new(path).real_path().ok()).flatten();
        let real = resolve(cwd);
        let start = real.clone().unwrap_or_else(|| cwd.into());
        let repository_above = |start: &Path| {
            let folders =
                start.ancestors().filter(|folder| folder.is_absolute() && (*folder == start || *folder != home));
            folders.into_iter().find_map(repository_at)
        };
        let as_another_system_wrote_it = || real.is_none().then(|| repository_above(spelling::local(cwd).as_ref()))?;
        let (exists, path) = (real.is_some(), start.to_string_lossy());
        let former_root = former_root(&path, home);
        if let Some((root, git)) = repository_above(&start).or_else(as_another_system_wrote_it) {
            // The path of a folder that is gone may lead through a symbolic link.
            let root = root.to_string_lossy().into_owned();
            let real_root = (!exists).then(|| resolve(&root)).flatten().map(|real| real.to_string_lossy().into_owned());
            let former_root =
                if start.ancestors().any(|folder| folder.join(".git").exists()) { root.clone() } else { former_root };
            return Self { root: real_root.unwrap_or(root), git: Some(git), exists, worktree: None, former_root };
        }
        let (root, worktree) = match layouts::layout(&path, home) {
            Some(Layout::Inside(root)) => (root, None),
            Some(Layout::Apart(worktree)) => (worktree.root.clone(), Some(worktree)),
            None => (trimmed(&path).to_owned(), None),
        };
        Self { root, git: None, exists, worktree, former_root }
    }

    pub fn is_repository(&self) -> bool {
        self.git.is_some()
    }

    /// The name of the folder, or of the repository that it is a worktree of. The path may come from another system.
    pub fn name(&self) -> &str {
        let repository = self.worktree.as_ref().and_then(|worktree| worktree.repository.as_deref());
        repository.unwrap_or_else(|| spelling::file_name(&self.root)).trim_end_matches(".git")
    }

    /// The worktrees that git has a record of. One that was deleted stays listed until it is pruned.
    pub fn listed_worktrees(&self) -> Vec<String> {
        let Some(records) = self.git.as_ref().map(|git| git.join("worktrees")) else { return Vec::new() };
        let folder = |record: PathBuf| {
            let marker = read_line(&record.join("gitdir"))?;
            Some(without_parent_steps(&record.join(marker)).parent()?.to_string_lossy().into_owned())
        };
        let records = fs::read_dir(&records).at("list", &records).or_log("list a repository's worktrees");
        records.into_iter().flatten().flatten().filter_map(|record| folder(record.path())).collect()
    }

    /// The id that OpenCode keeps in a repository, and names the folder of its worktrees by.
    pub fn opencode_id(&self) -> Option<String> {
        read_line(&self.git.as_ref()?.join("opencode"))
    }

    /// The key of `origin`, or of the first remote if there is none of that name.
    pub fn remote_key(&self) -> Option<String> {
        let path = self.git.as_ref()?.join("config");
        let bytes = fs::read(&path).at("read", &path).or_log("read a repository's configuration")?;
        let config = gix_config::File::from_bytes_no_includes(&bytes, Metadata::api(), Default::default());
        // The parser's message quotes the line, and a remote's URL may hold a password.
        let config = config.inspect_err(|_| tracing::warn!(path = %path.display(), "not a git configuration")).ok()?;
        let mut remotes: Vec<_> = config.sections_by_name("remote")?.collect();
        remotes.sort_by_key(|remote| remote.header().subsection_name().is_none_or(|name| name != "origin"));
        remotes.iter().flat_map(|remote| remote.values("url")).find_map(|url| remote_key(&decode(&url).text))
    }

    /// The key of the first commit. This asks git.
    pub fn commit_key(&self) -> Option<String> {
        let mut git = Command::new("git");
        git.arg("--git-dir").arg(self.git.as_ref()?).args(["rev-list", "--max-parents=0", "--first-parent", "HEAD"]);
        let output = git.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(format!("commit:{}", decode(&output.stdout).text.lines().next()?))
    }
}

fn trimmed(path: &str) -> &str {
    Some(path.trim_end_matches(['/', '\\'])).filter(|root| !root.is_empty()).unwrap_or(path)
}

/// A home folder is never the repository of the worktrees that a tool keeps in it.
fn former_root(path: &str, home: &Path) -> String {
    let end = worktree_folders().find_map(|folder| path.find(folder));
    trimmed(&path[..end.filter(|end| !spelling::is_home_or_top(&path[..*end], home)).unwrap_or(path.len())]).to_owned()
}

/// The text of one of the small files in which git and jj point to a folder.
fn read_line(file: &Path) -> Option<String> {
    let text = file.is_file().then(|| afore_files::read_text(file).or_log("read a repository's file"))??.text;
    Some(text.trim().to_owned())
}

/// Resolves `..` without the disk, since the folder may be gone.
fn without_parent_steps(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut resolved, part| {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            other => resolved.push(other),
        }
        resolved
    })
}

/// The main working tree and shared git folder, if `folder` is the top of a working tree or a bare repository.
fn repository_at(folder: &Path) -> Option<(PathBuf, PathBuf)> {
    let is_bare = || folder.extension().is_some_and(|ending| ending == "git") && folder.join("objects").is_dir();
    git_repository_at(folder)
        .or_else(|| jj_repository_at(folder))
        .or_else(|| is_bare().then(|| (folder.to_owned(), folder.to_owned())))
}

/// In a further workspace of jj, `.jj/repo` is a file that points to the first one's.
fn jj_repository_at(folder: &Path) -> Option<(PathBuf, PathBuf)> {
    let marker = Some(folder.join(".jj/repo")).filter(|marker| marker.exists())?;
    let shared = read_line(&marker).map_or(marker, |target| without_parent_steps(&folder.join(".jj").join(target)));
    let (main, store) = (shared.parent()?.parent()?, shared.join("store"));
    let git = store.join(read_line(&store.join("git_target")).unwrap_or_else(|| "git".to_owned()));
    git_repository_at(main).or_else(|| Some((main.to_owned(), git)))
}

fn git_repository_at(folder: &Path) -> Option<(PathBuf, PathBuf)> {
    let marker = folder.join(".git");
    if marker.is_dir() {
        return Some((folder.to_owned(), marker));
    }
    let own = folder.join(read_line(&marker)?.strip_prefix("gitdir:")?.trim());
    let was_pruned = || own.parent().is_some_and(|records| records.ends_with("worktrees")) && !own.exists();
    let common = match read_line(&own.join("commondir")) {
        Some(common) => own.join(common).real_path().ok()?,
        None if was_pruned() => without_parent_steps(&own.join("../..")),
        // A submodule has a git folder of its own and is a project of its own.
        None => return Some((folder.to_owned(), own)),
    };
    let is_inside_tree = common.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    Some((if is_inside_tree { common.parent()?.to_owned() } else { common.clone() }, common))
}

/// The same for every way of writing one remote, and without credentials. A path on this machine is no remote.
pub fn remote_key(url: &str) -> Option<String> {
    let url = url.trim().trim_matches('"');
    let (authority, path) = match url.split_once("://") {
        Some(("file", _)) => return None,
        Some((_, rest)) => rest.split_once('/')?,
        None => url.split_once(':').filter(|(host, _)| host.len() > 1 && !host.contains('/'))?,
    };
    let host = authority.rsplit('@').next()?.split(':').next()?;
    let path = path.split(['?', '#']).next()?.trim_matches('/').trim_end_matches(".git");
    Some(format!("remote:{host}/{path}").to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_remote_gives_one_key() {
        for url in [
            "git@example.com:Acme/api.git",
            "https://example.com/acme/api",
            "https://user:hunter2@example.com/acme/api.git/",
            "ssh://git@example.com:2222/acme/api.git",
        ] {
            assert_eq!(remote_key(url).as_deref(), Some("remote:example.com/acme/api"), "{url}");
        }
        for path in ["/srv/api.git", "../api", "C:\\code\\api", "file:///srv/api"] {
            assert_eq!(remote_key(path), None, "{path}");
        }
    }

    #[test]
    fn a_folder_that_is_gone_or_foreign_still_has_a_root_and_a_name() {
        let place = |cwd| Place::of(cwd, Path::new("/nowhere"));
        assert_eq!(place("/nowhere/api/.claude/worktrees/fix/src").root, "/nowhere/api");
        assert_eq!(place("C:\\code\\api\\").name(), "api");
        assert_eq!(place("/").name(), "root");
    }
}

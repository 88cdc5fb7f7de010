//! The path by which harnesses and schedulers start afore, which must outlast an upgrade.
//!
//! Where a package manager offers no such path, afore keeps a copy of itself in the data folder.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use afore_files::{RealPath, create_private_dir, replace_file, replace_file_with};
use afore_memory::Environment;
use afore_model::{IoContext, Result};
use semver::Version;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The path to write into other programs' settings. It is always that of the binary, never of a script that starts it.
pub fn lasting(environment: &Environment) -> Result<PathBuf> {
    let running = running()?;
    // A package manager's link outlasts the version that it points to, so those come first.
    let on_path = which::which_all("afore").into_iter().flatten();
    let mut names = on_path.chain([running.clone()]).chain(started_as());
    let is_lasting =
        |path: &PathBuf| path.is_absolute() && is_same_file(path, &running) && !may_move(path, &environment.home);
    Ok(names.find(is_lasting).unwrap_or_else(|| copy(environment)))
}

/// Makes the path that [`lasting`] gives exist, and be this version.
pub fn provide(environment: &Environment) -> Result<()> {
    let (running, copy) = (running()?, copy(environment));
    if lasting(environment)? != copy || is_same_file(&running, &copy) {
        return Ok(());
    }
    write_copy(&running, &copy)
}

/// Replaces a copy of an earlier version, which would refuse the store once this version has upgraded it.
pub fn upgrade_copy(environment: &Environment) -> Result<()> {
    let copy = copy(environment);
    let label = fs::read_to_string(label_of(&copy)).unwrap_or_default();
    if is_older(&label) && copy.exists() { write_copy(&running()?, &copy) } else { Ok(()) }
}

/// The path to start afore again by. A server can outlive the file that it was started from.
pub fn again() -> Result<PathBuf> {
    let running = running()?;
    Ok(if running.exists() { running } else { started_as().unwrap_or(running) })
}

/// Whether typing `afore` will run `program`, or the package that it is a copy of, after this process has ended.
pub fn is_on_path(program: &Path, environment: &Environment) -> bool {
    let mut found = which::which_all("afore").into_iter().flatten().filter(|found| !is_cached(found));
    found.next().is_some_and(|found| program == copy(environment) || is_same_file(&found, program))
}

fn running() -> Result<PathBuf> {
    std::env::current_exe().at("find", "afore".as_ref())
}

fn started_as() -> Option<PathBuf> {
    std::env::args_os().next().map(PathBuf::from).filter(|path| path.is_absolute())
}

/// Whether an upgrade of afore, Node.js or Python, or the cleaning of a cache, may take `path` away.
fn may_move(path: &Path, home: &Path) -> bool {
    let has_above = |file: &str| path.ancestors().nth(2).is_some_and(|root| root.join(file).exists());
    // Someone who runs cargo's own output wants the hooks to follow the next build, wherever that folder is.
    if path.parent().is_some_and(|folder| folder.ends_with("debug") || folder.ends_with("release"))
        && has_above("CACHEDIR.TAG")
    {
        return false;
    }
    let mut names = path.strip_prefix(home).unwrap_or(path).iter().map(|name| name.to_string_lossy());
    has_above("pyvenv.cfg") || is_cached(path) || names.any(|name| name == "node_modules" || has_version(&name))
}

/// Whether it was fetched for one run, by `npx`, `bunx`, `pnpm dlx`, `uvx` or `pipx run`.
fn is_cached(path: &Path) -> bool {
    let is_cache = |name: &str| {
        ["_npx", "dlx", ".cache", "Caches"].contains(&name)
            || ["bunx-", "archive-v", "environments-v"].iter().any(|start| name.starts_with(start))
    };
    path.iter().any(|name| is_cache(&name.to_string_lossy()))
}

fn has_version(name: &str) -> bool {
    name.as_bytes().windows(3).any(|part| matches!(part, [b'0'..=b'9', b'.', b'0'..=b'9']))
}

fn copy(environment: &Environment) -> PathBuf {
    environment.data.join("bin").join(format!("afore{EXE_SUFFIX}"))
}

/// The file that says which version a copy is, and for which system: a container may share its host's data folder.
fn label_of(copy: &Path) -> PathBuf {
    copy.with_file_name("version")
}

fn is_older(label: &str) -> bool {
    let version = label.trim_end().strip_suffix(&format!(" {OS} {ARCH}")).and_then(|text| Version::parse(text).ok());
    version.zip(Version::parse(VERSION).ok()).is_some_and(|(theirs, ours)| theirs < ours)
}

fn write_copy(running: &Path, copy: &Path) -> Result<()> {
    copy.parent().map(create_private_dir).transpose()?;
    let mut source = File::open(running).at("read", running)?;
    let permissions = source.metadata().at("read", running)?.permissions();
    replace_file_with(copy, |file| {
        std::io::copy(&mut source, file).at("write", copy)?;
        if cfg!(windows) { move_aside(copy) } else { file.set_permissions(permissions).at("write", copy) }
    })?;
    replace_file(&label_of(copy), format!("{VERSION} {OS} {ARCH}\n").as_bytes())
}

/// Windows lets a running program be renamed, but neither replaced nor deleted.
fn move_aside(copy: &Path) -> Result<()> {
    let others = copy.parent().into_iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    for old in others.filter(|path| path.extension().is_some_and(|extension| extension == "old")) {
        if let Err(cause) = fs::remove_file(&old) {
            tracing::debug!(old = %old.display(), %cause, "an earlier copy of afore is still running");
        }
    }
    let aside = copy.with_extension(format!("{}.old", std::process::id()));
    if copy.exists() { fs::rename(copy, aside).at("replace", copy) } else { Ok(()) }
}

fn is_same_file(left: &Path, right: &Path) -> bool {
    left.real_path().is_ok_and(|left| right.real_path().is_ok_and(|right| left == right))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_named_for_a_version_and_caches_may_move() {
        let may_move = |path: &str| may_move(path.as_ref(), "/home/dev2.0".as_ref());
        for path in [
            "/opt/homebrew/Cellar/afore/0.2.0/bin/afore",
            "/usr/lib/node_modules/afore/node_modules/afore-linux-x64/afore",
            "/home/dev2.0/.pyenv/versions/3.11.7/bin/afore",
            "/home/dev2.0/.local/share/mise/installs/afore/0.2.0/afore",
            "/home/dev2.0/Downloads/afore-0.2.0-aarch64-apple-darwin/afore",
            "/home/dev2.0/.cache/pipx/1f2e/bin/afore",
            "/var/uv/archive-v0/Xy/bin/afore",
        ] {
            assert!(may_move(path), "{path}");
        }
        for path in ["/opt/homebrew/bin/afore", "/home/dev2.0/.cargo/bin/afore", "/home/dev2.0/.local/bin/afore"] {
            assert!(!may_move(path), "{path}");
        }
    }

    #[test]
    fn a_build_folder_stays_and_a_python_environment_may_not() {
        let home = tempfile::tempdir().unwrap();
        for (mark, program, expected) in [
            ("afore-0.2.0/target/CACHEDIR.TAG", "afore-0.2.0/target/debug/afore", false),
            ("venv/pyvenv.cfg", "venv/bin/afore", true),
        ] {
            let (mark, program) = (home.path().join(mark), home.path().join(program));
            assert_eq!(may_move(&program, home.path()), !expected);
            afore_testing::write(&mark, "");
            assert_eq!(may_move(&program, home.path()), expected);
        }
    }

    #[test]
    fn only_an_earlier_copy_for_this_system_is_older() {
        assert!(is_older(&format!("0.0.9 {OS} {ARCH}\n")));
        for label in [format!("{VERSION} {OS} {ARCH}\n"), format!("10.0.0 {OS} {ARCH}\n"), "0.0.9 plan9 mips\n".into()]
        {
            assert!(!is_older(&label), "{label}");
        }
    }
}

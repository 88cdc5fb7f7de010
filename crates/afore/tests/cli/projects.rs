//! Which folders make one project, and renaming and merging projects.

use std::fs;
use std::path::{Path, PathBuf};

use afore_testing::*;

fn git(machine: &Machine, folder: &Path, arguments: &[&str]) {
    let identity = ["-c", "user.name=Dev", "-c", "user.email=dev@example.com"];
    let output = machine.program("git").current_dir(folder).args(identity).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// A repository with a first commit of its own.
fn repository(machine: &Machine, name: &str) -> PathBuf {
    let folder = machine.home.join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    git(machine, &folder, &["init"]);
    git(machine, &folder, &["commit", "--allow-empty", "-m", name]);
    folder
}

fn work_in(folder: impl AsRef<Path>, topic: &str) -> Transcript {
    Transcript::new(topic).at(folder).user(&format!("heron {topic}"))
}

fn names(machine: &Machine) -> Vec<String> {
    sorted(column(list(&machine.json(&["projects"])["projects"]), "name"))
}

#[test]
fn a_repository_its_subfolder_and_its_worktree_are_one_project() {
    let machine = Machine::new();
    let root = repository(&machine, "shop");
    git(&machine, &root, &["worktree", "add", "../hotfix"]);
    machine.import(&[
        work_in(&root, "root"),
        work_in(root.join("src"), "below"),
        work_in(machine.home.join("hotfix"), "beside"),
    ]);
    assert_eq!(names(&machine), ["shop"]);
    assert_eq!(machine.found("heron", &["--project", "shop"]).len(), 3);
}

#[test]
fn clones_of_one_remote_are_one_project() {
    let machine = Machine::new();
    for (name, remote) in [("shop", "git@example.com:acme/shop.git"), ("copy", "https://example.com/acme/shop")] {
        let folder = repository(&machine, name);
        git(&machine, &folder, &["remote", "add", "origin", remote]);
        machine.import(&[work_in(folder, name)]);
    }
    assert_eq!(names(&machine), ["shop"]);
}

#[test]
fn notes_alone_join_a_folder_that_gained_a_remote_to_its_clone() {
    let mut machine = Machine::new();
    for name in ["shop", "copy"] {
        machine.cwd = repository(&machine, name);
        if name == "shop" {
            machine.json(&["remember", "Before there was a remote"]);
        }
        git(&machine, &machine.cwd, &["remote", "add", "origin", "https://example.com/acme/shop"]);
        machine.json(&["remember", &format!("Written in {name}")]);
    }
    assert_eq!(names(&machine), ["shop"]);
}

#[test]
fn unrelated_folders_with_one_name_are_two_projects() {
    let machine = Machine::new();
    let folders = [repository(&machine, "work/api"), repository(&machine, "hobby/api"), "/gone/api".into()];
    let topics = ["invoices", "kites", "fossils"];
    machine.import(&folders.iter().zip(topics).map(|(folder, topic)| work_in(folder, topic)).collect::<Vec<_>>());
    assert_eq!(names(&machine).len(), 3);
    for topic in topics {
        assert_eq!(
            machine.found("heron", &["--project", text(&machine.only(topic)["project"])]),
            [format!("heron {topic}")]
        );
    }
}

#[test]
fn a_folder_that_becomes_a_repository_stays_the_same_project() {
    let machine = Machine::new();
    fs::create_dir(machine.home.join("shop")).unwrap();
    machine.import(&[work_in(machine.home.join("shop"), "before")]);
    machine.import(&[work_in(repository(&machine, "shop"), "after")]);
    assert_eq!(column(&machine.sessions(), "project"), ["shop", "shop"]);
}

#[test]
fn a_search_covers_everything_and_prefers_the_current_project() {
    let mut machine = Machine::new();
    let (shop, blog) = (repository(&machine, "shop"), repository(&machine, "blog"));
    machine.import(&[work_in(&shop, "carts"), work_in(&blog, "posts")]);
    machine.cwd = shop.join("src");
    assert_eq!(machine.found("heron", &[]), ["heron carts", "heron posts"]);
    machine.cwd = blog;
    assert_eq!(machine.found("heron", &[]), ["heron posts", "heron carts"]);
}

#[test]
fn a_new_name_holds_for_old_and_later_sessions() {
    let machine = Machine::with(&[work_in("/code/shop", "carts"), work_in("/code/blog", "posts")]);
    machine.refuses(&["projects", "rename", "shop", "blog"], "conflict");
    machine.refuses(&["projects", "rename", "garden", "park"], "not_found");
    machine.json(&["projects", "rename", "shop", "store"]);
    machine.import(&[work_in("/code/shop", "tills")]);
    assert_eq!(names(&machine), ["blog", "store"]);
    assert_eq!(sorted(machine.found("heron", &["--project", "store"])), ["heron carts", "heron tills"]);
}

#[test]
fn a_merge_holds_for_later_sessions_and_after_a_rebuild() {
    let machine = Machine::with(&[work_in("/code/shop", "carts"), work_in("/code/old-shop", "tills")]);
    machine.json(&["projects", "merge", "old-shop", "shop"]);
    machine.import(&[work_in("/code/old-shop", "bags")]);
    machine.json(&["index", "--rebuild"]);
    assert_eq!(names(&machine), ["shop"]);
    assert_eq!(sorted(machine.found("heron", &["--project", "shop"])), ["heron bags", "heron carts", "heron tills"]);
}

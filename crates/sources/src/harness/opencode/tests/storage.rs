//! Finding sources, and leaving them as they were.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::Code;
use serde_json::json;

use super::fixture::*;
use crate::discovery::discover;
use crate::harness::opencode::locate::{claim, discover_home};
use crate::reading::read;

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

fn one_turn() -> Database {
    let db = Database::new();
    db.session("ses_a", 1, None);
    db.turn("ses_a", 10, "why", "because");
    db
}

#[test]
fn rows_in_the_wal_are_read_and_no_byte_changes_whichever_side_files_exist() {
    let db = one_turn();
    for suffixes in [&["", "-wal", "-shm"][..], &["", "-wal"], &[""]] {
        if suffixes == [""] {
            db.run("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        let copy = tempfile::tempdir().unwrap();
        for name in suffixes.iter().map(|suffix| format!("opencode.db{suffix}")) {
            fs::copy(db.folder.path().join(&name), copy.path().join(&name)).unwrap();
        }
        let before = contents(copy.path());
        assert_eq!(Read::of(&copy.path().join("opencode.db")).texts(), ["why", "because"], "{suffixes:?}");
        assert!(contents(copy.path()) == before, "{suffixes:?}");
    }
}

#[test]
fn a_named_database_is_read_whatever_its_name() {
    let db = one_turn();
    let backup = db.folder.path().join("backup");
    db.connection.execute("VACUUM INTO ?1", [backup.to_str()]).unwrap();
    let mut entries = 0;
    read(&discover(&backup, None).unwrap().sources[0], None, &mut |chunk| {
        entries += chunk.entries.len();
        Ok(())
    })
    .unwrap();
    assert_eq!(entries, 2);
}

#[test]
fn a_commit_changes_the_stamp_and_an_open_transaction_is_not_seen() {
    let db = one_turn();
    let stamp = claim(&db.path).unwrap().stamp;
    db.run("BEGIN IMMEDIATE");
    db.turn("ses_a", 20, "more", "yes");
    assert_eq!(Read::of(&db.path).texts().len(), 2);
    assert_eq!(claim(&db.path).unwrap().stamp, stamp);
    db.run("COMMIT");
    assert_ne!(claim(&db.path).unwrap().stamp, stamp);
}

#[test]
fn a_read_starts_over_when_opencode_starts_during_it() {
    let db = one_turn();
    db.session("ses_b", 20, None);
    db.turn("ses_b", 21, "old", "answer");
    let Database { connection, path, folder: _folder } = db;
    drop(connection);
    let (mut writer, mut prompts) = (None, Vec::new());
    read(&claim(&path).unwrap(), None, &mut |chunk| {
        let started = writer.get_or_insert_with(|| rusqlite::Connection::open(&path).unwrap());
        started.execute("UPDATE part SET data = replace(data, 'old', 'new') WHERE data LIKE '%old%'", []).unwrap();
        prompts.push(chunk.entries[0].text.clone());
        Ok(())
    })
    .unwrap();
    assert_eq!(prompts, ["why", "new"]);
}

#[test]
fn a_file_that_is_no_database_is_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("opencode.db");
    fs::write(&path, "not a database, though long enough to have a header").unwrap();
    let error = read(&claim(&path).unwrap(), None, &mut |_| Ok(())).unwrap_err();
    assert!(error.code == Code::InvalidInput && error.message.contains("opencode.db"), "{error}");
}

#[test]
fn databases_and_trees_are_found_in_the_usual_place_and_through_variables() {
    let home = tempfile::tempdir().unwrap();
    let files = "opencode.db opencode.db-wal opencode-beta.db auth.json storage/session/p/ses_a.json project/p/storage/session/info/ses_b.json";
    let root = home.path().real_path().unwrap();
    let data = root.join(".local/share/opencode");
    files.split(' ').for_each(|name| write(&data.join(name), &json!({})));
    ["xdg/opencode/opencode.db", "mine.sqlite"].iter().for_each(|name| write(&home.path().join(name), &json!({})));
    let found = |variable: &str, value: &str| -> Vec<_> {
        let env = |name: &str| (name == variable).then(|| home.path().join(value).into());
        discover_home(home.path(), &env).into_iter().map(|source| source.path).collect()
    };
    let usual = ["opencode-beta.db", "opencode.db", "storage", "project/p/storage"].map(|name| data.join(name));
    assert_eq!(found("", ""), usual);
    assert_eq!(found("XDG_DATA_HOME", ".local/share"), usual);
    assert_eq!(found("XDG_DATA_HOME", "xdg")[0], root.join("xdg/opencode/opencode.db"));
    assert_eq!(found("OPENCODE_DB", "mine.sqlite")[0], root.join("mine.sqlite"));

    let walked = |path: &Path| {
        discover(path, None).unwrap().sources.into_iter().map(|source| source.path).collect::<BTreeSet<_>>()
    };
    write(&data.join("storage/part/stray.jsonl"), &json!({}));
    assert_eq!(walked(&data), usual.into());
}

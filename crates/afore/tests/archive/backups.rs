use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use afore_testing::{Machine, Transcript, assert_contains, column, copy_folder, list, parse, snapshot, text, write};
use serde_json::json;

use crate::{lived_in, records, views, word};

fn notes(machine: &Machine) -> BTreeSet<String> {
    column(list(&machine.json(&["note", "list"])["notes"]), "text").into_iter().collect()
}

/// The notes that a backup gives when it is restored on a new machine.
fn notes_in(folder: &str) -> BTreeSet<String> {
    let machine = Machine::new();
    machine.json(&["restore", folder]);
    machine.assert_healthy();
    notes(&machine)
}

fn origins(machine: &Machine) -> i64 {
    let store = rusqlite::Connection::open(machine.data.join("afore.db")).unwrap();
    store.query_row("SELECT count(DISTINCT origin) FROM series", [], |row| row.get(0)).unwrap()
}

/// Runs `work` while three processes at a time save notes, and returns those that were acknowledged.
fn while_writing(machine: &Machine, work: impl FnOnce(&Mutex<BTreeSet<String>>)) -> BTreeSet<String> {
    struct Stop<'a>(&'a AtomicBool);
    impl Drop for Stop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let (saved, stopped) = (Mutex::new(BTreeSet::new()), AtomicBool::new(false));
    std::thread::scope(|threads| {
        let (saved, stopped, _even_on_failure) = (&saved, &stopped, Stop(&stopped));
        for writer in 0..3 {
            threads.spawn(move || {
                for note in (0..).take_while(|_| !stopped.load(Ordering::Relaxed)) {
                    machine.json(&["remember", &format!("{writer} {note}")]);
                    saved.lock().unwrap().insert(format!("{writer} {note}"));
                }
            });
        }
        work(saved);
    });
    saved.into_inner().unwrap()
}

#[test]
fn a_backup_brings_everything_to_a_new_machine() {
    let old = lived_in();
    old.configure("[memory]\nhot_chars = 900");
    let mut child = old.command(&["secret", "set", "token"]).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"plover-sandpiper").unwrap();
    assert!(child.wait().unwrap().success());
    assert!(!records(&old).concat().contains("token"));
    let (folder, report) = (old.home.join("backup"), old.json(&["backup", "backup"]));
    assert_eq!(report["files"], json!(["afore.db", "config.toml", "vault.json", "vault.key"]));
    assert_contains(text(&report["warnings"][0]), "key");

    let (new, before) = (Machine::new(), snapshot(&folder));
    assert_eq!(new.json(&["restore", word(&folder)])["replaced"], json!(null));
    assert_eq!((records(&new), views(&new)), (records(&old), views(&old)));
    assert_contains(&new.printed(&["secret", "get", "token"]), "plover-sandpiper");
    assert!(before.len() == 5 && before == snapshot(&folder));
    #[cfg(unix)]
    for path in before.keys().flat_map(|name| [folder.join(name), folder.clone()]) {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_restore_goes_back_under_a_new_origin_and_can_be_undone() {
    let machine = lived_in();
    machine.json(&["backup", "backup"]);
    let (then, origins_then) = (views(&machine), origins(&machine));
    machine.json(&["remember", "A later heron"]);
    machine.import(&[Transcript::new("later").user("A later heron message")]);
    let now = views(&machine);

    let report = machine.json(&["restore", "backup"]);
    assert_eq!(views(&machine), then);
    assert_eq!(machine.json(&["import"])["messages"], 1);
    assert_eq!(origins(&machine), origins_then + 1);
    machine.assert_healthy();
    machine.json(&["restore", text(&report["replaced"])]);
    assert_eq!(views(&machine), now);
}

#[test]
fn a_backup_among_writers_has_every_note_acknowledged_before_it() {
    let machine = lived_in();
    while_writing(&machine, |saved| {
        for _ in 0..3 {
            let before = saved.lock().unwrap().clone();
            machine.json(&["backup", "backup"]);
            assert!(before.is_subset(&notes_in(word(&machine.home.join("backup")))));
        }
        assert!(!saved.lock().unwrap().is_empty());
    });
}

#[test]
fn a_restore_among_writers_leaves_each_note_in_the_new_store_or_the_kept_one() {
    let machine = lived_in();
    machine.json(&["backup", "backup"]);
    let mut reports = Vec::new();
    let saved = while_writing(&machine, |_| reports.extend((0..3).map(|_| machine.json(&["restore", "backup"]))));
    let kept = reports.iter().flat_map(|report| notes_in(text(&report["replaced"]))).chain(notes(&machine)).collect();
    assert!(!saved.is_empty() && saved.is_subset(&kept), "{:?}", saved.difference(&kept));
    machine.assert_healthy();
}

#[test]
fn an_import_that_a_restore_overtakes_loses_no_message() {
    let machine = Machine::new();
    machine.json(&["backup", "backup"]);
    machine.save(&(0..3_500).fold(Transcript::new("a"), |session, turn| session.user(&format!("turn {turn}"))));
    let import = machine.command(&["--json", "import"]).spawn().unwrap();
    let started = std::time::Instant::now();
    while machine.sessions().is_empty() && started.elapsed().as_secs() < 60 {}
    machine.json(&["restore", "backup"]);
    let report = parse(&import.wait_with_output().unwrap());
    assert!(report["error"].is_null() || report["error"]["code"] == "conflict", "{report}");
    machine.json(&["import"]);
    assert_eq!(machine.sessions()[0]["messages"], 3_500);
    machine.assert_healthy();
}

#[test]
fn a_damaged_backup_is_refused_and_changes_nothing() {
    let machine = lived_in();
    machine.configure("");
    machine.json(&["backup", "good"]);
    machine.json(&["remember", "later"]);
    let (good, before) = (machine.home.join("good"), records(&machine));
    let store = fs::read(good.join("afore.db")).unwrap();
    let mut flipped = store.clone();
    flipped[store.windows(7).position(|bytes| bytes == b"kestrel").unwrap()] ^= 1;
    for (name, content) in [
        ("afore.db", Some(&flipped[..])),
        ("afore.db", Some(&store[..store.len() / 2])),
        ("config.toml", None),
        ("backup.json", Some(b"{")),
    ] {
        let path = machine.home.join("bad").join(name);
        copy_folder(&good, path.parent().unwrap());
        content.map_or_else(|| fs::remove_file(&path).unwrap(), |content| write(&path, content));
        assert_contains(&machine.refuses(&["restore", "bad"], "corrupt"), name);
    }
    machine.refuses(&["restore", "."], "invalid_input");
    assert_contains(&machine.refuses(&["import", "good"], "invalid_input"), "afore restore");
    machine.refuses(&["restore", "absent"], "not_found");
    assert_eq!(records(&machine), before);
}

#[test]
fn a_damaged_store_spoils_no_backup_and_is_kept_by_a_restore() {
    let machine = lived_in();
    machine.json(&["backup", "backup"]);
    let (path, then, backup) = (machine.data.join("afore.db"), views(&machine), snapshot(&machine.home.join("backup")));
    let mut store = fs::read(&path).unwrap();
    // SQLite may have left stale copies of it too.
    while let Some(word) = store.windows(12).position(|bytes| bytes == b"First heron ") {
        store[word] ^= 1;
    }
    write(&path, &store);
    machine.refuses(&["backup", "backup"], "corrupt");
    machine.refuses(&["export", "out.jsonl"], "corrupt");
    assert!(snapshot(&machine.home.join("backup")) == backup && !machine.home.join("out.jsonl").exists());

    for wreck in [&store[..store.len() / 2], &b"My shopping list\n".repeat(100)] {
        write(&path, wreck);
        let report = machine.json(&["restore", "backup"]);
        assert!(fs::read(format!("{}/afore.db", text(&report["replaced"]))).unwrap() == wreck);
        assert_eq!(views(&machine), then);
    }
}

#[test]
fn a_backup_replaces_only_an_earlier_backup() {
    let mut machine = Machine::new();
    write(&machine.home.join("papers/config.toml"), "mine");
    write(&machine.home.join("papers/backup.json"), "{}");
    let before = snapshot(&machine.home);
    for folder in ["papers", ".", word(&machine.data)] {
        machine.refuses(&["backup", folder], "conflict");
    }
    assert_eq!(snapshot(&machine.home), before);

    machine.json(&["backup", "backup"]);
    let data = std::mem::replace(&mut machine.data, machine.home.join("backup"));
    machine.json(&["remember", "only here"]);
    machine.data = data;
    machine.refuses(&["backup", "backup"], "conflict");
}

#[test]
fn a_backup_that_was_killed_while_moving_into_place_is_finished() {
    let machine = Machine::new();
    for (words, folder) in [("old", "backup"), ("new", "next")] {
        machine.json(&["remember", words]);
        machine.json(&["backup", folder]);
    }
    let (backup, next) = (machine.home.join("backup"), machine.home.join("next"));
    fs::rename(next.join("afore.db"), backup.join("afore.db")).unwrap();
    fs::rename(next, backup.join(".afore-next")).unwrap();
    assert_eq!(notes_in(word(&backup)).len(), 2);
}

//! What `scripts/freeze-store` wrote with each release still reads the same.

use std::collections::BTreeSet;
use std::path::PathBuf;

use afore_model::Kind;
use afore_testing::*;

use super::checked_in;

fn releases() -> Vec<PathBuf> {
    let folders: Vec<_> = checked_in("stores").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

fn assert_reads_as_written(machine: &Machine) {
    let field = |arguments: &[&str], name: &str, field| column(list(&machine.json(arguments)[name]), field);
    let hit = machine.only("heron");
    assert_eq!([&hit["session"], &hit["project"], &hit["time"]], ["frozen", "shop", "2026-01-01T12:00:01.000Z"]);
    assert_eq!(machine.found("cafe", &[]), ["The café’s clock is wrong."]);
    assert_eq!(machine.read(text(&machine.only("kingfisher")["id"])).matches("fn kingfisher() {}").count(), 40);
    assert_eq!(field(&["search", "--file=src/db.rs"], "hits", "session"), ["frozen"]);
    assert_eq!(column(&machine.search("cormorant", &[]), "kind"), ["doc"]);

    let rule = "Prices are stored in cents\nExcept in the legacy table";
    let notes = ["A restored badger", rule, "The door takes [redacted:known-value]", "The queue is Postgres"];
    assert_eq!(sorted(field(&["note", "list"], "notes", "text")), notes);
    let id = &field(&["note", "list", "--tag=db", "--topic=money", "--kind=rule"], "notes", "id")[0];
    assert_eq!(field(&["show", id, "--history"], "history", "text"), ["Prices are stored in cents", rule]);
    assert_eq!(&field(&["hot", "--project=shop"], "lines", "id")[0], id);
    assert_eq!(field(&["trash"], "items", "text"), ["A trashed otter"]);
    assert_eq!(machine.json(&["forget", "--search=wolverine", "--purge"])["count"], 0);

    assert_eq!(field(&["task", "list"], "cards", "text"), ["Invoices are next"]);
    assert_eq!(field(&["diary", "read", "--agent=pi@laptop"], "entries", "text"), ["Caching made it slower"]);
    assert_eq!(field(&["fact", "query", "billing", "--as-of=2025-06-01"], "facts", "object"), ["payments"]);
    assert_eq!(field(&["fact", "query", "billing", "--as-of=2026-03-01"], "facts", "object"), ["platform"]);
    assert_contains(&machine.json(&["link", "list", "shop:money"]).to_string(), "global:currency");
    assert_eq!(field(&["mail", "inbox"], "mail", "text"), ["Review this file"]);
    let file = machine.json(&["mail", "inbox"])["mail"][0]["artifacts"][0]["id"].take();
    assert_eq!(machine.run(&["mail", "artifact", text(&file)]).stdout, b"one\r\n\0\xff");

    // Messages are still known by the same ids, and the store still takes writes.
    assert_eq!(counts(&machine.json(&["import", checked_in("sources/session.jsonl").to_str().unwrap()])), [0, 0, 0]);
    machine.json(&["note", "append", id, "And in reports"]);
    machine.json(&["index", "--rebuild"]);
    machine.assert_healthy();
}

#[test]
fn a_released_store_and_vault_open_in_place() {
    for release in releases() {
        let machine = Machine::new();
        copy_folder(&release.join("data"), &machine.data);
        assert_reads_as_written(&machine);
        assert_eq!(machine.json(&["secret", "get", "door"])["value"], "plumtree4471");
    }
}

#[test]
fn a_released_backup_restores_and_a_released_export_imports() {
    for release in releases() {
        for (command, source) in [("restore", "backup"), ("import", "export.jsonl")] {
            let machine = Machine::new();
            copy_folder(&release, &machine.cwd);
            machine.json(&[command, source]);
            assert_reads_as_written(&machine);
        }
    }
}

#[test]
fn every_kind_of_record_is_in_a_released_store() {
    let mut kinds = BTreeSet::new();
    for release in releases() {
        let machine = Machine::new();
        copy_folder(&release.join("data"), &machine.data);
        let database = rusqlite::Connection::open(machine.data.join("afore.db")).unwrap();
        let mut query = database.prepare("SELECT kind FROM records").unwrap();
        kinds.extend(query.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap));
    }
    assert_eq!(kinds, Kind::NAMES.iter().map(|name| name.to_string()).collect());
}

//! The store through its public face: what is written stays, what is purged goes, and damage is noticed.

use afore_model::{Body, Code, Error, Id, Kind, Message, Part, Role, Scope, Time};
use afore_store::{Draft, Durability, Journal, JournalEntry, State, Store, Tables, Writer};
use tempfile::TempDir;

const SCOPE: Id = Id([9; 16]);
const SESSION: Id = Id([8; 16]);

fn open() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("afore.db")).unwrap();
    (folder, store)
}

fn message(text: &str) -> Message {
    let (role, part, file) = (Role::User, Part::Text, Id([7; 16]));
    Message {
        session: SESSION,
        parent: None,
        role,
        part,
        entry: None,
        file,
        line: Some(3),
        tool: None,
        text: text.into(),
    }
}

fn put(store: &mut Store, id: u8, text: &str) -> bool {
    let draft = Draft::new(Id([id; 16]), Time(1), message(text));
    store.write(Durability::Now, |writer| writer.put(&draft, SCOPE, "pi@laptop")).unwrap()
}

fn mark(store: &mut Store, id: u8, marker: Kind) {
    let item = store.find(Id([id; 16])).unwrap().unwrap();
    store.write(Durability::Now, |writer| writer.mark(&item, marker, "cli@laptop")).unwrap();
}

/// Stores outlive the code, so the encoding may never drift.
#[test]
fn the_bytes_of_a_message_are_pinned() {
    let expected = [
        &b"\x86\xa7session\xc4\x10"[..],
        &[8; 16],
        b"\xa4role\xa4user\xa4part\xa4text\xa4file\xc4\x10",
        &[7; 16],
        b"\xa4line\x03\xa4text\xa2hi",
    ];
    assert_eq!(Body::from(message("hi")).encode(), expected.concat());
    assert_eq!(Body::decode(Kind::Message, &expected.concat()), Ok(Some(message("hi").into())));
}

#[test]
fn a_revision_is_current_and_the_earlier_text_stays() {
    let (_folder, mut store) = open();
    assert!(put(&mut store, 1, "draft") && put(&mut store, 1, "final"));
    let item = store.find(Id([1; 16])).unwrap().unwrap();
    let texts: Vec<_> =
        store.history(&item).unwrap().iter().map(|revision| revision.body.text().into_owned()).collect();
    assert_eq!((&*store.body(&item).unwrap().text(), texts), ("final", vec!["draft".into(), "final".into()]));
}

#[test]
fn a_failed_transaction_leaves_no_gap() {
    let (_folder, mut store) = open();
    let failed = store.write(Durability::Now, |writer| {
        writer.put(&Draft::new(Id([1; 16]), Time(1), message("lost")), SCOPE, "pi@laptop")?;
        Err::<(), _>(Error::invalid("stop"))
    });
    assert!(failed.is_err() && put(&mut store, 2, "kept"));
    let verification = store.verify().unwrap();
    assert_eq!((verification.records, verification.faults), (1, vec![]));
}

#[test]
fn trash_can_be_undone_and_a_purge_cannot() {
    let (_folder, mut store) = open();
    put(&mut store, 1, "secret plan");
    let state = |store: &Store| store.find(Id([1; 16])).unwrap().map(|item| item.state);
    mark(&mut store, 1, Kind::Trash);
    assert_eq!(state(&store), Some(State::Trashed));
    mark(&mut store, 1, Kind::Restore);
    assert_eq!(state(&store), Some(State::Live));
    mark(&mut store, 1, Kind::Purge);
    assert!(!put(&mut store, 1, "secret plan"));
    assert_eq!((state(&store), store.verify().unwrap().faults), (None, vec![]));
}

#[test]
fn altered_content_and_altered_envelopes_are_noticed() {
    for change in
        ["payload = payload || 'x'", "payload = CAST(payload || 'x' AS BLOB)", "author = 'pi@other'", "time = 2"]
    {
        let (_folder, mut store) = open();
        put(&mut store, 1, "original");
        rusqlite::Connection::open(store.path()).unwrap().execute(&format!("UPDATE records SET {change}"), []).unwrap();
        assert_eq!(store.verify().unwrap().faults.len(), 1, "{change}");
    }
}

#[test]
fn an_upgrade_under_a_running_process_stops_its_writes_only_if_it_is_not_additive() {
    let (_folder, mut store) = open();
    let later_release = rusqlite::Connection::open(store.path()).unwrap();
    later_release.execute_batch("CREATE TABLE added (x); PRAGMA user_version = 99").unwrap();
    assert!(put(&mut store, 1, "still fine"));
    later_release.execute("UPDATE meta SET value = 99 WHERE key = 'oldest_writer'", []).unwrap();
    assert_eq!(store.write(Durability::Now, |_| Ok(())).unwrap_err().code, Code::StoreTooNew);
}

/// Refuses every transaction that erases anything.
struct KeepingJournal;

impl Journal for KeepingJournal {
    fn begin(&self) -> Result<Box<dyn JournalEntry + '_>, Error> {
        Ok(Box::new(Self))
    }
}

impl JournalEntry for KeepingJournal {
    fn publish(&mut self, _: &Writer, erased: &[i64]) -> Result<(), Error> {
        if erased.is_empty() { Ok(()) } else { Err(Error::invalid(format!("{erased:?}"))) }
    }
}

#[test]
fn a_journal_hears_what_was_erased_and_can_undo_the_transaction() {
    let ((_folder, mut store), id) = (open(), Id([1; 16]));
    store.write_through(std::sync::Arc::new(KeepingJournal)).unwrap();
    store
        .write(Durability::Now, |writer| writer.put(&Draft::new(id, Time(1), message("kept")), SCOPE, "pi@a"))
        .unwrap();
    let item = store.find(id).unwrap().unwrap();
    let refusal = store.write(Durability::Now, |writer| writer.mark(&item, Kind::Purge, "pi@a")).unwrap_err();
    assert_eq!((refusal.message.as_str(), store.body(&item).unwrap().text().as_ref()), ("[1]", "kept"));
}

#[test]
fn the_scopes_follow_the_commits_of_every_connection_and_no_write_that_was_undone() {
    let (_folder, mut store) = open();
    let mut other = store.open_another().unwrap();
    let rename = |writer: &mut Writer, name: &str| {
        let (name, key, device) = (name.to_owned(), "key".to_owned(), "laptop".to_owned());
        let scope = Scope { project: SCOPE, name, named: true, key, device, root: None };
        writer.put(&Draft::new(SCOPE, Time(1), scope), SCOPE, "cli@laptop")
    };
    let names = |tables: &Tables| Vec::from_iter(tables.scopes().unwrap().into_iter().map(|row| row.scope.name));
    assert!(names(&store).is_empty());
    other.write(Durability::Later, |writer| rename(writer, "shop")).unwrap();
    assert_eq!(names(&store), ["shop"]);
    store.write(Durability::Later, |writer| rename(writer, "market")).unwrap();
    assert_eq!(names(&store), ["market"]);
    let undone = store.write(Durability::Later, |writer| {
        rename(writer, "bazaar")?;
        assert_eq!(names(writer), ["bazaar"]);
        Err::<(), _>(Error::invalid("No."))
    });
    assert!(undone.is_err());
    assert_eq!(names(&store), ["market"]);
}

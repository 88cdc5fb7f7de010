//! The store in PostgreSQL beside the store in a file, given the same records.

use std::fmt::Debug;

use afore_hub::{Backend, Postgres};
use afore_memory::{Environment, Memory};
use afore_model::{Body, FileUse, Harness, Id, Kind, Message, Note, NoteKind, Part, Role, Scope, Session, Time, Tool};
use afore_store::{Draft, Durability, Grant, Label, Lane, ProjectSet, Receipt, Run, Store, Tables};

use super::*;

const HUB: Id = Id([5; 16]);
const SCOPES: u8 = 3;
const SESSIONS: u8 = 4;
const MESSAGES: u8 = 40;
const NOTES: u8 = 6;

fn id(kind: &str, number: u8) -> Id {
    Id::derive(kind, &[&[number]])
}

/// Texts that PostgreSQL can neither hold nor index as they are.
fn awkward(number: u8) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    match number % 3 {
        0 => format!("plain{number}"),
        1 => format!("nul\0 \u{1}\u{2} ü{number}"),
        _ => (0..12_000).map(|_| random.alphanumeric()).chain([char::from(b'a' + number % 26)]).collect(),
    }
}

fn draft(random: &mut fastrand::Rng) -> Draft {
    let (time, text) = (Time(random.i64(0..1_000)), format!("words {}", random.u16(..)));
    let (number, session) = (random.u8(..MESSAGES), random.u8(..SESSIONS));
    let (item, body): (Id, Body) = match random.u8(..10) {
        0 => {
            let (cwd, title, branch, forked_from) = Default::default();
            let (harness, native, parent) = (Harness::Pi, awkward(session), (session == 3).then(|| id("session", 0)));
            (id("session", session), Session { harness, native, cwd, title, branch, parent, forked_from }.into())
        }
        1 | 2 => {
            let (topic, refs, retracted, pin, source, former) = Default::default();
            let (number, kind) = (number % NOTES, NoteKind::Rule);
            let (tags, supersedes) = (vec![awkward(number)], (number > 3).then(|| id("note", number - 3)));
            (
                id("note", number),
                Note { kind, topic, tags, refs, supersedes, retracted, pin, source, former, text }.into(),
            )
        }
        _ => {
            let parts = [(Role::User, Part::Text), (Role::Assistant, Part::Text), (Role::Assistant, Part::ToolCall)];
            let (role, part) = parts[usize::from(number) % parts.len()];
            let files = vec![FileUse { path: format!("src/{}", awkward(session)), changed: random.bool() }];
            let tool = (part == Part::ToolCall).then(|| Tool { files, ..Tool::default() });
            let (session, file) = (id("session", number % SESSIONS), id("file", 0));
            let parent = number.checked_sub(SESSIONS).map(|before| id("message", before));
            (
                id("message", number),
                Message { session, parent, role, part, entry: None, file, line: None, tool, text }.into(),
            )
        }
    };
    Draft::new(item, time, body)
}

/// What a device writes in its own scope, run by run. The devices' items overlap.
fn history(scope: u8, seed: u64) -> Vec<Run> {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed * 10 + u64::from(scope)));
    let mut store = Store::open(&folder.path().join("device.db")).unwrap();
    let (name, device) = (format!("project{scope}"), format!("Device{scope}"));
    let (author, project, own) = (format!("pi@{device}"), id("project", scope), id("scope", scope));
    let filing = Scope { project, key: format!("name:{name}"), name, named: true, device, root: None };
    store.write(Durability::Later, |writer| writer.put(&Draft::new(own, Time(0), filing), own, &author)).unwrap();
    for _ in 0..25 {
        let drafts: Vec<Draft> = (0..random.u8(1..5)).map(|_| draft(&mut random)).collect();
        let marker = [Kind::Trash, Kind::Restore, Kind::Purge].get(random.usize(..20));
        let written = store.write(Durability::Later, |writer| {
            drafts.iter().try_for_each(|draft| writer.put(draft, own, &author).map(drop))?;
            marker.zip(writer.find(drafts[0].item)?).map(|(kind, item)| writer.mark(&item, *kind, &author)).transpose()
        });
        written.unwrap();
    }
    store.runs_between(0, i64::MAX).unwrap().into_iter().map(|(run, _)| run).collect()
}

fn receive(store: &mut Store, run: &Run) -> afore_model::Result<()> {
    let opened = [run.open()?];
    store
        .write_runs(&opened, |writer| writer.receive(&opened[0], HUB))
        .map(|receipt| assert_eq!(receipt, Receipt::Stored))
}

fn hub_in(database: &Database, machine: &Machine) -> Postgres {
    let Machine { data, home, cwd, .. } = machine;
    let (data, home, cwd, models) = (data.clone(), home.clone(), cwd.clone(), home.join("models"));
    Postgres::open(&database.url, Environment { data, models, home, cwd, variables: Default::default() }).unwrap()
}

fn every_id() -> impl Iterator<Item = Id> {
    let kinds = [("scope", SCOPES), ("session", SESSIONS), ("message", MESSAGES), ("note", NOTES)];
    kinds.into_iter().flat_map(|(kind, count)| (0..count).map(move |number| id(kind, number)))
}

fn keep<T>(all: &mut Vec<T>, value: T) -> afore_model::Result<bool> {
    all.push(value);
    Ok(true)
}

/// The answers to the store's queries, each under its name.
fn answers(tables: &Tables) -> Vec<String> {
    let mut all = Vec::new();
    macro_rules! ask {
        ($($query:expr),+ $(,)?) => { $(all.push(format!("{}: {:?}", stringify!($query), $query.unwrap()));)+ };
    }
    fn in_order<T: Debug>(values: Vec<T>) -> Vec<String> {
        sorted(values.iter().map(|value| format!("{value:?}")).collect::<Vec<_>>())
    }
    let (mut recent, mut scanned) = (Vec::new(), Vec::new());
    tables.recent_sessions(|row| keep(&mut recent, row)).unwrap();
    tables.scan(0..=i64::MAX, true, |_| true, |item, body| keep(&mut scanned, (item, body))).unwrap();
    ask!(
        tables.records_after(0),
        tables.settled_arrival(),
        tables.all_series(),
        tables.scopes(),
        tables.all_sessions(),
        tables.session_threads(|_| true),
        tables.session_threads(|scope| scope % 2 == 0),
        tables.session_threads(|_| false),
        tables.threads_grown_since(5).map(in_order),
        tables.census().map(in_order),
        tables.activity_by_scope().map(in_order),
        tables.automated_scopes(),
        tables.trashed().map(in_order),
        tables.retired_notes(),
        tables.erased_count(),
        tables.changes_under("src/"),
        tables.changes(40, 90).map(|changes| in_order(changes.touched)),
        tables.threads_changed_since(40).map(|threads| threads.map(in_order)),
        tables.kinds_arrived(0..=i64::MAX).map(in_order),
        tables.rows_from_device("DEVICE1", None, None).map(in_order),
        tables.find_all(&every_id().collect::<Vec<_>>()).map(in_order),
        tables.notes_resembling("words", 5),
        tables.unannounced_purges(0, false).map(in_order),
    );
    for text in (0..NOTES).map(awkward) {
        ask!(tables.labelled(Label::Tag(&text)), tables.sessions_named(&text, 5), tables.file_mentions(&text));
        ask!(tables.changes_after(&text, Time(300), 5));
    }
    for id in every_id() {
        ask!(tables.find(id), tables.marker(id), tables.find_by_prefix(&id.short(), 2), tables.purge_record(id));
        let Some(item) = tables.find(id).unwrap() else { continue };
        ask!(tables.history(&item), tables.attributed(item.record), tables.prompts_before(&item, 2));
        ask!(tables.closing_answer(&item), tables.other_half_of_step(&item), tables.calls_before(&item, 2));
    }
    for thread in (0..SESSIONS).filter_map(|number| tables.thread_row(id("session", number)).unwrap()) {
        ask!(tables.session_of(thread), tables.items_in(thread), tables.files_touched(thread, 9));
        ask!(
            tables.session_end(thread),
            tables.session_of(thread).unwrap().map(|row| tables.opening_prompt(&row.item)).transpose()
        );
        ask!(tables.subagents_of(thread), tables.message_count(thread), tables.first_texts(thread, None, 3));
    }
    all.extend([format!("{recent:?}"), format!("{scanned:?}")]);
    all
}

#[track_caller]
fn assert_same_answers(shared: &Tables, file: &Tables) {
    let (shared, file) = (answers(shared), answers(file));
    shared.iter().zip(&file).for_each(|(shared, file)| assert_eq!(shared, file));
    assert_eq!(shared.len(), file.len());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_query_has_the_same_answer_with_and_without_a_limit() {
    for seed in 0..2 {
        let (database, machine) = (fresh(), Machine::new());
        let mut memory: Memory = hub_in(&database, &machine).memory().unwrap();
        let (shared, file) = (memory.store(), &mut Store::open(&machine.root.join("file.db")).unwrap());
        let histories: Vec<_> = (0..SCOPES).map(|scope| history(scope, seed)).collect();
        let longest = histories.iter().map(Vec::len).max().unwrap();
        for run in (0..longest).flat_map(|step| histories.iter().filter_map(move |runs| runs.get(step))) {
            receive(shared, run).and_then(|()| receive(file, run)).unwrap();
        }
        assert!(file.erased_count().unwrap() > 0 && file.census().unwrap().len() > 3);
        assert_same_answers(shared, file);

        for scope in [1, 2] {
            let projects = Some(ProjectSet { ids: vec![id("project", scope)], ..ProjectSet::default() });
            let grant = Grant { device: "guest".into(), write: true, global: false, projects };
            for store in [&mut *shared, &mut *file] {
                store.lift_limit().and_then(|()| store.limit_to(&grant)).unwrap();
            }
            assert_eq!(shared.scopes().unwrap().iter().map(|row| row.id).collect::<Vec<_>>(), [id("scope", scope)]);
            assert_same_answers(shared, file);
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn scopes_that_write_at_once_end_as_if_they_had_taken_turns() {
    let outcome = |tables: &Tables| {
        let of = |id| tables.find(id).unwrap().map(|item| (item.state, tables.history(&item).unwrap()));
        every_id().map(|id| (id, of(id))).collect::<Vec<_>>()
    };
    for seed in 2..5 {
        let (database, machine) = (fresh(), Machine::new());
        let (hub, mut file) = (hub_in(&database, &machine), Store::open(&machine.root.join("file.db")).unwrap());
        let histories: Vec<_> = (0..SCOPES).map(|scope| history(scope, seed)).collect();
        histories.iter().flatten().for_each(|run| receive(&mut file, run).unwrap());
        std::thread::scope(|threads| {
            for runs in &histories {
                let mut memory = hub.memory().unwrap();
                threads.spawn(move || {
                    for run in runs {
                        // Two scopes may bring the same new item at once. One is then told to try again, as a sync does.
                        receive(memory.store(), run).or_else(|_| receive(memory.store(), run)).unwrap();
                    }
                });
            }
        });
        let mut memory = hub.memory().unwrap();
        outcome(memory.store()).iter().zip(outcome(&file)).for_each(|(shared, file)| assert_eq!(*shared, file));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn writes_that_leave_their_lanes_at_once_all_succeed() {
    let (database, machine) = (fresh(), Machine::new());
    let (hub, all_have_begun) = (hub_in(&database, &machine), std::sync::Barrier::new(SCOPES.into()));
    let mut memory = hub.memory().unwrap();
    (0..SCOPES).for_each(|scope| receive(memory.store(), &history(scope, 0)[0]).unwrap());
    std::thread::scope(|threads| {
        for scope in 0..SCOPES {
            let (mut memory, all_have_begun) = (hub.memory().unwrap(), &all_have_begun);
            threads.spawn(move || {
                let draft = Draft::new(id("note", scope), Time(1), Note::new(format!("note {scope}")));
                let written = memory.store().write_in(Lane::Scope(id("scope", scope)), Durability::Now, |writer| {
                    all_have_begun.wait();
                    writer.put(&draft, id("scope", (scope + 1) % SCOPES), "pi@hub")
                });
                assert_eq!(written, Ok(true));
            });
        }
    });
    assert_eq!(memory.store().labelled(Label::Kind(Kind::Note)).unwrap().len(), usize::from(SCOPES));
}

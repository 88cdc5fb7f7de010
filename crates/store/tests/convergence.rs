//! Stores that write, forget and rewrite apart end up the same, in whatever order each hears of the others.

use afore_model::{Body, Id, Kind, Message, Part, Role, Time};
use afore_store::{Draft, Durability, State, Store};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

const SCOPE: Id = Id([9; 16]);
const STORES: usize = 4;
const ITEMS: u8 = 3;
const SECRETS: [&str; 2] = ["plum", "fern"];

#[derive(Debug, Clone)]
enum Step {
    Put(u8),
    Mark(u8, Kind),
    Mask(u8, &'static str),
    /// Takes one run of one series from another store.
    Pull(usize, usize),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => (0..ITEMS).prop_map(Step::Put),
        2 => (0..ITEMS, prop::sample::select(&[Kind::Trash, Kind::Restore])).prop_map(|(id, kind)| Step::Mark(id, kind)),
        1 => Just(Step::Mark(0, Kind::Purge)),
        10 => (0..ITEMS, prop::sample::select(&SECRETS)).prop_map(|(id, secret)| Step::Mask(id, secret)),
        30 => (0..STORES, 0..STORES).prop_map(|(from, series)| Step::Pull(from, series)),
    ]
}

fn stores<const N: usize>(folder: &TempDir) -> [Store; N] {
    std::array::from_fn(|number| Store::open(&folder.path().join(format!("{number}.db"))).unwrap())
}

fn put(store: &mut Store, id: u8, text: &str) {
    let (session, file, role, part) = (Id([8; 16]), Id([7; 16]), Role::User, Part::Text);
    let message =
        Message { session, parent: None, role, part, entry: None, file, line: None, tool: None, text: text.into() };
    // Two stores that write in one millisecond differ only by their device.
    let author = format!("pi@{}", store.path().display());
    let draft = Draft::new(Id([id; 16]), Time(1), message);
    store.write(Durability::Later, |writer| writer.put(&draft, SCOPE, &author)).unwrap();
}

fn mask(store: &mut Store, id: u8, secret: &str) {
    let edit = |body: &mut Body| {
        let Body::Message(message) = body else { return false };
        let masked = message.text.replace(secret, "*");
        std::mem::replace(&mut message.text, masked) != message.text
    };
    store.write(Durability::Later, |writer| writer.rewrite(Id([id; 16]), edit, "cli@laptop")).unwrap();
}

/// Returns whether there was a run to take.
fn pull(stores: &mut [Store], to: usize, from: usize, series: usize) -> bool {
    let Some(series) = stores[from].all_series().unwrap().get(series).map(|series| series.id) else { return false };
    let held = stores[to].marks(series).unwrap().last().map_or(0, |mark| mark.length);
    let Some(run) = stores[from].run_after(series, held).unwrap() else { return false };
    stores[to].write(Durability::Later, |writer| writer.receive(&run.open()?, Id([5; 16]))).unwrap();
    true
}

fn pull_all(stores: &mut [Store], to: usize, from: usize) {
    // The newest series first, which tends to put a marker before what it marks.
    (0..stores.len()).rev().for_each(|series| while pull(stores, to, from, series) {});
}

fn texts(store: &Store, id: u8) -> Option<(State, Vec<String>)> {
    let item = store.find(Id([id; 16])).unwrap()?;
    let history: Vec<String> = store.history(&item).unwrap().iter().map(|version| version.body.text().into()).collect();
    assert_eq!(history.last().unwrap(), &store.body(&item).unwrap().text());
    Some((item.state, history))
}

/// The records whose content can still be read.
fn readable(store: &Store) -> Vec<(Id, i64, Vec<u8>)> {
    let mut records = Vec::new();
    let note = |envelope: &afore_model::Envelope, body: Option<&[u8]>| {
        records.extend(body.map(|body| (envelope.id, envelope.clock.0, body.to_vec())));
        Ok(())
    };
    store.each_record(note).unwrap();
    records.sort();
    records
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_order_gives_the_same_items_and_erases_the_same_records(
        steps in prop::collection::vec((0..STORES, step()), 100..200),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let mut stores: [Store; STORES] = stores(&folder);
        for (number, (at, step)) in steps.into_iter().enumerate() {
            match step {
                Step::Put(id) => put(&mut stores[at], id, &format!("{number} plum fern")),
                Step::Mask(id, secret) => mask(&mut stores[at], id, secret),
                Step::Pull(from, series) => drop(pull(&mut stores, at, from, series)),
                Step::Mark(id, kind) => stores[at]
                    .write(Durability::Later, |writer| {
                        writer.find(Id([id; 16]))?.map_or(Ok(()), |item| writer.mark(&item, kind, "cli@laptop"))
                    })
                    .unwrap(),
            }
        }
        for to in 0..STORES {
            (0..STORES).for_each(|from| pull_all(&mut stores, to, from));
        }
        let view = |store: &Store| ((0..ITEMS).map(|id| texts(store, id)).collect::<Vec<_>>(), readable(store));
        for store in &stores {
            prop_assert_eq!(view(store), view(&stores[0]));
            prop_assert!(store.verify().unwrap().faults.is_empty());
        }
    }
}

#[test]
fn a_rewrite_keeps_the_history_in_order_and_does_not_undo_an_edit_made_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let mut stores: [Store; 2] = stores(&folder);
    for text in ["first plum", "second", "third plum"] {
        put(&mut stores[0], 1, text);
    }
    pull_all(&mut stores, 1, 0);
    put(&mut stores[1], 1, "edited elsewhere");
    mask(&mut stores[0], 1, "plum");
    assert_eq!(texts(&stores[0], 1).unwrap().1, ["first *", "second", "third *"]);
    pull_all(&mut stores, 1, 0);
    pull_all(&mut stores, 0, 1);
    for store in &stores {
        assert_eq!(texts(store, 1).unwrap().1, ["first *", "second", "third *", "edited elsewhere"]);
        assert!(store.is_scrub_due().unwrap());
    }
}

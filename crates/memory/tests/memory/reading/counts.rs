//! The counts of `status` and of the page's overview, which a large store keeps in a cache.

use afore_model::Time;
use afore_store::{Grant, State};

use crate::fixture::*;

const SINCE: &str = "2025-03-11T12:02:30Z";

fn session(number: usize) -> Transcript {
    let start = Transcript::new(&format!("session {number}")).on(&format!("2025-03-1{}", number % 4));
    (0..400).fold(start, |session, turn| session.user(&format!("Request {number} {turn}")))
}

/// Enough messages for the cache to be written.
fn large_store() -> Machine {
    let machine = Machine::with(&Vec::from_iter((0..8).map(session)));
    assert_eq!(checked_counts(&mut machine.open()), (3200, 2100));
    assert!(machine.data.join("summaries/census").exists());
    machine
}

/// All messages and those from `SINCE` on, having checked that reading every item gives the same.
#[track_caller]
fn checked_counts(memory: &mut Memory) -> (u64, u64) {
    let (since, mut read) = (serde_json::from_value::<Time>(json!(SINCE)).unwrap(), (0, 0));
    let count = |item: afore_store::Item| {
        if item.state == State::Live && item.kind().unwrap() == Kind::Message {
            read = (read.0 + 1, read.1 + u64::from(item.facets.time >= since));
        }
    };
    memory.store().each_item(0..=i64::MAX, count).unwrap();
    let active = |since| {
        let days = memory.activity(&ListOptions { project: some("all"), since, ..default() }).unwrap().days;
        days.iter().map(|day| day.messages).sum::<u64>()
    };
    assert_eq!((active(None), active(some(SINCE))), read);
    let status = memory.status().unwrap();
    assert_eq!((status.messages, status.meaning.pending), (read.0, read.0));
    read
}

#[test]
fn a_large_import_leaves_its_counts_and_they_are_read() {
    let machine = Machine::with(&Vec::from_iter((0..8).map(session)));
    let cache = || std::fs::read(machine.data.join("summaries/census")).unwrap();
    let before = cache();
    machine.import(&[Transcript::new("short").on("2025-03-01").user("One more")]);
    assert_eq!(checked_counts(&mut machine.open()), (3201, 2100));
    assert_eq!(cache(), before);
}

#[test]
fn the_counts_follow_every_change() {
    let machine = large_store();
    let counts = || checked_counts(&mut machine.open());
    machine.import(&[session(0).on("2025-03-20").user("One more"), session(8)]);
    assert_eq!(counts(), (3601, 2101));
    machine.forget(by_ids(&[&session(1).id])).unwrap();
    assert_eq!(counts(), (3201, 1851));
    machine.untrash(&session(1).id).unwrap();
    assert_eq!(counts(), (3601, 2101));

    let cache = machine.data.join("summaries/census");
    let before_the_purge = std::fs::read(&cache).unwrap();
    machine.purge(by_ids(&[&session(2).id])).unwrap();
    assert!(!cache.exists());
    // As when the purge ran while another process was counting.
    write(&cache, &before_the_purge);
    assert_eq!(counts(), (3201, 1701));
    write(&cache, &before_the_purge[..before_the_purge.len() / 2]);
    assert_eq!(counts(), (3201, 1701));

    let mut visitor = machine.open();
    visitor.visit(&Grant { device: "desk".into(), write: false, global: true, projects: Some(default()) }).unwrap();
    assert_eq!(checked_counts(&mut visitor), (0, 0));
}

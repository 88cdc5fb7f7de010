//! The trash.

use afore_testing::*;
use serde_json::json;

use super::traces::{assert_gone, assert_in};
use super::{findable, message, note, save_subagent};

fn trash(machine: &Machine) -> Vec<String> {
    column(list(&machine.json(&["trash", "list"])["items"]), "id")
}

#[test]
fn a_forgotten_note_is_nowhere_until_it_is_restored_with_its_history() {
    let machine = Machine::new();
    let id = note(&machine, "The heron waits", &["--pin"]);
    machine.json(&["note", "append", &id, "by the weir"]);
    let views: [&[&str]; 5] =
        [&["search", "heron"], &["search", "heron", "--mode=literal"], &["note", "list"], &["hot"], &["brief"]];
    let seen = || views.map(|view| machine.json(view).to_string().contains("heron waits"));
    let before = machine.json(&["show", &id]);
    assert_eq!(seen(), [true; 5]);

    assert_eq!(machine.json(&["forget", &id[..8]])["count"], 1);
    assert_eq!(seen(), [false; 5]);
    assert_contains(&machine.refuses(&["show", &id], "not_found"), "trash restore");
    assert_contains(&machine.printed(&["trash"]), "The heron waits");
    assert_eq!(machine.json(&["forget", &id])["count"], 0);

    assert_eq!(machine.json(&["trash", "restore", &id])["restored"], json!([id]));
    assert_eq!((seen(), machine.json(&["show", &id])), ([true; 5], before));
    assert_eq!(trash(&machine), NOTHING);
    assert_contains(&machine.printed(&["trash", "restore", &id]), "not in the trash");
}

#[test]
fn a_session_goes_and_returns_with_its_subagents_but_not_with_what_was_forgotten_before() {
    let (machine, words) = (Machine::new(), ["heron", "otter", "weasel", "badger"]);
    let session = Transcript::new("one").user("The heron waits").assistant("An otter swims");
    save_subagent(&machine, &session, "The weasel helps");
    machine.json(&["import"]);
    let (heron, otter) = (message(&machine, "heron"), message(&machine, "otter"));
    machine.json(&["forget", &otter]);
    machine.json(&["forget", &session.id]);
    machine.import(&[session.clone().user("A badger digs")]);
    machine.json(&["index", "--rebuild"]);
    assert_eq!((findable(&machine, &words).len(), machine.sessions().len(), trash(&machine).len()), (0, 0, 1));
    assert_contains(&machine.refuses(&["trash", "restore", &heron], "invalid_input"), &trash(&machine)[0][..12]);

    machine.json(&["trash", "restore", &session.id]);
    assert_eq!(findable(&machine, &words), ["heron", "weasel", "badger"]);
    assert_eq!(trash(&machine), [otter]);
}

#[test]
fn emptying_previews_first_and_then_purges_only_the_trash() {
    let machine = Machine::new();
    let ids = ["heron waits", "otter swims", "badger digs"].map(|words| note(&machine, words, &[]));
    machine.json(&["forget", &ids[0]]);
    machine.json(&["forget", &ids[1]]);
    let page = machine.json(&["trash", "list", "--limit=1"]);
    assert_eq!((column(list(&page["items"]), "id"), &page["next_offset"]), (vec![ids[1].clone()], &json!(1)));
    assert_eq!(machine.json(&["trash", "empty"])["preview"], true);
    assert_in(&machine, "heron", &["record"]);

    assert_eq!(machine.json(&["trash", "empty", "--yes"])["count"], 2);
    assert_gone(&machine, &["heron", "otter"]);
    assert_eq!((trash(&machine).len(), machine.read(&ids[2])), (0, "badger digs".to_owned()));
    machine.refuses(&["trash", "restore", &ids[0]], "not_found");
}

#[test]
fn a_seeded_run_of_saves_revisions_forgets_restores_and_rebuilds_matches_a_model() {
    let (machine, mut random) = (Machine::new(), fastrand::Rng::with_seed(4));
    // Each note's id, its texts so far, and whether it is in the trash.
    let mut notes: Vec<(String, Vec<String>, bool)> = Vec::new();
    let mut purged: Vec<String> = Vec::new();
    for step in 0..70 {
        let words = format!("heron mark{step}z");
        let at = random.usize(..notes.len().max(1));
        match (random.u8(..10), notes.get_mut(at)) {
            (0..=2, _) | (_, None) => notes.push((note(&machine, &words, &[]), vec![words], false)),
            (3 | 4, Some((id, texts, false))) => {
                machine.json(&["note", "revise", id, &words]);
                texts.push(words);
            }
            (3..=7, Some((id, _, is_trashed))) => {
                machine.json(&[if *is_trashed { &["trash", "restore"][..] } else { &["forget"] }, &[id]].concat());
                *is_trashed ^= true;
            }
            (8, Some((id, ..))) => {
                machine.json(&["forget", id, "--purge"]);
                purged.extend(notes.remove(at).1);
            }
            _ => drop(machine.json(&["index", "--rebuild"])),
        }
        let live = notes.iter().filter(|note| !note.2).map(|note| note.1.last().unwrap().clone()).collect();
        assert_eq!(sorted(column(&machine.search("heron", &["--limit=99"]), "text")), sorted(live), "step {step}");
    }
    assert_eq!(
        sorted(trash(&machine)),
        sorted(notes.iter().filter(|note| note.2).map(|note| note.0.clone()).collect())
    );
    assert!(purged.len() > 3);
    assert_gone(&machine, &purged.iter().map(|words| &words["heron ".len()..]).collect::<Vec<_>>());
    machine.assert_healthy();
}

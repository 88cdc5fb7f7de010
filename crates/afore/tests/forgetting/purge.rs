//! A purge leaves its text in no file. Each test first shows that the same scan finds it.

use std::fs::File;

use afore_testing::*;
use serde_json::json;

use super::traces::{assert_gone, assert_in, filler, traces};
use super::{entitle, findable, message, note, save_subagent};

/// Starts every word that must vanish. It is too long to turn up in random bytes.
const MARK: &str = "qzxwv";

/// Enough other text that a purge does not compact the file, which would hide what overwriting misses.
fn bystanders() -> Transcript {
    (0..300).fold(Transcript::new("others").user("A badger digs"), |session, turn| {
        session.tool("Edit", json!({"file_path": format!("/code/{}.rs", filler(turn, 1))}), &filler(turn, 30))
    })
}

#[test]
fn a_note_leaves_no_version_label_or_draft_while_a_server_holds_the_store() {
    let machine = Machine::new();
    let mut server = McpServer::start(&machine, &[]);
    // The first record lies in a page that SQLite copies when the table grows.
    let id = note(&machine, "First qzxwvfirst7", &["--tag=qzxwvtag7", "--topic=qzxwvtopic7", "--pin"]);
    for number in 0..60 {
        server.call("remember", json!({"text": filler(number, 20), "tags": [filler(number, 3)], "topic": "q"}));
    }
    machine.import(&[bystanders()]);
    machine.json(&["note", "revise", &id, &format!("{} qzxwvlong7 {}", filler(1, 300), "again ".repeat(200))]);
    machine.json(&["index"]);
    let other = note(&machine, "An otter swims", &["--pin"]);
    let draft = machine.json(&["hot"])["markdown"].clone();
    for name in ["hot-1.md", "hot-1.md~"] {
        write(&machine.data.join(name), text(&draft));
    }
    assert_eq!(server.call("search", json!({"query": "qzxwvlong7"}))["hits"].as_array().unwrap().len(), 1);
    assert_in(&machine, "qzxwvfirst7", &["record", "term"]);
    assert_in(&machine, "qzxwvtag7", &["record", "term", "afore.db-wal"]);
    assert_in(&machine, "qzxwvlong7", &["record", "term", "frame in afore.db-wal", "hot-1.md", "hot-1.md~"]);

    let report = machine.json(&["forget", &id, "--purge"]);
    assert!(!report.to_string().contains("qzxwv"), "{report}");
    assert_gone(&machine, &[MARK]);
    assert_contains(&std::fs::read_to_string(machine.data.join("hot-1.md")).unwrap(), "An otter swims");
    assert_eq!(server.call("search", json!({"query": "qzxwvlong7"}))["hits"], json!([]));
    assert_eq!(server.call("get", json!({"id": other}))["text"], "An otter swims");
    machine.refuses(&["show", &id], "not_found");
    assert_eq!(findable(&machine, &["badger", "otter"]).len(), 2);
    machine.assert_healthy();
}

#[test]
fn scattered_messages_leave_nothing_in_pages_that_were_split_or_merged() {
    let machine = Machine::new();
    let mut server = McpServer::start(&machine, &[]);
    server.call("search", json!({"query": "opens the store"}));
    let mut random = fastrand::Rng::with_seed(9);
    let session = (0..1_000).fold(Transcript::new("one").user("Hello"), |session, turn| {
        let mark = if turn % 9 == 0 { "qzxwv" } else { "" };
        let words = if turn % 45 == 0 { 2_000 } else { random.usize(1..60) };
        let path = format!("/code/{}{mark}.rs", filler(turn, 1));
        session.tool("Edit", json!({"file_path": path}), &format!("{} {mark}7", filler(turn, words)))
    });
    machine.import(&[session]);
    assert_in(&machine, MARK, &["record", "term"]);
    assert_eq!(machine.json(&["forget", "--search", "qzxwv", "--purge", "--yes"])["count"], 2 * 112);
    assert_gone(&machine, &[MARK]);
    machine.assert_healthy();
}

#[test]
fn a_session_leaves_no_title_path_or_subagent_and_no_import_brings_it_back() {
    let session = Transcript::new("one")
        .user("Say qzxwvsaid7")
        .tool("Read", json!({"file_path": "/code/qzxwvfile7.rs"}), &"qzxwvoutput7 ".repeat(300))
        .at("/home/dev/code/shop/qzxwvfolder7")
        .assistant("Done");
    let machine = Machine::with(&[bystanders()]);
    save_subagent(&machine, &session, "Help with qzxwvhelper7");
    entitle(&machine.save(&session), &session, "About qzxwvtitle7");
    machine.json(&["import"]);
    for word in ["qzxwvsaid7", "qzxwvfile7", "qzxwvoutput7", "qzxwvhelper7", "qzxwvtitle7"] {
        assert_in(&machine, word, &["record", "term"]);
    }

    machine.json(&["forget", "--session", &session.id, "--purge", "--yes"]);
    assert_gone(&machine, &[MARK]);
    assert_eq!(counts(&machine.json(&["import"])), [0, 0, 0]);
    session.save_in(&machine.root.join("moved"));
    assert_eq!(counts(&machine.json(&["import", machine.root.join("moved").to_str().unwrap()])), [0, 0, 0]);
    let fork = session.fork("fork").user("The heron waits");
    assert_eq!(counts(&machine.import(&[session.user("More qzxwvlater7"), fork])), [1, 0, 1]);
    machine.json(&["index", "--rebuild"]);
    assert_gone(&machine, &[MARK]);
    assert_eq!(findable(&machine, &["badger", "heron"]).len(), 2);
    machine.assert_healthy();
}

#[test]
fn a_store_that_never_held_a_purged_session_does_not_take_its_messages_from_a_fork() {
    let session = Transcript::new("one").user("Say qzxwvsaid7").assistant("Done");
    let (first, second) = (Machine::with(std::slice::from_ref(&session)), Machine::new());
    first.json(&["forget", &session.id, "--purge"]);
    let export = first.root.join("all.jsonl");
    first.json(&["export", export.to_str().unwrap()]);
    second.json(&["import", export.to_str().unwrap()]);
    assert_eq!(counts(&second.import(&[session.fork("fork").user("The heron waits")])), [1, 0, 1]);
    assert_gone(&second, &[MARK]);
}

#[test]
fn a_title_that_holds_purged_words_goes_for_good_and_the_rest_of_its_session_stays() {
    for is_by_id in [true, false] {
        let session = Transcript::new("one").user("Please rotate qzxwvsaid7 today").assistant("An otter swims");
        let machine = Machine::new();
        entitle(&machine.save(&session), &session, "Please rotate qzxwvsaid7…");
        machine.json(&["import"]);
        let id = message(&machine, "qzxwvsaid7");
        let choice = if is_by_id { id.as_str() } else { "--search=qzxwvsaid7" };
        assert_eq!(machine.json(&["forget", choice, "--purge", "--yes"])["titles"], 1);
        assert_gone(&machine, &[MARK]);

        entitle(&machine.save(&session.clone().user("A badger digs")), &session, "Please rotate qzxwvsaid7…");
        assert_eq!(counts(&machine.json(&["import"])), [0, 1, 1]);
        assert_gone(&machine, &[MARK]);
        assert_eq!(findable(&machine, &["otter", "badger"]).len(), 2);
        assert_eq!(machine.sessions()[0]["title"], "[forgotten]");
    }
}

#[test]
fn a_search_reaches_the_trash_old_versions_and_every_kind_of_memory() {
    let machine = Machine::with(&[bystanders()]);
    let revised = note(&machine, "Once qzxwv1", &[]);
    machine.json(&["note", "revise", &revised, "Now harmless"]);
    machine.json(&["forget", &note(&machine, "Trashed qzxwv2", &[])]);
    machine.json(&["diary", "write", "Wrote qzxwv3"]);
    machine.json(&["task", "save", "Card qzxwv4", "Its state"]);
    machine.json(&["fact", "add", "qzxwv5", "owns", "it"]);
    write(&machine.root.join("site/guide.md"), "# One\n\nRead qzxwv6\n\n# Two\n\nAn otter swims\n");
    let import = || machine.json(&["import", machine.root.join("site").to_str().unwrap(), "--from=docs"]);
    import();
    (1..=6).for_each(|number| assert_in(&machine, &format!("qzxwv{number}"), &["record"]));

    let kinds = json!({"card": 1, "diary": 1, "doc": 1, "fact": 1, "note": 2});
    assert_eq!(machine.json(&["forget", "--search=qzxwv", "--purge", "--yes"])["kinds"], kinds);
    import();
    assert_gone(&machine, &[MARK]);
    assert_eq!(findable(&machine, &["otter"]).len(), 1);
}

#[test]
fn purging_most_of_a_store_gives_its_space_back() {
    let machine = Machine::with(&[bystanders()]);
    let size = || machine.data.join("afore.db").metadata().unwrap().len();
    let before = size();
    machine.json(&["forget", "--project=shop", "--purge", "--yes"]);
    assert_gone(&machine, &["badger"]);
    assert!(size() < before, "{} is not below {before}", size());
    machine.assert_healthy();
}

#[test]
fn vectors_go_and_a_reply_that_was_embedded_with_the_text_is_embedded_anew() {
    let (machine, endpoint) = (Machine::new(), Endpoint::start());
    endpoint.serve(&machine, "straight");
    machine.import(&[Transcript::new("one")
        .user("My kitten hides")
        .bash("ls", "none")
        .assistant("Yes")
        .user("A lorry")]);
    machine.json(&["index"]);
    let hits = |query| column(list(&machine.json(&["search", query, "--kind=message"])["hits"]), "text");
    let filled = || {
        let files = snapshot(&machine.data.join("vectors"));
        let (_, vectors) = files.iter().find(|(path, _)| path.ends_with("vectors")).unwrap();
        vectors.chunks(vectors.len() / 3).filter(|slot| slot.iter().any(|byte| *byte != 0)).count()
    };
    assert_eq!((sorted(hits("feline")), filled()), (vec!["My kitten hides".to_owned(), "Yes".to_owned()], 3));

    machine.json(&["forget", &message(&machine, "kitten"), "--purge"]);
    assert_eq!(filled(), 1);
    endpoint.take_texts();
    machine.json(&["index"]);
    assert_eq!(endpoint.take_texts(), ["Yes"]);
    assert_eq!((hits("feline").len(), hits("truck")), (0, vec!["A lorry".to_owned()]));
}

#[test]
fn a_purge_that_another_process_holds_up_says_so_and_index_finishes_it() {
    let hold_index = |machine: &Machine| -> Box<dyn Send> {
        let file = File::open(machine.data.join("keywords.lock")).unwrap();
        file.lock().unwrap();
        Box::new(file)
    };
    let hold_snapshot = |machine: &Machine| -> Box<dyn Send> {
        let reader = rusqlite::Connection::open(machine.data.join("afore.db")).unwrap();
        reader.execute_batch("BEGIN").unwrap();
        reader.query_row("SELECT count(*) FROM records", [], |_| Ok(())).unwrap();
        Box::new(reader)
    };
    let check = |hold: &dyn Fn(&Machine) -> Box<dyn Send>| {
        let machine = Machine::new();
        let id = note(&machine, "Say qzxwvsaid7", &[]);
        machine.json(&["index"]);
        let held = hold(&machine);
        assert_contains(&machine.refuses(&["forget", &id, "--purge"], "busy"), "afore index");
        assert_eq!(findable(&machine, &["qzxwvsaid7"]), NOTHING);
        assert_contains(&machine.json(&["doctor"]).to_string(), "Erased text is still");
        assert!(!traces(&machine, MARK).is_empty());
        drop(held);
        machine.json(&["index"]);
        assert_gone(&machine, &[MARK]);
        assert!(!machine.json(&["doctor"]).to_string().contains("Erased text is still"));
    };
    std::thread::scope(|threads| {
        threads.spawn(|| check(&hold_index));
        check(&hold_snapshot);
    });
}

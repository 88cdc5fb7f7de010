//! Nudges and automatic recall.

use crate::fixture::*;
use crate::hooks::agent::{Agent, configure, machine};

#[test]
fn a_card_is_suggested_once_when_there_is_work_worth_one() {
    let machine = machine("[hooks.nudges]\ndiary = false\n");
    let session = |session| Agent { session, ..Agent::new(&machine, Harness::Claude) }.under_way();
    let places = |told: Vec<String>| {
        (1..).zip(told).filter(|(_, it)| it.contains("no task card")).map(|(at, _)| at).collect::<Vec<u32>>()
    };
    let (busy, talker, steady, carded) = (session("a"), session("b"), session("c"), session("d"));
    assert_eq!(places((0..12).map(|_| busy.edit()).collect()), [10]);
    assert!(places((0..7).map(|_| talker.prompt("Go on")).collect()).is_empty());
    steady.edit();
    assert_eq!(places((0..7).map(|_| steady.prompt("Go on")).collect()), [4]);
    carded.save_card("Move billing", "Next: tax");
    assert!(places((0..12).map(|_| carded.edit()).collect()).is_empty());
}

#[test]
fn automatic_recall_keeps_to_its_limits() {
    const PROMPT: &str = "reconciliation ledger tamarind";
    let machine = machine("");
    let said = |name, words: &str| Transcript::new(name).at(&machine.cwd).user(words);
    let mut transcripts = vec![
        said("here", "The reconciliation ledger is on tamarind, said a person"),
        said("tool", "Look").bash("cat x", "reconciliation ledger tamarind, said a tool"),
        said("own", "The reconciliation ledger on tamarind, said in this session"),
        Transcript::new("far").at("/code/other").user("reconciliation ledger tamarind, said elsewhere"),
    ];
    transcripts
        .push((0..200).fold(said("filler", "Hello"), |filler, number| filler.assistant(&format!("Step {number}"))));
    machine.import(&transcripts);
    for number in 0..2 {
        machine
            .remember(note(&format!("Note {number}: reconciliation ledger tamarind {}", "and more ".repeat(20))))
            .unwrap();
    }
    let agent = Agent { session: &transcripts[2].id, ..Agent::new(&machine, Harness::Claude) }.under_way();
    assert_eq!(agent.prompt(PROMPT), "");

    let recall =
        |more| format!("[hooks.recall]\nenabled = true\nmax_chars = 70\n{more}\n[search]\nagent_scope = \"all\"\n");
    configure(&machine, &recall("timeout_ms = 0"));
    assert_eq!(agent.prompt(PROMPT), "");
    assert_contains(&machine.open().status().json()["warnings"].to_string(), "automatic recall failed");
    configure(&machine, &recall("timeout_ms = 60000"));
    assert_eq!(agent.prompt("Paint the ledger of the bicycle shed bright purple"), "");
    let told = [(); 3].map(|()| agent.prompt(PROMPT));
    assert_eq!(told.each_ref().map(|told| told.matches("\n- ").count()), [2, 1, 0], "{told:?}");
    ["Note 0", "Note 1", "said a person", "…\"", "evidence"]
        .iter()
        .for_each(|part| assert_contains(&told.concat(), part));
    assert_eq!(machine.open().status().json()["warnings"], json!([]));

    configure(&machine, &recall("timeout_ms = 60000\nmax_session_hits = 1"));
    let agent = Agent::new(&machine, Harness::Claude).under_way();
    assert_eq!([(); 2].map(|()| agent.prompt(PROMPT).matches("\n- ").count()), [1, 0]);
}

#[test]
fn an_automated_session_is_neither_briefed_nor_recalled() {
    for (opening, is_injected) in [("Show me around", true), ("Warmup", false)] {
        let machine = machine("[hooks.recall]\nenabled = true\nmin_confidence = 0\ntimeout_ms = 60000\n");
        let session = Transcript::new("other").at(&machine.cwd).user(opening).assistant("The walrus module is in src.");
        let lines =
            session.lines().concat().replace("\"isSidechain\":false", &format!("\"isSidechain\":{}", !is_injected));
        write(&machine.save(&session), lines);
        machine.import(&[]);
        assert_eq!(machine.only("walrus")["automated"].is_null(), is_injected);
        assert_eq!(machine.briefing().contains("walrus"), is_injected);
        let recalled = Agent::new(&machine, Harness::Claude).under_way().prompt("Where is the walrus module?");
        assert_eq!(recalled.contains("is in src"), is_injected, "{recalled}");
    }
}

#[test]
fn an_edit_opens_the_store_only_if_a_reminder_is_due() {
    let machine = machine("");
    let agent = Agent::new(&machine, Harness::Claude);
    assert!(agent.edit().contains("`diary`"));
    write(&machine.data.join("afore.db"), "This would fail to open.");
    assert_eq!(agent.edit(), "");
}

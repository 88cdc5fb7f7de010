//! Mail reaches a session that is already running at its next prompt.

use afore_testing::*;
use serde_json::json;

use super::{enter, reply, send};

/// What the hook adds to a prompt in this Claude Code session.
fn prompt(machine: &Machine, session: &str) -> String {
    let event =
        json!({"hook_event_name": "UserPromptSubmit", "session_id": session, "cwd": machine.cwd, "prompt": "Go on"});
    let file = machine.root.join("event.json");
    write(&file, event.to_string());
    let output = machine.command(&["hook", "claude"]).stdin(std::fs::File::open(file).unwrap()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// A machine whose hooks do not give up on a busy computer.
fn patient() -> Machine {
    let machine = Machine::new();
    machine.configure("[hooks]\ntimeout_ms = 30000\n");
    machine
}

#[test]
fn each_session_hears_of_an_ask_once_until_one_claims_it() {
    let machine = patient();
    let hears = |session| prompt(&machine, session).contains("The heron waits");
    assert_eq!(["a", "b", "c"].map(hears), [false; 3]);
    let id = send(&machine, "pi@laptop", "claude@laptop", "The heron waits", &[]);
    assert_eq!(["a", "a", "b"].map(hears), [true, false, true]);
    machine.json(&["mail", "claim", &id, "--as=claude"]);
    assert!(!hears("c"));
}

#[test]
fn the_asker_hears_of_a_result_but_not_of_a_claim() {
    let machine = patient();
    let id = send(&machine, "claude@laptop", "pi@laptop", "Run the tests", &[]);
    reply(&machine, "pi", &id, "claimed");
    assert!(!prompt(&machine, "a").contains("pi@laptop"));
    reply(&machine, "pi", &id, "failed");
    assert_contains(&prompt(&machine, "a"), &format!("reply to {} from pi@laptop", &id[..12]));
}

#[test]
fn mail_about_a_project_goes_to_the_session_that_is_in_it() {
    let mut machine = patient();
    enter(&mut machine, "shop");
    enter(&mut machine, "blog");
    send(&machine, "pi@laptop", "claude@laptop", "The heron waits", &["--project=shop"]);
    assert!(!prompt(&machine, "in blog").contains("heron"));
    machine.cwd = machine.home.join("shop");
    assert_contains(&prompt(&machine, "in shop"), "heron");
}

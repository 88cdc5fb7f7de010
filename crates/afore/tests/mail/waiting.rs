//! `mail wait`.

use afore_testing::*;

use super::{reply, send, texts};

#[test]
fn a_wait_ends_when_mail_for_its_address_arrives() {
    let machine = Machine::new();
    let wait = ["--json", "mail", "wait", "--as=pi@desk", "--timeout=2m"];
    let mut waiting = machine.command(&wait).spawn().unwrap();
    send(&machine, "pi@laptop", "codex@desk", "For another", &[]);
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(waiting.try_wait().unwrap(), None);
    send(&machine, "pi@laptop", "pi@desk", "Wake up", &[]);
    let waited = parse(&waiting.wait_with_output().unwrap());
    assert_eq!((column(list(&waited["mail"]), "text"), &waited["timed_out"]), (vec!["Wake up".into()], &false.into()));
}

#[test]
fn a_timeout_is_no_error_and_its_cursor_misses_nothing() {
    let machine = Machine::new();
    let id = send(&machine, "pi@laptop", "pi@desk", "Seen", &[]);
    machine.json(&["mail", "ack", &id, "--as=pi@desk"]);
    let waited = machine.json(&["mail", "wait", "--as=pi@desk", "--timeout=0.1"]);
    assert_eq!(waited["timed_out"], true);
    send(&machine, "pi@laptop", "*", "Between two waits", &[]);
    assert_eq!(texts(&machine, &["wait", "--as=pi@desk", "--after", text(&waited["cursor"])]), ["Between two waits"]);
}

#[test]
fn a_reply_that_came_before_the_wait_on_its_thread_counts() {
    let machine = Machine::new();
    let id = send(&machine, "pi@laptop", "pi@desk", "Run the tests", &[]);
    let wait = || machine.json(&["mail", "wait", "--as=pi@laptop", "--thread", &id, "--timeout=0"]);
    send(&machine, "pi@desk", "pi@laptop", "On another thread", &[]);
    assert_eq!(wait()["timed_out"], true);
    reply(&machine, "pi@desk", &id, "applied");
    assert_eq!(column(list(&wait()["mail"]), "status"), ["applied"]);
}

//! Who owes what.

use afore_testing::*;
use serde_json::json;

use super::{inbox, reply, send, texts};

#[test]
fn an_ask_is_owed_until_a_terminal_reply() {
    let machine = Machine::new();
    for status in ["applied", "superseded", "failed", "blocked"] {
        let id = send(&machine, "pi@laptop", "claude@desk", "Run the tests", &[]);
        machine.json(&["mail", "ack", &id, "--as", "claude@desk"]);
        machine.json(&["mail", "claim", &id, "--as", "claude@desk"]);
        reply(&machine, "claude@desk", &id, "ready");
        assert_eq!(inbox(&machine, "Claude@DESK"), ["Run the tests"]);
        let ask = &machine.json(&["mail", "sent", "--as", "pi@laptop"])["mail"][0];
        assert_eq!([&ask["progress"], &ask["claimed_by"]], ["ready", "claude@desk via laptop"]);

        assert_eq!(reply(&machine, "claude@desk", &id, status)["warnings"], json!([]));
        assert_eq!([inbox(&machine, "claude@desk"), inbox(&machine, "pi@laptop")], [NOTHING; 2]);
        assert_eq!(texts(&machine, &["sent", "--as", "pi@laptop"]), NOTHING);
        assert_contains(&reply(&machine, "claude@desk", &id, "claimed")["warnings"].to_string(), "settled already");
        let thread = machine.json(&["mail", "thread", &id]);
        assert_eq!((&thread["mail"][0]["progress"], &thread["owing"]), (&json!(status), &json!([])));
    }
    assert_eq!(texts(&machine, &["sent", "--all", "--as", "pi@laptop"]).len(), 4);
}

#[test]
fn only_the_addressee_settles_an_ask_and_only_the_sender_withdraws_it() {
    let machine = Machine::new();
    let id = send(&machine, "pi@laptop", "claude@desk", "Run the tests", &[]);
    for other in ["codex@desk", "claude@attic", "pi@laptop"] {
        assert_eq!(inbox(&machine, other), NOTHING);
        assert_contains(&reply(&machine, other, &id, "applied")["warnings"].to_string(), "leaves it owed");
    }
    machine.refuses(&["mail", "withdraw", &id, "--as", "claude@desk"], "invalid_input");
    assert_eq!(inbox(&machine, "claude@desk").len(), 1);
    machine.json(&["mail", "withdraw", &id, "--as", "pi@laptop"]);
    assert_eq!(inbox(&machine, "claude@desk"), NOTHING);
    machine.refuses(&["mail", "withdraw", &id, "--as", "pi@laptop"], "conflict");
}

#[test]
fn a_person_receives_for_every_address_on_the_device_and_any_harness_may_answer_for_it() {
    let machine = Machine::new();
    let ids = ["claude", "laptop"].map(|to| send(&machine, "pi@desk", to, &format!("For {to}"), &[]));
    assert_eq!(texts(&machine, &["inbox"]), ["For claude", "For laptop"]);
    assert_eq!(inbox(&machine, "codex"), ["For laptop"]);
    assert_eq!(reply(&machine, "codex", &ids[1], "applied")["mail"][0]["from"], "codex@laptop");
    machine.json(&["mail", "reply", &ids[0], "--status=failed", "No such branch"]);
    assert_eq!(texts(&machine, &["inbox"]), NOTHING);
}

#[test]
fn a_broadcast_or_a_notice_enters_no_inbox() {
    let machine = Machine::new();
    send(&machine, "pi@laptop", "*", "Main is frozen", &[]);
    send(&machine, "pi@laptop", "claude@desk", "For your information", &["--notice"]);
    assert_eq!([inbox(&machine, "claude@desk"), texts(&machine, &["inbox"]), texts(&machine, &["sent"])], [NOTHING; 3]);
    assert_eq!(texts(&machine, &["list", "--to", "claude@desk"]), ["For your information", "Main is frozen"]);
    assert_eq!(texts(&machine, &["list", "--to", "codex@attic"]), ["Main is frozen"]);
}

#[test]
fn an_ask_to_several_shares_a_thread_and_each_owes_separately() {
    let machine = Machine::new();
    let sent = machine.json(&["mail", "send", "--all", "--to=any@desk", "--to=any@attic", "--to=ANY@desk", "Upgrade"]);
    let owing = || machine.json(&["mail", "thread", text(&sent["thread"])])["owing"].clone();
    assert_eq!(owing(), json!(["any@attic", "any@desk", "any@laptop"]));
    reply(&machine, "pi@desk", text(&sent["mail"][0]["id"]), "applied");
    assert_eq!(owing(), json!(["any@attic", "any@laptop"]));
    assert_contains(&machine.printed(&["mail", "thread", text(&sent["id"])]), "Still owing: any@attic, any@laptop");
}

#[test]
fn answering_one_ask_of_a_thread_leaves_the_other_owed() {
    let machine = Machine::new();
    let ids = ["First", "Second"].map(|words| send(&machine, "pi@laptop", "pi@desk", words, &["--thread=release"]));
    reply(&machine, "pi@desk", &ids[1], "applied");
    assert_eq!(inbox(&machine, "pi@desk"), ["First"]);
}

#[test]
fn a_retry_is_stored_once_even_in_a_race() {
    let machine = Machine::new();
    let arguments = ["--json", "mail", "send", "--to=pi@desk", "--key=deploy-7", "--due=2h", "Deploy"];
    let children: Vec<_> = (0..4).map(|_| machine.command(&arguments).spawn().unwrap()).collect();
    let sent: Vec<_> = children.into_iter().map(|child| parse(&child.wait_with_output().unwrap())).collect();
    assert_eq!(sent.iter().filter(|sent| sent["created"] == true).count(), 1, "{sent:?}");
    assert!(sent.iter().all(|each| each["id"] == sent[0]["id"]));
    machine.refuses(&["mail", "send", "--to=pi@desk", "--key=deploy-7", "Roll back"], "conflict");
    for created in [true, false] {
        let answer = ["mail", "reply", text(&sent[0]["id"]), "--as=pi@desk", "--key=a", "--status=applied", "Done"];
        let answer = machine.json(&answer);
        assert_eq!((&answer["created"], &answer["warnings"]), (&json!(created), &json!([])));
    }
    assert_eq!(texts(&machine, &["list"]), ["Done", "Deploy"]);
}

#[test]
fn an_overdue_ask_is_shown_to_its_sender_and_can_be_redirected() {
    let machine = Machine::new();
    send(&machine, "pi@laptop", "pi@desk", "In good time", &[]);
    let id = send(&machine, "pi@laptop", "pi@desk", "Too late", &["--due=0s"]);
    let sent = machine.json(&["mail", "sent"]);
    assert_eq!([&sent["mail"][0]["overdue"], &sent["mail"][1]["overdue"]], [false, true]);
    let briefing = machine.printed(&["brief"]);
    assert!(briefing.contains("you can redirect") && !briefing.contains("In good time"), "{briefing}");

    let again = machine.json(&["mail", "redirect", &id, "--to", "codex@attic"]);
    assert_eq!(
        (inbox(&machine, "pi@desk"), inbox(&machine, "codex@attic")),
        (vec!["In good time".into()], vec!["Too late".into()])
    );
    assert_eq!(machine.json(&["mail", "thread", &id])["owing"], json!(["codex@attic"]));
    assert_eq!(again["mail"][0]["from"], "pi@laptop");
}

#[test]
fn mail_flows_during_an_import() {
    let machine = Machine::new();
    for session in 0..20 {
        let say = |transcript: Transcript, turn| transcript.user(&format!("message {turn} of session {session}"));
        machine.save(&(0..500).fold(Transcript::new(&session.to_string()), say));
    }
    let (mut import, mut sent) = (machine.command(&["--json", "import"]).spawn().unwrap(), 0);
    while import.try_wait().unwrap().is_none() {
        send(&machine, "pi@laptop", "pi@desk", "Still there?", &[]);
        sent += 1;
        assert_eq!(inbox(&machine, "pi@desk").len(), sent);
    }
    assert!(sent > 0);
    assert_eq!(parse(&import.wait_with_output().unwrap())["messages"], 10_000);
}

#[test]
fn a_list_is_filtered_and_paged_by_cursor() {
    let machine = Machine::new();
    let ids = ["a", "b", "c"].map(|words| send(&machine, "pi@laptop", "pi@desk", words, &["--topic", words]));
    send(&machine, "codex@attic", "pi@laptop", "d", &["--type=review.request", "--metadata", r#"{"pull": 7}"#]);
    assert_eq!(machine.json(&["mail", "list", "-n3"])["more"], true);
    assert_eq!(texts(&machine, &["list", "--before", &ids[2]]), ["b", "a"]);
    assert_eq!(texts(&machine, &["list", "--after", &ids[0], "--from=pi@laptop"]), ["b", "c"]);
    assert_eq!(texts(&machine, &["list", "--topic=b"]), ["b"]);
    assert_eq!(machine.json(&["mail", "list", "--type=review.request"])["mail"][0]["metadata"], json!({"pull": 7}));
    machine.refuses(&["mail", "list", "--after", "0123456789ab"], "not_found");
}

#[test]
fn mail_can_be_forgotten_restored_and_exported() {
    let machine = Machine::new();
    let [kept, settled] = ["A heron", "An otter"].map(|words| send(&machine, "pi@laptop", "pi@desk", words, &[]));
    reply(&machine, "pi@desk", &settled, "applied");
    machine.json(&["forget", &kept]);
    assert_eq!(inbox(&machine, "pi@desk"), NOTHING);
    machine.json(&["trash", "restore", &kept]);
    machine.json(&["export", "all.jsonl"]);
    std::fs::remove_dir_all(&machine.data).unwrap();
    machine.json(&["import", "all.jsonl"]);
    assert_eq!(inbox(&machine, "pi@desk"), ["A heron"]);
    machine.assert_healthy();
}

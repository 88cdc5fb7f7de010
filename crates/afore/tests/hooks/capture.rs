//! Storing conversations: by hook, and by `afore watch`.

use std::process::Child;
use std::time::{Duration, Instant};

use afore_testing::{Machine, NOTHING, Transcript, assert_contains};
use serde_json::json;

use crate::agent::{Agent, configure, machine};
use crate::warnings;

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(90), "it never came about");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn each_pause_stores_the_conversation_but_not_what_afore_said() {
    let machine = machine("capture = false\n");
    machine.json(&["remember", "Round half to even", "--pin"]);
    let agent = Agent::new(&machine, "claude");
    let mut transcript = Transcript::new("a").user(&format!("{}\nThe first question", agent.wake("startup")));
    let stop = |name, transcript: &Transcript| {
        let path = transcript.save_in(&machine.root.join("unusual place"));
        assert_eq!(agent.send(name, json!({ "transcript_path": path })), json!({}));
    };
    stop("Stop", &transcript);
    assert_eq!(machine.found("question", &[]), NOTHING);
    configure(&machine, "");
    machine.save(&Transcript::new("killed").user("Words of a session that crashed"));
    for name in ["Stop", "PreCompact", "SessionEnd"] {
        transcript = transcript.assistant(&format!("Answer before {name}"));
        stop(name, &transcript);
        machine.only(&format!("\"before {name}\""));
    }
    assert_eq!(machine.only("question")["text"], "The first question");
    assert_eq!(machine.found("even", &[]), NOTHING);
    machine.only("crashed");
    agent.send("Stop", json!({ "transcript_path": "/no/such/file.jsonl" }));
    assert_eq!(warnings(&machine), "");
}

#[cfg(target_os = "linux")]
#[test]
fn fifty_hooks_at_once_store_everything_and_leave_no_process() {
    let mut machine = machine("");
    machine.variables.push(("AFORE_BACKGROUND", "1".into()));
    let ours = format!("AFORE_HOME={}\0", machine.data.display());
    let running = || {
        let environments =
            std::fs::read_dir("/proc").unwrap().flatten().flat_map(|entry| std::fs::read(entry.path().join("environ")));
        environments.filter(|environment| String::from_utf8_lossy(environment).contains(&ours)).count()
    };
    let start = |number| {
        let transcript = Transcript::new(&format!("{number}")).user(&format!("Burst number {number}"));
        let path = transcript.save_in(&machine.root.join("sessions"));
        Agent { session: &transcript.id, ..Agent::new(&machine, "claude") }
            .begin("Stop", json!({ "transcript_path": path }))
    };
    for hook in (0..50).map(start).collect::<Vec<_>>() {
        let output = hook.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    eventually(|| machine.json(&["status"])["messages"] == 50);
    eventually(|| running() == 0);
    assert_eq!((machine.sessions().len(), warnings(&machine)), (50, String::new()));
    machine.assert_healthy();
}

struct Stopped(Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watch_follows_growth_and_outlives_a_fault() {
    let machine = Machine::new();
    let transcript = Transcript::new("a").user("An aardvark");
    machine.save(&transcript);
    assert_eq!(machine.json(&["watch", "--once"])["messages"], 1);
    let _watcher = Stopped(machine.command(&["watch", "--interval", "1"]).spawn().unwrap());
    let transcript = transcript.assistant("A badger");
    machine.save(&transcript);
    eventually(|| !machine.found("badger", &[]).is_empty());
    assert_contains(&machine.refuses(&["watch"], "conflict"), "Another `afore watch`");

    machine.configure("mistake");
    eventually(|| machine.data.join("hooks/faults").read_dir().is_ok_and(|mut faults| faults.next().is_some()));
    machine.save(&transcript.user("A capybara"));
    machine.configure("");
    eventually(|| !machine.found("capybara", &[]).is_empty() && warnings(&machine).is_empty());
}

//! `how`.

use super::*;

fn commands(machine: &Machine, words: &str) -> Vec<(String, u32, u32)> {
    let found = machine.open().how(words, None, 10).unwrap().commands;
    found.into_iter().map(|command| (command.command, command.runs, command.failures)).collect()
}

#[test]
fn a_command_is_counted_whatever_surrounds_it_as_the_session_grows() {
    let (machine, session) = in_shop();
    let one = repair(session("one", "2025-03-10"));
    machine.import(&[one.clone(), Transcript::new("foreign").user("Test it").bash("cargo test", "ok")]);
    assert_eq!(commands(&machine, ""), [("uv run pytest -q".into(), 2, 1)]);
    let seed = json!({"command": "./bin/fill --small", "description": "Load the sample data"});
    machine
        .import(&[one.bash("cd . && uv run pytest -q >log", "").tool("Bash", seed, "ok").failing("tox", "not found")]);
    assert_eq!(commands(&machine, "how do I run the tests?"), [("uv run pytest -q".into(), 3, 1)]);
    assert_eq!(commands(&machine, "sample data"), [("./bin/fill --small".into(), 1, 0)]);
    assert_eq!(commands(&machine, "tox"), []);
}

#[test]
fn the_cache_is_read_and_not_made_again_while_other_sessions_come() {
    let (machine, session) = in_shop();
    machine.import(&[repair(session("one", "2025-03-10"))]);
    let before = (machine.briefing(), commands(&machine, ""), snapshot(&machine.data.join("summaries")));
    // A file that was made again would name the new end of the log.
    machine.import(&[Transcript::new("foreign").user("Test it").bash("cargo test", "ok")]);
    assert_eq!((machine.briefing(), commands(&machine, ""), snapshot(&machine.data.join("summaries"))), before);
}

#[test]
fn a_damaged_cache_is_made_again() {
    let (machine, session) = in_shop();
    machine.import(&[repair(session("one", "2025-03-10"))]);
    let before = commands(&machine, "");
    let (briefing, files) = (machine.briefing(), snapshot(&machine.data.join("summaries")));
    assert_eq!(files.len(), 2);
    for (path, bytes) in files {
        for at in (0..bytes.len()).step_by(37) {
            let mut damaged = bytes.clone();
            damaged[at] ^= 4;
            write(&machine.data.join("summaries").join(&path), damaged);
            assert_eq!((machine.briefing(), commands(&machine, "")), (briefing.clone(), before.clone()));
        }
    }
}

#[test]
fn a_few_commands_are_the_first_of_many() {
    let (machine, session) = in_shop();
    let mut random = fastrand::Rng::with_seed(7);
    let mut word = || random.choice(["deploy", "seed", "ports", "export", "lint", "docs", "up"]).unwrap();
    let sessions = (0..6).map(|number| {
        (0..12).fold(session(&format!("s{number}"), "2025-03-10").user("Get it going"), |session, _| {
            let call = json!({"command": format!("./bin/{} --{}", word(), word()), "description": word()});
            session.tool("Bash", call, "ok")
        })
    });
    machine.import(&Vec::from_iter(sessions));
    for question in ["deploy", "port", "seeding the docs", "up", "lint exports", ""] {
        let best = |limit| {
            let found = machine.open().how(question, None, limit).unwrap().commands;
            Vec::from_iter(found.into_iter().map(|found| found.command))
        };
        assert_eq!(best(4), best(100)[..4], "{question}");
    }
}

//! What a newcomer is shown in each state of a machine.

use super::*;

fn shown(machine: &Machine) -> Welcome {
    welcome(&machine.environment(), SetupState::default()).unwrap()
}

fn steps(welcome: &Welcome) -> Vec<&str> {
    welcome.next_steps.iter().map(|step| step.command.as_str()).collect()
}

fn highlight<'a>(welcome: &'a Welcome, kind: &str) -> &'a Highlight {
    welcome.history.highlights.iter().find(|highlight| highlight.kind == kind).expect(kind)
}

fn kinds(welcome: &Welcome) -> Vec<&str> {
    welcome.history.highlights.iter().map(|highlight| highlight.kind).collect()
}

#[test]
fn before_an_import_it_says_what_is_on_disk_and_creates_nothing() {
    let machine = Machine::new();
    assert_eq!(steps(&shown(&machine)), ["afore import FOLDER", "afore sources --all", "afore --help"]);
    let file = machine.save(&Transcript::new("one").user("Hello"));
    let mut setup = SetupState::default();
    setup.not_set_up.push("claude".parse().unwrap());
    let first = welcome(&machine.environment(), setup).unwrap();
    assert_eq!((first.found[0].files, first.found[0].bytes), (1, file.metadata().unwrap().len()));
    assert_eq!(steps(&first), ["afore setup", "afore import", "afore --help"]);
    assert!(!machine.data.exists());
    machine.configure("[import]\nexclude_paths = [\"~/.claude\"]\n");
    assert!(shown(&machine).found.is_empty());
}

#[test]
fn each_highlight_is_from_the_project_and_its_suggestion_finds_it() {
    let (machine, session) = in_shop();
    let elsewhere = Transcript::new("other").at("/code/blog").on("2025-04-01").user("Write about the herons today");
    machine.import(&[repair(session("one", "2025-03-10")), session("two", "2025-03-11").user("hi"), elsewhere]);
    let welcome = shown(&machine);
    assert_eq!((welcome.history.project.as_deref(), welcome.history.is_here), (Some("shop"), true));
    assert_eq!(kinds(&welcome), ["session", "command", "fix", "search"]);
    assert_contains(&highlight(&welcome, "session").lines[1], "all nine tests pass");
    assert_eq!(highlight(&welcome, "command").lines, ["uv run pytest -q"]);
    let (fix, search) = (highlight(&welcome, "fix"), highlight(&welcome, "search"));
    let error = fix.command.strip_prefix("afore fix ").unwrap().trim_matches('"');
    assert_eq!(machine.open().fixes(error, None, 1).unwrap().fixes[0].error.citation.id, fix.id);
    let hits = machine.search(search.command.strip_prefix("afore search ").unwrap());
    assert!(hits.iter().any(|hit| hit["id"] == json!(search.id)), "{hits:?}");
}

#[test]
fn a_command_that_has_failed_since_is_not_said_to_work() {
    let (machine, session) = in_shop();
    machine.import(&[repair(session("one", "2025-03-10")), left_undone(session("two", "2025-03-11"))]);
    let welcome = shown(&machine);
    assert!(!kinds(&welcome).contains(&"command"));
    assert_eq!(highlight(&welcome, "session").lines.last().unwrap(), "Left failing: uv run pytest -q");
}

#[test]
fn outside_a_project_it_shows_the_latest_that_is_not_sealed() {
    let machine = Machine::new();
    let secret = Transcript::new("two").at("/code/client").on("2025-04-01").user("Price the merger of both firms");
    machine.import(&[repair(Transcript::new("one")), secret]);
    assert_eq!(shown(&machine).history.project.as_deref(), Some("client"));
    machine.configure("[privacy]\nsealed_projects = [\"client\"]\n");
    let welcome = shown(&machine);
    assert_eq!((welcome.history.project.as_deref(), welcome.history.is_here), (Some("shop"), false));
    assert_eq!(highlight(&welcome, "command").command, "afore how --project shop");
    assert_lacks(&json!(welcome).to_string(), "merger");
}

#[test]
fn stored_text_stays_text_in_a_suggested_command() {
    let error = "OperationalError: no such column: \"$(date)\" `id` %PATH% !! discount_cents\n1 failed";
    let session = Transcript::new("one")
        .at("/code/a;b $c")
        .user("Repair $(whoami); the `checkout` | discounts")
        .failing("pytest", error)
        .edit("schema.sql", "a", "b")
        .bash("pytest", "9 passed");
    let welcome = shown(&Machine::with(&[session]));
    assert_eq!(kinds(&welcome), ["session", "command", "fix", "search"]);
    for Highlight { command, .. } in &welcome.history.highlights {
        assert!(!command.contains(['$', '`', '%', '!', ';', '|', '\\']), "{command}");
        assert!([0, 2].contains(&command.matches('"').count()), "{command}");
    }
}

#[test]
fn a_running_import_is_told_of_until_it_ends() {
    let machine = Machine::with(&[repair(Transcript::new("one"))]);
    machine.save(&Transcript::new("two").user("Hello"));
    let mut during = None;
    machine.open().import(&default(), &mut |_| during = Some(shown(&machine))).unwrap();
    let during = during.unwrap();
    assert!(during.importing && steps(&during).contains(&"afore status"));
    assert!(!shown(&machine).importing);
}

#[test]
fn a_store_that_is_gone_is_not_taken_for_a_new_machine() {
    let machine = Machine::with(&[repair(Transcript::new("one"))]);
    std::fs::remove_file(machine.environment().store_file()).unwrap();
    let welcome = shown(&machine);
    assert_contains(&welcome.warnings[0], "is gone");
    assert_eq!(steps(&welcome)[0], "afore doctor");
    assert!(!machine.environment().store_file().exists());
}

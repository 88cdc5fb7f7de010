//! Making and keeping vectors, and doing without them. A loopback server stands in for the model.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use afore_files::RealPath;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

use afore_testing::*;

const AUTO: [&str; 2] = ["--mode", "auto"];
const KITTEN: &str = "The kitten sleeps";
const LORRY: &str = "The lorry is late";

fn pets_and_traffic() -> Machine {
    Machine::with(&[KITTEN, LORRY].map(|text| Transcript::new(text).user(text)))
}

fn served(machine: &Machine) -> Endpoint {
    let endpoint = Endpoint::start();
    endpoint.serve(machine, "straight");
    endpoint
}

fn meaning(machine: &Machine) -> Value {
    machine.json(&["status"])["meaning"].take()
}

#[track_caller]
fn assert_falls_back(machine: &Machine, reason: &str) {
    let results = machine.json(&["search", "sleeping kitten"]);
    assert_eq!([&results["mode"], &results["hits"][0]["text"]], ["keyword", KITTEN]);
    assert_contains(text(&results["warnings"][0]), reason);
    assert_contains(&machine.printed(&["search", "sleeping kitten"]), "keywords only");
}

#[test]
fn offline_without_a_model_search_uses_keywords_and_says_so() {
    let machine = pets_and_traffic();
    assert_falls_back(&machine, "AFORE_OFFLINE");
    let report = machine.json(&["index"]);
    assert_eq!([&report["embedded"], &report["pending"]], [0, 2]);
    assert_contains(text(&report["warnings"][0]), "AFORE_OFFLINE");
}

#[test]
fn search_never_downloads_the_model_but_index_tries() {
    let (mut machine, hub) = (pets_and_traffic(), Endpoint::start());
    machine.variables = vec![("AFORE_OFFLINE", "0".into()), ("HF_ENDPOINT", hub.url.clone().into())];
    assert_falls_back(&machine, "`afore index`");
    assert_eq!(hub.requests(), 0);
    assert_contains(&machine.printed(&["index"]), "not available");
    assert!(hub.requests() > 0);
}

#[test]
fn equal_texts_are_embedded_once_and_a_second_run_embeds_nothing() {
    let machine = Machine::with(&["a", "b"].map(|name| Transcript::new(name).user(KITTEN).assistant(LORRY)));
    let endpoint = served(&machine);
    assert_eq!(machine.json(&["index"])["embedded"], 4);
    assert_eq!(sorted(endpoint.take_texts()), [KITTEN, &format!("{KITTEN}\n{LORRY}")]);
    assert_eq!(machine.json(&["index"])["embedded"], 0);
    machine.import(&[Transcript::new("c").user(KITTEN)]);
    assert_eq!(machine.json(&["index"])["embedded"], 1);
    machine.json(&["index", "--rebuild"]);
    assert_eq!(endpoint.take_texts(), NOTHING);
    machine.json(&["index", "--reembed"]);
    assert_eq!(sorted(endpoint.take_texts()), [KITTEN, &format!("{KITTEN}\n{LORRY}")]);
}

#[test]
fn a_revised_text_loses_its_old_vector() {
    let machine = Machine::new();
    served(&machine);
    let save = |content: &str| {
        write(&machine.home.join("shop/notes.md"), format!("# Notes\n\n{content}\n"));
        machine.json(&["import", "shop", "--from", "docs"]);
    };
    let hits = || ["feline", "truck"].map(|query| machine.search(query, &AUTO).len());
    save(KITTEN);
    machine.json(&["index"]);
    assert_eq!(hits(), [1, 0]);
    save(LORRY);
    assert_eq!(hits(), [0, 0]);
    machine.json(&["index"]);
    assert_eq!(hits(), [0, 1]);
    assert_eq!(meaning(&machine)["passages"], 1);
}

#[test]
fn changing_to_a_model_of_equal_dimension_neither_mixes_vectors_nor_stops_keyword_search() {
    let machine = pets_and_traffic();
    let endpoint = served(&machine);
    machine.json(&["index"]);
    assert_eq!(machine.found("feline", &AUTO), [KITTEN]);

    // Against the old vectors, this model's "feline" would find the lorry.
    endpoint.serve(&machine, "crossed");
    assert_eq!(machine.found("feline", &AUTO), NOTHING);
    assert_falls_back(&machine, "crossed");
    assert_eq!(machine.json(&["index"])["embedded"], 2);
    assert_eq!(machine.found("feline", &AUTO), [KITTEN]);

    endpoint.serve(&machine, "straight");
    assert_eq!(machine.found("feline", &AUTO), [KITTEN]);
    assert_eq!(machine.json(&["index"])["embedded"], 0);
}

#[test]
fn a_dead_endpoint_leaves_keyword_search_and_shows_in_status_until_it_is_back() {
    let machine = pets_and_traffic();
    let endpoint = served(&machine);
    machine.json(&["index"]);
    endpoint.set_dead(true);
    assert_falls_back(&machine, &endpoint.url);
    machine.import(&[Transcript::new("later").user("Another truck came")]);
    assert_contains(&machine.refuses(&["index"], "io"), &endpoint.url);
    assert_contains(text(&meaning(&machine)["failure"]), &endpoint.url);
    endpoint.set_dead(false);
    assert_eq!(machine.json(&["index"])["embedded"], 1);
    assert_eq!(meaning(&machine)["failure"], Value::Null);
}

/// Few enough to be embedded on battery too.
const MESSAGES: u64 = 150;

/// A machine that may work in the background, held up at its oldest message.
struct Background {
    machine: Machine,
    endpoint: Endpoint,
    /// A link to afore. Its path tells this test's processes from all others.
    program: PathBuf,
    _folder: TempDir,
}

impl Background {
    fn start() -> Self {
        let (mut machine, folder) = (Machine::new(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let (endpoint, program) = (served(&machine), folder.path().real_path().unwrap().join("afore"));
        std::fs::hard_link(env!("CARGO_BIN_EXE_afore"), &program).unwrap();
        machine.variables.push(("AFORE_BACKGROUND", "1".into()));
        // Several passages each, so that the work takes more than one batch.
        let message = |n| (0..200).map(|word| format!("m{n}w{word} ")).collect::<String>();
        machine.save(&(0..MESSAGES).fold(Transcript::new("long"), |session, n| session.user(&message(n))));
        endpoint.hold(Some("m0w"));
        let background = Self { machine, endpoint, program, _folder: folder };
        background.import();
        wait_until("the oldest message is reached", || background.endpoint.is_holding());
        background
    }

    fn import(&self) {
        assert!(self.machine.program(&self.program).arg("import").output().unwrap().status.success());
    }

    /// The id and niceness of each running process.
    fn processes(&self) -> Vec<(i32, i32)> {
        let listing =
            self.machine.program("ps").args(["-A", "-ww", "-o", "pid=", "-o", "nice=", "-o", "args="]).output();
        let listing = String::from_utf8_lossy(&listing.unwrap().stdout).into_owned();
        let field = |line: &str, at| line.split_whitespace().nth(at).unwrap().parse().unwrap();
        let ours = listing.lines().filter(|line| line.contains(self.program.to_str().unwrap()));
        ours.map(|line| (field(line, 0), field(line, 1))).collect()
    }

    /// The numbers of the messages sent to the model since the last call.
    fn take_messages(&self) -> BTreeSet<u64> {
        self.endpoint.take_texts().iter().map(|text| text[1..text.find('w').unwrap()].parse().unwrap()).collect()
    }
}

impl Drop for Background {
    /// Lets a process that a failed test left waiting come to its end.
    fn drop(&mut self) {
        self.endpoint.hold(None);
    }
}

#[track_caller]
fn wait_until(what: &str, is_done: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn after_imports_one_process_of_low_priority_embeds_everything_and_exits() {
    let background = Background::start();
    let (machine, first) = (&background.machine, background.processes());
    assert!(matches!(first[..], [(_, 19)]), "{first:?}");
    machine.save(&Transcript::new("meanwhile").user(KITTEN));
    background.import();
    assert_eq!(background.processes(), first);
    assert_eq!(meaning(machine)["running"], true);
    assert_contains(&machine.printed(&["status"]), "pending (in progress)");

    background.endpoint.hold(None);
    wait_until("it exits", || background.processes().is_empty());
    let status = meaning(machine);
    assert!(status["pending"] == 0 && status["running"] == false, "{status}");
    let texts = background.endpoint.take_texts();
    assert_eq!(texts.len(), texts.iter().collect::<BTreeSet<_>>().len());
    assert_eq!(status["passages"], texts.len());
    assert_eq!(machine.found("feline", &AUTO), [KITTEN]);
}

#[test]
fn choosing_another_model_embeds_everything_again_while_search_goes_on() {
    let mut machine = pets_and_traffic();
    let endpoint = served(&machine);
    machine.json(&["index"]);
    machine.variables.push(("AFORE_BACKGROUND", "1".into()));
    endpoint.hold(Some("The"));
    machine.json(&["config", "set", "embedding.model", "crossed"]);
    wait_until("embedding starts", || endpoint.is_holding());
    assert_falls_back(&machine, "Nothing is embedded with crossed yet");
    endpoint.hold(None);
    wait_until("it is done", || meaning(&machine)["pending"] == 0 && meaning(&machine)["running"] == false);
    assert_eq!(machine.found("feline", &AUTO), [KITTEN]);
}

#[test]
fn the_newest_are_embedded_first_and_stay_when_the_process_is_killed() {
    let background = Background::start();
    let (machine, before) = (&background.machine, meaning(&background.machine));
    let pending = before["pending"].as_u64().unwrap();
    assert!(0 < pending && pending < MESSAGES && before["passages"] != 0, "{before}");
    let [(pid, _)] = background.processes()[..] else { panic!("not one process") };
    kill_process(Pid::from_raw(pid).unwrap(), Signal::KILL).unwrap();
    wait_until("it is gone", || meaning(machine)["running"] == false);
    assert_eq!(meaning(machine)["passages"], before["passages"]);

    background.take_messages();
    background.endpoint.hold(None);
    let report = machine.json(&["index"]);
    assert_eq!([&report["embedded"], &report["pending"]], [pending, 0]);
    assert_eq!(background.take_messages(), (0..pending).collect());
    machine.assert_healthy();
}

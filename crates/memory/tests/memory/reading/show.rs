//! Reading messages and sessions.

use crate::fixture::*;

/// The person asked for a falcon, then went back and asked for an otter.
fn branched() -> Transcript {
    let start = Transcript::new("branched").user("Pick a mascot").assistant("Which kind?");
    start.user("A falcon").assistant("Wings it is").rewind_to(2).user("An otter").assistant("Paws it is")
}

/// The messages of a page, without the lines that head them.
fn said(shown: &Value) -> Vec<&str> {
    text(&shown["text"]).lines().filter(|line| !line.is_empty() && !line.starts_with('[')).collect()
}

#[test]
fn the_neighbours_of_a_message_follow_its_own_branch() {
    let machine = Machine::with(&[branched()]);
    let around = |word, count| {
        machine
            .open()
            .show(&ShowOptions { before: count, after: count, ..item(text(&machine.only(word)["id"])) })
            .json()
    };
    assert_eq!(said(&around("otter", 1)), ["Which kind?", "An otter", "Paws it is"]);
    let abandoned = around("falcon", 9);
    assert_eq!(said(&abandoned), ["Pick a mascot", "Which kind?", "A falcon", "Wings it is"]);
    assert_eq!(abandoned["abandoned"], true);
}

#[test]
fn a_session_shows_every_turn_and_the_command_that_resumes_it() {
    let (machine, id) = (Machine::with(&[branched()]), branched().id);
    let shown = machine.show(&id[..8]).json();
    assert_eq!(said(&shown), ["Pick a mascot", "Which kind?", "A falcon", "Wings it is", "An otter", "Paws it is"]);
    let resume = format!("cd /home/dev/code/shop && claude --resume {id}");
    assert_eq!(shown["resume"], resume);
}

#[test]
fn the_resume_command_quotes_the_folder() {
    let transcript = Transcript::new("one").at("/code/my shop; $(true)").user("Hello");
    let shown = Machine::with(std::slice::from_ref(&transcript)).show(&transcript.id).json();
    assert_contains(text(&shown["resume"]), "cd '/code/my shop; $(true)' && ");
}

#[test]
fn pages_count_characters_and_join_up_exactly() {
    let words = "heron 🪶 naïve 数据库 end";
    let machine = Machine::with(&[Transcript::new("one").user(words)]);
    let hit = machine.only("heron");
    let page =
        |offset| machine.open().show(&ShowOptions { offset, max_chars: Some(7), ..item(text(&hit["id"])) }).json();
    let pages = [0, 7, 14, 99].map(page);
    assert_eq!(column(&pages, "text"), ["heron 🪶", " naïve ", "数据库 end", ""]);
    assert_eq!(pages.map(|page| page["next_offset"].as_u64()), [Some(7), Some(14), None, None]);
}

#[test]
fn sessions_are_listed_newest_first_with_their_titles() {
    let session = |title, day| Transcript::new(title).on(day).user(title);
    let machine = Machine::with(&[
        session("Second", "2025-02-01"),
        session("Third", "2025-03-01"),
        session("First", "2025-01-01"),
    ]);
    assert_eq!(column(&machine.sessions(), "title"), ["Third", "Second", "First"]);
    let page = machine.open().sessions(&SessionOptions { limit: Some(2), ..default() }).json();
    assert_eq!((list(&page["sessions"]).len(), page["next_offset"].as_u64()), (2, Some(2)));
}

#[test]
fn a_session_is_named_after_its_earliest_prompt_though_a_later_one_arrived_first() {
    let later = Transcript::new("one").on("2025-03-11").user("Now rename the buttons").lines();
    let earlier = Transcript::new("one").on("2025-03-10").user("Build the checkout page").lines();
    let machine = Machine::new();
    for (name, line) in [("later", &later[0]), ("earlier", &earlier[0])] {
        let mut record: Value = serde_json::from_str(line).unwrap();
        record["uuid"] = json!(name);
        let path = machine.home.join(format!(".claude/projects/shop/{name}.jsonl"));
        write(&path, format!("{record}\n"));
        machine.import(&[]);
    }
    let sessions = machine.open().sessions(&default()).json();
    assert_eq!(column(list(&sessions["sessions"]), "title"), ["Build the checkout page"]);
}

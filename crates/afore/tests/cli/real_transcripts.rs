//! Real, public coding conversations.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use afore_testing::*;

/// Literal searches for these reach every message that has a word.
const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

/// A harness's own remarks, which are not anyone's words.
fn is_boilerplate(words: &str) -> bool {
    let starts = ["<", "# AGENTS.md", "Caveat: ", "[Request interrupted"];
    starts.iter().any(|start| words.starts_with(start))
}

/// The prose, commands and tool output on a transcript's line, worked out without afore's readers.
fn words_of(record: &Value) -> Vec<String> {
    let message = &record[if record["type"] == "response_item" { "payload" } else { "message" }];
    let blocks = message["content"].as_array().into_iter().flatten();
    let fields = ["/text", "/thinking", "/content", "/content/0/text", "/input/command", "/arguments/command"];
    let values =
        blocks.flat_map(|block| fields.map(|field| block.pointer(field))).flatten().chain([&message["content"]]);
    let texts = values.filter_map(Value::as_str).map(|words| words.split("<system-reminder>").next().unwrap().trim());
    texts
        .filter(|words| message["role"] != "developer" && !words.is_empty() && !is_boilerplate(words))
        .map(String::from)
        .collect()
}

/// The text of each message, by the file and line that it cites.
fn stored_texts(machine: &Machine) -> HashMap<(PathBuf, u64), String> {
    let every = |vowel: char| {
        machine.search(&vowel.to_string(), &["--mode", "literal", "--kind", "message,context", "--limit", "100000"])
    };
    let hits: HashMap<_, _> = VOWELS.into_iter().flat_map(every).map(|hit| (hit["id"].clone(), hit)).collect();
    // One process for each message would be slow, so whole sessions are read and cut up at their headings.
    let sessions: HashSet<_> = hits.values().map(|hit| text(&hit["session"])).collect();
    let mut in_sessions = HashMap::new();
    for session in sessions {
        let shown = machine.json(&["show", session, "--max-chars", "100000000"]);
        let mut rest: Vec<char> = text(&shown["text"]).chars().collect();
        for heading in list(&shown["messages"]).iter().rev() {
            let start = heading["offset"].as_u64().unwrap() as usize;
            in_sessions.insert(heading["id"].clone(), rest.drain(start..).collect::<String>());
        }
    }
    let mut stored: HashMap<_, String> = HashMap::new();
    for (id, hit) in &hits {
        let place = (text(&hit["source"]["path"]).into(), hit["source"]["line"].as_u64().unwrap());
        *stored.entry(place).or_default() += &in_sessions.remove(id).unwrap_or_else(|| machine.read(text(id)));
    }
    stored
}

/// Whether `stored` holds `words`, apart from the secrets masked in it.
fn holds(stored: &str, words: &str) -> bool {
    let lines_match = || {
        let missing = words.lines().filter(|line| !stored.contains(line.trim())).count();
        missing <= stored.matches("[redacted:").count()
    };
    // The person's words in a tool's result are a message of their own.
    let is_split = stored.contains("[see the next message]")
        && words.split(|c: char| !c.is_alphanumeric()).all(|word| stored.contains(word));
    stored.contains(words) || is_split || (stored.contains("[redacted:") && lines_match())
}

#[test]
#[ignore = "needs ../shared"]
fn the_real_transcripts_lose_nothing_and_stay_readable_after_the_sources_are_gone() {
    let transcripts = shared("transcripts");
    let machine = Machine::new();
    let copy = machine.root.join("transcripts");
    copy_folder(&transcripts, &copy);
    let report = machine.json(&["import", copy.to_str().unwrap()]);
    assert_eq!([&report["warnings"], &report["unknown"], &report["damaged"]], [&json!([]), &json!({}), &json!(0)]);
    // Every match, in no order: word statistics count replaced entries until a rebuild, so near ties may then swap.
    let matches = || sorted(column(&machine.messages("timeout", &["--limit", "100"]), "id"));
    let before = matches();
    assert!((10..100).contains(&before.len()), "{}", before.len());

    fs::remove_dir_all(&copy).unwrap();
    machine.json(&["index", "--rebuild"]);
    assert_eq!(machine.json(&["status"])["messages"], report["messages"]);
    assert_eq!(matches(), before);

    let stored = stored_texts(&machine);
    let mut checked = 0;
    for (path, content) in
        snapshot(&transcripts).iter().filter(|(path, _)| path.extension().is_some_and(|end| end == "jsonl"))
    {
        for (number, line) in (1..).zip(str::from_utf8(content).unwrap().lines()) {
            for words in words_of(&serde_json::from_str(line).unwrap()).iter().filter(|words| words.contains(VOWELS)) {
                let is_kept = stored.get(&(copy.join(path), number)).is_some_and(|kept| holds(kept, words));
                assert!(is_kept, "{}:{number} lost {words:.200}", path.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 2500, "{checked}");
    machine.assert_healthy();
}

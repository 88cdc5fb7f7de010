//! The tools that read: `search`, `get` and `sessions`.

use afore_memory::{Details, Hit, ListOptions, Memory, Mode, SearchOptions, SessionOptions, ShowOptions};
use afore_model::{Harness, Result, Role};
use serde_json::{Value, json};

use super::arguments::Arguments;
use super::budget::{Answer, MAX_LIMIT, page, without};
use super::tool::{Parameter, Tool};

const DEFAULT_HITS: usize = 8;
const DEFAULT_SESSIONS: usize = 10;
const DEFAULT_CHARS: usize = 8_000;
const PAGE_BYTES: usize = 32_000;
const MAX_NEIGHBOURS: usize = 200;

pub fn tools() -> Vec<Tool> {
    let project = || Parameter::text("project", "A name, or \"all\". Default: this project and global");
    let harness = || Parameter::choice("harness", Harness::NAMES, "");
    let since = || Parameter::text("since", "Inclusive: 2026-05-31, 2026-05 or 3d");
    let paging = || [Parameter::number("limit", ""), Parameter::number("offset", "")];
    let search = vec![
        Parameter::text("query", "A question, words, an identifier or a \"phrase\""),
        project(),
        Parameter::choice("mode", Mode::NAMES, "literal: every exact occurrence"),
        Parameter::text("kind", "message, note, rule, card, diary, fact, doc…"),
        Parameter::choice("role", Role::NAMES, ""),
        harness(),
        Parameter::text("file", "Only conversations that touched this path"),
        since(),
        Parameter::text("until", ""),
    ];
    let get = vec![
        Parameter::text("id", "").required(),
        Parameter::number("before", "Neighbouring messages"),
        Parameter::number("after", ""),
        Parameter::number("offset", "In characters"),
        Parameter::number("max_chars", ""),
    ];
    vec![
        Tool::reading(
            "search",
            "Search past conversations with any coding agent, and saved notes, cards, diaries and facts. Use it when \
             earlier work, a decision or an error may have come up before.",
            [search, paging().into()].concat(),
            self::search,
        ),
        Tool::reading("get", "Read a hit in full, with the messages around it, or a whole session.", get, self::get),
        Tool::reading(
            "sessions",
            "List recent sessions, to see what was worked on lately.",
            [vec![project(), harness(), since()], paging().into()].concat(),
            sessions,
        ),
    ]
}

fn search(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let options = SearchOptions {
        mode: arguments.choice("mode")?.unwrap_or(Mode::Auto),
        project: arguments.text("project")?,
        kinds: arguments.list("kind")?.iter().map(|kind| kind.parse()).collect::<Result<_>>()?,
        role: arguments.choice("role")?,
        harness: arguments.choice("harness")?,
        file: arguments.text("file")?,
        since: arguments.text("since")?,
        until: arguments.text("until")?,
        offset: arguments.number("offset")?.unwrap_or_default(),
        limit: arguments.number("limit")?.unwrap_or(DEFAULT_HITS).min(MAX_LIMIT),
        ..SearchOptions::new(arguments.text("query")?.unwrap_or_default())
    };
    let results = afore_sync::remote::search(memory, &options)?;
    let mut answer = page("hits", results.hits.iter().map(brief_hit).collect(), options.offset, results.next_offset);
    answer.set("partial", results.partial);
    if results.hits.is_empty() {
        answer.say(
            results
                .project
                .map_or_else(|| "Nothing matched.".to_owned(), |project| format!("Nothing matched in {project}.")),
        );
    } else if results.hits.iter().any(Hit::is_clipped) {
        answer.say("Hits marked clipped show one passage; `get` reads the whole.");
    }
    if let Some(elsewhere) = results.elsewhere.filter(|count| *count > 0) {
        answer
            .set("elsewhere", elsewhere)
            .say(format!("At least {elsewhere} good matches lie in other projects: pass project \"all\"."));
    }
    for (typed, meant) in &results.corrections {
        answer.say(format!("{typed:?} occurs nowhere, so {meant:?} was searched too."));
    }
    results.warnings.into_iter().for_each(|warning| answer.say(warning));
    Ok(answer.finish())
}

fn brief_hit(hit: &Hit) -> Value {
    let mut value = without(json!(hit), &["highlights", "author", "tool", "offset", "total_chars", "copies"]);
    for (name, number) in [("score", hit.score), ("confidence", hit.confidence)] {
        value[name] = json!((f64::from(number) * 100.0).round() / 100.0);
    }
    if hit.is_clipped() {
        value["clipped"] = json!({ "offset": hit.offset, "total_chars": hit.total_chars });
    }
    value
}

fn get(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let neighbours =
        |name| Ok::<_, afore_model::Error>(arguments.number(name)?.unwrap_or_default().min(MAX_NEIGHBOURS));
    let mut options = ShowOptions {
        id: arguments.required("id")?,
        before: neighbours("before")?,
        after: neighbours("after")?,
        offset: arguments.number("offset")?.unwrap_or_default(),
        max_chars: Some(arguments.number("max_chars")?.unwrap_or(DEFAULT_CHARS).min(PAGE_BYTES - 2_000)),
        history: false,
    };
    let mut shown = afore_sync::remote::show(memory, &options)?;
    // A character can take six bytes in JSON.
    while json!(shown.text).to_string().len() > PAGE_BYTES - 2_000 {
        options.max_chars = Some(shown.text.chars().count() * 3 / 4);
        shown = afore_sync::remote::show(memory, &options)?;
    }
    let mut answer = Answer::new(without(json!(shown), &["messages", "author"]));
    shown
        .citation
        .details
        .as_ref()
        .and_then(Details::caveat)
        .into_iter()
        .for_each(|caveat| answer.say(format!("{caveat}.")));
    if let Some(next) = shown.next_offset {
        answer.say(format!(
            "Clipped: {} more characters exist. Call again with offset {next}.",
            shown.total_chars - next
        ));
    }
    Ok(answer.finish())
}

fn sessions(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let ListOptions { project, since, until, offset, limit } = arguments.list_options(DEFAULT_SESSIONS)?;
    let options = SessionOptions { project, harness: arguments.choice("harness")?, since, until, offset, limit };
    let list = memory.sessions(&options)?;
    let sessions = list.sessions.iter().map(|session| without(json!(session), &["item", "cwd"])).collect();
    let mut answer = page("sessions", sessions, options.offset, list.next_offset);
    if let Some(project) = list.project.filter(|_| options.project.is_none()) {
        answer.say(format!("These are from {project}; project \"all\" lists every project's."));
    }
    list.warnings.into_iter().for_each(|warning| answer.say(warning));
    Ok(answer.finish())
}

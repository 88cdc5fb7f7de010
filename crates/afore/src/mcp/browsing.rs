//! The further tools for looking through memory: `brief`, `notes`, `history`, `topics`, `hot` and `link`.

use afore_memory::{BriefOptions, Memory, NoteFilter, ShowOptions};
use afore_model::text::head_bytes;
use afore_model::{NoteKind, Result};
use serde_json::{Value, json};

use super::answers::{listed, saved};
use super::arguments::Arguments;
use super::budget::{Answer, page};
use super::keeping::unknown_action;
use super::tool::{Parameter, Tool};

const VERSION_BYTES: usize = 12_500;

pub fn tools() -> Vec<Tool> {
    let (text, offset) = (|name| Parameter::text(name, ""), || Parameter::number("offset", ""));
    let notes = vec![
        text("project"),
        Parameter::choice("kind", NoteKind::NAMES, ""),
        text("topic"),
        Parameter::list("tags", "All must match exactly"),
        text("since"),
        text("until"),
        Parameter::flag("retired", "Superseded and retracted notes too"),
        Parameter::number("limit", ""),
        offset(),
    ];
    let link = vec![
        Parameter::choice("action", &["add", "follow"], "").required(),
        Parameter::text("from", "project:topic. follow without it lists every link"),
        text("to"),
        text("label"),
        Parameter::number("hops", ""),
        offset(),
    ];
    vec![
        Tool::reading(
            "brief",
            "Hot memory, rules, active cards, the last diary entries and recent sessions of a project.",
            vec![text("project")],
            brief,
        ),
        Tool::reading(
            "notes",
            "List notes by date, project, topic or tag. To find one by its words, use search.",
            notes,
            self::notes,
        ),
        Tool::reading(
            "history",
            "Every version of a note or card, oldest first, with who wrote it.",
            vec![text("id").required(), offset()],
            history,
        ),
        Tool::reading(
            "topics",
            "The projects and topics that notes have. Reuse a topic rather than coin a new one.",
            vec![text("project"), offset()],
            topics,
        ),
        Tool::reading(
            "hot",
            "The pinned notes, with their ids and priorities, and those that do not fit the budget.",
            vec![text("project")],
            hot,
        ),
        Tool::writing(
            "link",
            "Link two topics across projects, or follow links and shared topics from one.",
            link,
            self::link,
        ),
    ]
}

fn brief(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    Ok(json!(memory.brief(&BriefOptions { project: arguments.text("project")?, ..BriefOptions::default() })?))
}

fn notes(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let (kind, topic, tags) = (arguments.choice("kind")?, arguments.text("topic")?, arguments.list("tags")?);
    let (filter, options) = (
        NoteFilter { kind, topic, tags, include_retired: arguments.flag("retired")? == Some(true) },
        arguments.list_options(20)?,
    );
    Ok(listed("notes", &memory.notes(&filter, &options)?, options.offset))
}

fn history(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let options = ShowOptions { id: arguments.required("id")?, history: true, ..ShowOptions::default() };
    let mut versions = memory.show(&options)?.history;
    for version in versions.iter_mut().filter(|version| version.text.len() > VERSION_BYTES) {
        version.text = format!("{} [clipped]", head_bytes(&version.text, VERSION_BYTES));
    }
    rest_of("versions", &versions, arguments)
}

fn topics(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    rest_of("topics", &memory.topics(arguments.text("project")?.as_deref())?, arguments)
}

fn hot(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let hot = memory.hot(arguments.text("project")?.as_deref())?;
    let evicted: Vec<String> = hot.evicted.iter().take(100).map(|line| line.id.short()).collect();
    let mut answer = Answer::new(json!(hot));
    if !evicted.is_empty() {
        answer.set("evicted", evicted).say(format!("{} pinned notes do not fit; `get` reads them.", hot.evicted.len()));
    }
    Ok(answer.finish())
}

fn link(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    match arguments.required("action")?.as_str() {
        "add" => Ok(saved(&memory.link(
            &arguments.required("from")?,
            &arguments.required("to")?,
            arguments.text("label")?.as_deref(),
        )?)),
        "follow" => rest_of(
            "links",
            &memory.links(arguments.text("from")?.as_deref(), arguments.number("hops")?.unwrap_or(2))?,
            arguments,
        ),
        other => Err(unknown_action(other)),
    }
}

/// The page of a whole list that starts at the `offset` argument.
fn rest_of(name: &str, entries: &[impl serde::Serialize], arguments: &Arguments) -> Result<Value> {
    let offset = arguments.number("offset")?.unwrap_or_default();
    Ok(page(name, entries.iter().skip(offset).map(|entry| json!(entry)).collect(), offset, None).finish())
}

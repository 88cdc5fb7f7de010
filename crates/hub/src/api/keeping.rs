//! Deliberate memory: notes, links, cards, diaries and facts, and forgetting.

use afore_memory::{Direction, Memory, NewNote, NoteChange, NoteFields, NoteFilter, Selection, Statement};
use afore_model::{Code, Error, NoteKind, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::params::project_name;
use super::{Params, listed, parse};

const DEFAULT_HOPS: usize = 2;

pub fn notes(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let (kind, topic, tags) = (params.parsed("kind")?, params.text("topic"), params.all("tag"));
    let filter = NoteFilter { kind, topic, tags, include_retired: params.flag("all")? };
    Ok(listed("notes", memory.notes(&filter, &params.list_options()?)?))
}

pub fn hot(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    Ok(json!(memory.hot(Some(params.project()?.as_deref().unwrap_or("global")))?))
}

pub fn topics(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    Ok(json!({ "topics": memory.topics(params.project()?.as_deref())? }))
}

/// The body of both routes for notes. Each refuses the fields that are the other's alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoteBody {
    text: Option<String>,
    kind: Option<NoteKind>,
    topic: Option<String>,
    tags: Option<Vec<String>>,
    #[serde(default)]
    refs: Vec<String>,
    pin: Option<bool>,
    priority: Option<usize>,
    source: Option<String>,
    project: Option<String>,
    supersedes: Option<String>,
    id: Option<String>,
    append: Option<String>,
    retract: Option<String>,
    expect_revision: Option<u64>,
}

impl NoteBody {
    fn split(self) -> (Option<String>, NewNote, NoteChange) {
        let Self { text, kind, topic, tags, refs, pin, priority, source, .. } = self;
        let fields = NoteFields { text, kind, topic, tags, refs, pin, priority, source };
        let Self { id, project, supersedes, append, retract, expect_revision: expected_revision, .. } = self;
        let new = NewNote { fields: fields.clone(), project, supersedes };
        (id, new, NoteChange { fields, append, retract, expected_revision })
    }
}

pub fn remember(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    let (None, new, NoteChange { append: None, retract: None, expected_revision: None, .. }) =
        parse::<NoteBody>(body)?.split()
    else {
        return Err(Error::invalid("`id`, `append`, `retract` and `expect_revision` belong to /v1/notes/revise."));
    };
    if new.project.is_none() && new.supersedes.is_none() {
        return Err(Error::invalid("Give the note's `project`, or `global`."));
    }
    Ok(json!(memory.remember(&NewNote { project: new.project.map(project_name).transpose()?, ..new })?))
}

pub fn revise(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    let (Some(id), NewNote { project: None, supersedes: None, .. }, change) = parse::<NoteBody>(body)?.split() else {
        return Err(Error::invalid("A revision has an `id`, and neither `project` nor `supersedes`."));
    };
    Ok(json!(memory.revise(&id, &change)?))
}

pub fn links(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let (start, hops) = (params.text("start"), params.parsed("hops")?.unwrap_or(DEFAULT_HOPS));
    Ok(json!({ "links": memory.links(start.as_deref(), hops)? }))
}

pub fn link(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        from: String,
        to: String,
        label: Option<String>,
    }
    let Body { from, to, label } = parse(body)?;
    for end in [&from, &to] {
        let (project, _) = end.split_once(':').ok_or_else(|| Error::invalid("Write each end as project:topic."))?;
        project_name(project.to_owned())?;
    }
    Ok(json!(memory.link(&from, &to, label.as_deref())?))
}

pub fn cards(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    Ok(listed("cards", memory.cards(params.text("about").as_deref(), params.flag("all")?, &params.list_options()?)?))
}

pub fn card(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    Ok(json!(memory.card(&params.required("id")?)?))
}

pub fn save_card(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        title: String,
        text: String,
        project: String,
    }
    let Body { title, text, project } = parse(body)?;
    Ok(json!(memory.save_card(&title, &text, Some(&project_name(project)?), None)?))
}

pub fn set_card_done(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        id: String,
        done: bool,
    }
    let Body { id, done } = parse(body)?;
    Ok(json!(memory.set_card_done(&id, done)?))
}

pub fn diary(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let (agent, topic) = (params.text("agent"), params.text("topic"));
    Ok(listed("entries", memory.diary(agent.as_deref(), topic.as_deref(), &params.list_options()?)?))
}

pub fn write_diary(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        text: String,
        project: String,
        agent: Option<String>,
        topic: Option<String>,
    }
    let Body { text, project, agent, topic } = parse(body)?;
    Ok(json!(memory.write_diary(&text, agent.as_deref(), topic.as_deref(), Some(&project_name(project)?))?))
}

pub fn facts(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let (entity, as_of) = (params.text("entity"), params.text("as_of"));
    let direction = params.parsed("direction")?.unwrap_or(Direction::Both);
    Ok(listed("facts", memory.facts(entity.as_deref(), as_of.as_deref(), direction, &params.list_options()?)?))
}

fn statement(body: &[u8]) -> Result<Statement> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        subject: String,
        predicate: String,
        #[serde(default)]
        object: String,
        from: Option<String>,
        until: Option<String>,
        source: Option<String>,
        project: String,
    }
    let Body { subject, predicate, object, from, until, source, project } = parse(body)?;
    Ok(Statement { subject, predicate, object, from, until, source, project: Some(project_name(project)?) })
}

pub fn add_fact(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    Ok(json!(memory.add_fact(&statement(body)?)?))
}

pub fn end_fact(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    Ok(listed("facts", memory.end_fact(&statement(body)?)?))
}

pub fn supersede_fact(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    Ok(json!(memory.supersede_fact(&statement(body)?)?))
}

pub fn forget(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        ids: Vec<String>,
        #[serde(default)]
        purge: bool,
    }
    let Body { ids, purge } = parse(body)?;
    if ids.is_empty() {
        return Err(Error::invalid("Give the `ids` to forget."));
    }
    // A purge rewrites the files of the machine that runs it, which no token reaches.
    if purge && memory.store().is_visiting() {
        let message = "Purge with `afore forget --purge` on a machine that holds it. The purge travels by sync.";
        return Err(Error::new(Code::Forbidden, message));
    }
    let plan = memory.plan_forgetting(&Selection { ids, ..Selection::default() }, purge)?;
    memory.forget(&plan).map(|()| json!(plan))
}

pub fn trash(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    Ok(json!(memory.trash(params.offset()?, Some(params.limit()?))?))
}

pub fn restore(memory: &mut Memory, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        ids: Vec<String>,
    }
    Ok(json!(memory.untrash(Some(&parse::<Body>(body)?.ids))?))
}

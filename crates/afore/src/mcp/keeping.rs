//! The core tools that write: `remember`, `revise`, `task`, `diary` and `fact`.

use afore_memory::{CardView, Direction, Memory, NewNote, NoteChange, NoteFields, Statement};
use afore_model::{Error, NoteKind, Result};
use serde_json::{Value, json};

use super::answers::{listed, saved};
use super::arguments::Arguments;
use super::budget::{Answer, without};
use super::tool::{Parameter, Tool};

pub fn tools() -> Vec<Tool> {
    let text = |name| Parameter::text(name, "");
    let action = |actions| Parameter::choice("action", actions, "").required();
    let labels = || [text("topic"), Parameter::list("tags", "")];
    let remember = vec![
        text("text").required(),
        Parameter::choice("kind", NoteKind::NAMES, "A rule is shown in every briefing"),
        Parameter::text("project", "Default: this one. \"global\" if true everywhere"),
        Parameter::text("supersedes", "Id of the note this corrects"),
        Parameter::flag("pin", "Only for a line that must hold in every conversation"),
        Parameter::number("priority", "Of a pin, 0-100"),
        Parameter::text("source", "A file, URL or person"),
    ];
    let revise = vec![
        text("id").required(),
        text("text"),
        text("append"),
        Parameter::text("retract", "Why it is wrong"),
        Parameter::flag("pin", ""),
        Parameter::number("priority", ""),
        Parameter::number("expected_revision", ""),
    ];
    let task = vec![
        action(&["save", "list", "open", "close", "done", "reopen"]),
        text("title"),
        Parameter::text(
            "text",
            "save: goal, the user's policies, decisions, tried and failed, state, next. list: a subject",
        ),
        Parameter::text("session", "This conversation's id, if you were given it"),
        text("project"),
        Parameter::number("offset", ""),
    ];
    let diary = vec![
        action(&["write", "read"]),
        text("text"),
        text("agent"),
        text("topic"),
        text("project"),
        Parameter::number("limit", ""),
        Parameter::number("offset", ""),
    ];
    let fact = vec![
        action(&["add", "supersede", "end", "query"]),
        Parameter::text("subject", "query: any entity, or none for the timeline"),
        text("predicate"),
        text("object"),
        Parameter::text("at", "Date it starts, changes or ends; query: as of"),
        text("project"),
        Parameter::number("offset", ""),
    ];
    vec![
        Tool::writing(
            "remember",
            "Save a decision, fact, rule or procedure worth knowing in later conversations. One self-contained point per \
             note; [[id]] refers to another. Not for what the code shows, or for secrets.",
            [remember, labels().into()].concat(),
            self::remember,
        ),
        Tool::writing(
            "revise",
            "Reword, extend, pin or retract a note. If the truth changed, use remember with supersedes instead.",
            [revise, labels().into()].concat(),
            self::revise,
        ),
        Tool::writing(
            "task",
            "Handover cards for work that spans conversations. save replaces the card of that title; open reads it. \
             While open it collects the user's messages.",
            task,
            self::task,
        ),
        Tool::writing(
            "diary",
            "Before you finish, write what you did, what failed and why. Read other agents' and machines' latest entries.",
            diary,
            self::diary,
        ),
        Tool::writing(
            "fact",
            "Values that change over time, such as an owner or a version. supersede replaces the value and keeps its history.",
            fact,
            self::fact,
        ),
    ]
}

fn note_fields(arguments: &Arguments) -> Result<NoteFields> {
    Ok(NoteFields {
        text: arguments.text("text")?,
        kind: arguments.choice("kind")?,
        topic: arguments.text("topic")?,
        tags: Some(arguments.list("tags")?).filter(|tags| !tags.is_empty()),
        pin: arguments.flag("pin")?,
        priority: arguments.number("priority")?,
        source: arguments.text("source")?,
        ..NoteFields::default()
    })
}

fn remember(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let note = NewNote {
        fields: note_fields(arguments)?,
        project: arguments.text("project")?,
        supersedes: arguments.text("supersedes")?,
    };
    Ok(saved(&memory.remember(&note)?))
}

fn revise(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let change = NoteChange {
        fields: note_fields(arguments)?,
        append: arguments.text("append")?,
        retract: arguments.text("retract")?,
        expected_revision: arguments.number("expected_revision")?.map(|revision| revision as u64),
    };
    Ok(saved(&memory.revise(&arguments.required("id")?, &change)?))
}

fn task(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let (title, session) = (|| arguments.required("title"), arguments.text("session")?);
    let project = arguments.text("project")?;
    let id = |memory: &Memory| memory.card_id(&title()?, project.as_deref());
    let card = match (arguments.required("action")?.as_str(), &session) {
        ("save", _) => {
            let text = arguments.required("text")?;
            return Ok(saved(&memory.save_card(&title()?, &text, project.as_deref(), session.as_deref())?));
        }
        ("list", _) => {
            let options = arguments.list_options(50)?;
            let mut cards = memory.cards(arguments.text("text")?.as_deref(), false, &options)?;
            cards.items.iter_mut().for_each(|card| card.text.clear());
            return Ok(listed("cards", &cards, options.offset));
        }
        ("open", Some(session)) => memory.open_card(&id(memory)?, session)?,
        ("open", None) => memory.card(&id(memory)?)?,
        ("close", _) => return Ok(card_state(&memory.close_card(&id(memory)?, session.as_deref())?)),
        (action @ ("done" | "reopen"), _) => {
            return Ok(card_state(&memory.set_card_done(&id(memory)?, action == "done")?));
        }
        (other, _) => return Err(unknown_action(other)),
    };
    let mut answer = Answer::new(without(json!(card), &["author", "open_in"]));
    if session.is_none() {
        answer.say("No session was given, so the card is not collecting the user's messages.");
    }
    if card.words_omitted > 0 {
        answer.say(format!("{} earlier messages of the user are left out; search finds them.", card.words_omitted));
    }
    Ok(answer.finish())
}

fn card_state(card: &CardView) -> Value {
    without(json!(card), &["rule", "author", "text", "user_words", "words_omitted"])
}

fn diary(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let (agent, topic, options) = (arguments.text("agent")?, arguments.text("topic")?, arguments.list_options(10)?);
    match arguments.required("action")?.as_str() {
        "write" => Ok(saved(&memory.write_diary(
            &arguments.required("text")?,
            agent.as_deref(),
            topic.as_deref(),
            options.project.as_deref(),
        )?)),
        "read" => Ok(listed("entries", &memory.diary(agent.as_deref(), topic.as_deref(), &options)?, options.offset)),
        other => Err(unknown_action(other)),
    }
}

fn fact(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let (at, options) = (arguments.text("at")?, arguments.list_options(50)?);
    let statement = || {
        let (subject, predicate) = (arguments.required("subject")?, arguments.required("predicate")?);
        let object = arguments.text("object")?.unwrap_or_default();
        Ok::<_, Error>(Statement {
            subject,
            predicate,
            object,
            project: options.project.clone(),
            ..Statement::default()
        })
    };
    Ok(match arguments.required("action")?.as_str() {
        "add" => saved(&memory.add_fact(&Statement { from: at, ..statement()? })?),
        "supersede" => saved(&memory.supersede_fact(&Statement { from: at, ..statement()? })?),
        "end" => listed("facts", &memory.end_fact(&Statement { until: at, ..statement()? })?, 0),
        "query" => {
            let (entity, predicate, object) =
                (arguments.text("subject")?, arguments.text("predicate")?, arguments.text("object")?);
            let pattern = [entity.as_deref(), predicate.as_deref(), object.as_deref()];
            listed("facts", &memory.facts_like(pattern, at.as_deref(), Direction::Both, &options)?, options.offset)
        }
        other => return Err(unknown_action(other)),
    })
}

pub fn unknown_action(action: &str) -> Error {
    Error::invalid(format!("There is no action {action:?}. The tool's schema lists them."))
}

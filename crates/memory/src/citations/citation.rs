//! Who said something, when, on which machine, and where it came from.

use std::collections::hash_map::Entry;
use std::path::Path;

use afore_model::{Body, Harness, Id, Kind, Part, Result, Role, Session, SourceFile, Time, Tool};
use afore_store::{Item, Store};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::caller::Caller;
use crate::citations::details::{self, Details};
use crate::citations::titles;
use crate::context::Context;
use crate::mail::event;
use crate::projects::catalog::Catalog;

/// The file that an item was read from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
pub struct SourceCitation {
    /// Its path on the device that read it.
    pub path: String,
    /// The 1-based line, where the format has lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The last line of a document's section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end_line: Option<u64>,
    /// Whether that path exists on this machine now.
    pub exists: bool,
}

/// All that is known of an item but its text.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema, Deserialize)]
#[schemars(transform = describe_automated)]
pub struct Citation {
    /// The id that `show` takes.
    pub id: Id,
    /// What kind of item it is.
    pub kind: Kind,
    /// When it was said or written.
    pub time: Time,
    /// The project's name.
    pub project: String,
    /// The device that stored it.
    pub device: String,
    /// `harness@device`.
    pub author: String,
    /// Whose words a message holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// What a message is within its turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
    /// The harness of a message or session.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub harness: Option<Harness>,
    /// The harness's own id for the session.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
    /// For a subagent, the harness's id for the session that started it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent_session: Option<String>,
    /// The harness's own id for the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
    /// The session's title, a card's, or a section's file and headings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The file it was read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<SourceCitation>,
    /// The structure of a tool call or result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<Tool>,
    /// Its id in the tool that it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_id: Option<String>,
    /// The hub that it was fetched from just now, if this machine does not hold it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hub: Option<String>,
    /// The fields of a saved item, or the mark of an automated session.
    #[serde(flatten)]
    pub details: Option<Details>,
}

/// The JSON field that marks what is from an automated session. It travels in `details`, since a released struct can
/// gain no field.
const AUTOMATED: &str = "automated";

fn describe_automated(schema: &mut schemars::Schema) {
    if let Some(properties) = schema.get_mut("properties").and_then(Value::as_object_mut) {
        let description = "Whether it is from a session that a program ran for its own purposes.";
        properties.insert(AUTOMATED.to_owned(), json!({ "description": description, "type": "boolean" }));
    }
}

pub(crate) fn cite(
    context: &Context,
    caller: &Caller,
    catalog: &Catalog,
    item: &Item,
    body: &Body,
) -> Result<Citation> {
    cite_among(context, caller, catalog, item, body, &mut KnownTitles::default())
}

/// By thread, the titles of the sessions that were cited so far. Finding one may take a pass over its session.
pub(crate) type KnownTitles = FxHashMap<i64, String>;

/// [`cite`] for one of several items, which may share their sessions.
pub(crate) fn cite_among(
    context: &Context,
    caller: &Caller,
    catalog: &Catalog,
    item: &Item,
    body: &Body,
    known: &mut KnownTitles,
) -> Result<Citation> {
    let (envelope, traits) = (context.store.attributed(item.record)?, item.facets.traits);
    let mut citation = Citation {
        id: item.id,
        kind: body.kind(),
        time: item.facets.time,
        project: catalog.name_of_scope(item.facets.scope).to_owned(),
        device: envelope.device().to_owned(),
        author: envelope.author,
        role: traits.role(),
        part: traits.part(),
        harness: traits.harness(),
        session: None,
        parent_session: None,
        entry: None,
        title: None,
        source: None,
        tool: None,
        hub: None,
        former_id: body.former().map(|former| former.id.clone()),
        details: details::details(context, caller, catalog, item, body)?,
    };
    if let Some(row) = context.store.session_of(item.facets.thread)? {
        let session: Session = context.store.body_as(&row.item)?;
        citation.title = Some(match known.entry(item.facets.thread) {
            Entry::Occupied(title) => title.get().clone(),
            Entry::Vacant(unknown) => unknown.insert(titles::title_of(&context.store, &row.item, &session)?).clone(),
        });
        citation.parent_session = titles::native_id(&context.store, session.parent)?;
        citation.session = Some(session.native);
    }
    if traits.is_automated() {
        citation.details = Some(Details::Relayed([(AUTOMATED.to_owned(), true.into())].into_iter().collect()));
    }
    match body {
        Body::Message(message) => {
            citation.source = cite_file(&context.store, caller, message.file, message.line, None)?;
            (citation.entry, citation.tool) = (message.entry.clone(), message.tool.clone());
        }
        Body::Passage(passage) => {
            citation.source =
                cite_file(&context.store, caller, passage.file, Some(passage.line), Some(passage.end_line))?;
            citation.title = Some(passage.heading.clone());
        }
        Body::Session(_) => {
            if let Some(file) = context.store.source_files_of(item.facets.thread)?.last() {
                citation.source = cite_file(&context.store, caller, file.id, None, None)?;
            }
        }
        Body::Card(card) => citation.title = Some(card.title.clone()),
        _ => {}
    }
    Ok(citation)
}

fn cite_file(
    store: &Store,
    caller: &Caller,
    file: Id,
    line: Option<u64>,
    end_line: Option<u64>,
) -> Result<Option<SourceCitation>> {
    let cite = |file: SourceFile| SourceCitation {
        exists: !caller.is_remote() && Path::new(&file.path).exists(),
        path: file.path,
        line,
        end_line,
    };
    Ok(store.find_as(file)?.map(cite))
}

impl Citation {
    /// Whether it is from a session that a program ran for its own purposes.
    pub fn is_automated(&self) -> bool {
        matches!(&self.details, Some(Details::Relayed(fields)) if fields.get(AUTOMATED) == Some(&Value::Bool(true)))
    }

    /// What it is, in a word or two: `user`, `assistant reasoning`, `Bash result`, `doc`, `session (automated)`.
    pub fn label(&self) -> String {
        self.kind_label() + if self.is_automated() { " (automated)" } else { "" }
    }

    fn kind_label(&self) -> String {
        match (self.role.zip(self.part), &self.details) {
            (Some((role, part)), _) => label(role, part, self.tool.as_ref()),
            (_, Some(Details::Note(note))) => {
                let is_hot = note.priority.is_some() && note.superseded_by.is_none() && note.retracted.is_none();
                format!("{}note ({})", if is_hot { "pinned " } else { "" }, note.note_kind)
            }
            (_, Some(Details::Card { done: true, .. })) => "card (done)".to_owned(),
            (_, Some(Details::Diary { agent, .. })) => format!("diary of {agent}"),
            (_, Some(Details::Fact { current: false, .. })) => "fact (not current)".to_owned(),
            (_, Some(Details::Mail { from, via, to, owed, .. })) => format!(
                "mail from {} to {}{}",
                event::sender(from, via.as_deref()),
                to.as_deref().unwrap_or("nobody"),
                if *owed { " (owed)" } else { "" }
            ),
            _ => self.kind.to_string(),
        }
    }
}

pub(crate) fn label(role: Role, part: Part, tool: Option<&Tool>) -> String {
    let name = tool.map(|tool| tool.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("tool");
    match part {
        Part::Text => role.to_string(),
        Part::ToolCall => format!("{name} call"),
        Part::ToolResult if tool.is_some_and(|tool| tool.failed) => format!("{name} error"),
        Part::ToolResult => format!("{name} result"),
        Part::Context if tool.is_some_and(Tool::is_interruption) => "interrupted".to_owned(),
        Part::Reasoning | Part::Shell | Part::Summary | Part::Context => part.to_string(),
    }
}

//! What a front needs to answer in another tool's terms: whole items under that tool's ids.

use afore_model::text::head;
use afore_model::{Body, Error, Former, Id, Kind, Result, SourceFile, Time};
use afore_store::{Draft, Item, Label, State, Tables};

use super::adopt::{checksum, is_forgotten, project_like};
use crate::input::{Intake, MAX_TEXT_CHARS};
use crate::projects::Catalog;
use crate::{Memory, Saved};

/// One item, whole.
#[derive(Debug, Clone)]
pub struct Shelved {
    /// Where it stands.
    pub item: Item,
    /// Its project's name.
    pub project: String,
    /// The file that it came from.
    pub source: Option<String>,
    /// What it says.
    pub body: Body,
}

impl Shelved {
    /// Its id in the tool that it came from, or else afore's.
    pub fn id(&self) -> String {
        self.body.former().map_or_else(|| self.item.id.to_string(), |former| former.id.clone())
    }
}

/// What another tool would call a new item.
#[derive(Debug, Clone)]
pub struct Alias {
    /// The id. If something else has it, or it was forgotten, a number is added.
    pub id: String,
    /// The author.
    pub author: Option<String>,
}

impl Alias {
    /// The first free id, unless an item that `is_same` accepts comes before it.
    pub(crate) fn claim(
        &self,
        tables: &Tables,
        is_same: impl Fn(&Item, &Body) -> bool,
    ) -> Result<(Id, Option<Former>)> {
        let mut id = self.id.clone();
        for attempt in 2.. {
            let derived = Former::item_id(&id);
            match tables.find(derived)? {
                None if !is_forgotten(tables.marker(derived)?) => break,
                Some(item) if item.state == State::Live && is_same(&item, &tables.body(&item)?) => {
                    return Ok((derived, None));
                }
                _ => id = format!("{}_{attempt}", self.id),
            }
        }
        let former = Former { id, author: self.author.clone(), changed: Time::now(), ..Former::default() };
        Ok((Former::item_id(&former.id), Some(former)))
    }
}

/// A change to a note or a diary entry. What is left out stays.
#[derive(Debug, Clone, Default)]
pub struct Amendment {
    /// The words.
    pub text: Option<String>,
    /// Its subject.
    pub topic: Option<String>,
    /// The project to move it to.
    pub project: Option<String>,
}

impl Memory {
    /// The name here of the project that another tool calls `name`. It need not exist, and never means a folder.
    pub fn project_called(&self, name: &str) -> Result<String> {
        Ok(project_like(&Catalog::load(&self.store)?, name))
    }

    /// `text` as it would be stored.
    pub fn masked(&self, text: &str) -> Result<String> {
        Ok(self.redactor()?.clean(text).text.into_owned())
    }

    /// The live items of these kinds in a project, or in all. With `topic`, only the notes that have it are among them.
    pub fn shelved(&self, kinds: &[Kind], project: Option<&str>, topic: Option<&str>) -> Result<Vec<Shelved>> {
        self.store.snapshot(|| {
            let catalog = Catalog::load(&self.store)?;
            let (reach, mut items) = (self.reach(&catalog, project.or(Some("all")))?, Vec::new());
            let is_captured = |kind: &Kind| matches!(kind, Kind::Session | Kind::Passage);
            for kind in kinds.iter().filter(|kind| !is_captured(kind)) {
                let label = topic.filter(|_| *kind == Kind::Note).map_or(Label::Kind(*kind), Label::Topic);
                items.extend(self.store.labelled(label)?.into_iter().filter(|item| item.kind() == Ok(*kind)));
            }
            if kinds.iter().any(is_captured) {
                self.store.each_item(0..=i64::MAX, |item| {
                    let kind = item.facets.traits.kind();
                    items.extend(kind.filter(|kind| is_captured(kind) && kinds.contains(kind)).map(|_| item));
                })?;
            }
            items.retain(|item| item.state == State::Live && reach.covers(item));
            items.sort_by_key(|item| item.row);
            items.into_iter().map(|item| self.shelve(&catalog, item)).collect()
        })
    }

    /// The item with this id, which may be another tool's.
    pub fn shelved_item(&self, id: &str) -> Result<Shelved> {
        self.store.snapshot(|| self.shelve(&Catalog::load(&self.store)?, self.readable(id)?))
    }

    /// Who wrote an item, and when it last changed.
    pub fn provenance(&self, shelved: &Shelved) -> Result<(String, Time)> {
        let (envelope, former) = (self.store.attributed(shelved.item.record)?, shelved.body.former());
        let changed = match former {
            Some(former) if former.checksum == checksum(&shelved.body) => former.changed,
            Some(_) => envelope.clock.time(),
            None => envelope.time,
        };
        Ok((former.and_then(|former| former.author.clone()).unwrap_or(envelope.author), changed))
    }

    /// The rows to search for an item: its own, and for a session those of its messages.
    pub fn rows_within(&self, shelved: &Shelved) -> Result<Vec<i64>> {
        Ok(match shelved.body {
            Body::Session(_) => self.store.items_in(shelved.item.facets.thread)?.iter().map(|item| item.row).collect(),
            _ => vec![shelved.item.row],
        })
    }

    fn shelve(&self, catalog: &Catalog, item: Item) -> Result<Shelved> {
        let body = self.store.body(&item)?;
        let path = |file| Ok::<_, Error>(self.store.find_as::<SourceFile>(file)?.map(|file| file.path));
        let source = match &body {
            Body::Note(note) => note.source.clone(),
            Body::Passage(passage) => path(passage.file)?,
            Body::Message(message) => path(message.file)?,
            Body::Session(_) => {
                self.store.source_files_of(item.facets.thread)?.last().map_or(Ok(None), |file| path(file.id))?
            }
            _ => None,
        };
        Ok(Shelved { project: catalog.name_of_scope(item.facets.scope).to_owned(), item, source, body })
    }

    /// Saves a note or a diary entry under another tool's id. If that id holds the same already, that is returned.
    pub fn keep_as(&mut self, alias: Alias, project: &str, mut body: Body) -> Result<Saved> {
        let mut intake = self.intake();
        let alias = Alias { author: intake.optional_name("author", alias.author.as_deref())?, ..alias };
        check(&mut intake, &mut body)?;
        let (warnings, destination) = (intake.warnings(), self.destination(Some(project))?);
        let (id, created) = self.keep(|writer, author| {
            let catalog = Catalog::load(writer)?;
            let (id, former) = alias.claim(writer, |item, stored| {
                (stored.text(), stored.heading()) == (body.text(), body.heading())
                    && catalog.of_scope(item.facets.scope).is_some_and(|own| own.id == destination.project_id())
            })?;
            let Some(former) = former else { return Ok((id, false)) };
            let (time, scope) = (former.changed, destination.scope(writer, author)?);
            body.set_former(Some(Former { checksum: checksum(&body), ..former }));
            writer.put(&Draft::new(id, time, body), scope, author).map(|_| (id, true))
        })?;
        self.saved(id, created, warnings)
    }

    /// Changes a note or a diary entry in place, keeping its id and its date.
    pub fn amend(&mut self, id: &str, amendment: &Amendment) -> Result<Saved> {
        let (id, mut intake) = (self.readable(id)?.id, self.intake());
        let text = amendment.text.as_deref().map(|text| intake.text("text", text, MAX_TEXT_CHARS)).transpose()?;
        let (topic, warnings) = (intake.optional_name("topic", amendment.topic.as_deref())?, intake.warnings());
        let destination = amendment.project.as_deref().map(|project| self.destination(Some(project))).transpose()?;
        self.keep(|writer, author| {
            let item = writer.find(id)?.ok_or_else(|| Error::not_found("It has just been forgotten."))?;
            let mut body = writer.body(&item)?;
            let (old_text, old_topic) = text_and_topic(&mut body)?;
            text.into_iter().for_each(|text| *old_text = text);
            *old_topic = topic.or(old_topic.take());
            let scope = match &destination {
                Some(destination) => destination.scope(writer, author)?,
                None => writer.envelope(item.record)?.scope,
            };
            writer.put_over(Some(&item), &Draft::new(id, item.facets.time, body), scope, author)
        })?;
        self.saved(id, false, warnings)
    }
}

fn text_and_topic(body: &mut Body) -> Result<(&mut String, &mut Option<String>)> {
    match body {
        Body::Note(note) => Ok((&mut note.text, &mut note.topic)),
        Body::Diary(entry) => Ok((&mut entry.text, &mut entry.topic)),
        other => Err(Error::invalid(format!(
            "That is a {} ({:?}), which cannot be changed this way. Save a correction beside it.",
            other.kind(),
            head(&other.text(), 40)
        ))),
    }
}

fn check(intake: &mut Intake, body: &mut Body) -> Result<()> {
    let (text, topic) = text_and_topic(body)?;
    (*text, *topic) = (intake.text("text", text, MAX_TEXT_CHARS)?, intake.optional_name("topic", topic.as_deref())?);
    match body {
        Body::Note(note) => note.source = intake.remark("source", note.source.as_deref())?,
        Body::Diary(entry) => entry.agent = intake.name("agent", &entry.agent)?.to_lowercase(),
        _ => {}
    }
    Ok(())
}

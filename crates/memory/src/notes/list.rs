//! Listing notes, and the topics in use.

use std::collections::BTreeMap;

use afore_model::{Body, Kind, NoteKind, Result, name_key};
use afore_store::{Label, State};
use serde::Serialize;

use crate::projects::Catalog;
use crate::{ListOptions, Listing, Memory};

/// Which notes to list.
#[derive(Debug, Clone, Default)]
pub struct NoteFilter {
    /// Only this kind.
    pub kind: Option<NoteKind>,
    /// Only this topic.
    pub topic: Option<String>,
    /// Only those with every one of these tags.
    pub tags: Vec<String>,
    /// Superseded and retracted notes too.
    pub include_retired: bool,
}

/// One topic of one project.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct TopicCount {
    /// The project's name.
    pub project: String,
    /// The topic; `None` for the notes that have none.
    pub topic: Option<String>,
    /// How many notes have it.
    pub notes: u64,
}

impl Memory {
    /// Notes, the most recently changed first.
    pub fn notes(&self, filter: &NoteFilter, options: &ListOptions) -> Result<Listing> {
        let narrowest = filter.tags.first().map(|tag| Label::Tag(tag)).or(filter.topic.as_deref().map(Label::Topic));
        self.list(narrowest.unwrap_or(Label::Kind(Kind::Note)), options, |item, body| {
            let Body::Note(note) = body else { return false };
            (filter.include_retired || item.state == State::Live)
                && filter.kind.is_none_or(|kind| kind == note.kind)
                && filter
                    .topic
                    .as_deref()
                    .is_none_or(|topic| note.topic.as_deref().map(name_key) == Some(name_key(topic)))
                && filter.tags.iter().all(|tag| note.tags.contains(tag))
        })
    }

    /// The topics that live notes have, by project. `project` is as in a search.
    pub fn topics(&self, project: Option<&str>) -> Result<Vec<TopicCount>> {
        let catalog = Catalog::load(&self.store)?;
        let (reach, mut topics) = (self.reach(&catalog, project)?, BTreeMap::new());
        for item in self
            .store
            .labelled(Label::Kind(Kind::Note))?
            .iter()
            .filter(|item| item.state == State::Live && reach.covers(item))
        {
            let (project, topic) =
                (catalog.name_of_scope(item.facets.scope), self.store.body_as::<afore_model::Note>(item)?.topic);
            let key = (project, topic.as_deref().map(name_key));
            topics.entry(key).or_insert(TopicCount { project: project.to_owned(), topic, notes: 0 }).notes += 1;
        }
        Ok(topics.into_values().collect())
    }
}

//! Promoting a project's note to `global` or to a shared project.

use afore_model::text::one_line;
use afore_model::{Error, Kind, Note, Result};
use afore_store::Label;

use crate::projects::{Catalog, GLOBAL, GLOBAL_ID};
use crate::{Memory, NewNote, NoteFields, Saved};

impl Memory {
    /// Saves a note again in `to`, or else in `global`, saying where it came from. A global note is seen from the old
    /// project too, so it supersedes the original; any other is a copy.
    pub fn promote(&mut self, id: &str, to: Option<&str>) -> Result<Saved> {
        let (item, to, catalog) = (self.readable(id)?, to.unwrap_or(GLOBAL), Catalog::load(&self.store)?);
        let (short, kind) = (item.id.short(), item.kind()?);
        if kind != Kind::Note {
            return Err(Error::invalid(format!("{short} is a {kind}, not a note. Use `afore remember --project`.")));
        }
        let (note, destination): (Note, _) = (self.store.body_as(&item)?, self.destination(Some(to))?);
        let is_global = destination.project_id() == GLOBAL_ID;
        let is_shared = self.config.hooks.shared_projects.iter().any(|name| name.eq_ignore_ascii_case(to));
        if !is_global && !is_shared && catalog.with_id(destination.project_id()).is_none() {
            return Err(Error::not_found(catalog.no_such_project(to)));
        }
        let is_there = |scope| catalog.of_scope(scope).is_some_and(|project| project.id == destination.project_id());
        match self.store.labelled(Label::Supersedes(item.id))?.first() {
            Some(newer) if is_there(newer.facets.scope) => return self.saved(newer.id, false, Vec::new()),
            Some(newer) => {
                return Err(Error::invalid(format!(
                    "{short} is superseded by {}. Promote that one.",
                    newer.id.short()
                )));
            }
            None if note.retracted.is_some() => {
                return Err(Error::invalid(format!("{short} is retracted. Revise it first, if it holds after all.")));
            }
            None if is_there(item.facets.scope) => return self.saved(item.id, false, Vec::new()),
            None => {}
        }
        let source = format!(
            "Promoted from {}, where {} saved it on {}{}",
            catalog.name_of_scope(item.facets.scope),
            self.store.attributed(item.record)?.author,
            &item.facets.time.to_string()[..10],
            note.source.map(|source| format!("; source: {source}")).unwrap_or_default()
        );
        let refs = note.refs.iter().map(ToString::to_string).filter(|id| self.readable(id).is_ok());
        let fields = NoteFields {
            refs: std::iter::once(item.id.to_string()).chain(refs).take(100).collect(),
            text: Some(note.text),
            kind: Some(note.kind),
            topic: note.topic,
            tags: Some(note.tags),
            pin: None,
            priority: note.pin.map(usize::from),
            source: Some(one_line(&source, 2_000)),
        };
        self.remember(&NewNote {
            fields,
            project: Some(to.to_owned()),
            supersedes: is_global.then(|| item.id.to_string()),
        })
    }
}

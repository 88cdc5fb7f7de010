//! What a hub needs of its memory: acting for a visitor, and naming projects for tokens and subscriptions.

use afore_model::{Id, Kind, Result, mail};
use afore_store::{Grant, Label, ProjectSet};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::projects::{Catalog, GLOBAL};
use crate::{Audience, MailEvent, Memory};

/// A stream hands over this many events at a time.
const MAIL_BATCH: usize = 200;

/// What happened in a stretch of the log.
#[derive(Debug, Default)]
pub struct Happenings {
    /// The kinds of the newest records.
    pub kinds: Vec<String>,
    /// The mail, in order of arrival.
    pub mail: Vec<MailEvent>,
    /// The arrival at which the stretch ends.
    pub through: i64,
    /// Whether more has happened since.
    pub more: bool,
}

impl Memory {
    /// Acts for a person on another device, within its grant, until the next call.
    pub fn visit(&mut self, grant: &Grant) -> Result<()> {
        self.store.limit_to(grant)?;
        (self.device, self.visited_project) = (grant.device.clone(), None);
        (self.audience, self.actor) = (Audience::Person, "api".to_owned());
        // The hub does its own upkeep, and its working directory is nobody's project.
        self.environment.variables.insert("AFORE_BACKGROUND".into(), "0".into());
        self.environment.cwd = std::path::MAIN_SEPARATOR_STR.into();
        Ok(())
    }

    /// Makes the visitor an agent in `harness`, at work on `project`.
    pub fn visit_as_agent(&mut self, harness: &str, project: Option<String>) {
        (self.audience, self.actor, self.visited_project) = (Audience::Agent, harness.to_owned(), project);
    }

    /// The projects with these names, for a token.
    pub fn project_set(&self, names: &[String]) -> Result<ProjectSet> {
        let (catalog, mut set) = (Catalog::load(&self.store)?, ProjectSet::default());
        for name in names.iter().map(|name| name.trim()) {
            match catalog.named(name).filter(|project| project.id != mail::PROJECT) {
                Some(project) => set.ids.extend(self.first_projects(project)?),
                None => set.awaited.push(name.to_owned()),
            }
            set.names.push(name.to_owned());
        }
        Ok(set)
    }

    /// The scopes of the projects with these names, and of `global` and all mail.
    pub fn subscribed_scopes(&self, names: &[String]) -> Result<FxHashSet<Id>> {
        let catalog = Catalog::load(&self.store)?;
        let named: Vec<Id> = names.iter().filter_map(|name| catalog.named(name)).map(|project| project.id).collect();
        let is_wanted = |project: Id| project == Id::GLOBAL || project == mail::PROJECT || named.contains(&project);
        Ok(self.store.scopes()?.into_iter().filter(|row| is_wanted(row.scope.project)).map(|row| row.id).collect())
    }

    /// A warning for each subscription that fits no project.
    pub fn unknown_projects(&self, names: &[String]) -> Result<Vec<String>> {
        let catalog = Catalog::load(&self.store)?;
        let unknown = names.iter().filter(|name| catalog.named(name).is_none() && !name.eq_ignore_ascii_case(GLOBAL));
        Ok(unknown.map(|name| format!("The hub has no project {name:?} to subscribe to, so far.")).collect())
    }

    /// What happened after the record with this arrival, or as much as one batch of mail spans.
    pub fn happenings(&self, after: i64, with_mail: bool) -> Result<Happenings> {
        self.store.snapshot(|| {
            let (last, mut found) = (self.store.last_arrival()?, Vec::new());
            if with_mail {
                self.store.each_labelled(Label::Kind(Kind::Mail), after + 1..=last, false, |item| {
                    found.push(item);
                    Ok(found.len() < MAIL_BATCH)
                })?;
            }
            let through = found.get(MAIL_BATCH - 1).map_or(last, |item| item.row);
            Ok(Happenings {
                kinds: self.store.kinds_arrived(after + 1..=through)?,
                mail: found.iter().map(|item| self.mail_event(&item.id.to_string())).collect::<Result<_>>()?,
                more: through < last,
                through,
            })
        })
    }

    /// The vectors that this memory has for these passages, if it uses the model with this tag.
    pub fn lend_vectors(&self, tag: &str, keys: &FxHashSet<i64>) -> Result<FxHashMap<i64, Vec<u8>>> {
        let model = self.model()?.filter(|model| model.tag() == tag);
        model.map_or_else(|| Ok(FxHashMap::default()), |model| self.vector_index(&model).lend(&self.store, keys))
    }
}

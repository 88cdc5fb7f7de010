//! The trash: what is forgotten but can be brought back.

use afore_model::{Error, Id, Kind, Result, Session, Time};
use afore_store::{Item, State};
use serde::Serialize;

use super::selection::{is_content, is_session};
use super::{Excerpt, ForgetPlan};
use crate::projects::Catalog;
use crate::{Audience, Memory};

/// One thing in the trash.
#[derive(Debug, Clone, Serialize)]
pub struct Trashed {
    /// What it is.
    #[serde(flatten)]
    pub excerpt: Excerpt,
    /// When it was forgotten.
    pub forgotten: Time,
}

/// One page of the trash.
#[derive(Debug, Clone, Serialize)]
pub struct Trash {
    /// The last forgotten first. A session stands for its messages and subagents.
    pub items: Vec<Trashed>,
    /// The offset of the next page, if there is one.
    pub next_offset: Option<usize>,
}

/// What came back.
#[derive(Debug, Clone, Serialize)]
pub struct Untrashed {
    /// The ids of what was taken out of the trash.
    pub restored: Vec<Id>,
    /// What the asker should know.
    pub warnings: Vec<String>,
}

impl Memory {
    /// Lists the trash.
    pub fn trash(&self, offset: usize, limit: Option<usize>) -> Result<Trash> {
        self.store.snapshot(|| {
            let (catalog, mut listed) = (Catalog::load(&self.store)?, Vec::new());
            let reach = self.reach(&catalog, Some("all"))?;
            for (item, forgotten) in self.store.trashed()? {
                if is_content(&item) && reach.covers(&item) && self.trashed_container(&item)?.is_none() {
                    listed.push((item, forgotten));
                }
            }
            let end = limit.map_or(usize::MAX, |limit| offset.saturating_add(limit));
            let entry = |(item, forgotten): &(Item, Time)| {
                Ok(Trashed { excerpt: self.excerpt(&catalog, item, None)?, forgotten: *forgotten })
            };
            let items = listed.iter().take(end).skip(offset).map(entry).collect::<Result<_>>()?;
            Ok(Trash { items, next_offset: (end < listed.len()).then_some(end) })
        })
    }

    /// Takes these items out of the trash, or with `None` everything. One wrong id fails them all.
    pub fn untrash(&mut self, ids: Option<&[String]>) -> Result<Untrashed> {
        let mut warnings = Vec::new();
        let mut items = match ids {
            Some([]) => return Err(Error::invalid("Give the ids to restore.")),
            Some(ids) => self.items_named(ids)?,
            None if self.audience == Audience::Agent => return Err(Error::invalid("An agent restores by id.")),
            None => self.store.trashed()?.into_iter().map(|(item, _)| item).collect(),
        };
        items.sort_unstable_by_key(|item| item.row);
        items.dedup_by_key(|item| item.row);
        for item in &items {
            let container = self.trashed_container(item)?.filter(|_| ids.is_some() && !is_session(item));
            if let Some(session) = container.filter(|session| items.iter().all(|item| item.row != session.row)) {
                let (id, session) = (item.id.short(), session.id.short());
                return Err(Error::invalid(format!("{id} is part of the forgotten session {session}. Restore that.")));
            }
            if item.state != State::Trashed {
                warnings.push(format!("{} is not in the trash.", item.id.short()));
            }
        }
        items.extend(self.files_carried_by(&items)?);
        let mut targets = Vec::new();
        for item in items {
            if self.is_in_trash_itself(&item)? {
                targets.push((item, self.covered_by(&item)?.len()));
            }
        }
        self.mark_all(&targets, Kind::Restore)?;
        Ok(Untrashed { restored: targets.iter().map(|(item, _)| item.id).collect(), warnings })
    }

    /// The plan that purges all that is in the trash.
    pub fn plan_emptying_trash(&self) -> Result<ForgetPlan> {
        self.store.snapshot(|| {
            let items = self.store.trashed()?.into_iter().map(|(item, _)| item).collect();
            self.fill_plan(ForgetPlan { purge: true, ..ForgetPlan::default() }, items)
        })
    }

    /// The session in the trash that `item` is a message or a subagent of.
    fn trashed_container(&self, item: &Item) -> Result<Option<Item>> {
        let container = match is_session(item) {
            true => self.store.body_as::<Session>(item)?.parent.map(|id| self.store.find(id)).transpose()?.flatten(),
            false => self.store.session_of(item.facets.thread)?.map(|session| session.item),
        };
        Ok(container.filter(|session| session.state == State::Trashed))
    }
}

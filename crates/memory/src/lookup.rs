//! Finds the item that a typed id means.

use afore_model::text::head;
use afore_model::{Code, Error, Kind, Result};
use afore_store::{Item, State};

use crate::Memory;
use crate::projects::Catalog;

/// Anything shorter would match by accident.
const SHORTEST_PREFIX: usize = 6;

impl Memory {
    /// [`Self::look_up`] for an item that is not in the trash, and that the asker may read.
    pub(crate) fn readable(&self, typed: &str) -> Result<Item> {
        let item = self.look_up(typed)?;
        if item.state == State::Trashed {
            return Err(Error::not_found(format!(
                "{0} was forgotten. `afore trash restore {0}` brings it back.",
                item.id.short()
            )));
        }
        if !self.config.privacy.sealed_projects.is_empty()
            && !self.reach(&Catalog::load(&self.store)?, Some("all"))?.covers(&item)
        {
            return Err(Error::not_found("That is in a sealed project: agents read it only from inside it."));
        }
        Ok(item)
    }

    /// Takes one of our ids, a harness's session id, or the start of either. The item may be in the trash.
    pub(crate) fn look_up(&self, typed: &str) -> Result<Item> {
        let typed = typed.trim();
        let sessions = self.store.sessions_named(typed, 3)?;
        let exact: Vec<Item> = sessions.iter().filter(|(native, _)| native == typed).map(|(_, item)| *item).collect();
        let mut items = exact;
        if items.is_empty() && typed.len() >= SHORTEST_PREFIX {
            items = self.store.find_by_prefix(typed, 3)?;
            items.retain(|item| {
                !matches!(item.facets.traits.kind(), Some(Kind::Scope | Kind::SourceFile | Kind::Opening))
            });
            items.extend(sessions.iter().map(|(_, item)| *item));
        }
        let typed = head(typed, 80);
        match items[..] {
            [item] => Ok(item),
            [] => Err(Error::not_found(format!(
                "Nothing has the id {typed:?}. Take one from a search or from the list of sessions."
            ))),
            _ => {
                let ids = items.iter().map(|item| item.id.short()).collect::<Vec<_>>().join(", ");
                Err(Error::new(Code::Ambiguous, format!("{typed:?} fits several things. Use one of these ids: {ids}")))
            }
        }
    }
}

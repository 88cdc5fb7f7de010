//! The quick questions about cards that a hook asks.

use afore_model::text::head;
use afore_model::{Card, Kind, Result};
use afore_search::Category;
use afore_store::{Item, Label, State};

use super::openings::still_open;
use crate::projects::Catalog;
use crate::{Memory, Mode, SearchOptions};

impl Memory {
    /// The cards that are open in `session`, the most recently opened first.
    pub(crate) fn open_card_items(&self, session: &str) -> Result<Vec<Item>> {
        let openings = still_open(&self.store, self.store.labelled(Label::Session(session))?)?;
        Ok(openings.iter().filter_map(|(_, opening)| self.readable(&opening.card.to_string()).ok()).collect())
    }

    /// The titles of the active cards here and in `global`: those that share words with `about`, then the newest.
    pub(crate) fn active_card_titles(&mut self, about: &str) -> Result<Vec<String>> {
        let (_, scopes) = self.own_scopes(&Catalog::load(&self.store)?, None)?;
        let mut cards = Vec::new();
        for item in self.store.labelled(Label::Kind(Kind::Card))? {
            if item.state == State::Live && scopes.contains(&item.facets.scope) {
                let card: Card = self.store.body_as(&item)?;
                cards.extend((!card.done).then_some((item.id, card.title)));
            }
        }
        if cards.len() > 1 {
            let search = SearchOptions {
                kinds: vec![Category::Kind(Kind::Card)],
                mode: Mode::Keyword,
                project: Some("all".into()),
                limit: 20,
                ..SearchOptions::new(head(about, 300).replace('"', " "))
            };
            // A prompt with nothing to search for leaves the order as it is.
            let hits = self.search(&search).map(|results| results.hits).unwrap_or_default();
            cards.sort_by_key(|(id, _)| hits.iter().position(|hit| hit.citation.id == *id).unwrap_or(usize::MAX));
        }
        Ok(cards.into_iter().map(|(_, title)| title).collect())
    }
}

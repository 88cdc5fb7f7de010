//! What every list of deliberate memories shares: its filters, its paging and the form of an entry.

use afore_model::{Body, Result};
use afore_store::{Item, Label};
use serde::Serialize;

use crate::projects::Catalog;
use crate::{Citation, Memory};

/// Which part of a list to return.
#[derive(Debug, Clone, Default)]
pub struct ListOptions {
    /// A project's name or folder, or `all`.
    pub project: Option<String>,
    /// The first date.
    pub since: Option<String>,
    /// The last date.
    pub until: Option<String>,
    /// How many to pass over.
    pub offset: usize,
    /// How many to return; `None` for all.
    pub limit: Option<usize>,
}

/// One deliberate memory, whole.
#[derive(Debug, Clone, Serialize)]
pub struct Kept {
    /// What it is, and who kept it.
    #[serde(flatten)]
    pub citation: Citation,
    /// Its words.
    pub text: String,
}

/// One page of a list.
#[derive(Debug, Clone, Serialize)]
pub struct Listing {
    /// The entries.
    pub items: Vec<Kept>,
    /// The offset of the next page, if there is one.
    pub next_offset: Option<usize>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

impl Memory {
    /// The items with `label` that pass the options and `wanted`, newest first.
    pub(crate) fn list(
        &self,
        label: Label,
        options: &ListOptions,
        wanted: impl Fn(&Item, &Body) -> bool,
    ) -> Result<Listing> {
        self.store.snapshot(|| self.page_of(self.store.labelled(label)?, options, wanted))
    }

    /// One page of those of `items` that pass the options and `wanted`.
    pub(crate) fn page_of(
        &self,
        items: Vec<Item>,
        options: &ListOptions,
        wanted: impl Fn(&Item, &Body) -> bool,
    ) -> Result<Listing> {
        let catalog = Catalog::load(&self.store)?;
        let reach = self.reach(&catalog, options.project.as_deref())?;
        let (since, until) = self.environment.bounds(options.since.as_deref(), options.until.as_deref())?;
        let is_in_period = |item: &Item| {
            since.is_none_or(|since| item.facets.time >= since) && until.is_none_or(|until| item.facets.time <= until)
        };
        let (mut listing, mut seen) = (Listing { items: Vec::new(), next_offset: None, warnings: Vec::new() }, 0);
        for item in items.iter().filter(|item| reach.covers(item) && is_in_period(item)) {
            let body = self.store.body(item)?;
            if !wanted(item, &body) {
                continue;
            }
            if Some(listing.items.len()) == options.limit {
                listing.next_offset = Some(seen);
                break;
            }
            seen += 1;
            if seen > options.offset {
                listing.items.push(self.kept(&catalog, item, &body)?);
            }
        }
        if let Some(project) =
            reach.project.filter(|_| items.iter().any(|item| reach.elsewhere.contains(&item.facets.scope)))
        {
            listing.warnings.push(format!("This covers {project} and global; project \"all\" covers every project."));
        }
        listing.warnings.extend(reach.warning);
        Ok(listing)
    }

    pub(crate) fn kept(&self, catalog: &Catalog, item: &Item, body: &Body) -> Result<Kept> {
        Ok(Kept { citation: self.cite(catalog, item, body)?, text: body.text().into_owned() })
    }

    /// An item that was just written.
    pub(crate) fn kept_by_id(&self, id: afore_model::Id) -> Result<Kept> {
        self.store.snapshot(|| {
            let item = self.look_up(&id.to_string())?;
            self.kept(&Catalog::load(&self.store)?, &item, &self.store.body(&item)?)
        })
    }
}

/// What a write did.
#[derive(Debug, Clone, Serialize)]
pub struct Saved {
    /// The item as it now stands.
    #[serde(flatten)]
    pub citation: Citation,
    /// `false` if an item that was already there was changed, or said the same.
    pub created: bool,
    /// Notes that say nearly the same, or perhaps the opposite.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub similar: Vec<crate::Similar>,
    /// Rules that bear on a new task card.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Kept>,
    /// What the writer should know.
    pub warnings: Vec<String>,
}

impl Memory {
    pub(crate) fn saved(&self, id: afore_model::Id, created: bool, warnings: Vec<String>) -> Result<Saved> {
        Ok(Saved { citation: self.kept_by_id(id)?.citation, created, similar: Vec::new(), rules: Vec::new(), warnings })
    }
}

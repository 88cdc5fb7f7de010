//! A cited passage.

use afore_model::Result;
use afore_search::{Found, Signals, Snippet};
use afore_store::Item;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::caller::Caller;
use crate::citations::citation::{self, Citation, KnownTitles};
use crate::context::Context;
use crate::projects::catalog::Catalog;

/// One result.
#[derive(Debug, Clone, Serialize, JsonSchema, Deserialize)]
pub struct Hit {
    /// Where it is from.
    #[serde(flatten)]
    pub citation: Citation,
    /// The passage that matched, verbatim.
    pub text: String,
    /// The matching stretches of `text`, as character positions from and to.
    pub highlights: Vec<(usize, usize)>,
    /// How many characters of the item come before the passage.
    pub offset: usize,
    /// How many characters the whole item has.
    pub total_chars: usize,
    /// Higher is better, within one search.
    pub score: f32,
    /// From 0 to 1, comparable between searches.
    pub confidence: f32,
    /// How many matches with the same text were folded into this one.
    pub copies: u32,
    /// What the score is made of, on request.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub explain: Option<Signals>,
}

impl Hit {
    /// Whether the item has more text than the passage.
    pub fn is_clipped(&self) -> bool {
        self.text.chars().count() < self.total_chars
    }
}

pub(crate) fn hits(
    context: &Context,
    caller: &Caller,
    catalog: &Catalog,
    found: Vec<Found>,
    explain: bool,
) -> Result<Vec<Hit>> {
    let mut titles = KnownTitles::default();
    found.into_iter().map(|found| hit(context, caller, catalog, found, explain, &mut titles)).collect()
}

fn hit(
    context: &Context,
    caller: &Caller,
    catalog: &Catalog,
    found: Found,
    explain: bool,
    titles: &mut KnownTitles,
) -> Result<Hit> {
    let Found { item, body, snippet, score, confidence, signals, copies } = found;
    let position = |byte| snippet.text[..byte].chars().count();
    Ok(Hit {
        citation: citation::cite_among(context, caller, catalog, &item, &body, titles)?,
        highlights: snippet.highlights.iter().map(|span| (position(span.start), position(span.end))).collect(),
        offset: snippet.offset,
        total_chars: snippet.total_chars,
        text: snippet.text,
        score,
        confidence,
        copies,
        explain: signals.filter(|_| explain),
    })
}

/// A hit for an item that no search ranked. Its passage is the one that holds `focus`, or else its start.
pub(crate) fn hit_of(
    context: &Context,
    caller: &Caller,
    catalog: &Catalog,
    item: &Item,
    focus: Option<&str>,
) -> Result<Hit> {
    let body = context.store.body(item)?;
    let text = body.text();
    // The focus may have had colours or escapes taken out of it, so its longest word stands in.
    let span = |part: &str| text.find(part).map(|start| start..start + part.len());
    let whole = focus.and_then(span);
    let place = whole.clone().or_else(|| focus?.split(' ').max_by_key(|word| word.len()).and_then(span));
    let snippet = Snippet::around(&text, place.unwrap_or_default(), whole);
    hit(
        context,
        caller,
        catalog,
        Found { item: *item, body, snippet, score: 1.0, confidence: 1.0, signals: None, copies: 0 },
        false,
        &mut KnownTitles::default(),
    )
}

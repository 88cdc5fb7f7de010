//! What an item is worth before any word is compared. These are choices of policy, and are not fitted.

use afore_model::time::DAY;
use afore_model::{Kind, Part, Time};
use afore_store::{Facets, ItemFlags};
use rustc_hash::FxHashSet;

use super::model::Signals;
use crate::dates::NamedTime;
use crate::filter::Filter;

pub const OTHER_PROJECT: f32 = 0.8;
pub const OTHER_DATE: f32 = 0.45;
/// Only enough to break near ties.
const RECENCY_WEIGHT: f32 = 0.03;
const RECENCY_HALF_LIFE_DAYS: f32 = 60.0;
/// The question itself is among these and matches perfectly, so the factor must outweigh any difference in wording.
const ALREADY_IN_CONTEXT: f32 = 0.1;
/// Nothing weighs more than this unless it [`is_saved`].
pub const CONVERSATION: f32 = 0.8;
const SUBAGENT: f32 = 0.9;
/// An observer repeats the words of the session that it watches, and must not outrank even that session's thinking.
const AUTOMATED: f32 = 0.3;

/// The messages that the asking agent has in its context already. They rank below history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct InContext {
    /// The thread row of its session.
    pub thread: i64,
    /// When the session was last compacted, if it was.
    pub since: Option<Time>,
}

/// Whether an item may be returned, and what it is worth.
pub struct Prior<'a> {
    pub filter: &'a Filter,
    /// The scopes of the current project and `global`; empty if there is no current project.
    pub preferred: &'a FxHashSet<i64>,
    /// The time that the query names.
    pub named_time: Option<&'a NamedTime>,
    pub now: Time,
    pub in_context: Option<InContext>,
}

impl Prior<'_> {
    /// At most 1, or `None` if the filter refuses the item.
    pub fn weight(&self, traits: ItemFlags, scope: i64) -> Option<f32> {
        Some(self.flags_weight(traits)? * self.scope_weight(scope)?)
    }

    /// The part of [`Self::weight`] that the flags decide.
    pub fn flags_weight(&self, traits: ItemFlags) -> Option<f32> {
        self.filter.accepts_flags(traits).then(|| kind_weight(traits))
    }

    /// The part of [`Self::weight`] that the scope decides.
    pub fn scope_weight(&self, scope: i64) -> Option<f32> {
        self.filter.accepts_scope(scope).then(|| self.project_weight(scope))
    }

    /// Whether anything but [`Self::weight`] can refuse an item or mark it down.
    pub fn needs_all_facets(&self) -> bool {
        // Every field is named, so that a new condition cannot be overlooked.
        let Filter { categories: _, role: _, harness: _, scopes: _, since, until, threads, items } = self.filter;
        self.named_time.is_some() || since.is_some() || until.is_some() || threads.is_some() || items.is_some()
    }

    /// At most 1.
    pub fn date_weight(&self, time: Time) -> f32 {
        self.named_time.map_or(1.0, |named| OTHER_DATE + (1.0 - OTHER_DATE) * named.nearness(time))
    }

    /// The factors that are not fitted, and no evidence yet.
    pub fn signals(&self, Facets { scope, time, thread, .. }: Facets) -> Signals {
        let (project, date, recency) =
            (self.project_weight(scope), self.date_weight(time), self.recency_weight(thread, time));
        Signals { project, date, recency, variety: 1.0, ..Signals::default() }
    }

    fn project_weight(&self, scope: i64) -> f32 {
        if self.preferred.is_empty() || self.preferred.contains(&scope) { 1.0 } else { OTHER_PROJECT }
    }

    fn recency_weight(&self, thread: i64, time: Time) -> f32 {
        if self.in_context.is_some_and(|own| own.thread == thread && own.since.is_none_or(|since| time >= since)) {
            return ALREADY_IN_CONTEXT;
        }
        let age_in_days = self.now.0.saturating_sub(time.0).max(0) as f32 / DAY as f32;
        1.0 + RECENCY_WEIGHT / (1.0 + age_in_days / RECENCY_HALF_LIFE_DAYS)
    }
}

/// Whether it was saved on purpose, as against captured or imported from a document.
pub fn is_saved(traits: ItemFlags) -> bool {
    !matches!(traits.kind(), Some(Kind::Message | Kind::Session | Kind::Passage))
}

/// What was saved on purpose outranks conversation, and a person's session outranks a subagent's or a program's.
pub fn standing(traits: ItemFlags) -> f32 {
    let by_kind = match traits.kind() {
        Some(Kind::Message | Kind::Session) => CONVERSATION,
        Some(Kind::Passage) => 0.7,
        Some(Kind::Diary | Kind::Link | Kind::Mail) => 0.9,
        _ => 1.0,
    };
    match (traits.is_automated(), traits.is_subagent()) {
        (true, _) => by_kind * AUTOMATED,
        (false, true) => by_kind * SUBAGENT,
        (false, false) => by_kind,
    }
}

/// What a match in words is worth when the candidates are picked, which the model then orders.
pub fn kind_weight(traits: ItemFlags) -> f32 {
    let by_part = match (traits.kind(), traits.part()) {
        (_, Some(Part::Summary)) => 0.7,
        (_, Some(Part::ToolCall | Part::Shell)) | (Some(Kind::Session), _) => 0.6,
        (_, Some(Part::ToolResult | Part::Context)) => 0.65,
        (_, Some(Part::Reasoning)) => 0.4,
        _ => CONVERSATION,
    };
    standing(traits) * by_part / CONVERSATION
}

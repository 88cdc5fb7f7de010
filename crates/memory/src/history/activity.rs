//! How much was said, day by day.

use std::collections::BTreeMap;

use afore_model::time::local_zone;
use afore_model::{Harness, Result, Time};
use schemars::JsonSchema;
use serde::Serialize;

use crate::access::visibility;
use crate::caller::Caller;
use crate::context::Context;
use crate::history::census::{self, Burst};
use crate::projects::catalog::Catalog;
use crate::saved::listing::ListOptions;

/// The messages of one harness in one project on one day.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ActiveDay {
    /// The date, in this machine's time zone.
    pub day: String,
    /// The project's name.
    pub project: String,
    /// The harness.
    pub harness: Harness,
    /// How many messages, those of subagents included.
    pub messages: u64,
}

/// Activity over time.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Activity {
    /// Oldest first. Days on which nothing was said are left out.
    pub days: Vec<ActiveDay>,
    /// The time of each harness's latest message, whatever the dates asked for.
    pub latest: BTreeMap<Harness, Time>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

/// Counts messages by day, project and harness, within the project and dates of `options`.
pub(crate) fn activity(context: &Context, caller: &Caller, options: &ListOptions) -> Result<Activity> {
    let catalog = Catalog::load(&context.store)?;
    let visible = visibility::visible_scopes(context, caller, &catalog, options.project.as_deref())?;
    let period = options.period(context)?;
    let (zone, mut days, mut latest) = (local_zone(), BTreeMap::<_, u64>::new(), BTreeMap::<Harness, Time>::new());
    let is_visible = |burst: &Burst| visible.scopes.as_ref().is_none_or(|scopes| scopes.contains(&burst.scope));
    for burst in census::bursts(context)?.into_iter().filter(is_visible) {
        latest.entry(burst.harness).and_modify(|last| *last = burst.last.max(*last)).or_insert(burst.last);
        let messages = burst.messages_in(&context.store, period)?;
        if messages > 0 {
            let day = burst.first.in_zone(&zone).date();
            *days.entry((day, catalog.name_of_scope(burst.scope), burst.harness)).or_default() += messages;
        }
    }
    let days = days.into_iter().map(|((day, project, harness), messages)| ActiveDay {
        day: day.to_string(),
        project: project.to_owned(),
        harness,
        messages,
    });
    Ok(Activity { days: days.collect(), latest, warnings: visible.warning.into_iter().collect() })
}

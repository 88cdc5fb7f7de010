//! `forget` and `restore`. Only a person can purge.

use afore_memory::{Memory, Selection};
use afore_model::Result;
use serde_json::{Value, json};

use super::arguments::Arguments;
use super::budget::MAX_LIMIT;
use super::tool::{Parameter, Tool};

pub fn tools() -> Vec<Tool> {
    let id = || {
        vec![
            Parameter::text("id", "Of a note, message, session or anything else; several with commas between")
                .required(),
        ]
    };
    vec![
        Tool::writing(
            "forget",
            "Move something to the trash, when the user asks you to forget it. For a note that is wrong or out of date, \
             use revise or remember instead. Only the user can erase it for good, with `afore trash empty`.",
            id(),
            forget,
        ),
        Tool::writing("restore", "Bring something back from the trash.", id(), restore),
    ]
}

fn forget(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let plan = memory.plan_forgetting(&Selection { ids: arguments.list("id")?, ..Selection::default() }, false)?;
    memory.forget(&plan)?;
    let ids: Vec<_> = plan.items.iter().map(|item| item.citation.id).collect();
    let notice = if plan.is_empty() { "It was in the trash already." } else { "`restore` undoes this." };
    Ok(json!({ "notice": notice, "forgotten": ids, "count": plan.count, "kinds": plan.kinds }))
}

fn restore(memory: &mut Memory, arguments: &Arguments) -> Result<Value> {
    let mut report = memory.untrash(Some(&arguments.list("id")?))?;
    let count = report.restored.len();
    report.restored.truncate(MAX_LIMIT);
    report.warnings.truncate(MAX_LIMIT);
    Ok(json!({ "restored": report.restored, "count": count, "warnings": report.warnings }))
}

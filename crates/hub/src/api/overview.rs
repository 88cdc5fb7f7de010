//! The memory as a whole.

use afore_memory::{Diagnosis, ListOptions, Memory};
use afore_model::{Code, Error, Harness, Result};
use serde_json::{Value, json};

use super::Params;

/// The fields of a status that describe the memory and not the machine. A hub gives only these.
const COUNTS: [&str; 11] = [
    "version",
    "projects",
    "sessions",
    "subagents",
    "messages",
    "docs",
    "notes",
    "cards",
    "diary_entries",
    "facts",
    "harnesses",
];

pub fn status(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let mut status = json!(memory.status()?);
    if let Some(fields) = status.as_object_mut().filter(|_| params.grant.is_some()) {
        fields.retain(|name, _| COUNTS.contains(&name.as_str()));
    }
    Ok(status)
}

pub fn token(_: &mut Memory, params: &mut Params) -> Result<Value> {
    let token = params.grant.as_ref().map(|grant| {
        let projects = grant.projects.as_ref().map(|projects| &projects.names);
        json!({ "device": grant.device, "write": grant.write, "global": grant.global, "projects": projects })
    });
    Ok(json!({ "token": token }))
}

pub fn doctor(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    if params.grant.is_some() {
        return Err(Error::new(Code::Forbidden, "A hub's health is checked with `afore doctor` on its own machine."));
    }
    Ok(json!(Diagnosis::of(memory.environment().clone())))
}

pub fn projects(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let mut projects = memory.projects()?;
    projects.iter_mut().for_each(|project| project.current &= params.grant.is_none());
    Ok(json!({ "projects": projects }))
}

pub fn activity(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let (project, since, until) = (params.project()?, params.text("since"), params.text("until"));
    Ok(json!(memory.activity(&ListOptions { project, since, until, ..ListOptions::default() })?))
}

pub fn brief(memory: &mut Memory, params: &mut Params) -> Result<Value> {
    let (project, harness) = (params.project()?, params.parsed("harness")?.unwrap_or(Harness::Claude));
    Ok(json!(memory.preview_brief(project.as_deref().unwrap_or("global"), harness)?))
}

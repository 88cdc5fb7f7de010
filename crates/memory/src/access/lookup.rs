//! Finds the item that a typed id means.

use afore_model::text::head;
use afore_model::{Code, Error, Former, Kind, Result};
use afore_store::{Item, Label, State, Store};

use crate::access::visibility;
use crate::caller::Caller;
use crate::context::Context;
use crate::history::asking_session;
use crate::projects::catalog::Catalog;
use crate::projects::identity::Place;
use crate::projects::resolve;

/// Anything shorter would match by accident.
const SHORTEST_PREFIX: usize = 6;

/// `look_up` for an item that is not in the trash, and that the asker may read. It also takes `last`.
pub(crate) fn readable(context: &Context, caller: &Caller, typed: &str) -> Result<Item> {
    let item =
        if typed.trim() == "last" { last_session(context, caller, None)? } else { look_up(&context.store, typed)? };
    if item.state == State::Trashed {
        return Err(Error::not_found(format!(
            "{0} was forgotten. `afore trash restore {0}` brings it back.",
            item.id.short()
        )));
    }
    if caller.is_kept_out_of_sealed_projects()
        && !visibility::visible_scopes(context, caller, &Catalog::load(&context.store)?, Some("all"))?.covers(&item)
    {
        return Err(Error::not_found("That is in a sealed project: agents read it only from inside it."));
    }
    Ok(item)
}

/// The latest session of `project` or else the current one, or outside any project and repository the latest of all.
/// An agent's own is the last resort.
pub(crate) fn last_session(context: &Context, caller: &Caller, project: Option<&str>) -> Result<Item> {
    let catalog = Catalog::load(&context.store)?;
    let project = project.or(resolve::current_project(context, caller, &catalog).map(|project| project.name.as_str()));
    let here = || Place::of(&context.environment.cwd.to_string_lossy(), &context.environment.home);
    // Another project's work must not be carried on in a new repository.
    if project.is_none() && !caller.is_remote() && here().is_repository() {
        return Err(Error::not_found("There is no session of this repository yet. `afore sessions` lists the others."));
    }
    let visible = visibility::visible_scopes(context, caller, &catalog, project)?;
    let (own, mut last) = (asking_session::in_context(context, caller)?.map(|own| own.thread), None);
    context.store.recent_sessions(|row| {
        last = Some(row.item).filter(|item| visible.covers(item)).or(last);
        Ok(last.is_none_or(|last| Some(last.facets.thread) == own))
    })?;
    let place = project.map(|name| format!(" in {name}")).unwrap_or_default();
    last.ok_or_else(|| {
        Error::not_found(format!("There is no session{place} yet. `afore import` reads your harnesses' history."))
    })
}

/// Takes one of our ids, a harness's session id, the start of either, or an id from another tool. The item may be in the trash.
pub(crate) fn look_up(store: &Store, typed: &str) -> Result<Item> {
    let typed = typed.trim();
    if let Some(item) = formerly(store, typed)? {
        return Ok(item);
    }
    let sessions = store.sessions_named(typed, 3)?;
    let exact: Vec<Item> = sessions.iter().filter(|(native, _)| native == typed).map(|(_, item)| *item).collect();
    let mut items = exact;
    if items.is_empty() && typed.len() >= SHORTEST_PREFIX {
        items = store.find_by_prefix(typed, 3)?;
        items.retain(|item| !matches!(item.facets.traits.kind(), Some(Kind::Scope | Kind::SourceFile | Kind::Opening)));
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

/// The item that had this id in another tool. The id of one of MemPalace's chunks means the whole.
fn formerly(store: &Store, typed: &str) -> Result<Option<Item>> {
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let whole = typed.rsplit_once("_chunk_").filter(|(_, number)| is_number(number)).map(|(whole, _)| whole);
    for id in std::iter::once(typed).chain(whole) {
        if let Some(item) = store.find(Former::item_id(id))? {
            return Ok(Some(item));
        }
    }
    Ok(store.labelled(Label::Formerly(typed))?.pop())
}

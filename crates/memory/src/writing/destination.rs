//! Which project a new item goes to.

use afore_files::RealPath;
use afore_model::{Code, Error, Id, Result};
use afore_store::{Lane, Writer};

use crate::access::visibility;
use crate::caller::Caller;
use crate::context::Context;
use crate::fleet::devices;
use crate::fleet::routes::Routes;
use crate::import::exclusions::Exclusions;
use crate::policy::storage;
use crate::projects::catalog::{Catalog, GLOBAL};
use crate::projects::filing::{Filer, Filing};
use crate::projects::identity::Place;
use crate::projects::resolve;

/// Where a new memory goes.
pub(crate) struct Destination {
    filing: Filing,
    pub project: String,
    pub is_excluded: bool,
}

impl Destination {
    pub fn scope(&self, writer: &mut Writer, author: &str) -> Result<Id> {
        if self.is_excluded {
            let advice = "`afore projects include` undoes that";
            let message =
                format!("The project {:?} is excluded from memory, so nothing was stored. {advice}.", self.project);
            return Err(Error::new(Code::Forbidden, message));
        }
        self.filing.save(writer, author)
    }

    pub fn lane(&self) -> Lane {
        Lane::Scope(self.filing.id)
    }

    pub fn project_id(&self) -> Id {
        self.filing.scope.project
    }
}

/// The named project, or else the current one. Outside any, it is `global`, though for an agent only in the home
/// folder: what is global reaches every conversation.
pub(crate) fn destination(context: &Context, caller: &Caller, project: Option<&str>) -> Result<Destination> {
    let (cwd, home) = (&context.environment.cwd, &context.environment.home);
    let mut filer = Filer::new(&context.store, &context.environment, &caller.device)?;
    let exclusions = Exclusions::of(context, caller)?;
    let filing = match project.or(caller.project.as_deref()) {
        Some(name) => {
            // An agent may no more write into a sealed project than read from it.
            visibility::visible_scopes(context, caller, &filer.catalog, Some(name))?;
            let filing = filer.for_name(name)?;
            strictest_scope(context, caller, &filer.catalog, name)?.unwrap_or(filing)
        }
        None if caller.is_remote() => {
            return Err(Error::invalid("A hub does not know where you work. Name a project, or `global`."));
        }
        None => {
            let place = Place::of(&cwd.to_string_lossy(), home);
            let is_anywhere = cwd.parent().is_none() || home.real_path().is_ok_and(|home| home == *cwd);
            match filer.catalog.scope_at(&place, &caller.device).map(Filing::from) {
                _ if is_anywhere => filer.for_name(GLOBAL)?,
                // A folder that has gained a remote is filed anew, so that it joins its clones.
                Some(known) if place.remote_key().is_none_or(|key| key == known.scope.key) => known,
                Some(_) => filer.for_folder(Some(&cwd.to_string_lossy()), None)?,
                None if place.is_repository()
                    || caller.is_agent()
                    || resolve::current_project(context, caller, &filer.catalog).is_some() =>
                {
                    filer.for_folder(Some(&cwd.to_string_lossy()), None)?
                }
                // What is said in a private folder must not become global.
                None => {
                    let own = filer.for_folder(Some(&cwd.to_string_lossy()), None)?;
                    let is_private = exclusions.has_project(filer.project_name(&own), &own)
                        || is_in_private_folder(context, caller, &filer.catalog, &own)?;
                    if is_private { own } else { filer.for_name(GLOBAL)? }
                }
            }
        }
    };
    let project = filer.project_name(&filing).to_owned();
    Ok(Destination { is_excluded: exclusions.has_project(&project, &filing), project, filing })
}

/// The parts of a merged project go where they went, and each has its own readers. What is saved under the project's
/// name goes to a part that stays here, or else to one that was always this project.
fn strictest_scope(context: &Context, caller: &Caller, catalog: &Catalog, name: &str) -> Result<Option<Filing>> {
    let Some(project) = catalog.named(name.trim()).filter(|project| project.scopes.len() > 1) else { return Ok(None) };
    let fleet = devices::readable_fleet(context, caller);
    let routes = Routes::load(context, caller, &fleet, catalog)?;
    let best = project.scopes.iter().min_by_key(|row| {
        let is_own = row.scope.device == caller.device;
        let was_merged = routes.firsts.get(&row.id).is_none_or(|first| first.project != project.id);
        (routes.is_excluded(row.id), !routes.is_withheld(row.id), !is_own, was_merged)
    });
    Ok(best.map(Filing::from))
}

fn is_in_private_folder(context: &Context, caller: &Caller, catalog: &Catalog, filing: &Filing) -> Result<bool> {
    let (policy, fleet) =
        (storage::load(&context.store, &context.environment), devices::readable_fleet(context, caller));
    if policy.rules.iter().any(|rule| rule.covers(filing.id, &filing.scope, &context.environment.home)) {
        return Ok(true);
    }
    let Some(root) = filing.scope.root.as_ref().filter(|_| !policy.bindings.is_empty()) else { return Ok(false) };
    Ok(Routes::load(context, caller, &fleet, catalog)?.is_in_held_folder(root))
}

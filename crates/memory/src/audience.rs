//! Which projects a read may see. What an agent reads goes to a model provider, so its default is narrower.

use afore_model::{Error, Id, Result, mail};
use afore_store::Item;
use rustc_hash::FxHashSet;

use crate::Memory;
use crate::config::AgentScope;
use crate::projects::{Catalog, GLOBAL, GLOBAL_ID};

/// Who is asking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// A person at the command line: everything, with the current project preferred.
    Person,
    /// A model: the current project, `global` and this device's mail unless it asks for more, and never a sealed
    /// project from outside.
    Agent,
}

/// The scopes that one request covers.
#[derive(Debug, Default)]
pub(crate) struct Reach {
    /// `None` for all.
    pub scopes: Option<FxHashSet<i64>>,
    /// The current project and `global`, if there is a current project.
    pub preferred: FxHashSet<i64>,
    /// What the request would gain by asking for all, if it was narrowed without asking.
    pub elsewhere: FxHashSet<i64>,
    /// The one project covered, if it is one.
    pub project: Option<String>,
    /// Set if the project asked for does not exist.
    pub warning: Option<String>,
}

impl Reach {
    pub fn covers(&self, item: &Item) -> bool {
        self.scopes.as_ref().is_none_or(|scopes| scopes.contains(&item.facets.scope))
    }
}

impl Memory {
    /// The name of the named or else the current project, and its scopes with those of `global`. Nothing else is
    /// ever put in front of a model unasked.
    pub(crate) fn own_scopes(
        &self,
        catalog: &Catalog,
        project: Option<&str>,
    ) -> Result<(Option<String>, FxHashSet<i64>)> {
        let project = match project {
            Some(GLOBAL) => None,
            Some(name) => {
                self.reach(catalog, project)?;
                Some(self.find_project(catalog, name).ok_or_else(|| Error::not_found(catalog.no_such_project(name)))?)
            }
            None => self.current_project(catalog),
        };
        let scopes = project.or(catalog.with_id(GLOBAL_ID)).map(|project| catalog.rows_with_global(project));
        Ok((project.map(|project| project.name.clone()), scopes.unwrap_or_default()))
    }

    pub(crate) fn reach(&self, catalog: &Catalog, project: Option<&str>) -> Result<Reach> {
        let audience = self.audience;
        let current = self.current_project(catalog);
        let preferred = current.map(|project| catalog.rows_with_global(project)).unwrap_or_default();
        let sealed: FxHashSet<i64> = (self.config.privacy.sealed_projects.iter())
            .filter(|_| audience == Audience::Agent)
            .filter_map(|name| self.find_project(catalog, name))
            .flat_map(|project| project.scope_rows())
            .filter(|row| !preferred.contains(row))
            .collect();
        let open = || catalog.scopes().map(|scope| scope.row).filter(|row| !sealed.contains(row));
        let mut reach = Reach { scopes: (!sealed.is_empty()).then(|| open().collect()), ..Reach::default() };
        let is_narrow = audience == Audience::Agent && self.config.search.agent_scope != AgentScope::All;
        match (project.map(str::trim).filter(|name| !name.is_empty()), current) {
            (Some(name), _) if name.eq_ignore_ascii_case("all") => {}
            (Some(name), _) => {
                let project = self.find_project(catalog, name);
                let rows: FxHashSet<i64> = project.iter().flat_map(|project| project.scope_rows()).collect();
                if !rows.is_disjoint(&sealed) {
                    return Err(Error::invalid(format!(
                        "The project {name:?} is sealed: agents read it only from inside it."
                    )));
                }
                reach.warning = (project.is_none() && name != GLOBAL).then(|| catalog.no_such_project(name));
                (reach.scopes, reach.project) = (Some(rows), project.map(|project| project.name.clone()));
            }
            (None, Some(current)) if is_narrow => {
                let mut near = preferred.clone();
                near.extend(self.own_mailboxes(catalog)?.filter(|row| !sealed.contains(row)));
                if self.config.search.agent_scope == AgentScope::Project {
                    reach.elsewhere = open().filter(|row| !near.contains(row)).collect();
                }
                (reach.scopes, reach.project) = (Some(near), Some(current.name.clone()));
            }
            (None, _) => {}
        }
        Ok(Reach { preferred, ..reach })
    }

    /// The scopes of the mail to this device, and of broadcasts.
    fn own_mailboxes<'a>(&self, catalog: &'a Catalog) -> Result<impl Iterator<Item = i64> + use<'a>> {
        let names = self.device_names()?;
        let ids: Vec<Id> = names.iter().map(String::as_str).chain([mail::BROADCAST]).map(mail::scope_of).collect();
        Ok(catalog.scopes().filter(move |scope| ids.contains(&scope.id)).map(|scope| scope.row))
    }
}

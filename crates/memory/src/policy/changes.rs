//! Sealing and excluding projects, undoing that, and saying how each project stands.

use afore_model::{Code, Error, Id, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::caller::Caller;
use crate::config::Config;
use crate::config_file::ConfigFile;
use crate::context::Context;
use crate::fleet::devices;
use crate::fleet::routes::Routes;
use crate::policy::rules::{Limit, Rule};
use crate::policy::{settings, storage};
use crate::projects::catalog::{Catalog, GLOBAL, GLOBAL_ID, Project};
use crate::projects::identity::Place;
use crate::projects::{filing, resolve};

/// A change to one project's privacy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum PrivacyChange {
    /// Agents reach it only from inside it, and no more of it is uploaded.
    Seal,
    /// Undoes a seal.
    Unseal,
    /// Nothing more of it is stored or uploaded.
    Exclude,
    /// Undoes an exclusion.
    Include,
}

/// How one project stands.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ProjectPrivacy {
    /// Its id; `None` if nothing of it is stored.
    pub id: Option<Id>,
    /// Its name.
    pub project: String,
    /// Whether agents reach it only from inside it.
    pub sealed: bool,
    /// Whether nothing more of it is stored.
    pub excluded: bool,
    /// Whether the person chose to upload it, or a part of it, to no hub.
    pub kept_local: bool,
    /// The hubs that get what is written in it here.
    pub hubs: Vec<String>,
    /// What the person should know about a change.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

impl ProjectPrivacy {
    /// Whether something of it is stored that the person keeps on this machine.
    pub fn is_private(&self) -> bool {
        self.id.is_some() && (self.sealed || self.excluded || self.kept_local)
    }
}

/// Every project, and then what is sealed or excluded without being stored. It is this machine's own business.
pub(crate) fn project_privacy(context: &Context, caller: &Caller) -> Result<Vec<ProjectPrivacy>> {
    if caller.is_remote() {
        return Ok(Vec::new());
    }
    let (fleet, catalog) = (devices::readable_fleet(context, caller), Catalog::load(&context.store)?);
    let routes = Routes::load(context, caller, &fleet, &catalog)?;
    let describe = |project: &Project| {
        let scopes = routes.written_scopes(project);
        let goes_to = |hub: Id| scopes.iter().any(|scope| routes.destination(*scope) == Some(hub));
        ProjectPrivacy {
            id: Some(project.id),
            project: project.name.clone(),
            sealed: project.scopes.iter().any(|row| routes.is_sealed(row.id)),
            excluded: scopes.iter().all(|scope| routes.is_excluded(*scope)),
            kept_local: scopes.iter().any(|scope| routes.is_kept_local(*scope)),
            hubs: fleet.hubs.iter().filter(|hub| goes_to(hub.id)).map(|hub| hub.name.clone()).collect(),
            warnings: Vec::new(),
        }
    };
    let mut states: Vec<_> =
        catalog.projects.iter().filter(|project| !project.is_mail() && !project.is_removed()).map(describe).collect();
    let is_stored = |rule: &Rule| {
        catalog.projects.iter().any(|project| rule.holds(project) && !project.is_removed())
            || !settings::named_by(context, caller, &catalog, rule).is_empty()
    };
    for rule in routes.policy.rules.iter().filter(|rule| !is_stored(rule)) {
        let known = states.iter().position(|state| state.id.is_none() && state.project == rule.name);
        let index = known.unwrap_or_else(|| {
            states.push(ProjectPrivacy { project: rule.name.clone(), ..ProjectPrivacy::default() });
            states.len() - 1
        });
        states[index].sealed |= rule.limit == Limit::Sealed;
        states[index].excluded |= rule.limit == Limit::Excluded;
    }
    Ok(states)
}

/// Changes the privacy of the project with this name or folder, and says how it then stands.
pub(crate) fn set_privacy(
    context: &mut Context,
    caller: &Caller,
    argument: &str,
    change: PrivacyChange,
) -> Result<ProjectPrivacy> {
    let (limit, is_lifted) = match change {
        PrivacyChange::Seal => (Limit::Sealed, false),
        PrivacyChange::Unseal => (Limit::Sealed, true),
        PrivacyChange::Exclude => (Limit::Excluded, false),
        PrivacyChange::Include => (Limit::Excluded, true),
    };
    if caller.is_remote() || is_lifted && caller.is_agent() {
        return Err(Error::new(
            Code::Forbidden,
            "Only the person at this machine may make that change to its privacy.",
        ));
    }
    settings::settle(context, caller)?;
    let (argument, catalog) = (argument.trim(), Catalog::load(&context.store)?);
    let project = resolve::find_project(context, caller, &catalog, argument).filter(|project| !project.is_mail());
    let place = filing::is_path(argument).then(|| {
        Place::of(&context.environment.absolute(argument.as_ref()).to_string_lossy(), &context.environment.home)
    });
    let name = project.map(|it| &*it.name).or(place.as_ref().map(|place| &*place.root)).unwrap_or(argument);
    let mut warnings = Vec::new();
    if is_lifted {
        let is_meant = |rule: &Rule| {
            let is_named = |project: &Project| {
                settings::named_by(context, caller, &catalog, rule).iter().any(|named| named.id == project.id)
            };
            // After a rename, the rule's old name may be another project's.
            match project {
                Some(project) => rule.holds(project) || is_named(project),
                None => rule.name.eq_ignore_ascii_case(argument) || rule.name == name || rule.folders.contains(name),
            }
        };
        let rules: Vec<Rule> =
            settings::current(context, caller, &catalog)?.rules(limit).filter(|rule| is_meant(rule)).cloned().collect();
        if rules.is_empty() && project.is_none() {
            return Err(Error::not_found(catalog.no_such_project(argument)));
        }
        lift(context, &rules, project)?;
    } else {
        if project.is_some_and(|project| project.id == GLOBAL_ID) || argument.eq_ignore_ascii_case(GLOBAL) {
            return Err(Error::invalid(
                "`global` reaches every agent. To keep it here, run `afore hubs keep-local global`.",
            ));
        }
        let mut rule = Rule::new(limit, name, false);
        match (project, &place) {
            (Some(project), _) => {
                rule.add(project, &caller.device);
                // A clone or a fork has another remote, but the same first commit.
                let places = rule.folders.iter().map(|folder| Place::of(folder, &context.environment.home));
                rule.keys.extend(places.filter_map(|place| place.commit_key()));
            }
            (None, Some(place)) if place.exists => {
                rule.folders.insert(place.root.clone());
                rule.keys.extend(place.remote_key().into_iter().chain(place.commit_key()));
            }
            (None, Some(place)) => {
                return Err(Error::not_found(format!("There is no folder {}. Make it first.", place.root)));
            }
            (None, None) => {
                let advice = "If nothing of it is stored yet, give its folder";
                return Err(Error::not_found(format!("{} {advice}.", catalog.no_such_project(argument))));
            }
        }
        rule.note_identities(&context.environment.home);
        impose(context, rule, project)?;
        warnings
            .extend(project.map(|project| already_sent(context, caller, project)).transpose()?.into_iter().flatten());
    }
    let is_it =
        |state: &ProjectPrivacy| state.id == project.map(|it| it.id) && (project.is_some() || state.project == name);
    let state = project_privacy(context, caller)?.into_iter().find(is_it);
    let state = state.unwrap_or_else(|| ProjectPrivacy { project: name.to_owned(), ..ProjectPrivacy::default() });
    if is_lifted && if limit == Limit::Sealed { state.sealed } else { state.excluded } {
        let causes = "a folder around it, the repository that it may be a worktree of, or `import.exclude_paths`";
        warnings.push(format!("{name} stays as it was, because of {causes}. `afore projects` shows each one's state."));
    }
    Ok(ProjectPrivacy { warnings, ..state })
}

fn impose(context: &Context, rule: Rule, project: Option<&Project>) -> Result<()> {
    storage::change(&context.environment, |policy| {
        let is_about_it =
            |other: &Rule| other.limit == rule.limit && project.map_or(other.name == rule.name, |it| other.holds(it));
        policy.rules.iter_mut().filter(|other| is_about_it(other)).for_each(|other| other.uploads.clear());
        if !policy.rules.iter().any(|other| !other.is_listed && is_about_it(other)) {
            policy.rules.push(rule);
        }
        policy.is_lost = false;
        Ok(())
    })
}

fn lift(context: &mut Context, rules: &[Rule], project: Option<&Project>) -> Result<()> {
    if rules.iter().any(|rule| rule.is_listed) {
        let mut file = ConfigFile::open(&context.environment)?;
        for rule in rules.iter().filter(|rule| rule.is_listed) {
            file.remove_from_list(rule.limit.setting(), &rule.name)?;
        }
        file.save()?;
        context.config = Config::load(&context.environment.config_file())?;
    }
    storage::change(&context.environment, |policy| {
        let is_lifted = |own: &Rule| {
            rules.iter().any(|rule| (rule.limit, &rule.name) == (own.limit, &own.name) && rule.scopes == own.scopes)
        };
        policy.rules.retain(|own| !is_lifted(own));
        // A restore can undo a merge, and leave one rule on two projects. The other keeps its limit.
        policy.rules.extend(rules.iter().filter(|rule| !rule.is_listed).filter_map(|rule| rule.without(project?)));
        policy.inclusions += u64::from(rules.iter().any(|rule| rule.limit == Limit::Excluded));
        policy.is_lost = false;
        Ok(())
    })
}

pub(super) fn already_sent(context: &Context, caller: &Caller, project: &Project) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for hub in devices::readable_fleet(context, caller).hubs {
        let lengths = context.store.remote_lengths(hub.id)?;
        if lengths.iter().any(|(series, length)| *length > 0 && project.scopes.iter().any(|row| row.id == series.scope))
        {
            warnings.push(format!("{} keeps what it has of {}, and hears of no change to it.", hub.name, project.name));
        }
    }
    Ok(warnings)
}

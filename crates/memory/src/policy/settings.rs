//! Brings the policy up to date with the configuration's lists, with `hubs.json`, and with the projects as they are now.

use std::path::Path;

use afore_model::Result;

use crate::caller::Caller;
use crate::config::Config;
use crate::context::Context;
use crate::fleet::hubs::Fleet;
use crate::logging::OrLog;
use crate::policy::rules::{Limit, Policy, Rule, identifying_key};
use crate::policy::storage;
use crate::projects::catalog::{Catalog, Project, is_provisional};
use crate::projects::resolve;

/// The policy in force. It does not depend on [`settle`] having been able to write.
pub(crate) fn current(context: &Context, caller: &Caller, catalog: &Catalog) -> Result<Policy> {
    let mut policy = storage::load(&context.store, &context.environment);
    take_in_settings(context, &mut policy)?;
    identify(context, caller, catalog, &mut policy);
    Ok(policy)
}

/// Saves what names mean now, so that the policy holds when they come to mean something else.
pub(crate) fn settle(context: &Context, caller: &Caller) -> Result<()> {
    // A token may be shown only some of the projects.
    if caller.is_remote() {
        return Ok(());
    }
    let update = |policy: &mut Policy| {
        take_in_settings(context, policy)?;
        if !policy.rules.is_empty() {
            identify(context, caller, &Catalog::load(&context.store)?, policy);
        }
        Ok(())
    };
    let (stored, copies_agree) = storage::load_and_compare(&context.store, &context.environment);
    let mut policy = stored.clone();
    update(&mut policy)?;
    if policy != stored || !copies_agree {
        storage::change(&context.environment, update)?;
    }
    take_in_bindings(context, policy)
}

/// The projects that an entry of the configuration means by its name today.
pub(crate) fn named_by<'a>(context: &Context, caller: &Caller, catalog: &'a Catalog, rule: &Rule) -> Vec<&'a Project> {
    if !rule.is_listed {
        return Vec::new();
    }
    let (entry, all) = (rule.name.trim(), catalog.projects.iter().filter(|project| !project.is_mail()));
    let is_entry = |name: &str| name.to_lowercase() == entry.to_lowercase();
    if rule.limit == Limit::Excluded {
        let has_name =
            |project: &&Project| is_entry(&project.name) || project.scopes.iter().any(|row| is_entry(&row.scope.name));
        let folder = folder_of(context, entry);
        let has_folder =
            |project: &&Project| folder.is_some() && project.scopes.iter().any(|it| it.scope.root == folder);
        return all.filter(|project| has_name(project) || has_folder(project)).collect();
    }
    let found = resolve::find_project(context, caller, catalog, entry);
    let is_own = |project: &Project| project.scopes.iter().any(|row| row.scope.device == caller.device);
    // Another device's namesake may have the name. And a project of provisional scopes takes that of its first clone.
    let is_meant = |project: &&Project| match found {
        Some(found) => !is_own(found) && is_own(project) && is_entry(&project.naming_scope().scope.name),
        None => project.scopes.iter().any(|row| is_provisional(&row.scope) && is_entry(&row.scope.name)),
    };
    found.into_iter().chain(all.filter(is_meant)).collect()
}

/// A warning for each entry of the configuration that has never matched a project.
pub(crate) fn unmatched_entries(context: &Context, caller: &Caller) -> Result<Vec<String>> {
    let catalog = Catalog::load(&context.store)?;
    let policy = current(context, caller, &catalog)?;
    let is_unmatched =
        |rule: &&Rule| rule.is_listed && !rule.is_resolved() && named_by(context, caller, &catalog, rule).is_empty();
    let warning = |rule: &Rule| {
        format!(
            "An entry of `{}` has matched nothing so far. {}",
            rule.limit.setting(),
            catalog.no_such_project(&rule.name)
        )
    };
    Ok(policy.rules.iter().filter(is_unmatched).map(warning).collect())
}

fn take_in_settings(context: &Context, policy: &mut Policy) -> Result<()> {
    // A process that has run for days must not upload what was sealed this morning.
    let file = context.environment.config_file();
    let edited = if context.is_current() { None } else { Some(Config::load(&file)?) };
    let config = edited.as_ref().unwrap_or(&context.config);
    if !policy.rules.is_empty() && !file.exists() {
        // A file that is lost has not had a name taken out of it.
        policy.rules.iter_mut().for_each(|rule| rule.is_listed = false);
    }
    for (limit, entries) in
        [(Limit::Sealed, &config.privacy.sealed_projects), (Limit::Excluded, &config.import.exclude_projects)]
    {
        policy.rules.retain(|rule| rule.limit != limit || !rule.is_listed || entries.contains(&rule.name));
        for entry in entries {
            if !policy.rules(limit).any(|rule| rule.is_listed && rule.name == *entry) {
                let folders = folder_of(context, entry).into_iter().collect();
                policy.rules.push(Rule { folders, ..Rule::new(limit, entry, true) });
            }
        }
    }
    Ok(())
}

fn folder_of(context: &Context, entry: &str) -> Option<String> {
    let is_folder = afore_files::below_home(entry).is_some() || Path::new(entry).is_absolute();
    is_folder.then(|| context.environment.absolute(entry.as_ref()).to_string_lossy().into_owned())
}

fn identify(context: &Context, caller: &Caller, catalog: &Catalog, policy: &mut Policy) {
    for rule in &mut policy.rules {
        // What a relative path means depends on the working directory, and a worktree only borrows its repository's name.
        let is_lasting = |project: &&Project| !project.has_only_worktrees() || project.naming_scope().scope.named;
        let is_relative =
            matches!(rule.name.as_str(), "." | "..") || rule.name.starts_with("./") || rule.name.starts_with("../");
        let named = if is_relative { Vec::new() } else { named_by(context, caller, catalog, rule) };
        named.into_iter().filter(is_lasting).for_each(|project| rule.add(project, &caller.device));
        follow_moves(rule, catalog, &caller.device);
        // A merge may bring in a key that leads to a further project.
        while let Some(project) = catalog
            .projects
            .iter()
            .find(|project| !project.is_mail() && rule.holds(project) && !is_added(rule, project, &caller.device))
        {
            rule.add(project, &caller.device);
        }
        rule.note_identities(&context.environment.home);
    }
}

/// Takes in the places that the rule's folders were moved to, so that it holds there when they move on.
fn follow_moves(rule: &mut Rule, catalog: &Catalog, device: &str) {
    for row in catalog.scopes().filter(|row| row.scope.device == device) {
        let Some(root) = &row.scope.root else { continue };
        let Some(folder) = rule.moved_folder_around(root) else { continue };
        rule.scopes.extend((folder == Path::new(root)).then_some(row.id));
        rule.folders.insert(folder.to_string_lossy().into_owned());
    }
}

fn is_added(rule: &Rule, project: &Project, device: &str) -> bool {
    rule.projects.contains(&project.id)
        && project.scopes.iter().all(|row| {
            let folder = row.scope.root.as_ref().filter(|_| row.scope.device == device);
            rule.scopes.contains(&row.id)
                && identifying_key(&row.scope).is_none_or(|key| rule.keys.contains(key))
                && folder.is_none_or(|folder| rule.folders.contains(folder))
        })
}

/// 0.1.0 kept bindings only in `hubs.json`.
fn take_in_bindings(context: &Context, mut policy: Policy) -> Result<()> {
    let Some(fleet) = Fleet::load(&context.environment).or_log("read the list of hubs") else { return Ok(()) };
    let before = policy.bindings.clone();
    policy.tighten_bindings(&fleet.bindings);
    if policy.bindings == before {
        return Ok(());
    }
    // While the hubs are being changed, the two differ for a moment.
    let Some(_alone) = Fleet::lock_if_free(&context.environment)? else { return Ok(()) };
    let fleet = Fleet::load(&context.environment)?;
    storage::change(&context.environment, |policy| {
        policy.tighten_bindings(&fleet.bindings);
        Ok(())
    })
}

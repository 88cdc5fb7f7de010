//! Projects: listing, renaming and merging them. Each change revises scope records and rewrites nothing else.

mod catalog;
mod filing;
mod identity;

use afore_model::{Code, Error, Id, Result, Scope, Time};
use afore_store::Draft;
pub(crate) use catalog::{Catalog, GLOBAL, GLOBAL_ID, Project};
pub(crate) use filing::{Filer, Filing};
pub(crate) use identity::Place;
use serde::Serialize;

use crate::Memory;

/// One project.
#[derive(Debug, Clone, Serialize)]
pub struct ProjectSummary {
    /// Its id.
    pub id: Id,
    /// Its name, which is unique.
    pub name: String,
    /// Its top-level sessions.
    pub sessions: u64,
    /// When one of them was last active.
    pub updated: Option<Time>,
    /// Its folders, on any device.
    pub folders: Vec<String>,
    /// Whether the working directory is in it.
    pub current: bool,
}

impl Memory {
    /// Every project, the most recently active first.
    pub fn projects(&self) -> Result<Vec<ProjectSummary>> {
        let (catalog, activity) = (Catalog::load(&self.store)?, self.store.activity_by_scope()?);
        let current = self.current_project(&catalog).map(|project| project.id);
        let summarize = |project: &Project| {
            let own = || activity.iter().filter(|(scope, ..)| project.scope_rows().any(|row| row == *scope));
            ProjectSummary {
                id: project.id,
                name: project.name.clone(),
                sessions: own().map(|(_, sessions, _)| sessions).sum(),
                updated: own().map(|(.., updated)| *updated).max(),
                folders: project.scopes.iter().filter_map(|row| row.scope.root.clone()).collect(),
                current: current == Some(project.id),
            }
        };
        let mut projects: Vec<_> =
            catalog.projects.iter().filter(|project| !project.is_mail()).map(summarize).collect();
        projects.sort_by_key(|project| std::cmp::Reverse(project.updated));
        Ok(projects)
    }

    /// Gives a project another name.
    pub fn rename_project(&mut self, project: &str, name: &str) -> Result<ProjectSummary> {
        let catalog = Catalog::load(&self.store)?;
        let (project, name) = (self.changeable_project(&catalog, project)?, filing::checked_name(name.trim())?);
        if catalog.named(name).is_some_and(|other| other.id != project.id && !other.is_mail()) {
            let message = format!("A project is called {name:?} already. To join them, use `afore projects merge`.");
            return Err(Error::new(Code::Conflict, message));
        }
        self.refile(project, project.id, name)
    }

    /// Makes `from` a part of `into`.
    pub fn merge_projects(&mut self, from: &str, into: &str) -> Result<ProjectSummary> {
        let catalog = Catalog::load(&self.store)?;
        let (from, into) = (self.changeable_project(&catalog, from)?, self.changeable_project(&catalog, into)?);
        if from.id == into.id {
            return Err(Error::invalid(format!("Both names mean the project {:?}.", into.name)));
        }
        self.refile(from, into.id, &into.name)
    }

    /// The project that the working directory is in.
    pub(crate) fn current_project<'a>(&self, catalog: &'a Catalog) -> Option<&'a Project> {
        if self.store.is_visiting() {
            return catalog.named(self.visited_project.as_ref()?);
        }
        catalog.at(&Place::of(&self.environment.cwd.to_string_lossy(), &self.environment.home), &self.device)
    }

    /// The project that an argument means: a name, an id or a folder.
    pub(crate) fn find_project<'a>(&self, catalog: &'a Catalog, argument: &str) -> Option<&'a Project> {
        let argument = argument.trim();
        catalog.named(argument).or_else(|| {
            let folder = (filing::is_path(argument) && !self.store.is_visiting())
                .then(|| self.environment.absolute(argument.as_ref()))?;
            catalog.at(&Place::of(&folder.to_string_lossy(), &self.environment.home), &self.device)
        })
    }

    fn changeable_project<'a>(&self, catalog: &'a Catalog, argument: &str) -> Result<&'a Project> {
        match self.find_project(catalog, argument) {
            Some(project) if project.id == GLOBAL_ID => Err(Error::invalid("`global` cannot be renamed or merged.")),
            Some(project) if project.is_mail() => Err(Error::invalid("Mail cannot be renamed or merged.")),
            Some(project) => Ok(project),
            None => Err(Error::not_found(catalog.no_such_project(argument))),
        }
    }

    fn refile(&mut self, project: &Project, id: Id, name: &str) -> Result<ProjectSummary> {
        self.keep(|writer, author| {
            project.scopes.iter().try_for_each(|row| {
                let scope = Scope { project: id, name: name.to_owned(), named: true, ..row.scope.clone() };
                writer.put(&Draft::new(row.id, Time::now(), scope), row.id, author).map(drop)
            })
        })?;
        let summary = self.projects()?.into_iter().find(|project| project.id == id);
        summary.ok_or_else(|| Error::new(Code::Conflict, "Another process changed the project meanwhile. Try again."))
    }
}

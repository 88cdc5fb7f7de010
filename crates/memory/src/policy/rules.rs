//! The policy as data. A rule holds a project by everything that identifies it, so no change of name sheds it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use afore_model::{Id, Scope};
use serde::{Deserialize, Serialize};

use crate::projects::catalog::Project;
use crate::projects::spelling;

/// What a rule does to its project.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Limit {
    Sealed,
    Excluded,
}

impl Limit {
    /// The setting that lists projects with this limit.
    pub fn setting(self) -> &'static str {
        match self {
            Self::Sealed => "privacy.sealed_projects",
            Self::Excluded => "import.exclude_projects",
        }
    }
}

/// One project's seal or exclusion.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub limit: Limit,
    /// What the person called the project.
    pub name: String,
    /// Whether `name` is an entry in the configuration, which the rule lasts as long as.
    pub is_listed: bool,
    pub projects: BTreeSet<Id>,
    pub scopes: BTreeSet<Id>,
    pub keys: BTreeSet<String>,
    pub folders: BTreeSet<String>,
    /// The bindings that the person made after sealing, which are uploaded all the same.
    pub uploads: BTreeSet<Id>,
    /// For each of `folders` that git does not identify, what the file system knows it by wherever it is moved.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub identities: BTreeMap<String, String>,
}

impl Rule {
    pub fn new(limit: Limit, name: &str, is_listed: bool) -> Self {
        Self {
            limit,
            name: name.to_owned(),
            is_listed,
            projects: BTreeSet::new(),
            scopes: BTreeSet::new(),
            keys: BTreeSet::new(),
            folders: BTreeSet::new(),
            uploads: BTreeSet::new(),
            identities: BTreeMap::new(),
        }
    }

    /// Takes in all that identifies `project`. Only the folders of `device` say anything about this machine's disk.
    pub fn add(&mut self, project: &Project, device: &str) {
        self.projects.insert(project.id);
        for row in &project.scopes {
            self.scopes.insert(row.id);
            self.keys.extend(identifying_key(&row.scope).cloned());
            self.folders.extend(row.scope.root.clone().filter(|_| row.scope.device == device));
        }
    }

    /// Notes the identities of its folders that have none yet.
    pub fn note_identities(&mut self, home: &Path) {
        for folder in &self.folders {
            let is_wanted = !self.identities.contains_key(folder)
                && !spelling::is_home_or_top(folder, home)
                && !Path::new(folder).join(".git").exists();
            self.identities.extend(is_wanted.then(|| Some((folder.clone(), identity(folder.as_ref())?))).flatten());
        }
    }

    /// If `path` is in one of its folders that was moved: where that folder is now.
    pub fn moved_folder_around<'a>(&self, path: &'a str) -> Option<&'a Path> {
        let has_left = |(folder, known): &(&String, &String)| identity(folder.as_ref()).as_ref() != Some(known);
        let moved: Vec<&String> = self.identities.iter().filter(has_left).map(|(_, known)| known).collect();
        let is_moved = |folder: &&Path| identity(folder).is_some_and(|found| moved.contains(&&found));
        if moved.is_empty() { None } else { Path::new(path).ancestors().find(is_moved) }
    }

    /// The rule for what it holds beside `project`, if there is anything.
    pub fn without(&self, project: &Project) -> Option<Self> {
        let mut rest = self.clone();
        rest.projects.remove(&project.id);
        for row in &project.scopes {
            rest.scopes.remove(&row.id);
            rest.keys.remove(&row.scope.key);
            rest.folders.retain(|folder| row.scope.root.as_ref() != Some(folder));
            let lifted = row.scope.root.as_ref().and_then(|root| self.identities.get(root));
            rest.identities.retain(|_, known| Some(&*known) != lifted);
        }
        (!rest.scopes.is_empty()).then_some(rest)
    }

    /// Whether the rule is about this project, or about one that was merged into it.
    pub fn holds(&self, project: &Project) -> bool {
        project.scopes.iter().any(|row| self.holds_scope(row.id, &row.scope))
    }

    /// Whether the rule is about this scope, or about a folder that it is in. The scope need not be stored yet.
    pub fn covers(&self, id: Id, scope: &Scope, home: &Path) -> bool {
        let is_nested = |root: &String| {
            self.folders.iter().any(|folder| is_within(root, folder, home)) || self.moved_folder_around(root).is_some()
        };
        self.holds_scope(id, scope) || scope.root.as_ref().is_some_and(is_nested)
    }

    /// Whether it has met a project of its name, or has a folder to go by.
    pub fn is_resolved(&self) -> bool {
        !self.scopes.is_empty() || self.folders.iter().any(|folder| Path::new(folder).exists())
    }

    fn holds_scope(&self, id: Id, scope: &Scope) -> bool {
        self.scopes.contains(&id) || self.projects.contains(&scope.project) || self.keys.contains(&scope.key)
    }

    fn is_same_choice(&self, other: &Self) -> bool {
        (self.limit, &self.name, self.is_listed) == (other.limit, &other.name, other.is_listed)
    }
}

/// A folder's inode and creation time, which last through a move within one file system. The inode alone would not do,
/// since that of a deleted folder is given to the next.
fn identity(folder: &Path) -> Option<String> {
    let metadata = folder.metadata().ok()?;
    let number = afore_files::file_number(folder, &metadata);
    let created = metadata.created().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
    Some(format!("{number}:{}", created.as_nanos()))
}

/// The scope's key, unless it was erased: all that were share one.
pub(crate) fn identifying_key(scope: &Scope) -> Option<&String> {
    Some(&scope.key).filter(|_| !scope.is_removed())
}

/// Whether `path` is `folder` or lies in it. A home folder holds unrelated things, so it stands only for itself.
pub(crate) fn is_within(path: &str, folder: &str, home: &Path) -> bool {
    let (path, outer) = (spelling::comparable(path), spelling::comparable(folder));
    path == outer || spelling::ancestors(&path).any(|above| above == outer) && !spelling::is_home_or_top(folder, home)
}

/// Every choice that the person has made about privacy.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Policy {
    pub rules: Vec<Rule>,
    /// For the project that a scope was first filed under: its hub, or `None` to keep it here.
    pub bindings: BTreeMap<Id, Option<Id>>,
    /// For a hub that was replaced, the id of the one that took its place.
    pub successors: BTreeMap<Id, Id>,
    /// How many exclusions were lifted. Sources are read again when it changes.
    pub inclusions: u64,
    /// Set once no copy could be read. Nothing is uploaded until the person has made a choice again.
    pub is_lost: bool,
}

impl Policy {
    pub fn rules(&self, limit: Limit) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.limit == limit)
    }

    /// Joins `other` to this policy. Where they differ, the stricter choice stands.
    pub fn tighten(&mut self, other: Self) {
        for rule in other.rules {
            let Some(own) = self.rules.iter_mut().find(|own| own.is_same_choice(&rule)) else {
                self.rules.push(rule);
                continue;
            };
            own.projects.extend(rule.projects);
            own.scopes.extend(rule.scopes);
            own.keys.extend(rule.keys);
            own.folders.extend(rule.folders);
            own.identities.extend(rule.identities);
            own.uploads.retain(|id| rule.uploads.contains(id));
        }
        self.tighten_bindings(&other.bindings);
        self.successors.extend(other.successors);
        self.inclusions = self.inclusions.max(other.inclusions);
        self.is_lost |= other.is_lost;
    }

    /// A project on whose hub the two disagree stays here.
    pub fn tighten_bindings(&mut self, others: &BTreeMap<Id, Option<Id>>) {
        for (project, hub) in others {
            let own = self.bindings.entry(*project).or_insert(*hub);
            *own = own.filter(|own| Some(*own) == *hub);
        }
    }

    /// What an import's settings gain once an exclusion has been lifted.
    pub fn inclusions_mark(&self) -> String {
        if self.inclusions == 0 { String::new() } else { format!(" included {}", self.inclusions) }
    }
}

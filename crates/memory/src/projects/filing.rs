//! Decides which scope a new item is filed under, and makes that scope when it is the first.

use afore_model::{Body, Error, Id, Result, Scope, Time};
use afore_sources::SessionInfo;
use afore_store::{Draft, ScopeRow, Tables, Writer};
use rustc_hash::FxHashMap;

use crate::environment::Environment;
use crate::policy::storage;
use crate::projects::catalog::{Catalog, GLOBAL, GLOBAL_ID, GONE_KEY, WORKTREE_KEY, is_provisional};
use crate::projects::evidence::project_id;
use crate::projects::identity::{Place, remote_key};
use crate::projects::observer::Observer;
use crate::projects::spelling;

const MAX_NAME_CHARS: usize = 100;
/// Where sessions go whose harness recorded no working directory.
const UNFILED: &str = "unfiled";

/// A scope to file under, which may not be stored yet.
#[derive(Debug, Clone)]
pub struct Filing {
    pub id: Id,
    pub scope: Scope,
}

impl Filing {
    /// Stores the scope if it is new, or if a better way to recognise its project has turned up.
    pub fn save(&self, writer: &mut Writer, author: &str) -> Result<Id> {
        let stored = writer.find_as::<Scope>(self.id)?;
        if stored.is_none_or(|stored| {
            stored.is_removed() && !self.scope.is_removed() || strength(&stored.key) < strength(&self.scope.key)
        }) {
            writer.put(&Draft::new(self.id, Time::now(), self.scope.clone()), self.id, author)?;
        }
        Ok(self.id)
    }
}

impl From<&ScopeRow> for Filing {
    fn from(row: &ScopeRow) -> Self {
        Self { id: row.id, scope: row.scope.clone() }
    }
}

/// Finds filings outside the write lock, since that may ask git.
pub struct Filer<'a> {
    pub catalog: Catalog,
    environment: &'a Environment,
    device: &'a str,
    is_visiting: bool,
    /// The keys of the first commits of repositories that are sealed or excluded.
    private_commits: Vec<String>,

    by_folder: FxHashMap<(String, Option<String>), Filing>,
    /// By root, the latest filing that the catalog may not have yet.
    by_root: FxHashMap<String, Filing>,
    pub observer: Observer,
}

impl<'a> Filer<'a> {
    pub fn new(tables: &Tables, environment: &'a Environment, device: &'a str) -> Result<Self> {
        Ok(Self {
            catalog: Catalog::load(tables)?,
            environment,
            device,
            is_visiting: tables.is_visiting(),
            private_commits: (storage::load(tables, environment).rules.into_iter())
                .flat_map(|rule| rule.keys)
                .filter(|key| key.starts_with("commit:"))
                .collect(),
            by_folder: FxHashMap::default(),
            by_root: FxHashMap::default(),
            observer: Observer::default(),
        })
    }

    /// For a working directory, which may be gone. `recorded_remote` is what the harness noted at the time.
    pub fn for_folder(&mut self, cwd: Option<&str>, recorded_remote: Option<&str>) -> Result<Filing> {
        self.for_working_directory(cwd, recorded_remote, None)
    }

    /// [`Self::for_folder`] for a folder that nothing may come to be filed under. It has no bearing on later filings.
    pub fn peek_at_folder(&self, cwd: &str) -> Filing {
        self.for_place(&Place::of(cwd, &self.environment.home), None, None)
    }

    /// For a session, of which `messages` are the next. What they show of its folder is noted.
    pub fn for_session<'b>(
        &mut self,
        session: &SessionInfo,
        messages: impl Iterator<Item = &'b Draft>,
    ) -> Result<Filing> {
        let id = session.harness.session_id(&session.native);
        let filing = self.for_working_directory(session.cwd.as_deref(), session.remote.as_deref(), Some(id))?;
        let messages = messages.filter_map(|draft| match draft.body() {
            Body::Message(message) => Some(message),
            _ => None,
        });
        self.observer.observe(filing.id, &filing.scope, session, messages);
        Ok(filing)
    }

    fn for_working_directory(
        &mut self,
        cwd: Option<&str>,
        recorded_remote: Option<&str>,
        session: Option<Id>,
    ) -> Result<Filing> {
        let Some(cwd) = cwd.filter(|cwd| !cwd.is_empty()) else { return self.for_name(UNFILED) };
        let asked = (cwd.to_owned(), recorded_remote.and_then(remote_key));
        if let Some(filing) = self.by_folder.get(&asked) {
            return Ok(filing.clone());
        }
        let place = Place::of(cwd, &self.environment.home);
        let filing = self.for_place(&place, asked.1.clone(), session);
        if filing.scope.root.as_ref() == Some(&place.root) {
            self.by_root.insert(root_key(&place), filing.clone());
        }
        self.by_folder.insert(asked, filing.clone());
        Ok(filing)
    }

    /// For what a person typed: a project's name, a folder, or a new name.
    pub fn for_name(&mut self, name: &str) -> Result<Filing> {
        let name = name.trim();
        if let Some(project) = self.catalog.named(name) {
            if project.is_mail() {
                return Err(Error::invalid(format!("{name:?} holds only mail. Name another project, or a folder.")));
            }
            // Of a project's scopes, this device's own is the one whose sharing the person chose.
            let own = project.scopes.iter().find(|row| row.scope.device == self.device);
            return Ok(own.unwrap_or(&project.scopes[0]).into());
        }
        if is_path(name) {
            if self.is_visiting {
                return Err(Error::invalid("A hub knows projects by name, not by folder. Give the project's name."));
            }
            return self.for_folder(Some(&self.environment.absolute(name.as_ref()).to_string_lossy()), None);
        }
        let is_global = name.eq_ignore_ascii_case(GLOBAL);
        let name = if is_global { GLOBAL } else { checked_name(name)? };
        let key = format!("name:{}", name.to_lowercase());
        let mut filing = self.fresh(key, name, None);
        filing.scope.named = true;
        if is_global {
            (filing.id, filing.scope.project) = (GLOBAL_ID, GLOBAL_ID);
        }
        Ok(filing)
    }

    /// What the project of a filing is called, or will be.
    pub fn project_name<'b>(&'b self, filing: &'b Filing) -> &'b str {
        self.catalog.with_id(filing.scope.project).map_or(&filing.scope.name, |project| &project.name)
    }

    fn for_place(&self, place: &Place, recorded_remote: Option<String>, session: Option<Id>) -> Filing {
        let stored = self.catalog.scope_at(place, self.device).map(Filing::from);
        let is_as_before =
            |known: &Filing| place.former_root != place.root && known.scope.root.as_ref() == Some(&place.former_root);
        let known =
            stored.clone().filter(is_as_before).or_else(|| self.by_root.get(&root_key(place)).cloned()).or(stored);
        let remote = place.remote_key().or(recorded_remote.filter(|_| !place.is_repository()));
        let remote = remote.map(|remote| self.private_commit(place, &remote).unwrap_or(remote));
        let has_commit_key = known.as_ref().is_some_and(|known| strength(&known.scope.key) >= strength("commit:"));
        let key = remote.or_else(|| if has_commit_key { None } else { place.commit_key() });
        match (known, key) {
            // A project that 0.1.0 made of a folder is not merged because afore now sees the repository behind it.
            (Some(known), _) if is_as_before(&known) && place.is_repository() && strength(&known.scope.key) == 0 => {
                known
            }
            (Some(known), Some(key)) if strength(&key) > strength(&known.scope.key) => self.upgraded(known, key),
            // The folder now has another remote. Its history stays where it is unless the person merges the two.
            (Some(known), Some(key)) if key != known.scope.key => self.fresh(key, place.name(), Some(place)),
            (Some(known), _) => known,
            (None, Some(key)) => self.fresh(key, place.name(), Some(place)),
            (None, None) => self.by_path(place, session),
        }
    }

    /// The first commit of a private repository, if `place` is a clone or a fork of it under a new remote. With that as
    /// its key, it falls under the same rule.
    fn private_commit(&self, place: &Place, remote: &str) -> Option<String> {
        let may_be = !self.private_commits.is_empty() && self.catalog.scope_with_key(remote).is_none();
        may_be.then(|| place.commit_key())?.filter(|key| self.private_commits.contains(key))
    }

    /// For a folder that git gives no key.
    fn by_path(&self, place: &Place, first_session: Option<Id>) -> Filing {
        let kind = match place.worktree {
            Some(_) => WORKTREE_KEY,
            None if place.exists || place.is_repository() => "path:",
            None => GONE_KEY,
        };
        let mut filing = self.fresh(format!("{kind}{}:{}", self.device, place.root), place.name(), Some(place));
        // Machines that import one history meet the same session first, and so agree on the project. Those that
        // only have the same path, such as `/workspace`, do not.
        if let Some(session) = first_session.filter(|_| filing.scope.project == project_id(&filing.scope.key)) {
            filing.scope.project = Id::derive("project", &[place.root.as_bytes(), &session.0]);
        }
        // What was chosen for a removed project holds for the next one in its folder.
        if let Some(removed) = self.catalog.scopes().find(|row| row.id == filing.id && row.scope.is_removed()) {
            filing.scope.project = removed.scope.project;
        }
        filing
    }

    /// After `git init` or a first remote: the scope stays, and joins the project's clones if any are known.
    fn upgraded(&self, known: Filing, key: String) -> Filing {
        let scopes = self.catalog.with_id(known.scope.project).into_iter().flat_map(|project| &project.scopes);
        // Provisional scopes follow it when they are next regrouped.
        let is_alone =
            scopes.filter(|row| row.id != known.id).all(|row| is_provisional(&row.scope) && !row.scope.named);
        let project = if is_alone { self.project_for(&key) } else { known.scope.project };
        Filing { id: known.id, scope: Scope { key, project, ..known.scope } }
    }

    /// The id is derived, so that two processes that meet a folder at once make the same scope.
    fn fresh(&self, key: String, name: &str, place: Option<&Place>) -> Filing {
        let root = place.map(|place| place.root.clone());
        let waiting = self.catalog.awaiting_folder(name).filter(|_| self.catalog.scope_with_key(&key).is_none());
        let project = waiting.map_or_else(|| self.project_for(&key), |project| project.id);
        let scope = Scope { project, name: name.to_owned(), named: false, key, device: self.device.to_owned(), root };
        let [first, second] = scope.ids();
        let is_taken =
            self.catalog.scopes().any(|row| row.id == first && row.scope.key != scope.key && !row.scope.is_removed())
                || place
                    .and_then(|place| self.by_root.get(&root_key(place)))
                    .is_some_and(|known| known.scope.key != scope.key);
        Filing { id: if is_taken { second } else { first }, scope }
    }

    fn project_for(&self, key: &str) -> Id {
        self.catalog.scope_with_key(key).map_or_else(|| project_id(key), |row| row.scope.project)
    }
}

/// The same for every spelling of a folder that is gone.
fn root_key(place: &Place) -> String {
    if place.exists || place.is_repository() { place.root.clone() } else { spelling::comparable(&place.root) }
}

/// A remote identifies a project better than its first commit, and that better than a path.
fn strength(key: &str) -> u8 {
    match key.split(':').next() {
        Some("remote") => 2,
        Some("commit") => 1,
        _ => 0,
    }
}

/// Whether a project argument names a folder.
pub fn is_path(text: &str) -> bool {
    matches!(text.split(std::path::is_separator).next(), Some("." | ".." | "~"))
        || std::path::Path::new(text).is_absolute()
}

pub fn checked_name(name: &str) -> Result<&str> {
    let is_reserved = ["all", GLOBAL].iter().any(|reserved| name.eq_ignore_ascii_case(reserved));
    if name.is_empty() || is_reserved || name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control) {
        return Err(Error::invalid(format!(
            "{:?} cannot name a project. Use one line of up to {MAX_NAME_CHARS} characters, other than \"all\" and \"global\".",
            afore_model::text::head(name, MAX_NAME_CHARS)
        )));
    }
    Ok(name)
}

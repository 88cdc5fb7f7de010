//! The list of the folders that this machine keeps current.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Code, Error, Id, Result, Time};
use afore_store::{Durability, Tables, Writer};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::projects::catalog::Catalog;

const PREFIX: &str = "followed:";

/// How a folder's files are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Route {
    /// As sections of documents.
    Docs,
    /// As one note each.
    Markdown,
}

impl Route {
    pub fn name(self) -> &'static str {
        match self {
            Self::Docs => "docs",
            Self::Markdown => "markdown",
        }
    }
}

/// A folder, or a single file, that was imported.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Folder {
    /// With links resolved. As a `PathBuf` it could be saved only if it were UTF-8.
    path: OsString,
    pub route: Route,
    pub is_file: bool,
    /// The project that the person chose: a scope of it, which outlasts a renaming, and its name.
    pub project: Option<(Id, String)>,
    /// Files that were last written before this are left out.
    pub since: Option<Time>,
    pub is_stopped: bool,
}

impl Folder {
    pub fn new(path: &Path, route: Route) -> Self {
        Self { path: path.into(), route, is_file: path.is_file(), project: None, since: None, is_stopped: false }
    }

    pub fn path(&self) -> &Path {
        self.path.as_ref()
    }

    /// The folder itself, or the one that the file is in.
    pub fn base(&self) -> &Path {
        self.path().parent().filter(|_| self.is_file).unwrap_or(self.path())
    }

    pub fn id(&self) -> Id {
        Id::derive("folder", &[self.route.name().as_bytes(), self.path.as_encoded_bytes()])
    }

    /// What the chosen project is called now.
    pub fn project_name(&self, catalog: &Catalog) -> Option<String> {
        let (scope, name) = self.project.as_ref()?;
        let row = catalog.scopes().find(|row| row.id == *scope);
        Some(row.map_or(name.as_str(), |row| catalog.name_of_scope(row.row)).to_owned())
    }

    pub fn save(&self, writer: &Writer) -> Result<()> {
        writer.set_folder_state(&format!("{PREFIX}{}", self.id()), &encode(self)?)
    }

    /// The folders that were imported, stopped ones included, each before any that contains it.
    pub fn all(tables: &Tables) -> Result<Vec<Self>> {
        let mut all: Vec<Self> = tables.folder_states(PREFIX)?.iter().filter_map(|bytes| decode(bytes)).collect();
        all.sort_by(|a, b| (b.path(), b.route).cmp(&(a.path(), a.route)));
        Ok(all)
    }
}

pub(super) fn encode(state: &impl Serialize) -> Result<Vec<u8>> {
    rmp_serde::to_vec_named(state)
        .map_err(|cause| Error::new(Code::Internal, format!("The state of a folder could not be saved: {cause}.")))
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    rmp_serde::from_slice(bytes).inspect_err(|cause| tracing::warn!(%cause, "ignoring the state of a folder")).ok()
}

/// A folder, or a single file, whose changes are imported without being asked for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FollowedFolder {
    /// Where it is.
    pub path: String,
    /// `docs` or `markdown`, as `--from` names it.
    pub format: &'static str,
    /// The project that new files go to, if one was chosen.
    pub project: Option<String>,
    /// Whether it is there just now.
    pub exists: bool,
}

/// Describes `folders` in the order of their paths.
pub(super) fn describe(tables: &Tables, folders: &[Folder]) -> Result<Vec<FollowedFolder>> {
    if folders.is_empty() {
        return Ok(Vec::new());
    }
    let catalog = Catalog::load(tables)?;
    let describe = |folder: &Folder| FollowedFolder {
        path: folder.path().to_string_lossy().into_owned(),
        format: folder.route.name(),
        project: folder.project_name(&catalog),
        exists: folder.path().exists(),
    };
    Ok(folders.iter().rev().map(describe).collect())
}

/// Stops following `path` and all that is followed inside it.
pub(super) fn stop(context: &mut Context, followed: Vec<Folder>, path: &Path) -> Result<Vec<FollowedFolder>> {
    let typed = context.environment.absolute(path);
    // It may be gone, which is a common reason to stop following it.
    let resolve = |above: &Path| Some(above.real_path().ok()?.join(typed.strip_prefix(above).ok()?));
    let path: PathBuf = typed.ancestors().find_map(resolve).unwrap_or_else(|| typed.clone());
    let (mut stopped, others): (Vec<_>, Vec<_>) =
        followed.into_iter().partition(|folder| folder.path().starts_with(&path));
    if stopped.is_empty() {
        return Err(Error::not_found(match others.iter().find(|folder| path.starts_with(folder.path())) {
            Some(outer) => format!(
                "{} is followed as part of {}. Name that, or add this to `exclude_paths` in the configuration.",
                typed.display(),
                outer.path().display()
            ),
            None => format!("{} is not followed. `afore folders` lists what is.", typed.display()),
        }));
    }
    stopped.iter_mut().for_each(|folder| folder.is_stopped = true);
    context.store.write(Durability::Now, |writer| stopped.iter().try_for_each(|folder| folder.save(writer)))?;
    describe(&context.store, &stopped)
}

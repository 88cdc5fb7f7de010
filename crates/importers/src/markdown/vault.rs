//! A folder of notes. Listing it and reading it are two steps, so that a caller can read only the files that changed.

use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Code, Error, Former, Id, IoContext, Result};
use afore_sources::docs::{LineNumbers, read_prose};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{claude, demarkus, listing, note};
use crate::batch::{Entry, ImportBatch, ProjectRef};
use crate::files::modified;
use crate::host::Host;
use crate::peer::Peer;

const NOTES: &str = "notes";
const MAX_LINKS: usize = 100;

/// The notes of a folder, or one note, not yet read.
#[derive(Debug, Clone)]
pub struct Vault {
    root: PathBuf,
    notes: Vec<VaultNote>,
    /// What listing had to leave out.
    batch: ImportBatch,
}

/// One note of a [`Vault`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct VaultNote {
    /// Its former id: its path, starting with `~` if it is in the home folder.
    pub id: String,
    /// Its path.
    pub path: PathBuf,
    /// The file that holds its text. In demarkus that is its latest version.
    pub file: PathBuf,
}

impl VaultNote {
    /// A second file whose change changes the note. It need not exist.
    pub fn side_file(&self) -> Option<PathBuf> {
        self.version().map(|file| file.with_file_name(demarkus::ARCHIVE_STATE))
    }

    fn version(&self) -> Option<&Path> {
        (self.file != self.path).then_some(&self.file)
    }
}

impl Vault {
    /// Finds the notes at `path`, without opening any.
    pub fn list(path: &Path, host: &dyn Host) -> Result<Self> {
        let mut batch = ImportBatch::new(Peer::Markdown, path);
        let path = path.real_path().at("read", path)?;
        let home = host.home().real_path().unwrap_or_else(|cause| {
            tracing::debug!(%cause, "the home folder cannot be resolved");
            PathBuf::new()
        });
        let (mut notes, mut ids) = (Vec::new(), FxHashSet::default());
        for (path, (_, file)) in listing::list(&path, &mut batch)? {
            // The id starts with `~`, so that a file is one note on two machines whose home folders differ.
            let short = path.strip_prefix(&home).map_or(path.clone(), |inside| Path::new("~").join(inside));
            let mut id = short.to_string_lossy().into_owned();
            // Two names that are not UTF-8 may read alike.
            if !ids.insert(id.clone()) {
                id = format!("{id}#{}", hex::encode(path.file_name().unwrap_or_default().as_encoded_bytes()));
            }
            notes.push(VaultNote { id, path, file });
        }
        let only = notes.first().filter(|_| !path.is_dir()).and_then(|note| note.path.parent());
        Ok(Self { root: only.map_or_else(|| path.clone(), Path::to_owned), notes, batch })
    }

    /// The notes, in the order of their paths.
    pub fn notes(&self) -> &[VaultNote] {
        &self.notes
    }

    /// Fails unless there is a note.
    pub fn require_notes(&self) -> Result<()> {
        if !self.notes.is_empty() {
            return Ok(());
        }
        let (path, causes) = (self.batch.report.path.display(), self.batch.warnings.join(" "));
        let advice = "Name a folder of .md files, or use `--from docs` for other prose.";
        Err(Error::not_found(format!("{path} holds no Markdown files. {advice} {causes}").trim_end()))
    }

    /// Reads the notes that `is_wanted` accepts. One that cannot be read is named in the batch's report.
    pub fn read(&self, is_wanted: impl Fn(&VaultNote) -> bool) -> ImportBatch {
        let (mut batch, names) = (self.batch.clone(), self.by_name());
        let root_name = self.root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let root_project = claude::project_folder(&self.root).map_or(ProjectRef::Named(root_name), ProjectRef::Folder);
        for listed in self.notes.iter().filter(|note| is_wanted(note)) {
            let inside = listed.path.strip_prefix(&self.root).unwrap_or(&listed.path);
            let prose = match read_prose(&listed.file, LineNumbers::Unused) {
                Ok(prose) => prose,
                Err(error) => {
                    if !matches!(error.code, Code::InvalidInput | Code::TooLarge) {
                        batch.to_retry.push(listed.id.clone());
                    }
                    batch.reject(NOTES, &inside.to_string_lossy(), &error.message);
                    continue;
                }
            };
            batch.warnings.extend(prose.warning.clone());
            if prose.had_data {
                let why = "Encoded images, drawings and dumps are left out. The prose around them is kept.";
                batch.report.leave_one("pasted data", &inside.to_string_lossy(), why);
            }
            let mut parsed = note::parse(&listed.path, &prose.text, listed.version(), &mut batch.warnings);
            parsed.note.refs = resolve(&parsed.links, listed, &names);
            // A demarkus store has a folder for each project.
            let mut folders = inside.parent().into_iter().flatten().skip(usize::from(self.root.ends_with(".demarkus")));
            let project = match listed.version().and(folders.next()) {
                Some(project) => ProjectRef::Named(project.to_string_lossy().into_owned()),
                None => root_project.clone(),
            };
            let modified = modified(&listed.file);
            let entry = Entry::new(NOTES, &listed.id, project, parsed.created.unwrap_or(modified), parsed.note);
            batch.entries.push(Entry { decoding_warning: prose.warning, ..entry.changed(Some(modified)) });
        }
        batch
    }

    fn by_name(&self) -> FxHashMap<String, Vec<&VaultNote>> {
        let mut names = FxHashMap::<_, Vec<_>>::default();
        for note in &self.notes {
            let stem = note.path.file_stem().unwrap_or_default().to_string_lossy();
            names.entry(stem.to_lowercase()).or_default().push(note);
        }
        names
    }
}

/// The notes that `links` name. Of several with one name, only the one beside `from` is certain.
fn resolve(links: &[String], from: &VaultNote, names: &FxHashMap<String, Vec<&VaultNote>>) -> Vec<Id> {
    let mut ids = Vec::new();
    for link in links {
        let link = link.to_lowercase();
        let link = link.strip_suffix(".md").unwrap_or(&link);
        let is_named = |note: &&&VaultNote| {
            Path::new(&note.path.with_extension("").to_string_lossy().to_lowercase()).ends_with(link)
        };
        let alike = link.rsplit('/').next().and_then(|name| names.get(name));
        let named: Vec<_> = alike.into_iter().flatten().filter(is_named).collect();
        let target = named.iter().find(|note| named.len() == 1 || note.path.parent() == from.path.parent());
        let id = target.filter(|note| note.id != from.id).map(|note| Former::item_id(&note.id));
        ids.extend(id.filter(|id| ids.len() < MAX_LINKS && !ids.contains(id)));
    }
    ids
}

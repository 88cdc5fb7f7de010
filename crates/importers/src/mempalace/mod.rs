//! Reads a MemPalace folder. Its root holds settings, tunnels and perhaps facts; the palace inside holds the rest.

mod drawers;
mod graph;
mod log;
mod sessions;

use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::{Code, Error, Note, NoteKind, Result};

use crate::batch::{Entry, ImportBatch, ProjectRef};
use crate::database::{Database, damaged};
use crate::files::{modified, read_text, settings_at};
use crate::host::Host;

const DRAWERS: &str = "chroma.sqlite3";
const FACTS: &str = "knowledge_graph.sqlite3";
const LOG: &str = "logstream.sqlite3";
/// Any of these marks a folder as MemPalace's.
pub const FILES: [&str; 6] = [DRAWERS, FACTS, LOG, "mempalace_embedder.json", "hallways.json", "tunnels.json"];
/// Files of the root that only steer MemPalace's own mining.
const MINING_AIDS: [&str; 3] = ["people_map.json", "entity_registry.json", "known_entities.json"];

/// The folders that this machine's MemPalace may keep its settings in.
fn roots(host: &dyn Host) -> Vec<PathBuf> {
    let set = |variable| host.path_in_variable(variable);
    let settings = set("XDG_CONFIG_HOME").unwrap_or_else(|| host.home().join(".config"));
    let usual = [host.home().join(".mempalace"), settings.join("mempalace")];
    set("MEMPALACE_CONFIG_DIR").into_iter().chain(usual).collect()
}

fn configured_palace(root: &Path, host: &dyn Host) -> Option<PathBuf> {
    settings_at(&root.join("config.json"))["palace_path"].as_str().map(|path| host.resolve(path.as_ref()))
}

pub fn is_root_of_palace_elsewhere(root: &Path) -> bool {
    settings_at(&root.join("config.json"))["palace_path"].is_string()
}

/// This machine's palaces.
pub fn palaces(host: &dyn Host) -> Vec<PathBuf> {
    let moved =
        ["MEMPALACE_PALACE_PATH", "MEMPALACE_PALACE"].into_iter().filter_map(|name| host.path_in_variable(name));
    let in_root = |root: PathBuf| configured_palace(&root, host).unwrap_or_else(|| root.join("palace"));
    let all = moved.chain(roots(host).into_iter().map(in_root));
    all.filter(|palace| palace.join(DRAWERS).is_file()).collect()
}

/// The palace that `path` means. The settings in a copied root still name the original, so its own palace comes first.
fn palace_of(path: &Path, host: &dyn Host) -> PathBuf {
    let (inside, configured) = (path.join("palace"), configured_palace(path, host));
    match configured {
        _ if path.join(DRAWERS).exists() => path.to_owned(),
        Some(configured) if roots(host).iter().any(|root| root == path) => configured,
        _ if inside.exists() => palace_of(&inside, host),
        configured => configured.unwrap_or_else(|| path.to_owned()),
    }
}

pub fn read(path: &Path, host: &dyn Host, batch: &mut ImportBatch) -> Result<()> {
    let folder = match path.file_name().and_then(|name| name.to_str()).filter(|_| path.is_file()) {
        Some(FACTS) => return graph::read_facts(&[path.to_owned()], batch),
        Some(LOG) => return log::read(path, batch),
        Some(_) => path.parent().unwrap_or(path),
        None => path,
    };
    let palace = palace_of(folder, host);
    let Some(drawers) = Database::open(&palace.join(DRAWERS))? else { return Err(no_drawers(&palace)) };
    batch.list_in_report(&["drawers", "diaries", "facts", "tunnels", "events", "artifacts"]);
    drawers::read(&drawers, batch)?;
    let (log, replica) = (palace.join(LOG), palace.join("replica.json"));
    if replica.exists() && !log.exists() {
        return Err(damaged(&replica, format!("it belongs to {LOG}, which is missing")));
    }
    log::read(&log, batch)?;
    let parent = palace.parent().unwrap_or(&palace);
    graph::read_tunnels(parent, batch)?;
    // MemPalace keeps facts in ~/.mempalace even if the palace is elsewhere, unless its server was given the
    // palace's path. So every folder that may hold them is tried.
    let mut folders = vec![palace.clone(), parent.to_owned(), folder.to_owned()];
    let real_palace = real_path(&palace);
    if palaces(host).iter().any(|own| real_path(own) == real_palace) {
        folders.extend(roots(host));
    }
    folders = folders.iter().filter_map(|folder| real_path(folder)).collect();
    folders.sort();
    folders.dedup();
    graph::read_facts(&folders.iter().map(|folder| folder.join(FACTS)).collect::<Vec<_>>(), batch)?;
    for name in MINING_AIDS.iter().filter(|name| folders.iter().any(|folder| folder.join(name).exists())) {
        batch.report.leave_one("lists of names", name, "They only steer MemPalace's mining.");
    }
    let identity = folders.iter().map(|folder| folder.join("identity.txt")).find(|file| file.exists());
    identity.map_or(Ok(()), |file| read_identity(&file, batch))
}

/// `folder` with its links resolved, if it exists.
fn real_path(folder: &Path) -> Option<PathBuf> {
    folder.real_path().inspect_err(|cause| tracing::debug!(folder = %folder.display(), %cause, "not searched")).ok()
}

fn no_drawers(palace: &Path) -> Error {
    let message = format!(
        "{} has no {DRAWERS}, so nothing was imported. If the palace was half copied, copy it again. Only the Chroma \
         backend is read; to import just facts or events, name {FACTS} or {LOG}.",
        palace.display()
    );
    Error::new(Code::Corrupt, message)
}

/// MemPalace puts this text before every conversation, which is what hot memory does.
fn read_identity(file: &Path, batch: &mut ImportBatch) -> Result<()> {
    let text = read_text(file, &mut batch.warnings)?;
    let note = Note { kind: NoteKind::Fact, pin: Some(50), ..Note::new(text.trim().to_owned()) };
    if !note.text.is_empty() {
        batch.entries.push(Entry::new("identity", "mempalace_identity", ProjectRef::Global, modified(file), note));
    }
    Ok(())
}

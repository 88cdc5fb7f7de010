//! OpenCode: one SQLite database for all sessions, and before that a tree of JSON files.
//!
//! Both hold the same sessions, messages and parts, so [`database`] and [`tree`] only fetch them, as an [`Archive`].

mod convert;
mod database;
mod keys;
mod locate;
mod marker;
mod open;
mod parts;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use afore_model::{Harness, Id, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Outcome, SessionInfo, Sink, Source};
use convert::Converter;
pub(crate) use locate::{claim, claim_named, discover_home, is_own_source, is_tree_internals};
use marker::Marker;

/// Further damage is only counted.
const MAX_WARNINGS: usize = 20;

/// Somewhere that OpenCode keeps sessions.
trait Archive {
    fn sessions(&self, outcome: &mut Outcome) -> Result<Vec<Session>>;

    /// A number that changes when the session does. Unless `thorough`, it is cheap and may miss a change to an early part.
    fn mark(&self, session: &Session, thorough: bool) -> Result<u64>;

    /// The session's messages in any order, without their parts.
    fn messages(&self, session: &Session, outcome: &mut Outcome) -> Result<Vec<Row>>;

    /// The parts of a message in order. A damaged one is `Null`, so that the others keep their places.
    fn parts(&self, session: &Session, message: &Row, outcome: &mut Outcome) -> Result<Vec<Row>>;

    /// Whether what was read so far can be trusted.
    fn is_steady(&self) -> bool {
        true
    }
}

struct Session {
    info: SessionInfo,
    /// The file that citations name.
    path: PathBuf,
    /// Changes with the session's own row or file.
    version: u64,
}

/// A message or a part.
struct Row {
    id: String,
    /// The time that the row itself gives, for when `data` has none.
    created: i64,
    data: Value,
}

/// What earlier reads saw of each session.
#[derive(Default, Serialize, Deserialize)]
struct Cursor {
    sessions: BTreeMap<String, Seen>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Seen {
    mark: u64,
    /// The thorough mark, kept while something in the session is unfinished or damaged.
    unsettled: Option<u64>,
    opening: Option<keys::Opening>,
    has_entries: bool,
    is_unreadable: bool,
}

/// Yields the sessions that changed since `cursor`, each whole, oldest first so that an original precedes its forks.
pub(crate) fn read(source: &Source, cursor: Option<&[u8]>, sink: Sink) -> Result<Outcome> {
    let earlier: Option<Cursor> = cursor.and_then(|bytes| serde_json::from_slice(bytes).ok());
    let mut outcome = Outcome { harness: Some(Harness::OpenCode), from_start: earlier.is_none(), ..Outcome::default() };
    let mut cursor = earlier.unwrap_or_default();
    match tree::Tree::at(&source.path) {
        Some(tree) => read_changed(&tree, &mut cursor, &mut outcome, sink)?,
        None => database::read(&source.path, &mut outcome, &mut |archive, outcome| {
            read_changed(archive, &mut cursor, outcome, sink)
        })?,
    }
    let any = |test: fn(&Seen) -> bool| cursor.sessions.values().any(test);
    if !any(|seen| seen.has_entries) && (any(|seen| seen.is_unreadable) || outcome.damaged > 0) {
        outcome.barren.get_or_insert_with(|| "none of its messages is in a form that afore knows".into());
    }
    outcome.cursor = serde_json::to_vec(&cursor).expect("a cursor is plain data");
    Ok(outcome)
}

fn read_changed(archive: &dyn Archive, cursor: &mut Cursor, outcome: &mut Outcome, sink: Sink) -> Result<()> {
    let mut sessions = archive.sessions(outcome)?;
    // Session ids count down.
    sessions.sort_by(|a, b| a.info.started.cmp(&b.info.started).then(b.info.native.cmp(&a.info.native)));
    let mut openers: BTreeMap<Id, String> = BTreeMap::new();
    for (id, seen) in &cursor.sessions {
        openers.extend(seen.opening.filter(|opening| opening.is_original).map(|opening| (opening.turn, id.clone())));
    }
    for session in &sessions {
        let mark = archive.mark(session, false)?;
        if let Some(seen) = cursor.sessions.get(&session.info.native).filter(|seen| seen.mark == mark)
            && (seen.unsettled.is_none() || seen.unsettled == Some(archive.mark(session, true)?))
        {
            continue;
        }
        // Marks are taken before the read, so that a write during it shows next time.
        let thorough = archive.mark(session, true)?;
        let faults = |outcome: &Outcome| (outcome.damaged, outcome.unknown.values().sum::<u64>());
        let before = faults(outcome);
        let mut checked = |chunk| if archive.is_steady() { sink(chunk) } else { Err(open::changed(&session.path)) };
        let mut converter = Converter::new(session, &mut openers, &mut checked);
        let mut messages = archive.messages(session, outcome)?;
        messages.sort_by(|a, b| (a.time(), &a.id).cmp(&(b.time(), &b.id)));
        for message in &messages {
            let parts = archive.parts(session, message, outcome)?;
            converter.add(message, &parts, outcome)?;
        }
        let summary = converter.finish()?;
        let seen = Seen {
            mark,
            unsettled: (summary.is_unfinished || outcome.damaged > before.0).then_some(thorough),
            opening: summary.opening,
            has_entries: summary.has_entries,
            is_unreadable: !summary.has_entries && faults(outcome) != before,
        };
        cursor.sessions.insert(session.info.native.clone(), seen);
    }
    Ok(())
}

impl Row {
    /// A message's field, which the first format kept under `metadata`.
    fn field(&self, name: &str) -> &Value {
        let metadata = &self.data["metadata"];
        [&self.data, metadata, &metadata["assistant"]]
            .into_iter()
            .find_map(|place| place.get(name))
            .unwrap_or(&Value::Null)
    }

    /// Frees a prompt's summary, which can hold whole files, since all of a session's messages are in memory at once.
    fn drop_diffs(&mut self) {
        if let Some(summary) = self.data.get_mut("summary").filter(|summary| summary.is_object()) {
            summary.take();
        }
    }

    fn time(&self) -> i64 {
        millis(&self.field("time")["created"]).unwrap_or(self.created)
    }
}

fn millis(value: &Value) -> Option<i64> {
    value.as_i64().or(value.as_f64().map(|millis| millis as i64))
}

fn session_info(
    id: String,
    started: i64,
    cwd: Option<String>,
    title: Option<String>,
    parent: Option<String>,
) -> SessionInfo {
    let is_placeholder = |title: &str| {
        let date =
            ["New session - ", "New Session - ", "Child session - "].iter().find_map(|start| title.strip_prefix(start));
        date.is_some_and(|date| date.starts_with(|letter: char| letter.is_ascii_digit()))
    };
    let filled = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
    SessionInfo {
        harness: Harness::OpenCode,
        native: id,
        started: afore_model::Time(started),
        cwd: filled(cwd),
        title: filled(title).filter(|title| !is_placeholder(title)),
        branch: None,
        remote: None,
        parent: filled(parent),
        forked_from: None,
    }
}

/// The object in `bytes`, or `Null` after a warning that names `what` in `path`.
fn parse(bytes: &[u8], what: &str, path: &Path, outcome: &mut Outcome) -> Value {
    let parsed = serde_json::from_slice(bytes).or_else(|cause| {
        let mut repaired = String::from_utf8_lossy(bytes).into_owned().into_bytes();
        crate::transcript::clean(&mut repaired).map_or(Err(cause), serde_json::from_str)
    });
    match parsed {
        Ok(value @ Value::Object(_)) => value,
        Ok(_) => damaged(what, path, "it is not a JSON object", outcome),
        Err(cause) => damaged(what, path, &cause.to_string(), outcome),
    }
}

fn damaged(what: &str, path: &Path, cause: &str, outcome: &mut Outcome) -> Value {
    outcome.damaged += 1;
    if outcome.warnings.len() < MAX_WARNINGS {
        outcome.warnings.push(format!("Left out {what} in {}: {cause}.", path.display()));
    }
    Value::Null
}

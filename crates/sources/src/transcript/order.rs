//! Orders sources so that a session is read before its forks.

use std::collections::HashMap;
use std::path::Path;

use afore_model::{Harness, Time};

use super::detect::Fields;
use super::lines::Lines;
use super::output::stem;
use super::pi;
use crate::Source;

const MAX_HEAD_LINES: usize = 64;

/// What the first lines of a transcript say of its origin.
#[derive(Default)]
struct Head {
    session: Option<String>,
    forked_from: Option<String>,
    /// The latest time up to the first message: a fork's own bookkeeping precedes the turns it copied.
    born: Option<Time>,
    /// The id of the first message, for Claude Code, whose forks do not name their origin.
    first_message: Option<String>,
}

/// Sorts by when each session began, a fork always after its origin, so that shared turns go to the session they
/// arose in. It reads the head of each file.
pub fn oldest_first(sources: &mut [Source]) {
    let heads: Vec<_> = sources.iter().map(head).collect();
    let mut sharers = HashMap::<_, usize>::new();
    heads.iter().filter_map(|head| head.first_message.as_ref()).for_each(|id| *sharers.entry(id).or_default() += 1);
    let mut by_age: Vec<_> = (0..sources.len()).collect();
    by_age.sort_by_cached_key(|&index| {
        let (source, head) = (&sources[index], &heads[index]);
        // Of two files that start alike, the origin is the one that stops, or goes its own way, first.
        let is_shared = head.first_message.as_ref().is_some_and(|id| sharers[id] > 1);
        let times = if is_shared { message_times(&source.path) } else { Vec::new() };
        (head.born.unwrap_or(source.modified), times, source.path.clone())
    });

    let mut by_name = HashMap::new();
    for (index, head) in heads.iter().enumerate() {
        by_name.insert(pi::id_in_name(stem(&sources[index].path)), index);
        by_name.extend(head.session.as_deref().map(|session| (session, index)));
    }
    let mut is_placed = vec![false; sources.len()];
    let mut ordered = Vec::with_capacity(sources.len());
    for index in by_age {
        let start = ordered.len();
        let mut next = Some(index);
        while let Some(index) = next.filter(|&index| !is_placed[index]) {
            is_placed[index] = true;
            ordered.push(sources[index].clone());
            next = heads[index].forked_from.as_deref().and_then(|origin| by_name.get(origin)).copied();
        }
        ordered[start..].reverse();
    }
    sources.swap_with_slice(&mut ordered);
}

/// Calls `visit` on each record until it returns false. A file that cannot be read is reported when it is imported.
fn scan(path: &Path, max_lines: usize, mut visit: impl FnMut(&Fields) -> bool) {
    let Ok(mut lines) = Lines::open(path, 0) else { return };
    for _ in 0..max_lines {
        let Ok(Some(line)) = lines.next() else { return };
        if line.text.ok().and_then(Fields::parse).is_some_and(|fields| !visit(&fields)) {
            return;
        }
    }
}

fn time(fields: &Fields) -> Option<Time> {
    Time::parse(&fields.string("timestamp").or_else(|| fields.string("startTime"))?)
}

fn is_message(fields: &Fields) -> bool {
    matches!(fields.string("type").as_deref(), Some("user" | "assistant"))
}

fn head(source: &Source) -> Head {
    let mut head = Head::default();
    if source.harness == Some(Harness::OpenCode) {
        return head;
    }
    scan(&source.path, MAX_HEAD_LINES, |fields| {
        head.born = head.born.max(time(fields));
        match fields.harness() {
            Some(Harness::Pi) => {
                let origin = fields.string("parentSession").or_else(|| fields.string("branchedFrom"));
                head.session = fields.string("id");
                head.forked_from = origin.map(|path| pi::id_in_name(pi::file_name(&path)).to_owned());
            }
            Some(Harness::Codex) => {
                let Some(meta) = fields.object("payload") else { return false };
                head.session = meta.string("id");
                head.forked_from = meta.string("forked_from_id").or_else(|| meta.string("parent_thread_id"));
            }
            Some(Harness::Claude) if is_message(fields) => {
                head.session = fields.string("sessionId").filter(|_| !fields.has("agentId"));
                head.forked_from = fields.object("forkedFrom").and_then(|origin| origin.string("sessionId"));
                head.first_message = fields.string("uuid").filter(|id| super::json::is_global(id));
            }
            Some(Harness::Claude) | None => return true,
            Some(_) => {}
        }
        false
    });
    head
}

fn message_times(path: &Path) -> Vec<Time> {
    let mut times = Vec::new();
    scan(path, usize::MAX, |fields| {
        times.extend(time(fields).filter(|_| is_message(fields)));
        true
    });
    times
}

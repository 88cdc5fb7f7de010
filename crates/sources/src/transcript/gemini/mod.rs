//! Gemini CLI: a log of changes to a list of messages, or in early files the list itself.

mod message;
mod record;

use std::collections::HashSet;

use afore_model::{Harness, Id, Time};
use serde::{Deserialize, Serialize};

use self::record::Record;
use super::output::Output;
use super::recent::{Recent, digest};
use super::{Fault, Reader, json};

/// What is remembered of a message, so that its later versions add only what changed.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Known {
    is_user: bool,
    /// Whether a compaction made it from an earlier message.
    is_copy: bool,
    /// Whether its words came from `displayContent`, which a patch to `content` must not replace.
    has_display: bool,
    time: Option<Time>,
    /// The entry and the message before it.
    before: (Option<Id>, Option<u64>),
    /// The key, parent and hash of each entry that it yielded.
    entries: Vec<(Id, Option<Id>, u64)>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Gemini {
    messages: Recent<Known, 6>,
    /// The last message that stands.
    tip: Option<u64>,
    /// By call id: whether its result was yielded.
    calls: Recent<bool, 24>,
    /// The time of a compaction that may still be copying messages under new ids.
    compaction: Option<Time>,
    /// Hashes of all words so far, to know those copies by.
    texts: Recent<(), 0>,
    /// The latest time of any message so far.
    latest: Option<Time>,
}

impl Reader for Gemini {
    const HARNESS: Harness = Harness::Gemini;

    fn line(&mut self, text: &str, out: &mut Output) -> Result<(), Fault> {
        self.record(serde_json::from_str(text)?, text, out)
    }
}

impl Gemini {
    fn record(&mut self, record: Record, text: &str, out: &mut Output) -> Result<(), Fault> {
        if let Some(id) = record.rewind_to {
            let known = self.messages.get(digest(&[id.as_bytes()]))?;
            (out.thread.last, self.tip) = known.map(|known| known.before).unwrap_or_default();
        } else if let Some(patch) = record.patch {
            self.patch(*patch, out)?;
        } else if let Some(set) = record.set {
            self.header(*set, text, out)?;
        } else if record.r#type.is_some() {
            self.message(record, out)?;
        } else if record.session_id.is_some() || record.messages.is_some() {
            self.header(record, text, out)?;
        } else {
            out.unknown("record", text.split('"').nth(1).filter(|key| key.starts_with('$')).unwrap_or_default());
        }
        Ok(())
    }

    /// Reads the session's fields, and its messages if `text` lists them.
    fn header(&mut self, header: Record, text: &str, out: &mut Output) -> Result<(), Fault> {
        if let Some(session) = header.session_id.filter(|_| out.thread.session.is_empty()) {
            let folder = out.path.parent().and_then(|folder| folder.file_name()?.to_str());
            let is_subagent = header.kind.as_deref() == Some("subagent");
            out.thread.session = session;
            out.thread.parent_session = folder.filter(|folder| is_subagent && *folder != "chats").map(str::to_owned);
            out.thread.cwd = record::project_root(out.path).or_else(|| header.directories?.into_iter().next());
            out.at(&header.start_time);
        }
        // A subagent's summary is its answer, not a title.
        if header.summary.is_some() && out.thread.parent_session.is_none() {
            out.title = header.summary;
        }
        let Some(messages) = header.messages else { return Ok(()) };
        let mut counted = 0;
        for message in messages {
            let start = message.get().as_ptr().addr() - text.as_ptr().addr();
            out.line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..start]).count() as u64;
            counted = start;
            match serde_json::from_str(message.get()).map_err(Fault::from).and_then(|record| self.message(record, out))
            {
                Err(Fault::Damaged(reason)) => out.damaged(reason),
                other => other?,
            }
        }
        self.compaction = None;
        Ok(())
    }

    /// Removed messages stay. If they were the latest, what follows is a new branch.
    fn patch(&mut self, mut patch: Record, out: &mut Output) -> Result<(), Fault> {
        let mut removed: HashSet<_> = patch.remove_ids.iter().map(|id| digest(&[id.as_bytes()])).collect();
        let updates = std::mem::take(&mut patch.updates);
        updates.into_iter().chain([patch]).try_for_each(|update| self.update(update, out))?;
        if self.compaction.take().is_some() {
            return Ok(());
        }
        while let Some(tip) = self.tip.filter(|tip| removed.remove(tip)) {
            (out.thread.last, self.tip) = self.messages.get(tip)?.map(|known| known.before).unwrap_or_default();
        }
        Ok(())
    }

    /// What is known of the message `id`. One that is later than all before it is new, whatever was forgotten.
    fn recall(&self, id: u64, record: &Record) -> Result<Option<Known>, Fault> {
        let is_latest = json::time(&record.timestamp) > self.latest;
        Ok(if is_latest { self.messages.peek(id) } else { self.messages.get(id)? }.cloned())
    }
}

//! Listing sessions.

use afore_model::text::one_line;
use afore_model::{Error, Harness, Id, Result, Session, Time};
use afore_store::{Item, SessionRow};
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::Memory;
use crate::projects::Catalog;

const TITLE_CHARS: usize = 80;
/// A title is made from the first of this many prompts that is more than a slash command.
const TITLE_PROMPTS: usize = 3;

/// Which sessions to list.
#[derive(Debug, Clone, Default)]
pub struct SessionOptions {
    /// A project's name or folder, or `all`.
    pub project: Option<String>,
    /// Only this harness.
    pub harness: Option<Harness>,
    /// Only those active on or after this date.
    pub since: Option<String>,
    /// Only those started on or before this date.
    pub until: Option<String>,
    /// How many to pass over.
    pub offset: usize,
    /// How many to return; `None` for all.
    pub limit: Option<usize>,
}

/// One session.
#[derive(Debug, Clone, Serialize)]
pub struct SessionSummary {
    /// The harness's own id for it, which `show` takes.
    pub id: String,
    /// afore's id for it, which `show` takes too.
    pub item: Id,
    /// The harness that held it.
    pub harness: Harness,
    /// The project's name.
    pub project: String,
    /// The harness's title, or else the start of the first prompt.
    pub title: String,
    /// When it started.
    pub started: Time,
    /// The time of its latest message.
    pub updated: Time,
    /// Its own messages, without those of subagents or of a session it was forked from.
    pub messages: u64,
    /// The device that captured it.
    pub device: String,
    /// The working directory.
    pub cwd: Option<String>,
    /// For a fork, the harness's id for the session it continues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forked_from: Option<String>,
}

/// One page of sessions.
#[derive(Debug, Clone, Serialize)]
pub struct SessionList {
    /// The most recently active first.
    pub sessions: Vec<SessionSummary>,
    /// The offset of the next page, if there is one.
    pub next_offset: Option<usize>,
    /// The project listed, if it was only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// What the asker should know about this answer.
    pub warnings: Vec<String>,
}

impl Memory {
    /// Top-level sessions, the most recently active first.
    pub fn sessions(&self, options: &SessionOptions) -> Result<SessionList> {
        let catalog = Catalog::load(&self.store)?;
        let reach = self.reach(&catalog, options.project.as_deref())?;
        let (since, until) = self.environment.bounds(options.since.as_deref(), options.until.as_deref())?;
        let (mut sessions, mut seen, mut next_offset) = (Vec::new(), 0, None);
        self.store.recent_sessions(|row| {
            let is_wanted = reach.covers(&row.item)
                && options.harness.is_none_or(|harness| row.item.facets.traits.harness() == Some(harness))
                && since.is_none_or(|since| row.updated >= since)
                && until.is_none_or(|until| row.item.facets.time <= until);
            if is_wanted && Some(sessions.len()) == options.limit {
                next_offset = Some(seen);
            } else if is_wanted {
                seen += 1;
                if seen > options.offset {
                    sessions.push(self.summarize(&catalog, &row)?);
                }
            }
            Ok(next_offset.is_none())
        })?;
        Ok(SessionList { sessions, next_offset, project: reach.project, warnings: reach.warning.into_iter().collect() })
    }

    pub(crate) fn summarize(
        &self,
        catalog: &Catalog,
        SessionRow { item, updated }: &SessionRow,
    ) -> Result<SessionSummary> {
        let session: Session = self.store.body_as(item)?;
        Ok(SessionSummary {
            item: item.id,
            harness: session.harness,
            project: catalog.name_of_scope(item.facets.scope).to_owned(),
            title: self.title_of(item, &session)?,
            started: item.facets.time,
            updated: *updated,
            messages: self.store.message_count(item.facets.thread)?,
            device: self.store.envelope(item.record)?.device().to_owned(),
            forked_from: self.native_id(session.forked_from)?,
            cwd: session.cwd,
            id: session.native,
        })
    }

    pub(crate) fn title_of(&self, item: &Item, session: &Session) -> Result<String> {
        if let Some(title) = &session.title {
            return Ok(one_line(title, TITLE_CHARS));
        }
        let mut command = None;
        for prompt in self.store.opening_messages(item.facets.thread, TITLE_PROMPTS)? {
            let title = one_line(&self.store.body(&prompt)?.text(), TITLE_CHARS);
            if !title.starts_with('/') || title.contains(' ') {
                return Ok(title);
            }
            command.get_or_insert(title);
        }
        Ok(command.unwrap_or_else(|| "(untitled)".to_owned()))
    }

    /// The threads of a session and of its subagents, to any depth.
    pub(crate) fn session_threads(&self, session: &str) -> Result<FxHashSet<i64>> {
        let thread = self.look_up(session)?.facets.thread;
        if self.store.session_of(thread)?.is_none() {
            return Err(Error::invalid(format!("{session:?} is not a session.")));
        }
        let (mut threads, mut waiting) = (FxHashSet::default(), vec![thread]);
        while let Some(thread) = waiting.pop() {
            if threads.insert(thread) {
                waiting.extend(self.store.subagents_of(thread)?.iter().map(|item| item.facets.thread));
            }
        }
        Ok(threads)
    }
}

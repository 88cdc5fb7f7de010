//! Reading sessions and the files that they touched.

use afore_model::{Id, Kind, Part, Result, Role, Session, Time};

use crate::flags::{AUTOMATED, ItemFlags};
use crate::items::{ITEM_COLUMNS, Item, State, read_item, select_items};
use crate::sql::{Row, last_with_prefix};
use crate::tables::Tables;

/// A header names at most this many files; `file_mentions` finds the rest.
const HEADER_FILES: u32 = 200;

/// A session's item, with what its messages add.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SessionRow {
    /// The session item. Its `facets.thread` groups the messages.
    pub item: Item,
    /// The time of its latest message.
    pub updated: Time,
}

/// A tool call that named a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileMention {
    /// The call.
    pub item: Item,
    /// The path as the call gave it, with forward slashes.
    pub path: String,
    /// Whether the call wrote to it.
    pub changed: bool,
}

pub(crate) fn read_mention(row: &Row) -> rusqlite::Result<FileMention> {
    Ok(FileMention { item: read_item(row)?, path: row.get(ITEM_COLUMNS)?, changed: row.get(ITEM_COLUMNS + 1)? })
}

fn read_session(row: &Row) -> rusqlite::Result<SessionRow> {
    Ok(SessionRow { item: read_item(row)?, updated: Time(row.get(ITEM_COLUMNS)?) })
}

impl Tables {
    /// Streams live top-level sessions, the most recently active first, until `visit` returns `false`.
    pub fn recent_sessions(&self, visit: impl FnMut(SessionRow) -> Result<bool>) -> Result<()> {
        self.recent_sessions_in(|_| true, visit)
    }

    /// [`Self::recent_sessions`] in the scope rows that `wanted` accepts.
    pub fn recent_sessions_in(
        &self,
        wanted: impl Fn(i64) -> bool,
        visit: impl FnMut(SessionRow) -> Result<bool>,
    ) -> Result<()> {
        self.each_session(None, wanted, visit)
    }

    /// [`Self::recent_sessions`], with the automated ones among them.
    pub fn recent_sessions_with_automated(&self, visit: impl FnMut(SessionRow) -> Result<bool>) -> Result<()> {
        self.each_session(self.thread_row(Session::PROGRAM)?, |_| true, visit)
    }

    /// Every session, subagents and those in the trash included, in order of arrival.
    pub fn all_sessions(&self) -> Result<Vec<Item>> {
        self.all(select_items!(" FROM sessions s CROSS JOIN items i ON i.row = s.item ORDER BY s.item"), [], read_item)
    }

    /// Streams the live sessions that have no parent, or the one in the thread row `parent`.
    fn each_session(
        &self,
        parent: Option<i64>,
        wanted: impl Fn(i64) -> bool,
        mut visit: impl FnMut(SessionRow) -> Result<bool>,
    ) -> Result<()> {
        let sql = "SELECT s.item, s.scope, t.updated FROM sessions s CROSS JOIN threads t ON t.row = s.thread
                   WHERE s.scope BETWEEN ? AND ? AND (s.parent IS NULL OR +s.parent = ?)
                   ORDER BY t.updated DESC, s.item DESC";
        let (lowest, highest) = self.span_of_scopes(&wanted)?;
        self.each(sql, (lowest, highest, parent), |row| {
            let (item, scope, updated) = self.checked(row.triple::<i64, i64, i64>())?;
            let item = if wanted(scope) { self.item(item)?.filter(|item| item.state == State::Live) } else { None };
            item.map_or(Ok(true), |item| visit(SessionRow { item, updated: Time(updated) }))
        })
    }

    /// The session that groups this thread, unless the thread is a document.
    pub fn session_of(&self, thread: i64) -> Result<Option<SessionRow>> {
        let sql = select_items!(
            ", t.updated FROM sessions s CROSS JOIN items i ON i.row = s.item CROSS JOIN threads t ON t.row = s.thread
             WHERE s.thread = ?"
        );
        self.one(sql, [thread], read_session)
    }

    /// Up to `limit` sessions whose id in their harness starts with `prefix`, in the order of those ids.
    pub fn sessions_named(&self, prefix: &str, limit: u32) -> Result<Vec<(String, Item)>> {
        let sql = select_items!(
            ", s.native FROM sessions s CROSS JOIN items i ON i.row = s.item
             WHERE s.native BETWEEN ? AND ? ORDER BY s.native LIMIT ?"
        );
        self.all(sql, (prefix, last_with_prefix(prefix), limit), |row| Ok((row.get(ITEM_COLUMNS)?, read_item(row)?)))
    }

    /// The sessions that this thread started as subagents.
    pub fn subagents_of(&self, thread: i64) -> Result<Vec<Item>> {
        let sql = select_items!(
            " FROM sessions s CROSS JOIN items i ON i.row = s.item WHERE s.parent = ? ORDER BY i.time, i.row"
        );
        self.all(sql, [thread], read_item)
    }

    /// The files that this thread was read from.
    pub fn source_files_of(&self, thread: i64) -> Result<Vec<Item>> {
        let sql = select_items!(
            " FROM source_files f CROSS JOIN items i ON i.row = f.item WHERE f.thread = ? ORDER BY f.item"
        );
        self.all(sql, [thread], read_item)
    }

    /// The row that stands for the session or document with this id.
    pub fn thread_row(&self, id: Id) -> Result<Option<i64>> {
        self.value("SELECT row FROM threads WHERE id = ?", [id.0])
    }

    /// The first things that the person typed in a session, or failing that its first prose.
    pub fn opening_messages(&self, thread: i64, limit: usize) -> Result<Vec<Item>> {
        let prompts = self.first_texts(thread, Some(Role::User), limit)?;
        if !prompts.is_empty() {
            return Ok(prompts);
        }
        let live = self.messages_in_order(thread)?.into_iter().map(|placed| placed.item);
        Ok(live.filter(|item| item.state == State::Live && item.facets.traits.is_prose()).take(1).collect())
    }

    /// The first of [`Self::first_texts`], if that is a prompt with which `session` starts. It takes no pass over the session.
    pub fn opening_prompt(&self, session: &Item) -> Result<Option<Item>> {
        let (mask, flags) = ItemFlags::pattern(None, Part::Text);
        let sql = select_items!(" FROM items i WHERE thread = ? AND state = 0 AND traits & ? = ? ORDER BY row LIMIT 1");
        let first = self.one(sql, (session.facets.thread, mask, flags), read_item)?;
        // A session is dated by its earliest message, whichever arrived first.
        let is_earliest = |first: &Item| first.facets.time == session.facets.time;
        Ok(first.filter(|first| is_earliest(first) && first.facets.traits.role() == Some(Role::User)))
    }

    /// The earliest live prompts and answers of a session, in one role or in any.
    pub fn first_texts(&self, thread: i64, role: Option<Role>, limit: usize) -> Result<Vec<Item>> {
        let (mask, flags) = ItemFlags::pattern(role, Part::Text);
        let sql =
            select_items!(" FROM items i WHERE thread = ? AND state = 0 AND traits & ? = ? ORDER BY time, row LIMIT ?");
        self.all(sql, (thread, mask, flags, i64::try_from(limit).unwrap_or(i64::MAX)), read_item)
    }

    /// Whether a session has a live message from `since` to `until`.
    pub fn has_messages_between(&self, thread: i64, since: Time, until: Time) -> Result<bool> {
        let sql = "SELECT 1 FROM items WHERE thread = ? AND state = 0 AND traits & 63 = ? AND time BETWEEN ? AND ?";
        Ok(self.value::<i64>(sql, (thread, Kind::Message.code(), since.0, until.0))?.is_some())
    }

    /// The message of the same session that arrived last before `item`.
    pub fn message_before(&self, item: &Item) -> Result<Option<Item>> {
        let sql = select_items!(" FROM items i WHERE thread = ? AND row < ? AND traits & 63 = ? ORDER BY row DESC");
        self.one(sql, (item.facets.thread, item.row, Kind::Message.code()), read_item)
    }

    /// How many live messages a session has.
    pub fn message_count(&self, thread: i64) -> Result<u64> {
        let sql = "SELECT count(*) FROM items WHERE thread = ? AND state = 0 AND traits & 63 = ?";
        self.count(sql, (thread, Kind::Message.code()))
    }

    /// The files that a session's tools named and whether it changed them: changed ones first, then by first use.
    pub fn files_touched(&self, thread: i64, limit: u32) -> Result<Vec<(String, bool)>> {
        let sql = "SELECT f.path, max(f.changed) FROM items i CROSS JOIN file_mentions f ON f.item = i.row
                   WHERE i.thread = ? AND i.state = 0 GROUP BY f.path ORDER BY 2 DESC, min(i.row), f.path LIMIT ?";
        self.all(sql, (thread, limit), |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The live tool calls that named a file with this last component, newest first.
    pub fn file_mentions(&self, name: &str) -> Result<Vec<FileMention>> {
        let sql = select_items!(
            ", f.path, f.changed FROM file_mentions f CROSS JOIN items i ON i.row = f.item
             WHERE f.name = ? AND i.state = 0 ORDER BY i.time DESC, i.row DESC"
        );
        self.all(sql, [name], read_mention)
    }

    /// The live tool calls that wrote to a path with `folder` in it, newest first.
    pub fn changes_under(&self, folder: &str) -> Result<Vec<FileMention>> {
        let sql = select_items!(
            ", f.path, f.changed FROM file_mentions f CROSS JOIN items i ON i.row = f.item
             WHERE f.changed = 1 AND instr(f.path, ?) > 0 AND i.state = 0 ORDER BY i.time DESC, i.row DESC"
        );
        self.all(sql, [folder], read_mention)
    }

    /// The thread and scope of each session, live or not, in the scope rows that `wanted` accepts, the latest to arrive first.
    pub fn session_threads(&self, wanted: impl Fn(i64) -> bool) -> Result<Vec<(i64, i64)>> {
        let sql = "SELECT thread, scope FROM sessions WHERE scope BETWEEN ? AND ? ORDER BY item DESC";
        let mut sessions = self.all(sql, self.span_of_scopes(&wanted)?, |row| row.pair())?;
        sessions.retain(|(_, scope)| wanted(*scope));
        Ok(sessions)
    }

    /// The lowest and highest scope row that `wanted` accepts, so that a query can pass over most others by itself.
    fn span_of_scopes(&self, wanted: impl Fn(i64) -> bool) -> Result<(i64, i64)> {
        let rows = self.column::<i64>("SELECT row FROM scopes", [])?.into_iter().filter(|row| wanted(*row));
        Ok(rows.fold((i64::MAX, 0), |(lowest, highest), row| (lowest.min(row), highest.max(row))))
    }

    /// The row of a session's newest item, if the session is live and is a person's or one of their subagents.
    pub fn session_end(&self, thread: i64) -> Result<Option<i64>> {
        let sql = "SELECT (SELECT max(row) FROM main.items WHERE thread = s.thread)
                   FROM sessions s CROSS JOIN items i ON i.row = s.item
                   WHERE s.thread = ? AND i.state = 0 AND i.traits & ? = 0";
        self.value(sql, (thread, AUTOMATED))
    }

    /// The threads that gained an item after `arrival`.
    pub fn threads_grown_since(&self, arrival: i64) -> Result<Vec<i64>> {
        self.column("SELECT DISTINCT +thread FROM main.items WHERE row > ?", [arrival])
    }

    /// The threads whose earlier items were revised, hidden or restored after `arrival`. `None` if any item was purged.
    pub fn threads_changed_since(&self, arrival: i64) -> Result<Option<Vec<i64>>> {
        let sql = "SELECT DISTINCT i.thread FROM touched t LEFT JOIN main.items i ON i.row = t.item
                   WHERE t.arrival > ?1 AND t.item <= ?1";
        Ok(self.column::<Option<i64>>(sql, [arrival])?.into_iter().collect())
    }

    /// The searchable header of a session: title, project, date, harness and files.
    pub(crate) fn session_header(&self, item: &Item, session: &Session) -> Result<String> {
        let day = item.facets.time.to_string().split('T').next().map(str::to_owned);
        let facts =
            [self.scope_name(item.facets.scope)?, day, Some(session.harness.to_string()), session.branch.clone()];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let inside = format!("{}/", session.cwd.as_deref().unwrap_or_default());
        let files = self.files_touched(item.facets.thread, HEADER_FILES)?;
        let files = files.iter().map(|(path, _)| path.strip_prefix(&inside).unwrap_or(path));
        Ok(session.title.as_deref().into_iter().chain([facts.as_str()]).chain(files).collect::<Vec<_>>().join("\n"))
    }
}

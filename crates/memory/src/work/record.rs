//! A stored session, or a part of one, as a timeline.

use std::ops::Range;

use afore_model::text::{head_bytes, one_line};
use afore_model::time::local_zone;
use afore_model::{Error, Message, Part, Result, Role, Session, Time};
use afore_steps::{Skimmer, Step, Timeline, relative_path};
use afore_store::{Item, SessionRow, State, Store};

use crate::access::visibility::VisibleScopes;
use crate::citations::titles;

/// Of a longer message only the start and the end are kept in memory, which is where tools say what went wrong.
const KEPT_BYTES: usize = 24 << 10;
const COMMAND_CHARS: usize = 120;

/// The work of one session.
pub(crate) struct Work {
    pub row: SessionRow,
    pub session: Session,
    /// The item of each of the timeline's messages.
    pub items: Vec<Item>,
    pub timeline: Timeline,
}

/// The live messages of a session that `visible` covers, in order.
pub(crate) fn messages_of(store: &Store, thread: i64, visible: &VisibleScopes) -> Result<Vec<Item>> {
    let items = store.messages_in_order(thread)?.into_iter().map(|placed| placed.item);
    Ok(items.filter(|item| item.state == State::Live && visible.covers(item)).collect())
}

/// The session that `item` is, or is a message of.
pub(crate) fn session_of(store: &Store, item: &Item) -> Result<SessionRow> {
    store.session_of(item.facets.thread)?.ok_or_else(|| {
        Error::invalid(format!("{} is neither a session nor a message. `afore sessions` lists them.", item.id.short()))
    })
}

pub(crate) fn is_prompt(item: &Item) -> bool {
    (item.facets.traits.role(), item.facets.traits.part()) == (Some(Role::User), Some(Part::Text))
}

/// A stretch of `all` a session's messages, after the few prompts that came before it.
pub(crate) fn after_earlier_prompts(all: &[Item], range: Range<usize>) -> Vec<Item> {
    const EARLIER_PROMPTS: usize = 3;
    let earlier = &all[..range.start];
    let mut items: Vec<Item> =
        earlier.iter().rev().filter(|item| is_prompt(item)).take(EARLIER_PROMPTS).copied().collect();
    if items.is_empty() {
        items.extend(earlier.iter().find(|item| item.facets.traits.part() == Some(Part::Text)));
    }
    items.reverse();
    items.extend(&all[range]);
    items
}

impl Work {
    pub fn whole(store: &Store, row: SessionRow, visible: &VisibleScopes) -> Result<Self> {
        Self::of(store, row, messages_of(store, row.item.facets.thread, visible)?, true)
    }

    /// The messages of [`after_earlier_prompts`].
    pub fn stretch(store: &Store, row: SessionRow, all: &[Item], range: Range<usize>) -> Result<Self> {
        Self::of(store, row, after_earlier_prompts(all, range), true)
    }

    /// `has_start` says whether the first text among `items` may be the task that the session was started with.
    pub fn of(store: &Store, row: SessionRow, items: Vec<Item>, has_start: bool) -> Result<Self> {
        let messages = items.iter().map(|item| store.body_as(item).map(shortened)).collect::<Result<_>>()?;
        let timeline = if has_start { Timeline::new(messages) } else { Timeline::continuing(messages) };
        Ok(Self { session: store.body_as(&row.item)?, row, items, timeline })
    }

    /// [`Self::of`] without the results that tell nothing of what was changed, committed, checked or left to do.
    pub fn skimmed(store: &Store, row: SessionRow, all: &[Item], has_start: bool) -> Result<Self> {
        let (mut skimmer, mut items) = (Skimmer::new(has_start), Vec::new());
        let last_call = all.iter().rposition(|item| item.facets.traits.part() == Some(Part::ToolCall));
        for (index, item) in all.iter().enumerate() {
            let is_idle = item.facets.traits.part() == Some(Part::ToolResult) && !skimmer.needs_result();
            // The result before a prompt says whether that answers the agent's question. The last tell how the work ended.
            if !is_idle || Some(index) > last_call || all.get(index + 1).is_some_and(is_prompt) {
                skimmer.push(shortened(store.body_as(item)?));
                items.push(*item);
            }
        }
        Ok(Self { session: store.body_as(&row.item)?, row, items, timeline: skimmer.finish() })
    }

    pub fn index_of(&self, row: i64) -> Option<usize> {
        self.items.iter().position(|item| item.row == row)
    }

    pub fn text(&self, index: usize) -> &str {
        &self.timeline.messages[index].text
    }

    /// The id that `show` takes for a message.
    pub fn id(&self, index: usize) -> String {
        self.items[index].id.short()
    }

    /// A request on one line. A plan or a prompt in a wrapper is named by its gist.
    pub fn request(&self, index: usize, chars: usize) -> String {
        one_line(&titles::gist(self.text(index)), chars)
    }

    /// A step's commands, or else its tool and files, on one line.
    pub fn action(&self, step: &Step) -> String {
        let tool = self.timeline.messages[step.call].tool.as_ref();
        let commands: Vec<&str> = step.subjects().map(|invocation| invocation.text.as_str()).collect();
        let action = match tool {
            _ if !commands.is_empty() => commands.join("; "),
            Some(tool) => tool.command.clone().unwrap_or_else(|| {
                let files = tool.files.iter().map(|file| self.path(&file.path).unwrap_or_else(|| file.path.clone()));
                std::iter::once(tool.name.clone()).chain(files).collect::<Vec<_>>().join(" ")
            }),
            None => String::new(),
        };
        // A long setting, as of PATH, would push the command out of the line.
        let shortened = |word: &'_ str| {
            word.split_once('=')
                .filter(|(_, value)| value.len() > 40)
                .map_or(word.to_owned(), |(name, _)| format!("{name}=…"))
        };
        one_line(&action.split(' ').map(shortened).collect::<Vec<_>>().join(" "), COMMAND_CHARS)
    }

    /// A path as it is shown. `None` for a scratch file or a harness's own, such as a plan, outside the project.
    pub fn path(&self, path: &str) -> Option<String> {
        let is_incidental =
            || ["/tmp/", "/.", "/var/folders/", "/Temp/"].iter().any(|part| path.replace('\\', "/").contains(part));
        relative_path(path, self.session.cwd.as_deref()).or_else(|| (!is_incidental()).then(|| path.to_owned()))
    }

    /// The project's files that some steps wrote to, the most edited first.
    pub fn changed(&self, steps: Range<usize>) -> Vec<String> {
        self.paths(self.timeline.files_changed(steps).into_iter().map(|(path, _)| path))
    }

    /// [`Self::changed`] for all steps, and those of the subagents that were started meanwhile.
    pub fn changed_with_subagents(&self, store: &Store, visible: &VisibleScopes) -> Result<Vec<String>> {
        const FILES_OF_A_SUBAGENT: u32 = 200;
        let mut paths = self.changed(0..self.timeline.steps.len());
        let (Some(first), Some(last)) = (self.items.first(), self.items.last()) else { return Ok(paths) };
        for subagent in store.subagents_of(self.row.item.facets.thread)? {
            if (first.facets.time..=last.facets.time).contains(&subagent.facets.time) && visible.covers(&subagent) {
                let touched = store.files_touched(subagent.facets.thread, FILES_OF_A_SUBAGENT)?;
                paths.extend(touched.into_iter().filter(|(_, changed)| *changed).map(|(path, _)| path));
            }
        }
        Ok(self.paths(paths.iter().map(String::as_str)))
    }

    fn paths<'a>(&self, paths: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut seen = rustc_hash::FxHashSet::default();
        paths.filter_map(|path| self.path(path)).filter(|path| seen.insert(path.clone())).collect()
    }

    /// The branch that the work was last on.
    pub fn branch(&self) -> Option<String> {
        self.timeline.last_branch().or_else(|| self.session.branch.clone()).filter(|branch| branch != "HEAD")
    }
}

fn shortened(mut message: Message) -> Message {
    if message.text.len() > KEPT_BYTES {
        let end = &message.text[message.text.ceil_char_boundary(message.text.len() - KEPT_BYTES / 2)..];
        message.text = format!("{}\n…\n{end}", head_bytes(&message.text, KEPT_BYTES / 2));
    }
    message
}

/// A time on the local clock, to the minute.
pub(crate) fn minute(time: Time) -> String {
    static ZONE: std::sync::LazyLock<jiff::tz::TimeZone> = std::sync::LazyLock::new(local_zone);
    time.in_zone(&ZONE).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The date on the local clock.
pub(crate) fn day(time: Time) -> String {
    minute(time).split(' ').next().unwrap_or_default().to_owned()
}

/// The first `most` of `names`, and how many more there are.
pub(crate) fn some_of(names: &[String], most: usize) -> String {
    let shown = names[..names.len().min(most)].join(", ");
    if names.len() > most { format!("{shown} and {} more", names.len() - most) } else { shown }
}

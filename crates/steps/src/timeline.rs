//! A session as exchanges and steps.

use std::ops::Range;

use afore_model::text::head;
use afore_model::{Message, Part, Role};

use crate::output::{Outcome, printed};
use crate::step::{Action, Step, argument};

/// A result belongs to one of this many of the latest calls.
const OPEN_CALLS: usize = 200;
const OPENING_LINE_BYTES: usize = 300;

/// One request, what was done about it, and the answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    /// The index of the person's words, or of the task or plan with which the session was started.
    pub request: Option<usize>,
    /// The indexes of all its messages.
    pub messages: Range<usize>,
    /// The indexes of its steps in [`Timeline::steps`].
    pub steps: Range<usize>,
    /// The index of the last thing that the agent said in it.
    pub last_words: Option<usize>,
    /// Whether those words closed it: no call came after them.
    pub is_answered: bool,
    /// Whether the person stopped the agent, and it did not go on.
    pub is_interrupted: bool,
}

/// A session's messages, divided into exchanges and steps.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Timeline {
    /// In the order in which they were said.
    pub messages: Vec<Message>,
    /// Each message is in exactly one.
    pub exchanges: Vec<Exchange>,
    /// In the order of their calls.
    pub steps: Vec<Step>,
}

impl Timeline {
    /// Divides a session's `messages`.
    pub fn new(messages: Vec<Message>) -> Self {
        Self::divide(messages, true)
    }

    /// Divides `messages` from the middle of a session, so that the agent's first words are not taken for its task.
    pub fn continuing(messages: Vec<Message>) -> Self {
        Self::divide(messages, false)
    }

    fn divide(messages: Vec<Message>, has_start: bool) -> Self {
        let mut timeline = Self { messages, ..Self::default() };
        (0..timeline.messages.len()).for_each(|index| timeline.add(index, has_start));
        timeline
    }

    pub(crate) fn add(&mut self, index: usize, has_start: bool) {
        let (role, part) = (self.messages[index].role, self.messages[index].part);
        let is_prompt = (role, part) == (Role::User, Part::Text) && !self.is_reply(index);
        if is_prompt || self.exchanges.is_empty() {
            let steps = self.steps.len()..self.steps.len();
            self.exchanges.push(Exchange {
                request: is_prompt.then_some(index),
                messages: index..index,
                steps,
                last_words: None,
                is_answered: false,
                is_interrupted: false,
            });
        }
        match part {
            Part::ToolCall | Part::Shell => self.steps.extend(Step::start(index, &self.messages[index])),
            Part::ToolResult => self.pair(index),
            _ => {}
        }
        let Some(exchange) = self.exchanges.last_mut() else { return };
        (exchange.messages.end, exchange.steps.end) = (index + 1, self.steps.len());
        let message = &self.messages[index];
        // An agent does not speak first, so such words were handed to it. After a preamble, a short line may be its own.
        let is_task = has_start
            && (index == 0 || message.text.len() > OPENING_LINE_BYTES)
            && exchange.request.is_none()
            && exchange.last_words.is_none()
            && exchange.steps.is_empty();
        match (role, part) {
            (Role::Assistant | Role::Tool, Part::Text) if is_task => exchange.request = Some(index),
            (Role::Assistant, Part::Text) => {
                (exchange.last_words, exchange.is_answered, exchange.is_interrupted) = (Some(index), true, false);
            }
            (_, Part::ToolCall) => (exchange.is_answered, exchange.is_interrupted) = (false, false),
            (_, Part::Context) => {
                exchange.is_interrupted |= message.tool.as_ref().is_some_and(|tool| tool.is_interruption())
            }
            _ => {}
        }
    }

    fn pair(&mut self, index: usize) {
        let (messages, result) = (&self.messages, &self.messages[index]);
        let id = |message: &'_ Message| message.tool.as_ref().and_then(|tool| tool.call.clone());
        let (wanted, first) = (id(result), self.steps.len().saturating_sub(OPEN_CALLS));
        let open = &mut self.steps[first..];
        let is_its_call =
            |step: &Step| id(&messages[step.call]) == wanted && (wanted.is_some() || step.result.is_none());
        let Some(at) = open.iter().rposition(is_its_call) else { return };
        open[at].finish(index, result);
        let Some(handle) = handle_of(&messages[open[at].call].text) else { return };
        let is_waiting = |step: &&mut Step| {
            let words = |result: usize| {
                head(&messages[result].text, 240).split([' ', '\n', '.', ',']).any(|word| word == handle)
            };
            step.action == Action::Shell && step.outcome == Outcome::Unknown && step.result.is_some_and(words)
        };
        if let Some(waiting) = open[..at].iter_mut().rev().find(is_waiting) {
            waiting.finish(index, result);
        }
    }

    /// Whether the message at `index` is the person's answer to a question that the agent asked with a tool.
    pub(crate) fn is_reply(&self, index: usize) -> bool {
        let before = index.checked_sub(1).map(|at| &self.messages[at]).filter(|before| before.part == Part::ToolResult);
        let asks = |name: String| name.contains("question") || name.contains("ask_user") || name.contains("user_input");
        self.messages[index].role == Role::User
            && before
                .and_then(|before| before.tool.as_ref())
                .is_some_and(|tool| !tool.failed && asks(tool.name.to_lowercase()))
    }

    /// Whether a step put a plan to the person.
    pub fn is_plan(&self, step: &Step) -> bool {
        let name = self.messages[step.call].tool.as_ref().map(|tool| tool.name.to_lowercase()).unwrap_or_default();
        name.contains("plan") && name.contains("exit")
    }

    /// The exchange that the message at `index` is in.
    pub fn exchange_of(&self, index: usize) -> Option<&Exchange> {
        self.exchanges.get(self.exchanges.partition_point(|exchange| exchange.messages.end <= index))
    }

    /// The index in [`Self::steps`] of the step that the message at `index` is the call or result of.
    pub fn step_of(&self, index: usize) -> Option<usize> {
        self.steps.iter().position(|step| step.call == index || step.result == Some(index))
    }

    /// Whether the message at `index` can report an error: it is a request, or what a command printed or a tool failed with.
    pub fn is_report(&self, index: usize) -> bool {
        match self.step_of(index).map(|at| &self.steps[at]) {
            Some(step) if step.outcome == Outcome::Failed => true,
            // Logs are read with all kinds of programs, but these only quote the project's own source.
            Some(step) => {
                let call = self.messages[step.call].tool.as_ref();
                let quotes_source = |script: &str| {
                    ["grep ", "rg ", "git ", "sed ", "nl "].iter().any(|start| script.starts_with(start))
                };
                step.action != Action::Read
                    && call.is_some_and(|call| {
                        call.files.is_empty() && call.command.as_deref().is_some_and(|script| !quotes_source(script))
                    })
            }
            None => self.exchange_of(index).is_some_and(|exchange| exchange.request == Some(index)),
        }
    }

    /// What a step printed, without what the harness put around it.
    pub fn output_of(&self, step: &Step) -> String {
        step.result.map(|result| printed(&self.messages[result].text).0).unwrap_or_default()
    }

    /// The files that a step wrote to, as its call named them.
    pub fn files_changed_by(&self, step: &Step) -> impl Iterator<Item = &str> {
        let tool = self.messages[step.call].tool.as_ref().filter(|_| step.is_change());
        tool.into_iter().flat_map(|tool| &tool.files).filter(|file| file.changed).map(|file| file.path.as_str())
    }

    /// The files that some steps wrote to, each with the number of its edits, the most edited first.
    pub fn files_changed(&self, steps: Range<usize>) -> Vec<(&str, usize)> {
        let mut files: Vec<(&str, usize)> = Vec::new();
        for path in self.steps[steps].iter().flat_map(|step| self.files_changed_by(step)) {
            match files.iter_mut().find(|(known, _)| *known == path) {
                Some((_, edits)) => *edits += 1,
                None => files.push((path, 1)),
            }
        }
        files.sort_by_key(|(_, edits)| std::cmp::Reverse(*edits));
        files
    }

    /// The index of what the agent last said before the message at `index`, in the same exchange.
    pub fn words_before(&self, index: usize) -> Option<usize> {
        let exchange = self.exchange_of(index)?;
        (exchange.messages.start..index).rev().find(|at| Some(*at) != exchange.request && self.is_agent_prose(*at))
    }

    pub(crate) fn is_agent_prose(&self, index: usize) -> bool {
        (self.messages[index].role, self.messages[index].part) == (Role::Assistant, Part::Text)
    }
}

/// A command that runs long gets a handle, with which a later `call` fetches the rest of its output.
pub(crate) fn handle_of(call: &str) -> Option<&str> {
    ["session_id", "cell_id", "task_id", "bash_id"].iter().find_map(|name| argument(call, name))
}

/// `path` as seen from the session's folder `cwd`, with forward slashes. `None` if it lies outside.
pub fn relative_path(path: &str, cwd: Option<&str>) -> Option<String> {
    let path = path.replace('\\', "/");
    let is_absolute = path.starts_with(['/', '~', '$']) || path.get(1..3) == Some(":/");
    let inside = match cwd.map(|cwd| cwd.replace('\\', "/")) {
        _ if !is_absolute => path.as_str(),
        Some(cwd) => {
            path.strip_prefix(cwd.trim_end_matches('/')).filter(|rest| rest.is_empty() || rest.starts_with('/'))?
        }
        None => return None,
    };
    let mut parts = Vec::new();
    for part in inside.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    Some(parts.join("/"))
}

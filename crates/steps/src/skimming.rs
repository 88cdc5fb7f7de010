//! Reads a session for what it changed, committed, checked and left to do, without the output of its other commands and
//! reads, which is most of it.

use afore_model::{Message, Part};

use crate::step::{Action, Step};
use crate::timeline::{Timeline, handle_of};

/// Builds a [`Timeline`] one message at a time, and says which results may be left out.
pub struct Skimmer {
    timeline: Timeline,
    has_start: bool,
    /// The indexes of the steps that matter and have no result yet.
    waiting: Vec<usize>,
    /// Whether a step matters among the latest calls that were made together. A long result is several messages.
    is_in_telling_calls: bool,
    is_after_result: bool,
}

impl Skimmer {
    /// Without `has_start`, the messages are from the middle of a session, as for [`Timeline::continuing`].
    pub fn new(has_start: bool) -> Self {
        let timeline = Timeline::default();
        Self { timeline, has_start, waiting: Vec::new(), is_in_telling_calls: false, is_after_result: false }
    }

    /// Call this before each result. If it returns `false`, the result is a read's, or that of a command other than a
    /// check or git.
    pub fn needs_result(&mut self) -> bool {
        self.is_after_result = true;
        self.waiting.retain(|step| self.timeline.steps[*step].result.is_none());
        self.is_in_telling_calls || !self.waiting.is_empty()
    }

    /// Adds the next message.
    pub fn push(&mut self, message: Message) {
        let (index, is_call) = (self.timeline.messages.len(), message.part == Part::ToolCall);
        let fetches_output = is_call && handle_of(&message.text).is_some();
        self.timeline.messages.push(message);
        self.timeline.add(index, self.has_start);
        if is_call && std::mem::take(&mut self.is_after_result) {
            self.is_in_telling_calls = false;
        }
        let started = self.timeline.steps.last().filter(|step| is_call && step.call == index);
        if started.is_some_and(|step| fetches_output || is_telling(step)) {
            self.is_in_telling_calls = true;
            self.waiting.push(self.timeline.steps.len() - 1);
        }
    }

    /// The steps whose results were left out have an unknown outcome in it.
    pub fn finish(self) -> Timeline {
        self.timeline
    }
}

fn is_telling(step: &Step) -> bool {
    // To-do lists are among the other tools.
    matches!(step.action, Action::Edit | Action::Other)
        || step.is_check()
        || step.invocations.iter().any(|invocation| invocation.task.starts_with("git "))
}

#[cfg(test)]
mod tests {
    use afore_model::{Id, Role, Tool};

    use super::*;
    use crate::output::Outcome;

    fn message(part: Part, call: &str, text: &str, command: Option<&str>) -> Message {
        let tool = Tool { call: Some(call.into()), command: command.map(Into::into), ..Tool::default() };
        let (session, file, role, text) = (Id::GLOBAL, Id::GLOBAL, Role::Tool, text.into());
        Message { session, parent: None, role, part, entry: None, file, line: None, tool: Some(tool), text }
    }

    #[test]
    fn a_check_keeps_its_outcome_among_other_calls_in_parts_and_when_it_is_fetched_later() {
        let run = |call, command| message(Part::ToolCall, call, "Bash", Some(command));
        let result = |call, text| message(Part::ToolResult, call, text, None);
        let messages = [
            run("a", "ls"),
            result("a", "unread"),
            run("b", "cargo test | tail"),
            run("c", "ls"),
            result("c", "src"),
            result("b", "Compiling"),
            result("b", "error: it broke"),
            run("d", "npm test"),
            result("d", "Process running with session ID 7"),
            run("e", "curl localhost"),
            result("e", "unread"),
            message(Part::ToolCall, "f", "write_stdin\nsession_id: 7", None),
            result("f", "9 passed"),
        ];
        let mut skimmer = Skimmer::new(true);
        for message in messages {
            let is_read = message.part != Part::ToolResult || skimmer.needs_result();
            assert_eq!(is_read, message.text != "unread", "{}", message.text);
            if is_read {
                skimmer.push(message);
            }
        }
        let checks = skimmer.finish().steps.into_iter().filter(Step::is_check);
        assert_eq!(Vec::from_iter(checks.map(|step| step.outcome)), [Outcome::Failed, Outcome::Passed]);
    }
}

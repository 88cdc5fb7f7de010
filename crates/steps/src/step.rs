//! One call with its result.

use afore_model::{Message, Part};

use crate::invocation::{Invocation, invocations};
use crate::output::Outcome;

/// What kind of thing a step did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// It ran a shell command.
    Shell,
    /// It wrote to files.
    Edit,
    /// It read files.
    Read,
    /// It used any other tool.
    Other,
}

/// One call with its result, or one command that the person ran.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The index of the call.
    pub call: usize,
    /// The index of its result. For a command that ran long, the last that was fetched.
    pub result: Option<usize>,
    /// What kind of thing it did.
    pub action: Action,
    /// The commands that it ran, leaving out those that only look.
    pub invocations: Vec<Invocation>,
    /// How it ended.
    pub outcome: Outcome,
}

impl Step {
    /// The step that the call `message` starts.
    pub(crate) fn start(index: usize, message: &Message) -> Option<Self> {
        let tool = message.tool.as_ref()?;
        let action = match (&tool.command, &tool.files[..]) {
            (_, files) if files.iter().any(|file| file.changed) => Action::Edit,
            (Some(_), _) => Action::Shell,
            (None, []) => Action::Other,
            (None, _) => Action::Read,
        };
        let mut invocations =
            tool.command.as_deref().filter(|_| action == Action::Shell).map(invocations).unwrap_or_default();
        if let Some(start) = ["workdir", "cwd", "dir_path"].iter().find_map(|name| argument(&message.text, name)) {
            for Invocation { folder, .. } in &mut invocations {
                *folder = Some(match folder.take() {
                    Some(folder) if folder.starts_with(['/', '~', '$']) => folder,
                    Some(folder) => format!("{start}/{folder}"),
                    None => start.to_owned(),
                });
            }
        }
        let mut step = Self { call: index, result: None, action, invocations, outcome: Outcome::Unknown };
        if message.part == Part::Shell {
            step.finish(index, message);
        }
        Some(step)
    }

    pub(crate) fn finish(&mut self, index: usize, result: &Message) {
        let failed = result.tool.as_ref().is_some_and(|tool| tool.failed);
        // A long result is stored in several messages, and a failure may show in any of them.
        if self.outcome != Outcome::Failed {
            let is_plain = !failed && matches!(self.action, Action::Edit | Action::Read);
            self.outcome =
                if is_plain { Outcome::Passed } else { Outcome::of(&result.text, failed, &self.invocations) };
            self.result = Some(index);
        }
    }

    /// The commands that its outcome speaks of: its checks, or else all.
    pub fn subjects(&self) -> impl Iterator<Item = &Invocation> + Clone {
        let has_check = self.invocations.iter().any(|invocation| invocation.purpose.is_check());
        self.invocations.iter().filter(move |invocation| !has_check || invocation.purpose.is_check())
    }

    /// Whether it built, tested or linted.
    pub fn is_check(&self) -> bool {
        self.invocations.iter().any(|invocation| invocation.purpose.is_check())
    }

    /// Whether it wrote to files, as far as is known.
    pub fn is_change(&self) -> bool {
        self.action == Action::Edit && matches!(self.outcome, Outcome::Passed | Outcome::Unknown)
    }
}

/// The value of an argument in the text of a call, if it has one line.
pub fn argument<'a>(call: &'a str, name: &str) -> Option<&'a str> {
    call.lines().skip(1).find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

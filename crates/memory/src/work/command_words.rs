//! How well a command answers the words of a question.

use afore_steps::{Invocation, Purpose, argument};
use serde::{Deserialize, Serialize};

use crate::work::trigrams::Trigrams;

/// Words of a question that say nothing of the command that is sought.
const FILLER: [&str; 17] =
    ["a", "an", "the", "how", "to", "do", "i", "we", "you", "run", "here", "this", "in", "of", "for", "is", "it"];
/// A word counts most in the command's name or purpose, less in the rest of it, and least in what the agent said of it.
const WEIGHTS: [usize; 3] = [4, 3, 2];

/// The texts in which a command is sought, in lower case and in the order of [`WEIGHTS`].
pub(crate) struct CommandWords([String; 3]);

/// What a cache may keep of [`CommandWords`]: a filter of the name, and one of the other texts.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct WordFilter([Trigrams; 2]);

/// The stems of a question's words.
pub(crate) struct Question(Vec<(String, Trigrams)>);

impl CommandWords {
    /// `call` is the text of the call that ran `invocation`.
    pub fn of(invocation: &Invocation, call: &str) -> Self {
        let name = format!("{} {}", invocation.stem, invocation.purpose.name());
        // A commit's message has words about anything.
        let whole = if invocation.purpose == Purpose::Versioning { "" } else { &invocation.text };
        let description = ["description", "justification"].iter().find_map(|name| argument(call, name));
        Self([&name, whole, description.unwrap_or_default()].map(str::to_lowercase))
    }

    pub fn filter(&self) -> WordFilter {
        WordFilter([Trigrams::of(&self.0[0]), Trigrams::of(&self.0[1..].join("\n"))])
    }
}

impl Question {
    pub fn new(words: &str) -> Self {
        let lower = words.to_lowercase();
        let words = lower.split([' ', '?', ',', '\n']).filter(|word| !word.is_empty() && !FILLER.contains(word));
        let stems = words.map(|word| {
            let stem = ["ing", "er", "s"].iter().find_map(|ending| word.strip_suffix(ending));
            stem.filter(|stem| stem.len() > 3).unwrap_or(word)
        });
        Self(stems.map(|stem| (stem.to_owned(), Trigrams::of(stem))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn score(&self, command: &CommandWords) -> usize {
        let place = |(stem, _): &(String, Trigrams)| command.0.iter().position(|text| text.contains(stem));
        self.0.iter().filter_map(place).map(|place| WEIGHTS[place]).sum()
    }

    /// No command with this filter has a higher [`Self::score`].
    pub fn best_score(&self, command: &WordFilter) -> usize {
        let place = |(_, stem): &(String, Trigrams)| command.0.iter().position(|text| text.may_contain(stem));
        self.0.iter().filter_map(place).map(|place| WEIGHTS[place]).sum()
    }
}

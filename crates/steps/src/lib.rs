//! The shape of a conversation, read without a language model.
//!
//! A [`Timeline`] divides a session's messages into [`Exchange`]s, each a request with what was done about it, and
//! [`Step`]s, each a call with its result. From steps follow the commands that ran, their errors, what fixed those, and
//! how the session ended. Everything here is a pure function of messages, which it names by their index.
#![deny(missing_docs)]

mod commits;
mod directives;
mod edits;
mod errors;
mod fixes;
mod invocation;
mod output;
mod programs;
mod rewrites;
mod skimming;
mod step;
mod timeline;
mod todos;
mod unfinished;
mod words;

pub use commits::Commit;
pub use directives::Directive;
pub use edits::added_lines;
pub use errors::{ErrorPattern, Likeness, is_error_message, telling_lines};
pub use fixes::Fix;
pub use invocation::{Invocation, invocations};
pub use output::{Outcome, Output, has_clean_tally, printed_text, tally};
pub use programs::Purpose;
pub use rewrites::{FileFate, Replacement, Rewrite, rewrites};
pub use skimming::Skimmer;
pub use step::{Action, Step, argument};
pub use timeline::{Exchange, Timeline, relative_path};
pub use todos::Todo;

/// Raised whenever a rule changes, so that what was cached under the old rules is derived again.
pub const RULES_VERSION: u32 = 1;

//! `afore diary`.

use afore_model::Result;

use super::common::{ListArgs, print_listing, print_saved, text_or_stdin};
use super::output::Output;
use crate::process;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Add an entry
    Write {
        /// The entry, or - to read it from standard input
        #[arg(allow_hyphen_values = true)]
        text: String,
        /// Whose diary it is [default: cli]
        #[arg(long)]
        agent: Option<String>,
        /// Its subject
        #[arg(long)]
        topic: Option<String>,
        /// Its project [default: the current one]
        #[arg(long, short)]
        project: Option<String>,
    },
    /// Read entries, newest first
    Read {
        /// Only this agent's, as `pi` or `pi@laptop`
        #[arg(long)]
        agent: Option<String>,
        /// Only this topic
        #[arg(long)]
        topic: Option<String>,
        #[command(flatten)]
        list: ListArgs,
    },
}

pub fn run(action: Action, output: &mut Output) -> Result<()> {
    match action {
        Action::Write { text, agent, topic, project } => {
            let text = text_or_stdin(text)?;
            print_saved(
                output,
                &process::writing(|memory| {
                    memory.write_diary(&text, agent.as_deref(), topic.as_deref(), project.as_deref())
                })?,
            )
        }
        Action::Read { agent, topic, list } => {
            let entries = process::open()?.diary(agent.as_deref(), topic.as_deref(), &list.options(output))?;
            print_listing(output, "entries", &entries)
        }
    }
}

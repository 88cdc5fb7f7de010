//! `afore fact`.

use afore_memory::{Direction, Statement};
use afore_model::Result;

use super::common::{ListArgs, print_listing, print_saved};
use super::one_of;
use super::output::Output;
use crate::process;

#[derive(clap::Args)]
pub struct About {
    /// What the fact is about
    subject: String,
    /// The relation
    predicate: String,
    /// Its project, or `global` [default: the current one]
    #[arg(long, short)]
    project: Option<String>,
}

impl About {
    fn statement(self, object: String) -> Statement {
        Statement {
            subject: self.subject,
            predicate: self.predicate,
            project: self.project,
            object,
            ..Statement::default()
        }
    }
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// Add a fact, beside any other values
    Add {
        #[command(flatten)]
        about: About,
        /// The value
        #[arg(allow_negative_numbers = true)]
        object: String,
        /// When it starts to hold
        #[arg(long, value_name = "DATE")]
        from: Option<String>,
        /// When it stops; a date includes that day
        #[arg(long, value_name = "DATE")]
        until: Option<String>,
        /// Where it came from
        #[arg(long)]
        source: Option<String>,
    },
    /// End a fact; it stays in the timeline
    End {
        #[command(flatten)]
        about: About,
        /// The value [default: every value]
        #[arg(allow_negative_numbers = true)]
        object: Option<String>,
        /// When; a date includes that day [default: now]
        #[arg(long, value_name = "DATE")]
        at: Option<String>,
    },
    /// Replace the value: the old one ends at the instant the new one starts
    Supersede {
        #[command(flatten)]
        about: About,
        /// The new value
        #[arg(allow_negative_numbers = true)]
        object: String,
        /// When; a date means its midnight [default: now]
        #[arg(long, value_name = "DATE")]
        at: Option<String>,
        /// Where it came from
        #[arg(long)]
        source: Option<String>,
    },
    /// Show an entity's facts
    Query {
        /// A subject or an object
        entity: String,
        /// Only those that held at this date or time, such as `now`
        #[arg(long, value_name = "DATE")]
        as_of: Option<String>,
        /// Whether it must be the subject (outgoing) or the object (incoming)
        #[arg(long, default_value = "both", value_parser = one_of::<Direction>(Direction::NAMES.iter().copied()))]
        direction: Direction,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Show facts in the order they started
    Timeline {
        /// Only this entity's
        entity: Option<String>,
        #[command(flatten)]
        list: ListArgs,
    },
}

pub fn run(action: Action, output: &mut Output) -> Result<()> {
    let facts = match action {
        Action::Add { about, object, from, until, source } => {
            let statement = Statement { from, until, source, ..about.statement(object) };
            return print_saved(output, &process::writing(|memory| memory.add_fact(&statement))?);
        }
        Action::Supersede { about, object, at, source } => {
            let statement = Statement { from: at, source, ..about.statement(object) };
            return print_saved(output, &process::writing(|memory| memory.supersede_fact(&statement))?);
        }
        Action::End { about, object, at } => process::writing(|memory| {
            memory.end_fact(&Statement { until: at, ..about.statement(object.unwrap_or_default()) })
        })?,
        Action::Query { entity, as_of, direction, list } => {
            process::open()?.facts(Some(&entity), as_of.as_deref(), direction, &list.options(output))?
        }
        Action::Timeline { entity, list } => {
            process::open()?.facts(entity.as_deref(), None, Direction::Both, &list.options(output))?
        }
    };
    print_listing(output, "facts", &facts)
}

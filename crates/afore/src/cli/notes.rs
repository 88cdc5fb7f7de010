//! `afore remember` and `afore note`.

use afore_memory::{NewNote, NoteChange, NoteFields, NoteFilter};
use afore_model::text::counted;
use afore_model::{NoteKind, Result};
use serde_json::json;

use super::common::{ListArgs, print_changed, print_listing, print_saved, text_or_stdin};
use super::one_of;
use super::output::{Output, STRONG};
use crate::process;

#[derive(clap::Args)]
pub struct Fields {
    /// What the note is for [default: record]
    #[arg(long, value_parser = one_of::<NoteKind>(NoteKind::NAMES.iter().copied()))]
    kind: Option<NoteKind>,
    /// Its subject within the project
    #[arg(long)]
    topic: Option<String>,
    /// A tag, matched exactly; repeat for more
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
    /// An item that it refers to; [[ID]] in the text does the same
    #[arg(long = "ref", value_name = "ID")]
    refs: Vec<String>,
    /// Put it in hot memory, which every conversation starts with
    #[arg(long)]
    pin: bool,
    /// Its priority in hot memory, from 0 to 100 [default: 50]
    #[arg(long, value_name = "N")]
    priority: Option<usize>,
    /// Where it came from
    #[arg(long)]
    source: Option<String>,
}

impl Fields {
    fn with_text(self, text: Option<String>) -> Result<NoteFields> {
        let Self { kind, topic, tags, refs, pin, priority, source } = self;
        let (text, tags) = (text.map(text_or_stdin).transpose()?, (!tags.is_empty()).then_some(tags));
        Ok(NoteFields { text, kind, topic, tags, refs, pin: pin.then_some(true), priority, source })
    }
}

#[derive(clap::Args)]
pub struct RememberArgs {
    /// The note, or - to read it from standard input
    #[arg(allow_hyphen_values = true)]
    text: String,
    /// Its project, or `global` [default: the current one, or outside any `global`]
    #[arg(long, short)]
    project: Option<String>,
    /// The note that it corrects
    #[arg(long, value_name = "ID")]
    supersedes: Option<String>,
    #[command(flatten)]
    fields: Fields,
}

#[derive(clap::Args)]
pub struct Target {
    /// The note
    id: String,
    /// Refuse unless the note is still at this revision
    #[arg(long, value_name = "N")]
    expect_revision: Option<u64>,
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// List notes, the most recently changed first
    List {
        /// Only this kind
        #[arg(long, value_parser = one_of::<NoteKind>(NoteKind::NAMES.iter().copied()))]
        kind: Option<NoteKind>,
        /// Only this topic
        #[arg(long)]
        topic: Option<String>,
        /// Only notes with this tag; repeat to require more
        #[arg(long = "tag", value_name = "TAG")]
        tags: Vec<String>,
        /// Superseded and retracted notes too
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Change a note in place, keeping its history
    Revise {
        #[command(flatten)]
        target: Target,
        /// The new text, or - to read it from standard input
        text: Option<String>,
        #[command(flatten)]
        fields: Fields,
        /// Take it out of hot memory
        #[arg(long, conflicts_with_all = ["pin", "priority"])]
        unpin: bool,
        /// Remove its tags
        #[arg(long, conflicts_with = "tags")]
        untag: bool,
    },
    /// Add text at the end of a note
    Append {
        #[command(flatten)]
        target: Target,
        /// The text, or - to read it from standard input
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
    /// Withdraw a note that is wrong, and has no correction
    Retract {
        #[command(flatten)]
        target: Target,
        /// Why
        #[arg(default_value = "no reason given")]
        reason: String,
    },
    /// Show the projects and topics that notes have
    Topics {
        /// Only this project
        #[arg(long, short)]
        project: Option<String>,
    },
}

pub fn remember(RememberArgs { text, project, supersedes, fields }: RememberArgs, output: &mut Output) -> Result<()> {
    let note = NewNote { fields: fields.with_text(Some(text))?, project, supersedes };
    print_saved(output, &process::writing(|memory| memory.remember(&note))?)
}

pub fn run(action: Action, output: &mut Output) -> Result<()> {
    let (target, change) = match action {
        Action::List { kind, topic, tags, all, list } => {
            let notes = process::open()?
                .notes(&NoteFilter { kind, topic, tags, include_retired: all }, &list.options(output))?;
            return print_listing(output, "notes", &notes);
        }
        Action::Topics { project } => {
            let topics = process::open()?.topics(project.as_deref())?;
            let rows = topics.iter().map(|count| {
                [count.project.clone(), count.topic.clone().unwrap_or_else(|| "-".into()), counted(count.notes, "note")]
            });
            return output.print(&json!({ "topics": topics }), |page| match topics.is_empty() {
                true => page.remark("No notes."),
                false => page.table(STRONG, &rows.collect::<Vec<_>>()),
            });
        }
        Action::Revise { target, text, fields, unpin, untag } => {
            let fields = fields.with_text(text)?;
            let fields = NoteFields {
                pin: fields.pin.or(unpin.then_some(false)),
                tags: fields.tags.clone().or(untag.then(Vec::new)),
                ..fields
            };
            (target, NoteChange { fields, ..NoteChange::default() })
        }
        Action::Append { target, text } => {
            (target, NoteChange { append: Some(text_or_stdin(text)?), ..NoteChange::default() })
        }
        Action::Retract { target, reason } => (target, NoteChange { retract: Some(reason), ..NoteChange::default() }),
    };
    let change = NoteChange { expected_revision: target.expect_revision, ..change };
    let verb = if change.retract.is_some() { "Retracted" } else { "Revised" };
    print_changed(output, &process::writing(|memory| memory.revise(&target.id, &change))?, verb)
}

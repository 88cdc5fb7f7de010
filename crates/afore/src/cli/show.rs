//! `afore show`.

use std::io::IsTerminal;

use afore_memory::{ShowOptions, Shown};
use afore_model::text::head;
use afore_model::{Id, Result};

use super::common::indented;
use super::output::{FAINT, MATCH, Output, Page, STRONG, local};
use super::search::{heading, place};

/// Neighbours shown on each side when a person reads at a terminal.
const TERMINAL_NEIGHBOURS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// An id from a search or from `afore sessions`, or its start
    id: String,
    /// Messages to show before it on its branch [default: 2 on a terminal, else 0]
    #[arg(long, short = 'B', value_name = "N")]
    before: Option<usize>,
    /// Messages to show after it [default: 2 on a terminal, else 0]
    #[arg(long, short = 'A', value_name = "N")]
    after: Option<usize>,
    /// Start at this character
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: usize,
    /// Show at most this many characters [default: all]
    #[arg(long, value_name = "N")]
    max_chars: Option<usize>,
    /// List every version of it
    #[arg(long)]
    history: bool,
}

pub fn run(Args { id, before, after, offset, max_chars, history }: Args, output: &mut Output) -> Result<()> {
    let neighbours = if !output.is_json() && std::io::stdout().is_terminal() { TERMINAL_NEIGHBOURS } else { 0 };
    let (before, after) = (before.unwrap_or(neighbours), after.unwrap_or(neighbours));
    let options = ShowOptions { id, before, after, offset, max_chars, history };
    let shown = afore_sync::remote::show(&mut crate::process::open()?, &options)?;
    output.print(&shown, |page| describe(page, &shown))
}

fn describe(page: &mut Page, shown: &Shown) {
    heading(page, &shown.citation);
    page.styled(FAINT, place(&shown.citation).map(|place| place + "\n").unwrap_or_default());
    page.line(if shown.abandoned { "On a branch that the conversation left.\n" } else { "" });
    let (mut rest, mut position) = (shown.text.as_str(), shown.offset);
    for message in &shown.messages {
        let before = head(rest, message.offset - position);
        let line = rest[before.len()..].lines().next().unwrap_or_default();
        page.text(before);
        page.styled(if message.id == shown.citation.id { MATCH } else { STRONG }, line);
        (rest, position) = (&rest[before.len() + line.len()..], message.offset + line.chars().count());
    }
    page.line(rest.trim_end_matches('\n'));
    for version in &shown.history {
        page.styled(
            STRONG,
            format_args!("\nRevision {} · {} · {}", version.revision, local(version.time), version.author),
        )
        .line("");
        indented(page, &version.text);
    }
    if !shown.backlinks.is_empty() {
        page.line(format_args!(
            "\nReferred to by: {}",
            shown.backlinks.iter().map(Id::short).collect::<Vec<_>>().join(", ")
        ));
    }
    if !shown.subagents.is_empty() {
        page.line(format_args!("\nSubagents: {}", shown.subagents.join(", ")));
    }
    if let Some(resume) = &shown.resume {
        page.styled(FAINT, "\nResume: ").line(resume);
    }
    if let Some(next) = shown.next_offset {
        page.remark(format_args!("{} more characters: --offset {next}", shown.total_chars - next));
    }
}

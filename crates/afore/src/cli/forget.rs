//! `afore forget` and `afore trash`.

use std::io::{IsTerminal, stderr, stdin};

use afore_memory::{Excerpt, ForgetPlan, Memory, Selection};
use afore_model::text::counted;
use afore_model::{Error, Result};
use serde_json::json;

use super::common::indented;
use super::output::{FAINT, Output, Page, local};
use super::search::heading;
use crate::process;

/// How many entries of the trash a person sees unless they ask.
const TERMINAL_LIMIT: usize = 20;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Move something to the trash, or erase it for good
    Forget(Args),
    /// List, restore or erase what was forgotten
    Trash {
        #[command(subcommand)]
        action: Option<Action>,
    },
}

#[derive(clap::Args)]
pub struct Args {
    /// The ids of notes, messages, sessions or anything else
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// This session, with its subagents
    #[arg(long, value_name = "ID")]
    session: Option<String>,
    /// What is in this project, by name or folder
    #[arg(long, short)]
    project: Option<String>,
    /// What was said or written from this date on
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// What was said or written up to and including this date
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// What holds exactly this text, in any letter case
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// Erase it from every file, here and on the machines that sync with this one
    #[arg(long)]
    purge: bool,
    /// Do not preview or ask
    #[arg(long, short)]
    yes: bool,
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// List the trash, the last forgotten first (the default)
    List {
        /// How many to show [default: 20, or all with --json]
        #[arg(long, short = 'n', value_name = "N")]
        limit: Option<usize>,
        /// How many to pass over
        #[arg(long, value_name = "N", default_value_t = 0)]
        offset: usize,
    },
    /// Bring things back
    Restore {
        /// Their ids
        #[arg(value_name = "ID", required_unless_present = "all")]
        ids: Vec<String>,
        /// Everything in the trash
        #[arg(long, conflicts_with = "ids")]
        all: bool,
    },
    /// Erase all that is in the trash, for good
    Empty {
        /// Do not preview or ask
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn run(command: Command, output: &mut Output) -> Result<()> {
    let mut memory = process::open()?;
    let result = match command {
        Command::Forget(args) => forget(&mut memory, args, output),
        Command::Trash { action } => match action.unwrap_or(Action::List { limit: None, offset: 0 }) {
            Action::List { limit, offset } => return list(&memory, offset, limit, output),
            Action::Restore { ids, all } => restore(&mut memory, (!all).then_some(&ids), output),
            Action::Empty { yes } => {
                memory.plan_emptying_trash().and_then(|plan| carry_out(&mut memory, &plan, yes, output))
            }
        },
    };
    // Also after a failure: it finishes a purge that another process held up.
    process::index_in_background(&mut memory);
    result
}

fn forget(memory: &mut Memory, args: Args, output: &mut Output) -> Result<()> {
    let Args { ids, session, project, since, until, search, purge, yes } = args;
    let needs_consent = ids.is_empty() || (purge && can_ask(output));
    let plan = memory.plan_forgetting(&Selection { ids, session, project, since, until, search }, purge)?;
    carry_out(memory, &plan, yes || !needs_consent, output)
}

fn carry_out(memory: &mut Memory, plan: &ForgetPlan, mut is_sure: bool, output: &mut Output) -> Result<()> {
    let is_asking = !is_sure && !plan.is_empty() && can_ask(output);
    if is_asking {
        output.print(&(), |page| preview(page, plan))?;
        is_sure = confirm(if plan.purge { "Erase for good?" } else { "Move to the trash?" })?;
    }
    if is_sure {
        memory.forget(plan)?;
    }
    let mut report = json!(plan);
    report["preview"] = (!is_sure).into();
    if is_sure && plan.purge {
        // The caller may be an agent, whose transcript would keep the words.
        report["items"] =
            plan.items.iter().map(|item| json!({ "id": item.citation.id, "kind": item.citation.kind })).collect();
    }
    output.print(&report, |page| match is_sure {
        _ if plan.is_empty() => {
            page.line("Nothing to forget.");
            page.warnings(&plan.warnings);
        }
        true if plan.purge => page.line(format_args!("Erased {} for good.", summary(plan))),
        true => {
            page.line(format_args!("Moved {} to the trash.", summary(plan)));
            page.warnings(&plan.warnings);
            page.remark("`afore trash restore ID` undoes it; `afore trash empty` makes it final.");
        }
        false if is_asking => page.line("Nothing was forgotten."),
        false => {
            preview(page, plan);
            page.remark("Nothing was forgotten. Add --yes to go ahead.");
        }
    })
}

fn preview(page: &mut Page, plan: &ForgetPlan) {
    plan.items.iter().for_each(|item| excerpt(page, item));
    if plan.more > 0 {
        page.styled(FAINT, format_args!("… and {} more", plan.more)).line("");
    }
    match plan.purge {
        true => page.line(format_args!("This would erase {} for good.", summary(plan))),
        false => page.line(format_args!("This would move {} to the trash.", summary(plan))),
    }
    page.warnings(&plan.warnings);
}

/// As in `4 messages, 1 session`.
fn summary(plan: &ForgetPlan) -> String {
    let noun = |kind: &'static str| match kind {
        "diary" => "diary page",
        "doc" => "document section",
        "mail" => "mail event",
        kind => kind,
    };
    let mut parts: Vec<String> = plan.kinds.iter().map(|(kind, count)| counted(*count, noun(kind))).collect();
    parts.extend((plan.titles > 0).then(|| counted(plan.titles, "session title")));
    parts.join(", ")
}

fn excerpt(page: &mut Page, excerpt: &Excerpt) {
    heading(page, &excerpt.citation);
    indented(page, &excerpt.text);
}

fn can_ask(output: &Output) -> bool {
    !output.is_json() && stdin().is_terminal() && stderr().is_terminal()
}

fn confirm(question: &str) -> Result<bool> {
    eprint!("{question} [y/N] ");
    let mut answer = String::new();
    stdin().read_line(&mut answer).map_err(|cause| Error::io("read", "the terminal".as_ref(), &cause))?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

fn list(memory: &Memory, offset: usize, limit: Option<usize>, output: &mut Output) -> Result<()> {
    let trash = memory.trash(offset, limit.or((!output.is_json()).then_some(TERMINAL_LIMIT)))?;
    output.print(&trash, |page| {
        for item in &trash.items {
            excerpt(page, &item.excerpt);
            page.styled(FAINT, format_args!("  forgotten {}", local(item.forgotten))).line("\n");
        }
        match trash.next_offset {
            Some(next) => page.remark(format_args!("More: afore trash list --offset {next}")),
            None if trash.items.is_empty() => page.remark("The trash is empty."),
            None => {}
        }
    })
}

fn restore(memory: &mut Memory, ids: Option<&Vec<String>>, output: &mut Output) -> Result<()> {
    let report = memory.untrash(ids.map(Vec::as_slice))?;
    output.print(&report, |page| {
        page.line(format_args!("Restored {}.", counted(report.restored.len(), "item")));
        page.warnings(&report.warnings);
    })
}

//! `afore sessions`.

use afore_memory::SessionOptions;
use afore_model::{Harness, Result};

use super::one_of;
use super::output::{ID, Output, local};

/// How many a person sees unless they ask. A program gets all.
const TERMINAL_LIMIT: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Only this project, by name or folder
    #[arg(long, short)]
    project: Option<String>,
    /// Only this harness
    #[arg(long, value_parser = one_of::<Harness>(Harness::NAMES.iter().copied()))]
    harness: Option<Harness>,
    /// Only sessions active on or after this date
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Only sessions started on or before this date
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// How many to show [default: 20, or all with --json]
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<usize>,
    /// How many to pass over
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: usize,
}

pub fn run(Args { project, harness, since, until, limit, offset }: Args, output: &mut Output) -> Result<()> {
    let limit = limit.or((!output.is_json()).then_some(TERMINAL_LIMIT));
    let options = SessionOptions { project, harness, since, until, limit, offset };
    let list = crate::process::open()?.sessions(&options)?;
    output.print(&list, |page| {
        let rows = list.sessions.iter().map(|session| {
            let (updated, harness) = (local(session.updated), session.harness.to_string());
            [
                session.item.short(),
                updated,
                harness,
                session.project.clone(),
                format!("{:>4}", session.messages),
                session.title.clone(),
            ]
        });
        page.table(ID, &rows.collect::<Vec<_>>());
        page.warnings(&list.warnings);
        match list.next_offset {
            Some(next) => page.remark(format_args!("More: --offset {next}")),
            None if list.sessions.is_empty() => {
                page.remark("No sessions. `afore import` reads your harnesses' history.")
            }
            None => {}
        }
    })
}

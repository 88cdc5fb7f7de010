//! `afore setup`.

use afore_model::text::counted;
use afore_model::{Harness, Result};

use crate::cli::input::one_of;
use crate::cli::output::{FAINT, Output, Page, STRONG};
use crate::cli::{progress, welcome};
use crate::setup::{self, Options, Report};

#[derive(clap::Args)]
pub struct Args {
    /// The harnesses [default: all that are installed]
    #[arg(value_name = "HARNESS", ignore_case = true, value_parser = one_of::<Harness>(Harness::NAMES.iter().copied()))]
    harnesses: Vec<Harness>,
    /// Take afore out again. What is stored stays
    #[arg(long)]
    remove: bool,
    /// List the files that would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(Args { harnesses, remove, dry_run }: Args, output: &mut Output) -> Result<()> {
    let options = Options { harnesses, remove, dry_run };
    let environment = crate::process::environment()?;
    let report = setup::run(&environment, &options, &mut progress::bar(output))?;
    let history =
        (!remove && !dry_run && !output.is_json()).then(|| welcome::after_setup(&environment, output.window()));
    output.print(&report, |page| describe(page, &report, remove, history))?;
    report.error.map_or(Ok(()), Err)
}

fn describe(page: &mut Page, report: &Report, remove: bool, history: Option<impl FnOnce(&mut Page)>) {
    for done in &report.harnesses {
        let outcome = match (done.changes.is_empty(), remove, report.dry_run) {
            (true, true, _) => "was not set up",
            (true, false, _) => "has afore in its settings already",
            (false, _, true) => "would change",
            (false, true, false) => "no longer uses afore",
            (false, false, false) => "now has afore in its settings",
        };
        page.styled(STRONG, done.harness).line(format_args!(" {outcome}"));
        for change in &done.changes {
            page.styled(FAINT, format_args!("  {:7}", change.action)).line(change.path.display());
        }
        if done.messages > 0 {
            let (messages, sessions) = (counted(done.messages, "message"), counted(done.sessions_new, "new session"));
            page.line(format_args!("  Imported {messages}, with {sessions}."));
        }
    }
    history.into_iter().for_each(|write| write(page));
    if report.dry_run {
        page.remark(if remove { "Nothing was changed." } else { "Nothing was changed, and no history was imported." });
    }
    if !report.next_steps.is_empty() && !report.harnesses.is_empty() {
        page.line("");
    }
    report.next_steps.iter().flat_map(|step| step.lines()).for_each(|line| page.line(line));
    page.warnings(&report.warnings);
}

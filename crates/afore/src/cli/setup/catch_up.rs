//! `afore watch` and `afore schedule`.

use std::path::PathBuf;
use std::time::Duration;

use afore_memory::{BackupPlan, ImportReport};
use afore_model::text::counted;
use afore_model::{Result, Time};
use clap::value_parser;
use serde_json::json;

use crate::background::job_variables;
use crate::background::schedule::{Job, Scheduler, installed};
use crate::cli::input::one_of;
use crate::cli::output::{Output, Page, STRONG, local};
use crate::setup::variables::Needs;
use crate::{background, process};

#[derive(clap::Args)]
pub struct WatchArgs {
    /// How long to wait between looks
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = value_parser!(u64).range(1..=86_400))]
    interval: u64,
    /// Look once, have what is new embedded and synced, and exit
    #[arg(long, conflicts_with = "interval")]
    once: bool,
}

#[derive(clap::Args)]
pub struct ScheduleArgs {
    /// How often to import
    #[arg(long, value_name = "MINUTES", default_value_t = 15, value_parser = value_parser!(u32).range(1..=1_440))]
    every: u32,
    /// The scheduler [default: launchd on macOS, schtasks on Windows, else systemd if it runs, else cron]
    #[arg(long, value_name = "SCHEDULER", value_parser = one_of::<Scheduler>(Scheduler::NAMES.iter().copied()))]
    with: Option<Scheduler>,
    /// Also keep verified daily backups in this folder
    #[arg(long, value_name = "DIR")]
    backup: Option<PathBuf>,
    /// How many of those backups to keep
    #[arg(long, value_name = "N", default_value_t = 7, requires = "backup")]
    keep: usize,
    /// Take the job out again
    #[arg(long, conflicts_with_all = ["every", "with", "backup"])]
    remove: bool,
    /// Print the job, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn watch(&WatchArgs { interval, once }: &WatchArgs, output: &mut Output) -> Result<()> {
    let environment = process::environment()?;
    if once {
        let report = background::catch_up(&environment)?;
        return output.print(&report, |page| describe(page, &report));
    }
    // With --json there is no last value to print, so it prints none.
    let is_silent = output.is_json();
    if !is_silent {
        output.print(&(), |page| page.remark("Watching for new conversations. Ctrl-C stops it."))?;
    }
    background::watch(&environment, Duration::from_secs(interval), |outcome| {
        let printed = Output::new(false).print(&(), |page| match outcome {
            Ok(report) if is_silent => page.warnings(&report.warnings),
            Ok(report) => describe(page, report),
            Err(error) => page.warnings(std::slice::from_ref(&error.message)),
        });
        if let Err(error) = printed {
            tracing::debug!(code = %error.code, "could not print what was imported");
        }
    })
}

fn describe(page: &mut Page, report: &ImportReport) {
    let tallies = report.migrations.iter().flat_map(|migration| migration.stores.values());
    let files = [(report.documents, "document"), (tallies.map(|tally| tally.new + tally.updated).sum(), "note")];
    let mut stored = vec![counted(report.messages, "new message")];
    stored.extend(files.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun)));
    page.line(format_args!("{}  Stored {}.", local(Time::now()), stored.join(", ")));
    page.warnings(&report.warnings);
}

pub fn schedule(args: &ScheduleArgs, output: &mut Output) -> Result<()> {
    let &ScheduleArgs { every, with, ref backup, keep, remove, dry_run } = args;
    let environment = process::environment()?;
    if remove {
        let schedulers = installed(&environment);
        schedulers.iter().filter(|_| !dry_run).try_for_each(|scheduler| scheduler.remove(&environment))?;
        if !dry_run {
            BackupPlan::remove(&environment)?;
        }
        return output.print(&json!({ "dry_run": dry_run, "removed": schedulers }), |page| {
            let verb = if dry_run { "Would remove" } else { "Removed" };
            schedulers.iter().for_each(|scheduler| page.line(format_args!("{verb} the job from {scheduler}.")));
            if schedulers.is_empty() {
                page.line("Nothing is scheduled.");
            }
        });
    }
    let job = Job::plan(&environment, with, every)?;
    let backups = match backup {
        Some(folder) => Some(BackupPlan::new(&environment, folder, keep)?),
        None => BackupPlan::load(&environment)?,
    };
    if !dry_run {
        backups.iter().filter(|_| backup.is_some()).try_for_each(|plan| plan.save(&environment))?;
        job.install(&environment)?;
    }
    let mut value = json!(job);
    value["dry_run"] = dry_run.into();
    let warnings = job_variables::warnings(&environment, &Needs::of(&environment), &job.text());
    value["warnings"] = json!(warnings);
    value["backups"] = json!(backups);
    output.print(&value, |page| {
        page.warnings(&warnings);
        if dry_run {
            job.files
                .iter()
                .for_each(|file| page.styled(STRONG, file.path.display()).line(format_args!("\n{}", file.text)));
            job.cron_line.iter().for_each(|line| page.line(line));
        } else {
            let minutes = counted(every, "minute");
            page.line(format_args!(
                "{} now imports every {minutes}. `afore schedule --remove` stops it.",
                job.scheduler
            ));
            if let Some(BackupPlan { folder, keep, .. }) = &backups {
                page.line(format_args!(
                    "It backs up to {} daily and after a purge, and keeps {keep}.",
                    folder.display()
                ));
            }
        }
    })
}

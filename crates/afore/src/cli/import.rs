//! `afore import`.

use std::path::PathBuf;

use afore_memory::{Format, ImportOptions, ImportOutcome, Migration, Tally};
use afore_model::Result;
use afore_model::text::counted;

use super::input::one_of;
use super::output::{Output, Page, STRONG};
use super::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders to read, or another memory tool's store [default: every harness's own places]
    paths: Vec<PathBuf>,
    /// What the paths hold [default: detected]
    #[arg(long = "from", value_name = "FORMAT", ignore_case = true, value_parser = one_of::<Format>(Format::names()))]
    format: Option<Format>,
    /// With paths, file what is new under this project; without, import only this project
    #[arg(long)]
    project: Option<String>,
    /// Import only the session whose id starts with this, and its subagents
    #[arg(long, value_name = "ID")]
    session: Option<String>,
    /// Import only sessions active on or after this date
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Skip sessions with fewer prompts and answers [default: as configured, or 0]
    #[arg(long, value_name = "N")]
    min_messages: Option<usize>,
    /// Skip sessions in which the assistant wrote fewer characters of prose [default: as configured, or 0]
    #[arg(long, value_name = "N")]
    min_assistant_chars: Option<usize>,
    /// List each session as new, grown or skipped, and store nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let Args { paths, format, project, session, since, min_messages, min_assistant_chars, dry_run } = args;
    let options = ImportOptions { paths, format, project, session, since, dry_run, ..ImportOptions::default() };
    #[cfg(unix)]
    crate::process::let_others_go_first();
    let mut memory = crate::process::open()?;
    memory.set_import_minimums(min_messages, min_assistant_chars);
    let outcome = memory.import_and_mend(&options, &mut progress::bar(output))?;
    if !dry_run {
        crate::process::sync_and_index_in_background(&mut memory);
    }
    output.print(&outcome, |page| describe(page, &outcome, &options))?;
    outcome.error.map_or(Ok(()), Err)
}

fn describe(page: &mut Page, outcome: &ImportOutcome, options: &ImportOptions) {
    let (report, corrections) = (&outcome.report, outcome.corrected + outcome.sessions_corrected);
    let rows = report.sessions.iter().map(|session| {
        let outcome = session.reason.map_or_else(|| counted(session.messages, "message"), str::to_owned);
        let outcome = if session.subagent { format!("{outcome} (subagent)") } else { outcome };
        [session.status.to_string(), session.harness.to_string(), session.id.clone(), session.project.clone(), outcome]
    });
    page.table(STRONG, &rows.collect::<Vec<_>>());
    let verb = if report.dry_run { "Would store" } else { "Stored" };
    report.migrations.iter().for_each(|migration| describe_migration(page, migration, report.dry_run));
    if !report.migrations.is_empty() && report.files == report.migrations.len() as u64 {
        // Nothing else was read.
    } else if report.files == 0 && options.paths.is_empty() && corrections == 0 {
        page.line("Found no history of any harness in `afore sources --all`. If it is elsewhere: afore import FOLDER");
    } else if report.records > 0 {
        let (records, messages) = (counted(report.records, "record"), counted(report.messages, "message"));
        page.line(format_args!(
            "{verb} {records}, with {messages} and {}.",
            counted(report.sessions_new, "new session")
        ));
    } else if report.documents > 0 && report.messages + report.revised + report.sessions_new == 0 {
        page.line(format_args!(
            "{verb} {} of {}.",
            counted(report.sections, "section"),
            counted(report.documents, "document")
        ));
    } else if report.messages + report.revised + report.sessions_new == 0 {
        if corrections == 0 && outcome.error.is_none() {
            let others = report.files - report.migrations.len() as u64;
            let noun = if report.migrations.is_empty() { "file" } else { "other file" };
            page.line(format_args!("Nothing new in {}.", counted(others, noun)));
        }
    } else {
        let (messages, new) = (counted(report.messages, "message"), counted(report.sessions_new, "new session"));
        page.line(format_args!(
            "{verb} {messages}: {new}, {} grown, {}.",
            report.sessions_grown,
            counted(report.subagents_new, "subagent")
        ));
    }
    let details = [
        (report.records_known, "record", "stored already, or purged here"),
        (outcome.automated_new, "automated session", "kept apart; `afore sessions --automated` lists such sessions"),
        (report.revised, "message", "revised"),
        (outcome.corrected, "message", "corrected"),
        (outcome.sessions_corrected, "session", "corrected"),
        (if report.messages + report.revised > 0 { report.documents } else { 0 }, "document", "new or changed"),
        (report.sessions_skipped, "session", "skipped"),
        (report.masked, "secret", "masked"),
        (report.clipped, "huge tool output", "cut to head and tail"),
        (report.damaged, "damaged line", "left out"),
    ];
    for (count, noun, fate) in details.into_iter().filter(|(count, ..)| *count > 0) {
        page.line(format_args!("{} {fate}.", counted(count, noun)));
    }
    if !report.unknown.is_empty() {
        let types = report.unknown.iter().map(|(name, count)| format!("{name} ({count})")).collect::<Vec<_>>();
        page.line(format_args!("Passed over records of unknown type: {}.", types.join(", ")));
    }
    let is_vault = report.migrations.iter().any(|migration| migration.tool == afore_memory::Peer::Markdown);
    if !report.dry_run && (options.format == Some(Format::Docs) || is_vault && !options.paths.is_empty()) {
        page.line("Later changes are imported by themselves. `afore folders` lists what is followed.");
    }
    page.warnings(&report.warnings);
}

fn describe_migration(page: &mut Page, migration: &Migration, dry_run: bool) {
    let verb = if dry_run { "Would import" } else { "Imported" };
    page.line(format_args!("{verb} {} ({}):", migration.path.display(), migration.tool));
    let rows = migration.stores.iter().map(|(store, Tally { found, new, updated, known, forgotten })| {
        let fates = [(new, "new"), (updated, "updated"), (known, "stored already"), (forgotten, "forgotten here")];
        let fates = fates.iter().filter(|(count, _)| **count > 0).map(|(count, fate)| format!("{count} {fate}"));
        [format!("  {store}"), found.to_string(), fates.collect::<Vec<_>>().join(", ")]
    });
    page.table(STRONG, &rows.collect::<Vec<_>>());
    if migration.copies > 0 {
        let copies = counted(migration.copies, "note");
        page.line(format_args!("Kept out of search, since afore has the conversation itself: {copies}."));
    }
    for (address, asks) in &migration.owed {
        page.line(format_args!(
            "{address} still owes {}; `afore mail inbox --as ADDRESS` lists what.",
            counted(*asks, "answer")
        ));
    }
    for left in &migration.left_behind {
        let more = if (left.names.len() as u64) < left.count { ", …" } else { "" };
        let names = if left.names.is_empty() { String::new() } else { format!(": {}{more}", left.names.join(", ")) };
        page.line(format_args!("Left behind: {} ({}{names}). {}", left.what, left.count, left.why));
    }
}

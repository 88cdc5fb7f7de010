//! `afore export`, `afore backup`, `afore restore` and `afore salvage`.

use std::path::PathBuf;

use afore_memory::{ExportFormat, ExportOptions};
use afore_model::text::counted;
use afore_model::{Error, Result};

use super::output::{Output, local};
use super::progress;
use crate::process;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Write memory to a file, as JSONL that `afore import` reads or as Markdown, or one conversation for a colleague
    Export {
        /// The file to write: a new one, or an earlier export. Without it, a conversation is printed
        #[arg(required_unless_present = "session")]
        file: Option<PathBuf>,
        /// How to write it; html is for a conversation [default: by the file's ending, else jsonl, or markdown for a conversation]
        #[arg(long, value_parser = ["jsonl", "markdown", "html"])]
        format: Option<String>,
        /// Only this conversation, masked and made for reading; `last` is the latest
        #[arg(long, value_name = "ID", conflicts_with = "project")]
        session: Option<String>,
        /// Only this project, by name or folder, or `global`
        #[arg(long, short)]
        project: Option<String>,
    },
    /// Copy the store, the configuration, and the vault with its key to a folder; safe while agents run
    Backup {
        /// A new or empty folder, or an earlier backup to replace
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Bring a backup back, keeping aside what it replaces
    Restore {
        /// A folder that `afore backup` wrote
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Copy every sound record of a damaged store, and the settings, to a new data folder
    Salvage {
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn run(command: Command, output: &mut Output) -> Result<()> {
    match command {
        Command::Export { file, format, session: Some(session), .. } => {
            export_session(&session, file, format.as_deref(), output)
        }
        Command::Export { format: Some(format), .. } if format == "html" => {
            Err(Error::invalid("A page holds one conversation. Name it with --session."))
        }
        Command::Export { file, format, project, session: None } => {
            let (file, format) =
                (file.unwrap_or_default(), format.map(|format| format.parse::<ExportFormat>()).transpose()?);
            let outcome = process::open()?.export_sound(&ExportOptions { file, format, project })?;
            output.print(&outcome, |page| {
                let report = &outcome.report;
                page.warnings(&outcome.warnings);
                page.line(format_args!("Exported {} to {}", counted(report.records, "record"), report.file.display()));
            })
        }
        Command::Backup { folder } => {
            let report = process::open()?.backup(&folder)?;
            output.print(&report, |page| {
                let (records, folder) = (counted(report.records, "record"), report.folder.display());
                page.line(format_args!("Backed up and verified {records} in {folder}: {}", report.files.join(", ")));
                page.warnings(&report.warnings);
            })
        }
        Command::Salvage { folder } => {
            let environment = process::environment()?;
            let report = afore_memory::salvage(&environment, &folder, &mut progress::bar(output))?;
            output.print(&report, |page| {
                let (records, folder) = (counted(report.recovered, "record"), report.folder.display());
                page.line(format_args!("Recovered {records} into {folder}: {}", report.files.join(", ")));
                let data = environment.data.display();
                page.line(format_args!(
                    "To use it, close your agents, move {data} away, and put this folder in its place. Then run `afore setup`."
                ));
                page.remark("Delete the old folder when you are satisfied: later purges do not reach it.");
                page.warnings(&report.warnings);
            })
        }
        Command::Restore { folder } => {
            let report = afore_memory::restore(&process::environment()?, &folder, &mut progress::bar(output))?;
            match process::open() {
                Ok(mut memory) => process::sync_and_index_in_background(&mut memory),
                Err(error) => tracing::warn!(error = %error.for_log(), "could not open the restored store to index it"),
            }
            output.print(&report, |page| {
                let (records, time) = (counted(report.records, "record"), local(report.time));
                page.line(format_args!("Restored {records} from the backup of {time}: {}", report.files.join(", ")));
                if let Some(replaced) = &report.replaced {
                    page.line(format_args!("What was here before is kept in {}", replaced.display()));
                }
                page.warnings(&report.warnings);
            })
        }
    }
}

fn export_session(session: &str, file: Option<PathBuf>, format: Option<&str>, output: &mut Output) -> Result<()> {
    let ending = file.as_deref().and_then(|file| Some(file.extension()?.to_string_lossy().to_lowercase()));
    let as_page = match format.or(ending.as_deref()) {
        Some("jsonl") => {
            return Err(Error::invalid(
                "A conversation is written as markdown or html. For jsonl, export its project.",
            ));
        }
        format => matches!(format, Some("html" | "htm")),
    };
    let exported = process::open()?.export_session(session, as_page)?;
    let Some(file) = file.filter(|file| file.as_os_str() != "-") else {
        return output.print(&exported, |page| page.text(&exported.text));
    };
    exported.save(&file)?;
    let report =
        serde_json::json!({ "file": file.to_string_lossy(), "session": exported.session, "entries": exported.entries });
    output.print(&report, |page| {
        page.line(format_args!("Exported {} to {}", counted(exported.entries, "entry"), file.display()));
        page.remark("Secrets that afore recognises are masked. Read it before you pass it on.");
    })
}

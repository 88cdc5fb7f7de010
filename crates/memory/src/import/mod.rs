//! Importing: one thread reads and masks, this one writes in short transactions, and a third feeds the index.

mod batches;
mod docs;
mod exclusions;
mod follower;
mod prepare;
mod report;
mod selection;
mod transcripts;
mod writing;

use std::path::PathBuf;
use std::str::FromStr;

use afore_model::{Error, Harness, Result};
pub use report::{Change, ImportReport, SessionChange};

use crate::indexing::INDEX_PATIENCE;
use crate::{ExportFormat, Memory, Progress};

/// What a path holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One harness's transcripts.
    Harness(Harness),
    /// A project's prose and configuration.
    Docs,
    /// What `afore export` wrote as JSONL.
    Export,
}

impl Format {
    /// The spelling of every format.
    pub fn names() -> Vec<&'static str> {
        [Harness::NAMES, &["docs", "export"]].concat()
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "docs" => Ok(Self::Docs),
            "export" => Ok(Self::Export),
            "claude-code" => Ok(Self::Harness(Harness::Claude)),
            name => name.parse().map(Self::Harness).map_err(|_| {
                Error::invalid(format!("{text:?} is not a format. The formats are: {}.", Self::names().join(", ")))
            }),
        }
    }
}

/// What to import.
#[derive(Debug, Clone, Default)]
pub struct ImportOptions {
    /// Files or folders; none for every harness's own places and the configured folders.
    pub paths: Vec<PathBuf>,
    /// What they hold; `None` to detect it.
    pub format: Option<Format>,
    /// With paths, the project to file new sessions and documents under. Without, the only project to import.
    pub project: Option<String>,
    /// Only sessions whose id starts with this, and their subagents.
    pub session: Option<String>,
    /// Only sessions active on or after this date.
    pub since: Option<String>,
    /// Only sessions with at least this many prompts and answers.
    pub min_messages: usize,
    /// Only sessions in which the assistant wrote at least this many characters of prose.
    pub min_assistant_chars: usize,
    /// Report what would happen, and store nothing.
    pub dry_run: bool,
}

impl Memory {
    /// Stores what is new in the sources. When it returns, all of it is found by keyword.
    pub fn import(&mut self, options: &ImportOptions, progress: &mut dyn FnMut(Progress)) -> Result<ImportReport> {
        let is_export = |path: &PathBuf| match options.format {
            Some(format) => format == Format::Export,
            None => ExportFormat::of_file(&self.environment.absolute(path)).is_some(),
        };
        let (exports, paths): (Vec<_>, Vec<_>) = options.paths.iter().cloned().partition(is_export);
        let others = ImportOptions { paths, ..options.clone() };
        let mut report = match options.format {
            _ if !exports.is_empty() && others.paths.is_empty() => ImportReport::default(),
            Some(Format::Export) => return Err(Error::invalid("Name the export to import.")),
            Some(Format::Docs) => self.import_docs(&others, progress)?,
            Some(Format::Harness(harness)) => self.import_transcripts(&others, Some(harness), progress)?,
            None => self.import_transcripts(&others, None, progress)?,
        };
        for path in exports {
            self.import_export(&self.environment.absolute(&path), options, &mut report, progress)?;
        }
        report.dry_run = options.dry_run;
        if !options.dry_run && !self.catch_up(INDEX_PATIENCE, &mut |left| progress(Progress::Indexing { left }))? {
            report
                .warnings
                .push("Another process is writing the index. Run `afore index` when it has finished.".to_owned());
        }
        Ok(report)
    }
}

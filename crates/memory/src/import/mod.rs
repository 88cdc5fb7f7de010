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
pub(crate) use exclusions::Exclusions;
pub use report::{Change, ImportReport, SessionChange};

use crate::indexing::INDEX_PATIENCE;
use crate::{ExportFormat, Memory, Peer, Progress, migrate};

/// What a path holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One harness's transcripts.
    Harness(Harness),
    /// A project's prose and configuration.
    Docs,
    /// What `afore export` wrote as JSONL.
    Export,
    /// Another memory tool's store.
    Peer(Peer),
}

impl Format {
    /// The spelling of every format.
    pub fn names() -> Vec<&'static str> {
        [Harness::NAMES, &["docs", "export"], Peer::NAMES].concat()
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "docs" => Ok(Self::Docs),
            "export" => Ok(Self::Export),
            "claude-code" => Ok(Self::Harness(Harness::Claude)),
            name => name.parse().map(Self::Harness).or_else(|_| name.parse().map(Self::Peer)).map_err(|_| {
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
        let (peers, paths) = self.sort_out_peers(paths, options.format);
        let others = ImportOptions { paths, ..options.clone() };
        let mut report = match options.format {
            _ if exports.len() + peers.len() > 0 && others.paths.is_empty() => ImportReport::default(),
            Some(Format::Peer(tool)) => {
                return Err(Error::not_found(format!("No {tool} store is in its usual places. Name its folder.")));
            }
            Some(Format::Export) => return Err(Error::invalid("Name the export to import.")),
            Some(Format::Docs) => self.import_docs(&others, progress)?,
            Some(Format::Harness(harness)) => self.import_transcripts(&others, Some(harness), progress)?,
            None => self.import_transcripts(&others, None, progress)?,
        };
        for path in exports {
            self.import_export(&self.environment.absolute(&path), options, &mut report, progress)?;
        }
        for (tool, path) in peers {
            self.import_peer(tool, &path, options, &mut report, progress)?;
        }
        report.dry_run = options.dry_run;
        if !options.dry_run && !self.catch_up(INDEX_PATIENCE, &mut |left| progress(Progress::Indexing { left }))? {
            report
                .warnings
                .push("Another process is writing the index. Run `afore index` when it has finished.".to_owned());
        }
        Ok(report)
    }

    /// Takes other tools' stores out of `paths`. A tool that is named without a path is sought in its usual places.
    fn sort_out_peers(&self, paths: Vec<PathBuf>, format: Option<Format>) -> (Vec<(Peer, PathBuf)>, Vec<PathBuf>) {
        if let Some(Format::Peer(tool)) = format.filter(|_| paths.is_empty()) {
            let found = crate::other_memories(&self.environment).into_iter().filter(|other| other.tool == tool);
            return (found.map(|other| (tool, other.path)).collect(), paths);
        }
        let (mut peers, mut rest) = (Vec::new(), Vec::new());
        for path in paths {
            let absolute = self.environment.absolute(&path);
            let tool = match format {
                Some(Format::Peer(tool)) => Some(tool),
                Some(_) => None,
                None => migrate::detect(&absolute),
            };
            match tool {
                Some(tool) => peers.push((tool, absolute)),
                None => rest.push(path),
            }
        }
        (peers, rest)
    }
}

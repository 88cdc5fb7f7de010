//! Capture: hooks leave requests, and one process at a time serves all that have gathered.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use afore_model::{Harness, Id, IoContext, Result};
use afore_store::{FileLock, create_private_dir};
use serde::{Deserialize, Serialize};

use crate::{Environment, Format, ImportOptions, Memory};

/// A wish to have what is new in one harness's history stored.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CaptureRequest {
    /// The harness.
    pub harness: Harness,
    /// The session's file, which may lie outside the usual places.
    pub transcript: Option<PathBuf>,
}

/// The requests that wait in one data folder.
pub struct CaptureQueue(PathBuf);

impl CaptureQueue {
    /// The queue of this data folder.
    pub fn of(environment: &Environment) -> Self {
        Self(environment.hooks_folder().join("requests"))
    }

    /// Adds a request. One that is there already counts once.
    pub fn push(&self, request: &CaptureRequest) -> Result<()> {
        create_private_dir(&self.0)?;
        let json = serde_json::json!(request).to_string();
        let file = self.0.join(Id::derive("capture", &[json.as_bytes()]).to_string());
        // Written beside the queue, so that it is never read in part.
        let draft = self.0.with_extension(Id::random().short());
        fs::write(&draft, json).and_then(|()| fs::rename(&draft, &file)).at("write", &file)
    }

    /// The right to serve the queue, unless another process has it. Whoever drops it must look at the queue again.
    pub fn claim(&self) -> Result<Option<FileLock>> {
        create_private_dir(&self.0)?;
        FileLock::acquire(&self.0.with_extension("lock"), Duration::ZERO)
    }

    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.files().next().is_none()
    }

    /// Removes and returns all that waits.
    pub fn take(&self) -> Result<Vec<CaptureRequest>> {
        let mut requests = Vec::new();
        for file in self.files() {
            requests.extend(fs::read(&file).ok().and_then(|json| serde_json::from_slice::<CaptureRequest>(&json).ok()));
            fs::remove_file(&file).at("remove", &file)?;
        }
        Ok(requests)
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path())
    }
}

impl Memory {
    /// Stores what is new in the named transcripts, and then in the rest of their harnesses' history, which brings in
    /// subagents and sessions that were killed.
    pub fn capture(&mut self, requests: &[CaptureRequest]) -> Result<()> {
        let harnesses: BTreeSet<Harness> = requests.iter().map(|request| request.harness).collect();
        for harness in harnesses {
            let named = requests.iter().filter(|request| request.harness == harness);
            // A harness may name its file before it has made it.
            let paths: Vec<_> =
                named.filter_map(|request| request.transcript.clone()).filter(|path| path.is_file()).collect();
            let everything = ImportOptions { format: Some(Format::Harness(harness)), ..ImportOptions::default() };
            if !paths.is_empty() {
                self.import(&ImportOptions { paths, ..everything.clone() }, &mut |_| {})?;
            }
            self.import(&everything, &mut |_| {})?;
        }
        super::state::prune(&self.environment);
        Ok(())
    }
}

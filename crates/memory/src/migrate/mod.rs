//! Moving in from other memory tools. A store is read whole before anything is written, so damage costs nothing.

mod adopt;
mod database;
mod front_matter;
mod haul;
mod locate;
mod mail;
mod markdown;
mod memnest;
mod memoria;
mod mempalace;
mod report;
mod shelf;

use std::path::Path;

use afore_model::{Error, IoContext, Result};
use haul::Haul;
pub(crate) use locate::detect;
pub use locate::{OtherMemory, other_memories};
pub use mempalace::{fact_end, local_time};
pub use report::{LeftBehind, Migration, Tally};
pub use shelf::{Alias, Amendment, Shelved};

pub use crate::links::LinkEnd;

use crate::{ImportOptions, ImportReport, Memory, Progress};

afore_model::named_enum! {
    /// A memory tool, or a way of keeping memory, that afore imports from.
    pub enum Peer {
        /// MemPalace.
        MemPalace = "mempalace",
        /// memnest.
        Memnest = "memnest",
        /// pi-memoria.
        Memoria = "pi-memoria",
        /// A folder of Markdown notes.
        Markdown = "markdown",
    }
}

impl Memory {
    /// Imports the store of `tool` at `path`, adding to `report`.
    pub(crate) fn import_peer(
        &mut self,
        tool: Peer,
        path: &Path,
        options: &ImportOptions,
        report: &mut ImportReport,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<()> {
        let ImportOptions { session, since, min_messages, min_assistant_chars, .. } = options;
        if session.is_some() || since.is_some() || min_messages + min_assistant_chars > 0 {
            return Err(Error::invalid(format!(
                "--session, --since and the minimums select conversations, so they do not go with a {tool} store."
            )));
        }
        path.metadata().at("read", path)?;
        let mut haul = Haul::new(tool, path);
        match tool {
            Peer::MemPalace => mempalace::read(path, &self.environment, &mut haul)?,
            Peer::Memnest => memnest::read(path, &mut haul)?,
            Peer::Memoria => memoria::read(path, &mut haul)?,
            Peer::Markdown => markdown::read(path, &self.environment, &mut haul)?,
        }
        let Haul { entries, artifacts, events, warnings, report: mut migration } = haul;
        report.masked += self.adopt(entries, options, &mut migration, progress)?;
        report.masked += self.adopt_mail(artifacts, events, options.dry_run, &mut migration, &mut report.warnings)?;
        report.files += 1;
        report.warnings.extend(warnings);
        report.migrations.push(migration);
        Ok(())
    }
}

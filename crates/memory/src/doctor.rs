//! Health checks. Each says what is wrong and what to do about it.

use afore_model::Result;
use afore_model::text::counted;
use serde::Serialize;

use crate::{Environment, ImportOptions, Memory};

afore_model::named_enum! {
    /// How a check went.
    pub enum Verdict {
        /// All is well.
        Ok = "ok",
        /// Worth knowing, but nothing is lost.
        Warning = "warning",
        /// Something is broken or is being lost.
        Failed = "failed",
    }
}

/// One check.
#[derive(Debug, Clone, Serialize)]
pub struct Check {
    /// What was checked.
    pub name: String,
    /// How it went.
    pub verdict: Verdict,
    /// What was found.
    pub detail: String,
}

impl Check {
    /// A check with this outcome.
    pub fn new(name: &str, verdict: Verdict, detail: impl Into<String>) -> Self {
        Self { name: name.to_owned(), verdict, detail: detail.into() }
    }
}

/// Every check.
#[derive(Debug, Clone, Serialize)]
pub struct Diagnosis {
    /// Whether none failed.
    pub ok: bool,
    /// In the order they ran.
    pub checks: Vec<Check>,
}

impl Diagnosis {
    /// Checks the data folder and the harnesses' histories. A store that cannot be opened is a finding, not an error.
    pub fn of(environment: Environment) -> Self {
        type Probe = fn(&mut Memory) -> Result<(Verdict, String)>;
        let probes: [(&str, Probe); 8] = [
            ("config", config),
            ("store", store),
            ("keywords", keywords),
            ("meaning", meaning),
            ("sources", sources),
            ("vault", crate::vault::diagnose),
            ("purges", crate::forget::diagnose),
            ("hubs", crate::fleet::diagnose),
        ];
        let checks = match Memory::open(environment) {
            Err(error) => vec![Check::new("store", Verdict::Failed, error.message)],
            Ok(mut memory) => (probes.into_iter())
                .map(|(name, probe)| {
                    let (verdict, detail) = probe(&mut memory).unwrap_or_else(|error| (Verdict::Failed, error.message));
                    Check::new(name, verdict, detail)
                })
                .collect(),
        };
        Self::from_checks(checks)
    }

    /// Sums up `checks`.
    pub fn from_checks(checks: Vec<Check>) -> Self {
        Self { ok: checks.iter().all(|check| check.verdict != Verdict::Failed), checks }
    }
}

fn config(memory: &mut Memory) -> Result<(Verdict, String)> {
    memory.redactor()?;
    let file = memory.environment.config_file();
    Ok((
        Verdict::Ok,
        format!("{} {}", file.display(), if file.exists() { "is valid." } else { "is absent, so defaults apply." }),
    ))
}

fn store(memory: &mut Memory) -> Result<(Verdict, String)> {
    let verification = memory.store.verify()?;
    Ok(match verification.faults.is_empty() {
        true => {
            (Verdict::Ok, format!("{} match their digests and signatures.", counted(verification.records, "record")))
        }
        false => (
            Verdict::Failed,
            format!("{} Keep a copy of the data folder, then restore a backup.", verification.faults.join(" ")),
        ),
    })
}

fn keywords(memory: &mut Memory) -> Result<(Verdict, String)> {
    let index = memory.engine.keywords();
    let (damaged, state) = (index.damaged_files()?, index.state(&memory.store)?);
    Ok(if !damaged.is_empty() {
        (Verdict::Failed, format!("Index files are damaged ({}). Run `afore index --rebuild`.", damaged.join(", ")))
    } else if state.behind > 1_000 {
        (Verdict::Warning, format!("The index is {} behind. Run `afore index`.", counted(state.behind, "record")))
    } else {
        (Verdict::Ok, format!("{} indexed.", counted(state.indexed, "item")))
    })
}

fn meaning(memory: &mut Memory) -> Result<(Verdict, String)> {
    let Some(model) = memory.model()? else { return Ok((Verdict::Ok, "Turned off in the configuration.".to_owned())) };
    if !model.is_ready() {
        return Ok((
            Verdict::Warning,
            format!("The model {} is not downloaded, so search uses keywords only. Run `afore index`.", model.name()),
        ));
    }
    memory.embedder(&model)?.query("health check")?;
    let status = memory.meaning_status()?;
    Ok((
        Verdict::Ok,
        format!(
            "{} works: {} embedded, {} pending.",
            model.name(),
            counted(status.passages, "passage"),
            counted(status.pending, "item")
        ),
    ))
}

/// Reads what has not been imported yet too, so that a changed format is noticed before the first import fails on it.
fn sources(memory: &mut Memory) -> Result<(Verdict, String)> {
    let preview = memory.import(&ImportOptions { dry_run: true, ..ImportOptions::default() }, &mut |_| {})?;
    let mut problems = [memory.barren_sources()?, preview.problems].concat();
    problems.sort();
    problems.dedup();
    if !problems.is_empty() {
        let advice = "Upgrade afore, or list the file under `exclude_paths` in the configuration.";
        return Ok((Verdict::Failed, format!("{} {advice}", problems.join(" "))));
    }
    let troubled = memory.store.troubled_cursors()?;
    let (damaged, unknown) =
        troubled.iter().fold((0, 0), |sum, cursor| (sum.0 + cursor.damaged, sum.1 + cursor.unknown));
    let mut detail = format!(
        "{} found; {} not imported yet.",
        counted(preview.files, "source"),
        counted(preview.messages, "message")
    );
    if damaged + unknown > 0 {
        detail += &format!(
            " Imports passed over {} and {} of unknown type.",
            counted(damaged, "damaged line"),
            counted(unknown, "record")
        );
    }
    Ok((if damaged > 0 { Verdict::Warning } else { Verdict::Ok }, detail))
}

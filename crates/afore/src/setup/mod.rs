//! Adds afore to each harness's own settings, checks that it works there, and takes it out again.
//!
//! What each harness gets is data in its folder: see [`afore_sources::setup`].

mod assets;
mod dialogue;
mod edit;
mod entries;
mod evidence;
mod json;
mod launch;
mod plan;
pub mod plugins;
mod predecessors;
mod probe;
mod receipt;
mod server;
mod state;
mod target;
mod toml;
pub mod variables;
mod windows_command;

use std::path::PathBuf;

use afore_memory::{Environment, Format, ImportOptions, Memory, OtherMemory, Progress, other_memories};
use afore_model::{Error, Harness, Result};
use afore_sources::setup::Trust;
pub use launch::{Launch, PINNED_VARIABLES};
use plan::{Change, Plan};
use predecessors::Leftover;
pub use probe::{checks, faults};
use receipt::Receipt;
use serde::Serialize;
pub use state::state;
use target::Target;

/// What to do.
pub struct Options {
    /// None for all that are installed.
    pub harnesses: Vec<Harness>,
    pub remove: bool,
    pub dry_run: bool,
}

#[derive(Default, Serialize)]
pub struct Report {
    pub dry_run: bool,
    pub harnesses: Vec<HarnessReport>,
    /// Where the harnesses still load a memory tool that afore replaces.
    pub still_wired: Vec<Leftover>,
    /// What the person must still do, or may want to.
    pub next_steps: Vec<String>,
    pub warnings: Vec<String>,
    /// Why a harness was left out. The others were still changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

#[derive(Serialize)]
pub struct HarnessReport {
    pub harness: Harness,
    pub folder: PathBuf,
    pub changes: Vec<Change>,
    /// Sessions and messages imported from its history.
    pub sessions_new: u64,
    pub messages: u64,
}

pub fn run(environment: &Environment, options: &Options, progress: &mut dyn FnMut(Progress)) -> Result<Report> {
    let launch = Launch::current(environment)?;
    // Nothing is set up for a store that cannot be used.
    let mut memory = (!options.remove && !options.dry_run).then(|| Memory::open(environment.clone())).transpose()?;
    if memory.is_some() {
        crate::own_path::provide(environment)?;
    }
    let mut report = Report { dry_run: options.dry_run, ..Report::default() };
    for harness in options.harnesses.iter().filter(|&&harness| Target::of(harness, environment).is_none()) {
        let name = harness.display_name();
        report.warnings.push(format!(
            "{name} has no settings for afore. `afore import` reads its history, or an export that you name."
        ));
    }
    for target in targets(environment, options) {
        if let Err(error) =
            change_settings(environment, Receipt::of(environment, &target, &launch), options, &mut report)
        {
            let earlier = report.error.take().map(|earlier| earlier.message + " ").unwrap_or_default();
            report.error = Some(Error::new(error.code, earlier + &error.message));
        }
    }
    if let Some(memory) = &mut memory {
        import(memory, &mut report, progress);
    }
    if !options.remove {
        report.still_wired = predecessors::find(environment, &mut report.warnings);
    }
    report.next_steps = next_steps(environment, &launch, options, &report);
    Ok(report)
}

/// The harnesses that were set up, but have no hooks.
pub fn hookless(environment: &Environment) -> impl Iterator<Item = Harness> + use<> {
    let set_up = Receipt::all(environment).into_iter().map(|receipt| receipt.target.harness);
    set_up.filter(|&harness| afore_sources::harness::of(harness).dialect().is_none())
}

fn targets(environment: &Environment, options: &Options) -> Vec<Target> {
    let is_named = |target: &Target| options.harnesses.contains(&target.harness);
    let mut targets: Vec<_> = Harness::ALL.iter().filter_map(|harness| Target::of(*harness, environment)).collect();
    targets.retain(
        |target| if options.harnesses.is_empty() { target.is_installed(environment) } else { is_named(target) },
    );
    if options.remove {
        // Those that were set up under another value of the harness's variable.
        let others = Receipt::all(environment).into_iter().map(|receipt| receipt.target);
        let others: Vec<_> = others
            .filter(|other| (options.harnesses.is_empty() || is_named(other)) && !targets.contains(other))
            .collect();
        targets.extend(others);
    }
    targets
}

fn change_settings(environment: &Environment, receipt: Receipt, options: &Options, report: &mut Report) -> Result<()> {
    let Target { harness, folder, .. } = receipt.target.clone();
    let plan = if options.remove { Plan::to_remove(receipt) } else { Plan::to_add(receipt) }?;
    plan.check()?;
    if !options.dry_run {
        plan.apply(environment)?;
    }
    report
        .warnings
        .extend(plan.kept.iter().map(|path| format!("{} is your own, so it was left as it is.", path.display())));
    report.warnings.extend(plan.by_hand);
    report.harnesses.push(HarnessReport { harness, folder, changes: plan.changes, sessions_new: 0, messages: 0 });
    Ok(())
}

fn import(memory: &mut Memory, report: &mut Report, progress: &mut dyn FnMut(Progress)) {
    for done in &mut report.harnesses {
        let options = ImportOptions { format: Some(Format::Harness(done.harness)), ..ImportOptions::default() };
        match memory.import(&options, progress) {
            Ok(imported) => {
                (done.sessions_new, done.messages) = (imported.sessions_new, imported.messages);
                report.warnings.extend(imported.warnings);
            }
            Err(error) => report.warnings.push(format!("The history of {} was not imported. {error}", done.harness)),
        }
    }
    crate::process::sync_and_index_in_background(memory);
}

fn next_steps(environment: &Environment, launch: &Launch, options: &Options, report: &Report) -> Vec<String> {
    let mut steps = Vec::new();
    let changed = || report.harnesses.iter().filter(|done| !done.changes.is_empty());
    if changed().next().is_some() && !options.dry_run {
        steps.push("Restart any of these agents that is running.".to_owned());
    }
    if options.remove {
        steps.push(format!("Your memory is still in {}.", environment.data.display()));
        return steps;
    }
    if options.harnesses.is_empty() && report.harnesses.is_empty() && report.error.is_none() {
        steps.push("No harness was found. Name one, as `afore setup --help` lists them.".to_owned());
    }
    for done in changed() {
        let trust = afore_sources::harness::of(done.harness).setup().and_then(|setup| setup.trust.as_ref());
        let needs_approval = |trust: &&Trust| done.changes.iter().any(|change| change.path.ends_with(trust.file));
        steps.extend(trust.filter(needs_approval).map(|trust| trust.advice.to_owned()));
    }
    if !report.harnesses.is_empty() && !options.dry_run {
        steps.push("After an agent's next prompt, `afore doctor` shows whether it has loaded afore.".to_owned());
    }
    if !crate::own_path::is_on_path(launch.program.as_ref(), environment) {
        steps.push(format!("Put {} on your PATH, so that agents can run it in a shell.", launch.program));
    }
    steps.extend(offers(&other_memories(environment)));
    steps.extend(predecessors::advice(&report.still_wired));
    steps
}

/// One command for each other tool whose memory is here.
fn offers(others: &[OtherMemory]) -> Vec<String> {
    let offer = |stores: &[OtherMemory]| {
        let paths: Vec<_> = stores.iter().map(|store| launch::quoted(&store.path.to_string_lossy())).collect();
        format!("Found {0} memory. To bring it in: afore import --from {0} {1}", stores[0].tool, paths.join(" "))
    };
    others.chunk_by(|left, right| left.tool == right.tool).map(offer).collect()
}

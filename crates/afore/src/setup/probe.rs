//! Checks each harness's setup by running what the harness would run.

use std::path::Path;
use std::process::Command;

use afore_memory::{Check, Environment, Verdict};
use afore_model::Harness;
use afore_model::text::counted;
use afore_sources::setup::{Setup, Switch, Trust};
use serde_json::{Value, json};

use super::dialogue::ask;
use super::entries::{hook_command, is_our_command, server_arguments};
use super::evidence::{self, Evidence};
use super::launch::PINNED_VARIABLES;
use super::plan::Plan;
use super::plugins;
use super::receipt::Receipt;
use super::target::Target;
use super::variables::{Needs, by_name};
use crate::hooks::PROBE;

/// What `status` says of harnesses that can no longer start afore.
pub fn faults(environment: &Environment) -> Vec<String> {
    Receipt::all(environment).iter().filter_map(missing_program).collect()
}

/// One check for each harness that is set up or installed.
pub fn checks(environment: &Environment) -> Vec<Check> {
    let (receipts, mut checks) = (Receipt::all(environment), Vec::new());
    for receipt in &receipts {
        let (verdict, detail) = probe(environment, receipt).unwrap_or_else(|fault| (Verdict::Failed, fault));
        checks.push(Check::new(receipt.target.harness.name(), verdict, detail));
    }
    for &harness in Harness::ALL {
        if receipts.iter().all(|receipt| receipt.target.harness != harness)
            && Target::of(harness, environment).is_some_and(|target| target.is_installed(environment))
        {
            let (verdict, detail) = match plugins::last_use(environment, harness) {
                Some(time) => (Verdict::Ok, format!("Not set up, but its plugin last ran afore {time:#}.")),
                None => (Verdict::Warning, format!("Installed, but not set up. Run `afore setup {harness}`.")),
            };
            checks.push(Check::new(harness.name(), verdict, detail));
        }
    }
    let faults = environment.hook_faults();
    checks.extend((!faults.is_empty()).then(|| Check::new("hooks", Verdict::Warning, faults.join(" "))));
    checks
}

fn missing_program(Receipt { target: Target { harness, .. }, launch, .. }: &Receipt) -> Option<String> {
    let fault =
        || format!("{harness} is set up to run {}, which is gone. Run `afore setup {harness}`.", launch.program);
    (!Path::new(&launch.program).exists()).then(fault)
}

fn probe(environment: &Environment, receipt: &Receipt) -> Result<(Verdict, String), String> {
    let (Receipt { launch, target, .. }, harness) = (receipt, receipt.target.harness);
    missing_program(receipt).map_or(Ok(()), Err)?;
    let setup = target.setup().ok_or_else(|| format!("This release cannot set up {harness}. Upgrade afore."))?;
    let again = format!("Run `afore setup {harness}`.");
    let plan = Plan::to_add(receipt.clone()).map_err(|error| error.message)?;
    // An older skill or adapter may still work. Missing settings do not.
    let edits = target.edits(launch);
    let is_stale = |path: &Path| path.exists() && edits.iter().any(|edit| edit.path == path && edit.is_whole());
    if let Some(change) = plan.changes.iter().find(|change| !change.is_optional && !is_stale(&change.path)) {
        return Err(format!("afore is missing from {}, or out of date there. {again}", change.path.display()));
    }

    let failed = |what: &'static str| move |cause: String| format!("The {what} of {harness} failed: {cause}.");
    let pinned = |mut command: Command| {
        PINNED_VARIABLES.iter().fold(&mut command, |command, name| command.env_remove(name)).envs(&launch.env);
        command
    };
    let command = |program: &str| pinned(Command::new(program));
    if let Some(advice) = plan.by_hand.first() {
        return Ok((Verdict::Warning, advice.clone()));
    }
    if afore_sources::harness::of(harness).dialect().is_none() {
        let mut detail = "It has no hooks, so its history is read in the background.".to_owned();
        if !setup.files.is_empty() {
            let tools = count_tools(command(&launch.program), harness, setup).map_err(failed("tool server"))?;
            detail = format!("Its {} answer. {detail}", counted(tools, "tool"));
        }
        if plan.changes.iter().any(|change| !change.is_optional) {
            return Ok((Verdict::Warning, format!("{detail} Its files are from another version. {again}")));
        }
        return Ok((Verdict::Ok, detail));
    }
    let event = [json!({ "hook_event_name": PROBE })];
    let answer =
        ask(&mut pinned(in_shell(&hook_command(launch, harness))), &event, false, |answer| answer["data"].is_string());
    if answer.map_err(failed("hook"))?["data"].as_str().map(Path::new) != Some(&environment.data) {
        return Err(format!("The hook of {harness} uses another data folder. {again}"));
    }
    let tools = count_tools(command(&launch.program), harness, setup).map_err(failed("tool server"))?;
    if let Some(fault) = setup.hooks_switch.as_ref().and_then(|switch| switched_off(target, switch)) {
        return Err(fault);
    }
    if let Some(trust) = setup.trust.as_ref().filter(|trust| is_distrusted(target, setup, trust)) {
        return Err(format!("{} {}", trust.complaint, trust.advice));
    }

    let works = format!("Its hook and {} answer.", counted(tools, "tool"));
    let adapter = setup.adapter.as_ref().map(|adapter| target.folder.join(adapter.path));
    if let Some(adapter) = adapter.filter(|adapter| plan.changes.iter().any(|change| change.path == *adapter)) {
        let stale = format!("{} is from another version of afore, and may not load.", adapter.display());
        return Ok((Verdict::Warning, format!("{works} {stale} {again}")));
    }
    if plan.changes.iter().any(|change| !change.is_optional) {
        return Ok((Verdict::Warning, format!("{works} Its files are from another version. {again}")));
    }
    let evidence = evidence::gather(environment, target, receipt.written).map_err(|error| error.message)?;
    let (verdict, detail) = judge(harness, setup, &evidence);
    let needs = Needs::of(environment);
    let mut unnamed = by_name(environment, target.variables());
    unnamed.retain(|name| !launch.passed.contains(name));
    let is_withheld = |name: &&str| unnamed.iter().any(|other| other == name);
    let withheld = needs.names().filter(is_withheld).collect::<Vec<_>>().join(", ");
    if withheld.is_empty() {
        return Ok((verdict, format!("{works} {detail}")));
    }
    let verdict = if verdict == Verdict::Ok { Verdict::Warning } else { verdict };
    Ok((verdict, format!("{works} {detail} Its tools run without {withheld}. {again}")))
}

#[cfg(unix)]
fn in_shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

/// cmd.exe also reads what was written for Git Bash, which is seldom on the PATH.
#[cfg(windows)]
fn in_shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let is_for_powershell = line.starts_with(super::windows_command::CALL);
    let mut shell = Command::new(if is_for_powershell { "powershell" } else { "cmd" });
    match is_for_powershell {
        true => shell.args(["-NoProfile", "-Command", line]),
        false => shell.raw_arg(format!("/d /s /c \"{line}\"")),
    };
    shell
}

/// That afore answers says nothing of whether the harness calls it.
fn judge(harness: Harness, setup: &Setup, &Evidence { last_use, silent_sessions }: &Evidence) -> (Verdict, String) {
    let name = harness.display_name();
    let trust = setup.trust.as_ref().map(|trust| format!(" {}", trust.advice)).unwrap_or_default();
    let retry = format!("Restart {name}, send it a prompt, and run `afore doctor` again.{trust}");
    let detail = match (last_use, silent_sessions) {
        (Some(time), 0) => return (Verdict::Ok, format!("Last used {time:#}.")),
        (None, 0) => format!("Not used yet. {retry}"),
        (_, sessions) => {
            let since = last_use.map_or_else(|| "setup".to_owned(), |time| format!("{time:#}"));
            format!(
                "But {name} is not loading afore: since {since} it has started {} without calling it. {retry} \
                 If that does not help, look for an error in its log, and for a newer afore.",
                counted(sessions, "session")
            )
        }
    };
    (Verdict::Warning, detail)
}

fn count_tools(mut afore: Command, harness: Harness, setup: &Setup) -> Result<usize, String> {
    let client = json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client() });
    let messages = [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": client }),
        json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/list" }),
    ];
    let listing = if setup.adapter.as_ref().is_some_and(|adapter| adapter.lists_tools) {
        ask(afore.args(["hook", "--list-tools"]), &[], false, Value::is_object)?
    } else {
        ask(afore.args(server_arguments(harness)), &messages, true, |answer| answer["id"] == 2)?["result"].take()
    };
    listing["tools"].as_array().map(Vec::len).ok_or_else(|| "it lists no tools".to_owned())
}

/// Why the harness would not run hooks that are in its settings. The file was read and parsed for the plan already.
fn switched_off(target: &Target, Switch { file, pointer, off, .. }: &Switch) -> Option<String> {
    let file = target.folder.join(file);
    let text = afore_files::read_text(&file).ok()?.text;
    let settings = jsonc_parser::cst::CstRootNode::parse(&text, &Default::default()).ok()?.to_serde_value()?;
    let setting = pointer[1..].replace('/', ".");
    (settings.pointer(pointer)? == off)
        .then(|| format!("`{setting}` in {} turns all hooks off. Remove it.", file.display()))
}

/// Only the harness can tell. If it cannot be asked, the hooks count as trusted.
fn is_distrusted(target: &Target, setup: &Setup, trust: &Trust) -> bool {
    let Some(program) = afore_sources::harness::of(target.harness).program() else { return false };
    let mut command = crate::programs::command(program);
    command.args(trust.arguments).envs(target.variable_value().map(|root| (setup.folder.variable, root)));
    match ask(&mut command, &(trust.question)(&target.folder, &client()), true, trust.is_answer) {
        Ok(answer) => (trust.skipped_commands)(&answer).into_iter().any(is_our_command),
        Err(cause) => {
            tracing::debug!(harness = %target.harness, %cause, "could not ask whether the hooks are trusted");
            false
        }
    }
}

fn client() -> Value {
    json!({ "name": "afore-doctor", "version": env!("CARGO_PKG_VERSION") })
}

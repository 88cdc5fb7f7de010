//! Reads each harness's hook events, and answers in the shape it accepts. A hook always exits with 0: even a refusal
//! is JSON, so that the command which `setup` writes can ignore every failure.

mod borrowed;
pub mod calls;
mod deadline;
mod incoming;
mod outgoing;
mod tools;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use afore_mcp::Wording;
use afore_model::{Error, Harness, Result};
use afore_sources::dialect::Dialect;
pub use incoming::PROBE;
use serde_json::{Value, json};

use crate::setup::plugins::{self, Part};

/// Handles the command line if it is a hook's.
pub fn intercept(arguments: &[OsString]) -> Option<ExitCode> {
    let words: Vec<_> = arguments.iter().skip(1).map(|argument| argument.to_string_lossy()).collect();
    let wants_json = words.iter().any(|word| word == "--json");
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).filter(|word| *word != "--json").collect();
    let ["hook", words @ ..] = &words[..] else { return None };
    if words.iter().any(|word| ["--help", "-h"].contains(word)) {
        return None;
    }
    let answer = run(words).unwrap_or_else(|error| {
        eprintln!("afore: {error}");
        crate::logging::failed(&error);
        // A harness would take an unknown key for a broken answer.
        if wants_json || words.contains(&"--call") { json!({ "error": error }) } else { json!({}) }
    });
    let has_adapter = words.first().is_some_and(|name| dialect_of(name).is_ok_and(|(_, dialect)| dialect.has_adapter));
    if (wants_json || has_adapter || answer != json!({}))
        && let Err(cause) = writeln!(std::io::stdout(), "{answer}")
    {
        tracing::debug!(%cause, "the harness did not wait for its hook's answer");
    }
    Some(ExitCode::SUCCESS)
}

fn run(words: &[&str]) -> Result<Value> {
    match words {
        ["--list-tools"] => Ok(tools::list()),
        ["--capture"] => crate::background::serve_captures().map(|()| json!({})),
        [harness, "--call", tool] => tools::call(harness.parse()?, tool, Wording::Json),
        [harness, "--call", tool, "--compact"] => tools::call(harness.parse()?, tool, Wording::Compact),
        [harness, "--plugin-is-needed"] => Ok(plugin_is_needed(harness)?.into()),
        // The event is read, so that the harness does not write to a closed pipe.
        [harness, "--plugin"] if !plugin_is_needed(harness)? => incoming::read_object().map(|_| json!({})),
        [harness, ..] => {
            let (harness, dialect) = dialect_of(harness)?;
            Ok(deadline::answer(harness, dialect, crate::process::environment()?))
        }
        [] => Err(Error::invalid(format!("Name the harness: {}.", Harness::NAMES.join(", ")))),
    }
}

fn plugin_is_needed(harness: &str) -> Result<bool> {
    // A plugin may have brought a later afore than the one that `setup` was run with.
    crate::process::upgrade_copy();
    Ok(plugins::takes_on(&crate::process::environment()?, harness.parse()?, Part::Hooks))
}

fn dialect_of(name: &str) -> Result<(Harness, &'static Dialect)> {
    let harness: Harness = name.parse()?;
    let dialect = afore_sources::harness::of(harness).dialect().ok_or_else(|| {
        Error::invalid(format!("afore has no hooks for {}. Use `afore schedule` instead.", harness.display_name()))
    })?;
    Ok((harness, dialect))
}

//! Taking a session up again: in its own harness, or in another with a handoff.

use std::path::{Path, PathBuf};

use afore_model::{Error, Harness, Result, Session, SourceFile};
use afore_shell::powershell_word;
use afore_store::{SessionRow, Store};
use serde::Serialize;

use crate::access::lookup;
use crate::caller::Caller;
use crate::context::Context;
use crate::projects::catalog::Catalog;
use crate::projects::resolve;
use crate::work::handoff::Handoff;
use crate::work::record;

/// A harness to start.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Launch {
    /// All of it, for a shell.
    pub command: String,
    /// The program and its arguments.
    pub words: Vec<String>,
    /// The folder to start it in.
    pub folder: Option<PathBuf>,
    /// Why it cannot work on this machine, if it cannot.
    pub obstacle: Option<String>,
}

impl Launch {
    fn new(words: Vec<String>, folder: Option<PathBuf>, obstacle: Option<String>) -> Result<Self> {
        let command =
            if cfg!(windows) { for_powershell(&words, folder.as_deref()) } else { for_sh(&words, folder.as_deref())? };
        Ok(Self { command, words, folder, obstacle })
    }
}

fn for_sh(words: &[String], folder: Option<&Path>) -> Result<String> {
    let unquotable = |_| Error::invalid("The command has a null character, which no shell can pass on.");
    let command = shlex::try_join(words.iter().map(String::as_str)).map_err(unquotable)?;
    let Some(folder) = folder else { return Ok(command) };
    Ok(format!("cd {} && {command}", shlex::try_quote(&folder.to_string_lossy()).map_err(unquotable)?))
}

/// The PowerShell that comes with Windows has no `&&`.
fn for_powershell(words: &[String], folder: Option<&Path>) -> String {
    let command = words.iter().map(|word| powershell_word(word)).collect::<Vec<_>>().join(" ");
    let Some(folder) = folder else { return command };
    format!("cd -LiteralPath {}; if ($?) {{ {command} }}", powershell_word(&folder.to_string_lossy()))
}

/// The shell command that resumes the session with this thread, if its harness has one.
pub(super) fn resume_command(store: &Store, thread: i64) -> Result<Option<String>> {
    let Some((_, session)) = store.session_of(thread)?.map(|row| top_session(store, row)).transpose()?.flatten() else {
        return Ok(None);
    };
    let words = afore_sources::resume_command(session.harness, &session.native, None);
    Ok(Launch::new(words, session.cwd.map(PathBuf::from), None)
        .ok()
        .filter(|launch| !launch.words.is_empty())
        .map(|launch| launch.command))
}

/// A subagent is resumed through the session that started it.
fn top_session(store: &Store, row: SessionRow) -> Result<Option<(SessionRow, Session)>> {
    let session: Session = store.body_as(&row.item)?;
    let Some(parent) = session.parent else { return Ok(Some((row, session))) };
    let parent = store.find(parent)?.map(|parent| store.session_of(parent.facets.thread)).transpose()?.flatten();
    parent.map(|row| Ok((row, store.body_as(&row.item)?))).transpose()
}

/// How to reopen a session in its own harness.
pub(crate) fn resume(context: &Context, caller: &Caller, typed: &str) -> Result<Launch> {
    let store = &context.store;
    let asked = record::session_of(store, &lookup::readable(context, caller, typed)?)?;
    let instead = format!("`afore handoff {} --to HARNESS` carries its work on in a new one.", asked.item.id.short());
    let (row, session) = top_session(store, asked)?
        .ok_or_else(|| Error::invalid(format!("A program or another agent started this session. {instead}")))?;
    let words = afore_sources::resume_command(session.harness, &session.native, None);
    if words.is_empty() {
        return Err(Error::invalid(format!("{} cannot be told to reopen a session. {instead}", session.harness)));
    }
    let files =
        store.source_files_of(row.item.facets.thread)?.into_iter().map(|file| store.body_as::<SourceFile>(&file));
    let has_transcript = files.collect::<Result<Vec<_>>>()?.iter().any(|file| Path::new(&file.path).exists());
    let (device, folder) = (store.envelope(row.item.record)?.device().to_owned(), session.cwd.map(PathBuf::from));
    let obstacle = match &folder {
        _ if !has_transcript && device != caller.device => Some(format!("The session is on {device}.")),
        _ if !has_transcript => Some(format!("{} no longer has the session.", session.harness)),
        Some(folder) if !folder.is_dir() => Some(format!("The session's folder, {}, is not here.", folder.display())),
        _ => None,
    };
    Launch::new(words, folder, obstacle.map(|obstacle| format!("{obstacle} {instead}")))
}

/// How to start `harness` with a handoff as its first prompt. `options` are the harness's own.
pub(crate) fn carry_on(
    context: &Context,
    caller: &Caller,
    handoff: &Handoff,
    harness: Harness,
    options: &[String],
) -> Result<Launch> {
    let definition = afore_sources::harness::of(harness);
    let (program, prompt_flags) = definition.program().zip(definition.prompt_arguments()).ok_or_else(|| {
        Error::invalid(format!(
            "{harness} cannot be started with a prompt. Leave out --to, and paste the handoff into it."
        ))
    })?;
    let prompt = format!(
        "Carry on the work of session {}: {}\n\n{}",
        handoff.id.short(),
        handoff.title.replace(char::is_control, ""),
        handoff.text
    );
    let words = [program].into_iter().chain(options.iter().map(String::as_str)).chain(prompt_flags.iter().copied());
    let words = words.map(str::to_owned).chain([prompt]).collect();
    // The session's own folder, or else this machine's copy of its project.
    let (catalog, item) = (Catalog::load(&context.store)?, lookup::readable(context, caller, &handoff.id.to_string())?);
    let project = catalog.of_scope(item.facets.scope);
    let is_inside = project
        .zip(resolve::current_project(context, caller, &catalog))
        .is_some_and(|(own, current)| own.id == current.id);
    let scopes =
        project.into_iter().flat_map(|project| &project.scopes).filter(|row| row.scope.device == caller.device);
    let own = context.store.body_as::<Session>(&item)?.cwd.map(PathBuf::from);
    let roots = scopes.filter_map(|row| row.scope.root.as_ref().map(PathBuf::from));
    let folder = own
        .into_iter()
        .chain(is_inside.then(|| context.environment.cwd.clone()))
        .chain(roots)
        .find(|folder| folder.is_dir());
    Launch::new(words, folder, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_the_command_is_for_powershell() {
        let words = ["claude", "--resume", "a1"].map(str::to_owned);
        let command = for_powershell(&words, Some(r"C:\my code".as_ref()));
        assert_eq!(command, r"cd -LiteralPath 'C:\my code'; if ($?) { claude --resume a1 }");
    }
}

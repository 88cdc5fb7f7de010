//! Gives the terminal to a harness.

use std::path::PathBuf;

use afore_memory::Launch;
use afore_model::{Error, Result};

/// The program that `launch` runs, or why it cannot run here.
pub fn program(Launch { words, obstacle, .. }: &Launch) -> Result<PathBuf> {
    if let Some(obstacle) = obstacle {
        return Err(Error::not_found(obstacle));
    }
    which::which(&words[0])
        .map_err(|_| Error::not_found(format!("`{}` is not installed, or not on the PATH.", words[0])))
}

/// Returns only if the harness could not be started.
pub fn start(launch: Launch) -> Result<()> {
    let program = program(&launch)?;
    let mut command = crate::programs::command(&program);
    command.args(&launch.words[1..]);
    if let Some(folder) = launch.folder {
        command.current_dir(&folder).env("PWD", folder);
    }
    #[cfg(unix)]
    let failure = std::os::unix::process::CommandExt::exec(&mut command);
    // Windows cannot replace a process, so afore waits, and leaves Ctrl-C to the harness.
    #[cfg(windows)]
    let failure = match signal_hook::flag::register(signal_hook::consts::SIGINT, Default::default())
        .and_then(|_| command.status())
    {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(failure) => failure,
    };
    Err(Error::io("start", &program, &failure))
}

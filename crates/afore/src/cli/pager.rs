//! Shows long text through the person's pager.

use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;

use crate::programs;

const DEFAULT: &str = "less";
/// Quit if it fits, pass colours through, and leave the text on the screen.
const LESS_OPTIONS: &str = "FRX";
/// With one of these in it, a pager is a line for the shell.
const SHELL_SYNTAX: &str = "|&;<>()$`*?~=";
/// How a shell says that it could not find or run a program.
const NOT_STARTED: [i32; 2] = [126, 127];

/// A pager's command line.
pub struct Pager {
    line: String,
    is_chosen: bool,
}

/// What became of the text.
pub struct Paged {
    /// If not, it has yet to be printed.
    pub was_taken: bool,
    pub warning: Option<String>,
}

impl Pager {
    /// `None` if the environment turns paging off.
    pub fn from_environment() -> Option<Self> {
        let chosen = ["AFORE_PAGER", "PAGER"].iter().find_map(|name| std::env::var(name).ok());
        let pager = Self { is_chosen: chosen.is_some(), line: chosen.as_deref().unwrap_or(DEFAULT).trim().to_owned() };
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        (!is_dumb && !["", "cat"].contains(&pager.line.as_str())).then_some(pager)
    }

    /// Returns when the person leaves the pager.
    pub fn show(&self, text: &str) -> Paged {
        let warn = |fault: &str| Some(format!("The pager {:?} {fault}. Check AFORE_PAGER and PAGER.", self.line));
        match self.run(text) {
            Ok(None | Some(0)) => Paged { was_taken: true, warning: None },
            Ok(Some(code)) if !NOT_STARTED.contains(&code) => {
                Paged { was_taken: true, warning: warn(&format!("ended with status {code}")) }
            }
            _ => Paged { was_taken: false, warning: warn("could not be started").filter(|_| self.is_chosen) },
        }
    }

    /// Its exit status, unless a signal ended it.
    fn run(&self, text: &str) -> std::io::Result<Option<i32>> {
        let mut command = self.command()?;
        if std::env::var_os("LESS").is_none() {
            command.env("LESS", LESS_OPTIONS);
        }
        // Ctrl-C is the pager's to answer. If it ended afore, the shell and the pager would share the terminal.
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::default())?;
        let mut child = command.stdin(Stdio::piped()).spawn()?;
        let written = child.stdin.take().map_or(Ok(()), |mut input| input.write_all(text.as_bytes()));
        let status = child.wait()?;
        match written {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause),
            _ => Ok(status.code()),
        }
    }

    fn command(&self) -> std::io::Result<Command> {
        let words = match cfg!(unix) && self.line.contains(|c| SHELL_SYNTAX.contains(c)) {
            true => Some(["sh", "-c", &self.line].map(str::to_owned).to_vec()),
            false => programs::words(&self.line),
        };
        let (program, arguments) = words.as_deref().and_then(<[String]>::split_first).ok_or(ErrorKind::InvalidInput)?;
        let mut command = programs::command(program);
        command.args(arguments);
        Ok(command)
    }
}

//! `afore welcome`, which is also what `afore` alone shows on a terminal, and what `setup` ends with.

use std::ffi::OsString;
use std::io::IsTerminal;

use afore_memory::{Environment, Highlights, SetupState, Welcome, welcome};
use afore_model::text::counted;
use afore_model::{Error, Harness, Result};
use anstyle::Style;
use indicatif::{DecimalBytes, HumanCount};

use super::output::{FAINT, ID, Output, PLAIN, Page, STRONG, local};
use super::row::Row;
use super::window::Window;

/// Longer rows are hard to read, however wide the terminal.
const WIDEST: usize = 110;
const INDENT: &str = "  ";

/// Adds `welcome` for a person who gave no arguments. A script still gets the usage error that it may rely on.
pub fn by_default(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.len() == 1 && std::io::stdout().is_terminal() && std::io::stderr().is_terminal() {
        arguments.push("welcome".into());
    }
    arguments
}

pub fn run(output: &mut Output) -> Result<()> {
    let environment = crate::process::environment()?;
    let welcome = welcome(&environment, crate::setup::state(&environment))
        .map_err(|error| Error::new(error.code, format!("{} `afore --help` lists every command.", error.message)))?;
    let window = output.window();
    output.print(&welcome, |page| Layout::of(page, window).welcome(&welcome))
}

/// What writes the highlights into the report of `setup`, which has succeeded even if they cannot be read.
pub fn after_setup(environment: &Environment, window: Option<Window>) -> impl FnOnce(&mut Page) + use<> {
    let welcome = welcome(environment, SetupState::default());
    move |page| match welcome {
        Ok(welcome) => Layout::of(page, window).history(&welcome.history),
        Err(error) => page.warnings(&[format!("The history could not be shown. {}", error.message)]),
    }
}

/// A page and the width of its rows. In a pipe there is none, and nothing is cut.
struct Layout<'a> {
    page: &'a mut Page,
    width: Option<usize>,
}

impl<'a> Layout<'a> {
    fn of(page: &'a mut Page, window: Option<Window>) -> Self {
        Self { page, width: window.map(|window| window.columns.min(WIDEST)) }
    }

    fn welcome(&mut self, welcome: &Welcome) {
        self.holdings(welcome);
        if !welcome.setup.set_up.is_empty() {
            self.sentence(&format!("It is set up for {}.", names(welcome.setup.set_up.iter())));
        }
        if welcome.importing {
            self.sentence("An import is running, so there is more to come.");
        }
        self.history(&welcome.history);
        self.page.line("");
        self.page.styled(STRONG, "Next").line("");
        let column = welcome.next_steps.iter().map(|step| step.command.len()).max().unwrap_or_default() + 2;
        let longest = welcome.next_steps.iter().map(|step| step.purpose.len()).max().unwrap_or_default();
        let is_beside = self.width.is_none_or(|width| INDENT.len() + column + longest.min(50) <= width);
        for step in &welcome.next_steps {
            if is_beside {
                let command = Row::new(ID, &format!("{INDENT}{:column$}", step.command));
                self.wrapped(&command, PLAIN, &step.purpose);
            } else {
                self.command("", &step.command);
                self.wrapped(&Row::new(PLAIN, &INDENT.repeat(2)), PLAIN, &step.purpose);
            }
        }
        self.page.warnings(&welcome.warnings);
    }

    fn holdings(&mut self, Welcome { stored, other_items, found, .. }: &Welcome) {
        if !stored.is_empty() {
            let sessions = many(stored.values().map(|count| count.sessions).sum(), "session");
            let messages = many(stored.values().map(|count| count.messages).sum(), "message");
            return self.sentence(&format!("afore remembers {sessions} ({messages}) from {}.", names(stored.keys())));
        }
        self.sentence(&match other_items {
            0 => "afore is long-term memory for coding agents. It has imported nothing yet.".to_owned(),
            _ => format!("afore holds {}, but no conversation yet.", many(*other_items, "saved item")),
        });
        if found.is_empty() {
            return self.sentence("It found no agent's history in the usual places.");
        }
        self.page.line("");
        self.page.styled(STRONG, "Found on this machine").line("");
        for history in found {
            let (files, size) = (many(history.files as u64, "file"), DecimalBytes(history.bytes));
            let (name, written) = (history.harness.display_name(), local(history.written));
            self.wrapped(&Row::new(PLAIN, INDENT), PLAIN, &format!("{name}: {files}, {size}, last written {written}"));
        }
    }

    fn history(&mut self, history: &Highlights) {
        let Some(project) = history.project.as_ref().filter(|_| !history.highlights.is_empty()) else { return };
        self.page.line("");
        self.sentence(&match history.is_here {
            true => format!("From this project, {project}:"),
            false => format!("No session is from this folder, so here is a little of {project}:"),
        });
        for highlight in &history.highlights {
            self.page.line("");
            self.wrapped(&Row::default(), STRONG, &highlight.heading);
            for line in &highlight.lines {
                let row = Row::new(PLAIN, INDENT).then(PLAIN, line);
                self.width.map_or_else(|| row.clone(), |width| row.cut(width)).write_line(self.page);
            }
            self.command("$ ", &highlight.command);
        }
    }

    /// Left for the terminal to wrap, so that it can be copied whole.
    fn command(&mut self, prompt: &str, command: &str) {
        self.page.styled(FAINT, format_args!("{INDENT}{prompt}")).styled(ID, command).line("");
    }

    fn sentence(&mut self, text: &str) {
        self.wrapped(&Row::default(), PLAIN, text);
    }

    /// `text` after `lead`, broken between words, with its further rows indented as far.
    fn wrapped(&mut self, lead: &Row, style: Style, text: &str) {
        let indent = Row::new(PLAIN, &" ".repeat(lead.width()));
        let mut row = lead.clone();
        for (place, word) in text.split(' ').enumerate() {
            let longer = row.clone().then(style, if place == 0 { "" } else { " " }).then(style, word);
            if place > 0 && self.width.is_some_and(|width| longer.width() > width) {
                row.write_line(self.page);
                row = indent.clone().then(style, word);
            } else {
                row = longer;
            }
        }
        row.write_line(self.page);
    }
}

fn names<'a>(harnesses: impl Iterator<Item = &'a Harness>) -> String {
    harnesses.map(|harness| harness.display_name()).collect::<Vec<_>>().join(", ")
}

/// [`counted`], with its thousands set apart.
fn many(count: u64, noun: &str) -> String {
    counted(count, noun).replacen(&count.to_string(), &HumanCount(count).to_string(), 1)
}

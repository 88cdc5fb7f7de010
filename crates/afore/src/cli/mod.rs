//! The command line. Each command has a file that prints its result. Its arguments are there too, unless other fronts
//! share them: then they are a request of `afore_operations`, whose doc comment becomes the command's help.

mod archive;
mod browse;
mod completions;
mod config;
mod connect;
mod diary;
mod facts;
mod fleet;
mod folders;
mod forget;
mod handoff;
mod health;
mod help;
mod hot;
mod import;
mod index;
mod input;
mod items;
mod links;
mod mail;
mod man;
mod mcp;
mod notes;
pub mod output;
mod pager;
mod progress;
mod projects;
mod rebuild;
mod row;
mod search;
mod secret_scan;
mod secrets;
mod serve;
mod sessions;
mod setup;
mod show;
mod sources;
mod tasks;
mod ui;
mod welcome;
mod window;
mod work;

use std::ffi::OsString;
use std::process::ExitCode;

use afore_model::{Error, Result};
use afore_operations::{ListSessions, ReadBrief, Remember, Show};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use output::Output;

/// Long-term memory for coding agents.
#[derive(Parser)]
#[command(
    name = "afore",
    version,
    max_term_width = help::COLUMNS,
    after_help = "Start with `afore welcome`, which says what to do next. `afore help COMMAND` has examples."
)]
struct Cli {
    /// Print one JSON value, and never prompt
    #[arg(long, global = true, display_order = 900)]
    json: bool,
    /// Never use the pager
    #[arg(long, global = true, display_order = 901)]
    no_pager: bool,
    #[command(subcommand)]
    command: Command,
}

// Deferred, so that a search does not pay for describing the arguments of every other command.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Store what is new in your harnesses' history, or in the given files and folders
    Import(import::Args),
    /// List the harnesses whose history was found: where, how much, and how well each is supported
    Sources(sources::Args),
    /// Find what was said and done
    Search(search::Args),
    /// Search as you type on a full screen, then read, copy, resume or hand off
    Browse(browse::Args),
    /// Read a message with its neighbours, or a whole session
    Show(Show),
    /// List sessions, the most recently active first
    Sessions(ListSessions),
    #[command(flatten)]
    Work(work::Command),
    #[command(flatten)]
    Handoff(handoff::Command),
    /// List projects, or rename, merge, seal, exclude or remove one
    Projects(projects::Args),
    /// List the imported folders that are kept current, or stop following one
    Folders(folders::Args),
    /// Save a note
    Remember(Remember),
    /// List, revise or retract notes
    Note(Nested<notes::Action>),
    /// Read or edit hot memory, the pinned lines that every conversation starts with
    Hot(hot::Args),
    /// Keep handover cards for work that spans sessions
    Task(Nested<tasks::Action>),
    /// Write or read agents' diaries
    Diary(Nested<diary::Action>),
    /// Keep facts that hold for a period
    Fact(Nested<facts::Action>),
    /// Link topics across projects
    Link(Nested<links::Action>),
    /// Print what an agent needs at the start of a session
    Brief(ReadBrief),
    #[command(flatten)]
    Forget(forget::Command),
    #[command(flatten)]
    Secrets(secrets::Command),
    #[command(flatten)]
    Archive(archive::Command),
    #[command(flatten)]
    Setup(setup::Command),
    #[command(flatten)]
    Fleet(fleet::Command),
    #[command(flatten)]
    Serve(serve::Command),
    #[command(flatten)]
    Mail(mail::Command),
    /// Bring the indexes up to date
    Index(index::Args),
    /// Derive every table and index again from the stored records
    Rebuild,
    /// List or change the settings
    Config(config::Args),
    /// Show a little of your history, and the next step. `afore` alone does this on a terminal
    Welcome,
    /// Show what is stored
    Status,
    /// Check the store, the indexes and the harnesses' history
    Doctor,
    /// Serve agents over the Model Context Protocol, on standard input and output
    Mcp(mcp::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages
    Man {
        /// The folder for them, such as ~/.local/share/man/man1
        #[arg(value_name = "DIR")]
        folder: std::path::PathBuf,
    },
}

// A command's own subcommands. Unlike a variant that is marked `subcommand`, this is deferred too.
#[derive(clap::Args)]
struct Nested<Action: Subcommand> {
    #[command(subcommand)]
    action: Action,
}

impl Command {
    /// The others greet a newcomer, ask questions, report as they go, or print secrets.
    fn may_page(&self) -> bool {
        !matches!(self, Self::Welcome | Self::Secrets(_) | Self::Setup(_) | Self::Fleet(_) | Self::Serve(_))
    }
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let arguments = welcome::by_default(crate::env_flag::other_arguments());
    // A hook must not fail on its arguments, nor pay for building the parser.
    if let Some(status) = crate::hooks::intercept(&arguments) {
        return status;
    }
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => return usage_error(error, &arguments),
    };
    crate::process::upgrade_copy();
    let mut output = Output::new(cli.json);
    output.set_paging(!cli.no_pager && cli.command.may_page());
    let result = dispatch(cli.command, &mut output).inspect_err(crate::logging::failed);
    output.finish(result)
}

fn dispatch(command: Command, output: &mut Output) -> Result<()> {
    match command {
        Command::Import(args) => import::run(args, output),
        Command::Sources(args) => sources::run(&args, output),
        Command::Search(args) => search::run(args, output),
        Command::Browse(args) => browse::run(args, output),
        Command::Show(args) => show::run(args, output),
        Command::Sessions(args) => sessions::run(args, output),
        Command::Work(command) => work::run(command, output),
        Command::Handoff(command) => handoff::run(command, output),
        Command::Projects(args) => projects::run(args, output),
        Command::Folders(args) => folders::run(args, output),
        Command::Remember(args) => notes::remember(args, output),
        Command::Note(Nested { action }) => notes::run(action, output),
        Command::Hot(args) => hot::run(args, output),
        Command::Task(Nested { action }) => tasks::run(action, output),
        Command::Diary(Nested { action }) => diary::run(action, output),
        Command::Fact(Nested { action }) => facts::run(action, output),
        Command::Link(Nested { action }) => links::run(action, output),
        Command::Brief(args) => hot::brief(args, output),
        Command::Forget(command) => forget::run(command, output),
        Command::Secrets(command) => secrets::run(command, output),
        Command::Archive(command) => archive::run(command, output),
        Command::Setup(command) => setup::run(command, output),
        Command::Fleet(command) => fleet::run(command, output),
        Command::Serve(command) => serve::run(command, output),
        Command::Mail(command) => mail::run(command, output),
        Command::Index(args) => index::run(&args, output),
        Command::Rebuild => rebuild::run(output),
        Command::Config(args) => config::run(args, output),
        Command::Welcome => welcome::run(output),
        Command::Status => health::status(output),
        Command::Doctor => health::doctor(output),
        Command::Mcp(args) => mcp::run(&args),
        Command::Man { folder } => {
            man::run(&help::described(Cli::command().disable_help_subcommand(true)), &folder, output)
        }
        Command::Completions { shell } => completions::run(Cli::command(), shell, output),
    }
}

fn usage_error(mut error: clap::Error, arguments: &[OsString]) -> ExitCode {
    let has = |flag: &str| arguments.iter().take_while(|argument| *argument != "--").any(|argument| argument == flag);
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand) {
        error = help::described(Cli::command()).try_get_matches_from(arguments).err().unwrap_or(error);
    }
    if error.kind() == ErrorKind::DisplayHelp {
        let mut output = Output::new(false);
        output.set_paging(!has("--no-pager") && !has("--json"));
        let printed = output.print(&(), |page| page.help(&error.render()));
        return output.finish(printed);
    }
    if !has("--json") || !error.use_stderr() {
        error.exit();
    }
    let text = error.render().to_string();
    let cause = text.split("\nUsage:").next().unwrap_or_default().split("\nFor more").next().unwrap_or_default();
    let cause = cause.trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>().join(" ");
    Output::new(true).finish(Err(Error::invalid(format!("{cause}. See `afore --help`."))));
    ExitCode::from(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_command_is_in_one_group() {
        let root = Cli::command();
        let mut grouped: Vec<&str> = help::GROUPS.iter().flat_map(|(_, names)| *names).copied().collect();
        let mut commands: Vec<&str> = root.get_subcommands().map(clap::Command::get_name).collect();
        grouped.sort_unstable();
        commands.sort_unstable();
        assert_eq!(grouped, commands);
    }

    #[test]
    fn every_example_parses() {
        for example in help::EXAMPLES.lines() {
            let words = std::iter::once("afore".to_owned()).chain(help::arguments(example));
            Cli::try_parse_from(words).unwrap_or_else(|error| panic!("{example}: {error}"));
        }
    }
}

//! What `afore setup` adds to a harness's settings, and how `afore doctor` checks it. Only data: nothing here writes.

use std::path::{Path, PathBuf};

use afore_model::{Result, Time};
use serde_json::Value;

/// A file without this is the person's, and is neither replaced nor removed.
pub const MARK: &str = "Written by `afore setup`. To keep your own changes, delete this line.";

/// One harness's setup. Paths are below its [`Setup::folder`].
#[non_exhaustive]
pub struct Setup {
    /// Where its settings are.
    pub folder: Folder,
    /// A folder apart from its settings which also shows that it is installed.
    pub data_folder: Option<Folder>,
    /// The settings files that get entries.
    pub files: &'static [SettingsFile],
    /// The folder for skills.
    pub skills: Option<&'static str>,
    /// The plugin that stands in for hooks.
    pub adapter: Option<Adapter>,
    /// The path and text of each file that makes up one slash command.
    pub command_files: Option<CommandFiles>,
    /// The setting that turns all hooks off.
    pub hooks_switch: Option<Switch>,
    /// How the person's variables reach afore's server.
    pub variables: Variables,
    /// Set if the person must approve hooks before they run.
    pub trust: Option<Trust>,
    /// For a harness that keeps all sessions in one file, which would take long to read whole.
    pub activity: Option<Activity>,
    /// What usually runs its hooks on Windows.
    pub windows_shell: WindowsShell,
}

/// A shell that runs hooks on Windows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WindowsShell {
    /// Git Bash.
    Bash,
    /// PowerShell.
    PowerShell,
    /// `cmd.exe`.
    Cmd,
}

/// Lists the sessions in the file at a path: the harness's id, the start, and the time of the latest message.
pub type Activity = fn(&Path) -> Result<Vec<(String, Time, Time)>>;

/// See [`Setup::command_files`].
pub type CommandFiles = fn(&SlashCommand) -> Vec<(String, String)>;

impl Setup {
    /// A setup that adds nothing.
    pub(crate) const fn empty(folder: Folder) -> Self {
        Self {
            folder,
            data_folder: None,
            files: &[],
            skills: None,
            adapter: None,
            command_files: None,
            hooks_switch: None,
            variables: Variables::Inherited,
            trust: None,
            activity: None,
            windows_shell: WindowsShell::Bash,
        }
    }
}

/// A folder that a variable can move.
#[non_exhaustive]
pub struct Folder {
    /// Its path below the home folder.
    pub usual: &'static str,
    /// The variable; empty if there is none.
    pub variable: &'static str,
    /// Its path below the folder that the variable names, if it is not that folder itself.
    pub below: Option<&'static str>,
}

impl Folder {
    /// At this path below the home folder.
    pub const fn home(usual: &'static str) -> Self {
        Self { usual, variable: "", below: None }
    }

    /// The folder `name` in `XDG_CONFIG_HOME`, or else `usual`.
    pub const fn config(name: &'static str, usual: &'static str) -> Self {
        Self::home(usual).moved_below("XDG_CONFIG_HOME", name)
    }

    /// Or the folder that `variable` names.
    pub const fn moved_by(self, variable: &'static str) -> Self {
        Self { variable, ..self }
    }

    /// Or at `below` in the folder that `variable` names.
    pub const fn moved_below(self, variable: &'static str, below: &'static str) -> Self {
        Self { variable, below: Some(below), ..self }
    }
}

/// The path for the system that afore was built for.
pub const fn by_system(linux: &'static str, macos: &'static str, windows: &'static str) -> &'static str {
    match (cfg!(target_os = "macos"), cfg!(windows)) {
        (true, _) => macos,
        (_, true) => windows,
        _ => linux,
    }
}

/// A file that afore shares with the person.
#[non_exhaustive]
pub struct SettingsFile {
    /// Its path, given the harness's folder and whether a variable chose that.
    pub path: fn(&Path, bool) -> PathBuf,
    /// What afore adds to it.
    pub content: Additions,
}

/// What a settings file gets.
pub enum Additions {
    /// Entries in a JSON object.
    Json(&'static [Addition]),
    /// The table `mcp_servers.afore` in a TOML file, with these fields after its command and arguments.
    TomlServer(&'static [(&'static str, Field)]),
    /// Only afore's MCP server, in TOML or YAML if the file's extension says so, and else in JSON. If the file cannot
    /// be edited safely, the person is told what to add.
    Server(ServerEntry),
}

/// Where a harness lists its MCP servers, and what it calls their fields.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct ServerEntry {
    /// The keys that lead to the servers.
    pub within: &'static [&'static str],
    /// Whether they are a list in which each has a `name`, and not a map by name.
    pub is_list: bool,
    /// The field for the program.
    pub program: &'static str,
    /// The field for its arguments. Without one, they follow the program in a list.
    pub arguments: Option<&'static str>,
    /// The field for its variables.
    pub variables: &'static str,
    /// Further fields.
    pub fields: &'static [(&'static str, Field)],
    /// Whether the harness would refuse a file that holds nothing else, so that none may be created.
    pub needs_file: bool,
}

impl ServerEntry {
    /// `mcpServers.afore`, with `command`, `args` and `env`.
    pub const USUAL: Self = Self {
        within: &["mcpServers"],
        is_list: false,
        program: "command",
        arguments: Some("args"),
        variables: "env",
        fields: &[],
        needs_file: false,
    };
}

/// One addition to a JSON file.
pub enum Addition {
    /// A command under `hooks` for each event of the dialect, with the timeout for its name in the harness's own unit.
    Hooks {
        /// afore keeps a shorter deadline of its own.
        timeout: fn(&str) -> u32,
    },
    /// The same without a group around each command, in a file that has `"version": 1`.
    FlatHooks {
        /// In seconds.
        timeout: u32,
    },
    /// `mcpServers.afore`, with these fields after its command, arguments and variables.
    Server(&'static [(&'static str, Field)]),
    /// This rule in `permissions.allow`.
    Permission(&'static str),
}

/// The value of a setting.
#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Field {
    /// A boolean.
    Flag(bool),
    /// A string.
    Text(&'static str),
    /// A list of strings.
    List(&'static [&'static str]),
}

/// How a harness decides which of the person's variables a server gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variables {
    /// It passes on all of them.
    Inherited,
    /// It passes on those that the server's `env_vars` lists.
    Listed,
    /// It removes those that look like secrets, unless the server's `env` refers to them as `${NAME}`.
    Referenced,
}

/// A TypeScript file that the harness loads. It is written as one file with `adapters/client.ts`, and one export.
#[non_exhaustive]
pub struct Adapter {
    /// Where it goes.
    pub path: &'static str,
    /// Its text.
    pub source: &'static str,
    /// The start of the export, which is completed by a call with the way to start afore.
    pub export: &'static str,
    /// Whether it gets the tools from `afore hook --list-tools`, rather than over MCP.
    pub lists_tools: bool,
}

/// One of afore's slash commands.
pub struct SlashCommand<'a> {
    /// Its name, with afore's prefix.
    pub name: &'a str,
    /// One line about it.
    pub description: &'a str,
    /// The prompt.
    pub body: &'a str,
}

impl SlashCommand<'_> {
    /// As Markdown, with `fields` in its front matter and `end` after its prompt.
    pub(crate) fn markdown(&self, fields: &str, end: &str) -> String {
        format!("---\n# {MARK}\n{fields}description: {}\n---\n{}{end}", self.description, self.body)
    }

    /// As one Markdown file in `folder`, whose prompt ends with the person's arguments.
    pub(crate) fn prompt_file(&self, folder: &str, fields: &str) -> Vec<(String, String)> {
        vec![(format!("{folder}/{}.md", self.name), self.markdown(fields, "$ARGUMENTS\n"))]
    }
}

/// A boolean in a JSON settings file.
#[non_exhaustive]
pub struct Switch {
    /// The file.
    pub file: &'static str,
    /// The setting, as a JSON pointer.
    pub pointer: &'static str,
    /// The value that means off.
    pub off: bool,
}

/// How to ask a harness's program whether the person has approved the hooks.
#[non_exhaustive]
pub struct Trust {
    /// The settings file whose changes need approval.
    pub file: &'static str,
    /// What the person must do.
    pub advice: &'static str,
    /// Starts the sentence which says that hooks are not approved.
    pub complaint: &'static str,
    /// The arguments with which the program answers JSON lines.
    pub arguments: &'static [&'static str],
    /// The lines to send, given the harness's folder and afore's name as a client.
    pub question: fn(&Path, &Value) -> Vec<Value>,
    /// Whether a line is the answer.
    pub is_answer: fn(&Value) -> bool,
    /// The commands of the hooks that the answer says are skipped.
    pub skipped_commands: fn(&Value) -> Vec<&str>,
}

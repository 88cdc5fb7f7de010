//! What afore adds to a settings file, and how it knows those parts again.

use afore_model::Harness;
use afore_sources::dialect::Event;
use afore_sources::setup::Addition;
use serde_json::{Value, json};

use super::launch::Launch;
use super::windows_command;

pub const SERVER: &str = "afore";
/// An entry that an earlier release wrote lacks this argument, and works all the same.
pub const COMPACT: &str = "--compact";
/// In some harnesses, a command that is not found would block the prompt.
const FAIL_OPEN: &str = " || true";

/// One addition.
pub enum Entry {
    /// `hooks` has this event's group of commands, or in a flat file its one command.
    Hook { event: &'static str, group: Value },
    /// `mcpServers` has afore, with these fields.
    Server(Value),
    /// `permissions.allow` has this rule.
    Permission(&'static str),
}

pub fn hook_command(launch: &Launch, harness: Harness) -> String {
    let arguments = ["hook", harness.name()];
    match cfg!(windows) {
        true => windows_command::line(&launch.program, &launch.env, &arguments, windows_command::shell_of(harness)),
        false => launch.shell_command(&arguments) + FAIL_OPEN,
    }
}

/// Whether `setup` wrote this, wherever afore was then.
pub fn is_our_command(command: &str) -> bool {
    let own_name = std::env::current_exe().ok().and_then(|own| own.file_name().map(ToOwned::to_owned));
    let is_afore =
        |name: &std::ffi::OsStr| name.to_string_lossy().starts_with("afore") || own_name.as_deref() == Some(name);
    if cfg!(windows) {
        return windows_command::hook_parts(command)
            .is_some_and(|(name, harness)| is_afore(name.as_ref()) && harness.parse::<Harness>().is_ok());
    }
    let words = command.strip_suffix(FAIL_OPEN).and_then(shlex::split).unwrap_or_default();
    let [variables @ .., program, verb, harness] = &words[..] else { return false };
    verb == "hook"
        && harness.parse::<Harness>().is_ok()
        && program.starts_with('/')
        && std::path::Path::new(program).file_name().is_some_and(is_afore)
        && variables.iter().all(|variable| variable.starts_with("AFORE_"))
}

pub fn server_arguments(harness: Harness) -> [&'static str; 4] {
    ["mcp", "--harness", harness.name(), COMPACT]
}

/// Whether two settings files differ only by [`COMPACT`].
pub fn differ_only_in_wording(one: &str, other: &str) -> bool {
    let bare = |text: &str| text.replace(&format!("\"{COMPACT}\""), "").replace([',', ' ', '\t', '\r', '\n'], "");
    bare(one) == bare(other)
}

/// Whether `setup` wrote a server with these arguments. The person may have added more.
pub fn is_our_server<'a>(arguments: impl Iterator<Item = Option<&'a str>>) -> bool {
    arguments.take(2).eq([Some("mcp"), Some("--harness")])
}

/// The entries that make up `addition`.
pub fn of(addition: &Addition, launch: &Launch, harness: Harness) -> Vec<Entry> {
    let events = afore_sources::harness::of(harness).dialect().map_or(&[][..], |dialect| dialect.events);
    match addition {
        Addition::Hooks { timeout } => {
            let command = hook_command(launch, harness);
            events.iter().map(|event| hook(event, &command, timeout(event.name))).collect()
        }
        Addition::FlatHooks { timeout } => {
            let group = json!({ "command": hook_command(launch, harness), "timeout": timeout });
            events.iter().map(|event| Entry::Hook { event: event.name, group: group.clone() }).collect()
        }
        Addition::Server(fields) => {
            let mut server = json!({ "command": launch.program, "args": server_arguments(harness), "env": launch.env });
            launch.passed.iter().for_each(|name| server["env"][name] = format!("${{{name}}}").into());
            fields.iter().for_each(|(name, value)| server[name] = json!(value));
            vec![Entry::Server(server)]
        }
        Addition::Permission(rule) => vec![Entry::Permission(rule)],
    }
}

fn hook(event: &Event, command: &str, timeout: u32) -> Entry {
    let hooks = json!([{ "type": "command", "command": command, "timeout": timeout }]);
    let group = match event.tools {
        Some(matcher) => json!({ "matcher": matcher, "hooks": hooks }),
        None => json!({ "hooks": hooks }),
    };
    Entry::Hook { event: event.name, group }
}

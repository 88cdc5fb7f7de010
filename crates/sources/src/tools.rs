//! Tool calls of any harness, as structure and as readable text.

use std::fmt::Write;

use afore_model::{FileUse, Tool};
use serde_json::Value;

use crate::shell;

/// Compared in lower case, like the two lists below.
const SHELLS: [&str; 8] = [
    "bash",
    "shell",
    "powershell",
    "exec_command",
    "shell_command",
    "local_shell",
    "container.exec",
    "run_shell_command",
];
const READERS: [&str; 6] = ["read", "read_file", "read_many_files", "notebookread", "view", "view_image"];
const WRITERS: [&str; 7] = ["edit", "multiedit", "write", "notebookedit", "write_file", "edit_file", "replace"];
const PATH_KEYS: [&str; 7] = ["file_path", "filePath", "path", "absolute_path", "notebook_path", "paths", "include"];
const PATCH_HEADERS: [&str; 4] = ["*** Add File: ", "*** Update File: ", "*** Delete File: ", "*** Move to: "];
const OWN_PREFIXES: [&str; 4] = ["mcp__afore__", "mcp__plugin_afore_afore__", "mcp_afore_", "afore_"];
/// Programs that may stand beside `afore` in a command without adding output of their own.
const PASSIVE: [&str; 7] = ["cd", "head", "tail", "jq", "grep", "wc", "true"];

/// What a tool call means for memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// It is afore's tool of this name, without the prefix that its harness adds.
    OwnTool(String),
    /// It runs this subcommand of afore in a shell.
    OwnCommand(String),
    /// It changes a file.
    ChangesFiles,
    /// None of those.
    Other,
}

impl Effect {
    /// The effect of calling the tool `name`, as any harness spells it.
    pub fn of(name: &str, args: &Value) -> Self {
        if let Some(own) = OWN_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)) {
            return Self::OwnTool(own.to_owned());
        }
        let (tool, _) = call(name, None, args);
        match tool.command.as_deref().and_then(own_command) {
            Some(command) => Self::OwnCommand(command.trim_start_matches("afore").trim().to_owned()),
            None if tool.files.iter().any(|file| file.changed) => Self::ChangesFiles,
            None => Self::Other,
        }
    }
}

/// The structure of a call, and its name and arguments as text. A call to afore itself comes back as a reference.
pub(crate) fn call(name: &str, call_id: Option<&str>, args: &Value) -> (Tool, String) {
    let mut tool = Tool { name: name.to_owned(), call: call_id.map(str::to_owned), ..Tool::default() };
    let is_in = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let command = is_in(&SHELLS).then(|| command_of(args)).flatten();
    let mut text = name.to_owned();
    if let Some((_, command)) = &command {
        text.push('\n');
        text.push_str(command);
    }
    match args {
        Value::Object(fields) => {
            let rest = fields.iter().filter(|(key, _)| command.as_ref().is_none_or(|(shown, _)| shown != key));
            rest.for_each(|(key, value)| describe(&mut text, key, value));
        }
        _ if command.is_none() => describe(&mut text, "", args),
        _ => {}
    }
    tool.command = command.map(|(_, command)| command);

    if is_in(&READERS) || is_in(&WRITERS) {
        let values = PATH_KEYS.iter().filter_map(|key| args.get(key));
        let values = values.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        values.filter_map(Value::as_str).for_each(|path| note_file(&mut tool, path, is_in(&WRITERS)));
    } else if let ("exec", Some(script)) = (name, args.as_str()) {
        read_code_mode(&mut tool, script);
    } else if name.contains("patch") || tool.command.as_ref().is_some_and(|command| command.contains("apply_patch")) {
        note_patch(&mut tool, &text);
    }
    for path in tool.command.as_deref().map(shell::files_read).unwrap_or_default() {
        note_file(&mut tool, &path, false);
    }
    if is_own(&tool) {
        // The arguments of `afore …` may be the very text that was saved.
        tool.command = tool.command.as_deref().and_then(own_command);
        text = own_reference(&tool);
    }
    (tool, text)
}

/// Whether this is one of afore's tools, or a shell command that only runs afore.
pub(crate) fn is_own(tool: &Tool) -> bool {
    is_own_name(&tool.name) || tool.command.as_deref().and_then(own_command).is_some()
}

/// What stands for a call to afore, and for its result, so that memory never holds a copy of itself.
pub(crate) fn own_reference(tool: &Tool) -> String {
    format!("[{}]", tool.command.as_deref().and_then(own_command).as_deref().unwrap_or(&tool.name))
}

fn is_own_name(name: &str) -> bool {
    OWN_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// `afore` and its subcommand, if nothing else in `script` can have produced output.
fn own_command(script: &str) -> Option<String> {
    let commands = script.contains("afore").then(|| shell::commands(script))??;
    let mut active = commands.iter().skip_while(|words| shell::program(words) == "cd");
    let first = active.next().filter(|words| shell::program(words) == "afore")?;
    let is_passive = |words: &[String]| {
        let operands = words[1..].iter().filter(|word| !word.starts_with('-') && word.parse::<u32>().is_err()).count();
        let program = shell::program(words);
        PASSIVE.contains(&program) && operands <= usize::from(matches!(program, "cd" | "jq" | "grep"))
    };
    let subcommand = first.get(1).filter(|word| word.len() < 20 && !word.contains(char::is_whitespace));
    active
        .all(|words| shell::program(words) == "afore" || is_passive(words))
        .then(|| subcommand.map_or("afore".into(), |word| format!("afore {word}")))
}

/// The argument that holds the command, and the command.
fn command_of(args: &Value) -> Option<(&'static str, String)> {
    let keyed = ["command", "cmd"].into_iter().find_map(|key| Some((key, args.get(key)?)));
    let (key, value) = keyed.unwrap_or(("", args));
    let Value::Array(words) = value else { return Some((key, value.as_str()?.to_owned())) };
    match words.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.as_slice() {
        [_, "-c" | "-lc", script] => Some((key, (*script).to_owned())),
        words => Some((key, words.join(" "))),
    }
}

/// Appends one line per scalar; the items of a list repeat its key.
fn describe(text: &mut String, key: &str, value: &Value) {
    let colon = if key.is_empty() { "" } else { ": " };
    // Writing to a string cannot fail.
    let _ = match value {
        Value::Null => Ok(()),
        Value::String(string) if string.contains('\n') && !key.is_empty() => write!(text, "\n{key}:\n{string}"),
        Value::String(string) => write!(text, "\n{key}{colon}{string}"),
        Value::Array(items) => return items.iter().for_each(|item| describe(text, key, item)),
        Value::Object(fields) => {
            let dot = if key.is_empty() { "" } else { "." };
            return fields.iter().for_each(|(inner, value)| describe(text, &format!("{key}{dot}{inner}"), value));
        }
        scalar => write!(text, "\n{key}{colon}{scalar}"),
    };
}

fn note_file(tool: &mut Tool, path: &str, changed: bool) {
    match tool.files.iter_mut().find(|file| file.path == path) {
        Some(file) => file.changed |= changed,
        None if path.is_empty() => {}
        None => tool.files.push(FileUse { path: path.to_owned(), changed }),
    }
}

fn note_patch(tool: &mut Tool, patch: &str) {
    for path in patch.lines().filter_map(|line| PATCH_HEADERS.iter().find_map(|header| line.strip_prefix(header))) {
        note_file(tool, path.trim(), true);
    }
}

/// Codex's code mode calls its tools from JavaScript, as in `tools.exec_command({cmd: "ls"})`.
fn read_code_mode(tool: &mut Tool, script: &str) {
    let called = script.split("tools.").skip(1).filter_map(|rest| Some(rest.split_once('(')?.0));
    let called: Vec<_> = called.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_')).collect();
    if let Some(first) = called.first().filter(|_| called.iter().all(|name| is_own_name(name))) {
        tool.name = (*first).to_owned();
        return;
    }
    let values = script.split("cmd").skip(1).filter_map(|rest| rest.trim_start_matches(['"', '\'']).strip_prefix(':'));
    let commands: Vec<_> = values.filter_map(|value| string_literal(value.trim_start())).collect();
    let joined = commands.join("\n");
    // A script that also calls other tools must not pass for a run of afore alone.
    let hides_others = called.len() > commands.len() && own_command(&joined).is_some();
    tool.command = Some(joined).filter(|joined| !joined.is_empty() && !hides_others);
    if script.contains("*** Begin Patch") {
        note_patch(tool, &script.replace("\\n", "\n"));
    }
}

/// The value of the JavaScript string literal that `source` starts with.
fn string_literal(source: &str) -> Option<String> {
    match source.chars().next()? {
        '"' => serde_json::Deserializer::from_str(source).into_iter().next()?.ok(),
        quote @ ('\'' | '`') => Some(source[1..].split_once(quote)?.0.to_owned()).filter(|text| !text.contains('\\')),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn files(name: &str, args: Value) -> Vec<String> {
        let files = call(name, None, &args).0.files;
        files.iter().map(|file| format!("{} {}", if file.changed { "w" } else { "r" }, file.path)).collect()
    }

    #[test]
    fn arguments_become_plain_text_with_nothing_dropped() {
        let args = json!({"file_path": "a.rs", "edits": [{"old": "x\ny", "all": true}]});
        assert_eq!(call("Edit", None, &args).1, "Edit\nfile_path: a.rs\nedits.old:\nx\ny\nedits.all: true");
        let (tool, text) = call("shell", Some("c1"), &json!({"command": ["bash", "-lc", "ls \"a\""], "workdir": "/w"}));
        assert_eq!((tool.command.unwrap().as_str(), text.as_str()), ("ls \"a\"", "shell\nls \"a\"\nworkdir: /w"));
    }

    #[test]
    fn files_come_from_arguments_patches_and_scripts() {
        assert_eq!(files("Read", json!({"file_path": "a"})), ["r a"]);
        assert_eq!(files("write", json!({"filePath": "a"})), ["w a"]);
        assert_eq!(files("Grep", json!({"path": "src"})), [""; 0]);
        let patch = "*** Begin Patch\n*** Update File: a b\n*** Move to: c\n*** End Patch";
        assert_eq!(files("apply_patch", json!(patch)), ["w a b", "w c"]);
        let script = format!("await tools.exec_command({{cmd: \"cat d\"}}); await tools.apply_patch({patch:?})");
        assert_eq!(files("exec", json!(script)), ["w a b", "w c", "r d"]);
    }

    #[test]
    fn a_call_has_the_same_effect_under_every_spelling() {
        for name in ["mcp__afore__remember", "mcp_afore_remember", "afore_remember"] {
            assert_eq!(Effect::of(name, &json!({})), Effect::OwnTool("remember".into()));
        }
        assert_eq!(Effect::of("mcp__other__remember", &json!({})), Effect::Other);
        let patch = json!({"command": "*** Begin Patch\n*** Add File: a\n+b\n*** End Patch"});
        assert_eq!(Effect::of("apply_patch", &patch), Effect::ChangesFiles);
        let shell = json!({"command": "'/my bin/afore' diary write done"});
        assert_eq!(Effect::of("Bash", &shell), Effect::OwnCommand("diary".into()));
    }

    #[test]
    fn a_call_to_afore_keeps_none_of_its_arguments() {
        assert_eq!(call("mcp__afore__search", None, &json!({"query": "q"})).1, "[mcp__afore__search]");
        assert_eq!(call("exec", None, &json!("text(await tools.mcp__afore__get({id: 1}))")).1, "[mcp__afore__get]");
        let (tool, text) = call("Bash", None, &json!({"command": "cd x && afore remember 'a; b' 2>&1 | head -5"}));
        assert_eq!((tool.command.as_deref(), text.as_str()), (Some("afore remember"), "[afore remember]"));
        assert!(is_own(&tool));
        for command in ["afore status; make", "grep afore a", "afore status; tail log", "cargo test -p afore"] {
            assert!(!is_own(&call("Bash", None, &json!({"command": command})).0), "{command}");
        }
    }
}

//! The files that are wholly afore's: adapters, the skill and the slash commands.

use afore_model::Harness;
use serde_json::json;

use super::Launch;

/// A file without this is the person's, and is neither replaced nor removed.
pub const MARK: &str = "Written by `afore setup`. To keep your own changes, delete this line.";

macro_rules! adapter {
    ($path:expr) => {
        include_str!(concat!("../../../../adapters/", $path))
    };
}
macro_rules! commands {
    ($($name:literal),+) => { [$(($name, adapter!(concat!("commands/", $name, ".md")))),+] };
}
/// Each has its description on the first line.
const COMMANDS: [(&str, &str); 6] = commands!("status", "recall", "remember", "task", "journal", "promote");

/// Each file's path below the harness's folder, and its text.
pub fn files(launch: &Launch, harness: Harness) -> Vec<(String, String)> {
    let skill = adapter!("SKILL.md").replacen("---\n", &format!("---\n# {MARK}\n"), 1);
    let mut files = vec![("skills/afore/SKILL.md".to_owned(), skill)];
    files.extend(adapter(launch, harness).map(|(path, text)| (path.to_owned(), text)));
    for (name, text) in COMMANDS {
        let (description, body) = text.split_once("\n\n").unwrap_or_default();
        // Framed, so that only what the person adds is imported as their words.
        let body = format!("<afore-memory>\n{}</afore-memory>\n", body.replace("{afore}", &launch.shell_command(&[])));
        let markdown =
            |fields: &str, end: &str| format!("---\n# {MARK}\n{fields}description: {description}\n---\n{body}{end}");
        let prompt =
            |folder: &str, fields: &str| (format!("{folder}/afore-{name}.md"), markdown(fields, "$ARGUMENTS\n"));
        match harness {
            Harness::Pi => files.push(prompt("prompts", "")),
            Harness::OpenCode => files.push(prompt("commands", "")),
            Harness::Claude => files.push(prompt("commands", "disable-model-invocation: true\n")),
            // Codex has no commands of the user's, but runs a skill that is named with `$`.
            Harness::Codex => files.extend([
                (format!("skills/afore-{name}/SKILL.md"), markdown(&format!("name: afore-{name}\n"), "")),
                (
                    format!("skills/afore-{name}/agents/openai.yaml"),
                    format!("# {MARK}\npolicy:\n  allow_implicit_invocation: false\n"),
                ),
            ]),
            Harness::Gemini => {
                let (description, prompt) = (toml_edit::value(description), toml_edit::value(body + "{{args}}"));
                let text = format!("# {MARK}\ndescription = {description}\nprompt = {prompt}\n");
                files.push((format!("commands/afore-{name}.toml"), text));
            }
        }
    }
    files
}

/// One file with one export, since OpenCode takes every export for a plugin.
fn adapter(launch: &Launch, harness: Harness) -> Option<(&'static str, String)> {
    let (path, source, export) = match harness {
        Harness::Pi => ("extensions/afore.ts", adapter!("pi.ts"), "export default extension"),
        Harness::OpenCode => ("plugins/afore.ts", adapter!("opencode.ts"), "export const Afore = plugin"),
        _ => return None,
    };
    let lines = adapter!("client.ts").lines().chain([""]).chain(source.lines());
    let lines = lines.filter(|line| !line.ends_with("\"./client.ts\";")).map(|line| line.trim_start_matches("export "));
    Some((path, format!("// {MARK}\n{}\n\n{export}({});\n", lines.collect::<Vec<_>>().join("\n"), json!(launch))))
}

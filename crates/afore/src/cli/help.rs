//! The help: commands grouped by task, and examples for each.

use clap::Command;

/// Help is no wider than this, however wide the terminal.
pub const COLUMNS: usize = 110;

/// Every command, under what a person wants to do.
pub const GROUPS: &[(&str, &[&str])] = &[
    ("Start", &["welcome", "setup", "import", "sources", "status"]),
    ("Find and read", &["search", "browse", "show", "sessions", "log", "ui"]),
    ("Use past work", &["fix", "how", "blame", "handoff", "resume", "brief"]),
    ("Remember on purpose", &["remember", "note", "hot", "task", "diary", "fact", "link", "promote"]),
    ("Tidy and keep private", &["projects", "folders", "forget", "trash", "secret"]),
    ("Share between machines", &["connect", "sync", "hubs", "mail", "serve", "token", "move-hub"]),
    ("Back up and repair", &["export", "backup", "restore", "salvage", "doctor", "index", "rebuild"]),
    ("Configure and automate", &["config", "watch", "schedule", "mcp", "hook", "completions", "man"]),
];

/// One to a line. Each is shown by the command that it runs, and the first of a subcommand's by its parent too.
pub const EXAMPLES: &str = include_str!("help/examples.txt");

/// `root` with its groups and examples. This builds every command, so it is done only when help is wanted.
pub fn described(mut root: Command) -> Command {
    root.build();
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n{}\n{}\n{{options}}{{after-help}}",
        groups(&root),
        heading(&root, "Options")
    );
    root.help_template(template).mut_subcommands(|command| with_examples(command, &[]))
}

/// clap has one list of commands, so it lays that out in the groups' order, and the headings are put in afterwards.
fn groups(root: &Command) -> String {
    let names = GROUPS.iter().flat_map(|(_, names)| *names);
    let commands = names.filter_map(|name| root.find_subcommand(name)).enumerate();
    let mut list = Command::new("list").max_term_width(COLUMNS).disable_help_subcommand(true);
    list = list.subcommands(commands.map(|(position, command)| command.clone().display_order(position)));
    let mut text = String::new();
    for line in list.help_template("{subcommands}").render_help().ansi().to_string().lines() {
        let plain = anstream::adapter::strip_str(line).to_string();
        let starts = |(_, names): &&(&str, &[&str])| plain.starts_with(&format!("  {} ", names[0]));
        text.extend(GROUPS.iter().find(starts).map(|(task, _)| format!("\n{}\n", heading(root, task))));
        text.extend([line, "\n"]);
    }
    text
}

fn with_examples(command: Command, parents: &[&str]) -> Command {
    let name = command.get_name().to_owned();
    let path = [parents, &[&name]].concat();
    let lines: String = examples(&command, &path).iter().flat_map(|example| ["\n  ", example]).collect();
    let text = (!lines.is_empty()).then(|| heading(&command, "Examples") + &lines);
    text.into_iter().fold(command, Command::after_help).mut_subcommands(|child| with_examples(child, &path))
}

fn examples(command: &Command, path: &[&str]) -> Vec<&'static str> {
    let mut children = std::collections::HashSet::new();
    let is_shown = |example: &&str| {
        let words = arguments(example);
        let child = words.get(path.len()).and_then(|word| command.find_subcommand(word));
        words.iter().take(path.len()).eq(path) && child.is_none_or(|child| children.insert(child.get_name()))
    };
    EXAMPLES.lines().filter(is_shown).collect()
}

/// What the first `afore` of a shell line is given.
pub fn arguments(example: &str) -> Vec<String> {
    let words = shlex::split(example).unwrap_or_default().into_iter();
    words
        .skip_while(|word| word != "afore")
        .skip(1)
        .take_while(|word| !["|", ">", "<"].contains(&word.as_str()))
        .collect()
}

fn heading(command: &Command, text: &str) -> String {
    let style = command.get_styles().get_header();
    format!("{style}{text}:{style:#}")
}

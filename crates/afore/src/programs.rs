//! Starts other programs by the names that people type.

use std::path::Path;
use std::process::Command;

/// A command for `name`. On Windows, [`Command::new`] alone would not find the batch files that npm installs.
pub fn command(name: impl AsRef<Path>) -> Command {
    let name = name.as_ref();
    let Some(found) = cfg!(windows).then(|| which::which(name).ok()).flatten() else { return Command::new(name) };
    // cmd.exe cannot pass on a line break, nor more than 8,191 characters, so what the file would start is started.
    let is_batch = found.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cmd"));
    let text = is_batch.then(|| afore_files::read_text(&found).ok()).flatten().map(|file| file.text);
    let target = text.as_deref().and_then(shim_target).map(|target| found.with_file_name(target));
    match target.filter(|target| target.is_file()) {
        Some(program) if program.extension().is_some_and(|ending| ending == "exe") => Command::new(program),
        Some(script) => {
            let beside = Some(found.with_file_name("node.exe")).filter(|node| node.is_file());
            let mut node = Command::new(beside.unwrap_or_else(|| "node".into()));
            node.arg(script);
            node
        }
        None => Command::new(found),
    }
}

/// The program or Node.js script that one of npm's batch files starts, from the folder of that file.
fn shim_target(text: &str) -> Option<&str> {
    let call = text.lines().find_map(|line| line.trim_end().strip_suffix("%*")?.trim_end().strip_suffix('"'))?;
    let (before, target) = call.rsplit_once(r#""%dp0%\"#)?;
    let is_script = text.contains("SET \"_prog=node\"") && before.trim_end().ends_with("\"%_prog%\"");
    (is_script || before.is_empty() && target.ends_with(".exe")).then_some(target)
}

/// The words of a variable such as `EDITOR`. `None` if there are none, or a quotation is not closed.
pub fn words(line: &str) -> Option<Vec<String>> {
    let words = if cfg!(windows) { windows_words(line) } else { shlex::split(line) };
    words.filter(|words| !words.is_empty())
}

/// A backslash there is part of a path.
fn windows_words(line: &str) -> Option<Vec<String>> {
    if Path::new(line).is_file() {
        return Some(vec![line.to_owned()]);
    }
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_batch_file_that_just_starts_something_is_bypassed() {
        let script = "IF EXIST \"%dp0%\\node.exe\" (\r\n) ELSE (\r\n  SET \"_prog=node\"\r\n)\r\n\
                      endLocal & \"%_prog%\"  \"%dp0%\\node_modules\\kiln\\bin\\kiln.js\" %*\r\n";
        assert_eq!(shim_target(script), Some(r"node_modules\kiln\bin\kiln.js"));
        assert_eq!(
            shim_target("\"%dp0%\\node_modules\\kiln\\kiln.exe\"   %*\r\n"),
            Some(r"node_modules\kiln\kiln.exe")
        );
        assert_eq!(shim_target(&script.replace("=node", "=python")), None);
        assert_eq!(shim_target(&script.replace("%\"  ", "%\" --no-warnings ")), None);
        assert_eq!(shim_target("\"%~dp0..\\Code.exe\" \"%~dp0..\\cli.js\" %*\r\n"), None);
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        assert_eq!(windows_words(r"C:\bin\vim.exe -n").unwrap(), [r"C:\bin\vim.exe", "-n"]);
        assert_eq!(windows_words(r#""C:\My Apps\code" --wait"#).unwrap(), [r"C:\My Apps\code", "--wait"]);
    }
}

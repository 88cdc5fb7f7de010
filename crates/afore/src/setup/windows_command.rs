//! The command that starts afore on Windows.
//!
//! Harnesses there run hooks in Git Bash, PowerShell or cmd.exe, depending on their version and on what is installed,
//! and some run each other's hooks. Those shells agree only on words that need no quoting, so the command is made of
//! such words wherever it can be.

use std::collections::BTreeMap;

use afore_model::Harness;
use afore_sources::setup::WindowsShell;

use crate::env_flag;

/// Starts a command in PowerShell, which would otherwise take a quoted program for text to print.
pub const CALL: &str = "& ";

/// The one that usually runs this harness's hooks.
pub fn shell_of(harness: Harness) -> WindowsShell {
    afore_sources::harness::of(harness).setup().map_or(WindowsShell::Bash, |setup| setup.windows_shell)
}

fn quoted(program: &str, shell: WindowsShell) -> String {
    match shell {
        WindowsShell::Bash => format!("\"{}\"", program.replace('\\', "/").replace('$', "\\$").replace('`', "\\`")),
        WindowsShell::PowerShell => format!("{CALL}{}", afore_shell::powershell_word(program)),
        WindowsShell::Cmd => format!("\"{program}\""),
    }
}

/// `arguments` must need no quoting. `shell` matters only if the program's path does.
pub fn line(program: &str, variables: &BTreeMap<String, String>, arguments: &[&str], shell: WindowsShell) -> String {
    #[cfg(windows)]
    let short_path = crate::windows::short_path;
    #[cfg(not(windows))]
    let short_path = |_: &str| None;
    let program = unquoted(program, short_path).unwrap_or_else(|| quoted(program, shell));
    let flags = env_flag::flags(variables.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    arguments.iter().fold(program + &flags, |line, argument| format!("{line} {argument}"))
}

/// The file name of the program and the harness, if `command` is a hook that [`line`] could have written.
pub fn hook_parts(command: &str) -> Option<(&str, &str)> {
    let (start, harness) = command.rsplit_once(" hook ")?;
    let program = start.split(&format!(" {} ", env_flag::FLAG)).next()?;
    let inside = |text: &'_ str, mark| text.len() > 2 && text.starts_with(mark) && text.ends_with(mark);
    let program = match program.strip_prefix(CALL) {
        Some(called) if inside(called, '\'') => &called[1..called.len() - 1],
        None if inside(program, '"') && program.matches('"').count() == 2 => &program[1..program.len() - 1],
        _ if program.chars().all(is_plain) => program,
        _ => return None,
    };
    Some((program.rsplit_once(['/', '\\'])?.1, harness))
}

/// The path as a word that every shell takes as it is, if there is one.
fn unquoted(program: &str, short_path: impl Fn(&str) -> Option<String>) -> Option<String> {
    // Only the folders that need it are shortened. Those below them may not exist yet.
    let awkward = program.rfind(|c| c != '\\' && !is_plain(c));
    let shortened = match awkward {
        Some(at) => {
            let (folder, rest) = program.split_at(at + program[at..].find('\\')?);
            short_path(folder)? + rest
        }
        None => program.to_owned(),
    };
    let word = shortened.replace('\\', "/");
    (word.get(1..3) == Some(":/") && word.chars().all(is_plain)).then_some(word)
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "/:._-~".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hook(program: &str, harness: Harness) -> String {
        let variables = BTreeMap::from([("AFORE_HOME".to_owned(), r"D:\my data".to_owned())]);
        line(program, &variables, &["hook", harness.name()], shell_of(harness))
    }

    #[test]
    fn an_ordinary_path_gives_one_command_for_every_shell() {
        for harness in [Harness::Claude, Harness::Codex, Harness::Droid] {
            let expected = format!("C:/Users/Zoë/bin/afore.exe --env AFORE_HOME=D:/my+20data hook {harness}");
            assert_eq!(hook(r"C:\Users\Zoë\bin\afore.exe", harness), expected);
        }
    }

    #[test]
    fn a_folder_with_a_space_goes_by_its_short_name() {
        let short = |folder: &str| (folder == r"C:\Users\A B").then(|| r"C:\Users\AB1~1".to_owned());
        assert_eq!(unquoted(r"C:\Users\A B\bin\afore.exe", short).as_deref(), Some("C:/Users/AB1~1/bin/afore.exe"));
        assert_eq!(unquoted(r"C:\Users\A B\bin\afore.exe", |long| Some(long.to_owned())), None);
    }

    #[test]
    fn without_a_short_name_it_is_quoted_for_the_harnesss_shell_and_known_again() {
        for (harness, start) in [
            (Harness::Claude, r#""C:/it's \$5/afore.exe" --env"#),
            (Harness::Gemini, r"& 'C:\it''s $5\afore.exe' --env"),
            (Harness::QwenCode, r#""C:\it's $5\afore.exe" --env"#),
        ] {
            let command = hook(r"C:\it's $5\afore.exe", harness);
            assert!(command.starts_with(start), "{command}");
            assert_eq!(hook_parts(&command), Some(("afore.exe", harness.name())));
        }
    }

    #[test]
    fn a_persons_own_command_is_not_taken_for_ours() {
        assert_eq!(hook_parts("C:/bin/afore.exe hook claude"), Some(("afore.exe", "claude")));
        for theirs in ["afore hook claude", "log C:/bin/afore.exe hook claude", r#""log" "C:/afore.exe" hook claude"#] {
            assert_eq!(hook_parts(theirs), None, "{theirs}");
        }
    }
}

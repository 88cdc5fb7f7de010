//! Just enough of the shell's grammar to tell which programs a command runs and which files it reads.

/// Programs whose operands are files that they print.
const PRINTERS: [&str; 7] = ["cat", "head", "tail", "sed", "nl", "bat", "less"];

/// The words of each simple command, or `None` where substitutions or here-documents would make that a guess.
pub(crate) fn commands(script: &str) -> Option<Vec<Vec<String>>> {
    let mut commands = vec![Vec::new()];
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut is_redirected = false;
    let mut chars = script.chars().chain(['\n']).peekable();
    while let Some(c) = chars.next() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (Some('\''), _) => word.get_or_insert_default().push(c),
            (_, '\\') => match chars.next()? {
                '\n' => {}
                escaped => word.get_or_insert_default().push(escaped),
            },
            (_, '`') => return None,
            (_, '$') | (None, '<') if chars.peek() == Some(&'(') => return None,
            (None, '<') if chars.peek() == Some(&'<') => return None,
            (None, '\'' | '"') => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            (None, '>') => {
                commands.last_mut()?.extend(word.take().filter(|word| word.parse::<u8>().is_err()));
                chars.next_if_eq(&'&');
                is_redirected = true;
            }
            (None, ' ' | '\t' | '<' | '\n' | ';' | '|' | '&' | '(' | ')') => {
                if let Some(word) = word.take()
                    && !std::mem::take(&mut is_redirected)
                {
                    commands.last_mut()?.push(word);
                }
                if !matches!(c, ' ' | '\t' | '<') {
                    commands.push(Vec::new());
                }
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    for words in &mut commands {
        let assignments = words.iter().take_while(|word| word.contains('=')).count();
        words.drain(..assignments);
    }
    commands.retain(|words| !words.is_empty());
    quote.is_none().then_some(commands)
}

/// The name of the program that a simple command runs, without its folder.
pub(crate) fn program(words: &[String]) -> &str {
    words.first().and_then(|word| word.rsplit('/').next()).unwrap_or_default()
}

/// The files that `script` plainly prints, such as the last word of `sed -n 1,9p a.rs`.
pub(crate) fn files_read(script: &str) -> Vec<String> {
    let mut files = Vec::new();
    if !PRINTERS.iter().any(|printer| script.contains(printer)) {
        return files;
    }
    let mut folder = String::new();
    for words in commands(script).unwrap_or_default() {
        let program = program(&words);
        let resolve = |path: &str| if path.starts_with(['/', '~']) { path.into() } else { format!("{folder}{path}") };
        if let ("cd", Some(target)) = (program, words.get(1)) {
            folder = format!("{}/", resolve(target.trim_end_matches('/')));
        }
        // Any other use of sed may take several scripts, or write.
        let is_sed = program == "sed";
        let is_plain = !is_sed || words.iter().filter(|word| word.starts_with('-')).eq(["-n"]);
        if PRINTERS.contains(&program) && is_plain {
            let operands = words[1..].iter().filter(|word| !word.starts_with(['-', '+'])).skip(usize::from(is_sed));
            let paths = operands.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
            let paths =
                paths.map(|path| if path.starts_with(['/', '~']) { path.clone() } else { folder.clone() + path });
            files.extend(paths.filter(|path| !path.contains(['*', '?', '$', '{'])));
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_reads_name_files() {
        assert_eq!(files_read("sed -n '1,80p' src/a.rs && head -n 5 \"my notes.md\""), ["src/a.rs", "my notes.md"]);
        assert_eq!(files_read("cd web && cat a.js /etc/b 2>/dev/null | tail -3 > out"), ["web/a.js", "/etc/b"]);
        for script in ["cat > a <<E\ncat b\nE", "cat $(ls)", "cat *.rs", "sed -i s/a/b/ c", "echo 'cat a'", "cat 'a"] {
            assert_eq!(files_read(script), [""; 0], "{script}");
        }
    }
}

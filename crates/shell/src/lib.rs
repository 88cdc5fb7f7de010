//! Just enough of the shell's grammar to tell which programs a script runs, and how they are joined.
//!
//! Agents write for bash, zsh and PowerShell, and their scripts are stored cut short or with secrets masked. So unlike
//! a shell's own parser this one accepts any text, and says when the result is a guess.
#![deny(missing_docs)]

mod powershell;

pub use powershell::powershell_word;

/// One word of a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word<'a> {
    /// As it was written, with its quotes.
    pub written: &'a str,
    /// As the program gets it, except that variables and substitutions stay as they were written.
    pub value: String,
}

/// What stands between a command and the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Joint {
    /// A semicolon, a new line or the end.
    #[default]
    Sequence,
    /// `&&`
    And,
    /// `||`
    Or,
    /// `|`
    Pipe,
    /// `&`
    Background,
}

/// A program with its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Command<'a> {
    /// The variables that are set before it.
    pub assignments: Vec<Word<'a>>,
    /// The program and its arguments. There is at least one word.
    pub words: Vec<Word<'a>>,
    /// The files that its output is redirected to.
    pub outputs: Vec<String>,
    /// Whether a here-document is its input.
    pub has_document: bool,
    /// How the next command follows it.
    pub joint: Joint,
}

/// The commands of a script, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Script<'a> {
    /// Those inside substitutions and here-documents are left out.
    pub commands: Vec<Command<'a>>,
    /// Whether that is all of them: there is no substitution, here-document or unclosed quote.
    pub is_complete: bool,
}

/// Splits `script` into its commands.
pub fn parse(script: &str) -> Script<'_> {
    let mut parser = Parser { rest: script, is_complete: true, delimiters: Vec::new() };
    let mut commands: Vec<Command> = Vec::new();
    while !parser.rest.is_empty() {
        let command = parser.command();
        match commands.last_mut() {
            _ if !command.words.is_empty() => commands.push(command),
            // What follows a closing parenthesis joins the last command inside it.
            Some(last) if last.joint == Joint::Sequence => last.joint = command.joint,
            _ => {}
        }
    }
    Script { commands, is_complete: parser.is_complete }
}

struct Parser<'a> {
    rest: &'a str,
    is_complete: bool,
    /// The words that end the here-documents which start on the next line.
    delimiters: Vec<String>,
}

impl<'a> Parser<'a> {
    fn command(&mut self) -> Command<'a> {
        let mut command = Command::default();
        loop {
            self.skip_blanks();
            if self.rest.starts_with('#') {
                self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
            } else if self.redirection(&mut command) {
            } else if let Some(joint) = self.joint() {
                return Command { joint, ..command };
            } else {
                let word = self.word();
                let is_assignment = command.words.is_empty() && word.value.contains('=');
                if is_assignment { command.assignments.push(word) } else { command.words.push(word) }
            }
        }
    }

    fn skip_blanks(&mut self) {
        while [" ", "\t", "\r", "\\\n"].iter().any(|blank| self.eat(blank)) {}
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn joint(&mut self) -> Option<Joint> {
        use Joint::{And, Background, Or, Pipe, Sequence};
        if self.eat("\n") {
            self.skip_documents();
            return Some(Sequence);
        }
        let joints = [("&&", And), ("||", Or), ("|&", Pipe), ("|", Pipe), ("&", Background)];
        let joint = joints.into_iter().find(|(mark, _)| self.eat(mark)).map(|(_, joint)| joint);
        joint
            .or_else(|| (self.rest.is_empty() || [";", "(", ")"].iter().any(|mark| self.eat(mark))).then_some(Sequence))
    }

    fn redirection(&mut self, command: &mut Command<'a>) -> bool {
        let unnumbered = self.rest.strip_prefix(|c: char| c.is_ascii_digit() || c == '&').unwrap_or(self.rest);
        let operators = ["<<<", "<<-", "<<", ">>", ">&", ">", "<"];
        let Some(operator) = operators.into_iter().find(|operator| unnumbered.starts_with(operator)) else {
            return false;
        };
        self.rest = &unnumbered[operator.len()..];
        if self.eat("(") {
            self.skip_substitution();
            return true;
        }
        self.skip_blanks();
        let target = self.word().value;
        self.is_complete &= !operator.starts_with("<<");
        match operator {
            "<<" | "<<-" => {
                command.has_document = true;
                self.delimiters.push(target);
            }
            ">" | ">>" => command.outputs.push(target),
            _ => {}
        }
        true
    }

    fn skip_documents(&mut self) {
        for delimiter in std::mem::take(&mut self.delimiters) {
            while !self.rest.is_empty() {
                let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
                self.rest = rest;
                if line.trim() == delimiter {
                    break;
                }
            }
        }
    }

    fn word(&mut self) -> Word<'a> {
        let (start, mut value, mut quote) = (self.rest, String::new(), None);
        while quote.is_some() || !self.rest.starts_with([' ', '\t', '\r', '\n', ';', '|', '&', '(', ')', '<', '>']) {
            let before = self.rest;
            match (quote, self.next()) {
                (_, None) => break,
                (Some(open), Some(c)) if c == open => quote = None,
                (Some('\''), Some(c)) => value.push(c),
                (_, Some('\\')) => value.extend(self.next().filter(|escaped| *escaped != '\n')),
                (_, Some('`')) => {
                    self.is_complete = false;
                    self.rest = self.rest.split_once('`').map_or("", |(_, after)| after);
                    value += &before[..before.len() - self.rest.len()];
                }
                (_, Some('$')) if self.eat("(") => {
                    self.skip_substitution();
                    value += &before[..before.len() - self.rest.len()];
                }
                (None, Some(c @ ('\'' | '"'))) => quote = Some(c),
                (_, Some(c)) => value.push(c),
            }
        }
        self.is_complete &= quote.is_none();
        Word { written: &start[..start.len() - self.rest.len()], value }
    }

    /// Passes over all up to the parenthesis that closes the one just read.
    fn skip_substitution(&mut self) {
        self.is_complete = false;
        let (mut depth, mut quote, outer) = (1, None, std::mem::take(&mut self.delimiters));
        while depth > 0 {
            match (quote, self.next()) {
                (_, None) => break,
                (Some(open), Some(c)) if c == open => quote = None,
                (None | Some('"'), Some('\\')) => drop(self.next()),
                (None, Some(c @ ('\'' | '"'))) => quote = Some(c),
                (None, Some('(')) => depth += 1,
                (None, Some(')')) => depth -= 1,
                (None, Some('\n')) => self.skip_documents(),
                (None, Some('<')) if !self.eat("<<") && self.eat("<") => {
                    self.rest = self.rest.trim_start_matches(['-', ' ']);
                    let (delimiter, rest) = self.rest.split_at(self.rest.find([' ', '\n', ')']).unwrap_or_default());
                    self.delimiters.push(delimiter.replace(['\'', '"'], ""));
                    self.rest = rest;
                }
                _ => {}
            }
        }
        self.delimiters = outer;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(script: &str) -> Vec<(String, Joint)> {
        let words =
            |command: &Command| command.words.iter().map(|word| word.value.as_str()).collect::<Vec<_>>().join("·");
        parse(script).commands.iter().map(|command| (words(command), command.joint)).collect()
    }

    #[test]
    fn redirections_and_comments_are_no_words() {
        assert_eq!(
            shape("# first\n(cd 'my app' && CI=1 make -j2 2>&1) | tail -3 >out.log; ls &"),
            [
                ("cd·my app".into(), Joint::And),
                ("make·-j2".into(), Joint::Pipe),
                ("tail·-3".into(), Joint::Sequence),
                ("ls".into(), Joint::Background)
            ]
        );
        let script = parse("CI=1 make &>build.log");
        assert_eq!(
            (script.commands[0].assignments[0].written, &script.commands[0].outputs[..]),
            ("CI=1", &["build.log".to_owned()][..])
        );
        assert!(script.is_complete);
    }

    #[test]
    fn documents_and_substitutions_hide_no_later_command() {
        let commit = "git commit -m \"$(cat <<'END'\nDon't (ever) rm -rf\nEND\n)\" && git push";
        assert_eq!(shape(commit)[1..], [("git·push".into(), Joint::Sequence)]);
        assert_eq!(
            shape("cat > a <<END\nrm b\nEND\nmake"),
            [("cat".into(), Joint::Sequence), ("make".into(), Joint::Sequence)]
        );
        for script in [commit, "cat <<END", "echo `date`", "diff <(ls) b", "echo 'open"] {
            assert!(!parse(script).is_complete, "{script}");
        }
    }

    #[test]
    fn any_text_ends() {
        let pieces = ["<", ">", "&", "$(", ")", "'", "\"", "\\", "`", "\n", "#", "2", " ", "é"];
        for number in 0..pieces.len().pow(4) {
            let script: String = (0..4).map(|place| pieces[number / pieces.len().pow(place) % pieces.len()]).collect();
            assert!(parse(&script).commands.iter().all(|command| !command.words.is_empty()), "{script}");
        }
    }
}

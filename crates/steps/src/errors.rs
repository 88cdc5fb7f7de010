//! The telling lines of a failure, and recognising them when they recur with other paths and numbers.

use std::collections::HashSet;
use std::sync::LazyLock;

use afore_model::text::head;

use crate::output::{counts_failures, is_diagnostic, printed, reports_failure};
use crate::words::has_phrase;

const LINE_CHARS: usize = 400;
const TELLING_LINES: usize = 4;
/// A message may be wrapped, or someone may have joined this many of its lines into one.
const WINDOW_LINES: usize = 5;

/// Words that name a problem.
const PROBLEMS: &str = "error, errors, err, fatal, panic, panicked, exception, fail, failed, failure, cannot, can't, couldn't, \
    could not, unable, not found, no such, denied, refused, rejected, undefined, unresolved, unknown, unrecognized, unexpected, \
    unsupported, invalid, illegal, missing, conflict, timed out, does not exist, is not, not permitted, not allowed, forbidden, \
    no matches, already exists, already in use, segmentation fault, ×, ✗, ✖, ✘";
/// Words that every failure has, and that tell none from another.
const COMMONPLACE: &str = "a aborting above an and any at be by check checks code command compile complete could details due \
    elifecycle emitted husky commit pre err error errors exit exited failed fail failing failure failures file files for found from in \
    is it lifecycle log make more ms no not npm of on passed previous problem problems result run running s script see skipped some status stderr \
    stdout suites task tasks test tests the this to total was were while with warning warnings workspace";
/// A line with fewer words of its own than this could come from any failure.
const LEAST_OWN_WORDS: usize = 2;

/// The lines of a failure's output that say what went wrong, the most telling first.
pub fn telling_lines(output: &str) -> Vec<&str> {
    let lines = output.lines().map(|line| head(line.trim(), LINE_CHARS));
    let mut scored: Vec<(u8, &str)> = lines.clone().filter_map(|line| Some((telling(line)?, line))).collect();
    scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let (mut picked, mut seen) = (Vec::new(), Vec::new());
    for (_, line) in scored {
        let words = general_words(line);
        if picked.len() < TELLING_LINES && !seen.contains(&words) {
            seen.push(words);
            picked.push(line);
        }
    }
    if picked.is_empty() {
        picked.extend(lines.clone().find(|line| counts_failures(line)));
        picked.extend(lines.filter(|line| own_words(line) >= LEAST_OWN_WORDS && !line.starts_with(['$', '>'])).take(1));
    }
    picked
}

/// Whether `text` was printed by a program that failed, as against written by someone about a failure.
pub fn is_error_message(text: &str) -> bool {
    let words = text.split_whitespace().count();
    let is_printed = |line: &str| {
        let is_logged = has_phrase(line, "WARN, WARNING, ERROR, FATAL, FAILED");
        // People's own words have no labels, places or quotations.
        let has_marks = line.contains(": ") || line.contains(['[', '(', '`', '"', '×']) || line.contains(" '");
        let names_problem =
            telling(line).is_some() || is_logged || has_phrase(&line.to_lowercase(), "expected, warning");
        reports_failure(line)
            || words >= if line.contains('"') { 3 } else { 4 }
                && (is_logged || names_problem && (has_marks || line.starts_with(char::is_uppercase)))
    };
    words > 1 && text.lines().take(200).any(|line| is_printed(head(line.trim(), LINE_CHARS)))
}

/// How much a line tells, if it names a problem at all.
fn telling(line: &str) -> Option<u8> {
    let lower = line.to_lowercase();
    let is_exception = line.split([' ', '[']).any(|word| word.ends_with("Error:") || word.ends_with("Exception:"));
    let is_diagnostic = is_diagnostic(line);
    let has_code = line.split([' ', '[', ']', ':']).any(|word| word.starts_with("ERR_"));
    if !is_exception && !is_diagnostic && !has_code && !has_phrase(&lower, PROBLEMS) {
        return None;
    }
    // Tools quote the source around an error, echo their commands, and list the tests that passed.
    let is_source = line.starts_with(|c: char| c.is_ascii_digit()) && head(line, 16).contains(['|', '\t', '→'])
        || head(line, 16).contains('│');
    let is_aside = line.starts_with(['$', '>', '|', '+', '✓', '✔', '/', '*']) && !line.contains(": ")
        || [
            "at ",
            "i ",
            "throw ",
            "npm error command ",
            "npm error Lifecycle ",
            "hint:",
            "note:",
            "help:",
            "ok ",
            "File \"",
        ]
        .iter()
        .any(|start| line.starts_with(start))
        || has_phrase(&lower, "(pass), passed, exited with, exit code, exit status, exited (")
        || line.ends_with([';', '{']);
    if is_source || is_aside || counts_failures(line) || own_words(line) < LEAST_OWN_WORDS {
        return None;
    }
    let is_labelled = is_exception || has_code || has_phrase(&lower, "error, fatal, panic, panicked, ×");
    let is_warning = has_phrase(&lower, "warn, warning, info, debug, deprecated") && !has_phrase(&lower, "error");
    Some(match (is_warning, is_labelled) {
        (true, _) => 0,
        (false, true) => 3,
        (false, false) => 1 + u8::from(is_diagnostic),
    })
}

/// The words of `text` that stay the same when it recurs: no paths, numbers or ids, though codes like `E0308` stay.
fn general_words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for token in text.split_whitespace() {
        let bare = token.trim_start_matches(['(', '[']);
        let name = bare.trim_start_matches(['\'', '"', '`', '‘']);
        // A quoted `lodash/fp` names a module. Other words with slashes, and `main.rs:12`, say where it happened.
        let is_module = name.len() < bare.len() && !name.starts_with(['/', '.', '~']) && !name.contains('\\');
        let is_place = name
            .split_once([':', '('])
            .is_some_and(|(file, rest)| file.contains('.') && rest.starts_with(|c: char| c.is_ascii_digit()));
        if is_place || token.contains(['/', '\\']) && !is_module {
            continue;
        }
        let parts = token.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        words.extend(
            parts.filter(|part| !part.contains(|c: char| c.is_ascii_digit()) || is_code(part)).map(str::to_lowercase),
        );
    }
    words
}

/// `TS2307`, `sqlite3` or `utf8`, but not a hash.
fn is_code(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = word.len() - letters.len();
    let is_name = letters.len() >= 3 && digits <= 2 || letters.chars().all(char::is_uppercase) && digits <= 5;
    !letters.is_empty() && letters.chars().all(char::is_alphabetic) && is_name
}

fn is_commonplace(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| COMMONPLACE.split(' ').collect());
    WORDS.contains(word)
}

fn own_words(line: &str) -> usize {
    general_words(line).iter().filter(|word| !is_commonplace(word)).count()
}

/// A long word is usually a rare one.
fn weight(word: &str) -> f32 {
    if is_commonplace(word) { 1.0 } else { word.len().clamp(2, 8) as f32 }
}

/// The words of one line, each with its weight.
struct Weighted<'a>(Vec<(&'a String, f32)>);

impl<'a> Weighted<'a> {
    fn new(words: &'a [String]) -> Self {
        Self(words.iter().map(|word| (word, weight(word))).collect())
    }

    /// The share of their weight that `others` have too.
    fn share<'b>(&self, others: impl Iterator<Item = &'b String> + Clone) -> f32 {
        let shared = self.0.iter().filter(|(word, _)| others.clone().any(|other| other == *word));
        shared.map(|(_, weight)| weight).sum::<f32>() / self.0.iter().map(|(_, weight)| weight).sum::<f32>().max(1.0)
    }
}

/// How well a text shows an error.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Likeness {
    /// From 0 to 1: how much of one of the error's lines the text has in one place.
    pub share: f32,
    /// Whether one of the text's own telling lines is one of the error's, and specific enough to prove it the same error.
    pub is_same: bool,
    /// The text's line that is most like the error.
    pub line: String,
}

/// An error, as it can be recognised again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ErrorPattern {
    /// The general words of each telling line.
    lines: Vec<Vec<String>>,
}

impl ErrorPattern {
    /// A line with fewer words of its own proves nothing.
    const SPECIFIC_WORDS: usize = 3;
    const SAME: f32 = 0.95;

    /// The pattern of a command's output, or of a few lines that someone pasted. `None` if it has no words to go by.
    pub fn of(text: &str) -> Option<Self> {
        let text = printed(text).0;
        let mut lines: Vec<Vec<String>> = telling_lines(&text).into_iter().map(general_words).collect();
        if lines.is_empty() {
            lines.push(general_words(head(&text, LINE_CHARS)));
        }
        for words in &mut lines {
            let mut seen = HashSet::new();
            words.retain(|word| seen.insert(word.clone()));
        }
        lines.retain(|words| !words.is_empty());
        (!lines.is_empty()).then_some(Self { lines })
    }

    /// Only the lines that would prove another error the same, if there are any.
    pub fn specific(mut self) -> Option<Self> {
        self.lines.truncate(2);
        self.lines.retain(|words| Self::is_specific(words));
        (!self.lines.is_empty()).then_some(self)
    }

    fn is_specific(words: &[String]) -> bool {
        words.iter().filter(|word| !is_commonplace(word)).count() >= Self::SPECIFIC_WORDS
    }

    /// For each telling line, the words to search for.
    pub fn queries(&self) -> impl Iterator<Item = String> {
        self.lines.iter().map(|words| words.join(" "))
    }

    /// How well `text` shows this error.
    pub fn likeness(&self, text: &str) -> Likeness {
        let text = printed(text).0;
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        // Most lines share no word with the error, and need not be taken apart.
        let has_a_word = |line: &str| {
            let lower = line.to_lowercase();
            self.lines.iter().flatten().any(|word| word.len() > 3 && lower.contains(word.as_str()))
        };
        let words: Vec<Vec<String>> = (lines.iter().map(|line| head(line, 4 * LINE_CHARS)))
            .map(|line| if has_a_word(line) || lines.len() <= WINDOW_LINES { general_words(line) } else { Vec::new() })
            .collect();
        let mut best = (0.0, 0.0, "");
        for (place, own) in self.lines.iter().enumerate() {
            // The first line is the most telling.
            let (own, standing) = (Weighted::new(own), 1.0 - 0.1 * place as f32);
            for at in (0..lines.len()).filter(|at| !words[*at].is_empty()) {
                let alone = own.share(words[at].iter()) * standing;
                if alone > 0.0 {
                    let near = &words[at.saturating_sub(WINDOW_LINES / 2)..(at + WINDOW_LINES).min(words.len())];
                    let together = (3.0 * own.share(near.iter().flatten()) * standing + alone) / 4.0;
                    if (together, alone) > (best.0, best.1) {
                        best = (together, alone, lines[at]);
                    }
                }
            }
        }
        Likeness {
            share: best.0,
            is_same: best.0 > 0.5 && self.is_told_by(&text),
            line: head(best.2, LINE_CHARS).to_owned(),
        }
    }

    /// Whether `text` has every one of its lines, and not only one of them.
    pub fn is_wholly_in(&self, text: &str) -> bool {
        self.lines.iter().all(|line| Self { lines: vec![line.clone()] }.likeness(text).share >= Self::SAME)
    }

    fn is_told_by(&self, text: &str) -> bool {
        let theirs: Vec<_> = telling_lines(text).into_iter().map(general_words).collect();
        let is_within = |own: &[String], other: &[String]| Weighted::new(own).share(other.iter()) >= Self::SAME;
        let is_equal = |own: &[String], other: &[String]| is_within(own, other) && is_within(other, own);
        self.lines
            .iter()
            .take(2)
            .filter(|own| Self::is_specific(own))
            .any(|own| theirs.iter().any(|other| is_equal(own, other)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_tells_more_than_the_tally() {
        let output = "> lint\n  12 │ throw new Error(\"no tide table\")\nwarning: unable to cache tides\n\
                      src/a.ts(3,1): error TS2304: Cannot find name 'ebb'.\nFound 1 error.\nerror: script exited with code 2";
        assert_eq!(telling_lines(output)[0], "src/a.ts(3,1): error TS2304: Cannot find name 'ebb'.");
        assert_eq!(telling_lines(output).len(), 2);
        assert_eq!(telling_lines("...\n5 failed, 2 passed")[0], "5 failed, 2 passed");
    }

    #[test]
    fn an_error_is_the_same_with_other_paths_and_numbers_but_not_with_other_names() {
        let pattern =
            ErrorPattern::of("/srv/a/db.py:12: OperationalError: no such column: tide_height (job 7f3a9c1)").unwrap();
        assert!(
            pattern
                .likeness("ran 3\nC:\\b\\orm.py:980: OperationalError: no such column: tide_height (job 00e1d)")
                .is_same
        );
        let other = pattern.likeness("db.py:12: OperationalError: no such column: berth (job 7f3a9c1)");
        assert!(!other.is_same && other.share > 0.5);
        assert!(pattern.likeness("All 12 jobs done").share < 0.1);
    }

    #[test]
    fn a_failure_that_says_nothing_is_the_same_as_no_other() {
        for text in ["Exit code 1", "error: command failed with exit code 2", "3 failed, 9 passed"] {
            assert!(ErrorPattern::of(text).is_none_or(|pattern| !pattern.likeness(text).is_same), "{text}");
        }
    }
}

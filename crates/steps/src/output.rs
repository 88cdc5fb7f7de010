//! What a command printed, and whether it worked.

use std::borrow::Cow;
use std::cell::LazyCell;

use afore_model::text::head;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::invocation::Invocation;
use crate::programs::Purpose;
use crate::words::{after_phrase, has_phrase, is_in};

/// How harnesses say that the person would not let a call run.
const REFUSED: &str = "user doesn't want to, user rejected, rejected by user, user denied, user cancelled, user canceled, cancelled by user";
/// How they say that a command was stopped, or never started, for another reason.
const NOT_RUN: &str = "aborted by user, interrupted by user, command aborted, operation aborted, requires approval, permission to use, \
    <tool_use_error>, request cancelled";
/// How they say that it has not ended yet, or a reader that its end is not known.
const STILL_RUNNING: &str = "no exit status was recorded, running in background, process running with, script running with, running in the background";
/// The lines that they put around a command's output.
const ENVELOPE: [&str; 11] = [
    "chunk id:",
    "wall time",
    "process exited with",
    "process running with",
    "original token count:",
    "exit code",
    "command exited with",
    "script completed",
    "script failed",
    "total output lines:",
    "process group pgid:",
];
/// How tools start the line that says that they failed, after the name of a package or file.
const FAILURE_STARTS: &str = "error:|error[|Error:|ERROR:|[ERROR]|fatal:|panic:|FAIL|Failed!|--- FAIL|(fail)|npm error|npm ERR!|*** |BUILD FAIL|\
    Build FAILED|Traceback (most recent call last)";
const FAILURE_PHRASES: &str =
    "command not found|ELIFECYCLE|ERR_| - error TS|test result: FAILED|[build failed]|Command failed|Failed to spawn";
/// With these in it and no word of success, an output may well be a failure's.
const DOUBTFUL: &str = "error, errors, failed, failure, cannot, unable, not found, no such, denied, offenses";
const SUCCESSFUL: &str = "passed, passing, pass, ok, success, successful, successfully, succeeded, finished, done, built, complete, \
    completed, 0 errors, no errors, no issues, 0 issues, no offenses, no fixes applied";
/// A harness's own remarks come this early.
const HEADER_CHARS: usize = 240;

/// How a step ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// It worked.
    Passed,
    /// It ran and failed.
    Failed,
    /// The person did not let it run.
    Refused,
    /// No result was recorded, or it was stopped or still running.
    Unknown,
}

/// A tool's result without what the harness put around it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// What was printed, without colours.
    pub text: String,
    /// How it ended.
    pub outcome: Outcome,
}

impl Output {
    /// Reads the `result` of a call that ran `invocations`, and that the harness may have marked as `failed`.
    pub fn read(result: &str, failed: bool, invocations: &[Invocation]) -> Self {
        Self { text: printed_text(result), outcome: Outcome::of(result, failed, invocations) }
    }
}

impl Outcome {
    /// The outcome of [`Output::read`]. Most results need not be read past their first lines for it.
    pub(crate) fn of(result: &str, failed: bool, invocations: &[Invocation]) -> Self {
        let header = head(result, HEADER_CHARS).to_lowercase();
        let text = LazyCell::new(|| printed_text(result));
        let has_failed_inside = || result.contains("\"exit_code\"") && printed(result).1;
        let is_status_hidden =
            invocations.iter().any(|invocation| !invocation.decides_status) || header.starts_with("script");
        if failed && has_phrase(&header, REFUSED) {
            Outcome::Refused
        } else if failed
            && !invocations.is_empty()
            && (has_phrase(&header, NOT_RUN) || result.trim_end().ends_with("aborted"))
        {
            Outcome::Unknown
        } else if failed || has_failed_inside() {
            // A filter such as `grep` fails when it finds nothing, which says nothing of the command before it.
            if is_status_hidden && text.trim().is_empty() { Outcome::Unknown } else { Outcome::Failed }
        } else if is_status_hidden
            && !invocations.is_empty()
            && (shows_failure(&text) || finds_fault(&text, invocations))
        {
            Outcome::Failed
        } else if has_phrase(&header, STILL_RUNNING)
            || is_status_hidden && !invocations.is_empty() && is_doubtful(&text)
        {
            Outcome::Unknown
        } else {
            Outcome::Passed
        }
    }
}

/// A tool's result without colours, and without what the harness put around it.
pub fn printed_text(result: &str) -> String {
    printed(result).0
}

/// What was printed, and whether a result that a script passed on as JSON names a failure.
pub(crate) fn printed(result: &str) -> (String, bool) {
    let (mut text, mut has_failed) = (String::with_capacity(result.len()), false);
    for (number, line) in result.lines().enumerate() {
        // A label may stand before the first line that was printed, and a tag before that.
        let line = line.strip_prefix("Output: ").filter(|_| number < 2).unwrap_or(line);
        let inner = line.starts_with("{\"").then(|| serde_json::from_str::<Value>(line).ok()).flatten();
        if let Some((inner, output)) = inner.as_ref().and_then(|inner| Some((inner, inner["output"].as_str()?))) {
            has_failed |= inner["exit_code"].as_i64().is_some_and(|code| code != 0);
            text += &without_colours(output);
        } else if line.len() < 60 && (line == "Output:" || line == "[failed]" || is_envelope(line)) {
            continue;
        } else {
            text += &without_colours(line);
        }
        text.push('\n');
    }
    (text, has_failed)
}

fn is_envelope(line: &str) -> bool {
    ENVELOPE.iter().any(|phrase| {
        line.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
            && after_phrase(&line.to_lowercase(), phrase).is_some()
    })
}

fn without_colours(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&0x1b) && !text.as_bytes().contains(&b'\r') {
        return text.into();
    }
    let mut pieces = text.split("\u{1b}[");
    let start = pieces.next();
    let rest = pieces.map(|piece| piece.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, after)| after));
    start.into_iter().chain(rest).collect::<String>().replace("\r\n", "\n").replace('\r', "\n").into()
}

fn is_doubtful(text: &str) -> bool {
    let lower = text.to_lowercase();
    has_phrase(&lower, DOUBTFUL) && !has_phrase(&lower, SUCCESSFUL)
}

/// Whether an output has a tally of tests in which none failed, and no other.
pub fn has_clean_tally(text: &str) -> bool {
    text.lines().any(is_clean_tally) && !text.lines().any(|line| counts_failures(line) && !line.contains("error"))
}

fn is_clean_tally(line: &str) -> bool {
    has_phrase(line, "0 fail, 0 failed, 0 failures")
        || has_phrase(line, "passed, passing") && line.contains(|c: char| c.is_ascii_digit())
}

/// Whether a line starts with a place in a file, as a compiler's or a linter's finding does.
pub(crate) fn is_diagnostic(line: &str) -> bool {
    let has_line_number = |place: &str| {
        place.trim_end_matches(')').rsplit([':', ',']).next().is_some_and(|last| last.parse::<u32>().is_ok())
    };
    line.split_once(": ")
        .is_some_and(|(place, _)| place.contains('.') && !place.contains(' ') && has_line_number(place))
}

/// Tests may log errors on purpose, so a closing tally without failures outweighs what came before it.
fn shows_failure(text: &str) -> bool {
    let closing = || text.lines().rev().filter(|line| !line.trim().is_empty()).take(5);
    if closing().any(is_clean_tally) && !closing().any(reports_failure) {
        tally(text).is_some()
    } else {
        text.lines().any(reports_failure)
    }
}

/// A linter or type checker that names a line has failed, unless it only warns.
fn finds_fault(text: &str, invocations: &[Invocation]) -> bool {
    let is_finding =
        |line: &str| is_diagnostic(line.trim()) && !has_phrase(&line.to_lowercase(), "warning, warn, note, info");
    invocations.iter().all(|invocation| matches!(invocation.purpose, Purpose::Lint | Purpose::Types))
        && text.lines().any(is_finding)
}

/// Whether a line says, beyond doubt, that the program which printed it failed.
pub(crate) fn reports_failure(line: &str) -> bool {
    let line = head(line.trim(), 400);
    let starts =
        std::iter::once(line).chain(line.match_indices(": ").take(3).map(|(at, _)| line[at + 2..].trim_start()));
    let is_exception = line.split_once(": ").is_some_and(|(name, _)| name.ends_with("Error") && !name.contains(' '));
    starts.into_iter().any(|rest| FAILURE_STARTS.split('|').any(|start| rest.starts_with(start)))
        || FAILURE_PHRASES.split('|').any(|phrase| line.contains(phrase))
        || is_exception
        || counts_failures(line)
        || is_diagnostic(line) && line.contains(": error ")
        || echoes_failure(line)
}

/// Whether a line is what `echo "exit=$?"` prints after a failure.
fn echoes_failure(line: &str) -> bool {
    let (label, status) = line.split_at(line.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    status.parse::<u8>().is_ok_and(|status| status > 0)
        && is_in("exit exit_code exitcode rc", label.to_lowercase().trim_end_matches(['=', ':', ' ']))
}

/// The last line of an output that counts its failures.
pub fn tally(output: &str) -> Option<&str> {
    output.lines().rev().map(str::trim).find(|line| counts_failures(line))
}

/// Whether a line is a tally with failures in it, such as `3 failed, 40 passed` or `Found 2 errors.`
pub(crate) fn counts_failures(line: &str) -> bool {
    let words: Vec<&str> = line.split([' ', ',', '(', ')', ';', '|']).filter(|word| !word.is_empty()).collect();
    let count = |word: &str| word.trim_end_matches('.').parse::<u32>().ok().filter(|count| *count > 0);
    let is_tally = |at: usize| match (count(words[at]), &words[at + 1..]) {
        (Some(_), ["test" | "tests", "failed", ..]) => true,
        (Some(count), [noun, ..]) => match noun.trim_end_matches(['.', ':']) {
            // An "HTTP 404 error" is no count.
            "error" | "failure" | "offense" => count == 1,
            noun => is_in("failed fail failing failures errors offenses", noun),
        },
        (None, [next, ..]) => is_in("Failed: Failures: Errors:", words[at]) && count(next).is_some(),
        _ => false,
    };
    words.len() <= 16 && !line.trim_start().starts_with(['✓', '✔']) && (0..words.len()).any(is_tally)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::invocations;

    fn outcome(script: &str, result: &str, failed: bool) -> Outcome {
        Output::read(result, failed, &invocations(script)).outcome
    }

    #[test]
    fn a_pipe_does_not_hide_a_failure() {
        assert_eq!(outcome("pytest | tail -1", "== 5 failed, 80 passed in 2s ==", false), Outcome::Failed);
        assert_eq!(
            outcome("make; echo done", "\u{1b}[31mmain.c:3: error: no type\u{1b}[0m\ndone", false),
            Outcome::Failed
        );
        assert_eq!(outcome("pytest | tail -1", "== 0 failed, 85 passed in 2s ==", false), Outcome::Passed);
        assert_eq!(outcome("pytest", "error: expected in this test\n85 passed", false), Outcome::Passed);
        assert_eq!(outcome("pytest | tail", "error: on purpose\n.\n.\n.\n.\n9 pass\n0 fail", false), Outcome::Passed);
        assert_eq!(outcome("cat build.log | tail", "error: no type", false), Outcome::Passed);
    }

    #[test]
    fn each_kind_of_tool_is_seen_to_fail() {
        for (script, result) in [
            ("mvn test | tail", "Tests run: 12, Failures: 2, Errors: 0"),
            ("dotnet build | tail", "Cart.cs(4,1): error CS1002: ; expected"),
            ("ctest | tail", "80% tests passed, 2 tests failed out of 10"),
            ("flake8 | head", "cart.py:3:1: F401 'os' imported but unused"),
            ("pytest >log; echo exit=$?", "exit=1"),
            ("make lint || true", "make: *** No rule to make target 'lint'.  Stop."),
        ] {
            assert_eq!(outcome(script, result, false), Outcome::Failed, "{script}");
        }
        assert_eq!(outcome("npm test | tail", "  ✓ gives a 404 error\n  12 passing", false), Outcome::Passed);
        assert_eq!(outcome("./check | tail", "something: cannot open it", false), Outcome::Unknown);
    }

    #[test]
    fn what_did_not_run_or_end_neither_passed_nor_failed() {
        assert_eq!(outcome("make", "The user doesn't want to proceed with this tool use.", true), Outcome::Refused);
        assert_eq!(outcome("make", "Command running in background with ID: b1.", false), Outcome::Unknown);
        assert_eq!(outcome("make | grep error", "Exit code 1", true), Outcome::Unknown);
    }

    #[test]
    fn a_label_before_the_output_is_dropped() {
        assert_eq!(printed_text("<tag>\nOutput: no rule\nOutput: kept"), "<tag>\nno rule\nOutput: kept\n");
    }

    #[test]
    fn a_result_inside_json_is_unwrapped() {
        let result = "Script completed\nOutput:\n{\"exit_code\":2,\"output\":\"no rule\\nfor it\"}";
        let output = Output::read(result, false, &invocations("make"));
        assert_eq!((output.text.as_str(), output.outcome), ("no rule\nfor it\n", Outcome::Failed));
    }
}

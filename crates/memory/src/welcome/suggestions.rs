//! Makes arguments out of stored text, for commands that a person will paste into a shell that we do not know.

use afore_model::text::head;
use afore_search::subject_terms;

use crate::projects::catalog::Project;

const ERROR_CHARS: usize = 90;
const QUERY_WORDS: usize = 3;
const WORD_CHARS: usize = 24;
/// Text without spaces has no words to choose from, so its start is taken.
const UNSPACED_CHARS: usize = 8;

/// The start of an error, with only what stays text between double quotes in sh, fish, PowerShell and cmd.
pub(super) fn error_argument(line: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || ".,:_-/'@=()[]".contains(c);
    let mut argument = String::new();
    for word in line.split(|c| !is_plain(c)).filter(|word| word.contains(char::is_alphanumeric)) {
        // Paths say where it happened, and `fix` passes over them.
        if word.matches('/').count() > 1 {
            continue;
        }
        if argument.chars().count() + word.chars().count() > ERROR_CHARS {
            break;
        }
        argument += word;
        argument.push(' ');
    }
    argument.trim_start_matches('-').trim().to_owned()
}

/// The longest words of a title, in their order, since long words are the rarer ones.
pub(super) fn query_from(title: &str) -> Option<String> {
    let whole_words =
        title.split_whitespace().filter(|word| !word.ends_with('…') || !word.is_ascii() && word.len() > 30);
    let words =
        whole_words.filter(|word| !word.contains(|c: char| c == '/' || c == '\\' || c.is_control())).flat_map(|word| {
            word.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|part| !subject_terms(part).is_empty())
        });
    let mut chosen: Vec<(usize, String)> = Vec::new();
    for word in words.filter(|word| word.len() > 3 && !word.contains(|c: char| c.is_ascii_digit())) {
        let is_unspaced = word.chars().any(|c| c.len_utf8() > 2);
        let word = if is_unspaced { head(word, UNSPACED_CHARS) } else { word }.to_lowercase();
        if word.chars().count() <= WORD_CHARS && chosen.iter().all(|(_, known)| *known != word) {
            chosen.push((chosen.len(), word));
        }
    }
    chosen.sort_by_key(|(_, word)| std::cmp::Reverse(word.len()));
    chosen.truncate(QUERY_WORDS);
    chosen.sort();
    let query = chosen.into_iter().map(|(_, word)| word).collect::<Vec<_>>().join(" ");
    (query.contains(' ') || !query.is_ascii()).then_some(query)
}

/// The project's name, or its id if a shell would read more into the name.
pub(super) fn project_argument(project: &Project) -> String {
    let name = &project.name;
    let is_plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c))
        && !name.eq_ignore_ascii_case("all");
    if is_plain { name.clone() } else { project.id.short() }
}

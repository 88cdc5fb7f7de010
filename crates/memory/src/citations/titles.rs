//! What a session is called: the title that it was given, or else the first thing that was asked for in it.

use std::borrow::Cow;

use afore_model::text::{head, one_line};
use afore_model::{Id, Result, Role, Session};
use afore_store::{Item, Store};

const TITLE_CHARS: usize = 80;
/// A title is sought in this many of the first prompts, and in this much of each.
const TITLE_PROMPTS: usize = 6;
const PROMPT_CHARS: usize = 20_000;
/// A task or plan is among this many of the first prompts and answers.
const OPENING_TEXTS: usize = 3;
/// A prompt with fewer letters, such as "hi" or "go on", names a session only if no later one does.
const LEAST_TELLING_LETTERS: usize = 6;
/// A plan's heading comes within its first lines.
const PLAN_HEADING_LINES: usize = 4;

/// The names in what stands for an attachment, such as `[image]`, `[Image #2]` or `[Pasted text #1 +40 lines]`.
const ATTACHMENTS: [&str; 5] = ["image", "document", "audio", "pasted text", "private"];

/// The harness's own id for a session, if it is stored.
pub(crate) fn native_id(store: &Store, session: Option<Id>) -> Result<Option<String>> {
    let Some(id) = session else { return Ok(None) };
    Ok(store.find_as::<Session>(id)?.map(|session| session.native))
}

pub(crate) fn title_of(store: &Store, item: &Item, session: &Session) -> Result<String> {
    if let Some(title) = session.title.as_deref().and_then(given_title) {
        return Ok(title);
    }
    let (thread, mut fallback) = (item.facets.thread, None);
    if let Some(prompt) = store.opening_prompt(item)?
        && let Some(title) = title_from(&store.body(&prompt)?.text()).filter(|title| is_telling(title))
    {
        return Ok(title);
    }
    let opening = store.first_texts(thread, None, OPENING_TEXTS)?;
    for message in &opening {
        let (text, role) = (store.body(message)?.text().into_owned(), message.facets.traits.role());
        // The request may be in a model's words: a task that another agent handed over, or a plan that was approved.
        let is_task = message.facets.turn == 1 && (role == Some(Role::Assistant) || session.parent.is_some());
        let is_plan = role == Some(Role::Assistant) && text.lines().next().is_some_and(|line| line.ends_with(':'));
        let title = match role == Some(Role::User) || is_task {
            true => title_from(&text),
            false => plan_heading(&text).filter(|_| is_plan),
        };
        if let Some(title) = title.filter(|title| is_telling(title)) {
            return Ok(title);
        }
    }
    for prompt in store.opening_messages(thread, TITLE_PROMPTS)?.iter().chain(opening.first()) {
        match title_from(&store.body(prompt)?.text()) {
            Some(title) if is_telling(&title) => return Ok(title),
            title => fallback = fallback.or(title),
        }
    }
    if fallback.as_deref().is_none_or(is_bare_command) {
        // After nothing but commands or pictures, the answer says best what the session was about.
        for answer in store.first_texts(thread, Some(Role::Assistant), 1)? {
            fallback = title_from(&store.body(&answer)?.text()).or(fallback);
        }
    }
    Ok(fallback.unwrap_or_else(|| "(untitled)".to_owned()))
}

/// Whether `text` is a slash command without arguments.
pub(crate) fn is_bare_command(text: &str) -> bool {
    text.trim().strip_prefix('/').is_some_and(|name| !name.contains(|c: char| c.is_whitespace() || c == '/'))
}

/// Some harnesses make a title by cutting the first prompt short, wrapper and all, or give a date until they have one.
fn given_title(title: &str) -> Option<String> {
    let is_timestamp = |text: &str| text.parse::<jiff::Timestamp>().is_ok();
    // A program's wrapper has a name such as `system_instruction`. A title may well be about `<Button>`.
    let tag = title.strip_prefix('<').and_then(|rest| rest.split_once('>'));
    let is_cut_prompt = tag.is_some_and(|(name, rest)| name.contains(['_', '-']) || rest.contains(['<', '\n', '…']))
        || title.lines().next().is_some_and(|line| line.trim_end().ends_with(':'))
        || title.contains(": # ");
    let is_dated = title.rsplit_once(" - ").is_some_and(|(_, end)| is_timestamp(end));
    let title = one_line(&without_attachments(title), TITLE_CHARS);
    (!is_cut_prompt && !is_dated && !title.is_empty() && !is_bare_command(&title)).then_some(title)
}

fn title_from(prompt: &str) -> Option<String> {
    Some(one_line(&gist(prompt), TITLE_CHARS)).filter(|title| !title.is_empty())
}

/// What a prompt asks for: the heading of its plan, or else its words without wrappers and attachments.
pub(crate) fn gist(prompt: &str) -> String {
    let prompt = without_attachments(head(prompt, PROMPT_CHARS));
    let request = without_wrappers(&prompt);
    plan_heading(request).unwrap_or_else(|| request.to_owned())
}

/// Compiling a regular expression for this would take longer than citing a whole page of hits.
fn without_attachments(text: &str) -> Cow<'_, str> {
    let (mut kept, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices('[') {
        let inside = &text[at + 1..];
        let is_named = |name: &&str| {
            let split = inside.split_at_checked(name.len());
            split.is_some_and(|(start, rest)| start.eq_ignore_ascii_case(name) && rest.starts_with([' ', ':', ']']))
        };
        if at >= done && ATTACHMENTS.iter().any(is_named) {
            let Some(length) = inside.find(']') else { break };
            kept += &text[done..at];
            done = at + length + 2;
        }
    }
    if done == 0 { text.into() } else { (kept + &text[done..]).into() }
}

pub(crate) fn is_telling(title: &str) -> bool {
    // A character of a script without spaces says as much as several letters.
    let letters: usize = title.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    letters >= LEAST_TELLING_LETTERS && !is_bare_command(title)
}

/// The Markdown heading with which `text` starts, at once or after a line that introduces it.
fn plan_heading(text: &str) -> Option<String> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(PLAN_HEADING_LINES);
    let line = lines.find(|line| line.starts_with('#') || !line.ends_with(':'))?;
    let heading = line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')?;
    let heading = heading.strip_prefix("Plan:").unwrap_or(heading);
    Some(one_line(heading, TITLE_CHARS)).filter(|heading| heading.contains(' ') || !heading.is_ascii())
}

/// What follows the elements, such as `<instructions>…</instructions>`, with which `text` starts. If nothing follows,
/// it is what the last of them holds.
pub(crate) fn without_wrappers(text: &str) -> &str {
    let mut text = text.trim();
    while let Some((inside, after)) = leading_element(text) {
        text = if after.trim().is_empty() { inside } else { after }.trim();
    }
    text
}

fn leading_element(text: &str) -> Option<(&str, &str)> {
    let (tag, rest) = text.strip_prefix('<')?.split_once('>')?;
    rest.split_once(&format!("</{}>", tag.split_whitespace().next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_the_request_inside_a_prompt() {
        for (prompt, title) in [
            ("Carry out this plan:\n\n# Plan: Cache the tiles\n\n## Context", Some("Cache the tiles")),
            ("<rules>Be brief.</rules>\n<cwd a=\"b\">/x</cwd>\nWhy is it slow?", Some("Why is it slow?")),
            ("<task>\n<id>7</id>\n<input>Tune the pump</input></task>", Some("Tune the pump")),
            ("[Image #1] what is wrong here? [image]", Some("what is wrong here?")),
            ("[images] of [Pasted text #1 [+40] tides [audio", Some("[images] of tides [audio")),
            ("<div> is not centred", Some("<div> is not centred")),
            ("#123 fails again", Some("#123 fails again")),
            ("Fix this:\nerror 5\n# a comment here", Some("Fix this: error 5 # a comment here")),
            ("[image]", None),
        ] {
            assert_eq!(title_from(prompt).as_deref(), title);
        }
    }

    #[test]
    fn a_given_title_stands_unless_it_names_nothing() {
        assert_eq!(given_title("Tiles - part 2").as_deref(), Some("Tiles - part 2"));
        assert_eq!(given_title(Session::FORGOTTEN_TITLE).as_deref(), Some(Session::FORGOTTEN_TITLE));
        for title in ["New session - 2026-01-05T10:00:00.000Z", "<rules> You work in…", "/clear", "[image]", "Do this:"]
        {
            assert_eq!(given_title(title), None, "{title}");
        }
    }
}

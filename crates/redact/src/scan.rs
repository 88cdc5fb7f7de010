//! Runs the built-in rules where their keywords occur.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use crate::colour::Uncoloured;
use crate::keywords::Keywords;
use crate::mask::Finding;
use crate::rule::{Compiled, Rule};
use crate::structure::names::{self, Meaning};
use crate::structure::programs::{PROGRAMS, Program};
use crate::structure::{commands, cookies, languages, named};
use crate::{catalog, pem};

/// How far on each side of its keyword a rule looks. The window then grows to the end of the word.
const REACH: usize = 160;

#[derive(Clone, Copy)]
enum Trigger {
    /// An English keyword, or a word of another language with its meaning.
    Name(Option<Meaning>),
    Program(&'static Program),
    Cookie,
    Pem,
    Rule(usize),
}

struct Scanner {
    keywords: Keywords,
    triggers: Vec<Trigger>,
    rules: Vec<(&'static Rule, OnceLock<Compiled>)>,
}

static SCANNER: LazyLock<Scanner> = LazyLock::new(|| {
    let by_hand =
        [(names::KEYWORDS, Trigger::Name(None)), (pem::KEYWORDS, Trigger::Pem), (cookies::KEYWORDS, Trigger::Cookie)];
    let programs = PROGRAMS.iter().map(|program| (program.names, Trigger::Program(program)));
    let rules = catalog::all().enumerate().map(|(at, rule)| (rule.keywords, Trigger::Rule(at)));
    let groups = by_hand.into_iter().chain(programs).chain(rules);
    let ascii =
        groups.flat_map(|(keywords, trigger)| keywords.iter().map(move |&keyword| (Cow::from(keyword), trigger)));
    let translations = [
        (languages::PASSWORDS, Meaning::Password),
        (languages::AMBIGUOUS, Meaning::Ambiguous),
        (languages::TOKENS, Meaning::Doubtful),
    ];
    let translated = translations.into_iter().flat_map(|(words, meaning)| {
        let spellings = words.iter().flat_map(|word| languages::spellings(word));
        spellings.map(move |word| (Cow::from(word), Trigger::Name(Some(meaning))))
    });
    let (keywords, triggers): (Vec<_>, _) = ascii.chain(translated).unzip();
    Scanner {
        keywords: Keywords::new(keywords),
        triggers,
        rules: catalog::all().map(|rule| (rule, OnceLock::new())).collect(),
    }
});

/// What the built-in rules find, unordered and perhaps overlapping.
pub fn find(text: &str) -> Vec<Finding> {
    let Some(plain) = Uncoloured::of(text) else { return find_in_plain(text) };
    let found = find_in_plain(&plain.text).into_iter();
    found.map(|Finding { span, rule }| Finding { span: plain.original(&span), rule }).collect()
}

fn find_in_plain(text: &str) -> Vec<Finding> {
    let (scanner, bytes) = (&*SCANNER, text.as_bytes());
    let mut found = Vec::new();
    // Where each rule's last window ended, so that a text full of keywords is still read in linear time.
    let mut searched = Vec::new();
    let (mut names, mut cookies_end) = (named::Reader::default(), 0);
    scanner.keywords.each_in(bytes, |which, keyword| match scanner.triggers[which] {
        Trigger::Name(meaning) => found.extend(findings(named::RULE, names.find(text, keyword, meaning))),
        Trigger::Program(program) => {
            let (rule, spans) = commands::find(text, keyword, program);
            found.extend(findings(rule, spans));
        }
        Trigger::Cookie if keyword.start < cookies_end => {}
        Trigger::Cookie => {
            let spans;
            (spans, cookies_end) = cookies::find(text, keyword);
            found.extend(findings(cookies::RULE, spans));
        }
        Trigger::Pem => found.extend(pem::find(bytes, keyword).map(|span| Finding { span, rule: pem::RULE })),
        Trigger::Rule(at) => {
            let (rule, compiled) = &scanner.rules[at];
            let is_covered = searched.get(at).is_some_and(|&end| end >= bytes.len().min(keyword.end + REACH));
            if is_covered || !rule.may_match(bytes, &keyword) {
                return;
            }
            let window = window(bytes, &keyword);
            searched.resize(scanner.rules.len(), 0);
            searched[at] = window.end;
            let spans = compiled.get_or_init(|| rule.compile()).find(bytes, window);
            found.extend(findings(rule.id, spans));
        }
    });
    found
}

fn findings(rule: &'static str, spans: Vec<Range<usize>>) -> impl Iterator<Item = Finding> {
    spans.into_iter().map(move |span| Finding { span, rule })
}

fn window(text: &[u8], keyword: &Range<usize>) -> Range<usize> {
    let least = text.len().min(keyword.end + REACH);
    let end = memchr::memchr2(b' ', b'\n', &text[least..]).map_or(text.len(), |space| least + space + 1);
    keyword.start.saturating_sub(REACH)..end
}

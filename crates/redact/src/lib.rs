//! Masks secrets and private passages before text is stored.
//!
//! Text is kept verbatim, so a false alarm loses data, and every hook pays for start-up. Hence one keyword search
//! over the text decides which rules run at all, and a rule's regex is compiled only when it might match.
#![deny(missing_docs)]

mod catalog;
mod colour;
mod keywords;
mod mask;
mod pem;
mod private;
mod rule;
mod scan;
mod shapes;
mod structure;
mod value;

use std::borrow::Cow;

use afore_model::{Code, Error, Result};
use memchr::memmem::Finder;
use regex::Regex;

use mask::Finding;

/// A mask can expose a new match beside it, so cleaning repeats until nothing changes. Real text needs two passes;
/// the bound keeps a pattern that eats one character a pass from taking quadratic time.
const MAX_PASSES: usize = 16;

/// The built-in rules, with the user's patterns and known secret values.
pub struct Redactor {
    patterns: Vec<Regex>,
    values: Vec<Finder<'static>>,
}

/// Text that is safe to store.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cleaned<'a> {
    /// Borrowed when nothing had to change.
    pub text: Cow<'a, str>,
    /// How many secrets became `[redacted:RULE]`.
    pub secrets: usize,
    /// How many passages became `[private]`.
    pub private: usize,
}

impl Redactor {
    /// Adds `user_patterns` to the built-in rules. A pattern with capture groups masks just those.
    pub fn new(user_patterns: &[String]) -> Result<Self> {
        let compile = |pattern: &String| {
            Regex::new(pattern).map_err(|cause| {
                let cause = cause.to_string();
                let reason = cause.lines().last().unwrap_or_default().trim_start_matches("error: ").trim_end_matches('.');
                let message = format!(
                    "The pattern `{pattern}` is not a regular expression: {reason}. Correct it under `[privacy] mask` in \
                     the configuration file."
                );
                Error::new(Code::Config, message)
            })
        };
        Ok(Self { patterns: user_patterns.iter().map(compile).collect::<Result<_>>()?, values: Vec::new() })
    }

    /// Also masks these exact values wherever they occur. Blank ones are ignored.
    #[must_use]
    pub fn with_values(mut self, values: Vec<String>) -> Self {
        let values = values.iter().map(|value| value.trim()).filter(|value| !value.is_empty());
        self.values.extend(values.map(|value| Finder::new(value).into_owned()));
        self
    }

    /// Whether `text` contains one of the exact values.
    pub fn holds_value(&self, text: &str) -> bool {
        self.values.iter().any(|value| value.find(text.as_bytes()).is_some())
    }

    /// Masks the exact values and nothing else, for text that was cleaned before they were known.
    pub fn mask_values(&self, text: &str, keep_lines: bool) -> String {
        mask::redact(text, &mask::settle(text, self.find_values(text).collect()), keep_lines)
    }

    /// Replaces private passages and secrets. Cleaning the result again changes nothing.
    pub fn clean<'a>(&self, text: &'a str) -> Cleaned<'a> {
        self.replace(text, false)
    }

    /// [`Self::clean`] for a document: what is hidden leaves its line breaks, so that line numbers still hold.
    pub fn clean_keeping_lines<'a>(&self, text: &'a str) -> Cleaned<'a> {
        self.replace(text, true)
    }

    /// Masks secrets but leaves `<private>` tags alone, for text that was cleaned by earlier rules. `found` is given the
    /// name of the rule and the value of each secret.
    pub fn mask_secrets<'a>(
        &self,
        text: &'a str,
        keep_lines: bool,
        mut found: impl FnMut(&'static str, &str),
    ) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        for _ in 0..MAX_PASSES {
            let secrets = mask::settle(&text, self.find(&text));
            if secrets.is_empty() {
                break;
            }
            secrets.iter().for_each(|secret| found(secret.rule, &text[secret.span.clone()]));
            text = mask::redact(&text, &secrets, keep_lines).into();
        }
        text
    }

    fn replace<'a>(&self, text: &'a str, keep_lines: bool) -> Cleaned<'a> {
        let mut cleaned = Cleaned { text: Cow::Borrowed(text), secrets: 0, private: 0 };
        for _ in 0..MAX_PASSES {
            let passages = private::find(&cleaned.text);
            if !passages.is_empty() {
                cleaned.private += passages.len();
                cleaned.text = mask::hide(&cleaned.text, &passages, keep_lines).into();
            }
            let secrets = mask::settle(&cleaned.text, self.find(&cleaned.text));
            if !secrets.is_empty() {
                cleaned.secrets += secrets.len();
                cleaned.text = mask::redact(&cleaned.text, &secrets, keep_lines).into();
            } else if passages.is_empty() {
                break;
            }
        }
        cleaned
    }

    fn find_values(&self, text: &str) -> impl Iterator<Item = Finding> {
        let spans = (self.values.iter())
            .flat_map(|value| value.find_iter(text.as_bytes()).map(|start| start..start + value.needle().len()));
        spans.map(|span| Finding { span, rule: mask::KNOWN_VALUE })
    }

    fn find(&self, text: &str) -> Vec<Finding> {
        let mut found = scan::find(text);
        found.extend(self.find_values(text));
        for captures in self.patterns.iter().flat_map(|pattern| pattern.captures_iter(text)) {
            let has_group = captures.iter().skip(1).any(|group| group.is_some());
            let groups = captures.iter().skip(usize::from(has_group)).flatten();
            found.extend(groups.map(|group| Finding { span: group.range(), rule: mask::CUSTOM }));
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::{SHAPES, Shape};

    #[test]
    fn each_rule_masks_its_sample_and_keeps_the_words_around_it() {
        let redactor = Redactor::new(&[]).unwrap();
        for Shape { rule, sample } in SHAPES {
            assert_eq!(
                redactor.clean(&sample.concat()).text,
                format!("{}[redacted:{}]{}", sample[0], rule.id, sample[3])
            );
        }
    }
}

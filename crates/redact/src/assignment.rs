//! Finds a literal given to a name that means a secret: `API_KEY=…`, `"password": "…"`, `--token …`.
//!
//! These keywords are in most conversations about code, so this rule compiles no regex.

use std::ops::Range;

use crate::value::{self, is_one_of};

/// The name in the marker.
pub const RULE: &str = "secret";
/// How such a name ends.
#[rustfmt::skip]
pub const KEYWORDS: &[&str] = &[
    "password", "passwd", "passphrase", "pass", "pwd", "secret", "key", "key_base", "token", "credential", "credentials", "auth",
];

const LONGEST_NAME: usize = 64;
/// A value is judged by its start, which bounds the cost of a text full of names.
const JUDGED_BYTES: usize = 160;

/// Words before `key` or `token` that make it a credential.
#[rustfmt::skip]
const SECRET_KINDS: &[&str] = &[
    "access", "account", "admin", "api", "app", "auth", "bearer", "bot", "encryption", "github", "license", "master", "private",
    "refresh", "secret", "session", "signing",
];
/// Words before `key` or `token` that make it something else.
#[rustfmt::skip]
const HARMLESS_KINDS: &[&str] = &[
    "bos", "cache", "continuation", "eos", "foreign", "idempotency", "max", "next", "pad", "page", "partition", "primary",
    "pub", "public", "publishable", "sort", "storage",
];

/// How sure the name alone makes us.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    /// Any word could be one.
    Password,
    /// An API key, access token or the like.
    Credential,
    /// A name such as `token`, which has harmless meanings too.
    Doubtful,
}

/// How the value is attached to the name.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    /// `NAME=value` or `--name=value`, where a bare word is a literal.
    Shell,
    /// `name: value`.
    Colon,
    /// `name=value`, as in a properties file, a connection string or a keyword argument.
    Tight,
    /// `name = value`.
    Equals,
    /// `--name value` or `name is value`, where a plain word is probably prose.
    Space,
}

/// The secret given to the name that ends with `keyword`.
pub fn find(text: &str, keyword: Range<usize>) -> Option<Range<usize>> {
    let after = &text[keyword.end..];
    if !after.starts_with([' ', '\t', '=', ':', '"', '\'', '\\', '`', '*']) {
        return None;
    }
    let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let start = keyword.start - text[..keyword.start].bytes().rev().take(LONGEST_NAME).take_while(in_name).count();
    let name = &text[start..keyword.end];
    let (link, rest) = link(name, after)?;
    let kind = classify(name, &text[..start])?;
    let in_url = text[..start].ends_with(['?', '&']);
    let (offset, value, quoted) = literal(&rest[..rest.floor_char_boundary(JUDGED_BYTES)], in_url)?;
    let ends_line =
        rest[offset + value.len()..].bytes().find(|&byte| byte != b' ').is_none_or(|byte| b"\r\n\\".contains(&byte));
    let repeats_name = value::words(value).all(|word| value::words(name).any(|own| own.eq_ignore_ascii_case(word)));
    if value.len() < 4 || repeats_name || value::is_placeholder(value) || !quoted && value::is_code(value) {
        return None;
    }

    let has_digit = value.bytes().any(|byte| byte.is_ascii_digit());
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit() || b"._-:".contains(&byte));
    let is_lower_case = value.bytes().all(|byte| byte.is_ascii_lowercase() || b" -".contains(&byte));
    let is_secret = match kind {
        Name::Doubtful => value::is_random(value) && !value::is_id(value),
        _ if is_number => value.len() >= if kind == Name::Password && link != Link::Space { 4 } else { 8 },
        _ if value.contains(' ') => {
            kind == Name::Password && !value.to_lowercase().contains("pass") && (is_lower_case || link == Link::Shell)
        }
        _ if !value.is_ascii() => kind == Name::Password && (has_digit || link == Link::Shell),
        Name::Credential if link != Link::Shell && value::is_label(value) => false,
        _ if quoted || link == Link::Shell => link != Link::Space || has_digit || kind == Name::Password,
        _ if has_digit => value.len() >= 6,
        _ if link == Link::Tight => value.len() >= 8 && is_lower_case && !rest[value.len()..].starts_with([',', ')']),
        _ => {
            link == Link::Colon
                && ends_line
                && value.len() >= 6
                && (is_lower_case || value.contains(['@', '#', '%', '^']))
        }
    };
    let start = text.len() - rest.len() + offset;
    let (_, whole, _) = is_secret.then(|| literal(rest, in_url))??;
    Some(start..start + whole.len())
}

fn classify(name: &str, before: &str) -> Option<Name> {
    let words: Vec<_> = value::words(name).collect();
    let (&last, earlier) = words.split_last()?;
    // In prose the name is two words, as in "API key".
    let spoken = || {
        let before = before.strip_suffix(' ')?;
        Some(
            &before
                [before.len() - before.bytes().rev().take(LONGEST_NAME).take_while(u8::is_ascii_alphabetic).count()..],
        )
    };
    let kind = earlier.last().copied().or_else(spoken).unwrap_or_default();
    let is_variable = !name.bytes().any(|byte| byte.is_ascii_lowercase());
    let last = last.to_ascii_lowercase();
    let joined_kind = last.strip_suffix("key").or(last.strip_suffix("token")).unwrap_or_default();
    match last.as_str() {
        _ if ["password", "passwd", "passphrase"].iter().any(|end| last.ends_with(end)) => Some(Name::Password),
        "pass" | "pwd" if is_one_of(kind, &["db", "mysql", "smtp", "mail", "admin", "redis", "user", "root"]) => {
            Some(Name::Password)
        }
        "secret" if is_variable || is_one_of(kind, &["client", "jwt", "webhook"]) => Some(Name::Credential),
        "base" if kind.eq_ignore_ascii_case("key") => Some(Name::Credential),
        "key" | "token" | "secret" if is_one_of(kind, SECRET_KINDS) => Some(Name::Credential),
        _ if is_one_of(joined_kind, SECRET_KINDS) => Some(Name::Credential),
        _ if is_one_of(kind, HARMLESS_KINDS) => None,
        "token" if is_variable => Some(Name::Credential),
        "secret" if earlier.is_empty() => Some(Name::Credential),
        "key" | "pass" if is_variable => Some(Name::Doubtful),
        "token" | "secret" | "credential" | "credentials" | "auth" => Some(Name::Doubtful),
        _ => None,
    }
}

/// What joins `name` to a value, and the text from the value on.
fn link<'a>(name: &str, after: &'a str) -> Option<(Link, &'a str)> {
    let blank = [' ', '\t'];
    let closed = after.trim_start_matches(['\\', '"', '\'', '`', '*', ']']);
    let spaced = closed.trim_start_matches(blank);
    if spaced.starts_with("==") || spaced.starts_with("::") {
        return None;
    }
    if let Some(rest) = ["=>", ":=", "="].iter().find_map(|sign| spaced.strip_prefix(sign)) {
        let is_tight = after.starts_with('=');
        if is_tight && rest.starts_with(blank) {
            return None;
        }
        let is_shell = is_tight && (name.starts_with("--") || !name.bytes().any(|byte| byte.is_ascii_lowercase()));
        let link = if is_tight { Link::Tight } else { Link::Equals };
        return Some((if is_shell { Link::Shell } else { link }, rest.trim_start_matches(blank)));
    }
    // A space before the colon marks the second half of `a ? b : c`.
    if let Some(rest) = closed.strip_prefix(':') {
        let rest = rest.strip_prefix("** ").unwrap_or(rest).trim_start_matches(blank);
        let typed = ["string = ", "str = ", "&str = ", "String = "].iter().find_map(|kind| rest.strip_prefix(kind));
        return Some(typed.map_or((Link::Colon, rest), |rest| (Link::Equals, rest)));
    }
    let rest = after.strip_prefix(" is ").or(after.strip_prefix(" is: "));
    Some((
        Link::Space,
        rest.or(after.strip_prefix(' ').filter(|rest| name.starts_with("--") && !rest.starts_with('-')))?,
    ))
}

/// The value at the start of `rest`: its offset, its text, and whether it is in quotation marks.
fn literal(rest: &str, in_url: bool) -> Option<(usize, &str, bool)> {
    if let Some(quote) = ["\"", "'", "`", "\\\""].into_iter().find(|quote| rest.starts_with(quote)) {
        let inside = &rest[quote.len()..];
        let end = inside.char_indices().map(|(at, _)| at).find(|&at| {
            inside[at..].starts_with(['\r', '\n']) || inside[at..].starts_with(quote) && !inside[..at].ends_with('\\')
        });
        let (value, after) = inside.split_at(end.unwrap_or(inside.len()));
        // In `"password: " + x` the quotation mark ends a string instead of opening one.
        let opens =
            !value.starts_with([' ', ',', ')', ';', '+', '.']) && (after.starts_with(quote) || value::is_random(value));
        return opens.then_some((quote.len(), value, true));
    }
    let starts_parameter = |after: &str| {
        let after_name = after.trim_start_matches(|letter: char| letter.is_ascii_lowercase() || letter == '_');
        after_name.len() < after.len() && after_name.starts_with('=')
    };
    let ends_value = |&(at, letter): &(usize, char)| {
        letter.is_whitespace()
            || "\"'`\\,;".contains(letter)
            || letter == '&' && (in_url || starts_parameter(&rest[at + 1..]))
    };
    let value = &rest[..rest.char_indices().find(ends_value).map_or(rest.len(), |(at, _)| at)];
    let is_ellipsis = value.ends_with("...");
    Some((0, if is_ellipsis { value } else { value.trim_end_matches(['.', ')', '}', ']', ':']) }, false))
}

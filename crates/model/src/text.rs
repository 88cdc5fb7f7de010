//! Cutting text without splitting a character.

/// The first `chars` characters of `text`.
pub fn head(text: &str, chars: usize) -> &str {
    if text.len() <= chars {
        return text;
    }
    text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end])
}

/// The longest start of `text` that fits in `bytes`.
pub fn head_bytes(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// `text` on one line of at most `chars` characters, ending in an ellipsis if it was cut.
pub fn one_line(text: &str, chars: usize) -> String {
    let line = head(text.trim_start(), chars.saturating_mul(8)).split_whitespace().collect::<Vec<_>>().join(" ");
    if head(&line, chars).len() == line.len() {
        return line;
    }
    format!("{}…", head(&line, chars.saturating_sub(1)).trim_end())
}

/// `count` and `noun`, with an `s` where English wants one.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or_default();
    match noun.strip_suffix("ry") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ries"),
        None => format!("{count} {noun}s"),
    }
}

/// What follows the mark of a Markdown list item, bulleted or numbered.
pub fn after_bullet(line: &str) -> Option<&str> {
    let after_number =
        Some(line.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < line.len());
    let rest =
        after_number.map_or_else(|| line.strip_prefix(['-', '*', '+', '•']), |rest| rest.strip_prefix(['.', ')']));
    rest.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_counts() {
        assert_eq!([counted(1, "entry"), counted(0, "entry"), counted(2, "day")], ["1 entry", "0 entries", "2 days"]);
    }

    #[test]
    fn cuts_fall_between_characters() {
        assert_eq!(head("é🦀x", 2), "é🦀");
        assert_eq!(head_bytes("é🦀x", 5), "é");
        assert_eq!(one_line(" one\n two 🦀🦀🦀", 10), "one two 🦀…");
        assert_eq!(one_line("short", 10), "short");
    }
}

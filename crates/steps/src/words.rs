//! Looking for words and phrases in text.

/// Whether `word` is one of the space-separated words of `list`.
pub(crate) fn is_in(list: &str, word: &str) -> bool {
    // `contains` is many times quicker than `match_indices`, and most words are not there.
    !word.is_empty()
        && list.contains(word)
        && list.match_indices(word).any(|(at, _)| {
            (at == 0 || list[..at].ends_with(' '))
                && list[at + word.len()..].chars().next().is_none_or(|next| next == ' ')
        })
}

/// Whether `text`, in lower case, has one of the comma-separated `phrases` with no letter or digit joined to it.
pub(crate) fn has_phrase(text: &str, phrases: &str) -> bool {
    listed(phrases)
        .filter(|phrase| text.contains(phrase))
        .any(|phrase| text.match_indices(phrase).any(|(at, _)| stands_alone(text, at, phrase)))
}

/// What follows whichever of the comma-separated `phrases` starts `text`.
pub(crate) fn after_phrase<'a>(text: &'a str, phrases: &str) -> Option<&'a str> {
    let phrase = listed(phrases).find(|phrase| text.starts_with(phrase) && stands_alone(text, 0, phrase))?;
    Some(text[phrase.len()..].trim_start_matches([' ', ',', ':', '，']))
}

/// No phrase holds a comma. Splitting at one character is much quicker than at two.
fn listed(phrases: &str) -> impl Iterator<Item = &str> {
    phrases.split(',').map(|phrase| phrase.strip_prefix(' ').unwrap_or(phrase))
}

/// Chinese and Japanese put no spaces between words, so their characters never count as joined.
fn stands_alone(text: &str, at: usize, phrase: &str) -> bool {
    let joins = |c: char| (c.is_alphanumeric() || c == '_') && c < '\u{2e80}';
    !(phrase.starts_with(joins) && text[..at].ends_with(joins)
        || phrase.ends_with(joins) && text[at + phrase.len()..].starts_with(joins))
}

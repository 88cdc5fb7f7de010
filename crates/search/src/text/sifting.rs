//! Finds the tokens of a text that may be one of a few terms, without stemming every word of it.

use std::ops::Range;

use memchr::memmem;

use super::tokens::{Token, Tokenizer};

/// Calls `emit` with the tokens of `text` that start as one of `terms` does, and with some others, in the text's order.
///
/// No token spans a space, so only the stretches between spaces that hold such a start are tokenised. Folding can make
/// any letters of what is not ASCII, so those stretches all are.
pub fn tokenize_near<'a>(
    text: &str,
    terms: impl Iterator<Item = &'a str>,
    tokenizer: &mut Tokenizer,
    mut emit: impl FnMut(Token),
) {
    let mut starts: Vec<&str> = terms.map(written_start).filter(|start| start.is_ascii()).collect();
    starts.sort_unstable();
    starts.dedup_by(|longer, kept| longer.starts_with(*kept));
    let lower = text.as_bytes().to_ascii_lowercase();
    let mut places: Vec<usize> = starts.iter().flat_map(|start| memmem::find_iter(&lower, start)).collect();
    places.extend(beyond_ascii(text).map(|run| run.start));
    places.sort_unstable();
    let mut end = 0;
    for place in places {
        if place >= end {
            let start = lower[..place].iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1);
            end = lower[place..].iter().position(u8::is_ascii_whitespace).map_or(text.len(), |space| place + space);
            tokenizer.tokenize(&text[start..end], |token| {
                emit(Token { span: start + token.span.start..start + token.span.end, ..token })
            });
        }
    }
}

/// What every word with this stem starts with. Stemming can change the last letters: "dying" becomes "die".
fn written_start(stem: &str) -> &str {
    let kept = stem.trim_end_matches(['e', 'i', 'l', 'y']).len().max(stem.len().saturating_sub(2)).max(1);
    stem.get(..kept).unwrap_or(stem)
}

/// The runs of characters that are not ASCII.
pub fn beyond_ascii(text: &str) -> impl Iterator<Item = Range<usize>> {
    const STRIDE: usize = 32;
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let near = end + STRIDE * bytes[end..].chunks_exact(STRIDE).take_while(|chunk| chunk.is_ascii()).count();
        let start = near + bytes[near..].iter().position(|byte| !byte.is_ascii())?;
        end = bytes[start..].iter().position(u8::is_ascii).map_or(bytes.len(), |length| start + length);
        Some(start..end)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn every_english_word_starts_as_its_stem_says() {
        let (mut tokenizer, mut checked) = (Tokenizer::default(), 0);
        for line in include_str!("../../english/words.txt").lines() {
            let mut word = String::new();
            for c in line.replace('+', "0s").chars().chain(['0']) {
                let Some(dropped) = c.to_digit(10) else {
                    word.push(c);
                    continue;
                };
                assert!(word.starts_with(written_start(&tokenizer.term(&word))), "{word}");
                word.truncate(word.len() - dropped as usize);
                checked += 1;
            }
        }
        assert!(checked > 50_000);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_token_of_a_term_is_missed(text in "(\\PC|[a-dA-D_./ \\n\\x1b\\[+#]{4}|dying|Copies|Ｂad|cafe\u{301}){0,40}") {
            let (mut tokenizer, mut all) = (Tokenizer::default(), Vec::new());
            tokenizer.tokenize(&text, |token| all.push((token.term.to_owned(), token.span)));
            for (term, _) in &all {
                let mut found = Vec::new();
                tokenize_near(&text, [term.as_str()].into_iter(), &mut tokenizer, |token| {
                    found.extend((token.term == term).then_some(token.span));
                });
                let expected = all.iter().filter(|(other, _)| other == term).map(|(_, span)| span.clone());
                prop_assert_eq!(found, expected.collect::<Vec<_>>());
            }
        }
    }
}

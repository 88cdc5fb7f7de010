//! Splits text into words, the parts of identifiers, and the pairs that hold an identifier together.
//!
//! `src/parseConfig.rs` yields the words `src`, `parseconfig` and `rs`, the parts `pars` and `config`, and the pairs
//! `src/parseconfig` and `parseconfig.rs`. Pairs let any stretch of a long path be found without storing positions.

use std::ops::Range;

use frostem::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use super::script::{continues_character, fold, is_emoji, is_unspaced, is_word_char};

/// Longer terms are cut, in queries too, so they still match.
const MAX_TERM_BYTES: usize = 80;
/// A longer word is a hash or an encoding, whose capitals mean nothing.
const MAX_SPLIT_BYTES: usize = 48;
const MAX_CACHED_STEMS: usize = 200_000;
const ESCAPE: u8 = 0x1b;

/// How a term relates to the text it came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A whole word, or one emoji.
    Word,
    /// A piece of a camelCase word, or one character of a script without spaces.
    Part,
    /// Two words with the punctuation between them, or two characters of a script without spaces.
    Pair,
}

/// A term and where it stands.
#[derive(Debug)]
pub struct Token<'a> {
    /// The folded and stemmed form.
    pub term: &'a str,
    /// The bytes of the text that it came from.
    pub span: Range<usize>,
    /// How it relates to them.
    pub shape: Shape,
}

/// Holds buffers and remembers stems, since stemming would otherwise be most of the cost of indexing.
#[derive(Clone, Default)]
pub struct Tokenizer {
    /// By the bytes of a short word: how many of them its stem keeps, and the stem's last character.
    stems: FxHashMap<u128, (u8, char)>,
    buffer: String,
}

impl Tokenizer {
    /// Calls `emit` with each token of `text`, in order of their ends.
    pub fn tokenize(&mut self, text: &str, mut emit: impl FnMut(Token)) {
        let mut previous_word: Option<Range<usize>> = None;
        let mut at = 0;
        while let Some(&byte) = text.as_bytes().get(at) {
            if byte.is_ascii() && !byte.is_ascii_alphanumeric() {
                at += if byte == ESCAPE { escape_length(&text.as_bytes()[at..]) } else { 1 };
                continue;
            }
            let c = text[at..].chars().next().unwrap_or_default();
            if !is_word_char(c) {
                if is_emoji(c) {
                    self.verbatim(text, at..at + c.len_utf8(), Shape::Word, &mut emit);
                }
                at += c.len_utf8();
            } else if is_unspaced(c) {
                at = self.unspaced_run(text, at, &mut emit);
            } else {
                let word = at..word_end(text, at);
                self.word(text, word.clone(), &mut emit);
                if let Some(previous) = previous_word.filter(|previous| is_joiner(&text.as_bytes()[previous.end..at])) {
                    self.verbatim(text, previous.start..word.end, Shape::Pair, &mut emit);
                }
                at = word.end;
                previous_word = Some(word);
            }
        }
    }

    /// The term for one whole word.
    pub fn term(&mut self, word: &str) -> String {
        let mut term = String::new();
        self.stemmed(word, 0..word.len(), Shape::Word, &mut |token| term.push_str(token.term));
        term
    }

    fn word(&mut self, text: &str, span: Range<usize>, emit: &mut impl FnMut(Token)) {
        let word = &text.as_bytes()[span.clone()];
        if word.len() <= MAX_SPLIT_BYTES && word[1..].iter().any(u8::is_ascii_uppercase) {
            let mut start = 0;
            for cut in (1..word.len()).filter(|at| starts_part(word, *at)) {
                self.stemmed(text, span.start + start..span.start + cut, Shape::Part, emit);
                start = cut;
            }
            if start > 0 {
                self.stemmed(text, span.start + start..span.end, Shape::Part, emit);
            }
        }
        self.stemmed(text, span.clone(), Shape::Word, emit);
        // C++, C# and F# would otherwise be single letters.
        if let ([_], [b'+', b'+', ..] | [b'#', ..]) = (word, &text.as_bytes()[span.end..]) {
            let end = span.end + if text.as_bytes()[span.end] == b'+' { 2 } else { 1 };
            self.verbatim(text, span.start..end, Shape::Pair, emit);
        }
    }

    /// Emits each character and each pair of neighbours. Returns where the run ends.
    fn unspaced_run(&mut self, text: &str, start: usize, emit: &mut impl FnMut(Token)) -> usize {
        let (mut previous, mut at) = (None, start);
        while let Some(c) = text[at..].chars().next().filter(|c| is_unspaced(*c) && is_word_char(*c)) {
            let rest = &text[at + c.len_utf8()..];
            let end = text.len() - rest.trim_start_matches(continues_character).len();
            self.verbatim(text, at..end, Shape::Part, emit);
            if let Some(previous) = previous {
                self.verbatim(text, previous..end, Shape::Pair, emit);
            }
            (previous, at) = (Some(at), end);
        }
        at
    }

    fn verbatim(&mut self, text: &str, span: Range<usize>, shape: Shape, emit: &mut impl FnMut(Token)) {
        self.load(&text[span.clone()]);
        emit(Token { term: &self.buffer, span, shape });
    }

    fn stemmed(&mut self, text: &str, span: Range<usize>, shape: Shape, emit: &mut impl FnMut(Token)) {
        self.load(&text[span.clone()]);
        if let Some(language) = language_of(&self.buffer) {
            self.stem(language);
        }
        if !self.buffer.is_empty() {
            emit(Token { term: &self.buffer, span, shape });
        }
    }

    fn stem(&mut self, language: Algorithm) {
        let key =
            (self.buffer.len() <= 16).then(|| self.buffer.bytes().fold(0, |key, byte| key << 8 | u128::from(byte)));
        if let Some((kept, last)) = key.and_then(|key| self.stems.get(&key)) {
            self.buffer.truncate(usize::from(*kept));
            return self.buffer.push(*last);
        }
        let stem = Stemmer::new(language).stem(&self.buffer).into_owned();
        if self.stems.len() >= MAX_CACHED_STEMS {
            self.stems.clear();
        }
        if let Some((key, (kept, last))) =
            key.zip(stem.char_indices().last()).filter(|(_, (kept, _))| self.buffer.starts_with(&stem[..*kept]))
        {
            self.stems.insert(key, (kept as u8, last));
        }
        self.buffer = stem;
    }

    fn load(&mut self, text: &str) {
        self.buffer.clear();
        fold(&text[..text.floor_char_boundary(4 * MAX_TERM_BYTES)], &mut self.buffer);
        self.buffer.truncate(self.buffer.floor_char_boundary(MAX_TERM_BYTES));
    }
}

fn language_of(word: &str) -> Option<Algorithm> {
    if word.len() < 3 {
        None
    } else if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        Some(Algorithm::English)
    } else {
        word.chars().all(|c| matches!(c, 'а'..='я')).then_some(Algorithm::Russian)
    }
}

fn word_end(text: &str, start: usize) -> usize {
    let bytes = text.as_bytes();
    let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    if bytes.get(end).is_none_or(u8::is_ascii) {
        return end;
    }
    text.len() - text[end..].trim_start_matches(|c| is_word_char(c) && !is_unspaced(c)).len()
}

/// `parse|Config`, `utf8|Decode` and `HTTP|Server`, but not `UR|Ls`.
fn starts_part(word: &[u8], at: usize) -> bool {
    let (before, after) = (word[at - 1], &word[at + 1..]);
    let word_follows = after.first().is_some_and(u8::is_ascii_lowercase) && after != b"s";
    word[at].is_ascii_uppercase() && (before.is_ascii_lowercase() || (before.is_ascii_alphanumeric() && word_follows))
}

fn is_joiner(between: &[u8]) -> bool {
    matches!(between, b"_" | b"-" | b"." | b"/" | b"\\" | b":" | b"@" | b"#" | b"::" | b"__" | b"->" | b"/.")
}

/// The length of a terminal colour code, whose last letter would otherwise join the next word.
fn escape_length(bytes: &[u8]) -> usize {
    let [_, b'[', rest @ ..] = bytes else { return 1 };
    let parameters = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
    2 + parameters + usize::from(rest.get(parameters).is_some_and(u8::is_ascii_alphabetic))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn terms(text: &str) -> String {
        let mut terms = Vec::new();
        Tokenizer::default().tokenize(text, |token| terms.push(token.term.to_owned()));
        terms.join(" ")
    }

    #[test]
    fn identifiers_are_indexed_whole_and_in_parts() {
        assert_eq!(terms("src/db.rs"), "src db src/db rs db.rs");
        assert_eq!(terms("parseConfig()"), "pars config parseconfig");
        assert_eq!(terms("HTTPServer URLs"), "http server httpserver url");
        assert_eq!(terms("OPS-1384, C++"), "op 1384 ops-1384 c c++");
    }

    #[test]
    fn words_are_folded_and_stemmed() {
        assert_eq!(terms("Running caches dying, running caches dying"), "run cach die run cach die");
        assert_eq!(terms("Café Straße ＡＢＣ"), terms("cafe\u{301} strasse abc"));
        assert_eq!(terms("ошибками"), terms("ошибка"));
    }

    #[test]
    fn scripts_without_spaces_are_indexed_by_pairs() {
        assert_eq!(terms("数据库x"), "数 据 数据 库 据库 x");
        assert_eq!(terms("\u{1112}\u{1161}\u{11ab}글"), terms("한글"));
    }

    #[test]
    fn colour_codes_and_emoji_do_not_stick_to_words() {
        assert_eq!(terms("\u{1b}[1;31merror\u{1b}[0m ⚠️ship🚀"), "error ⚠ ship 🚀");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_span_is_a_slice_of_the_text(text in "(\\PC|[a-zA-Z_./ \\x1b\\[+#])*") {
            Tokenizer::default().tokenize(&text, |token| assert!(text.get(token.span).is_some_and(|s| !s.is_empty())));
        }
    }
}

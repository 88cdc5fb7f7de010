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
const CAPITAL: u8 = 2;
/// For each byte: [`CAPITAL`], 1 for any other letter or digit of ASCII, or else 0.
static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0u8);
    while byte.is_ascii() {
        classes[byte as usize] = if byte.is_ascii_uppercase() { CAPITAL } else { byte.is_ascii_alphanumeric() as u8 };
        byte += 1;
    }
    classes
};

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
        each_piece(text, |span, shape| {
            if let Some(term) = self.spell(&text[span.clone()], shape) {
                emit(Token { term, span, shape });
            }
        });
    }

    /// The term for one whole word.
    pub fn term(&mut self, word: &str) -> String {
        self.spell(word, Shape::Word).unwrap_or_default().to_owned()
    }

    /// The term for what [`each_piece`] found, unless nothing is left of it.
    pub(crate) fn spell(&mut self, piece: &str, shape: Shape) -> Option<&str> {
        self.load(piece);
        if shape != Shape::Pair
            && let Some(language) = language_of(&self.buffer)
        {
            self.stem(language);
        }
        (!self.buffer.is_empty()).then_some(&self.buffer)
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

/// Calls `emit` with each stretch of `text` that makes a token, in order of their ends.
pub(crate) fn each_piece(text: &str, mut emit: impl FnMut(Range<usize>, Shape)) {
    let (bytes, mut previous_word, mut at) = (text.as_bytes(), None::<Range<usize>>, 0);
    while let Some(&byte) = bytes.get(at) {
        if !byte.is_ascii() {
            let c = text[at..].chars().next().unwrap_or_default();
            if !is_word_char(c) {
                if is_emoji(c) {
                    emit(at..at + c.len_utf8(), Shape::Word);
                }
                at += c.len_utf8();
                continue;
            } else if is_unspaced(c) {
                at = unspaced_run(text, at, &mut emit);
                continue;
            }
        } else if CLASSES[usize::from(byte)] == 0 {
            at += if byte == ESCAPE { escape_length(&bytes[at..]) } else { 1 };
            continue;
        }
        let word = word_at(text, at, &mut emit);
        if let Some(previous) = previous_word.filter(|previous| is_joiner(&bytes[previous.end..at])) {
            emit(previous.start..word.end, Shape::Pair);
        }
        at = word.end;
        previous_word = Some(word);
    }
}

/// Emits the word that begins at `start`, after its parts.
fn word_at(text: &str, start: usize, emit: &mut impl FnMut(Range<usize>, Shape)) -> Range<usize> {
    let (end, may_have_parts) = word_end(text, start);
    let word = &text.as_bytes()[start..end];
    if may_have_parts && word.len() <= MAX_SPLIT_BYTES {
        let mut part = start;
        for cut in (1..word.len()).filter(|at| starts_part(word, *at)) {
            emit(part..start + cut, Shape::Part);
            part = start + cut;
        }
        if part > start {
            emit(part..end, Shape::Part);
        }
    }
    emit(start..end, Shape::Word);
    // C++, C# and F# would otherwise be single letters.
    match (word, &text.as_bytes()[end..]) {
        ([_], [b'+', b'+', ..]) => emit(start..end + 2, Shape::Pair),
        ([_], [b'#', ..]) => emit(start..end + 1, Shape::Pair),
        _ => {}
    }
    start..end
}

/// Emits each character and each pair of neighbours. Returns where the run ends.
fn unspaced_run(text: &str, start: usize, emit: &mut impl FnMut(Range<usize>, Shape)) -> usize {
    let (mut previous, mut at) = (None, start);
    while let Some(c) = text[at..].chars().next().filter(|c| is_unspaced(*c) && is_word_char(*c)) {
        let rest = &text[at + c.len_utf8()..];
        let end = text.len() - rest.trim_start_matches(continues_character).len();
        emit(at..end, Shape::Part);
        if let Some(previous) = previous {
            emit(previous..end, Shape::Pair);
        }
        (previous, at) = (Some(at), end);
    }
    at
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

/// Where the word at `start` ends, and whether it may have a capital after its first letter.
fn word_end(text: &str, start: usize) -> (usize, bool) {
    let bytes = text.as_bytes();
    let (mut end, mut classes) = (start + usize::from(bytes[start].is_ascii()), 0);
    while let Some(class) = bytes.get(end).map(|byte| CLASSES[usize::from(*byte)]).filter(|class| *class != 0) {
        (end, classes) = (end + 1, classes | class);
    }
    if bytes.get(end).is_none_or(u8::is_ascii) {
        return (end, classes & CAPITAL != 0);
    }
    (text.len() - text[end..].trim_start_matches(|c| is_word_char(c) && !is_unspaced(c)).len(), true)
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

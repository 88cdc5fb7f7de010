//! Reads a query. There is no syntax to get wrong: quotes make a phrase, a final `*` a prefix, and all else is words.

use std::collections::BTreeSet;

use afore_model::{Error, Result};

use crate::text::{
    Shape, Token, Tokenizer, WordPairs, beyond_ascii, fold, is_stop_word, is_unspaced, is_word_char, joined_forms,
};

/// A candidate notes which terms it has in the bits of one integer.
pub const MAX_TERMS: usize = 64;
/// An identifier yields several terms, and must not count for several words.
const PART_WEIGHT: f32 = 0.5;
/// What the rest of a word may be, so that `configurat*` finds the stem `configur`.
const ENDINGS: &[&str] = &["", "e", "s", "d", "g", "n", "y", "ed", "es", "ng", "on", "ing", "ion", "tion", "ation"];

/// One thing to look for.
#[derive(Debug, Clone, PartialEq)]
pub struct Term {
    /// The indexed terms that count as this one.
    pub spellings: BTreeSet<String>,
    /// Indexed terms that start with this count too.
    pub prefix: Option<String>,
    /// The word as typed, folded, if the term is a whole word that stands alone.
    pub typed: Option<String>,
    /// How much it counts, beside its rarity.
    pub weight: f32,
    /// Whether it is part of a phrase, so that every hit must have it.
    pub required: bool,
}

impl Term {
    /// Whether this indexed term counts.
    pub fn accepts(&self, term: &str) -> bool {
        self.spellings.contains(term) || self.prefix.as_ref().is_some_and(|prefix| term.starts_with(prefix))
    }

    /// Also accepts every word that starts as the typed one does.
    pub(crate) fn widen_to_prefix(&mut self, typed: &str, tokenizer: &mut Tokenizer) {
        let stems = ENDINGS.iter().map(|ending| tokenizer.term(&format!("{typed}{ending}")));
        self.spellings.extend(stems);
        self.prefix = Some(typed.to_owned());
    }
}

/// A parsed query.
#[derive(Debug, Clone, Default)]
pub struct Query {
    /// At most [`MAX_TERMS`], each once.
    pub terms: Vec<Term>,
    /// The quoted stretches, which every hit must hold.
    pub phrases: Vec<Phrase>,
    /// Identifiers, and the query as a whole: a hit that holds them exactly ranks higher.
    pub exact: Vec<Phrase>,
}

impl Query {
    /// Never fails. A query of punctuation alone has no terms.
    pub fn parse(text: &str, tokenizer: &mut Tokenizer) -> Self {
        Self::read(text, false, tokenizer)
    }

    /// The query with every word required, stop words too.
    pub fn of_all_words(text: &str, tokenizer: &mut Tokenizer) -> Result<Self> {
        let query = Self::read(text, true, tokenizer);
        if query.required_mask() == u64::MAX {
            let most = MAX_TERMS - 1;
            return Err(Error::invalid(format!("At most {most} words can be required. Use the most telling ones.")));
        }
        Ok(query)
    }

    fn read(text: &str, all_words: bool, tokenizer: &mut Tokenizer) -> Self {
        let (mut query, mut stop_words) = (Self::default(), Self::default());
        let stretches: Vec<&str> = text.split(['"', '“', '”']).collect();
        for (position, stretch) in stretches.iter().enumerate() {
            let is_quoted = position % 2 == 1 && position + 1 < stretches.len();
            let phrase = Phrase::new(stretch).filter(|_| is_quoted);
            for chunk in stretch.split_whitespace() {
                for (term, is_stop_word) in terms_of(chunk, phrase.is_some(), all_words, tokenizer) {
                    if is_stop_word && !term.required { &mut stop_words } else { &mut query }.add(term);
                }
                query.exact.extend(Phrase::new(chunk).filter(|phrase| phrase.is_identifier()));
            }
            query.phrases.extend(phrase);
        }
        if query.terms.is_empty() {
            query.terms = stop_words.terms;
        }
        // Long words are the likelier to be rare.
        if query.terms.len() > MAX_TERMS {
            query
                .terms
                .sort_by_key(|term| (!term.required, std::cmp::Reverse(term.spellings.first().map(String::len))));
            query.terms.truncate(MAX_TERMS);
        }
        let whole =
            Phrase::new(text).filter(|whole| (2..=6).contains(&whole.words.len()) && !query.exact.contains(whole));
        query.exact.extend(whole);
        query
    }

    /// The query with its quotations as part of the text: a hit that holds them ranks higher, but none has to.
    pub fn loosened(text: &str, tokenizer: &mut Tokenizer) -> Self {
        let mut query = Self::parse(&text.replace(['"', '“', '”'], " "), tokenizer);
        query.exact.extend(
            Self::parse(text, tokenizer)
                .phrases
                .into_iter()
                .filter(|phrase| !query.exact.contains(phrase))
                .collect::<Vec<_>>(),
        );
        query
    }

    /// The bits of the terms that every hit must have.
    pub fn required_mask(&self) -> u64 {
        self.terms.iter().enumerate().map(|(bit, term)| u64::from(term.required) << bit).sum()
    }

    /// What the indexed terms that count start with.
    pub fn starts(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().flat_map(|term| term.spellings.iter().chain(&term.prefix)).map(String::as_str)
    }

    /// Which term this token of a text counts as.
    pub fn term_of(&self, token: &Token) -> Option<usize> {
        self.terms.iter().position(|term| term.accepts(token.term))
    }

    fn add(&mut self, term: Term) {
        match self.terms.iter_mut().find(|known| known.spellings == term.spellings && known.prefix == term.prefix) {
            Some(known) => {
                (known.weight, known.required) = (known.weight.max(term.weight), known.required || term.required)
            }
            None => self.terms.push(term),
        }
    }
}

/// The terms of one stretch without spaces, each with whether it is a stop word.
fn terms_of(chunk: &str, in_phrase: bool, all_words: bool, tokenizer: &mut Tokenizer) -> Vec<(Term, bool)> {
    let mut tokens = Vec::new();
    tokenizer.tokenize(chunk, |token| tokens.push((token.term.to_owned(), token.span, token.shape)));
    let is_compound = tokens.iter().any(|(_, _, shape)| *shape == Shape::Pair);
    let star = chunk.trim_end_matches('*').len();
    let mut terms = Vec::new();
    for (spelling, span, shape) in tokens {
        let mut typed = String::new();
        fold(&chunk[span.clone()], &mut typed);
        let is_piece = shape == Shape::Part || (is_compound && shape == Shape::Word);
        let spellings = if in_phrase { Vec::new() } else { joined_forms(&spelling) }.into_iter();
        let mut term = Term {
            spellings: spellings.chain([spelling]).collect(),
            prefix: None,
            typed: (shape == Shape::Word && !is_compound && !in_phrase).then(|| typed.clone()),
            weight: if is_piece { PART_WEIGHT } else { 1.0 },
            // A phrase ignores case and punctuation, on which parts and pairs depend.
            required: (in_phrase || all_words) && (shape == Shape::Word || typed.starts_with(is_unspaced)),
        };
        let is_prefix = span.end == star && star < chunk.len() && !in_phrase && !chunk.starts_with('*');
        if is_prefix {
            term.widen_to_prefix(&typed, tokenizer);
        }
        let is_acronym = span.len() > 1 && !chunk[span].contains(char::is_lowercase);
        terms.push((term, !is_prefix && !is_acronym && is_stop_word(&typed)));
    }
    terms
}

/// Words that must follow each other, whatever their case, accents and the punctuation between them.
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    words: Vec<String>,
    has_spaces: bool,
    word_pairs: Vec<u16>,
}

impl Phrase {
    fn new(text: &str) -> Option<Self> {
        let (word_pairs, text) = (WordPairs::of(text), Self::normalize(text.trim()));
        let words: Vec<String> = words(&text).map(str::to_owned).collect();
        (!words.is_empty()).then(|| Self { words, word_pairs, has_spaces: text.contains([' ', '\'']) })
    }

    /// The [`WordPairs`] that a text has if it holds this phrase. As for terms, a sign such as ½ is not the words `1/2`.
    pub fn word_pairs(&self) -> &[u16] {
        &self.word_pairs
    }

    /// Whether it is words that punctuation joins, as in a path.
    pub fn is_identifier(&self) -> bool {
        self.words.len() > 1 && !self.has_spaces
    }

    /// The form of a text that [`Self::occurs_in`] takes.
    pub fn normalize(text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        let mut start = 0;
        for end in
            memchr::memchr_iter(0x1b, text.as_bytes()).filter(|at| text[at + 1..].starts_with('[')).chain([text.len()])
        {
            let piece = &text[start..end];
            let after_colour_code = || piece.trim_start_matches(|c| matches!(c, '0'..='?')).get(1..).unwrap_or(piece);
            fold_by_runs(if start == 0 { piece } else { after_colour_code() }, &mut folded);
            folded.push(' ');
            start = end + 2;
        }
        folded.pop();
        folded
    }

    /// Whether the normalised `text` holds this phrase.
    pub fn occurs_in(&self, text: &str) -> bool {
        memchr::memmem::find_iter(text.as_bytes(), &self.words[0]).any(|start| {
            let joins_earlier = |c| is_word_char(c) && !is_unspaced(c) && !self.words[0].starts_with(is_unspaced);
            !text[..start].ends_with(joins_earlier) && words(&text[start..]).take(self.words.len()).eq(&self.words)
        })
    }
}

/// [`fold`] for a long text, which spares its ASCII the slow way.
fn fold_by_runs(text: &str, folded: &mut String) {
    let mut done = 0;
    for run in beyond_ascii(text) {
        // The character before a run may combine with it.
        let start = run.start.saturating_sub(1);
        fold(&text[done..start], folded);
        fold(&text[start..run.end], folded);
        done = run.end;
    }
    fold(&text[done..], folded);
}

/// The words of `text`, where each character of a script without spaces is one.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c| !is_word_char(c));
        let first = text.chars().next()?;
        let spaced = text.len() - text.trim_start_matches(|c| is_word_char(c) && !is_unspaced(c)).len();
        let word;
        (word, text) = text.split_at(spaced.max(first.len_utf8()));
        Some(word)
    })
}

/// The positions of the bits that are set, the lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn parse(text: &str) -> Query {
        Query::parse(text, &mut Tokenizer::default())
    }

    fn spellings(text: &str) -> Vec<String> {
        parse(text).terms.into_iter().flat_map(|term| term.spellings).collect()
    }

    #[test]
    fn stop_words_count_only_when_there_is_nothing_else() {
        assert_eq!(spellings("why did the cache's tests fail?"), ["cach", "test", "fail"]);
        assert_eq!(spellings("to be"), ["to", "be"]);
        assert_eq!(spellings("the IT budget"), ["it", "budget"]);
    }

    #[test]
    fn a_prefix_finds_stems_shorter_than_itself() {
        let term = &parse("configurat*").terms[0];
        assert!(term.accepts("configur") && term.accepts("configuratorx") && !term.accepts("config"));
    }

    #[test]
    fn a_phrase_needs_whole_words_in_order() {
        let phrase = &parse("x \"connection pool\"").phrases[0];
        let holds = |text| phrase.occurs_in(&Phrase::normalize(text));
        assert!(holds("The Connection\n  pool.") && holds("\x1b[31mconnection\x1b[0m-pool"));
        assert!(!holds("pool connection") && !holds("reconnection pool") && !holds("connection pooling"));
    }

    #[test]
    fn an_unclosed_quote_is_punctuation() {
        assert!(parse("a 5\" nail").phrases.is_empty());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn folding_by_runs_changes_nothing(text in "(\\PC|[a-zA-Z<= ]{9}|[\u{301}\u{338}\u{20d2}\u{3099}]){0,40}") {
            let (mut whole, mut by_runs) = (String::new(), String::new());
            fold(&text, &mut whole);
            fold_by_runs(&text, &mut by_runs);
            prop_assert_eq!(by_runs, whole);
        }

        #[test]
        fn a_text_that_holds_a_phrase_has_its_pairs(
            text in "((a|Café|cafe\u{301}|CAFE|Straße|strasse|parseConfig|configuración|Ｂ7|b7|ошибка|数)(( |\n|_|, |::|\u{1b}\\[0m| ⚠️ |—))){0,12}",
            quoted in "((A|cafe|café|STRASSE|parseconfig|configuracion|b7|Ошибка|数)( |-|🚀|—)){2,3}",
        ) {
            for quoted in [&quoted, &text] {
                for phrase in parse(&format!("\"{quoted}\"")).phrases {
                    let has_pairs = phrase.word_pairs().iter().all(|pair| WordPairs::of(&text).contains(pair));
                    prop_assert!(has_pairs || !phrase.occurs_in(&Phrase::normalize(&text)));
                }
            }
        }

        #[test]
        fn any_text_parses_and_holds_its_own_phrases(text in "(\\PC|[a-z\"* (:-]){0,200}") {
            let query = parse(&text);
            prop_assert!(query.terms.len() <= MAX_TERMS);
            let normal = Phrase::normalize(&text.replace(['"', '“', '”'], " "));
            prop_assert!(query.phrases.iter().all(|phrase| phrase.occurs_in(&normal)));
        }
    }
}

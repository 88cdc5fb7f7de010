//! A WordPiece vocabulary that is quick to load.
//!
//! The library copies each of its 30,000 pieces several times. Here they are read into one string.

use std::collections::HashMap;
use std::fmt;
use std::hash::BuildHasher;
use std::ops::Range;
use std::path::{Path, PathBuf};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::de::{DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use tokenizers::models::wordpiece::WordPieceTrainer;
use tokenizers::{Model, Token};

/// The size of BERT's vocabulary. Starting there spares most models every growth of the table.
const USUAL_COUNT: usize = 30_522;

/// The `model` of a `tokenizer.json`.
#[derive(Deserialize)]
pub(crate) struct WordPieces {
    #[serde(rename = "type")]
    _kind: Kind,
    unk_token: String,
    continuing_subword_prefix: String,
    max_input_chars_per_word: usize,
    vocab: Vocabulary,
}

#[derive(Deserialize)]
enum Kind {
    WordPiece,
}

struct Vocabulary {
    text: String,
    /// Where each piece lies in `text`, and its id.
    pieces: HashTable<(Range<u32>, u32)>,
}

impl Vocabulary {
    fn id(&self, piece: &str) -> Option<u32> {
        let found = self.pieces.find(FxBuildHasher.hash_one(piece), |(span, _)| slice(&self.text, span) == piece);
        found.map(|(_, id)| *id)
    }

    fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        self.pieces.iter().map(|(span, id)| (slice(&self.text, span), *id))
    }
}

fn slice<'a>(text: &'a str, span: &Range<u32>) -> &'a str {
    &text[span.start as usize..span.end as usize]
}

impl<'de> Deserialize<'de> for Vocabulary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self { text: String::new(), pieces: HashTable::with_capacity(USUAL_COUNT) })
    }
}

impl<'de> Visitor<'de> for Vocabulary {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the id of each piece")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(span) = map.next_key_seed(AppendTo(&mut self.text))? {
            let piece = |span: &Range<u32>| slice(&self.text, span);
            let hash = |span: &Range<u32>| FxBuildHasher.hash_one(piece(span));
            let entry =
                self.pieces.entry(hash(&span), |(other, _)| piece(other) == piece(&span), |(span, _)| hash(span));
            entry.insert((span, map.next_value()?));
        }
        Ok(self)
    }
}

/// Reads a string onto the end of another, and says where it went.
struct AppendTo<'a>(&'a mut String);

impl<'de> DeserializeSeed<'de> for AppendTo<'_> {
    type Value = Range<u32>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Range<u32>, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for AppendTo<'_> {
    type Value = Range<u32>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a piece of a word")
    }

    fn visit_str<E: serde::de::Error>(self, piece: &str) -> Result<Range<u32>, E> {
        self.0.push_str(piece);
        let end = u32::try_from(self.0.len()).map_err(E::custom)?;
        Ok(end - piece.len() as u32..end)
    }
}

impl WordPieces {
    /// Takes the longest known piece again and again. `None` if some part of the word is in no piece.
    fn split(&self, word: &str) -> Option<Vec<Token>> {
        let (mut tokens, mut start) = (Vec::new(), 0);
        while start < word.len() {
            let prefix = if start == 0 { "" } else { &self.continuing_subword_prefix };
            let mut value = [prefix, &word[start..]].concat();
            let id = loop {
                match self.vocab.id(&value) {
                    Some(id) => break id,
                    None => value.pop().filter(|_| value.len() > prefix.len())?,
                };
            };
            let end = start + value.len() - prefix.len();
            tokens.push(Token { id, value, offsets: (start, end) });
            start = end;
        }
        Some(tokens)
    }
}

impl Model for WordPieces {
    type Trainer = WordPieceTrainer;

    fn tokenize(&self, word: &str) -> tokenizers::Result<Vec<Token>> {
        if word.chars().count() <= self.max_input_chars_per_word
            && let Some(tokens) = self.split(word)
        {
            return Ok(tokens);
        }
        let id = self.vocab.id(&self.unk_token).ok_or("its vocabulary has no piece for unknown text")?;
        Ok(vec![Token { id, value: self.unk_token.clone(), offsets: (0, word.len()) }])
    }

    fn token_to_id(&self, text: &str) -> Option<u32> {
        self.vocab.id(text)
    }

    fn id_to_token(&self, id: u32) -> Option<String> {
        self.vocab.iter().find(|piece| piece.1 == id).map(|(text, _)| text.to_owned())
    }

    fn get_vocab(&self) -> HashMap<String, u32> {
        self.vocab.iter().map(|(text, id)| (text.to_owned(), id)).collect()
    }

    fn get_vocab_size(&self) -> usize {
        self.vocab.pieces.len()
    }

    fn save(&self, _: &Path, _: Option<&str>) -> tokenizers::Result<Vec<PathBuf>> {
        Err("this vocabulary is only for reading".into())
    }

    fn get_trainer(&self) -> WordPieceTrainer {
        WordPieceTrainer::default()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, json};
    use tokenizers::models::wordpiece::WordPiece;

    use super::*;

    /// Few letters, so that pieces overlap. Among them are the prefix's own, and one that JSON escapes.
    #[test]
    fn any_vocabulary_splits_any_word_as_the_library_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let word = |random: &mut fastrand::Rng, longest| -> String {
            (0..random.usize(1..=longest)).map(|_| random.choice(['a', '#', '"', 'é', '🦀']).unwrap()).collect()
        };
        for _ in 0..100 {
            let mut vocab = Map::from_iter([("[UNK]".to_owned(), json!(0))]);
            vocab.extend((1..60).map(|id| (["", "##"][id % 2].to_owned() + &word(&mut random, 3), json!(id))));
            let listed = json!({
                "type": "WordPiece",
                "unk_token": "[UNK]",
                "continuing_subword_prefix": "##",
                "max_input_chars_per_word": 6,
                "vocab": vocab,
            })
            .to_string();
            let ours: WordPieces = serde_json::from_str(&listed).unwrap();
            let library: WordPiece = serde_json::from_str(&listed).unwrap();
            for word in (0..20).map(|_| word(&mut random, 8)) {
                assert_eq!(ours.tokenize(&word).unwrap(), library.tokenize(&word).unwrap(), "{word} in {listed}");
            }
        }
    }
}

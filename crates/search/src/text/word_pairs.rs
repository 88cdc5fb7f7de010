//! Hashes each two words that follow each other, so that the index can tell which texts cannot hold a phrase.
//!
//! Indexes store these hashes. Changing them needs a new [`crate::keywords::FORMAT`].

use std::ops::Range;

use super::script::{fold, is_word_char};
use super::tokens::{Shape, each_piece};

/// Each further bit halves the texts that are read in vain, and adds a bit for each word to the index.
const HASH_BITS: u32 = 14;
/// How many different hashes there are.
pub const PAIR_HASHES: usize = 1 << HASH_BITS;

/// Follows the pieces of one text.
#[derive(Default)]
pub struct WordPairs {
    previous: Option<u64>,
}

impl WordPairs {
    /// The hash of each pair of neighbouring words in `text`, whatever their case, accents and the punctuation between them.
    pub fn of(text: &str) -> Vec<u16> {
        let (mut pairs, mut hashes) = (Self::default(), Vec::new());
        each_piece(text, |span, shape| hashes.extend(pairs.next(text, span, shape)));
        hashes
    }

    /// Takes the next piece that [`each_piece`] found. Returns the hash of the pair that it ends, if it ends one.
    #[inline]
    pub fn next(&mut self, text: &str, span: Range<usize>, shape: Shape) -> Option<u16> {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let word = (shape == Shape::Word).then(|| word_start(text, span))??;
        let previous = self.previous.replace(word)?;
        Some(((previous.wrapping_mul(ODD).rotate_left(32) ^ word).wrapping_mul(ODD) >> (64 - HASH_BITS)) as u16)
    }
}

/// The first eight bytes of a word, folded. `None` for what a phrase passes over, such as an emoji.
#[inline]
fn word_start(text: &str, span: Range<usize>) -> Option<u64> {
    const NOT_ASCII: u64 = 0x8080_8080_8080_8080;
    const LOWER_CASE: u64 = 0x2020_2020_2020_2020;
    let mut start = first_bytes(&text.as_bytes()[span.start..], span.len());
    if start & NOT_ASCII != 0 {
        let (word, mut folded) = (&text[span], String::new());
        fold(word, &mut folded);
        if folded.is_empty() || !word.starts_with(is_word_char) {
            return None;
        }
        start = first_bytes(folded.as_bytes(), folded.len());
    }
    Some(start | LOWER_CASE)
}

/// Up to eight of the first `length` bytes, padded with zeroes. `length` is not 0.
#[inline]
fn first_bytes(bytes: &[u8], length: usize) -> u64 {
    match bytes.first_chunk() {
        Some(eight) => u64::from_le_bytes(*eight) & (u64::MAX >> (64 - 8 * length.min(8))),
        None => bytes[..length].iter().rev().fold(0, |number, byte| number << 8 | u64::from(*byte)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hashes_are_those_that_indexes_hold() {
        assert_eq!(WordPairs::of("connection pool, pool Connection größe 7"), [14500, 9544, 13677, 15680, 10409]);
    }
}

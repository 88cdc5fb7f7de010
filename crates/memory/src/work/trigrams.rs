//! A Bloom filter of a text's three-byte sequences. It tells that a word is not in the text, without holding the text.

use serde::{Deserialize, Serialize};

/// The filter, of 256 bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trigrams(#[serde(with = "serde_bytes")] [u8; 32]);

impl Trigrams {
    pub fn of(text: &str) -> Self {
        let mut bits = [0; 32];
        for three in text.as_bytes().windows(3) {
            let place = u32::from_le_bytes([three[0], three[1], three[2], 0]).wrapping_mul(0x9e37_79b1) >> 24;
            bits[place as usize / 8] |= 1 << (place % 8);
        }
        Self(bits)
    }

    /// Never `false` if the text that `part` was made of is within this one's.
    pub fn may_contain(&self, part: &Self) -> bool {
        self.0.iter().zip(part.0).fold(0, |lacking, (own, wanted)| lacking | wanted & !own) == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_text_may_be_in_it_and_other_words_are_not() {
        let text = "uv run pytest -q tests/größe.py";
        let (filter, ends) = (Trigrams::of(text), Vec::from_iter(text.char_indices().map(|(at, _)| at)));
        for (start, end) in ends.iter().flat_map(|start| ends.iter().map(move |end| (*start, *end))) {
            assert!(filter.may_contain(&Trigrams::of(text.get(start..end).unwrap_or_default())));
        }
        assert!(["deploy", "migrate", "docker"].iter().all(|word| !filter.may_contain(&Trigrams::of(word))));
    }
}

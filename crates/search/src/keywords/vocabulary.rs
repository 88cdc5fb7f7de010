//! Numbers the terms of one segment, so that indexing a token is mostly one look-up in a table that fits the cache.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::text::{Shape, Tokenizer, WordPairs, each_piece};

/// Text of up to 16 bytes, padded with zeroes, which no term contains.
type Short = [u8; 16];

const RECENT_BITS: u32 = 16;

/// Terms are numbered from 0, in the order in which they are met.
#[derive(Default)]
pub struct Vocabulary {
    tokenizer: Tokenizer,
    /// Pieces of text as they were written, each with its term. A piece takes the slot from the one before it.
    recent: Vec<(Short, u32)>,
    short: FxHashMap<Short, u32>,
    long: FxHashMap<Box<[u8]>, u32>,
}

/// A term's bytes, in a form that sorts without following a pointer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    start: [u64; 2],
    /// The whole term, if it is longer than `start`.
    long: Option<Box<[u8]>>,
}

impl Vocabulary {
    pub fn len(&self) -> usize {
        self.short.len() + self.long.len()
    }

    /// Appends the number of each token that [`Tokenizer::tokenize`] finds in `text`, and in the same pass its [`WordPairs`].
    pub fn number(&mut self, text: &str, tokens: &mut Vec<u32>, pairs: &mut Vec<u16>) {
        let mut words = WordPairs::default();
        self.recent.resize(1 << RECENT_BITS, Default::default());
        each_piece(text, |span, shape| {
            if let Some(pair) = words.next(text, span.clone(), shape) {
                pairs.push(pair);
            }
            let Some(piece) = short(text.as_bytes(), span.clone()) else {
                return tokens.extend(self.number_of(&text[span], shape));
            };
            let slot = slot_of(piece);
            if self.recent[slot].0 != piece {
                let Some(number) = self.number_of(&text[span], shape) else { return };
                self.recent[slot] = (piece, number);
            }
            tokens.push(self.recent[slot].1);
        });
    }

    /// Every term with its number, in the order of their bytes.
    pub fn into_sorted(self) -> Vec<(Spelling, u32)> {
        let mut terms = Vec::with_capacity(self.len());
        terms
            .extend(self.short.into_iter().map(|(term, number)| (Spelling { start: words(term), long: None }, number)));
        terms.extend(self.long.into_iter().map(|(term, number)| {
            let start = words(*term.first_chunk().expect("it is long"));
            (Spelling { start, long: Some(term) }, number)
        }));
        terms.sort_unstable();
        terms
    }

    fn number_of(&mut self, piece: &str, shape: Shape) -> Option<u32> {
        let next = self.len() as u32;
        let term = self.tokenizer.spell(piece, shape)?.as_bytes();
        Some(match short(term, 0..term.len()) {
            Some(term) => *self.short.entry(term).or_insert(next),
            None => self.long.get(term).copied().unwrap_or_else(|| *self.long.entry(term.into()).or_insert(next)),
        })
    }
}

impl Spelling {
    pub fn with_bytes<T>(&self, visit: impl FnOnce(&[u8]) -> T) -> T {
        let start = self.start.map(u64::to_be_bytes);
        let start = start.as_flattened();
        visit(self.long.as_deref().unwrap_or_else(|| &start[..memchr::memchr(0, start).unwrap_or(start.len())]))
    }
}

/// `None` if the span, which is not empty, is too long.
fn short(text: &[u8], span: Range<usize>) -> Option<Short> {
    let padding = size_of::<Short>().checked_sub(span.len())?;
    Some(match text[span.start..].first_chunk() {
        // Masking what follows is quicker than a copy of varying length.
        Some(bytes) => (u128::from_le_bytes(*bytes) & (u128::MAX >> (8 * padding))).to_le_bytes(),
        None => {
            let mut bytes = Short::default();
            bytes[..span.len()].copy_from_slice(&text[span]);
            bytes
        }
    })
}

fn words(text: Short) -> [u64; 2] {
    let number = u128::from_be_bytes(text);
    [(number >> 64) as u64, number as u64]
}

fn slot_of(piece: Short) -> usize {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let number = u128::from_le_bytes(piece);
    let mixed = (number as u64 ^ ((number >> 64) as u64).wrapping_mul(ODD).rotate_left(32)).wrapping_mul(ODD);
    (mixed >> (64 - RECENT_BITS)) as usize
}

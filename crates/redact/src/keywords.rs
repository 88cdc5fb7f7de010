//! Finds every occurrence of some hundreds of keywords, in any letter case of ASCII.
//!
//! An automaton for so many outgrows the processor's cache, and takes a hook a millisecond to build. Here a small table
//! of bits says whether a keyword may end with the last few bytes, and only then are keywords compared.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

const FILTER_BITS: u32 = 18;
/// For the last four, three and two bytes. A keyword is filed under the most that it has.
const ENDINGS: [u32; 3] = [u32::MAX, 0xff_ffff, 0xffff];

pub struct Keywords {
    words: Vec<Cow<'static, str>>,
    /// Each keyword's ending and its place in `words`: by ending, then the longest first.
    by_ending: Vec<(u32, usize)>,
    filter: Box<[u64; 1 << (FILTER_BITS - 6)]>,
}

impl Keywords {
    /// Each word must have at least two bytes.
    pub fn new(words: Vec<Cow<'static, str>>) -> Self {
        assert!(words.iter().all(|word| word.len() >= 2), "a keyword is too short");
        let mut by_ending: Vec<_> = words.iter().map(|word| word.bytes().fold(0, shift_in)).zip(0..).collect();
        by_ending.sort_unstable_by_key(|&(ending, at): &(u32, usize)| (ending, Reverse(words[at].len()), at));
        let mut filter = Box::new([0; 1 << (FILTER_BITS - 6)]);
        for bit in by_ending.iter().map(|(ending, _)| bit_of(*ending)) {
            filter[bit / 64] |= 1 << (bit % 64);
        }
        Self { words, by_ending, filter }
    }

    /// Calls `found` with the place and the span of each keyword in `text`, by where they end, then the longest first.
    pub fn each_in(&self, text: &[u8], mut found: impl FnMut(usize, Range<usize>)) {
        let mut recent = 0;
        for (end, byte) in (1..).zip(text) {
            recent = shift_in(recent, *byte);
            let [four, three, two] = ENDINGS;
            if self.may_end(recent & four) | self.may_end(recent & three) | self.may_end(recent & two) {
                self.each_ending(&text[..end], recent, &mut found);
            }
        }
    }

    fn may_end(&self, ending: u32) -> bool {
        let bit = bit_of(ending);
        self.filter[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(never)]
    fn each_ending(&self, text: &[u8], recent: u32, found: &mut impl FnMut(usize, Range<usize>)) {
        // At the start of a text there are fewer bytes, and two endings would be the same.
        let endings = ENDINGS.into_iter().skip(4usize.saturating_sub(text.len())).map(|mask| recent & mask);
        for ending in endings.filter(|ending| self.may_end(*ending)) {
            let first = self.by_ending.partition_point(|(other, _)| *other < ending);
            for &(_, at) in self.by_ending[first..].iter().take_while(|(other, _)| *other == ending) {
                let word = self.words[at].as_bytes();
                if let Some(start) = text.len().checked_sub(word.len())
                    && text[start..].eq_ignore_ascii_case(word)
                {
                    found(at, start..text.len());
                }
            }
        }
    }
}

/// Setting 0x20 lower-cases a letter and leaves no byte zero, so endings of different lengths never collide.
fn shift_in(recent: u32, byte: u8) -> u32 {
    recent << 8 | u32::from(byte | 0x20)
}

fn bit_of(ending: u32) -> usize {
    (ending.wrapping_mul(0x9e37_79b1) >> (32 - FILTER_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_comparing_at_every_place_does() {
        let words = ["pw", "key", "apikey", "Key", "a_key", "y_", "pwpw", "é_", "_a@"];
        let (keywords, pieces) = (Keywords::new(words.map(Cow::from).into()), "p|W|pw|KEY|api|a|_|\x7f|é|@|`|\0");
        let (pieces, mut total) = (pieces.split('|').collect::<Vec<_>>(), 0);
        for number in 0..pieces.len().pow(4) {
            let digits = (0..4).map(|place| number / pieces.len().pow(place) % pieces.len());
            let text: Vec<u8> = digits.flat_map(|digit| pieces[digit].bytes()).collect();
            let (mut found, mut expected) = (Vec::new(), Vec::new());
            keywords.each_in(&text, |at, span| found.push((at, span)));
            for span in (0..=text.len()).flat_map(|end| (0..end).map(move |start| start..end)) {
                let is_here = |at: &usize| text[span.clone()].eq_ignore_ascii_case(words[*at].as_bytes());
                expected.extend((0..words.len()).filter(is_here).map(|at| (at, span.clone())));
            }
            assert_eq!(found, expected, "{text:?}");
            total += found.len();
        }
        assert!(total > 10_000);
    }
}

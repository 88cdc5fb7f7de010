//! Turns the terms of each document into the documents of each term.
//!
//! tantivy's own writer looks each token up in one large table and appends to that term's list, and so mostly waits for
//! memory. Here a token is a number appended to one list, which is sorted by term at the end.

use tantivy::DocId;

/// The tokens are sorted in so many passes, each of which needs memory for its share only.
const PASSES: usize = 4;

/// Documents as lists of numbered terms.
#[derive(Default)]
pub struct Documents<Number> {
    /// The term of each token, document after document.
    pub tokens: Vec<Number>,
    /// Where each document's tokens end.
    ends: Vec<u32>,
}

impl<Number: Copy + Into<u32>> Documents<Number> {
    /// Makes a document of the tokens that were added since the last.
    pub fn end_document(&mut self) {
        self.ends.push(self.tokens.len() as u32);
    }

    /// How many tokens each document has.
    pub fn lengths(&self) -> impl Iterator<Item = u32> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(|(start, end)| end - start)
    }

    /// `is_kept` has a value for each document.
    pub fn retain(&mut self, is_kept: &[bool]) {
        let (mut is_kept, mut start, mut written) = (is_kept.iter(), 0, 0);
        self.ends.retain_mut(|end| {
            let tokens = std::mem::replace(&mut start, *end as usize)..*end as usize;
            if is_kept.next() != Some(&true) {
                return false;
            }
            if written < tokens.start {
                self.tokens.copy_within(tokens.clone(), written);
            }
            written += tokens.len();
            *end = written as u32;
            true
        });
        self.tokens.truncate(written);
    }

    /// Tells `visit` each of `terms` in turn, with the document of each of its tokens. Their numbers run from 0, in any order.
    ///
    /// A counting sort: each term is given a stretch as long as its count, which its tokens' documents then fill.
    pub fn each_term<Term>(
        &self,
        terms: &[(Term, u32)],
        mut visit: impl FnMut(&Term, &[DocId]) -> std::io::Result<()>,
    ) -> std::io::Result<()> {
        let mut counts = vec![0u32; terms.len()];
        self.tokens.iter().for_each(|term| counts[(*term).into() as usize] += 1);
        let (mut rest, mut sorted, mut next) = (terms, Vec::new(), vec![0u32; terms.len()]);
        while !rest.is_empty() {
            // The terms of other passes all write to slot 0, which spares a branch that could not be predicted.
            next.fill(0);
            let (mut taken, mut end) = (0, 1);
            while let Some((_, term)) = rest.get(taken).filter(|_| end as usize <= 1 + self.tokens.len() / PASSES) {
                next[*term as usize] = end;
                (taken, end) = (taken + 1, end + counts[*term as usize]);
            }
            sorted.reserve_exact((end as usize).saturating_sub(sorted.len()));
            sorted.resize(end as usize, 0);
            self.distribute(&mut next, &mut sorted);
            let mut start = 1;
            for (term, number) in rest.split_off(..taken).unwrap_or_default() {
                let end = start + counts[*number as usize] as usize;
                visit(term, &sorted[start..end])?;
                start = end;
            }
        }
        Ok(())
    }

    fn distribute(&self, next: &mut [u32], sorted: &mut [DocId]) {
        let mut rest = &self.tokens[..];
        for (document, length) in (0..).zip(self.lengths()) {
            for term in rest.split_off(..length as usize).unwrap_or_default() {
                let slot = &mut next[(*term).into() as usize];
                sorted[*slot as usize] = document;
                *slot += u32::from(*slot != 0);
            }
        }
    }
}

//! Finds `<private>` passages.

use std::ops::Range;

/// How far along its line a tag is checked for enclosing backticks.
const CODE_SPAN_REACH: usize = 400;

struct Tag {
    span: Range<usize>,
    opens: bool,
}

/// The outermost private passages, tags included. One that is never closed runs to the end.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let text = text.as_bytes();
    let mut tags = memchr::memchr_iter(b'<', text).filter_map(|start| Tag::at(text, start)).peekable();
    let mut passages = Vec::new();
    let (mut depth, mut start) = (0_usize, 0);
    while let Some(tag) = tags.next() {
        if tag.opens {
            if !tag.is_mention(text) || tags.peek().is_some_and(|next| depth == 0 && next.closes(&tag, text)) {
                start = if depth == 0 { tag.span.start } else { start };
                depth += 1;
            }
        } else if depth > 0 && !tag.is_quoted(text) {
            depth -= 1;
            passages.extend((depth == 0).then_some(start..tag.span.end));
        }
    }
    passages.extend((depth > 0).then_some(start..text.len()));
    passages
}

impl Tag {
    fn at(text: &[u8], start: usize) -> Option<Self> {
        [(&b"<private>"[..], true), (b"</private>", false)].into_iter().find_map(|(tag, opens)| {
            let span = start..start + tag.len();
            text.get(span.clone())?.eq_ignore_ascii_case(tag).then_some(Self { span, opens })
        })
    }

    /// Whether this tag ends a passage that `opening` begins, although that looked like a mention.
    fn closes(&self, opening: &Self, text: &[u8]) -> bool {
        let in_another_code_span = self.is_in_code(text) && text[opening.span.end..self.span.start].contains(&b'`');
        !self.opens && !self.is_quoted(text) && !in_another_code_span
    }

    fn is_mention(&self, text: &[u8]) -> bool {
        let follows_name = self.before(text).is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_generic =
            (follows_name || text[..self.span.start].ends_with(b"::")) && &text[self.span.clone()] == b"<Private>";
        is_generic || self.is_quoted(text) || self.is_in_code(text)
    }

    /// Whether the tag alone stands in quotation marks, the first of which does not end an earlier quotation.
    fn is_quoted(&self, text: &[u8]) -> bool {
        let Some(quote @ (b'`' | b'"' | b'\'')) = self.before(text) else { return false };
        let earlier = text[..self.span.start - 1].last();
        text.get(self.span.end) == Some(&quote)
            && earlier.is_none_or(|byte| byte.is_ascii_whitespace() || b"([*/".contains(byte))
    }

    fn is_in_code(&self, text: &[u8]) -> bool {
        fn backticks<'a>(bytes: impl Iterator<Item = &'a u8>) -> usize {
            bytes.take(CODE_SPAN_REACH).take_while(|&&byte| byte != b'\n').filter(|&&byte| byte == b'`').count()
        }
        backticks(text[..self.span.start].iter().rev()) % 2 == 1 && backticks(text[self.span.end..].iter()) > 0
    }

    fn before(&self, text: &[u8]) -> Option<u8> {
        text[..self.span.start].last().copied()
    }
}

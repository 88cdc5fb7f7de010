//! JSON as JavaScript programs really write it.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde_json::Value;

/// Parses JSON that may hold halves of surrogate pairs, or bytes that are not UTF-8. Both become U+FFFD.
///
/// The flag says whether any bytes could not be decoded.
pub fn parse_json(bytes: &[u8]) -> serde_json::Result<(Value, bool)> {
    let decoded = afore_files::decode(bytes);
    let value = serde_json::from_str(&decoded.text).or_else(|_| {
        // A crash can leave NUL bytes around a record.
        let mut repaired = decoded.text.trim_matches(['\0', ' ', '\t', '\r', '\n']).as_bytes().to_vec();
        repair_surrogates(&mut repaired);
        serde_json::from_slice(&repaired)
    });
    Ok((value?, decoded.is_lossy))
}

/// JavaScript escapes half an emoji when a string is cut inside it, and a strict parser would refuse the line.
pub(crate) fn repair_surrogates(bytes: &mut [u8]) {
    let unit_at = |bytes: &[u8], at: usize| {
        let digits = bytes.get(at..at + 6)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()
    };
    static ESCAPE: LazyLock<Finder> = LazyLock::new(|| Finder::new(b"\\u"));
    let mut from = 0;
    while let Some(found) = ESCAPE.find(&bytes[from..]) {
        let at = from + found;
        from = at + 2;
        let Some(unit @ 0xd800..=0xdfff) = unit_at(bytes, at) else { continue };
        if bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1 {
            continue;
        }
        if unit < 0xdc00 && matches!(unit_at(bytes, at + 6), Some(0xdc00..=0xdfff)) {
            from = at + 12;
        } else {
            bytes[at + 2..at + 6].copy_from_slice(b"fffd");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_an_emoji_is_replaced_and_a_whole_one_is_kept() {
        let parsed = parse_json(br#""\ud83d \ud83d\ude00 \\ud83d""#).unwrap();
        assert_eq!(parsed, ("\u{fffd} \u{1f600} \\ud83d".into(), false));
        assert_eq!(parse_json(b"\"caf\xe9\"").unwrap(), ("caf\u{fffd}".into(), true));
    }
}

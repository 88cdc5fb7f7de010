//! What kind of character this is, and its plain form.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters, digits and the marks that belong to them.
pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || (!c.is_ascii() && is_combining_mark(c) && !is_variation_selector(c))
}

/// Scripts that put no space between words, or (Hangul) attach particles to them. They are indexed by character pairs.
pub fn is_unspaced(c: char) -> bool {
    matches!(u32::from(c),
        0x0e00..=0x0eff // Thai, Lao
        | 0x1000..=0x109f // Myanmar
        | 0x1100..=0x11ff // Hangul jamo
        | 0x1780..=0x17ff // Khmer
        | 0x3005..=0x3007
        | 0x3040..=0x31ff // kana, bopomofo, compatibility jamo
        | 0x3400..=0x9fff // Han
        | 0xac00..=0xd7ff // Hangul
        | 0xf900..=0xfaff
        | 0xff66..=0xffdc // half-width kana and jamo
        | 0x20000..=0x323af)
}

/// Whether `c` completes the character before it, as in decomposed kana and Hangul.
pub fn continues_character(c: char) -> bool {
    is_combining_mark(c) || matches!(u32::from(c), 0x1160..=0x11ff | 0xff9e | 0xff9f)
}

pub fn is_emoji(c: char) -> bool {
    matches!(u32::from(c), 0x2600..=0x27bf | 0x2b50..=0x2b55 | 0x1f300..=0x1f3fa | 0x1f400..=0x1faff)
}

fn is_variation_selector(c: char) -> bool {
    matches!(u32::from(c), 0xfe00..=0xfe0f)
}

/// Accents and vowel points, which people leave out when they search. Marks that spell a word in Indic scripts stay.
fn is_optional_mark(c: char) -> bool {
    matches!(u32::from(c), 0x0300..=0x036f | 0x0591..=0x05c7 | 0x0640 | 0x064b..=0x065f | 0x0670)
}

/// Appends `text` in lower case, without accents and in one normal form.
pub fn fold(text: &str, out: &mut String) {
    if text.is_ascii() {
        let start = out.len();
        out.push_str(text);
        return out[start..].make_ascii_lowercase();
    }
    for c in text.nfkd().flat_map(char::to_lowercase).filter(|c| !is_optional_mark(*c)).nfc() {
        match c {
            'ß' => out.push_str("ss"),
            'æ' => out.push_str("ae"),
            'œ' => out.push_str("oe"),
            'ø' => out.push('o'),
            'ł' => out.push('l'),
            'đ' => out.push('d'),
            'ı' => out.push('i'),
            'ς' => out.push('σ'),
            '’' => out.push('\''),
            _ => out.push(c),
        }
    }
}

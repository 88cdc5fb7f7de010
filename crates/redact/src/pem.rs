//! Finds the body of a private key in PEM form, also when its start or end was cut off.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

/// The name in the marker.
pub const RULE: &str = "private-key";
/// The end of a first or last line.
pub const KEYWORDS: &[&str] = &["private key-----", "private key block-----"];

/// What lies between two lines of a key: real or escaped line ends, quotation, and the line numbers of a file viewer.
const GAP: &str = r#"(?:\\+[nrt]|[\s"',+>|#*\\]|\d{1,6}(?:[:\t|]|\xE2\x86\x92))"#;
/// The longest tail of a key that is recognised without its first line.
const TAIL_REACH: usize = 8192;

static AFTER_BEGIN: LazyLock<Regex> = LazyLock::new(|| {
    let header = r"(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,80}";
    let line = "[A-Za-z0-9+/=]";
    let gap = format!("(?:{GAP}|\\n-)");
    // A short last line is told from the prose after a cut by what follows it.
    compile(&format!(
        r#"^(?:{gap}*{header}){{0,3}}{gap}*({line}{{16,}}(?:{gap}+{line}{{16,}})*)(?:((?:{gap}+{line}+){{0,3}}?){gap}*-----END|({gap}+{line}+)(?:$|\.\.\.|\xE2\x80\xA6|\n|\\n))?"#
    ))
});

static BEFORE_END: LazyLock<Regex> = LazyLock::new(|| {
    compile(&format!(
        r"((?:[A-Za-z0-9+/=]{{40,}}{GAP}+)*[A-Za-z0-9+/=]{{40,}}(?:{GAP}+[A-Za-z0-9+/=]+)??){GAP}*-----END[A-Z0-9 ]*$"
    ))
});

static WHOLE: LazyLock<Regex> =
    LazyLock::new(|| compile(r"^(?:\s|\\n)*([A-Za-z0-9+/=]+(?:(?:\s|\\n)+[A-Za-z0-9+/=]+)*)(?:\s|\\n)*-----END"));

fn compile(pattern: &str) -> Regex {
    RegexBuilder::new(pattern).unicode(false).build().expect("the tests compile this pattern")
}

/// The key that begins or ends with the line that holds `keyword`.
pub fn find(text: &[u8], keyword: Range<usize>) -> Option<Range<usize>> {
    let label = &text[keyword.start.saturating_sub(32)..keyword.start];
    let label = &label[memchr::memmem::rfind(label, b"-----")? + 5..];
    if label.starts_with(b"END") {
        let from = keyword.start.saturating_sub(TAIL_REACH);
        let body = BEFORE_END.captures(&text[from..keyword.start])?.get(1)?;
        // The `n` of an escaped line end is not part of the key.
        let start = from + body.start();
        return Some(start + usize::from(text[..start].ends_with(b"\\"))..from + body.end());
    }
    let rest = &text[keyword.end..];
    // Prose may name both lines, but it has spaces where even an invented key has none.
    let invented = || WHOLE.captures(rest).filter(|found| !found[1].contains(&b' ') && found[1].len() > 3);
    let captures = AFTER_BEGIN.captures(rest).or_else(invented)?;
    let end = captures.iter().skip(1).flatten().last()?.end();
    Some(keyword.end + captures.get(1)?.start()..keyword.end + end)
}

//! Quoting for PowerShell.

/// PowerShell takes the curly ones for quotation marks too.
const QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

/// `word` as PowerShell reads it back.
pub fn powershell_word(word: &str) -> String {
    // It splits an option at a dot or a colon, so those are quoted as well.
    if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
        return word.to_owned();
    }
    let doubled = word.chars().flat_map(|c| std::iter::repeat_n(c, if QUOTES.contains(&c) { 2 } else { 1 }));
    format!("'{}'", doubled.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_in_a_word_can_end_its_quotation() {
        assert_eq!(powershell_word("--resume"), "--resume");
        assert_eq!(powershell_word(""), "''");
        assert_eq!(powershell_word(r"C:\it's ’$(x)"), r"'C:\it''s ’’$(x)'");
    }
}

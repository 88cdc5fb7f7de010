//! `afore --env NAME=VALUE ...`, which sets one of afore's variables where no shell can: Windows's Task Scheduler has
//! no place for variables, and its shells share no way to set one.
//!
//! A character that any of those shells would act on is written as `+` and two hex digits for each of its bytes.

use std::ffi::OsString;

pub const FLAG: &str = "--env";

/// The flags that set these variables, each with a space before it. They need no quoting.
pub fn flags<'a>(variables: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    variables.into_iter().map(|(name, value)| format!(" {FLAG} {name}={}", encoded(value))).collect()
}

/// Sets the variables that this process was given. Call it before any thread starts.
#[expect(unsafe_code, reason = "no other thread can be reading the variables yet")]
pub fn adopt(is_allowed: fn(&str) -> bool) {
    for setting in split(std::env::args_os().collect()).0 {
        let setting = setting.to_string_lossy();
        match setting.split_once('=').and_then(|(name, value)| Some((name, decoded(value)?))) {
            Some((name, value)) if is_allowed(name) => unsafe { std::env::set_var(name, value) },
            // A command would otherwise act on the wrong data folder.
            None if other_arguments().get(1).is_none_or(|word| word != "hook") => {
                eprintln!("error: `{FLAG}` cannot read {setting:?}. Use NAME=VALUE, and write + as +2B.");
                std::process::exit(2)
            }
            // Not an error, since a hook must not fail on its arguments.
            _ => eprintln!("warning: `{FLAG}` cannot set {setting:?}. Run `afore setup` or `afore schedule` again."),
        }
    }
}

/// This process's arguments, the program first, without the flags.
pub fn other_arguments() -> Vec<OsString> {
    split(std::env::args_os().collect()).1
}

/// The settings, and the other words. The flag counts only right after the program.
fn split(mut words: Vec<OsString>) -> (Vec<OsString>, Vec<OsString>) {
    let mut settings = Vec::new();
    while words.len() > 2 && words[1] == FLAG {
        settings.extend(words.drain(1..3).skip(1));
    }
    (settings, words)
}

fn encoded(value: &str) -> String {
    let is_on_drive = value.get(1..3) == Some(r":\");
    let byte = |byte: u8| match byte {
        b'\\' if is_on_drive => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte) => char::from(byte).to_string(),
        _ => format!("+{byte:02X}"),
    };
    value.bytes().map(byte).collect()
}

fn decoded(text: &str) -> Option<String> {
    let mut pieces = text.split('+');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok().filter(|byte| *byte != 0)?);
        bytes.extend(rest.as_bytes());
    }
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_value_comes_back_and_a_folder_stays_readable() {
        assert_eq!(flags([("AFORE_HOME", r"D:\my data\afore")]), " --env AFORE_HOME=D:/my+20data/afore");
        for value in ["100% \"R&D\" it's $a+b;~", r"\\nas\Zoë", ""] {
            assert!(encoded(value).chars().all(|c| c.is_ascii_alphanumeric() || c == '+'));
            assert_eq!(decoded(&encoded(value)).as_deref(), Some(value));
        }
        for broken in ["+", "+2", "+zz", "+00", "+FF", "+é"] {
            assert_eq!(decoded(broken), None, "{broken}");
        }
    }

    #[test]
    fn the_flag_counts_only_before_the_command() {
        let words = |line: &str| line.split(' ').map(OsString::from).collect::<Vec<_>>();
        let parts = split(words("afore --env A=1 --env B=2 search --env C=3"));
        assert_eq!(parts, (words("A=1 B=2"), words("afore search --env C=3")));
    }
}

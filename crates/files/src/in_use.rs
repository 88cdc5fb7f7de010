//! Removing and renaming files that another process may have open.
//!
//! Windows refuses both while a file is mapped, or is open in a program that does not share it: a search in another
//! process, a virus scanner. That passes, so these wait for it.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(10);
/// Windows's codes for: access denied, sharing violation, lock violation, folder not empty, and file is mapped.
const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33, 145, 1224] } else { &[] };

/// [`fs::remove_file`], waiting for others to close the file.
pub fn remove_file(path: &Path) -> io::Result<()> {
    retry(IN_USE, PATIENCE, || fs::remove_file(path))
}

/// [`fs::remove_dir_all`], waiting for others to close the files.
pub fn remove_folder(path: &Path) -> io::Result<()> {
    retry(IN_USE, PATIENCE, || fs::remove_dir_all(path))
}

/// [`fs::rename`], waiting for others to close the files.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(IN_USE, PATIENCE, || fs::rename(from, to))
}

fn retry(codes: &[i32], patience: Duration, mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let started = Instant::now();
    loop {
        let outcome = change();
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        if !code.is_some_and(|code| codes.contains(&code)) || started.elapsed() >= patience {
            return outcome;
        }
        std::thread::sleep(POLL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_in_use_is_tried_again_and_only_for_a_while() {
        let outcome = |patience, failures: &[i32]| {
            let mut failures = failures.iter().map(|&code| io::Error::from_raw_os_error(code));
            retry(&[32], patience, || failures.next().map_or(Ok(()), Err)).map_err(|cause| cause.raw_os_error())
        };
        assert_eq!(outcome(Duration::MAX, &[32, 32]), Ok(()));
        assert_eq!(outcome(Duration::MAX, &[32, 2]), Err(Some(2)));
        assert_eq!(outcome(Duration::ZERO, &[32]), Err(Some(32)));
    }
}

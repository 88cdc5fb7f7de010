//! A project's prose and configuration: which files count, their text, and their sections.

mod headings;
mod list;
mod split;

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use afore_model::{Code, Error, IoContext, Result};

pub use list::{Listing, list};
pub use split::{Section, split};

/// The largest file that [`read`] accepts. Larger ones are data, not documents.
pub const MAX_DOCUMENT_BYTES: u64 = 2 << 20;

/// The text of a document saved as UTF-8, as UTF-16 with a byte order mark, or as Windows-1252.
pub fn read(path: &Path) -> Result<String> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path).at("read", path)?.is_file() {
        return Err(Error::invalid(format!("{} is not a regular file, so it cannot be a document.", path.display())));
    }
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_DOCUMENT_BYTES + 1).read_to_end(&mut bytes)).at("read", path)?;
    if bytes.len() as u64 > MAX_DOCUMENT_BYTES {
        let limit = MAX_DOCUMENT_BYTES >> 20;
        let message = format!(
            "{} is over the limit of {limit} MiB for a document. Split it, or add it to .gitignore.",
            path.display()
        );
        return Err(Error::new(Code::TooLarge, message));
    }
    let (mut text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(Error::invalid(format!(
            "{} is binary, not text. Save it as UTF-8, or add it to .gitignore.",
            path.display()
        )));
    }
    // One valid character beyond ASCII shows that this is damaged UTF-8, not an older encoding.
    if is_malformed && text.chars().all(|letter| letter.is_ascii() || letter == char::REPLACEMENT_CHARACTER) {
        text = encoding_rs::WINDOWS_1252.decode(&bytes).0;
    }
    Ok(text.into_owned())
}

//! One file that `setup` changes: its text with afore and without, and writing it back as it was found.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use afore_files::{RealPath, replace_file_with};
use afore_model::{Code, Error, IoContext, Result};
use afore_sources::setup::MARK;

use super::entries::Entry;
use super::server::Server;
use super::{json, toml};

const BOM: &str = "\u{feff}";

pub struct Edit {
    pub path: PathBuf,
    pub content: Content,
}

pub enum Content {
    /// All of the file is afore's.
    Whole(String),
    Json(Vec<Entry>),
    Toml(toml::Server),
    Server(Server),
}

impl Edit {
    /// `None` if there is no file.
    pub fn read(&self) -> Result<Option<String>> {
        match fs::metadata(&self.path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            Ok(metadata) if !metadata.is_file() => return Err(self.unreadable("it is not a file")),
            _ => {}
        }
        // Not decoded: the file is written back, so every byte must stay as it is.
        let bytes = fs::read(&self.path).at("read", &self.path)?;
        String::from_utf8(bytes).map(Some).map_err(|_| self.unreadable("it is not UTF-8 text"))
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.content, Content::Whole(_))
    }

    /// Whether the person has a file of their own where ours would go.
    pub fn is_taken(&self, text: Option<&str>) -> bool {
        self.is_whole() && text.is_some_and(|text| !text.contains(MARK))
    }

    /// Whether an earlier run has been here. A permission alone may be the person's own.
    pub fn has_afore(&self, text: &str) -> bool {
        let bare = match &self.content {
            Content::Json(entries) => {
                let distinctive = entries.iter().filter(|entry| !matches!(entry, Entry::Permission(_)));
                self.edited(text, |text| json::remove(text, distinctive.clone())).map(Some)
            }
            _ => self.without_afore(text),
        };
        bare.is_ok_and(|bare| bare.as_deref() != Some(text))
    }

    pub fn with_afore(&self, text: Option<&str>) -> Result<String> {
        match &self.content {
            Content::Whole(ours) => Ok(text.filter(|_| self.is_taken(text)).unwrap_or(ours).to_owned()),
            Content::Json(entries) => self.edited(text.unwrap_or("{}\n"), |text| json::add(text, entries)),
            Content::Toml(server) => self.edited(text.unwrap_or_default(), |text| toml::add(text, server)),
            Content::Server(server) => self.edited(text.unwrap_or_default(), |bare| server.add(text.and(Some(bare)))),
        }
    }

    /// `None` if the file goes.
    pub fn without_afore(&self, text: &str) -> Result<Option<String>> {
        match &self.content {
            Content::Whole(_) => Ok(self.is_taken(Some(text)).then(|| text.to_owned())),
            _ if !text.contains("afore") && !text.contains(" hook ") => Ok(Some(text.to_owned())),
            Content::Json(entries) => self.edited(text, |text| json::remove(text, entries)).map(Some),
            Content::Toml(_) => self.edited(text, toml::remove).map(Some),
            Content::Server(server) => self.edited(text, |text| server.remove(text)).map(Some),
        }
    }

    /// What the person must do instead, if this is only a server's entry and the file cannot be changed safely.
    pub fn by_hand(&self, is_removal: bool) -> Option<String> {
        let Content::Server(server) = &self.content else { return None };
        let attempt = self.read().and_then(|before| {
            let after = match before.as_deref() {
                Some(text) if is_removal => self.without_afore(text)?,
                None if is_removal => None,
                text => Some(self.with_afore(text)?),
            };
            if before == after { Ok(()) } else { refuse_if_read_only(&self.path) }
        });
        let fault = attempt.err()?.message;
        Some(if is_removal {
            format!("{fault} Or take the server `afore` out by hand.")
        } else {
            format!("{fault} Or add this by hand:\n{}", server.example().trim())
        })
    }

    /// Keeps a byte order mark and Windows line ends.
    fn edited(&self, text: &str, edit: impl Fn(&str) -> Result<String, String>) -> Result<String> {
        let (mark, text) = text.strip_prefix(BOM).map_or(("", text), |text| (BOM, text));
        let is_windows = text.contains('\n') && text.matches('\n').count() == text.matches("\r\n").count();
        let edited = edit(&if is_windows { text.replace("\r\n", "\n") } else { text.to_owned() });
        let edited = edited.map_err(|cause| self.unreadable(&cause))?;
        Ok(mark.to_owned() + &if is_windows { edited.replace('\n', "\r\n") } else { edited })
    }

    fn unreadable(&self, cause: &str) -> Error {
        let path = self.path.display();
        Error::new(Code::Config, format!("Could not use {path}: {cause}. Correct it, and run the command again."))
    }
}

/// A read-only file is usually managed by something else, which would not expect it to be replaced.
pub fn refuse_if_read_only(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
        let message = format!("{} is read-only. Make it writable, and run the command again.", path.display());
        return Err(Error::new(Code::Io, message));
    }
    Ok(())
}

/// A link stays a link, and a file keeps its permissions.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).at("create", folder)?;
    let real = path.real_path().or_else(|_| path.read_link().map(|target| folder.join(target)));
    let real = real.unwrap_or_else(|_| path.to_owned());
    let permissions = real.metadata().ok().map(|metadata| metadata.permissions());
    replace_file_with(&real, |file| {
        permissions
            .map_or(Ok(()), |kept| file.set_permissions(kept))
            .and_then(|()| file.write_all(text.as_bytes()))
            .at("write", path)
    })
}

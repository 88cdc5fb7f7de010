//! Tells from its first lines which harness wrote a file.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;

use afore_model::Harness;
use serde_json::value::RawValue;

use super::lines::{self, Lines};
use super::{claude, codex};

/// How many lines may be damaged or strange before a file counts as unknown.
const MAX_LINES: usize = 1000;

pub(super) enum Format {
    /// Nothing, or no more than the start of a first line.
    Empty,
    Lines(Harness),
    /// One JSON document over many lines.
    Document,
    Unknown,
}

/// The top-level fields of a record, unparsed.
pub(super) struct Fields<'a>(HashMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Self)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn string(&self, name: &str) -> Option<String> {
        serde_json::from_str(self.0.get(name)?.get()).ok()
    }

    pub fn object(&self, name: &str) -> Option<Self> {
        Self::parse(self.0.get(name)?.get())
    }

    pub fn harness(&self) -> Option<Harness> {
        let has = |name| self.has(name);
        Some(match self.string("type").unwrap_or_default().as_str() {
            "session" if has("id") || has("cwd") => Harness::Pi,
            "message" if has("message") => Harness::Pi,
            "message" if has("role") => Harness::Codex,
            kind if has("payload") && (codex::RECORDS.contains(&kind) || codex::BOOKKEEPING.contains(&kind)) => {
                Harness::Codex
            }
            "" if has("record_type") || (has("id") && has("instructions")) => Harness::Codex,
            "" if has("sessionId") && (has("projectHash") || has("startTime") || has("messages")) => Harness::Gemini,
            "user" | "gemini" if has("id") && has("content") && !has("message") => Harness::Gemini,
            "user" | "assistant" if has("message") => Harness::Claude,
            "summary" if has("summary") => Harness::Claude,
            "file-history-snapshot" => Harness::Claude,
            kind if has("parentUuid") || (has("sessionId") && claude::is_known(kind)) => Harness::Claude,
            _ => return None,
        })
    }
}

pub(super) fn format(path: &Path) -> io::Result<Format> {
    let mut lines = Lines::open(path, 0)?;
    let mut format = Format::Empty;
    for _ in 0..MAX_LINES {
        let line = match lines.next() {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(_) if lines::is_compressed(path) => return Ok(Format::Unknown),
            Err(error) => return Err(error),
        };
        let is_first = matches!(format, Format::Empty);
        let fields = line.text.ok().and_then(Fields::parse);
        if let Some(harness) = fields.as_ref().and_then(Fields::harness) {
            return Ok(Format::Lines(harness));
        }
        match line.text {
            Ok("") => {}
            Ok(text) if is_first && text.starts_with('{') && is_gemini_document(path)? => return Ok(Format::Document),
            _ if is_first && line.is_half_written() && starts_an_object(path)? => {}
            _ => format = Format::Unknown,
        }
    }
    Ok(format)
}

fn head(path: &Path) -> io::Result<String> {
    let mut head = Vec::new();
    lines::open(path)?.take(4096).read_to_end(&mut head)?;
    Ok(String::from_utf8_lossy(&head).trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).to_owned())
}

fn starts_an_object(path: &Path) -> io::Result<bool> {
    Ok(head(path)?.starts_with('{'))
}

fn is_gemini_document(path: &Path) -> io::Result<bool> {
    let is_json = path.extension().is_some_and(|extension| extension == "json");
    Ok(is_json && head(path).map(|head| head.contains("\"sessionId\"") || head.contains("\"messages\""))?)
}

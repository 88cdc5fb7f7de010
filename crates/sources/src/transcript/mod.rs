//! Reads the harnesses that keep a session as lines of JSON: pi, Claude Code, Codex and Gemini CLI.

mod claude;
mod codex;
mod cursor;
mod detect;
mod gemini;
mod json;
mod lines;
mod order;
mod output;
mod pi;
mod recent;

use std::io::Read;

use afore_model::{Harness, IoContext, Result};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::error::Category;

use self::cursor::Position;
use self::detect::Format;
use self::lines::Lines;
pub use self::lines::MAX_LINE_BYTES;
pub(crate) use self::lines::clean;
pub use self::order::oldest_first;
use self::output::{Output, Thread};
pub(crate) use self::recent::digest;
use crate::{Outcome, Sink, Source};

/// One harness's format. The value is the state between lines, and is saved in the cursor.
trait Reader: Default + Serialize + DeserializeOwned {
    const HARNESS: Harness;

    /// Reads one line, which starts with `{`.
    fn line(&mut self, text: &str, out: &mut Output) -> Result<(), Fault>;
}

/// Why a line was not read.
enum Fault {
    Damaged(&'static str),
    /// It refers to a line further back than the cursor remembers.
    NeedsHistory,
}

impl From<serde_json::Error> for Fault {
    /// The parser's own message is not passed on, since it can quote text that is not yet masked.
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(match error.classify() {
            Category::Data => "a field has an unexpected type",
            Category::Eof => "its JSON is cut short",
            _ if error.to_string().starts_with("recursion limit") => "it is nested more than 128 levels deep",
            _ => "it is not valid JSON",
        })
    }
}

/// Reads a transcript from `cursor` if that still fits the file, and from the start otherwise.
pub(crate) fn read(source: &Source, cursor: Option<&[u8]>, sink: Sink) -> Result<Outcome> {
    let resumed = cursor.and_then(|cursor| Position::resume(&source.path, cursor));
    let resumed = resumed.filter(|(position, _)| source.harness.is_none_or(|harness| harness == position.harness));
    let format = match &resumed {
        Some((position, _)) => Format::Lines(position.harness),
        None => detect::format(&source.path).at("read", &source.path)?,
    };
    let nothing = |barren| Ok(Outcome { from_start: true, barren, ..Outcome::default() });
    let foreign = match source.harness {
        Some(wanted) => format!("it is not in the format of {}", wanted.name()),
        None => "it is not in the format of any harness that afore knows".into(),
    };
    let harness = match (&format, source.harness) {
        (Format::Empty, _) => return nothing(None),
        (&Format::Lines(found), Some(wanted)) if found != wanted => {
            return nothing(Some(format!("it is in the format of {}, not of {}", found.name(), wanted.name())));
        }
        (Format::Document, None | Some(Harness::Gemini)) => return read_document(source, sink),
        (&Format::Lines(harness), _) | (Format::Unknown, Some(harness)) => harness,
        (Format::Unknown | Format::Document, _) => return nothing(Some(foreign)),
    };
    let mut has_yielded = false;
    let sink: Sink = &mut |chunk| {
        has_yielded = true;
        sink(chunk)
    };
    let mut outcome = match harness {
        Harness::Pi => read_as::<pi::Pi>(source, resumed, sink),
        Harness::Claude => read_as::<claude::Claude>(source, resumed, sink),
        Harness::Codex => read_as::<codex::Codex>(source, resumed, sink),
        Harness::Gemini => read_as::<gemini::Gemini>(source, resumed, sink),
        Harness::OpenCode => nothing(None),
    }?;
    if matches!(format, Format::Unknown) && !has_yielded {
        outcome.barren.get_or_insert(foreign);
    }
    Ok(outcome)
}

fn read_as<R: Reader>(source: &Source, resumed: Option<(Position, &[u8])>, sink: Sink) -> Result<Outcome> {
    let path = &source.path;
    let saved = resumed.and_then(|(at, state)| Some((at.offset, at.lines, rmp_serde::from_slice(state).ok()?)));
    let (mut offset, mut endings, (thread, mut reader)): (u64, u64, (Thread, R)) = saved.unwrap_or_default();
    let mut out = Output::new(source, R::HARNESS, thread);
    let mut lines = Lines::open(path, offset).at("read", path)?;
    loop {
        (out.line, out.native) = (endings + 1, None);
        let line = match lines.next() {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(_) if lines::is_compressed(path) => {
                out.damaged("the compressed data is broken from here on");
                break;
            }
            Err(error) => return Err(error).at("read", path),
        };
        if line.is_half_written() && (line.text.is_ok() || !lines::is_compressed(path)) {
            break;
        }
        if !line.is_terminated && !line.text.is_ok_and(|text| serde_json::from_str::<IgnoredAny>(text).is_ok()) {
            out.damaged(line.text.err().unwrap_or("it is not valid JSON"));
            break;
        }
        let read = match line.text {
            Ok("") => Ok(()),
            Ok(text) if text.starts_with('{') => reader.line(text, &mut out),
            Ok(_) => Err(Fault::Damaged("it is not a JSON object")),
            Err(reason) => Err(Fault::Damaged(reason)),
        };
        match read {
            Ok(()) if line.was_padded => {
                out.damaged("NUL bytes stand in for lost data (any record beside them was kept)")
            }
            Ok(()) => {}
            Err(Fault::Damaged(reason)) => out.damaged(reason),
            // Nothing is forgotten during a read from the start, so this recurses once at most.
            Err(Fault::NeedsHistory) => return read_as::<R>(source, None, sink),
        }
        offset += line.bytes;
        endings += u64::from(line.is_terminated);
        out.deliver(sink)?;
        if !line.is_terminated {
            break;
        }
    }
    out.finish(sink)?;
    // Until there is an entry there is no stored session, so a title met so far has to be read again.
    if out.thread.has_entries && !lines::is_compressed(path) {
        let position = Position::new(path, R::HARNESS, offset, endings).at("read", path)?;
        out.outcome.cursor = position.encode(&(&out.thread, &reader));
    }
    Ok(out.outcome)
}

/// Reads Gemini's early format: one JSON document, rewritten on every turn.
fn read_document(source: &Source, sink: Sink) -> Result<Outcome> {
    let mut bytes = Vec::new();
    let file = lines::open(&source.path).at("read", &source.path)?;
    file.take(MAX_LINE_BYTES as u64 + 1).read_to_end(&mut bytes).at("read", &source.path)?;
    let mut out = Output::new(source, Harness::Gemini, Thread::default());
    out.line = 1 + bytes.iter().take_while(|&&byte| byte != b'{').filter(|&&byte| byte == b'\n').count() as u64;
    let text =
        if bytes.len() > MAX_LINE_BYTES { Err("the file is larger than 64 MiB") } else { lines::clean(&mut bytes) };
    let read = text.map_err(Fault::Damaged).and_then(|text| gemini::Gemini::default().line(text, &mut out));
    if let Err(Fault::Damaged(reason)) = read {
        out.damaged(reason);
    }
    out.deliver(sink)?;
    out.finish(sink)?;
    Ok(out.outcome)
}

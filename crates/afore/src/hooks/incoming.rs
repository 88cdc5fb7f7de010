//! Reads an event. The three harnesses with command hooks differ only in a few names, and our adapters follow Claude Code.

use std::io::Read;
use std::path::PathBuf;

use afore_memory::{HookEvent, Moment, ToolCall};
use afore_model::{Code, Error, Harness, Result};
use serde_json::Value;

const MAX_BYTES: u64 = 64 << 20;

/// The JSON object on standard input.
pub fn read_object() -> Result<Value> {
    let mut bytes = Vec::new();
    let read = std::io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Error::io("read", "standard input".as_ref(), &cause))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::new(
            Code::TooLarge,
            format!("The event is over {} MiB, so it was passed over.", MAX_BYTES >> 20),
        ));
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    // JavaScript writes half an emoji as an escape that is not Unicode.
    let mended = || serde_json::from_str(&without_surrogates(text));
    let value = serde_json::from_str(text).or_else(|_| mended()).ok().filter(Value::is_object);
    value.ok_or_else(|| Error::invalid("Standard input was not a JSON object. Run `afore setup` again."))
}

fn without_surrogates(json: &str) -> String {
    let (mut mended, mut rest) = (String::new(), json);
    while let Some((before, escape)) = rest.split_once('\\') {
        let unit = escape.strip_prefix('u').and_then(|hex| u16::from_str_radix(hex.get(..4)?, 16).ok());
        let is_surrogate = unit.is_some_and(|unit| (0xd800..0xe000).contains(&unit));
        let length = if is_surrogate { 5 } else { escape.ceil_char_boundary(1) };
        mended.extend([before, "\\", if is_surrogate { "ufffd" } else { &escape[..length] }]);
        rest = &escape[length..];
    }
    mended + rest
}

/// One event, with what its harness calls it.
pub struct Incoming {
    pub name: String,
    pub cwd: Option<PathBuf>,
    pub event: HookEvent,
}

/// `None` for an event that afore has no use for.
pub fn parse(harness: Harness, report: &Value) -> Result<Option<Incoming>> {
    let text = |key: &str| report[key].as_str().filter(|text| !text.is_empty());
    let required =
        |key: &str| text(key).ok_or_else(|| Error::invalid(format!("The event has no `{key}`. Upgrade afore.")));
    let call = || ToolCall::new(text("tool_name").unwrap_or_default(), report["tool_input"].clone());
    let name = required("hook_event_name")?;
    let moment = match (name, text("source")) {
        ("SessionStart", Some("resume")) => Moment::Resumed,
        ("SessionStart", Some("compact")) => Moment::Compacted,
        ("SessionStart" | "SubagentStart", _) => Moment::Started,
        ("UserPromptSubmit" | "BeforeAgent", _) => Moment::Prompt(text("prompt").unwrap_or_default().to_owned()),
        ("PreToolUse" | "BeforeTool", _) => Moment::BeforeTool(call()),
        ("PostToolUse" | "AfterTool", _) if !has_failed(&report["tool_response"]) => Moment::AfterTool(call()),
        ("Stop" | "AfterAgent" | "PreCompact" | "PreCompress" | "SessionEnd", _) => Moment::Pause,
        _ => return Ok(None),
    };
    let event = HookEvent {
        harness,
        session: required("session_id")?.to_owned(),
        transcript: text("transcript_path").map(PathBuf::from),
        is_subagent: name == "SubagentStart" || text("agent_id").is_some(),
        moment,
    };
    Ok(Some(Incoming { name: name.to_owned(), cwd: text("cwd").map(PathBuf::from), event }))
}

fn has_failed(response: &Value) -> bool {
    response["isError"] == true || !response["error"].is_null()
}

//! The command line's database. It also holds credentials, so only the two tables of conversations are read.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use afore_files::RealPath;
use afore_model::Harness;
use serde_json::Value;

use crate::authorship::Author;
use crate::digest::Marker;
use crate::jsonl::output::Output;
use crate::lenient_json::parse_json;
use crate::source::Source;
use crate::sqlite::{self, Snapshot};
use crate::turns::tables::has_column;
use crate::turns::{Chain, Message, has_failed, items, owned, printed, string};
use crate::whole::{Failure, Sessions};

pub(super) const VARIABLES: [&str; 2] = ["XDG_DATA_HOME", "LOCALAPPDATA"];
/// Each table, and what tells its rows apart and dates them.
const TABLES: [(&str, &str); 2] =
    [("conversations", "'', 0, 0"), ("conversations_v2", "conversation_id, created_at, updated_at")];

/// The folder also holds the program's own runtime, so it is not walked.
pub(super) fn find(home: &Path, variable: &dyn Fn(&str) -> Option<OsString>) -> Vec<Source> {
    let usual = [".local/share", "Library/Application Support", "AppData/Local"].map(|root| home.join(root));
    let roots = usual.into_iter().chain(VARIABLES.into_iter().filter_map(variable).map(PathBuf::from));
    let paths = roots.filter_map(|root| root.join("kiro-cli/data.sqlite3").real_path().ok());
    paths.filter_map(|path| sqlite::source(&path, Harness::Kiro)).collect()
}

pub(super) fn read(database: &Snapshot, sessions: &mut Sessions) -> Result<(), Failure> {
    for (table, columns) in TABLES.into_iter().filter(|(table, _)| has_column(database, table, "value")) {
        let mut listed = Vec::new();
        database.each(&format!("SELECT rowid, key, {columns}, octet_length(value) FROM {table}"), [], |row| {
            let mut marker = Marker::default();
            sqlite::add_row(&mut marker, row);
            let [folder, id] = [1, 2].map(|column| row.get::<_, String>(column).unwrap_or_default());
            let (place, created) = (row.get::<_, i64>(0).ok(), row.get::<_, i64>(3).ok().filter(|&time| time > 0));
            listed.push((place, folder, id, created, marker.finish()));
        })?;
        for (place, folder, id, created, mark) in listed {
            sessions.session(&format!("{folder}{id}"), mark, |out| {
                let mut json = Vec::new();
                database.each(&format!("SELECT value FROM {table} WHERE rowid = ?1"), [place], |row| {
                    json = sqlite::bytes(row, 0).unwrap_or_default().to_vec();
                })?;
                let (conversation, _) = parse_json(&json)?;
                let id = Some(id).filter(|id| !id.is_empty()).or_else(|| owned(&conversation["conversation_id"]));
                out.thread.session = id.ok_or(Failure::Damaged("a conversation has no id"))?;
                out.thread.cwd = Some(folder);
                out.at(&created.into());
                add(&conversation, out);
                Ok(())
            })?;
        }
    }
    Ok(())
}

fn add(conversation: &Value, out: &mut Output) {
    let mut chain = Chain::new("kiro", &out.thread.session);
    // Compaction replaces the history, so what follows it is a new chain.
    if let Some(summary) = items(&conversation["latest_summary"]).first().and_then(Value::as_str) {
        Message::new(out, chain.prompt(summary), &Value::Null).say(Author::Summarizer, summary);
    }
    for turn in items(&conversation["history"]) {
        let (user, assistant) = (turn.get("user").unwrap_or(&turn[0]), turn.get("assistant").unwrap_or(&turn[1]));
        for (kind, content) in user["content"].as_object().into_iter().flatten() {
            let key = content["prompt"].as_str().map(|prompt| chain.prompt(prompt)).unwrap_or_else(|| chain.reply());
            let mut message = Message::new(out, key, &user["timestamp"]);
            if !["Prompt", "ToolUseResults", "CancelledToolUses"].contains(&kind.as_str()) {
                message.unknown("record", kind, content);
            }
            for result in items(&content["tool_use_results"]) {
                let has_exit_code = items(&result["content"]).iter().any(|block| has_failed(&block["Json"]));
                let failed = result["status"] == "Error" || has_exit_code;
                message.result(&result["tool_use_id"], failed, printed(&result["content"]));
            }
            message.prompt(Author::Person, string(&content["prompt"]));
        }
        let time = assistant.get("timestamp").unwrap_or(&turn["request_metadata"]["stream_end_timestamp_ms"]);
        let mut message = Message::new(out, chain.reply(), time);
        match assistant.get("Response").or(assistant.get("ToolUse")) {
            Some(reply) => {
                message.say(Author::Model, string(&reply["content"]));
                items(&reply["tool_uses"])
                    .iter()
                    .for_each(|call| message.call(&call["id"], &call["name"], &call["args"]));
            }
            None if assistant.is_null() => {}
            None => message.unknown("record", "assistant", assistant),
        }
    }
}

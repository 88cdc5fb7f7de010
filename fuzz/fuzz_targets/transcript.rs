//! Reads arbitrary bytes as a transcript of each harness, first in part and then from the cursor.
//!
//! Run with `cargo +nightly fuzz run transcript`. Real transcripts in `corpus/transcript/` make good seeds.
#![no_main]

use std::collections::HashSet;
use std::fs;

use afore_model::Harness;
use afore_sources::{Chunk, discover, read};

/// The file's name, the format asked for, and a first line that selects its reader.
const CASES: [(&str, Option<Harness>, &str); 6] = [
    ("a.jsonl", None, ""),
    ("session-a.json", None, ""),
    ("a.jsonl", Some(Harness::Pi), "{\"type\":\"session\",\"id\":\"s\"}\n"),
    ("a.jsonl", Some(Harness::Claude), "{\"type\":\"mode\",\"sessionId\":\"s\"}\n"),
    ("a.jsonl", Some(Harness::Codex), "{\"type\":\"session_meta\",\"payload\":{\"id\":\"s\"}}\n"),
    ("a.jsonl", Some(Harness::Gemini), "{\"sessionId\":\"s\",\"projectHash\":\"h\"}\n"),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    for (name, harness, header) in CASES {
        let path = folder.path().join(name);
        let (mut cursor, mut keys) = (Vec::new(), HashSet::new());
        for end in [data.len() / 2, data.len()] {
            fs::write(&path, [header.as_bytes(), &data[..end]].concat()).unwrap();
            let source = discover(&path, harness).unwrap().sources.remove(0);
            let mut check = |chunk: Chunk| {
                for entry in chunk.entries {
                    assert!(!entry.text.trim().is_empty(), "an entry is blank");
                    assert!(entry.parent.is_none_or(|parent| keys.contains(&parent)), "a child precedes its parent");
                    keys.insert(entry.key);
                }
                Ok(())
            };
            // A SQLite header makes it a broken database, which may be refused.
            cursor = read(&source, Some(&cursor), &mut check).map(|outcome| outcome.cursor).unwrap_or_default();
        }
    }
});

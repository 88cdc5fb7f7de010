use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::support::{Store, jsonl, write};
use crate::{claude, codex, gemini, pi};

fn sessions() -> impl Strategy<Value = Vec<Value>> {
    // Longer than a cursor's memory, with parents anywhere before.
    let tree = prop::collection::vec(any::<Index>(), 30..60).prop_map(|parents| {
        let lines = (1..).zip(parents);
        lines.map(|(number, parent)| claude::user(number, parent.index(number), &format!("m{number}"))).collect()
    });
    prop_oneof![5 => select(vec![pi::session(), claude::session(), codex::session(), gemini::session()]), 1 => tree]
}

/// Reads `bytes` as a file that grows to each of `ends` in turn.
pub fn grow(path: &Path, bytes: &[u8], ends: impl IntoIterator<Item = usize>) -> Store {
    let (mut store, mut cursor) = (Store::default(), Vec::new());
    for end in ends.into_iter().chain([bytes.len()]) {
        fs::write(path, &bytes[..end]).unwrap();
        let outcome = store.read(path, Some(&cursor));
        assert_eq!((outcome.damaged, outcome.barren), (0, None), "at byte {end}");
        cursor = outcome.cursor;
    }
    store
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn reading_as_a_file_grows_equals_reading_it_once(lines in sessions(), cuts in prop::collection::vec(any::<Index>(), 1..20)) {
        let folder = tempfile::tempdir().unwrap();
        let text = jsonl(&lines);
        let mut ends: Vec<_> = cuts.iter().map(|cut| cut.index(text.len())).collect();
        // Also stop just before a line ending, where a line is whole but not yet ended.
        ends.extend(text.as_bytes()[ends[0]..].iter().position(|&byte| byte == b'\n').map(|length| ends[0] + length));
        ends.sort_unstable();
        let grown = grow(&folder.path().join("a.jsonl"), text.as_bytes(), ends);
        let whole = Store::of_lines(&lines);
        prop_assert_eq!((grown.links(), &grown.title), (whole.links(), &whole.title));
    }

    #[test]
    fn a_damaged_line_costs_only_itself(lines in sessions(), line: Index, cut: Index, junk: Vec<u8>) {
        let victim = line.index(lines.len());
        let whole = lines[victim].to_string().into_bytes();
        let mut damaged = whole[..1 + cut.index(whole.len() - 1)].to_vec();
        damaged.extend(junk.iter().filter(|byte| !b"\n}".contains(byte)));
        damaged.extend(b"!\n");
        let bytes = [jsonl(&lines[..victim]).into_bytes(), damaged, jsonl(&lines[victim + 1..]).into_bytes()].concat();
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::default();
        let outcome = store.read(&write(folder.path(), "a.jsonl", bytes), None);
        let named = format!("line {} ", victim + 1);
        prop_assert!(outcome.damaged == 1 && outcome.warnings[0].contains(&named));
        let without = [&lines[..victim], &lines[victim + 1..]].concat();
        prop_assert_eq!(store.said(), Store::of_lines(&without).said());
    }

    #[test]
    fn changed_bytes_never_panic(lines in sessions(), changes in prop::collection::vec(any::<(Index, u8)>(), 1..30)) {
        let mut bytes = jsonl(&lines).into_bytes();
        for (position, byte) in changes {
            *position.get_mut(&mut bytes) = byte;
        }
        let folder = tempfile::tempdir().unwrap();
        Store::default().read(&write(folder.path(), "a.jsonl", bytes), None);
    }
}

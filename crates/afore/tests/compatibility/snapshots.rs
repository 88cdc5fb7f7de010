//! A snapshot is a list of promises, one to a line. Each must still be kept, and more may be made.

use std::collections::BTreeSet;

use afore_testing::write;
use serde_json::{Value, json};

use super::{checked_in, is_updating};

pub type Promises = BTreeSet<String>;

/// Checks the snapshot of every release. An update adds only to that of the present version.
#[track_caller]
pub fn assert_kept(name: &str, current: &Promises) {
    let own = checked_in(&format!("snapshots/{}/{name}.txt", env!("CARGO_PKG_VERSION")));
    if is_updating() {
        let saved = std::fs::read_to_string(&own).unwrap_or_default();
        let all: BTreeSet<&str> = saved.lines().chain(current.iter().map(String::as_str)).collect();
        write(&own, all.into_iter().flat_map(|line| [line, "\n"]).collect::<String>());
    }
    assert!(own.exists(), "{} is missing", own.display());
    for release in checked_in("snapshots").read_dir().unwrap() {
        let path = release.unwrap().path().join(format!("{name}.txt"));
        let saved = std::fs::read_to_string(&path).unwrap();
        let broken = broken(&saved, current);
        assert!(broken.is_empty(), "{} promises what is no longer so: {broken:#?}", path.display());
    }
}

/// A field that was null promises only to be there.
fn broken<'a>(saved: &'a str, current: &Promises) -> Vec<&'a str> {
    let has_field = |field: &str| current.iter().any(|line| line.starts_with(&format!("{field}: ")));
    saved
        .lines()
        .filter(|line| !current.contains(*line) && !line.strip_suffix(": null").is_some_and(has_field))
        .collect()
}

/// The path and type of everything in `value`.
pub fn shape(path: &str, value: &Value, promises: &mut Promises) {
    let kind = match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| shape(&format!("{path}.{name}"), field, promises));
            "object"
        }
        Value::Array(items) => {
            items.iter().for_each(|item| shape(&format!("{path}[]"), item, promises));
            "array"
        }
        Value::String(_) => "string",
        Value::Number(_) => "number",
        Value::Bool(_) => "boolean",
        Value::Null => "null",
    };
    promises.insert(format!("{path}: {kind}"));
}

#[test]
fn an_addition_passes_and_a_removal_or_another_type_fails() {
    let of = |value: Value| {
        let mut promises = Promises::new();
        shape("", &value, &mut promises);
        promises
    };
    let saved = Vec::from_iter(of(json!({"hits": [{"id": "a"}], "next": null}))).join("\n");
    assert!(broken(&saved, &of(json!({"hits": [{"id": "b", "new": 1}], "next": 3}))).is_empty());
    assert_eq!(broken(&saved, &of(json!({"hits": [{"id": 1}]}))), [".hits[].id: string", ".next: null"]);
}

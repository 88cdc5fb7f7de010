//! The answers of tools that keep or list deliberate memories.

use afore_memory::{Kept, Listing, Saved};
use afore_model::text::head;
use serde_json::{Value, json};

use super::budget::{page, without};

/// A list shows this much of each entry.
const ENTRY_CHARS: usize = 2_000;

pub fn saved(saved: &Saved) -> Value {
    let mut value = without(json!(saved), &["time", "device", "author"]);
    if !saved.similar.is_empty() {
        value["notice"] =
            "If a similar note is now out of date, retract it; if it says the same, retract this one.".into();
    }
    value
}

pub fn listed(name: &str, listing: &Listing, offset: usize) -> Value {
    let is_clipped = |kept: &Kept| head(&kept.text, ENTRY_CHARS).len() < kept.text.len();
    let entry = |kept: &Kept| {
        let mut value = without(json!(kept), if kept.text.is_empty() { &["device", "text"] } else { &["device"] });
        if is_clipped(kept) {
            (value["text"], value["clipped"]) = (head(&kept.text, ENTRY_CHARS).into(), true.into());
        }
        value
    };
    let mut answer = page(name, listing.items.iter().map(entry).collect(), offset, listing.next_offset);
    if listing.items.iter().any(is_clipped) {
        answer.say("Entries marked clipped show their start; `get` reads the whole.");
    }
    listing.warnings.iter().for_each(|warning| answer.say(warning));
    answer.finish()
}

//! The text of messages that this process has just stored, which the index then need not read back.

use afore_model::{Body, Id};
use afore_store::{Draft, Item};
use rustc_hash::FxHashMap;

/// Texts by their item. One is used only if the store says the same, so a draft that was not stored does no harm.
#[derive(Default)]
pub struct WrittenTexts {
    by_item: FxHashMap<Id, (i64, String)>,
    bytes: usize,
}

impl WrittenTexts {
    /// Keeps the text of `draft`, if it is a message.
    pub fn keep(&mut self, draft: Draft) {
        let (item, fingerprint) = (draft.item, draft.fingerprint());
        if let Body::Message(message) = draft.into_body() {
            self.bytes += size_of::<(Id, i64, String)>() + message.text.capacity();
            self.by_item.insert(item, (fingerprint, message.text));
        }
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn of(&self, item: &Item) -> Option<&str> {
        self.by_item.get(&item.id).filter(|(fingerprint, _)| *fingerprint == item.fingerprint).map(|(_, text)| &**text)
    }
}

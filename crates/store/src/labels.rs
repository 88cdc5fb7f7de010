//! Labels: the one table by which saved items are looked up. Each is derived from an item's current body.

use std::collections::BTreeSet;

use afore_model::mail::mailbox_of;
use afore_model::{Body, Harness, Id, Kind, Result, Session, name_key};

use crate::items::{Item, read_item, select_items};
use crate::payload::fingerprint;
use crate::tables::Tables;

/// Two texts that share most of their words share most of these.
const SKETCH_WORDS: usize = 8;
/// In bytes.
const LONGEST_SHARED_KEY: usize = 1_000;

/// Something to look items up by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label<'a> {
    /// Saved items of one kind.
    Kind(Kind),
    /// Notes with this exact tag.
    Tag(&'a str),
    /// Notes and diary entries with this topic.
    Topic(&'a str),
    /// Notes in hot memory.
    Pinned,
    /// Notes that are rules.
    Rule,
    /// Notes that refer to this item.
    Refers(Id),
    /// Notes that correct this one.
    Supersedes(Id),
    /// Notes with exactly this text.
    Text(&'a str),
    /// Cards with this title.
    Title(&'a str),
    /// The openings of cards in this session.
    Session(&'a str),
    /// Facts with this subject or object.
    Entity(&'a str),
    /// Mail that is filed for this device; see [`mailbox_of`].
    MailTo(&'a str),
    /// Mail from an address on this device.
    MailFrom(&'a str),
    /// Mail on this thread.
    Thread(&'a str),
    /// Mail that answers this event.
    Answers(Id),
    /// Mail that carries this artifact.
    Carries(Id),
    /// What had this id in another tool.
    Formerly(&'a str),
    /// Notes that copy part of this session; see [`afore_model::Former::session`].
    Copies(&'a str),
}

impl Label<'_> {
    pub(crate) fn key(self) -> String {
        match self {
            Self::Kind(kind) => format!("kind:{kind}"),
            Self::Tag(tag) => format!("tag:{tag}"),
            Self::Topic(topic) => format!("topic:{}", name_key(topic)),
            Self::Pinned => "pinned".to_owned(),
            Self::Rule => "rule".to_owned(),
            Self::Refers(id) => format!("refers:{id}"),
            Self::Supersedes(id) => format!("supersedes:{id}"),
            Self::Text(text) => format!("text:{:x}", fingerprint(text)),
            Self::Title(title) => format!("title:{}", name_key(title)),
            Self::Session(session) => format!("session:{session}"),
            Self::Entity(entity) => format!("entity:{}", name_key(entity)),
            Self::MailTo(device) => format!("to:{}", device.to_lowercase()),
            Self::MailFrom(device) => format!("from:{}", device.to_lowercase()),
            Self::Thread(thread) => format!("thread:{thread}"),
            Self::Answers(id) => format!("answers:{id}"),
            Self::Carries(id) => format!("carries:{id}"),
            Self::Formerly(id) => format!("formerly:{id}"),
            Self::Copies(session) => format!("copies:{session}"),
        }
    }
}

/// The keys of the labels that an item with this body has.
pub(crate) fn keys(body: &Body) -> BTreeSet<String> {
    let mut labels = vec![Label::Kind(body.kind())];
    if let Some(former) = body.former() {
        labels.extend(std::iter::once(&former.id).chain(&former.aliases).map(|id| Label::Formerly(id)));
        labels.extend(former.session.as_deref().map(Label::Copies));
    }
    match body {
        Body::Note(note) => {
            labels.push(Label::Text(&note.text));
            labels.extend(note.tags.iter().map(|tag| Label::Tag(tag)));
            labels.extend(note.topic.as_deref().map(Label::Topic));
            labels.extend(note.pin.map(|_| Label::Pinned));
            labels.extend((note.kind == afore_model::NoteKind::Rule).then_some(Label::Rule));
            labels.extend(note.refs.iter().copied().map(Label::Refers));
            labels.extend(note.supersedes.map(Label::Supersedes));
            return labels.into_iter().map(Label::key).chain(sketch(&note.text)).collect();
        }
        Body::Card(card) => labels.push(Label::Title(&card.title)),
        Body::Opening(opening) => labels.push(Label::Session(&opening.session)),
        Body::Diary(entry) => labels.extend(entry.topic.as_deref().map(Label::Topic)),
        Body::Fact(fact) => labels.extend([Label::Entity(&fact.subject), Label::Entity(&fact.object)]),
        Body::Link(_) => {}
        Body::Mail(mail) => {
            let (to, from) = (mailbox_of(mail.to.as_deref().unwrap_or_default()), mailbox_of(&mail.from));
            labels.extend([Label::MailTo(&to), Label::MailFrom(&from)]);
            labels.extend(mail.thread.as_deref().map(Label::Thread));
            labels.extend(mail.reply_to.map(Label::Answers));
            labels.extend(mail.artifacts.iter().map(|file| Label::Carries(file.id)));
            labels.extend(mail.former_id.as_deref().map(Label::Formerly));
            return labels.into_iter().map(Label::key).collect();
        }
        Body::Artifact(artifact) => labels.extend(artifact.former_id.as_deref().map(Label::Formerly)),
        Body::Scope(_) | Body::Session(_) | Body::SourceFile(_) | Body::Message(_) | Body::Passage(_) => labels.clear(),
    }
    labels.into_iter().map(Label::key).collect()
}

/// The words of `text` with the lowest hashes. Only a word's start counts, so that its ending may differ.
fn sketch(text: &str) -> impl Iterator<Item = String> {
    let lower = afore_model::text::head(text, 2_000).to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 3);
    let hashes: BTreeSet<u32> = words.map(|word| fingerprint(afore_model::text::head(word, 5)) as u32).collect();
    hashes.into_iter().take(SKETCH_WORDS).map(|hash| format!("word:{hash:x}"))
}

impl Tables {
    /// A label's key as it is stored. PostgreSQL cannot index a long text, so there a hash stands for the end of one.
    pub(crate) fn indexable(&self, key: String) -> String {
        match self.is_shared() && key.len() > LONGEST_SHARED_KEY {
            true => format!("{}{}", afore_model::text::head(&key, 100), blake3::hash(key.as_bytes())),
            false => key,
        }
    }

    /// The items with this label that are not in the trash, newest first.
    pub fn labelled(&self, label: Label) -> Result<Vec<Item>> {
        let sql = select_items!(
            " FROM labels l CROSS JOIN items i ON i.row = l.item WHERE l.key = ? AND i.state <> 1 ORDER BY i.time DESC, i.row DESC"
        );
        self.all(sql, [self.indexable(label.key())], read_item)
    }

    /// [`Self::labelled`] with the items in the trash, in order of arrival.
    pub fn labelled_in_any_state(&self, label: Label) -> Result<Vec<Item>> {
        let sql = select_items!(" FROM labels l CROSS JOIN items i ON i.row = l.item WHERE l.key = ? ORDER BY l.item");
        self.all(sql, [self.indexable(label.key())], read_item)
    }

    /// Up to `limit` live notes that may be worded like `text`, the likeliest first.
    pub fn notes_resembling(&self, text: &str, limit: usize) -> Result<Vec<Item>> {
        let mut shared = rustc_hash::FxHashMap::<i64, u32>::default();
        for key in sketch(text) {
            // A word that very many notes have tells little, so only the newest of them are counted.
            let rows = self.column("SELECT item FROM labels WHERE key = ? ORDER BY item DESC LIMIT 300", [key])?;
            rows.into_iter().for_each(|row| *shared.entry(row).or_default() += 1);
        }
        let mut rows: Vec<_> = shared.into_iter().collect();
        rows.sort_unstable_by_key(|(row, count)| std::cmp::Reverse((*count, *row)));
        let items = rows
            .into_iter()
            .filter_map(|(row, _)| self.item(row).map(|item| item.filter(Item::is_findable)).transpose());
        items.take(limit).collect()
    }

    /// Whether the session that a note copies part of is stored, or was until it was purged.
    pub fn has_original(&self, copy: &Body) -> Result<bool> {
        let Some(session) = copy.former().and_then(|former| former.session.as_deref()) else { return Ok(false) };
        let is_stored = match session.strip_suffix('*') {
            Some(start) => {
                let is_shortened =
                    |item: &Item| item.facets.traits.harness().is_some_and(Harness::shortens_ids_in_file_names);
                self.sessions_named(start, 10)?.iter().any(|(_, item)| is_shortened(item))
            }
            None => self.sessions_named(session, 1)?.iter().any(|(native, _)| native == session),
        };
        Ok(is_stored || self.is_session_purged(session)?)
    }

    /// Whether a session that any harness calls `native` was purged.
    pub fn is_session_purged(&self, native: &str) -> Result<bool> {
        for harness in Harness::ALL {
            if self.marker(harness.session_id(native))? == Some(Kind::Purge) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The notes that copy part of `session`, those in the trash included.
    pub fn copies_of(&self, session: &Session) -> Result<Vec<Item>> {
        let sql = select_items!(" FROM labels l CROSS JOIN items i ON i.row = l.item WHERE l.key IN (?, ?)");
        let start = format!("{}*", afore_model::text::head(&session.native, 8));
        let short = if session.harness.shortens_ids_in_file_names() { &start } else { &session.native };
        self.all(sql, [&session.native, short].map(|native| self.indexable(Label::Copies(native).key())), read_item)
    }

    /// How many versions an item has had.
    pub fn revision(&self, item: &Item) -> Result<u64> {
        let is_revised = self.value::<i64>("SELECT 1 FROM revisions WHERE item = ? LIMIT 1", [item.row])?.is_some();
        Ok(if is_revised { self.readable_arrivals(item.row)?.len() as u64 } else { 1 })
    }
}

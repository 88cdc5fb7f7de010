//! The content of each kind of record.
//!
//! Bodies are stored as MessagePack maps with named fields. A field may be added if it has a default; none is ever
//! renamed or given a new meaning.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{
    Artifact, Card, Code, Diary, Error, Fact, Former, Harness, Id, Kind, Link, Mail, Message, Note, Opening, Result,
};

/// Says which project a scope belongs to. The item's id is the scope's id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// Scopes with the same project id are one project.
    pub project: Id,
    /// What people call the project.
    pub name: String,
    /// Whether a person chose the name, in which case it beats names taken from folders.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub named: bool,
    /// How the project is recognised: `remote:…`, `commit:…`, `path:…` or `name:…`.
    pub key: String,
    /// The device that `root` is on.
    pub device: String,
    /// The project's folder on that device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub root: Option<String>,
}

impl Scope {
    /// The id of a scope that starts with this record, and the id that it takes if that one is in use.
    pub fn ids(&self) -> [Id; 2] {
        let place = self.root.as_ref().unwrap_or(&self.key);
        let first = Id::derive("scope", &[self.device.as_bytes(), place.as_bytes()]);
        [first, Id::derive("scope", &[&first.0, self.key.as_bytes()])]
    }

    /// What is left of this record once its project is removed: its ids, and a hash of its name.
    #[must_use]
    pub fn removed(&self) -> Self {
        Self {
            name: "[removed]".to_owned(),
            named: false,
            key: Self::removed_key(&self.name),
            root: None,
            ..self.clone()
        }
    }

    /// Whether its name and folder were erased.
    pub fn is_removed(&self) -> bool {
        self.key.starts_with("removed:")
    }

    /// Whether it has this name, in any case, or had it before it was removed. A token may be granted a name.
    pub fn answers_to(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase() || self.is_removed() && self.key == Self::removed_key(name)
    }

    fn removed_key(name: &str) -> String {
        format!("removed:{}", Id::derive("removed", &[name.to_lowercase().as_bytes()]))
    }
}

/// One conversation. The envelope's time is when it started.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    /// The harness that held it.
    pub harness: Harness,
    /// The harness's own id for it.
    pub native: String,
    /// The working directory.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cwd: Option<String>,
    /// The title the harness gave it. A title made from the first prompt is never stored, so it goes with that prompt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The git branch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
    /// For a subagent, the session that started it. See also [`Self::PROGRAM`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<Id>,
    /// For a fork, the session it continues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forked_from: Option<Id>,
}

impl Session {
    /// Stands in for a title that was purged, so that no import brings that back.
    pub const FORGOTTEN_TITLE: &str = "[forgotten]";

    /// The `parent` of a session that a program ran for its own purposes, such as an observer of another session.
    /// No session has this id. As a parent it makes even 0.1.0 leave such sessions out of lists and briefings.
    pub const PROGRAM: Id = Id(*b"afore:a-program.");

    /// Whether a program ran it for its own purposes.
    pub fn is_automated(&self) -> bool {
        self.parent == Some(Self::PROGRAM)
    }
}

/// A file that text was read from. It is an item of its own so that a move rewrites one record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its absolute path on the author's device.
    pub path: String,
    /// The session it holds, unless it is a document.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<Id>,
}

/// One section of a project's document.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    /// The [`SourceFile`] it is part of.
    pub file: Id,
    /// The file's path inside the project, then the headings above this section.
    pub heading: String,
    /// Its first line, from 1.
    pub line: u64,
    /// Its last line.
    pub end_line: u64,
    /// The section as written. Empty once the file no longer has it.
    pub text: String,
}

macro_rules! bodies {
    ($($(#[$doc:meta])* $variant:ident,)+) => {
        /// The content of a record of a kind that this release knows.
        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "a box would cost every reader an allocation")]
        pub enum Body {
            $($(#[$doc])* $variant($variant),)+
        }

        impl Body {
            /// The kind of record that carries this body.
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$variant(_) => Kind::$variant,)+
                }
            }

            /// Reads the body of a `kind` of record. Markers have none.
            pub fn deserialize<'de, D: serde::Deserializer<'de>>(kind: Kind, from: D) -> Result<Option<Self>, D::Error> {
                Ok(match kind {
                    $(Kind::$variant => Some(Self::$variant($variant::deserialize(from)?)),)+
                    Kind::Trash | Kind::Restore | Kind::Purge | Kind::Erase => None,
                })
            }
        }

        $(impl From<$variant> for Body {
            fn from(body: $variant) -> Self {
                Self::$variant(body)
            }
        }

        impl TryFrom<Body> for $variant {
            type Error = Error;

            fn try_from(body: Body) -> Result<Self> {
                match body {
                    Body::$variant(body) => Ok(body),
                    other => Err(Error::invalid(format!("That is a {}, not a {}.", other.kind(), Kind::$variant))),
                }
            }
        })+
    };
}

bodies! {
    /// See [`Scope`].
    Scope,
    /// See [`Session`].
    Session,
    /// See [`SourceFile`].
    SourceFile,
    /// See [`Message`].
    Message,
    /// See [`Passage`].
    Passage,
    /// See [`Note`].
    Note,
    /// See [`Card`].
    Card,
    /// See [`Opening`].
    Opening,
    /// See [`Diary`].
    Diary,
    /// See [`Fact`].
    Fact,
    /// See [`Link`].
    Link,
    /// See [`Mail`].
    Mail,
    /// See [`Artifact`].
    Artifact,
}

impl Body {
    /// The stored form.
    pub fn encode(&self) -> Vec<u8> {
        /// What a message takes besides its text, so that most need one allocation.
        const USUAL_FIELDS: usize = 300;
        let mut bytes = Vec::with_capacity(self.text().len() + USUAL_FIELDS);
        rmp_serde::encode::write_named(&mut bytes, self).expect("bodies are plain maps");
        bytes
    }

    /// Reads the stored form.
    pub fn decode(kind: Kind, bytes: &[u8]) -> Result<Option<Self>> {
        Self::deserialize(kind, &mut rmp_serde::Deserializer::from_read_ref(bytes))
            .map_err(|cause| Error::new(Code::Corrupt, format!("A stored {kind} cannot be read: {cause}.")))
    }

    /// The words that people read and search, if this kind has any.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Message(Message { text, .. })
            | Self::Passage(Passage { text, .. })
            | Self::Note(Note { text, .. })
            | Self::Card(Card { text, .. })
            | Self::Mail(Mail { text, .. })
            | Self::Diary(Diary { text, .. }) => text.into(),
            Self::Fact(fact) => fact.sentence().into(),
            Self::Link(Link { from, to, label, .. }) => format!(
                "{} ↔ {}{}",
                from.name,
                to.name,
                label.as_ref().map(|label| format!(": {label}")).unwrap_or_default()
            )
            .into(),
            Self::Scope(_) | Self::Session(_) | Self::SourceFile(_) | Self::Opening(_) | Self::Artifact(_) => "".into(),
        }
    }

    /// What it was in another tool. Mail and artifacts have only a `former_id`.
    pub fn former(&self) -> Option<&Former> {
        match self {
            Self::Note(Note { former, .. })
            | Self::Card(Card { former, .. })
            | Self::Diary(Diary { former, .. })
            | Self::Fact(Fact { former, .. })
            | Self::Link(Link { former, .. }) => former.as_ref(),
            _ => None,
        }
    }

    /// Sets [`Self::former`], on the kinds that have one.
    pub fn set_former(&mut self, new: Option<Former>) {
        if let Self::Note(Note { former, .. })
        | Self::Card(Card { former, .. })
        | Self::Diary(Diary { former, .. })
        | Self::Fact(Fact { former, .. })
        | Self::Link(Link { former, .. }) = self
        {
            *former = new;
        }
    }

    /// What an item is found by beside its text: its title, headings, topic or tags.
    pub fn heading(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Passage(Passage { heading, .. }) | Self::Card(Card { title: heading, .. }) => Some(heading.into()),
            Self::Diary(entry) => entry.topic.as_ref().map(Cow::from),
            Self::Note(note) => {
                let labels: Vec<&str> = note.topic.iter().chain(&note.tags).map(String::as_str).collect();
                (!labels.is_empty()).then(|| labels.join(", ").into())
            }
            Self::Mail(mail) => {
                let files = mail.artifacts.iter().filter_map(|file| file.name.as_deref());
                let labels: Vec<&str> = mail.topic.as_deref().into_iter().chain(files).collect();
                (!labels.is_empty()).then(|| labels.join(", ").into())
            }
            _ => None,
        }
    }
}

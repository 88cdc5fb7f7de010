//! What searches filter and weigh an item by, small enough for indexes to keep beside each entry.

use afore_model::{Harness, Kind, NoteKind, Part, Role, Time};

/// An item's kind, role, part and harness packed into one integer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Traits(pub u32);

const KIND_BITS: u32 = 0x3f;
const PART: u32 = 6;
const ROLE: u32 = 10;
const HARNESS: u32 = 14;
const SUBAGENT: u32 = 1 << 18;
const NOTE_KIND: u32 = 19;

impl Traits {
    pub(crate) fn of(kind: Kind) -> Self {
        Self(u32::from(kind.code()))
    }

    pub(crate) fn said(self, role: Role, part: Part) -> Self {
        self.with(ROLE, role.code()).with(PART, part.code())
    }

    pub(crate) fn noting(self, kind: NoteKind) -> Self {
        self.with(NOTE_KIND, kind.code())
    }

    pub(crate) fn in_harness(self, harness: Option<Harness>, subagent: bool) -> Self {
        let traits = harness.map_or(self, |harness| self.with(HARNESS, harness.code()));
        Self(traits.0 | if subagent { SUBAGENT } else { 0 })
    }

    /// `None` for a kind that a later release added.
    pub fn kind(self) -> Option<Kind> {
        Kind::from_code((self.0 & KIND_BITS) as u8)
    }

    /// Set on messages.
    pub fn role(self) -> Option<Role> {
        Role::from_code(self.field(ROLE)?)
    }

    /// Set on messages.
    pub fn part(self) -> Option<Part> {
        Part::from_code(self.field(PART)?)
    }

    /// Set on notes.
    pub fn note_kind(self) -> Option<NoteKind> {
        NoteKind::from_code(self.field(NOTE_KIND)?)
    }

    /// Set on messages, sessions and what an agent kept.
    pub fn harness(self) -> Option<Harness> {
        Harness::from_code(self.field(HARNESS)?)
    }

    /// Whether it belongs to a session that another session started.
    pub fn is_subagent(self) -> bool {
        self.0 & SUBAGENT != 0
    }

    /// Whether it is written for people to read, as against tool traffic and thinking.
    pub fn is_prose(self) -> bool {
        match self.kind() {
            Some(Kind::Message) => matches!(self.part(), Some(Part::Text | Part::Summary)),
            Some(Kind::Session) => false,
            _ => self.is_searchable(),
        }
    }

    /// Whether search can return it.
    pub fn is_searchable(self) -> bool {
        matches!(
            self.kind(),
            Some(
                Kind::Message
                    | Kind::Passage
                    | Kind::Session
                    | Kind::Note
                    | Kind::Card
                    | Kind::Diary
                    | Kind::Fact
                    | Kind::Link
                    | Kind::Mail
            )
        )
    }

    fn with(self, shift: u32, code: u8) -> Self {
        Self(self.0 | (u32::from(code) + 1) << shift)
    }

    fn field(self, shift: u32) -> Option<u8> {
        ((self.0 >> shift & 0xf) as u8).checked_sub(1)
    }
}

/// Where an item stands. The numbers are rows of this store and mean nothing in another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Facets {
    /// What it is.
    pub traits: Traits,
    /// Its scope.
    pub scope: i64,
    /// When it was said.
    pub time: Time,
    /// Its session or document, or 0.
    pub thread: i64,
    /// How many prose items lead up to it on its branch, itself included.
    pub turn: i64,
}

//! The 128-bit id of items, records and scopes.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Error;

/// An opaque id, written as 32 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Id(pub [u8; 16]);

impl Id {
    /// How many hex digits [`Id::short`] keeps.
    pub const SHORT: usize = 12;

    /// The scope and project of what is true everywhere, which are the same on every machine.
    pub const GLOBAL: Self = Self([0; 16]);

    /// A fresh id that nobody can predict.
    pub fn random() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Self(bytes)
    }

    /// The id that every machine computes for the same `domain` and `parts`.
    pub fn derive(domain: &str, parts: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new();
        for part in std::iter::once(&domain.as_bytes()).chain(parts) {
            hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
        }
        let mut bytes = [0; 16];
        hasher.finalize_xof().fill(&mut bytes);
        Self(bytes)
    }

    /// The leading digits, which commands accept in place of the whole id.
    pub fn short(&self) -> String {
        hex::encode(&self.0[..Self::SHORT / 2])
    }

    /// The lowest and highest id that start with these hex digits.
    pub fn range_of_prefix(prefix: &str) -> Option<(Self, Self)> {
        let padded =
            |digit| format!("{prefix}{}", str::repeat(digit, 32usize.saturating_sub(prefix.len()))).parse().ok();
        padded("0").zip(padded("f"))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Id {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut bytes = [0; 16];
        hex::decode_to_slice(text, &mut bytes)
            .map_err(|_| Error::invalid(format!("{text:?} is not an id: an id is 32 hex digits.")))?;
        Ok(Self(bytes))
    }
}

impl schemars::JsonSchema for Id {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "description": "An id, in hexadecimal.", "type": "string" })
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { serializer.serialize_bytes(&self.0) }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct HexOrBytes;

        impl Visitor<'_> for HexOrBytes {
            type Value = Id;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an id of 16 bytes or 32 hex digits")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Id, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Id, E> {
                bytes.try_into().map(Id).map_err(E::custom)
            }
        }

        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(HexOrBytes),
            false => deserializer.deserialize_bytes(HexOrBytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_cannot_run_into_each_other() {
        assert_ne!(Id::derive("d", &[b"ab", b"c"]), Id::derive("d", &[b"a", b"bc"]));
    }

    #[test]
    fn a_short_id_spans_the_whole_one() {
        let id = Id::derive("d", &[]);
        let (low, high) = Id::range_of_prefix(&id.short()).unwrap();
        assert!(low <= id && id <= high);
        assert_eq!(Id::range_of_prefix("not hex"), None);
        assert_eq!(Id::range_of_prefix(&"a".repeat(33)), None);
    }
}

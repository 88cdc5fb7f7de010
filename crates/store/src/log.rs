//! Series: the gapless, hash-chained and signed runs of records that one origin writes in one scope.

use afore_model::{Clock, Code, Envelope, Error, Id, Result, Time};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::payload::Digest;
use crate::sql::Row;
use crate::tables::Tables;

/// Roughly what a record weighs without its payload.
pub(crate) const ENVELOPE_BYTES: usize = 160;
const RUN_BYTES: usize = 1 << 20;
/// The source of a series that stays here. A series is sent only to its source, and no hub has this id.
pub(crate) const NO_HUB: Id = Id(*b"afore: withdrawn");

pub(crate) const ENVELOPE: &str =
    "coalesce(r.id, r.item), r.item, s.scope, r.kind, r.version, r.author, r.time, r.clock";

pub(crate) fn read_envelope(row: &Row) -> rusqlite::Result<Envelope> {
    Ok(Envelope {
        id: Id(row.get(0)?),
        item: Id(row.get(1)?),
        scope: Id(row.get(2)?),
        kind: row.get(3)?,
        version: row.get(4)?,
        author: row.get(5)?,
        time: Time(row.get(6)?),
        clock: Clock(row.get(7)?),
    })
}

/// An origin's public key.
pub type Origin = [u8; 32];

/// Names a series.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeriesId {
    /// The key that alone appends.
    #[serde(with = "serde_bytes")]
    pub origin: Origin,
    /// Its scope.
    pub scope: Id,
}

/// How far a series has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Head {
    pub length: i64,
    pub hash: Digest,
}

impl Head {
    /// The chain starts from the series' name, so a signature fits no other series.
    pub fn empty(origin: &[u8; 32], scope: Id) -> Self {
        Self { length: 0, hash: blake3::derive_key("afore series 1", &[&origin[..], &scope.0].concat()) }
    }

    pub fn extend(&mut self, envelope: &Envelope, digest: &Digest) {
        let mut link = Vec::with_capacity(192);
        for part in [&self.hash[..], &envelope.id.0, &envelope.item.0, digest] {
            link.extend_from_slice(part);
        }
        for number in [i64::from(envelope.version), envelope.time.0, envelope.clock.0, envelope.kind.len() as i64] {
            link.extend(number.to_le_bytes());
        }
        link.extend(envelope.kind.bytes().chain(envelope.author.bytes()));
        *self = Self { length: self.length + 1, hash: blake3::hash(&link).into() };
    }

    pub fn is_signed_by(&self, origin: &[u8; 32], signature: &[u8; 64]) -> bool {
        VerifyingKey::from_bytes(origin)
            .is_ok_and(|key| key.verify_strict(&self.statement(), &Signature::from_bytes(signature)).is_ok())
    }

    pub fn signature(&self, key: &SigningKey) -> [u8; 64] {
        key.sign(&self.statement()).to_bytes()
    }

    fn statement(&self) -> Vec<u8> {
        [&b"afore seal 1"[..], &self.length.to_le_bytes(), &self.hash].concat()
    }
}

/// A series, while a transaction appends to it.
pub(crate) struct OpenSeries {
    pub row: i64,
    pub head: Head,
    /// The arrivals of the records since the last seal.
    unsealed: Option<(i64, i64)>,
    unsealed_bytes: usize,
}

impl OpenSeries {
    /// `source` is noted if the series is new.
    pub fn load(tables: &Tables, series: SeriesId, source: Option<Id>) -> Result<Self> {
        let (row, head) = match tables.series_head(series)? {
            Some(stored) => stored,
            None => {
                let (SeriesId { origin, scope }, head) = (series, Head::empty(&series.origin, series.scope));
                let values = (origin, scope.0, head.hash, source.map(|hub| hub.0));
                let sql =
                    "INSERT INTO series (origin, scope, length, hash, source) VALUES (?, ?, 0, ?, ?) RETURNING row";
                (tables.insert(sql, values)?, head)
            }
        };
        Ok(Self { row, head, unsealed: None, unsealed_bytes: 0 })
    }

    /// Returns the record's arrival.
    pub fn append(
        &mut self,
        tables: &Tables,
        envelope: &Envelope,
        digest: &Digest,
        payload: Option<&[u8]>,
    ) -> Result<i64> {
        let Envelope { id, item, kind, version, author, time, clock, .. } = envelope;
        let id = (id != item).then_some(id.0);
        let (reserved, number) =
            (tables.shared().map(|shared| shared.next_arrival()).transpose()?, self.head.length + 1);
        tables.add(
            "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (reserved, self.row, number, id, item.0, kind, version, author, time.0, clock.0, digest, payload),
        )?;
        let arrival = reserved.map_or_else(|| tables.file().map(|file| file.last_insert_rowid()), Ok)?;
        self.include(arrival, envelope, digest, payload.map_or(0, <[u8]>::len));
        Ok(arrival)
    }

    /// Counts a stored record as the next of this series.
    pub fn include(&mut self, arrival: i64, envelope: &Envelope, digest: &Digest, payload_bytes: usize) {
        self.head.extend(envelope, digest);
        self.unsealed = Some((self.unsealed.map_or(arrival, |(first, _)| first), arrival));
        self.unsealed_bytes += ENVELOPE_BYTES + payload_bytes;
    }

    /// Records travel from seal to seal, so a long transaction seals as it goes.
    pub fn sign_if_due(&mut self, tables: &Tables, key: &SigningKey) -> Result<()> {
        if self.unsealed_bytes < RUN_BYTES { Ok(()) } else { self.sign(tables, key) }
    }

    pub fn sign(&mut self, tables: &Tables, key: &SigningKey) -> Result<()> {
        self.seal(tables, &self.head.signature(key))
    }

    pub fn seal(&mut self, tables: &Tables, signature: &[u8; 64]) -> Result<()> {
        let (Head { length, hash }, Some((first, last))) = (self.head, self.unsealed.take()) else { return Ok(()) };
        self.unsealed_bytes = 0;
        tables.run("UPDATE series SET length = ?, hash = ? WHERE row = ?", (length, hash, self.row))?;
        tables.add("INSERT INTO seals VALUES (?, ?, ?, ?, ?, ?)", (self.row, length, first, last, hash, signature))
    }
}

impl Tables {
    pub(crate) fn series_head(&self, SeriesId { origin, scope }: SeriesId) -> Result<Option<(i64, Head)>> {
        self.one("SELECT row, length, hash FROM series WHERE origin = ? AND scope = ?", (origin, scope.0), |row| {
            Ok((row.get(0)?, Head { length: row.get(1)?, hash: row.get(2)? }))
        })
    }

    /// [`Self::envelope`], with the device that a hub vouched for in place of the one that the record claims.
    pub fn attributed(&self, arrival: i64) -> Result<Envelope> {
        let mut envelope = self.envelope(arrival)?;
        let sql = "SELECT o.device FROM records r CROSS JOIN series s ON s.row = r.series
                   CROSS JOIN origins o ON o.hub = s.source AND o.origin = s.origin WHERE r.arrival = ? AND o.device <> ''";
        if let Some(device) = self.value::<String>(sql, [arrival])? {
            envelope.author = format!("{}@{device}", envelope.author.split('@').next().unwrap_or_default());
        }
        Ok(envelope)
    }

    /// The envelope of the record with this arrival.
    pub fn envelope(&self, arrival: i64) -> Result<Envelope> {
        let sql = format!("SELECT {ENVELOPE} FROM records r JOIN series s ON s.row = r.series WHERE r.arrival = ?");
        self.one(&sql, [arrival], read_envelope)?.ok_or_else(|| missing_record(arrival))
    }
}

pub(crate) fn single_use_key() -> SigningKey {
    SigningKey::from_bytes(&blake3::derive_key("afore single-use key 1", &[Id::random().0, Id::random().0].concat()))
}

pub(crate) fn damaged_record(Envelope { kind, item, .. }: &Envelope) -> Error {
    Error::new(Code::Corrupt, format!("The stored {kind} {item} is damaged. Run `afore doctor`."))
}

pub(crate) fn missing_record(arrival: i64) -> Error {
    Error::new(Code::Corrupt, format!("Record {arrival} is missing from the store. Run `afore doctor`."))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every release must compute the same chain, or it could not verify another's records.
    #[test]
    fn the_running_hash_is_pinned() {
        let envelope = Envelope {
            id: Id([1; 16]),
            item: Id([2; 16]),
            scope: Id([3; 16]),
            kind: "message".into(),
            version: 1,
            author: "pi@laptop".into(),
            time: Time(4),
            clock: Clock(5),
        };
        let mut head = Head::empty(&[6; 32], envelope.scope);
        head.extend(&envelope, &[7; 32]);
        assert_eq!(
            blake3::Hash::from(head.hash).to_hex().as_str(),
            "e05197de6285d60749fdf79358535e6ea4c6726d46988460af7ad6419636a3e4"
        );
    }
}

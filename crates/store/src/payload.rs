//! The erasable part of a record: a 16-byte salt, one byte that names the compression, then the body.
//!
//! The digest covers the salt and the uncompressed body. Once both are erased it says nothing about the text.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{BufReader, Read};

use afore_model::{Body, Code, Error, Id, Kind, Result};
use zstd::bulk::{Compressor, Decompressor};

pub(crate) type Digest = [u8; 32];

const SALT: usize = 16;
const PLAIN: u8 = 0;
const ZSTD: u8 = 1;
/// Below this, zstd's framing outweighs what it saves.
const WORTH_COMPRESSING: usize = 400;
/// Keeps a damaged frame header from asking for all memory.
const MAX_BODY: u64 = 1 << 30;

thread_local! {
    static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::new(Compressor::new(1).expect("level 1 exists"));
    /// A stream that nobody can predict. A system call for each salt would be a hundredth of an import's time.
    static SALTS: RefCell<BufReader<blake3::OutputReader>> = RefCell::new(BufReader::with_capacity(
        16 * SALT,
        blake3::Hasher::new().update(&Id::random().0).update(&Id::random().0).finalize_xof(),
    ));
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

/// A short hash by which equal texts are recognised.
pub fn fingerprint(text: &str) -> i64 {
    i64::from_le_bytes(*blake3::hash(text.as_bytes()).as_bytes().first_chunk().expect("a hash has 32 bytes"))
}

pub(crate) fn seal(body: &[u8]) -> (Vec<u8>, Digest) {
    let salt = fresh_salt();
    let compressed = (body.len() >= WORTH_COMPRESSING)
        .then(|| COMPRESSOR.with_borrow_mut(|compressor| compressor.compress(body).ok()))
        .flatten()
        .filter(|compressed| compressed.len() < body.len());
    let payload = match compressed {
        Some(compressed) => [&salt[..], &[ZSTD], &compressed].concat(),
        None => [&salt[..], &[PLAIN], body].concat(),
    };
    (payload, digest(&salt, body))
}

fn fresh_salt() -> [u8; SALT] {
    let mut salt = [0; SALT];
    SALTS.with_borrow_mut(|salts| salts.read_exact(&mut salt)).expect("the stream has no end");
    salt
}

pub(crate) fn open(payload: &[u8]) -> Result<Cow<'_, [u8]>> {
    let body = match payload.get(SALT..) {
        Some([PLAIN, body @ ..]) => Some(Cow::Borrowed(body)),
        Some([ZSTD, frame @ ..]) => decompress(frame).map(Cow::Owned),
        _ => None,
    };
    body.ok_or_else(|| Error::new(Code::Corrupt, "A stored record is damaged. Run `afore doctor` to see which."))
}

/// The body of an item's record, which is never a marker.
pub(crate) fn body(kind: Kind, payload: &[u8]) -> Result<Body> {
    Body::decode(kind, &open(payload)?)?.ok_or_else(|| Error::new(Code::Corrupt, "An item points at a marker."))
}

pub(crate) fn matches(payload: &[u8], expected: &Digest) -> bool {
    checked(payload, expected).is_some()
}

/// The uncompressed body, if it is the one that was hashed.
pub(crate) fn checked<'a>(payload: &'a [u8], expected: &Digest) -> Option<Cow<'a, [u8]>> {
    open(payload).ok().filter(|body| digest(&payload[..SALT], body) == *expected)
}

fn decompress(frame: &[u8]) -> Option<Vec<u8>> {
    let size = zstd::zstd_safe::get_frame_content_size(frame).ok()?.filter(|size| *size <= MAX_BODY)?;
    DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress(frame, size as usize).ok())
}

fn digest(salt: &[u8], body: &[u8]) -> Digest {
    blake3::Hasher::new().update(salt).update(body).finalize().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_bodies_come_back_and_damage_is_noticed() {
        for body in [b"short".to_vec(), b"long ".repeat(500)] {
            let (mut payload, digest) = seal(&body);
            assert!(payload.len() < 100);
            assert_eq!(open(&payload).unwrap(), body);
            assert!(matches(&payload, &digest));
            *payload.last_mut().unwrap() ^= 1;
            assert!(!matches(&payload, &digest));
        }
    }

    #[test]
    fn equal_bodies_have_different_digests() {
        assert_ne!(seal(b"yes").1, seal(b"yes").1);
        let [first, second] = [(); 2].map(|()| std::thread::spawn(|| seal(b"yes").1).join().unwrap());
        assert_ne!(first, second);
    }
}

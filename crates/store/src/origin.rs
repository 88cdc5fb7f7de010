//! This store's origin: the key that it signs with, which no copy of the store may go on using.

use afore_model::{Code, Error, Id, Result};
use ed25519_dalek::SigningKey;

use crate::log::Origin;
use crate::open::Store;
use crate::tables::Tables;
use crate::transaction::Durability;

impl Tables {
    /// The origin that this store last signed as.
    pub fn origin(&self) -> Result<Origin> {
        Ok(self.stored_key()?.verifying_key().to_bytes())
    }

    /// The key for a transaction. A file that was copied or restored gets a new one.
    ///
    /// What a hub writes for a limited token has a key of its own. A series travels whole, so mail that the token sent
    /// could not be synced to its device if it shared a series with other senders' mail.
    pub(crate) fn signing_key(&self) -> Result<SigningKey> {
        let key = if self.is_key_of_this_copy()? { self.stored_key()? } else { self.replace_key()? };
        let Some(grant) = self.grant.as_ref().filter(|grant| grant.projects.is_some()) else { return Ok(key) };
        let material = [&key.to_bytes(), grant.device.as_bytes()].concat();
        Ok(SigningKey::from_bytes(&blake3::derive_key("afore key for a limited token 1", &material)))
    }

    pub(crate) fn replace_key(&self) -> Result<SigningKey> {
        if let Some(shared) = self.shared() {
            shared.database.signer.replace_secret();
        } else {
            self.set_meta("origin_secret", [Id::random().0, Id::random().0].concat())?;
            self.set_meta("file", self.file_identity())?;
        }
        self.stored_key()
    }

    fn is_key_of_this_copy(&self) -> Result<bool> {
        Ok(self.is_shared() || self.meta("file")? == Some(self.file_identity()))
    }

    fn stored_key(&self) -> Result<SigningKey> {
        if let Some(shared) = self.shared() {
            return Ok(SigningKey::from_bytes(&shared.database.signer.secret()));
        }
        let missing = || Error::new(Code::Corrupt, "The store has lost its signing key. Restore a backup.");
        Ok(SigningKey::from_bytes(&self.meta("origin_secret")?.ok_or_else(missing)?))
    }

    /// The file's inode and creation time, which a copy does not share. A cloned disk image does, so sync must still be
    /// ready for two stores with one key.
    fn file_identity(&self) -> String {
        let Ok(metadata) = self.path.metadata() else { return String::new() };
        let number = afore_files::file_number(&self.path, &metadata);
        let created = metadata.created().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
        format!("{number}:{}", created.unwrap_or_default().as_nanos())
    }
}

impl Store {
    /// Signs all that is written from now on with a new key.
    pub fn take_new_origin(&mut self) -> Result<()> {
        self.write(Durability::Now, |writer| writer.replace_key().map(drop))
    }

    /// The origin that the next write will have.
    pub fn next_origin(&mut self) -> Result<Origin> {
        if !self.is_key_of_this_copy()? {
            self.write(Durability::Now, |_| Ok(()))?;
        }
        self.origin()
    }
}

//! The vault: secrets that are encrypted, outside the log, and masked wherever else they appear.

mod files;
mod secrets;

use afore_model::Result;
use afore_model::text::counted;
use afore_redact::Redactor;
pub(crate) use files::VAULT_FILES;
use files::Vault;
pub use secrets::{MAX_SECRET_BYTES, SecretName, SecretSaved, secret_from_bytes};

use crate::{Memory, Verdict};

/// A shorter value would be found in ordinary text all the time, so it is kept but not masked.
const SHORTEST_MASKED: usize = 6;

impl Memory {
    /// Whether `text` contains a value from the vault. Values that are too short to mask do not count.
    pub fn holds_secret(&self, text: &str) -> Result<bool> {
        Ok(self.redactor()?.holds_value(text))
    }

    /// Built on first use, since reading needs none.
    pub(crate) fn redactor(&self) -> Result<&Redactor> {
        if let Some(redactor) = self.redactor.get() {
            return Ok(redactor);
        }
        // A vault that cannot be opened must not stop history from being kept. `doctor` reports it.
        let vault = Vault::load(&self.environment.data).ok();
        let values = vault.iter().flat_map(Vault::values).flatten().flat_map(|value| spellings(&value));
        let redactor = Redactor::new(&self.config.privacy.mask)?.with_values(values.collect());
        Ok(self.redactor.get_or_init(|| redactor))
    }
}

/// For `doctor`.
pub(crate) fn diagnose(memory: &mut Memory) -> Result<(Verdict, String)> {
    let values = Vault::load(&memory.environment.data)?.values().collect::<Result<Vec<_>>>()?;
    Ok((Verdict::Ok, format!("It holds {}.", counted(values.len(), "secret"))))
}

/// The forms in which a value turns up in transcripts: as it is, with either line ending, and inside a JSON string.
fn spellings(value: &str) -> Vec<String> {
    let value = value.trim();
    let unix = value.replace("\r\n", "\n");
    let mut forms = vec![value.to_owned(), unix.replace('\n', "\r\n"), unix];
    for quoted in forms.clone().into_iter().map(|form| serde_json::Value::from(form).to_string()) {
        forms.push(quoted[1..quoted.len() - 1].to_owned());
    }
    forms.retain(|_| value.chars().count() >= SHORTEST_MASKED);
    forms.sort();
    forms.dedup();
    forms
}

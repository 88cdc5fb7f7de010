//! Mail between agents.

use afore_model::Result;

use crate::Memory;

/// The `[mail]` table of the configuration.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MailSettings {}

impl Memory {
    /// Unframed text about the mail that this agent's `session` should see now, apart from the ids in `seen`, to
    /// which it adds.
    pub(crate) fn mail_news(&self, _session: &str, _seen: &mut Vec<afore_model::Id>) -> Result<Option<String>> {
        Ok(None)
    }
}

//! What to do and say at each moment of a conversation.

/// The `[hooks]` table of the configuration.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HookSettings {}

//! Mail between agents: immutable events, each filed in the scope of its recipient's device.
//!
//! Nothing records that an ask is settled. That is worked out from the replies, so they may arrive in any order.

mod address;
mod append;
mod artifacts;
mod event;
mod news;
mod pending;
mod reading;
mod replying;
mod sending;
mod waiting;

use std::time::Duration;

use afore_model::{Error, Mail, Result, Time};
pub use append::{Appended, MAX_MAIL_BYTES, NewEvent};
pub(crate) use artifacts::attachment;
pub use artifacts::{ArtifactSaved, MAX_ARTIFACT_BYTES, NewArtifact, StoredArtifact};
pub(crate) use event::sender;
pub use event::{MailEvent, Standing};
pub use reading::{MailFilter, MailPage, MailThread};
pub use sending::{ALL_DEVICES, Letter, Routing, Sent};
pub use waiting::{WaitOptions, Waited};

/// The `[mail]` table of the configuration.
#[derive(Debug, Clone, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MailSettings {
    /// When an ask that gives no time of its own is overdue.
    overdue_hours: u32,
    /// How long mail about a project is kept for a session in that project.
    handover_minutes: u32,
    /// How long a claim, or a session that was told, keeps the others quiet. A session may die with its claim.
    claim_minutes: u32,
}

impl Default for MailSettings {
    fn default() -> Self {
        Self { overdue_hours: 24, handover_minutes: 15, claim_minutes: 240 }
    }
}

impl MailSettings {
    fn due(&self, ask: &Mail, sent: Time) -> Time {
        ask.due.unwrap_or(Time(sent.0.saturating_add(i64::from(self.overdue_hours) * 3_600_000)))
    }
}

/// Reads a length of time: a number of seconds, or a number and one of `s`, `m`, `h`, `d` and `w`.
pub fn parse_duration(text: &str) -> Result<Duration> {
    const LONGEST: f64 = 3_650.0 * 86_400.0;
    let typed = text.trim();
    let units = [('s', 1.0), ('m', 60.0), ('h', 3_600.0), ('d', 86_400.0), ('w', 604_800.0)];
    let (number, unit) =
        units.iter().find_map(|(letter, unit)| Some((typed.strip_suffix(*letter)?, *unit))).unwrap_or((typed, 1.0));
    let seconds = number.parse::<f64>().ok().map(|number| number * unit).filter(|seconds| *seconds <= LONGEST);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or_else(|| {
        Error::invalid(format!("{text:?} is not a length of time of up to ten years. Write 30s, 15m, 2h or 3d."))
    })
}

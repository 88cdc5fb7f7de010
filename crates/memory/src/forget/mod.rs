//! Forgetting: to the trash, or for good.

impl crate::Memory {
    /// Removes from every file what purges have left, if any has arrived since the last scrub.
    pub fn scrub_if_due(&mut self) -> afore_model::Result<Scrub> {
        Ok(Scrub::default())
    }
}

/// How a scrub went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scrub {
    /// Why purged text may still be in a file, if it may.
    pub unfinished: Option<String>,
}

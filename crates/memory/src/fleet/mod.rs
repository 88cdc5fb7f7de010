//! This machine's place in a fleet.

use afore_model::Result;

use crate::Memory;

/// One hub.
#[derive(Debug, Clone, serde::Serialize)]
pub struct HubStatus {}

impl Memory {
    pub(crate) fn hub_statuses(&self) -> Result<Vec<HubStatus>> {
        Ok(Vec::new())
    }

    /// What this device is called: first the name that others know it by, then any further ones.
    pub fn device_names(&self) -> Result<Vec<String>> {
        Ok(vec![self.device.clone()])
    }

    /// The devices of every hub that this machine has joined, as of the last sync, this one included.
    pub fn fleet_devices(&self) -> Result<Vec<String>> {
        self.device_names()
    }
}

//! This machine's place in a fleet. The protocol itself is in `afore_sync`.

mod hosting;
mod hubs;
mod routes;
mod sharing;

use std::time::Duration;

use afore_model::text::counted;
use afore_model::{Id, Result, Time};
pub use hosting::Happenings;
pub use hubs::{Contact, Device, Fleet, Hub};
use routes::Routes;
pub use routes::Shared;
use rustc_hash::FxHashMap;
pub use sharing::Sharing;

use crate::projects::Catalog;
use crate::{Environment, Memory, Progress, Verdict};

/// Asks a hub for its vectors, given a model's tag and the keys of passages.
pub type Lender = fn(&Environment, &Hub, &str, &[i64]) -> Result<FxHashMap<i64, Vec<u8>>>;

/// How this machine stands with one hub.
#[derive(Debug, Clone, serde::Serialize)]
pub struct HubStatus {
    /// What the person calls it.
    pub name: String,
    /// Its address.
    pub url: String,
    /// What it calls this device.
    pub device: Option<String>,
    /// When a sync last finished.
    pub last_sync: Option<Time>,
    /// Records written here that have yet to reach it.
    pub unsent: u64,
    /// Why the last sync failed, if it did.
    pub failure: Option<String>,
    /// Whether projects with no binding go to it.
    pub share_new: bool,
    /// The projects that are fetched; `None` for all.
    pub subscriptions: Option<Vec<String>>,
    /// Its devices.
    pub devices: Vec<Device>,
    /// What the person should know.
    pub warnings: Vec<String>,
}

/// For `doctor`. Being offline is no fault, so this only ever warns.
pub(crate) fn diagnose(memory: &mut Memory) -> Result<(Verdict, String)> {
    let hubs = memory.hub_statuses()?;
    let troubles: Vec<&str> =
        hubs.iter().flat_map(|hub| hub.failure.iter().chain(&hub.warnings)).map(String::as_str).collect();
    if !troubles.is_empty() {
        return Ok((Verdict::Warning, troubles.join(" ")));
    }
    let unsent = counted(hubs.iter().map(|hub| hub.unsent).sum::<u64>(), "record");
    Ok((
        Verdict::Ok,
        if hubs.is_empty() { "None joined.".to_owned() } else { format!("{} joined, {unsent} unsent.", hubs.len()) },
    ))
}

impl Memory {
    /// How this machine stands with each hub, as of the last sync.
    pub fn hub_statuses(&self) -> Result<Vec<HubStatus>> {
        let fleet = self.own_fleet()?;
        if fleet.hubs.is_empty() {
            return Ok(Vec::new());
        }
        let routes = Routes::load(self, &fleet, &Catalog::load(&self.store)?)?;
        let describe = |hub: &Hub| {
            let Contact { last_sync, failure, grant, devices, warnings } = Contact::load(&self.environment, hub.id);
            let shared = routes.shared_with(self, hub)?;
            Ok(HubStatus {
                name: hub.name.clone(),
                url: hub.url.clone(),
                device: grant.map(|grant| grant.device),
                unsent: shared.iter().filter(|shared| shared.series.source.is_none()).map(Shared::unsent).sum(),
                share_new: hub.share_new,
                subscriptions: hub.subscriptions.clone(),
                last_sync,
                failure,
                devices,
                warnings,
            })
        };
        fleet.hubs.iter().map(describe).collect()
    }

    /// What this device is called: first the name that others know it by, then any further ones.
    pub fn device_names(&self) -> Result<Vec<String>> {
        let contacts = self.contacts()?;
        let mut names: Vec<String> =
            contacts.iter().filter_map(|contact| Some(contact.grant.clone()?.device)).collect();
        // Mail to another machine of our name is not ours.
        let is_taken = |device: &Device| device.name.to_lowercase() == self.device.to_lowercase();
        if !contacts.iter().flat_map(|contact| &contact.devices).any(is_taken) {
            names.push(self.device.clone());
        }
        names.dedup();
        Ok(if names.is_empty() { vec![self.device.clone()] } else { names })
    }

    /// The devices of every hub that this machine has joined, as of the last sync, this one included.
    pub fn fleet_devices(&self) -> Result<Vec<String>> {
        let listed = self.contacts()?.into_iter().flat_map(|contact| contact.devices).map(|device| device.name);
        let mut devices: Vec<String> = listed.chain(self.hosted_devices.iter().cloned()).collect();
        devices.extend(self.device_names()?.into_iter().take(1));
        devices.sort();
        devices.dedup();
        Ok(devices)
    }

    /// On a hub, says which devices have tokens.
    pub fn set_hosted_devices(&mut self, devices: Vec<String>) {
        self.hosted_devices = devices;
    }

    /// The hubs that have projects which this machine does not fetch.
    pub fn partly_held_hubs(&self) -> Result<Vec<Hub>> {
        Ok(self.own_fleet()?.hubs.into_iter().filter(|hub| hub.subscriptions.is_some()).collect())
    }

    /// Whether the asker may be shown what a hub has of a project with this name.
    pub fn may_show_project(&self, name: &str) -> bool {
        let is_sealed =
            self.config.privacy.sealed_projects.iter().any(|sealed| sealed.to_lowercase() == name.to_lowercase());
        self.audience == crate::Audience::Person || !is_sealed
    }

    /// What this machine calls itself.
    pub fn device(&self) -> &str {
        &self.device
    }

    /// Lets embedding take vectors from the hub that a text came through.
    #[must_use]
    pub fn borrowing(self, lender: Lender) -> Self {
        Self { lender: Some(lender), ..self }
    }

    /// Makes records that came from elsewhere searchable, and finishes the purges among them. Returns warnings.
    pub fn absorb(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Vec<String>> {
        if self.engine.behind(&self.store)? >= crate::indexing::SHORT_TAIL {
            self.catch_up(Duration::from_secs(5), &mut |left| progress(Progress::Indexing { left }))?;
        }
        Ok(self.scrub_if_due()?.unfinished.into_iter().collect())
    }

    /// Says how many records `hub` should have that the token may not write.
    pub fn withheld(hub: &Hub, shared: &[Shared]) -> Option<String> {
        let own = shared.iter().filter(|shared| shared.series.source.is_none() && !shared.is_allowed);
        let count: u64 = own.map(Shared::unsent).sum();
        let advice = "Ask for a wider token, or keep the project here with `afore hubs keep-local PROJECT`";
        (count > 0).then(|| format!("The token for {} may not write {}. {advice}.", hub.name, counted(count, "record")))
    }

    /// A hub hears only of text that came through it, and is not asked again once it has failed.
    pub(crate) fn borrower<'a>(&'a self, tag: &'a str) -> impl FnMut(&[(i64, i64)]) -> FxHashMap<i64, Vec<u8>> + 'a {
        let mut hubs = self.own_fleet().unwrap_or_default().hubs;
        move |passages| {
            let mut borrowed = FxHashMap::default();
            let Some(lender) = self.lender.filter(|_| !hubs.is_empty()) else { return borrowed };
            let source = |row| -> Option<Id> { self.store.source_of(self.store.item(row).ok()??.record).ok()? };
            let sourced: Vec<(Option<Id>, i64)> = passages.iter().map(|(row, key)| (source(*row), *key)).collect();
            hubs.retain(|hub| {
                let keys: Vec<i64> =
                    sourced.iter().filter(|(from, _)| *from == Some(hub.id)).map(|(_, key)| *key).collect();
                keys.is_empty() || lender(&self.environment, hub, tag, &keys).map(|lent| borrowed.extend(lent)).is_ok()
            });
            borrowed
        }
    }

    /// A visitor has no part in the hubs that the host has joined.
    fn own_fleet(&self) -> Result<Fleet> {
        if self.store.is_visiting() { Ok(Fleet::default()) } else { Fleet::load(&self.environment) }
    }

    fn contacts(&self) -> Result<Vec<Contact>> {
        Ok(self.own_fleet()?.hubs.iter().map(|hub| Contact::load(&self.environment, hub.id)).collect())
    }
}

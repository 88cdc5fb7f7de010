//! Opening a data folder, and saying whom it acts for.

use std::sync::Arc;

use afore_model::Result;
use afore_search::SharedIndex;
use afore_store::{Grant, Store};

use crate::cache_file;
use crate::caller::Caller;
use crate::context::Context;
use crate::damage;
use crate::environment::Environment;
use crate::fleet::hubs::VectorFetcher;
use crate::logging::OrLog;
use crate::policy::private::{self, Private};
use crate::policy::settings;

/// One data folder, open, and the caller that it acts for.
pub struct Memory {
    pub(super) context: Context,
    pub(super) caller: Caller,
}

impl Memory {
    /// Opens the data folder, creating it on first use.
    pub fn open(environment: Environment) -> Result<Self> {
        let (context, caller) = Context::open(environment)?;
        // The policy holds unsaved too, so a full disk does not stop a search.
        settings::settle(&context, &caller).or_log("save the privacy policy");
        Ok(Self { context, caller })
    }

    /// Works on `store` in place of the data folder's own, as a hub does whose store is in a shared database.
    pub fn on_store(environment: Environment, store: Store) -> Result<Self> {
        Context::on_store(environment, store).map(|(context, caller)| Self { context, caller })
    }

    /// Says that this will answer many requests, so that the model is worth preparing fully.
    #[must_use]
    pub fn serving(mut self) -> Self {
        self.context.is_server = true;
        self
    }

    /// Lets embedding take vectors from the hub that a text came through.
    #[must_use]
    pub fn fetching_vectors(mut self, fetch: VectorFetcher) -> Self {
        self.context.fetch_vectors = Some(fetch);
        self
    }

    /// Searches `index`, which the caller keeps up, and makes no indexes in the data folder.
    #[must_use]
    pub fn with_shared_index(mut self, index: Arc<dyn SharedIndex>) -> Self {
        self.context.engine.share(index);
        self
    }

    /// Acts for the agent in `harness`: it signs what is saved, and sees only what an agent may.
    #[must_use]
    pub fn for_agent(mut self, harness: &str) -> Self {
        self.context.store.shorten_lock_timeout().or_log("shorten the wait for other writers");
        Self { caller: self.caller.agent(harness), ..self }
    }

    /// Signs what the person at this machine saves as `page`, in place of `cli`.
    pub fn sign_as_page(&mut self) {
        self.caller.actor = "page".to_owned();
    }

    /// Acts for a person on another device, within its grant, until the next call. Private projects are hidden.
    pub fn visit(&mut self, grant: &Grant) -> Result<()> {
        let as_of = private::has_choices(&self.context).then(|| self.context.store.settled_arrival()).transpose()?;
        let private = Private::for_sending(&self.context)?;
        let as_of = if private.is_empty() { i64::MAX } else { as_of.unwrap_or_default() };
        self.context.store.limit_to_all_but(grant, private.ids().into_iter().collect(), as_of)?;
        self.caller = Caller::remote(grant);
        // The hub does its own upkeep, and its working directory is nobody's project.
        self.context.environment.variables.insert("AFORE_BACKGROUND".into(), "0".into());
        self.context.environment.cwd = std::path::MAIN_SEPARATOR_STR.into();
        Ok(())
    }

    /// Ends a visit, so that the same connection can serve a device with another grant.
    pub fn end_visit(&mut self) -> Result<()> {
        self.context.store.lift_limit()?;
        self.context.engine.forget_tail();
        self.caller = self.context.owner()?;
        Ok(())
    }

    /// Deletes what the data folder caches of a shared store. Call it after each purge there.
    pub fn erase_caches(&self) -> Result<()> {
        cache_file::erase_all(&self.context.environment.data)
    }

    /// Makes the remote caller an agent in `harness`, at work on `project`.
    pub fn visit_as_agent(&mut self, harness: &str, project: Option<String>) {
        self.context.store.shorten_lock_timeout().or_log("shorten the wait for other writers");
        self.caller = self.caller.agent(harness);
        self.caller.project = project;
    }

    /// On a hub, says which devices have tokens.
    pub fn set_hosted_devices(&mut self, devices: Vec<String>) {
        self.context.hosted_devices = devices;
    }

    /// Whom it acts for.
    pub fn caller(&self) -> &Caller {
        &self.caller
    }

    /// What the caller's machine calls itself.
    pub fn device(&self) -> &str {
        &self.caller.device
    }

    /// Whether the configuration and the database file are still those that were opened. A server checks before each use.
    pub fn is_current(&self) -> bool {
        self.context.is_current()
    }

    /// What to say if the last read had to skip damaged records.
    pub fn damage_warning(&self) -> Option<String> {
        damage::skipped_warning(&self.context.store)
    }

    /// Runs a read, without the items that turn out to be damaged.
    pub(super) fn reading<T>(&self, read: impl Fn() -> Result<T>) -> Result<T> {
        let usual = self.context.store.shrink_cache()?;
        let answer = damage::skipping(&self.context, &self.caller, read);
        self.context.store.restore_cache(usual).and(answer)
    }

    /// Where this memory runs.
    pub fn environment(&self) -> &Environment {
        &self.context.environment
    }

    /// The store, for the parts of afore that copy records between machines.
    pub fn store(&mut self) -> &mut Store {
        &mut self.context.store
    }
}

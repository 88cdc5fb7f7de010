//! What all requests share: the back end, a pool of open memories, and word of changes.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Thread;
use std::time::{Duration, Instant};

use afore_memory::Memory;
use afore_model::{Code, Error, Result};
use afore_store::Grant;
use afore_sync::Identity;
use tokio::sync::{Semaphore, watch};

use crate::metrics::Metrics;
use crate::rates::Rates;
use crate::{Access, Backend, Settings, Tokens};

/// How many requests work at once, and so how many memories are open.
const WORKERS: usize = 24;
/// How often to look for what other processes wrote.
const POLL: Duration = Duration::from_millis(100);
/// The least time between two wakings of all streams.
const COALESCE: Duration = Duration::from_millis(20);
const INDEX_EVERY: Duration = Duration::from_millis(250);
const EMBED_EVERY: Duration = Duration::from_secs(2);
/// Only suggestions for mail addresses go by the remembered names.
const NAMES_FRESH: Duration = Duration::from_secs(2);

pub struct Host {
    pub backend: Arc<dyn Backend>,
    pub access: Access,
    /// `None` for the local page, which syncs with nobody.
    pub identity: Option<Identity>,
    pub rates: Rates,
    pub metrics: Metrics,
    /// The arrival of the newest record.
    pub changes: watch::Receiver<i64>,
    watcher: Thread,
    workers: Arc<Semaphore>,
    /// The most recently used last.
    idle: Mutex<Vec<(Fit, Memory)>>,
    names: Mutex<Option<(Instant, Vec<String>)>>,
}

/// Whom an open memory can serve.
#[derive(PartialEq)]
enum Fit {
    Host,
    Unlimited,
    Limited(Grant),
}

impl Host {
    pub fn start(backend: Arc<dyn Backend>, settings: &Settings) -> Result<Arc<Self>> {
        let is_hub = matches!(settings.access, Access::Devices);
        let identity = is_hub.then(|| crate::backend::identity(&*backend)).transpose()?;
        let mut memory = backend.memory()?;
        let (announce, changes) = watch::channel(memory.store().last_arrival()?);
        let watched = Arc::clone(&backend);
        let watcher = std::thread::spawn(move || {
            while !announce.is_closed() {
                std::thread::park_timeout(POLL);
                if !memory.is_current() {
                    memory = watched.memory().unwrap_or(memory);
                }
                let last = memory.store().last_arrival().unwrap_or(*announce.borrow());
                if announce.send_if_modified(|known| std::mem::replace(known, last) != last) {
                    std::thread::sleep(COALESCE);
                }
            }
        });
        keep_up(&backend, &changes, INDEX_EVERY, |backend, memory| backend.index(memory));
        keep_up(&backend, &changes, EMBED_EVERY, |backend, memory| backend.embed(memory));
        Ok(Arc::new(Self {
            access: settings.access.clone(),
            rates: Rates::new(settings.rate),
            metrics: Metrics::default(),
            watcher: watcher.thread().clone(),
            workers: Arc::new(Semaphore::new(WORKERS)),
            idle: Mutex::default(),
            names: Mutex::default(),
            backend,
            identity,
            changes,
        }))
    }

    /// Runs `work` on a thread that may block.
    pub async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let host = Arc::clone(self);
        let outcome = tokio::task::spawn_blocking(move || work(&host)).await;
        let outcome =
            outcome.unwrap_or_else(|cause| Err(Error::new(Code::Internal, format!("The request failed: {cause}."))));
        outcome.map_err(|error| self.for_caller(error))
    }

    /// A fault of the hub's own names its files, and only its keeper can act on it.
    fn for_caller(&self, error: Error) -> Error {
        let fault = match error.code {
            _ if matches!(self.access, Access::Owner(_)) => return error,
            Code::Busy => "is busy",
            Code::DiskFull => "has a full disk",
            Code::Io | Code::Corrupt | Code::Config | Code::ForeignStore | Code::StoreTooNew | Code::Internal => {
                "has a fault"
            }
            _ => return error,
        };
        eprintln!("error: {}", error.message.escape_debug());
        Error::new(error.code, format!("The hub {fault}; its log says more. Try again later."))
    }

    /// Runs `work` on a memory that is held to `grant`, or with `None` on the whole.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        grant: Option<Grant>,
        work: impl FnOnce(&mut Memory) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.workers).acquire_owned().await;
        self.blocking(move |host| {
            let _turn = turn;
            host.with_memory(grant, work)
        })
        .await
    }

    fn with_memory<T>(&self, grant: Option<Grant>, work: impl FnOnce(&mut Memory) -> Result<T>) -> Result<T> {
        let fit = match &grant {
            None => Fit::Host,
            Some(Grant { projects: None, .. }) => Fit::Unlimited,
            Some(limited) => Fit::Limited(limited.clone()),
        };
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = {
            let mut idle = idle();
            idle.iter().rposition(|(own, _)| *own == fit).map(|slot| idle.remove(slot).1)
        };
        let mut memory = kept.map_or_else(|| self.backend.memory(), Ok)?;
        let (mut work, mut value) = (Some(work), None);
        let outcome = self.backend.transact(&mut || {
            if !memory.is_current() {
                memory = self.backend.memory()?;
            }
            if let Some(grant) = &grant {
                memory.visit(grant)?;
                memory.set_hosted_devices(self.device_names()?);
            }
            value = work.take().map(|work| work(&mut memory)).transpose()?;
            Ok(())
        });
        if memory.store().last_arrival() != Ok(*self.changes.borrow()) {
            self.watcher.unpark();
        }
        let mut idle = idle();
        idle.push((fit, memory));
        let surplus = idle.len().saturating_sub(WORKERS);
        idle.drain(..surplus);
        outcome?;
        value.ok_or_else(|| Error::new(Code::Internal, "The back end did not run the request."))
    }

    fn device_names(&self) -> Result<Vec<String>> {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, names)) = names.as_ref().filter(|(read, _)| read.elapsed() < NAMES_FRESH) {
            return Ok(names.clone());
        }
        let fresh = Tokens(&*self.backend).list()?.into_iter().map(|token| token.device).collect();
        Ok(names.insert((Instant::now(), fresh)).1.clone())
    }
}

/// Runs `task` now and after changes, at most once in `period`. A failure is logged once, and tried again.
fn keep_up(
    backend: &Arc<dyn Backend>,
    changes: &watch::Receiver<i64>,
    period: Duration,
    task: fn(&dyn Backend, &mut Memory) -> Result<()>,
) {
    let (backend, changes) = (Arc::clone(backend), changes.clone());
    std::thread::spawn(move || {
        let (mut memory, mut done_through, mut failure) = (None::<Memory>, None, None);
        loop {
            let last = Some(*changes.borrow());
            if last != done_through {
                let opened = memory.take().filter(Memory::is_current).map_or_else(|| backend.memory(), Ok);
                let outcome = opened.and_then(|opened| task(&*backend, memory.insert(opened)));
                done_through = last.filter(|_| outcome.is_ok());
                if let Some(error) = outcome.as_ref().err().filter(|error| failure.as_ref() != Some(*error)) {
                    eprintln!("warning: {}", error.message.escape_debug());
                }
                failure = outcome.err();
            }
            std::thread::sleep(if failure.is_some() { 10 * period } else { period });
        }
    });
}

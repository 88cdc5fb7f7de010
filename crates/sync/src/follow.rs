//! Staying in step while a long-lived process runs. Of all such processes on a machine, one follows each hub.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, TrySendError, sync_channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use afore_memory::{Environment, Fleet, Hub, Memory};
use afore_model::{Id, Result};
use rustc_hash::FxHashMap;

use crate::running::lock;
use crate::{Client, sync};

/// How often to look for a newly joined hub, or for a follower that has gone.
const RECRUIT: Duration = Duration::from_secs(1);
/// How often to look for what other processes wrote.
const POLL: Duration = Duration::from_millis(200);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LAST_RETRY: Duration = Duration::from_secs(15);

/// Syncs whenever this machine or a hub changes, for as long as the process lasts. `received` is called when records came.
pub fn follow(environment: &Environment, received: fn(&mut Memory)) -> ! {
    let mut followers: FxHashMap<Id, JoinHandle<()>> = FxHashMap::default();
    loop {
        followers.retain(|_, follower| !follower.is_finished());
        for hub in Fleet::load(environment).unwrap_or_default().hubs {
            if let Ok(Some(right)) = lock(environment, &hub, "follow", Duration::ZERO) {
                let environment = environment.clone();
                followers.entry(hub.id).or_insert_with(|| {
                    std::thread::spawn(move || {
                        // A failure shows in `status`, and the next recruit starts afresh.
                        let _ = follow_hub(environment, &hub, received);
                        drop(right);
                    })
                });
            }
        }
        std::thread::sleep(RECRUIT);
    }
}

/// Returns when the hub's settings or the data folder have changed.
fn follow_hub(environment: Environment, hub: &Hub, received: fn(&mut Memory)) -> Result<()> {
    let (signal, signals) = sync_channel(1);
    let (surroundings, target) = (environment.clone(), hub.clone());
    let mut memory = Memory::open(environment)?;
    // The listener must end with this call even if the hub never answers, or each recruit would leave one behind.
    let following = Arc::new(());
    let follower = Arc::downgrade(&following);
    std::thread::spawn(move || {
        let mut pause = FIRST_RETRY;
        while follower.strong_count() > 0 {
            let mut is_heard = true;
            let changed = || {
                (pause, is_heard) = (FIRST_RETRY, !matches!(signal.try_send(()), Err(TrySendError::Disconnected(()))));
                is_heard
            };
            let _ = Client::new(&surroundings, &target).and_then(|client| client.listen(changed));
            if !is_heard {
                return;
            }
            std::thread::sleep(pause);
            pause = LAST_RETRY.min(pause * 2);
        }
    });
    let (mut synced_through, mut retry_at) = (None, Instant::now());
    loop {
        let signal = signals.recv_timeout(POLL);
        if signal == Err(RecvTimeoutError::Disconnected)
            || !memory.is_current()
            || !is_joined(memory.environment(), hub)
        {
            return Ok(());
        }
        let last = Some(memory.store().last_arrival()?);
        if signal.is_ok() || last != synced_through && Instant::now() >= retry_at {
            match sync(&mut memory, Some(&hub.name), &mut |_| {}) {
                Ok(report) => {
                    synced_through = last;
                    if report.received > 0 {
                        received(&mut memory);
                    }
                }
                Err(_) => (synced_through, retry_at) = (None, Instant::now() + LAST_RETRY),
            }
        }
    }
}

fn is_joined(environment: &Environment, hub: &Hub) -> bool {
    Fleet::load(environment).is_ok_and(|fleet| fleet.hubs.contains(hub))
}

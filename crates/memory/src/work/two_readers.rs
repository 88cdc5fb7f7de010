//! Shares a long read of the store with a second thread, which has a connection of its own.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use afore_model::Result;
use afore_store::Store;

/// What `read` makes of each of `tasks`, in their order. A second thread helps if the work `is_heavy`.
///
/// That thread may see later writes than `store` does. So a task that fails there is done again here, where a purge since
/// then is not seen and damage is noted.
pub(super) fn map<Task: Sync, T: Send>(
    store: &Store,
    tasks: &[Task],
    is_heavy: bool,
    read: impl Fn(&Store, &Task) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let untaken = || std::iter::from_fn(|| Some(next.fetch_add(1, Ordering::Relaxed)).filter(|at| *at < tasks.len()));
    let (path, mut results) = (store.path(), Vec::from_iter(tasks.iter().map(|_| None)));
    let help = |done: &mut Vec<(usize, T)>| {
        let other = Store::open(path)?;
        let _usual = other.shrink_cache()?;
        other.snapshot(|| untaken().try_for_each(|at| read(&other, &tasks[at]).map(|result| done.push((at, result)))))
    };
    // Another connection would show what a token's limits, or damage, hide from this one.
    let may_share = !store.is_shared() && !store.is_limited() && !store.is_read_only() && store.skipped() == 0;
    thread::scope(|scope| -> Result<()> {
        let helper = (is_heavy && may_share).then(|| {
            scope.spawn(|| {
                let mut done = Vec::new();
                if let Err(error) = help(&mut done) {
                    tracing::debug!(error = %error.for_log(), "the second reader stopped");
                }
                done
            })
        });
        for at in untaken() {
            results[at] = Some(read(store, &tasks[at])?);
        }
        let helped = helper.map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        helped.into_iter().flatten().for_each(|(at, result)| results[at] = Some(result));
        Ok(())
    })?;
    results.into_iter().zip(tasks).map(|(result, task)| result.map_or_else(|| read(store, task), Ok)).collect()
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use afore_model::Error;

    use super::*;

    #[test]
    fn results_keep_their_order_and_what_fails_on_the_second_thread_is_done_again() {
        let folder = tempfile::tempdir().unwrap();
        let (store, main) = (Store::open(&folder.path().join("afore.db")).unwrap(), thread::current().id());
        let (tasks, helped, began) = (Vec::from_iter(0..50), AtomicUsize::new(0), Instant::now());
        let doubled = map(&store, &tasks, true, |_, task| {
            if thread::current().id() != main && helped.fetch_add(1, Ordering::Relaxed) == 2 {
                return Err(Error::invalid("purged meanwhile"));
            }
            while thread::current().id() == main && helped.load(Ordering::Relaxed) < 3 {
                assert!(began.elapsed() < Duration::from_secs(60), "no second thread helped");
                thread::yield_now();
            }
            Ok(task * 2)
        });
        assert_eq!(doubled.unwrap(), Vec::from_iter((0..100).step_by(2)));
    }
}

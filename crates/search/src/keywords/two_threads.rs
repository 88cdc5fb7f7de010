//! Shares the work on an index's segments with a second thread.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Runs `work` once, or if it `is_heavy` on two threads. Between them the runs are handed each number below `count` once.
pub fn share_out<T: Send>(
    count: usize,
    is_heavy: bool,
    work: impl Fn(&mut dyn Iterator<Item = usize>) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|number| *number < count);
    let run = || work(&mut std::iter::from_fn(take));
    thread::scope(|scope| {
        // If no thread can be started, this one does it all.
        let helper = (is_heavy && count > 1).then(|| thread::Builder::new().spawn_scoped(scope, run).ok()).flatten();
        let mut results = vec![run()];
        results.extend(helper.map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic))));
        results
    })
}

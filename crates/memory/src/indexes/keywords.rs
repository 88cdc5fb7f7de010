//! Bringing the keyword index up to the end of the log.

use std::time::Duration;

use afore_model::Result;

use crate::context::Context;
use crate::logging::OrLog;

/// Below this many records, searches read the tail more cheaply than a write could commit it.
pub(crate) const SHORT_TAIL: u64 = 64;
/// A search that finds the index this far behind mends it first, unless that would take more than a second or two.
const WORTH_MENDING: std::ops::RangeInclusive<u64> = 1_000..=50_000;
/// How long a command that promises an up-to-date index waits for another process that is writing it.
pub(crate) const INDEX_TIMEOUT: Duration = Duration::from_secs(600);

/// For after a small write. It never waits for another process.
pub(crate) fn index_if_due(context: &mut Context) -> Result<()> {
    // An import indexes what others write meanwhile.
    if context.engine.keywords().claims_to_lack_fewer(&context.store, SHORT_TAIL)? || context.store.is_in_bulk() {
        return Ok(());
    }
    if (SHORT_TAIL..=*WORTH_MENDING.end()).contains(&context.engine.behind(&context.store)?) {
        catch_up(context, Duration::ZERO, &mut |_| {})?;
    }
    Ok(())
}

/// `index_if_due` for records that changed this many items, as one on a whole session does.
pub(crate) fn index_if_due_after(context: &mut Context, changed: usize) -> Result<()> {
    if changed as u64 >= SHORT_TAIL {
        catch_up(context, Duration::ZERO, &mut |_| {}).map(drop)
    } else {
        index_if_due(context)
    }
}

/// A failure here, such as a full disk, must not stop the search, which says so if it misses anything.
pub(crate) fn repair_index_if_quick(context: &mut Context) {
    if context.engine.behind(&context.store).is_ok_and(|behind| WORTH_MENDING.contains(&behind)) {
        catch_up(context, Duration::ZERO, &mut |_| {}).or_log("update the keyword index");
    }
}

/// Spares the next search what the last one met: a damaged index, or much text that is not indexed.
pub(crate) fn mend_after_search(context: &mut Context) {
    let is_quick = |behind| behind <= *WORTH_MENDING.end();
    if context.engine.needs_mending() && context.engine.behind(&context.store).is_ok_and(is_quick) {
        catch_up(context, Duration::ZERO, &mut |_| {}).or_log("update the keyword index");
    }
}

/// Returns `false` if another process was still writing the index after `timeout`.
pub(crate) fn catch_up(context: &mut Context, timeout: Duration, progress: &mut dyn FnMut(u64)) -> Result<bool> {
    if context.engine.behind(&context.store)? == 0 {
        return Ok(true);
    }
    if context.store.is_limited() || context.store.is_read_only() {
        return Ok(false);
    }
    let Some(mut indexer) = context.engine.keywords().indexer(&context.store, timeout)? else { return Ok(false) };
    indexer.catch_up(&context.store, progress)?;
    indexer.finish().map(|()| true)
}

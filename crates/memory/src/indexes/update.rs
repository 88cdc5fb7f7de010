//! Brings every index up to date, and finishes purges.

use std::time::Duration;

use afore_model::Result;
use afore_search::{KeywordIndex, VectorIndex};

use crate::cache_file;
use crate::caller::Caller;
use crate::context::Context;
use crate::damage;
use crate::forget::{marking, scrub, upholding};
use crate::history::census;
use crate::indexes::embedding::{self, IndexOptions, IndexReport};
use crate::indexes::keywords::{self, INDEX_TIMEOUT, SHORT_TAIL};
use crate::indexes::meaning;
use crate::progress::Progress;
use crate::work::summaries;

/// How long it waits for a process that keeps purged text from being removed.
const SCRUB_TIMEOUT: Duration = Duration::from_secs(60);
/// Records of this stored size are indexed on arrival, however few they are.
const LARGE_TAIL_BYTES: u64 = 256 << 10;

/// Makes records that came from elsewhere searchable, masks what must be masked in them, and finishes their purges.
pub(crate) fn index_received(context: &mut Context, progress: &mut dyn FnMut(Progress)) -> Result<Vec<String>> {
    let mut warnings = upholding::uphold(context)?;
    let behind = context.engine.behind(&context.store)?;
    if behind >= SHORT_TAIL
        || context.store.bytes_after(context.store.last_arrival()? - behind as i64)? > LARGE_TAIL_BYTES
    {
        keywords::catch_up(context, Duration::from_secs(5), &mut |left| progress(Progress::Indexing { left }))?;
    }
    warnings.extend(scrub::scrub_if_due(context)?.unfinished);
    Ok(warnings)
}

/// Brings the indexes up to date, downloading the model if it is needed, and finishes any purge.
pub(crate) fn index(
    context: &mut Context,
    caller: &Caller,
    options: IndexOptions,
    progress: &mut dyn FnMut(Progress),
) -> Result<IndexReport> {
    context.store.refuse_if_read_only()?;
    // The scrub below waits for other processes, and reports what it cannot remove.
    marking::finish_interrupted(context, Duration::ZERO)?;
    let warnings = upholding::uphold(context)?;
    let mut indexing = |left| progress(Progress::Indexing { left });
    if options.rebuild {
        context.engine.keywords().rebuild(&context.store, INDEX_TIMEOUT, &mut indexing)?;
    } else if options.background {
        keywords::catch_up(context, Duration::ZERO, &mut indexing)?;
    } else if !keywords::catch_up(context, INDEX_TIMEOUT, &mut indexing)? {
        return Err(KeywordIndex::busy());
    }
    let mut report =
        IndexReport { indexed: context.engine.keywords().state(&context.store)?.indexed, ..IndexReport::default() };
    let is_ours = !options.background || scrub::is_scrub_waiting(context)?;
    let unfinished = if is_ours { scrub::scrub_within(context, SCRUB_TIMEOUT)?.unfinished } else { None };
    if is_ours && unfinished.is_none() {
        marking::finish_interrupted(context, Duration::ZERO)?;
    }
    if !options.background {
        VectorIndex::all(&context.environment.data).iter().try_for_each(VectorIndex::erase_damaged)?;
    }
    if options.rebuild {
        cache_file::erase_all(&context.environment.data)?;
    }
    damage::skipping(context, caller, || summaries::refresh(context))?;
    census::refresh(context)?;
    embedding::embed_pending(context, caller, options, &mut report, progress)?;
    report.warnings.extend(damage::skipped_warning(&context.store));
    report.warnings.extend(warnings.into_iter().chain(unfinished));
    Ok(report)
}

/// Whether `index` in the background would find something to do that no process is doing already.
pub(crate) fn has_background_work(context: &mut Context) -> Result<bool> {
    if scrub::is_scrub_waiting(context)? || marking::is_interrupted(context)? {
        return Ok(true);
    }
    let Some(model) = meaning::usable_model(context)? else { return Ok(false) };
    let index = meaning::index_to_fill(context, &model)?;
    Ok(index.is_behind(&context.store)? && index.claim(Duration::ZERO)?.is_some())
}

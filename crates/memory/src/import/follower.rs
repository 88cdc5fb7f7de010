//! Feeds the keyword index while an import is still writing, so that the two overlap.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use afore_model::Result;
use afore_search::KeywordIndex;
use afore_store::Store;

/// Catches up after each signal on `commits`, until it closes. If another process holds the index, it leaves it be.
pub fn follow(store_file: &Path, index: &KeywordIndex, commits: &Receiver<()>) -> Result<()> {
    if commits.recv().is_err() {
        return Ok(());
    }
    let store = Store::open(store_file)?;
    let Some(mut indexer) = index.indexer(&store, Duration::ZERO)? else { return Ok(()) };
    loop {
        indexer.catch_up(&store, &mut |_| {})?;
        if commits.recv().is_err() {
            indexer.catch_up(&store, &mut |_| {})?;
            return indexer.finish();
        }
    }
}

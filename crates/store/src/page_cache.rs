//! How many of the file's pages a connection keeps in memory.

use afore_model::Result;

use crate::tables::Tables;

/// Enough for the upper levels of the trees that a search descends.
const FEW_PAGES: i64 = 96;

/// The size that a cache had.
#[derive(Debug)]
#[must_use]
pub struct CacheSize(Option<i64>);

impl Tables {
    /// Keeps only a few pages until [`Self::restore_cache`], for a reader that visits most pages once.
    ///
    /// Reading a page into memory that was never used costs several times as much as reading it over another.
    pub fn shrink_cache(&self) -> Result<CacheSize> {
        if self.is_shared() {
            return Ok(CacheSize(None));
        }
        let usual = CacheSize(self.value("PRAGMA cache_size", [])?);
        self.restore_cache(CacheSize(Some(FEW_PAGES))).map(|()| usual)
    }

    /// Undoes [`Self::shrink_cache`].
    pub fn restore_cache(&self, CacheSize(size): CacheSize) -> Result<()> {
        size.map_or(Ok(()), |size| self.run_batch(&format!("PRAGMA cache_size = {size}")))
    }
}

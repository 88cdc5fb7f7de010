//! Forgetting: to the trash, or for good.

mod plan;
mod scrub;
mod selection;
mod trash;
mod wording;

use afore_model::text::counted;
use afore_model::{Body, Kind, Result, Session};
use afore_store::{Durability, Item};
pub use plan::{Excerpt, ForgetPlan};
pub use scrub::Scrub;
pub(crate) use scrub::diagnose;
pub use selection::Selection;
pub use trash::{Trash, Trashed, Untrashed};
pub(crate) use wording::wording;

use crate::Memory;

/// A transaction ends once its markers have covered this many items, so that other writers get their turn.
const BATCH_ITEMS: usize = 1_000;

impl Memory {
    /// Carries out a plan. A purge fails as `busy` if the items are gone but some file still has their bytes.
    pub fn forget(&mut self, plan: &ForgetPlan) -> Result<()> {
        if !plan.purge {
            return self.mark_all(&plan.targets, Kind::Trash);
        }
        let untitle = |body: &mut Body| {
            let Body::Session(session) = body else { return false };
            let is_sought =
                |text: &mut String| plan.pattern.as_ref().is_some_and(|sought| sought.is_match(text.as_bytes()));
            let had_branch = session.branch.take_if(is_sought).is_some();
            let had_title = session.title.as_deref().is_some_and(|title| title != Session::FORGOTTEN_TITLE);
            if had_branch || had_title {
                // Both are filled in, since an import supplies whatever is missing.
                let forgotten = || Some(Session::FORGOTTEN_TITLE.to_owned());
                session.title = session.title.as_ref().and_then(|_| forgotten());
                session.branch = if had_branch { forgotten() } else { session.branch.take() };
            }
            had_branch || had_title
        };
        for session in &plan.retitled {
            self.keep(|writer, author| writer.rewrite(session.id, untitle, author))?;
        }
        self.mark_all(&plan.targets, Kind::Purge)?;
        self.scrub_or_fail(&format!("Purged {}.", counted(plan.count, "item")))
    }

    /// Each target comes with the number of items that it covers.
    fn mark_all(&mut self, targets: &[(Item, usize)], marker: Kind) -> Result<()> {
        let (author, mut rest) = (self.author(), targets.iter().peekable());
        while rest.peek().is_some() {
            self.store.write(Durability::Now, |writer| {
                let mut covered = 0;
                while let Some((target, size)) = rest.next_if(|_| covered < BATCH_ITEMS) {
                    covered += size;
                    // It may have been purged since the plan was made.
                    writer.find(target.id)?.map(|item| writer.mark(&item, marker, &author)).transpose()?;
                }
                Ok(())
            })?;
        }
        if marker != Kind::Purge {
            // Searches check their hits against the store, so they are right whether or not this succeeds.
            let _ = self.index_if_due_after(targets.iter().map(|(_, size)| size).sum());
        }
        Ok(())
    }
}

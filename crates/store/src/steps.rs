//! Finds the other messages of a step or an exchange by where they stand, without reading any.

use std::collections::VecDeque;

use afore_model::{Part, Result, Role};

use crate::flags::ItemFlags;
use crate::items::{Item, read_item, select_items};
use crate::tables::Tables;

/// Calls that run side by side are stored together, and then their results. This many rows cover nearly every such run.
pub(crate) const REACH: i64 = 12;

impl Tables {
    /// Up to `limit` live prompts of the person that came before `item` in its session and scope, the nearest first.
    pub fn prompts_before(&self, item: &Item, limit: u32) -> Result<Vec<Item>> {
        let (mask, flags) = ItemFlags::pattern(Some(Role::User), Part::Text);
        let sql = select_items!(
            " FROM items i WHERE thread = ? AND row < ? AND +scope = ? AND state = 0 AND traits & ? = ? ORDER BY row DESC LIMIT ?"
        );
        self.all(sql, (item.facets.thread, item.row, item.facets.scope, mask, flags, limit), read_item)
    }

    /// The agent's last live words between `prompt` and the person's next.
    pub fn closing_answer(&self, prompt: &Item) -> Result<Option<Item>> {
        let ((mask, flags), mut last) = (ItemFlags::pattern(None, Part::Text), None);
        let sql =
            select_items!(" FROM items i WHERE thread = ? AND row > ? AND +scope = ? AND traits & ? = ? ORDER BY row");
        self.each(sql, (prompt.facets.thread, prompt.row, prompt.facets.scope, mask, flags), |row| {
            let item = self.checked(read_item(row))?;
            last = Some(item)
                .filter(|item| item.facets.traits.role() == Some(Role::Assistant) && item.is_findable())
                .or(last);
            Ok(item.facets.traits.role() != Some(Role::User))
        })?;
        Ok(last)
    }

    /// For a call its likely result, and for a result its likely call. Results are taken to come in the order of their calls.
    pub fn other_half_of_step(&self, item: &Item) -> Result<Option<Item>> {
        let (mut waiting, mut has_results, mut found) = (VecDeque::new(), false, None);
        let (rows, thread) = (item.row - REACH..=item.row + REACH, item.facets.thread);
        let around: Vec<(i64, ItemFlags)> =
            match rows.clone().map(|row| self.item_read_ahead(row)).collect::<Option<Result<Vec<_>>>>() {
                Some(known) => {
                    let known = known?.into_iter().flatten().filter(|other| other.facets.thread == thread);
                    known.map(|other| (other.row, other.facets.traits)).collect()
                }
                None => self.all(
                    "SELECT row, traits FROM items WHERE row BETWEEN ? AND ? AND +thread = ? ORDER BY row",
                    (rows.start(), rows.end(), thread),
                    |row| Ok((row.get(0)?, ItemFlags(row.get(1)?))),
                )?,
            };
        for (row, flags) in around {
            match flags.part().filter(|_| found.is_none()) {
                Some(Part::ToolCall) => {
                    // A call that is still unanswered when the next run begins never will be.
                    if std::mem::take(&mut has_results) {
                        waiting.clear();
                    }
                    waiting.push_back(row);
                }
                Some(Part::ToolResult) => {
                    has_results = true;
                    found =
                        waiting.pop_front().filter(|call| item.row == *call || item.row == row).map(|call| (call, row));
                }
                _ => {}
            }
        }
        let Some((call, result)) = found else { return Ok(None) };
        Ok(self.item(if item.row == call { result } else { call })?.filter(Item::is_findable))
    }
}

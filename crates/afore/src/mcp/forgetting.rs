//! Tools for forgetting.

use super::tool::Tool;

pub fn tools() -> Vec<Tool> {
    Vec::new()
}

//! Tools for secrets.

use super::tool::Tool;

pub fn tools() -> Vec<Tool> {
    Vec::new()
}

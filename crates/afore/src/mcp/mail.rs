//! Tools for mail.

use super::tool::Tool;

pub fn tools() -> Vec<Tool> {
    Vec::new()
}

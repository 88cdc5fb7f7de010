//! afore's tools for agents, over the Model Context Protocol.
//!
//! A tool is one or more requests of `afore_operations`, from which its schema and the reading of its arguments are
//! derived, and a function that fits each response into a model's context. `mempalace` offers another product's tools,
//! whose schemas are recorded and not derived. `compact` words the same answers as plain text.
#![deny(missing_docs)]

mod actions;
mod budget;
mod compact;
mod http;
mod mempalace;
mod protocol;
mod stdio;
mod tool;
mod tool_set;
mod tools;

pub use http::routes;
pub use stdio::{StdioServer, serve, serve_nothing};
pub use tool::{Tool, Wording};
pub use tool_set::ToolSet;

//! `afore mcp`.

use afore_mcp::{StdioServer, ToolSet, Wording};
use afore_model::{Harness, Result};

use crate::setup::plugins::{self, Part};
use crate::{background, process};

#[derive(clap::Args)]
pub struct Args {
    /// Which tools to offer
    #[arg(long, value_enum, default_value_t = ToolSet::Core)]
    tools: ToolSet,
    /// The harness that signs what is saved [default: from the client's name]
    #[arg(long, value_name = "NAME")]
    harness: Option<Harness>,
    /// Also offer the tools that read and write the vault
    #[arg(long)]
    secrets: bool,
    /// Write replies as plain text for a model to read, in place of JSON
    #[arg(long)]
    compact: bool,
    /// Offer no tools if `afore setup` has given this harness a server already
    #[arg(long, requires = "harness")]
    plugin: bool,
}

pub fn run(&Args { tools, harness, secrets, compact, plugin }: &Args) -> Result<()> {
    if let Some(harness) = harness.filter(|_| plugin)
        && !plugins::takes_on(&process::environment()?, harness, Part::Server)
    {
        return afore_mcp::serve_nothing();
    }
    process::follow_hubs();
    let server = StdioServer {
        tools,
        secrets,
        harness,
        wording: if compact { Wording::Compact } else { Wording::Json },
        open: process::open,
        after_write: process::sync_and_index_in_background,
    };
    background::capturing_while(harness, || afore_mcp::serve(server))
}

//! `afore connect`, `afore sync` and `afore hubs`.

use afore_model::Result;

use super::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &mut Output) -> Result<()> {
    match command {}
}

/// The lines of `afore status` about hubs.
pub fn status_rows(_status: &afore_memory::Status) -> Vec<[String; 2]> {
    Vec::new()
}

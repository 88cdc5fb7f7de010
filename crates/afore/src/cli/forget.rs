//! `afore forget` and `afore trash`.

use afore_model::Result;

use super::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &mut Output) -> Result<()> {
    match command {}
}

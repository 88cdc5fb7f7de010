//! `afore setup`, `afore hook`, `afore promote`, `afore watch` and `afore schedule`.

use afore_model::Result;

use super::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &mut Output) -> Result<()> {
    match command {}
}

//! `afore index`.

use afore_model::Result;
use afore_model::text::counted;

use super::output::Output;
use super::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Build the indexes anew from the stored records
    #[arg(long)]
    rebuild: bool,
}

pub fn run(args: &Args, output: &mut Output) -> Result<()> {
    let report = crate::process::open()?.index(args.rebuild, &mut progress::bar(output))?;
    output.print(&report, |page| {
        page.line(format_args!("{} indexed by keyword.", counted(report.indexed, "item")));
        page.warnings(&report.warnings);
    })
}

//! `afore index`.

use afore_memory::IndexOptions;
use afore_model::Result;
use afore_model::text::counted;

use super::output::Output;
use super::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Build the keyword index anew from the stored records, and check every vector against them
    #[arg(long)]
    rebuild: bool,
    /// Delete the vectors of every model, and embed everything again
    #[arg(long)]
    reembed: bool,
    /// Run at low priority, stop on battery, and leave the work to any process that is doing it already
    #[arg(long)]
    background: bool,
}

pub fn run(&Args { rebuild, reembed, background }: &Args, output: &mut Output) -> Result<()> {
    if background {
        crate::process::lower_priority();
    }
    let report =
        crate::process::open()?.index(IndexOptions { rebuild, reembed, background }, &mut progress::bar(output))?;
    output.print(&report, |page| {
        let indexed = counted(report.indexed, "item");
        page.line(format_args!(
            "{indexed} indexed by keyword; {} newly embedded, {} pending.",
            report.embedded, report.pending
        ));
        page.warnings(&report.warnings);
    })
}

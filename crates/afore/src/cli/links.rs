//! `afore link`.

use afore_model::Result;
use afore_model::text::counted;
use serde_json::json;

use super::common::print_saved;
use super::output::{Output, STRONG};
use crate::process;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Link two topics; `afore forget` removes a link
    Add {
        /// One end, as PROJECT:TOPIC, or TOPIC in the current project
        from: String,
        /// The other end
        to: String,
        /// How they are related
        #[arg(long)]
        label: Option<String>,
    },
    /// List links and shared topics, or follow them from one topic
    List {
        /// Where to start, as PROJECT:TOPIC, or TOPIC in every project
        start: Option<String>,
        /// How many steps to take
        #[arg(long, value_name = "N", default_value_t = 2, requires = "start")]
        hops: usize,
    },
}

pub fn run(action: Action, output: &mut Output) -> Result<()> {
    let links = match action {
        Action::Add { from, to, label } => {
            return print_saved(output, &process::writing(|memory| memory.link(&from, &to, label.as_deref()))?);
        }
        Action::List { start, hops } => process::open()?.links(start.as_deref(), hops)?,
    };
    output.print(&json!({ "links": links }), |page| {
        let rows = links.iter().map(|link| {
            let how = link.id.map_or_else(
                || "shared topic".to_owned(),
                |id| format!("{} {}", id.short(), link.label.as_deref().unwrap_or_default()),
            );
            [link.from.clone(), format!("-> {}", link.to), counted(link.notes, "note"), how]
        });
        page.table(STRONG, &rows.collect::<Vec<_>>());
        if links.is_empty() {
            page.remark("No links.");
        }
    })
}

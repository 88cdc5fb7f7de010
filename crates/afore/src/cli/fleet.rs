//! `afore sync` and `afore hubs`.

use afore_memory::{Fleet, HubStatus, Memory, Status};
use afore_model::Result;
use afore_model::text::counted;
use serde_json::json;

use super::output::{Output, STRONG, local};
use super::{connect, progress};
use crate::process;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Join a hub, choosing which projects to upload
    Connect(connect::Args),
    /// Send and fetch what is new, now
    Sync {
        /// Only this hub [default: all]
        #[arg(conflicts_with = "background")]
        hub: Option<String>,
        /// Leave the work to any process that is waiting to do it
        #[arg(long)]
        background: bool,
    },
    /// Show the hubs and where each project goes, or change that
    Hubs {
        #[command(subcommand)]
        change: Option<Change>,
    },
}

#[derive(clap::Subcommand)]
pub enum Change {
    /// Upload these projects, past and future, to a hub
    Bind {
        /// Names or folders, or `global`
        #[arg(required = true, value_name = "PROJECT")]
        projects: Vec<String>,
        /// The hub, if there are several
        #[arg(long)]
        hub: Option<String>,
    },
    /// Upload no more of these projects; what was sent stays on the hub
    KeepLocal {
        /// Names or folders, or `global`
        #[arg(required = true, value_name = "PROJECT")]
        projects: Vec<String>,
    },
    /// Choose where projects go that have no binding
    Default {
        /// The hub [default: none, so that they stay here]
        hub: Option<String>,
    },
    /// Fetch only these projects, beside `global` and mail, and search the rest on the hub
    Subscribe {
        /// The hub's names for them
        #[arg(value_name = "PROJECT", required_unless_present_any = ["all", "none"])]
        projects: Vec<String>,
        /// Fetch every project
        #[arg(long, conflicts_with_all = ["projects", "none"])]
        all: bool,
        /// Fetch no further project
        #[arg(long, conflicts_with = "projects")]
        none: bool,
        /// The hub, if there are several
        #[arg(long)]
        hub: Option<String>,
    },
    /// Stop syncing with a hub; nothing is removed on either side
    Leave {
        /// The hub, if there are several
        hub: Option<String>,
    },
}

pub fn run(command: Command, output: &mut Output) -> Result<()> {
    match command {
        Command::Connect(args) => connect::run(&args, output),
        Command::Sync { hub, background } => sync(hub.as_deref(), background, output),
        Command::Hubs { change } => {
            let mut memory = process::open()?;
            if let Some(change) = change {
                Fleet::change(&process::environment()?, |fleet| apply(&mut memory, fleet, change))?;
                process::sync_in_background(memory.environment());
            }
            list(&memory, output)
        }
    }
}

fn sync(hub: Option<&str>, background: bool, output: &mut Output) -> Result<()> {
    let mut memory = process::open()?;
    let outcome = match background {
        true => afore_sync::sync_unless_queued(&mut memory),
        false => afore_sync::sync(&mut memory, hub, &mut progress::bar(output)),
    };
    process::embed_in_background(&mut memory);
    let report = outcome?;
    output.print(&report, |page| {
        for hub in &report.hubs {
            page.line(format_args!("{}: sent {}, received {}.", hub.hub, counted(hub.sent, "record"), hub.received));
        }
        page.warnings(&report.warnings);
    })
}

fn apply(memory: &mut Memory, fleet: &mut Fleet, change: Change) -> Result<()> {
    match change {
        Change::Bind { projects, hub } => memory.bind(fleet, &projects, Some(fleet.hub(hub.as_deref())?.id))?,
        Change::KeepLocal { projects } => memory.bind(fleet, &projects, None)?,
        Change::Default { hub } => {
            let chosen = hub.map(|name| fleet.hub(Some(&name)).map(|hub| hub.id)).transpose()?;
            memory.set_default_hub(fleet, chosen)?;
        }
        Change::Subscribe { projects, all, hub, .. } => {
            let id = fleet.hub(hub.as_deref())?.id;
            let chosen = fleet.hubs.iter_mut().find(|hub| hub.id == id);
            chosen.into_iter().zip([(!all).then_some(projects)]).for_each(|(hub, names)| hub.subscriptions = names);
        }
        Change::Leave { hub } => memory.leave(fleet, fleet.hub(hub.as_deref())?.id)?,
    }
    Ok(())
}

fn list(memory: &Memory, output: &mut Output) -> Result<()> {
    let (hubs, projects) = (memory.hub_statuses()?, memory.sharing(None)?);
    output.print(&json!({ "hubs": hubs, "projects": projects }), |page| {
        for hub in &hubs {
            page.styled(STRONG, &hub.name).line(format_args!("  {}  {}", hub.url, standing(hub)));
            let devices: Vec<&str> = hub.devices.iter().map(|device| device.name.as_str()).collect();
            page.line(format_args!("  Devices: {}", devices.join(", ")));
            if let Some(names) = &hub.subscriptions {
                page.line(format_args!("  Fetches only: {}", [&["global".to_owned()], &names[..]].concat().join(", ")));
            }
            page.warnings(&hub.warnings);
        }
        if hubs.is_empty() {
            for project in projects.iter().filter(|project| project.kept_local) {
                page.line(format_args!("{} stays here, whichever hub this machine joins.", project.project));
            }
            return page.remark("This machine has joined no hub. Run `afore connect URL --token TOKEN`.");
        }
        let place =
            |hubs: &[String]| if hubs.is_empty() { "stays here".to_owned() } else { format!("to {}", hubs.join(", ")) };
        let default: Vec<String> =
            hubs.iter().filter(|hub| hub.share_new).map(|hub| hub.name.clone()).take(1).collect();
        let rows = projects.iter().map(|project| [project.project.clone(), place(&project.hubs)]);
        page.line("");
        page.table(STRONG, &rows.chain([["(new projects)".to_owned(), place(&default)]]).collect::<Vec<_>>());
    })
}

/// The lines of `afore status` about hubs.
pub fn status_rows(status: &Status) -> Vec<[String; 2]> {
    let row = |hub: &HubStatus| {
        let warnings = hub.warnings.iter().map(|warning| [String::new(), warning.clone()]);
        [["Hub".to_owned(), format!("{}: {}", hub.name, standing(hub))]].into_iter().chain(warnings).collect::<Vec<_>>()
    };
    status.hubs.iter().flat_map(row).collect()
}

fn standing(hub: &HubStatus) -> String {
    let synced = hub.last_sync.map_or("never synced".to_owned(), |time| format!("synced {}", local(time)));
    let failure = hub.failure.as_ref().map(|failure| format!(". {failure}")).unwrap_or_default();
    format!("{synced}, {} unsent{failure}", counted(hub.unsent, "record"))
}

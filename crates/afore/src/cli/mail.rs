//! `afore mail`.

mod printing;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use afore_memory::{ALL_DEVICES, Letter, MailFilter, NewArtifact, Routing, WaitOptions, parse_duration};
use afore_model::{Code, Error, IoContext, MailStatus, Result};
use serde_json::json;

use super::common::text_or_stdin;
use super::one_of;
use super::output::Output;
use crate::process;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Ask agents on any machine to do things, and answer them
    Mail(Box<Args>),
}

#[derive(clap::Args)]
pub struct Args {
    /// Act as this address [default: cli@ this device, receiving for all its addresses]
    #[arg(long = "as", global = true, value_name = "ADDRESS")]
    acting_as: Option<String>,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Send an ask, a notice or a broadcast
    Send {
        /// The text, or - to read it from standard input
        #[arg(allow_hyphen_values = true)]
        text: String,
        #[command(flatten)]
        routing: RoutingArgs,
        #[command(flatten)]
        letter: LetterArgs,
    },
    /// List the asks that you owe
    Inbox,
    /// Answer mail. Applied, superseded, failed and blocked settle an ask
    Reply {
        id: String,
        /// The text, or - to read it from standard input
        #[arg(allow_hyphen_values = true)]
        text: Option<String>,
        /// Where the work stands [default: none, which only acknowledges]
        #[arg(long, value_parser = one_of::<MailStatus>(MailStatus::NAMES.iter().copied()))]
        status: Option<MailStatus>,
        #[command(flatten)]
        letter: LetterArgs,
    },
    /// Say that an ask was seen. It stays owed
    Ack { id: String },
    /// Say that work on an ask has begun, which quiets other sessions. It stays owed
    Claim { id: String },
    /// List the asks that you are still owed
    Sent {
        /// Settled ones too
        #[arg(long)]
        all: bool,
    },
    /// Take an ask back and send it to another address
    Redirect {
        id: String,
        /// The new recipient
        #[arg(long, value_name = "ADDRESS")]
        to: String,
    },
    /// Take an ask back
    Withdraw { id: String },
    /// Read a thread and see who still owes
    Thread {
        /// Its name, or the id of one of its events
        thread: String,
    },
    /// List all mail on this machine, the last to arrive first
    List(ListArgs),
    /// Block until mail arrives. A timeout is not an error
    Wait {
        /// How long, such as 30s or 5m
        #[arg(long, value_name = "TIME", default_value = "60s")]
        timeout: String,
        /// Only mail on this thread, by name or by the id of one of its events
        #[arg(long)]
        thread: Option<String>,
        /// Only mail that arrived after this event, such as the last wait's cursor
        #[arg(long, value_name = "ID")]
        after: Option<String>,
    },
    /// Check an attached file against its hash and write it out
    Artifact {
        id: String,
        /// A new file to write [default: standard output]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
struct RoutingArgs {
    /// HARNESS@DEVICE, any@DEVICE, or '*' for a broadcast. May be repeated
    #[arg(long, value_name = "ADDRESS", required_unless_present = "all")]
    to: Vec<String>,
    /// Ask every device, on one thread
    #[arg(long)]
    all: bool,
    /// Ask for no answer
    #[arg(long)]
    notice: bool,
    /// The thread to join [default: a new one]
    #[arg(long)]
    thread: Option<String>,
    /// The project it is about, by name or folder; a session there gets it first
    #[arg(long, short)]
    project: Option<String>,
    /// Its subject
    #[arg(long)]
    topic: Option<String>,
    /// How long until it is overdue, such as 2h [default: 24h]
    #[arg(long, value_name = "TIME", conflicts_with = "notice")]
    due: Option<String>,
}

#[derive(clap::Args, Default)]
struct LetterArgs {
    /// A file to carry byte for byte, of up to 4 MiB. May be repeated
    #[arg(long, value_name = "FILE")]
    attach: Vec<PathBuf>,
    /// Any text; a retry with the same key is stored once
    #[arg(long)]
    key: Option<String>,
    /// The event's type [default: task.request, task.reply and so on]
    #[arg(long = "type", value_name = "TYPE")]
    event_type: Option<String>,
    /// The git branch it concerns
    #[arg(long)]
    branch: Option<String>,
    /// The commit that the work starts from
    #[arg(long, value_name = "COMMIT")]
    base_commit: Option<String>,
    /// A JSON object to carry
    #[arg(long, value_name = "JSON")]
    metadata: Option<String>,
}

#[derive(clap::Args)]
struct ListArgs {
    /// Only from this address
    #[arg(long, value_name = "ADDRESS")]
    from: Option<String>,
    /// Only for this address, broadcasts included [default: that of --as]
    #[arg(long, value_name = "ADDRESS")]
    to: Option<String>,
    /// Only this type
    #[arg(long = "type", value_name = "TYPE")]
    event_type: Option<String>,
    /// Only events that have this status
    #[arg(long, value_parser = one_of::<MailStatus>(MailStatus::NAMES.iter().copied()))]
    status: Option<MailStatus>,
    /// Only about this project
    #[arg(long, short)]
    project: Option<String>,
    /// Only this topic
    #[arg(long)]
    topic: Option<String>,
    /// Only this thread
    #[arg(long)]
    thread: Option<String>,
    /// Only what arrived after this event, oldest first
    #[arg(long, value_name = "ID")]
    after: Option<String>,
    /// Only what arrived before this event
    #[arg(long, value_name = "ID")]
    before: Option<String>,
    /// How many to show
    #[arg(long, short = 'n', value_name = "N", default_value = "50")]
    limit: std::num::NonZeroUsize,
}

impl LetterArgs {
    fn letter(self, acting_as: Option<String>, text: Option<String>) -> Result<Letter> {
        let Self { attach, key, event_type, branch, base_commit, metadata } = self;
        let artifacts = attach.iter().map(|path| NewArtifact::from_file(path)).collect::<Result<_>>()?;
        let text = text_or_stdin(text.unwrap_or_default())?;
        Ok(Letter { acting_as, text, event_type, branch, base_commit, metadata, artifacts, key })
    }
}

pub fn run(Command::Mail(args): Command, output: &mut Output) -> Result<()> {
    let Args { acting_as, action } = *args;
    let who = acting_as.as_deref();
    let reply = |id: &str, status, text, letter: LetterArgs| {
        let letter = letter.letter(acting_as.clone(), text)?;
        process::writing(|memory| memory.reply_to_mail(id, status, letter))
    };
    let sent = match action {
        Action::Send { text, routing: RoutingArgs { mut to, all, notice, thread, project, topic, due }, letter } => {
            to.extend(all.then(|| ALL_DEVICES.to_owned()));
            let letter = letter.letter(acting_as.clone(), Some(text))?;
            process::writing(|memory| memory.send_mail(Routing { to, thread, project, topic, due, notice }, letter))
        }
        Action::Reply { id, text, status, letter } => reply(&id, status, text, letter),
        Action::Ack { id } => reply(&id, None, None, LetterArgs::default()),
        Action::Claim { id } => reply(&id, Some(MailStatus::Claimed), None, LetterArgs::default()),
        Action::Redirect { id, to } => process::writing(|memory| memory.redirect_mail(&id, Some(&to), who)),
        Action::Withdraw { id } => process::writing(|memory| memory.redirect_mail(&id, None, who)),
        Action::Inbox => return printing::asks(output, &process::open()?.inbox(who)?, "Nothing is owed."),
        Action::Sent { all } => {
            return printing::asks(output, &process::open()?.sent_mail(who, all)?, "No ask awaits an answer.");
        }
        Action::Thread { thread } => return printing::thread(output, &process::open()?.mail_thread(&thread)?),
        Action::List(list) => return self::list(list, acting_as.clone(), output),
        Action::Wait { timeout, thread, after } => {
            let options =
                WaitOptions { acting_as: acting_as.clone(), thread, after, timeout: parse_duration(&timeout)? };
            let memory = process::open()?;
            process::follow_hubs();
            return printing::waited(output, &memory.wait_for_mail(&options)?);
        }
        Action::Artifact { id, output: path } => return artifact(&id, path, output),
    };
    printing::sent(output, &sent?)
}

fn list(args: ListArgs, acting_as: Option<String>, output: &mut Output) -> Result<()> {
    let ListArgs { from, to, event_type, status, project, topic, thread, after, before, limit } = args;
    let (memory, newest_first, limit) = (process::open()?, after.is_none(), Some(limit.get()));
    let address = |typed: Option<String>| typed.map(|typed| memory.full_address(&typed)).transpose();
    let (from, to, rest) = (address(from)?, address(to.or(acting_as))?, MailFilter::default());
    let filter =
        MailFilter { from, to, event_type, status, project, topic, thread, after, before, newest_first, limit, ..rest };
    printing::page(output, &memory.list_mail(&filter)?, newest_first)
}

fn artifact(id: &str, path: Option<PathBuf>, output: &mut Output) -> Result<()> {
    let stored = process::open()?.artifact(id)?;
    let (content, mut description) = (&stored.artifact.content, stored.description());
    if let Some(path) = path {
        if path.symlink_metadata().is_ok() {
            return Err(Error::new(Code::Conflict, format!("{} exists already. Give a new name.", path.display())));
        }
        afore_store::replace_file(&path, content)?;
        description["path"] = json!(path.to_string_lossy());
        return output.print(&description, |page| page.line(format_args!("Wrote {}", path.display())));
    }
    if !output.is_json() && !std::io::stdout().is_terminal() {
        let mut stdout = std::io::stdout().lock();
        return match stdout.write_all(content).and_then(|()| stdout.flush()) {
            Err(cause) if cause.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            written => written.at("write to", "standard output".as_ref()),
        };
    }
    let text = std::str::from_utf8(content)
        .map_err(|_| Error::invalid("The artifact is not UTF-8 text. Write it to a file with --output."))?;
    description["text"] = json!(text);
    output.print(&description, |page| page.text(text))
}

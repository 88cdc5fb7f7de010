//! Has the system's scheduler run `afore watch --once`.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use afore_files::{create_private_dir, replace_file};
use afore_memory::Environment;
use afore_model::{Code, Error, Harness, IoContext, Result};
use serde::Serialize;

use super::units::{self, CRON_MARK, LAUNCHD_LABEL, SERVICE, TIMER};
use crate::setup::{Launch, PINNED_VARIABLES, variables};

afore_model::named_enum! {
    /// What runs jobs on this machine.
    pub enum Scheduler {
        /// A systemd user timer.
        Systemd = "systemd",
        /// A launchd agent.
        Launchd = "launchd",
        /// A line in the user's crontab.
        Cron = "cron",
        /// A task in Windows's Task Scheduler.
        Schtasks = "schtasks",
    }
}

/// A job, as its scheduler is given it.
#[derive(Serialize)]
pub struct Job {
    pub scheduler: Scheduler,
    pub minutes: u32,
    pub files: Vec<JobFile>,
    pub cron_line: Option<String>,
}

#[derive(Serialize)]
pub struct JobFile {
    pub path: PathBuf,
    pub text: String,
}

impl Job {
    pub fn plan(environment: &Environment, scheduler: Option<Scheduler>, minutes: u32) -> Result<Self> {
        let scheduler = scheduler.map_or_else(Scheduler::detect, Ok)?;
        let launch = Launch::current(environment)?.with_variables(environment, &kept_variables())?;
        let launch = launch.with_variables(environment, &variables::by_value(environment))?;
        let (texts, cron_line) = match scheduler {
            Scheduler::Systemd => (vec![units::service(&launch), units::timer(minutes)], None),
            Scheduler::Launchd => (vec![units::plist(&launch, minutes)], None),
            Scheduler::Schtasks => (vec![units::task(&launch, minutes)], None),
            Scheduler::Cron => (Vec::new(), Some(units::cron_line(&launch, minutes)?)),
        };
        let files = scheduler.files(environment).into_iter().zip(texts).map(|(path, text)| JobFile { path, text });
        Ok(Self { scheduler, minutes, files: files.collect(), cron_line })
    }

    /// All that its scheduler is given.
    pub fn text(&self) -> String {
        self.files.iter().map(|file| file.text.as_str()).chain(self.cron_line.as_deref()).collect()
    }

    /// Replaces any job that is there. If the scheduler refuses it, its files do not stay.
    pub fn install(&self, environment: &Environment) -> Result<()> {
        crate::own_path::provide(environment)?;
        for JobFile { path, text } in &self.files {
            path.parent().map(create_private_dir).transpose()?;
            replace_file(path, &self.scheduler.encoded(text))?;
        }
        let started = match self.scheduler {
            Scheduler::Systemd => systemctl(&["daemon-reload"])
                .and_then(|()| systemctl(&["enable", TIMER]))
                .and_then(|()| systemctl(&["restart", TIMER])),
            Scheduler::Launchd => {
                attempt("stop the old job", run("launchctl", &["remove", LAUNCHD_LABEL], ""));
                run("launchctl", &["load", "-w", &self.files[0].path.to_string_lossy()], "").map(drop)
            }
            Scheduler::Schtasks => schtasks(environment, "/Create", &["/XML", &self.files[0].path.to_string_lossy()]),
            Scheduler::Cron => set_cron_line(self.cron_line.as_deref()),
        };
        started.inspect_err(|_| {
            for JobFile { path, .. } in &self.files {
                if let Err(cause) = std::fs::remove_file(path) {
                    tracing::warn!(path = %path.display(), %cause, "could not remove the file of a refused job");
                }
            }
        })?;
        let mut others = installed(environment).into_iter().filter(|other| *other != self.scheduler);
        others.try_for_each(|other| other.remove(environment))
    }
}

/// A scheduler starts with almost no variables, so those that say where history lies are written down.
fn kept_variables() -> Vec<&'static str> {
    let places = Harness::ALL.iter().map(|&harness| afore_sources::harness::of(harness).places());
    ["AFORE_OFFLINE", "AFORE_BACKGROUND"].into_iter().chain(places.flat_map(|places| places.variables())).collect()
}

/// Whether a job or a hook could have been given this variable. None of them names a program to run.
pub fn may_be_given(name: &str) -> bool {
    PINNED_VARIABLES.contains(&name) || variables::network().chain(kept_variables()).any(|known| known == name)
}

/// For a step that fails when there is nothing to do, such as stopping a job that is not loaded.
fn attempt<T>(step: &str, outcome: Result<T>) {
    if let Err(error) = outcome {
        tracing::debug!(code = %error.code, "could not {step}");
    }
}

/// The schedulers that have our job.
pub fn installed(environment: &Environment) -> Vec<Scheduler> {
    let has_job = |scheduler: &Scheduler| match scheduler {
        Scheduler::Cron => crontab().is_ok_and(|table| table.lines().any(|line| line.ends_with(CRON_MARK))),
        _ => scheduler.files(environment).iter().any(|file| file.exists()),
    };
    Scheduler::ALL.iter().copied().filter(has_job).collect()
}

/// What the scheduler has of our job, if there is one. A crontab is given whole, since its other lines can set variables.
pub fn installed_text(environment: &Environment) -> Option<String> {
    let text = match *installed(environment).first()? {
        Scheduler::Cron => crontab(),
        scheduler => afore_files::read_text(&scheduler.files(environment)[0]).map(|file| file.text.to_string()),
    };
    text.inspect_err(|error| tracing::warn!(error = %error.for_log(), "could not read the scheduled job")).ok()
}

impl Scheduler {
    fn detect() -> Result<Self> {
        if cfg!(target_os = "macos") {
            Ok(Self::Launchd)
        } else if cfg!(windows) {
            Ok(Self::Schtasks)
        } else if systemctl(&["show-environment"]).is_ok() {
            Ok(Self::Systemd)
        } else if which::which("crontab").is_ok() {
            Ok(Self::Cron)
        } else {
            Err(Error::not_found(
                "There is no systemd user session and no cron here. Keep `afore watch` running instead.",
            ))
        }
    }

    fn files(self, environment: &Environment) -> Vec<PathBuf> {
        let config =
            environment.variable("XDG_CONFIG_HOME").map_or_else(|| environment.home.join(".config"), PathBuf::from);
        match self {
            Self::Systemd => [SERVICE, TIMER].map(|name| config.join("systemd/user").join(name)).into(),
            Self::Launchd => vec![environment.home.join(format!("Library/LaunchAgents/{LAUNCHD_LABEL}.plist"))],
            Self::Schtasks => {
                let local = environment.variable("LOCALAPPDATA").map(PathBuf::from);
                let local = local.unwrap_or_else(|| environment.home.join("AppData").join("Local"));
                vec![local.join("afore").join("task.xml")]
            }
            Self::Cron => Vec::new(),
        }
    }

    /// The bytes of one of its files.
    fn encoded(self, text: &str) -> Vec<u8> {
        match self {
            Self::Schtasks => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        }
    }

    pub fn remove(self, environment: &Environment) -> Result<()> {
        match self {
            Self::Systemd => attempt("stop the job", systemctl(&["disable", "--now", TIMER])),
            Self::Launchd => attempt("stop the job", run("launchctl", &["remove", LAUNCHD_LABEL], "")),
            // Its file does not start the task, so one that could not be deleted would go on running.
            Self::Schtasks => {
                if output_of("schtasks", &["/Query", "/TN", &task_name(environment)], "").is_ok() {
                    schtasks(environment, "/Delete", &[])?;
                }
            }
            Self::Cron => set_cron_line(None)?,
        }
        for file in self.files(environment).iter().filter(|file| file.exists()) {
            std::fs::remove_file(file).at("remove", file)?;
        }
        if self == Self::Systemd {
            attempt("reload systemd", systemctl(&["daemon-reload"]));
        }
        Ok(())
    }
}

fn systemctl(arguments: &[&str]) -> Result<()> {
    run("systemctl", &[&["--user"], arguments].concat(), "").map(drop)
}

fn schtasks(environment: &Environment, verb: &str, arguments: &[&str]) -> Result<()> {
    output_of("schtasks", &[&[verb, "/TN", &task_name(environment), "/F"], arguments].concat(), "").map(drop)
}

/// All users of a machine share one list of tasks.
fn task_name(environment: &Environment) -> String {
    let user = environment.variable("USERNAME");
    user.map_or_else(|| "afore".to_owned(), |user| format!("afore-{}", user.to_string_lossy()))
}

/// Any other failure than a missing table is an error, since writing over one that was not read would lose it.
fn crontab() -> Result<String> {
    let is_missing = |error: &Error| ["no crontab", "No such file"].iter().any(|words| error.message.contains(words));
    run("crontab", &["-l"], "")
        .or_else(|error| if error.code == Code::Io && is_missing(&error) { Ok(String::new()) } else { Err(error) })
}

fn set_cron_line(line: Option<&str>) -> Result<()> {
    let table = crontab()?;
    let lines = table.split_terminator('\n').filter(|line| !line.ends_with(CRON_MARK)).chain(line);
    run("crontab", &["-"], &lines.map(|line| format!("{line}\n")).collect::<String>()).map(drop)
}

/// What `program` prints. It is not decoded: a crontab is written back, so every byte must stay as it is.
fn run(program: &str, arguments: &[&str], input: &str) -> Result<String> {
    String::from_utf8(output_of(program, arguments, input)?)
        .map_err(|_| failure(program, arguments, "its output is not UTF-8."))
}

fn output_of(program: &str, arguments: &[&str], input: &str) -> Result<Vec<u8>> {
    let mut command = Command::new(program);
    command.args(arguments).env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().at("run", program.as_ref())?;
    // A program that stops reading says why in its status.
    if let Some(Err(cause)) = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes())) {
        tracing::debug!(program, %cause, "a program did not read its input");
    }
    let output = child.wait_with_output().at("run", program.as_ref())?;
    if !output.status.success() {
        return Err(failure(program, arguments, afore_files::decode(&output.stderr).text.trim()));
    }
    Ok(output.stdout)
}

fn failure(program: &str, arguments: &[&str], cause: &str) -> Error {
    Error::new(Code::Io, format!("`{program} {}` failed: {cause}", arguments.join(" ")))
}

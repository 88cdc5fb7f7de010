//! What this process knows of its surroundings.

use std::path::{Path, PathBuf};

use afore_memory::{Environment, Memory};
use afore_model::{Code, Error, IoContext, Result};
use afore_operations::Operation;
use etcetera::BaseStrategy;

/// Gathers the folders and variables that the library works with.
pub fn environment() -> Result<Environment> {
    let platform = etcetera::base_strategy::choose_native_strategy()
        .map_err(|_| Error::new(Code::Config, "There is no home folder. Set HOME."))?;
    let home = platform.home_dir().to_owned();
    // The working directory may have been deleted under a long-running agent.
    let cwd = std::env::current_dir().unwrap_or_else(|_| home.clone());
    let mut environment = Environment {
        data: PathBuf::new(),
        models: PathBuf::new(),
        home,
        cwd,
        variables: std::env::vars_os().collect(),
    };
    let folder = |variable, default: PathBuf| {
        environment.variable(variable).map_or(default, |folder| environment.absolute(folder.as_ref()))
    };
    // On Windows the usual folder for data roams between machines, which a database in use must not.
    let data =
        if cfg!(windows) { platform.cache_dir().join("afore").join("data") } else { platform.data_dir().join("afore") };
    (environment.data, environment.models) =
        (folder("AFORE_HOME", data), folder("AFORE_MODELS", platform.cache_dir().join("afore").join("models")));
    Ok(environment)
}

/// Brings the hooks' copy of afore, if they have one, up to this version.
pub fn upgrade_copy() {
    // Without a home folder there is no copy, and a command that needs one says so.
    if let Ok(environment) = environment()
        && let Err(error) = crate::own_path::upgrade_copy(&environment)
    {
        eprintln!("warning: Your agents still run an earlier afore. {error}");
    }
}

/// Opens this process's data folder, and finishes a purge or masking that was interrupted.
pub fn open() -> Result<Memory> {
    let mut memory = open_as_it_is()?;
    let unfinished = memory.finish_erasing().map_or_else(
        |cause| Some(format!("An interrupted purge or masking could not be finished. {cause}")),
        |scrub| scrub.unfinished,
    );
    if let Some(why) = unfinished {
        eprintln!("warning: {why}");
    }
    Ok(memory)
}

/// [`open`] for a command that reports on the data folder, or has no time to spare.
pub fn open_as_it_is() -> Result<Memory> {
    Ok(Memory::open(environment()?)?.fetching_vectors(afore_sync::fetch_vectors))
}

/// Runs a request on this process's data folder.
pub fn run<O: Operation>(request: O) -> Result<O::Response> {
    if O::WRITES {
        return writing(|memory| request.run(memory));
    }
    let mut memory = open()?;
    let response = request.run(&mut memory)?;
    // Few responses have a place for a warning.
    if let Some(warning) = memory.damage_warning() {
        eprintln!("warning: {warning}");
    }
    Ok(response)
}

/// Runs `write` on this process's data folder, then has what it wrote synced and indexed.
pub fn writing<T>(write: impl FnOnce(&mut Memory) -> Result<T>) -> Result<T> {
    let mut memory = open()?;
    write(&mut memory).inspect(|_| sync_and_index_in_background(&mut memory))
}

/// Starts a process that syncs once and exits, if this machine has joined a hub and none is waiting to.
pub fn sync_in_background(environment: &Environment) {
    if environment.allows_background() && !afore_sync::is_queued(environment) {
        start_detached(&["sync", "--background"]);
    }
}

/// Keeps this machine in step with its hubs, on a thread that lasts as long as the process.
pub fn follow_hubs() {
    std::thread::spawn(|| match environment() {
        Ok(environment) => afore_sync::follow(&environment, embed_in_background),
        Err(error) => tracing::warn!(error = %error.for_log(), "could not start following the hubs"),
    });
}

/// For after a write: has it sent to the hubs and indexed, by processes that then exit.
pub fn sync_and_index_in_background(memory: &mut Memory) {
    sync_in_background(memory.environment());
    embed_in_background(memory);
}

/// Starts a low-priority process that indexes what is pending and exits, if there is any such work and none is running.
pub fn embed_in_background(memory: &mut Memory) {
    if !memory.environment().allows_background() {
        return;
    }
    match memory.has_background_work() {
        Ok(true) => start_detached(&["index", "--background"]),
        Ok(false) => {}
        Err(error) => tracing::warn!(error = %error.for_log(), "could not tell whether anything waits to be indexed"),
    }
}

/// Runs afore again, apart from our terminal, pipes and working directory. If that fails the work waits for next time.
pub fn start_detached(arguments: &[&str]) {
    if let Err(error) = spawn_detached(arguments) {
        tracing::warn!(?arguments, error = %error.for_log(), "could not start background work");
    }
}

fn spawn_detached(arguments: &[&str]) -> Result<()> {
    let (program, environment) = (crate::own_path::again()?, environment()?);
    spawn_apart(&program, arguments, &environment).at("start", &program)
}

#[cfg(unix)]
fn spawn_apart(program: &Path, arguments: &[&str], environment: &Environment) -> std::io::Result<()> {
    use std::process::{Command, Stdio};
    let mut command = Command::new(program);
    command.args(arguments).env("AFORE_HOME", &environment.data).env("AFORE_MODELS", &environment.models);
    command.current_dir(&environment.data).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    // A server outlives its children, and must collect them.
    std::thread::spawn(move || child.wait());
    Ok(())
}

#[cfg(windows)]
fn spawn_apart(program: &Path, arguments: &[&str], environment: &Environment) -> std::io::Result<()> {
    let [data, models] = [&environment.data, &environment.models].map(|folder| folder.to_string_lossy());
    let flags = crate::env_flag::flags([("AFORE_HOME", &*data), ("AFORE_MODELS", &*models)]);
    crate::windows::spawn_detached(program, &format!("{flags} {}", arguments.join(" ")), &environment.data)
}

/// Makes this process, and the threads it starts from now on, give way to all others.
pub fn lower_priority() {
    #[cfg(unix)]
    let lowered = rustix::process::setpriority_process(None, 19);
    #[cfg(windows)]
    let lowered = crate::windows::lower_priority();
    if let Err(cause) = lowered {
        tracing::debug!(%cause, "could not lower the priority");
    }
}

/// Lets a hook or a save have a core at once, while this process keeps a fair share beside a build.
#[cfg(unix)]
pub fn let_others_go_first() {
    if let Err(cause) = rustix::process::nice(5) {
        tracing::debug!(%cause, "could not lower the priority");
    }
}

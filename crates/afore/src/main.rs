//! The `afore` program: the command line, hooks and setup. All behaviour is in the library crates.

mod background;
mod browse;
mod cli;
mod env_flag;
mod hooks;
mod launch;
mod logging;
mod own_path;
mod process;
mod programs;
mod setup;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

/// Importing frees on one thread what another allocated, which most system allocators do slowly. glibc's costs an import
/// only a fourteenth more, and saves every process a millisecond of page faults.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    env_flag::adopt(background::schedule::may_be_given);
    logging::start();
    cli::run()
}

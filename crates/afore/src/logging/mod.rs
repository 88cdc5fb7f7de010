//! Where `tracing`'s events go.
//!
//! | | Standard error | The log file |
//! | --- | --- | --- |
//! | `afore serve` | Warnings, and what `AFORE_LOG` asks for | |
//! | Any other command | What `AFORE_LOG` asks for | Warnings |
//!
//! Events hold ids, counts, codes and paths, and never stored text, queries or secrets. An error is logged as
//! [`Error::for_log`] gives it.

mod file;
mod filter;
mod role;

use std::fmt::{self, Debug};
use std::sync::LazyLock;

use afore_model::Error;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::field::MakeExt;
use tracing_subscriber::fmt::format::{Writer, debug_fn};
use tracing_subscriber::fmt::{FormatFields, layer};
use tracing_subscriber::prelude::*;

use self::file::LogFile;
use self::role::Role;

static ROLE: LazyLock<Role> = LazyLock::new(|| Role::of(crate::env_flag::other_arguments().into_iter().skip(1)));

/// Starts logging for this process. It opens no file.
pub fn start() {
    let is_hub = *ROLE == Role::Hub;
    let unasked = if is_hub { LevelFilter::WARN } else { LevelFilter::OFF };
    let asked = filter::parse(&std::env::var_os("AFORE_LOG").unwrap_or_default().to_string_lossy(), unasked);
    let asked = asked.unwrap_or_else(|advice| {
        eprintln!("warning: {advice}");
        filter::up_to(unasked)
    });
    let to_stderr = layer().fmt_fields(fields()).with_writer(std::io::stderr).log_internal_errors(false);
    let to_file = layer().fmt_fields(fields()).with_writer(|| LogFile);
    let kept = filter::up_to(if is_hub { LevelFilter::OFF } else { LevelFilter::WARN });
    tracing_subscriber::registry()
        .with(to_stderr.with_filter(filter::own_targets(asked)))
        .with(to_file.with_filter(filter::own_targets(kept)))
        .init();
    if let Role::Background(command) = *ROLE {
        log_panics(command);
    }
    tracing::debug!(version = env!("CARGO_PKG_VERSION"), pid = std::process::id(), "started");
}

/// Logs the error that the process ends with. In the foreground a person reads it, so the file is spared.
pub fn failed(error: &Error) {
    match *ROLE {
        Role::Background(command) => tracing::error!(command, error = %error.for_log(), "failed"),
        Role::Foreground | Role::Hub => tracing::debug!(error = %error.for_log(), "failed"),
    }
}

/// Logs only the place, since a panic's message may quote the text that caused it.
fn log_panics(command: &'static str) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        tracing::error!(command, at = panic.location().map(tracing::field::display), "crashed");
        print(panic);
    }));
}

fn fields() -> impl for<'a> FormatFields<'a> + 'static {
    debug_fn(write_field).delimited(" ")
}

/// Escapes control characters, so that a path or a device's name can neither forge a line nor control a terminal.
fn write_field(line: &mut Writer, field: &Field, value: &dyn Debug) -> fmt::Result {
    if field.name() != "message" {
        write!(line, "{field}=")?;
    }
    format!("{value:?}")
        .chars()
        .try_for_each(|c| if c.is_control() { write!(line, "{}", c.escape_debug()) } else { line.write_char(c) })
}

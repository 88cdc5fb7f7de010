//! Reads each harness's hook events, and answers in the shape it accepts.

use std::ffi::OsString;
use std::process::ExitCode;

/// Handles the command line if it is a hook's.
pub fn intercept(_arguments: &[OsString]) -> Option<ExitCode> {
    None
}

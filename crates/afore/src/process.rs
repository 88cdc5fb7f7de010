//! What this process knows of its surroundings.

use std::path::PathBuf;

use afore_memory::{Environment, Memory};
use afore_model::{Code, Error, Result};
use etcetera::BaseStrategy;

/// Gathers the folders and variables that the library works with.
pub fn environment() -> Result<Environment> {
    let platform = etcetera::base_strategy::choose_native_strategy()
        .map_err(|_| Error::new(Code::Config, "There is no home folder. Set HOME."))?;
    let home = platform.home_dir().to_owned();
    // The working directory may have been deleted under a long-running agent.
    let cwd = std::env::current_dir().unwrap_or_else(|_| home.clone());
    let mut environment = Environment { data: PathBuf::new(), home, cwd, variables: std::env::vars_os().collect() };
    let folder = |variable, default: PathBuf| {
        environment.variable(variable).map_or(default, |folder| environment.absolute(folder.as_ref()))
    };
    environment.data = folder("AFORE_HOME", platform.data_dir().join("afore"));
    Ok(environment)
}

/// Opens this process's data folder.
pub fn open() -> Result<Memory> {
    Memory::open(environment()?)
}

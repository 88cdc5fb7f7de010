//! Sorting an index writes all its files anew under the next number, so that one change of the manifest switches to them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use afore_model::{IoContext, Result};

pub const COLUMNS: [&str; 4] = ["rows", "entries", "codes", "vectors"];
pub const CLUSTERS: &str = "clusters";

/// An index that was never sorted has the plain names.
pub fn path(folder: &Path, name: &str, generation: u32) -> PathBuf {
    if generation == 0 { folder.join(name) } else { folder.join(format!("{name}.{generation}")) }
}

/// Removes the files of every other generation, which a purge would not reach.
pub fn remove_others(folder: &Path, kept: u32) -> Result<()> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(()),
        entries => entries.at("read", folder)?,
    };
    for entry in entries {
        let file = entry.at("read", folder)?.path();
        let name =
            COLUMNS.into_iter().chain([CLUSTERS]).find(|name| file.file_stem().is_some_and(|stem| stem == *name));
        if name.is_some_and(|name| file != path(folder, name, kept)) {
            // Windows may refuse to remove a file that another process has mapped.
            fs::remove_file(&file).or_else(|_| fill_with_zeroes(&file)).at("remove", &file)?;
        }
    }
    Ok(())
}

fn fill_with_zeroes(path: &Path) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    io::copy(&mut io::repeat(0).take(file.metadata()?.len()), &mut file)?;
    file.sync_data()
}

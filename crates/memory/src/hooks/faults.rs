//! Hooks and background imports have nobody to tell of a failure, so they leave word for `status`.

use std::fs;
use std::path::{Path, PathBuf};

use afore_model::time::DAY;
use afore_model::{Harness, Time};
use afore_store::create_private_dir;

use crate::Environment;

/// A failure that nothing has cleared is shown for this long.
const LIFE: i64 = 7 * DAY;

impl Environment {
    /// Where hooks keep their small files.
    pub fn hooks_folder(&self) -> PathBuf {
        self.data.join("hooks")
    }

    /// Records why `task` failed, or with `None` that it works again. Its name must be fit for a file.
    pub fn note_outcome(&self, task: &str, failure: Option<&str>) {
        let file = self.hooks_folder().join("faults").join(task);
        match failure {
            Some(failure) => write(&file, failure),
            None => drop(fs::remove_file(file)),
        }
    }

    /// The latest failure of each task that has not worked since.
    pub fn hook_faults(&self) -> Vec<String> {
        let files = fs::read_dir(self.hooks_folder().join("faults")).into_iter().flatten().flatten();
        let describe = |file: fs::DirEntry| {
            let time = modified(&file.path()).filter(|time| Time::now().0 - time.0 < LIFE)?;
            let (task, failure) = (file.file_name(), fs::read_to_string(file.path()).ok()?);
            Some(format!("The {} failed at {time:#}. {failure}", task.display()))
        };
        let mut faults: Vec<String> = files.filter_map(describe).collect();
        faults.sort();
        faults
    }

    /// When `harness` last told afore of a prompt.
    pub fn last_hook_use(&self, harness: Harness) -> Option<Time> {
        modified(&self.use_file(harness))
    }

    pub(super) fn note_hook_use(&self, harness: Harness) {
        let file = fs::File::options().create(true).append(true).open(self.use_file(harness));
        let _ = file.and_then(|file| file.set_modified(std::time::SystemTime::now()));
    }

    fn use_file(&self, harness: Harness) -> PathBuf {
        self.hooks_folder().join(format!("{harness}.used"))
    }
}

fn write(file: &Path, text: &str) {
    if file.parent().is_some_and(|folder| create_private_dir(folder).is_ok()) {
        let _ = fs::write(file, text);
    }
}

fn modified(file: &Path) -> Option<Time> {
    let since_epoch = file.metadata().ok()?.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
    Some(Time(since_epoch.as_secs() as i64 * 1_000))
}

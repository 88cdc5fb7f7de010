//! Hooks and background imports have nobody to tell of a failure, so they record it for `status` to show.

use std::fs;
use std::path::{Path, PathBuf};

use afore_model::IoContext;
use afore_model::time::DAY;
use afore_model::{Harness, Time};

use crate::environment::Environment;
use crate::logging::OrLog;
use crate::state_file;

/// A failure that nothing has cleared is shown for this long.
const LIFE: i64 = 7 * DAY;

impl Environment {
    /// Where hooks keep their small files.
    pub fn hooks_folder(&self) -> PathBuf {
        self.data.join("hooks")
    }

    /// Records why `task` failed, or with `None` that it works again. Its name must be fit for a file.
    pub fn note_outcome(&self, task: &str, failure: Option<&str>) {
        state_file::set_text(&self.hooks_folder().join("faults").join(task), failure);
    }

    /// The latest failure of each task that has not worked since.
    pub fn hook_faults(&self) -> Vec<String> {
        let folder = self.hooks_folder().join("faults");
        let describe = |file: PathBuf| {
            let time = modified(&file).filter(|time| Time::now().0 - time.0 < LIFE)?;
            let (task, failure) = (file.file_name()?, state_file::load_text(&file)?);
            Some(format!("The {} failed at {time:#}. {failure}", task.display()))
        };
        let mut faults: Vec<String> = state_file::list(&folder).filter_map(describe).collect();
        faults.sort();
        faults
    }

    /// When `harness` last told afore of a prompt.
    pub fn last_hook_use(&self, harness: Harness) -> Option<Time> {
        modified(&self.use_file(harness))
    }

    pub(super) fn note_hook_use(&self, harness: Harness) {
        let path = self.use_file(harness);
        let file = fs::File::options().create(true).write(true).truncate(false).open(&path);
        file.and_then(|file| file.set_modified(std::time::SystemTime::now()))
            .at("write", &path)
            .or_log("note a hook's use");
    }

    fn use_file(&self, harness: Harness) -> PathBuf {
        self.hooks_folder().join(format!("{harness}.used"))
    }
}

fn modified(file: &Path) -> Option<Time> {
    let since_epoch = file.metadata().ok()?.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
    Some(Time(since_epoch.as_secs() as i64 * 1_000))
}

//! afore as a plugin from a harness's marketplace. A plugin stands back wherever `setup` has done the same job.

use std::path::PathBuf;
use std::time::Duration;

use afore_files::{Flush, create_private_dir, replace};
use afore_memory::Environment;
use afore_model::{Harness, Time};

use super::edit::{Content, Edit};
use super::entries::Entry;
use super::launch::Launch;
use super::target::Target;

const BELIEVED_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// What both a plugin and `setup` give a harness.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Hooks, or the adapter that stands in for them.
    Hooks,
    Server,
}

/// Whether a plugin should do `part`. If so, that is noted for `doctor`.
pub fn takes_on(environment: &Environment, harness: Harness, part: Part) -> bool {
    let is_needed = Target::of(harness, environment).is_none_or(|target| !is_set_up(&target, part));
    if is_needed && part == Part::Hooks {
        let noted = create_private_dir(&environment.hooks_folder())
            .and_then(|()| replace(&mark(environment, harness), Flush::Later, |_| Ok(())));
        if let Err(error) = noted {
            tracing::warn!(code = %error.code, "could not note that a plugin is in use");
        }
    }
    is_needed
}

/// When the harness last ran afore through a plugin, unless that is so long ago that the plugin may have been removed.
pub fn last_use(environment: &Environment, harness: Harness) -> Option<Time> {
    let used = mark(environment, harness).metadata().and_then(|mark| mark.modified()).ok()?;
    (used.elapsed().unwrap_or_default() < BELIEVED_FOR).then(|| Time::from(used))
}

/// This asks the harness's own settings. A receipt may be in another data folder, or outlive what it records.
fn is_set_up(target: &Target, part: Part) -> bool {
    // Entries are recognised wherever afore was when they were written, so any path will do.
    let launch = Launch { program: "afore".to_owned(), env: Default::default(), passed: Vec::new() };
    let adapter = target.setup().and_then(|setup| setup.adapter.as_ref());
    if let Some(adapter) = adapter {
        return target.folder.join(adapter.path).exists();
    }
    let mut edits = target.edits(&launch).into_iter().filter_map(|edit| narrowed(edit, part));
    edits.any(|edit| edit.read().is_ok_and(|text| text.is_some_and(|text| edit.has_afore(&text))))
}

/// What `edit` adds of `part`, if anything.
fn narrowed(Edit { path, content }: Edit, part: Part) -> Option<Edit> {
    let content = match content {
        Content::Json(mut entries) => {
            entries.retain(|entry| {
                matches!((entry, part), (Entry::Hook { .. }, Part::Hooks) | (Entry::Server(_), Part::Server))
            });
            (!entries.is_empty()).then_some(Content::Json(entries))
        }
        Content::Whole(_) => None,
        server => (part == Part::Server).then_some(server),
    };
    Some(Edit { path, content: content? })
}

fn mark(environment: &Environment, harness: Harness) -> PathBuf {
    environment.hooks_folder().join(format!("{harness}.plugin"))
}

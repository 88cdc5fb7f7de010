//! Shows how far a long task has got, on a terminal only.

use std::time::Duration;

use afore_memory::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::output::Output;

/// A callback that draws a bar, which goes when the callback is dropped.
pub fn bar(output: &Output) -> impl FnMut(Progress) + use<> {
    let target = if output.is_json() { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
    let style =
        ProgressStyle::with_template("{msg:10} {wide_bar} {percent:>3}%  {eta} left").expect("the template is valid");
    let bar = ProgressBar::with_draw_target(None, target).with_style(style).with_finish(ProgressFinish::AndClear);
    move |progress| {
        let (task, left, total) = match progress {
            Progress::Reading { done, total } => ("Reading", total - done, total),
            Progress::Indexing { left } => ("Indexing", left, left),
            Progress::Syncing { done, total } => ("Syncing", total.saturating_sub(done), total),
            Progress::Downloading { done, total } => ("Model", total.saturating_sub(done), total),
            Progress::Embedding { left } => ("Embedding", left, left),
        };
        if bar.message() != task {
            bar.set_message(task);
            bar.set_length(total);
            bar.reset();
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(200));
            }
        }
        bar.set_position(bar.length().unwrap_or_default().saturating_sub(left));
    }
}

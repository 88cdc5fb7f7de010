//! `afore hot` and `afore brief`.

use std::path::{Path, PathBuf};

use afore_memory::{HotChanges, Memory};
use afore_model::{Error, Id, IoContext, Result};
use afore_operations::ReadBrief;
use serde_json::json;

use super::input::text_or_stdin;
use super::output::Output;
use crate::{process, programs};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// The project whose hot memory it is [default: the current one]
    #[arg(long, short, global = true)]
    project: Option<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print hot memory as Markdown (the default)
    Show,
    /// Edit it in $VISUAL or $EDITOR
    Edit,
    /// Apply an edited copy of what `afore hot` printed
    Apply {
        /// The Markdown file, or - for standard input
        file: PathBuf,
    },
}

pub fn run(Args { action, project }: Args, output: &mut Output) -> Result<()> {
    let changes = match action.unwrap_or(Action::Show) {
        Action::Show => {
            let hot = process::open()?.hot_to_edit(project.as_deref())?;
            let (markdown, mut value) = (hot.to_markdown(), json!(hot));
            value["markdown"] = markdown.clone().into();
            return output.print(&value, |page| page.text(markdown));
        }
        Action::Edit if output.is_json() => {
            return Err(Error::invalid("With --json nothing prompts. Use `afore hot apply FILE`."));
        }
        Action::Edit => process::writing(|memory| edit(memory, project.as_deref()))?,
        Action::Apply { file } => {
            let markdown =
                if file == Path::new("-") { text_or_stdin("-".into())? } else { afore_memory::read_text(&file)? };
            process::writing(|memory| memory.apply_hot_in(&markdown, project.as_deref()))?
        }
    };
    output.print(&changes, |page| {
        page.line(format_args!("{} added, {} revised, {} unpinned.", changes.added, changes.revised, changes.unpinned));
        page.warnings(&changes.warnings);
    })
}

/// If the edit cannot be applied its file stays, so that the typing is not lost.
fn edit(memory: &mut Memory, project: Option<&str>) -> Result<HotChanges> {
    let file = memory.environment().data.join(format!("hot-{}.md", Id::random().short()));
    std::fs::write(&file, memory.hot_to_edit(project)?.to_markdown()).at("write", &file)?;
    let editor = ["VISUAL", "EDITOR"].iter().find_map(|name| memory.environment().variable(name)?.into_string().ok());
    let editor = editor.unwrap_or_else(|| if cfg!(windows) { "notepad" } else { "vi" }.to_owned());
    let words = programs::words(&editor).unwrap_or_else(|| vec![editor.clone()]);
    if !programs::command(&words[0]).args(&words[1..]).arg(&file).status().is_ok_and(|status| status.success()) {
        if let Err(cause) = std::fs::remove_file(&file) {
            tracing::warn!(path = %file.display(), %cause, "could not remove the copy of hot memory");
        }
        return Err(Error::invalid(format!(
            "The editor {editor:?} failed, so nothing was changed. Check $VISUAL and $EDITOR."
        )));
    }
    let kept =
        |error: Error| Error::new(error.code, format!("{error} Your edit is kept: afore hot apply {}", file.display()));
    let changes =
        afore_memory::read_text(&file).and_then(|markdown| memory.apply_hot_in(&markdown, project)).map_err(kept)?;
    std::fs::remove_file(&file).at("remove", &file).map(|()| changes)
}

pub fn brief(request: ReadBrief, output: &mut Output) -> Result<()> {
    let brief = process::run(request)?;
    output.print(&brief, |page| match brief.text.as_str() {
        "" => page.remark("Nothing to brief: no pinned notes, rules, cards, diary entries or sessions here."),
        text => page.line(text),
    })
}

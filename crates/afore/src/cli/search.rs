//! `afore search`.

use afore_memory::{Category, Citation, Details, Hit, Mode, SearchOptions, SearchResults};
use afore_model::{Harness, Result, Role};

use super::one_of;
use super::output::{FAINT, ID, MATCH, Output, PLAIN, Page, STRONG, local};

/// A hit shows at most this many lines of its passage, starting near the first match.
const LINES: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// Words, a question or an identifier; "quotes" make a phrase, and a final * a prefix
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    query: Vec<String>,
    /// How to match: `literal` finds every item that holds the exact text
    #[arg(long, default_value = "auto", value_parser = one_of::<Mode>(Mode::NAMES.iter().copied()))]
    mode: Mode,
    /// Only this project, by name or folder [default: all, the current one first]
    #[arg(long, short)]
    project: Option<String>,
    /// Only these kinds of item
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Category>(Category::all().map(Category::name)))]
    kind: Vec<Category>,
    /// Only notes with this tag; repeat to require more
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
    /// Only messages in this role
    #[arg(long, value_parser = one_of::<Role>(Role::NAMES.iter().copied()))]
    role: Option<Role>,
    /// Only this harness
    #[arg(long, value_parser = one_of::<Harness>(Harness::NAMES.iter().copied()))]
    harness: Option<Harness>,
    /// Only this session and its subagents
    #[arg(long, value_name = "ID")]
    session: Option<String>,
    /// Only conversations that read or changed this file; without a query, list them
    #[arg(long, value_name = "PATH")]
    file: Option<String>,
    /// Only from this date on: 2026-05-31, 2026-05, yesterday, 3d
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Only up to and including this date
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// How many hits to show
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10)]
    limit: usize,
    /// How many hits to pass over
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: usize,
    /// Show why each hit ranks where it does
    #[arg(long)]
    explain: bool,
    /// Do not ask hubs about projects that this machine does not subscribe to
    #[arg(long)]
    local: bool,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let Args {
        query,
        mode,
        project,
        kind: kinds,
        tags,
        role,
        harness,
        session,
        file,
        since,
        until,
        limit,
        offset,
        explain,
        local,
    } = args;
    let defaults = SearchOptions::new(query.join(" "));
    let options = SearchOptions {
        mode,
        project,
        kinds,
        tags,
        role,
        harness,
        session,
        file,
        since,
        until,
        limit,
        offset,
        explain,
        ..defaults
    };
    let mut memory = crate::process::open()?;
    let results = if local { memory.search(&options) } else { afore_sync::remote::search(&mut memory, &options) }?;
    output.print(&results, |page| describe(page, &results))
}

fn describe(page: &mut Page, results: &SearchResults) {
    for hit in &results.hits {
        heading(page, &hit.citation);
        passage(page, hit);
        if let Some(signals) = hit.explain.and_then(|signals| serde_json::to_value(signals).ok()) {
            let parts = signals
                .as_object()
                .into_iter()
                .flatten()
                .filter_map(|(name, value)| Some(format!("{name} {:.2}", value.as_f64()?)));
            let parts = parts.collect::<Vec<_>>().join(", ");
            page.styled(FAINT, format_args!("  score {:.2}, confidence {:.2}: {parts}\n", hit.score, hit.confidence));
        }
        let copies = (hit.copies > 0).then(|| format!("and {} more like it", hit.copies));
        let footer = place(&hit.citation).into_iter().chain(copies).collect::<Vec<_>>().join(" ");
        page.styled(FAINT, if footer.is_empty() { footer } else { format!("  {footer}\n") }).line("");
    }
    for (typed, meant) in &results.corrections {
        page.remark(format_args!("{typed:?} occurs nowhere, so {meant:?} was searched too."));
    }
    page.warnings(&results.warnings);
    match (results.hits.first(), results.next_offset) {
        (None, _) => page.remark("Nothing found."),
        (Some(hit), None) => page.remark(format_args!("Read on: afore show {}", hit.citation.id.short())),
        (Some(hit), Some(next)) => {
            page.remark(format_args!("Read on: afore show {}    More: --offset {next}", hit.citation.id.short()))
        }
    }
}

/// The line that says what an item is and whence.
pub fn heading(page: &mut Page, citation: &Citation) {
    page.styled(ID, citation.id.short()).text("  ");
    page.styled(STRONG, citation.label()).text(format_args!(
        " · {} · {} · {}",
        local(citation.time),
        citation.project,
        citation.author
    ));
    page.text(citation.hub.as_ref().map(|hub| format!(" · on {hub}")).unwrap_or_default());
    page.styled(FAINT, citation.title.as_ref().map(|title| format!(" · {title}")).unwrap_or_default()).line("");
    if let Some(Details::Note(note)) = &citation.details {
        let labels: Vec<String> =
            note.topic.iter().cloned().chain(note.tags.iter().map(|tag| format!("#{tag}"))).collect();
        page.styled(FAINT, if labels.is_empty() { String::new() } else { format!("  {}\n", labels.join(" ")) });
    }
    if let Some(caveat) = citation.details.as_ref().and_then(Details::caveat) {
        page.styled(MATCH, format_args!("  {caveat}")).line("");
    }
}

/// `path:line`.
pub fn place(citation: &Citation) -> Option<String> {
    let source = citation.source.as_ref()?;
    let line = source.line.map(|line| format!(":{line}")).unwrap_or_default();
    Some(format!("{}{line}{}", source.path, if source.exists { "" } else { " (not on this machine)" }))
}

fn passage(page: &mut Page, hit: &Hit) {
    let is_marked = |position: usize| hit.highlights.iter().any(|(from, to)| (*from..*to).contains(&position));
    let marked: Vec<(char, bool)> =
        hit.text.chars().enumerate().map(|(position, c)| (c, is_marked(position))).collect();
    let lines: Vec<_> =
        marked.split(|(c, _)| *c == '\n').filter(|line| line.iter().any(|(c, _)| !c.is_whitespace())).collect();
    let first_match = lines.iter().position(|line| line.iter().any(|(_, marked)| *marked)).unwrap_or_default();
    let first = first_match.saturating_sub(1).min(lines.len().saturating_sub(LINES));
    let last = lines.len().min(first + LINES).saturating_sub(1);
    let goes_on = last + 1 < lines.len() || hit.offset + marked.len() < hit.total_chars;
    for (number, line) in lines.iter().enumerate().skip(first).take(LINES) {
        page.text(if number == first && (first > 0 || hit.offset > 0) { "  … " } else { "  " });
        for run in line.chunk_by(|a, b| a.1 == b.1) {
            page.styled(if run[0].1 { MATCH } else { PLAIN }, run.iter().map(|(c, _)| c).collect::<String>());
        }
        page.line(if number == last && goes_on { " …" } else { "" });
    }
}

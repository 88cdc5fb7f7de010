//! Arguments and printing that the commands for deliberate memory share.

use std::io::Read;

use afore_memory::{ListOptions, Listing, Saved};
use afore_model::{Code, Error, Result};
use serde_json::json;

use super::output::{FAINT, ID, MATCH, Output, Page};
use super::search::heading;

/// How many entries a person sees unless they ask. A program gets all.
const TERMINAL_LIMIT: usize = 20;
const MAX_INPUT_BYTES: u64 = 4 << 20;

#[derive(clap::Args, Default)]
pub struct ListArgs {
    /// Only this project, by name or folder, or `global`
    #[arg(long, short)]
    project: Option<String>,
    /// Only from this date on
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Only up to and including this date
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// How many to show [default: 20, or all with --json]
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<usize>,
    /// How many to pass over
    #[arg(long, value_name = "N", default_value_t = 0)]
    offset: usize,
}

impl ListArgs {
    pub fn options(self, output: &Output) -> ListOptions {
        let Self { project, since, until, limit, offset } = self;
        ListOptions { project, since, until, offset, limit: limit.or((!output.is_json()).then_some(TERMINAL_LIMIT)) }
    }
}

/// The argument itself, or for `-` standard input without its last line break.
pub fn text_or_stdin(argument: String) -> Result<String> {
    // A text may start with a bullet, so the parser lets a mistyped flag through.
    let is_like_flag = argument.starts_with("--") && !argument.contains(char::is_whitespace);
    if is_like_flag && std::env::args_os().all(|word| word != "--") {
        return Err(Error::invalid(format!("There is no flag {argument}. If that is the text, put -- before it.")));
    }
    if argument != "-" {
        return Ok(argument);
    }
    let mut bytes = Vec::new();
    std::io::stdin()
        .take(MAX_INPUT_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| Error::io("read", "standard input".as_ref(), &cause))?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return Err(Error::new(
            Code::TooLarge,
            format!("The input is over {MAX_INPUT_BYTES} bytes, so nothing was stored."),
        ));
    }
    let text =
        String::from_utf8(bytes).map_err(|_| Error::invalid("The input is not UTF-8 text, so nothing was stored."))?;
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned())
}

/// Prints a list, whose JSON field is `name`.
pub fn print_listing(output: &mut Output, name: &str, listing: &Listing) -> Result<()> {
    output.print(
        &json!({ name: listing.items, "next_offset": listing.next_offset, "warnings": listing.warnings }),
        |page| {
            for kept in &listing.items {
                heading(page, &kept.citation);
                indented(page, &kept.text);
                page.line("");
            }
            page.warnings(&listing.warnings);
            match listing.next_offset {
                Some(next) => page.remark(format_args!("More: --offset {next}")),
                None if listing.items.is_empty() => page.remark(format_args!("No {name}.")),
                None => {}
            }
        },
    )
}

pub fn print_saved(output: &mut Output, saved: &Saved) -> Result<()> {
    print_changed(output, saved, "Already had")
}

/// `verb` says what became of an item that was there before.
pub fn print_changed(output: &mut Output, saved: &Saved, verb: &str) -> Result<()> {
    output.print(saved, |page| {
        page.text(format_args!("{} {} ", if saved.created { "Saved" } else { verb }, saved.citation.label()));
        page.styled(ID, saved.citation.id.short()).line(format_args!(" in {}", saved.citation.project));
        for similar in &saved.similar {
            page.styled(MATCH, format_args!("Possible {}: ", similar.relation))
                .styled(ID, similar.id.short())
                .line(format_args!("  {}", similar.text));
        }
        for rule in &saved.rules {
            page.styled(FAINT, "Related rule: ").line(&rule.text);
        }
        page.warnings(&saved.warnings);
    })
}

pub fn indented(page: &mut Page, text: &str) {
    text.lines().for_each(|line| page.line(format_args!("  {line}")));
}

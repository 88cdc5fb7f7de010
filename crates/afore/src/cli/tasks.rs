//! `afore task`.

use afore_memory::{CardView, Memory};
use afore_model::Result;

use super::common::{ListArgs, indented, print_changed, print_listing, text_or_stdin};
use super::output::{FAINT, Output, Page, STRONG, local};
use super::search::heading;
use crate::process;

#[derive(clap::Args)]
pub struct Which {
    /// Its title or id
    title: String,
    /// Its project [default: the current one, or else any]
    #[arg(long, short)]
    project: Option<String>,
}

impl Which {
    fn with(self, act: impl FnOnce(&mut Memory, &str) -> Result<CardView>) -> Result<CardView> {
        let mut memory = process::open()?;
        let id = memory.card_id(&self.title, self.project.as_deref())?;
        act(&mut memory, &id)
    }
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// Save a card, replacing one of the same title
    Save {
        /// Its title
        title: String,
        /// The state of the work, or - to read it from standard input
        #[arg(allow_hyphen_values = true)]
        text: String,
        /// Its project [default: the current one]
        #[arg(long, short)]
        project: Option<String>,
        /// Open it in this session too
        #[arg(long, value_name = "ID")]
        session: Option<String>,
    },
    /// List active cards, the most recently saved first
    List {
        /// Put the cards on this subject first
        about: Option<String>,
        /// Finished cards too
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Read a card, with what the user said while it was open
    Show {
        #[command(flatten)]
        card: Which,
    },
    /// Open a card in a session, whose user's messages it then collects
    Open {
        #[command(flatten)]
        card: Which,
        /// The harness's id for the session
        #[arg(long, value_name = "ID")]
        session: String,
    },
    /// Stop a card collecting messages
    Close {
        #[command(flatten)]
        card: Which,
        /// Only in this session
        #[arg(long, value_name = "ID")]
        session: Option<String>,
    },
    /// Mark a card as finished
    Done {
        #[command(flatten)]
        card: Which,
    },
    /// Make a finished card active again
    Reopen {
        #[command(flatten)]
        card: Which,
    },
}

pub fn run(action: Action, output: &mut Output) -> Result<()> {
    let card = match action {
        Action::Save { title, text, project, session } => {
            let text = text_or_stdin(text)?;
            return print_changed(
                output,
                &process::writing(|memory| memory.save_card(&title, &text, project.as_deref(), session.as_deref()))?,
                "Replaced",
            );
        }
        Action::List { about, all, list } => {
            let mut cards = process::open()?.cards(about.as_deref(), all, &list.options(output))?;
            for card in cards.items.iter_mut().filter(|_| !output.is_json()) {
                card.text = afore_model::text::one_line(&card.text, 100);
            }
            return print_listing(output, "cards", &cards);
        }
        Action::Show { card } => card.with(|memory, id| memory.card(id))?,
        Action::Open { card, session } => card.with(|memory, id| memory.open_card(id, &session))?,
        Action::Close { card, session } => card.with(|memory, id| memory.close_card(id, session.as_deref()))?,
        Action::Done { card } => card.with(|memory, id| memory.set_card_done(id, true))?,
        Action::Reopen { card } => card.with(|memory, id| memory.set_card_done(id, false))?,
    };
    output.print(&card, |page| describe(page, &card))
}

fn describe(page: &mut Page, card: &CardView) {
    heading(page, &card.citation);
    indented(page, &card.text);
    if !card.user_words.is_empty() {
        page.styled(STRONG, "\nThe user's own words").line("");
    }
    for words in &card.user_words {
        page.styled(FAINT, local(words.time)).line("");
        indented(page, &words.text);
    }
    if !card.open_in.is_empty() {
        page.styled(FAINT, format_args!("\nOpen in: {}", card.open_in.join(", "))).line("");
    }
}

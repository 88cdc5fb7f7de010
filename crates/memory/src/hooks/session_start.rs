//! Gives a model with an empty context the guidance, the briefing and its open cards.

use afore_model::{Id, Result};
use afore_sources::dialect::Briefing;
use afore_store::Label;

use crate::briefing::brief::{BriefOptions, hot_section};
use crate::briefing::frame::framed;
use crate::briefing::section::{Section, fit};
use crate::hooks::event::Moment;
use crate::hooks::first_brief;
use crate::hooks::quirks::{self, has_standing_text};
use crate::hooks::responder::{RESERVED_BYTES, Responder, Telling};
use crate::hooks::state::Reminder;
use crate::hooks::told_log::ToldKind;
use crate::saved::cards::active;
use crate::saved::notes::hot::{self, Hot};

const NO_CARD_AFTER_COMPACTION: &str = "The conversation was compacted, and no task card is open. If the work goes on, \
    save one now with the `task` tool, while you still have the details. `search` finds what the summary left out.";
/// Where room is short, open cards take this much before the briefing gets any.
const CARD_BYTES: usize = 4_000;

impl Responder<'_> {
    pub(super) fn start(&mut self) -> Result<()> {
        let is_in_history = matches!(self.event.moment, Moment::Resumed) && self.state.is_briefed;
        match quirks::briefing(self.event.harness) {
            Briefing::AtFirstPrompt => self.state.is_briefed = is_in_history,
            Briefing::AtStart if is_in_history => {}
            Briefing::InSystemPrompt { keeps_cards: true } => self.brief_session(0)?,
            Briefing::AtStart | Briefing::InSystemPrompt { keeps_cards: false } => {
                self.state.cards.clear();
                self.brief_session(0)?;
            }
        }
        Ok(())
    }

    /// At a prompt: briefs a session whose start or compaction went unanswered.
    pub(super) fn brief_if_due(&mut self) -> Result<()> {
        let has_compacted = self.has_compacted_unannounced();
        if has_compacted && self.state.prompts > 1 {
            self.brief_after_compaction(RESERVED_BYTES)
        } else if !self.state.is_briefed && !has_standing_text(self.event.harness) {
            self.state.cards.clear();
            self.brief_session(RESERVED_BYTES)
        } else {
            Ok(())
        }
    }

    pub(super) fn brief_after_compaction(&mut self, reserved: usize) -> Result<()> {
        self.state.cards.clear();
        self.brief_session(reserved + NO_CARD_AFTER_COMPACTION.len())?;
        if self.state.cards.is_empty() && self.settings.nudges.cards {
            self.remind(Reminder::CardAfterCompaction, NO_CARD_AFTER_COMPACTION);
        }
        Ok(())
    }

    fn brief_session(&mut self, reserved: usize) -> Result<()> {
        let session = self.event.session.as_str();
        let for_cards =
            if active::open_card_items(self.context, self.caller, session)?.is_empty() { 0 } else { CARD_BYTES };
        let room = self.room().saturating_sub(reserved + for_cards);
        // Read first, so that a line pinned in between is told twice rather than never.
        let hot = hot::hot(self.context, self.caller, None)?;
        self.state.hot = hot.lines.iter().map(|line| (line.id, line.revision)).collect();
        let options = BriefOptions { session: Some(session.to_owned()), ..BriefOptions::default() };
        self.give_briefing(first_brief::guided_brief(self.context, self.caller, &options, room)?.text, &hot);
        self.state.is_briefed = true;
        self.show_open_cards(reserved)
    }

    /// A subagent has a task of its own, so it gets only what must always hold.
    pub(super) fn brief_subagent(&mut self) -> Result<()> {
        let hot = hot::hot(self.context, self.caller, None)?;
        let (text, _) = fit(&[hot_section(&hot)], self.room());
        if !text.is_empty() {
            self.give_briefing(text, &hot);
        }
        Ok(())
    }

    fn give_briefing(&mut self, text: String, hot: &Hot) {
        let quoted = lines_in(&text, hot);
        if has_standing_text(self.event.harness) {
            self.reaction.standing = Some(framed(&text));
            self.tellings.push(Telling { kind: ToldKind::Briefing, text, quoted });
        } else {
            self.say_quoting(ToldKind::Briefing, text.trim_end().to_owned(), quoted);
        }
    }

    /// Tells of lines that were pinned, changed or removed since the model last saw hot memory.
    pub(super) fn show_hot_changes(&mut self) -> Result<()> {
        if self.state.hot.is_empty() && self.context.store.labelled(Label::Pinned)?.is_empty() {
            return Ok(());
        }
        let mut hot = hot::hot(self.context, self.caller, None)?;
        let current = hot.lines.iter().map(|line| (line.id, line.revision)).collect();
        let known = std::mem::replace(&mut self.state.hot, current);
        let heading = if known.iter().all(|line| self.state.hot.contains(line)) {
            hot.lines.retain(|line| !known.contains(&(line.id, line.revision)));
            "Added to hot memory"
        } else if hot.lines.is_empty() {
            self.say(ToldKind::Pinned, "Hot memory is now empty. Its earlier lines no longer hold.");
            return Ok(());
        } else {
            "Hot memory has changed. These lines replace all earlier ones"
        };
        let (text, _) = fit(&[Section { heading, ..hot_section(&hot) }], self.room().saturating_sub(RESERVED_BYTES));
        if !text.is_empty() {
            self.say_quoting(ToldKind::Pinned, text.trim_end().to_owned(), lines_in(&text, &hot));
        }
        Ok(())
    }
}

/// The pinned lines that found room in `text`.
fn lines_in(text: &str, hot: &Hot) -> Vec<Id> {
    hot.lines.iter().filter(|line| text.contains(&line.text)).map(|line| line.id).collect()
}

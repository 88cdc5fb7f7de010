//! Keeping a session's task cards in view, and reminding the model to write them.

use afore_model::text::{counted, head_bytes, one_line};
use afore_model::{Id, Result};
use afore_sources::Effect;

use crate::hooks::event::ToolCall;
use crate::hooks::responder::{RESERVED_BYTES, Responder};
use crate::hooks::settings::HookSettings;
use crate::hooks::state::{Reminder, SessionState};
use crate::hooks::told_log::ToldKind;
use crate::saved::cards::view::CardView;
use crate::saved::cards::{active, tasks};

const LISTED: usize = 10;
const TOO_MANY: usize = 50;
const UNSAVED_PROMPTS: u64 = 8;
/// Work is worth a card after this many changes to files, or after this many prompts and any change.
const CHANGES_FOR_A_CARD: u64 = 10;
const PROMPTS_FOR_A_CARD: u64 = 5;
const MAX_CARD_BYTES: usize = 16_000;
const CLIPPED: &str = "(Shortened. Open the card with the `task` tool to read all of it.)";

impl SessionState {
    pub(super) fn is_due_card_nudge(&self, settings: &HookSettings) -> bool {
        let is_worth_one =
            self.file_changes >= CHANGES_FOR_A_CARD || self.file_changes > 0 && self.prompts >= PROMPTS_FOR_A_CARD;
        is_worth_one && settings.nudges.cards && !self.reminders.contains(&Reminder::NoCard)
    }
}

impl Responder<'_> {
    pub(super) fn cards_at_prompt(&mut self, prompt: &str) -> Result<()> {
        self.show_open_cards(RESERVED_BYTES)?;
        let has_card = !self.state.cards.is_empty();
        self.state.prompts_since_card_save = if has_card { self.state.prompts_since_card_save + 1 } else { 0 };
        if !self.settings.nudges.cards {
            return Ok(());
        }
        if self.state.prompts == 1
            && !has_card
            && let Some(list) = self.card_list(prompt)?
        {
            self.say(ToldKind::CardList, list);
        }
        self.nudge_to_card();
        if self.state.prompts_since_card_save >= UNSAVED_PROMPTS {
            let text = format!(
                "The open task card has not been saved for {UNSAVED_PROMPTS} messages. Save it again with the `task` tool."
            );
            self.remind(Reminder::CardUnsaved, text);
        }
        Ok(())
    }

    /// Suggests a card once there is work worth one, unless the session has had one or been told of them.
    pub(super) fn nudge_to_card(&mut self) {
        let state = &mut self.state;
        let was_told =
            [Reminder::CardAfterNote, Reminder::CardAfterCompaction].iter().any(|it| state.reminders.contains(it));
        if was_told || !state.cards.is_empty() {
            state.reminders.insert(Reminder::NoCard);
        } else if state.is_due_card_nudge(self.settings) {
            let session = serde_json::json!(self.event.session);
            let text = format!(
                "There is no task card yet for this work. If it will outlast the conversation, save one with the `task` \
                 tool (session {session})."
            );
            self.remind(Reminder::NoCard, text);
        }
    }

    fn card_list(&mut self, prompt: &str) -> Result<Option<String>> {
        let titles = active::active_card_titles(self.context, self.caller, prompt)?;
        let session = serde_json::json!(self.event.session);
        if titles.is_empty() {
            return Ok(None);
        }
        let mut text = format!(
            "Active task cards, the likeliest first. If the request continues one, open it with the `task` tool (session \
             {session}) before you start."
        );
        titles.iter().take(LISTED).for_each(|title| text += &format!("\n- {}", head_bytes(title, 130)));
        if titles.len() > LISTED {
            text += &format!("\n- And {} more, which `list` shows.", titles.len() - LISTED);
        }
        if titles.len() >= TOO_MANY {
            text += "\nThat is a lot. Offer to mark the finished ones as done.";
        }
        Ok(Some(text))
    }

    /// Shows the open cards that the model has not seen as they now are, leaving `reserved` bytes.
    pub(super) fn show_open_cards(&mut self, reserved: usize) -> Result<()> {
        let open = self.open_cards()?;
        let unseen: Vec<Id> = open.iter().filter(|card| !self.state.cards.contains(card)).map(|(id, _)| *id).collect();
        let each = (self.room().saturating_sub(reserved) / unseen.len().max(1)).min(MAX_CARD_BYTES);
        for id in unseen {
            let text = render(&tasks::card(self.context, self.caller, &id.to_string())?, each);
            self.say_quoting(ToldKind::Card, text, vec![id]);
        }
        self.state.cards = open;
        Ok(())
    }

    pub(super) fn cards_after(&mut self, call: &ToolCall) -> Result<()> {
        let (Effect::OwnTool(name) | Effect::OwnCommand(name)) = &call.effect else { return Ok(()) };
        if name == "task" {
            // An MCP server is not told which conversation is calling, and a model may not say.
            if let (Some("save" | "open"), Some(title)) = (call.text("action"), call.text("title"))
                && let Ok(id) = tasks::card_id(self.context, self.caller, title, call.text("project"))
            {
                tasks::open_card(self.context, self.caller, &id, &self.event.session)?;
                self.state.cards.retain(|(known, _)| known.to_string() != id);
                self.state.cards.extend(self.open_cards()?.into_iter().find(|(open, _)| open.to_string() == id));
            }
            if call.saves() {
                self.state.prompts_since_card_save = 0;
                self.state.reminders.remove(&Reminder::CardUnsaved);
            }
        } else if name == "remember" && self.settings.nudges.cards && self.open_cards()?.is_empty() {
            let text = "No task card is open. If that note records the progress of longer work, keep a card with the \
                        `task` tool too: a later session is shown cards, but must search for notes.";
            self.remind(Reminder::CardAfterNote, text);
        }
        Ok(())
    }

    fn open_cards(&self) -> Result<Vec<(Id, u64)>> {
        let items = active::open_card_items(self.context, self.caller, &self.event.session)?;
        items.iter().map(|card| Ok((card.id, self.context.store.revision(card)?))).collect()
    }
}

/// The rule, the card and the person's words in about `budget` bytes. The latest words get at least half.
fn render(card: &CardView, budget: usize) -> String {
    let mut text =
        format!("## Open task card: {}\n{}\n", card.citation.title.as_deref().unwrap_or_default(), card.rule);
    let mut left = budget.saturating_sub(text.len() + CLIPPED.len() + 100);
    let mut for_words = left.saturating_sub(card.text.len()).max(left / 2);
    let mut words = Vec::new();
    for said in card.user_words.iter().rev() {
        let line = format!("\n- {}", one_line(&said.text, 1_000));
        if line.len() > for_words {
            break;
        }
        (for_words, left) = (for_words - line.len(), left - line.len());
        words.push(line);
    }
    let (body, omitted) = (head_bytes(&card.text, left), card.words_omitted + card.user_words.len() - words.len());
    // Quoted, so that nothing a model saved can pass for the section below.
    let quoted: String = body.lines().map(|line| format!("> {line}\n")).collect();
    text += head_bytes(&quoted, left).trim_end();
    if !words.is_empty() {
        let earlier =
            if omitted > 0 { format!(" ({} left out)", counted(omitted, "earlier message")) } else { String::new() };
        text += &format!("\n### The user's own words, recorded by afore{earlier}");
        text.extend(words.into_iter().rev());
    }
    if body.len() < card.text.len() || quoted.len() > left || omitted > card.words_omitted {
        text += &format!("\n{CLIPPED}");
    }
    text
}

//! What to do and say at each moment of a conversation.
//!
//! Text is only ever added at the end of the conversation, or to the system prompt on waking, so that a provider's
//! prompt cache stays valid.

mod capture;
mod compaction;
mod event;
mod faults;
mod gate;
mod nudges;
mod promote;
mod recall;
mod settings;
mod state;
mod tasks;
mod waking;

use std::time::Duration;

use afore_model::{Harness, Result};
use afore_sources::Effect;
pub use capture::{CaptureQueue, CaptureRequest};
pub use event::{HookEvent, Moment, Reaction, Refusal, ToolCall};
pub use settings::HOOK_TIMEOUT_MS;
pub(crate) use settings::HookSettings;
use state::{Reminder, SessionState, StateFile};

use crate::frame::{FRAME_BYTES, framed, unframed};
use crate::{Config, Environment, Memory};

/// Claude Code reports these as prompts, though no person typed them.
const RELAYED: [&str; 3] = ["<task-notification>", "<teammate-message", "<agent-notification>"];
/// What a prompt's answer keeps free for mail and reminders.
const RESERVED_BYTES: usize = 3_500;

/// The hooks of one data folder. The store is opened only for the events that need it.
pub struct Hooks {
    environment: Environment,
    settings: HookSettings,
}

impl Hooks {
    /// Reads the configuration.
    pub fn load(environment: Environment) -> Result<Self> {
        Ok(Self { settings: Config::load(&environment.config_file())?.hooks, environment })
    }

    /// For a conversation whose working directory is `cwd`.
    #[must_use]
    pub fn in_folder(mut self, cwd: std::path::PathBuf) -> Self {
        self.environment.cwd = cwd;
        self
    }

    /// How long an agent may be kept waiting.
    pub fn timeout(&self) -> Duration {
        Duration::from_millis(self.settings.timeout_ms)
    }

    /// What to store after `event`, if anything. A start catches up on sessions that ended without notice.
    pub fn capture_for(&self, event: &HookEvent) -> Option<CaptureRequest> {
        let transcript = match event.moment {
            Moment::Pause => event.transcript.clone(),
            Moment::Started | Moment::Resumed if !event.is_subagent && self.environment.allows_background() => None,
            _ => return None,
        };
        self.settings.capture.then_some(CaptureRequest { harness: event.harness, transcript })
    }

    /// Decides what to say about `event`, and notes that it has been said.
    pub fn react(&self, event: &HookEvent) -> Result<Reaction> {
        let is_idle = match &event.moment {
            Moment::Pause => true,
            Moment::Prompt(prompt) => event.is_subagent || RELAYED.iter().any(|tag| prompt.starts_with(tag)),
            Moment::BeforeTool(call) => call.own().is_none() || !call.saves(),
            Moment::AfterTool(call) => call.effect == Effect::Other && event.harness != Harness::Gemini,
            Moment::Started | Moment::Resumed | Moment::Compacted => false,
        };
        if is_idle {
            return Ok(Reaction::default());
        }
        let (file, state) = StateFile::open(&self.environment, event)?;
        let memory = Memory::open(self.environment.clone())?.for_agent(event.harness.name());
        let mut exchange = Exchange {
            memory,
            settings: &self.settings,
            event,
            state,
            said: Vec::new(),
            reaction: Reaction::default(),
        };
        exchange.run()?;
        file.save(&exchange.state)?;
        let context = (!exchange.said.is_empty()).then(|| framed(&exchange.said.join("\n\n")));
        Ok(Reaction { context, ..exchange.reaction })
    }
}

impl Reaction {
    /// For a session that could not be briefed, which must not take a broken memory for an empty one.
    pub fn unavailable(cause: &str) -> Self {
        let context =
            format!("Long-term memory (afore) could not be read just now, so do not take it for empty. {cause}");
        let notice = format!("afore could not read its memory. {cause}");
        Self { context: Some(framed(&context)), notice: Some(notice), ..Self::default() }
    }
}

/// One event, while it is being answered.
struct Exchange<'a> {
    memory: Memory,
    settings: &'a HookSettings,
    event: &'a HookEvent,
    state: SessionState,
    /// Paragraphs for the end of the conversation.
    said: Vec<String>,
    reaction: Reaction,
}

impl Exchange<'_> {
    fn run(&mut self) -> Result<()> {
        match &self.event.moment {
            Moment::Started | Moment::Resumed | Moment::Compacted if self.event.is_subagent => self.brief_subagent(),
            Moment::Started | Moment::Resumed => self.start(),
            Moment::Compacted => self.wake_after_compaction(0),
            Moment::Prompt(prompt) => self.prompt(&unframed(prompt)),
            Moment::BeforeTool(call) => self.guard(call),
            Moment::AfterTool(call) => self.after_tool(call),
            Moment::Pause => Ok(()),
        }
    }

    fn prompt(&mut self, prompt: &str) -> Result<()> {
        self.memory.environment.note_hook_use(self.event.harness);
        self.state.prompts += 1;
        self.wake_if_due()?;
        self.show_hot_changes()?;
        self.cards_at_prompt(prompt)?;
        let mail = self.memory.mail_news(&self.event.session, &mut self.state.mail)?;
        self.said.extend(mail);
        self.nudge_to_diary(1);
        if !self.recall(prompt)? {
            self.nudge_to_recall(prompt);
        }
        Ok(())
    }

    fn after_tool(&mut self, call: &ToolCall) -> Result<()> {
        self.state.file_changes += u64::from(call.effect == Effect::ChangesFiles);
        self.state.has_saved |= call.saves();
        self.warn_of(call)?;
        if !self.event.is_subagent {
            self.cards_after(call)?;
            self.nudge_to_promote(call)?;
            self.nudge_to_diary(nudges::CHANGES_WITHIN_A_TURN);
            if self.has_compacted_unannounced() {
                self.wake_after_compaction(0)?;
            }
        }
        Ok(())
    }

    /// Says `text`, unless this session has had the reminder.
    fn remind(&mut self, reminder: Reminder, text: impl Into<String>) {
        if self.state.reminders.insert(reminder) {
            self.said.push(text.into());
        }
    }

    /// The bytes that another paragraph may take.
    fn room(&self) -> usize {
        let used: usize = self.said.iter().map(|text| text.len() + 2).sum();
        event::max_bytes(self.event.harness).saturating_sub(used + FRAME_BYTES)
    }
}

//! Decides which events need an answer, and runs the steps for each kind.

use std::time::Duration;

use afore_model::Result;
use afore_sources::Effect;

use crate::briefing::frame::{framed, unframed};
use crate::config::Config;
use crate::context::Context;
use crate::environment::Environment;
use crate::history::asking_session;
use crate::hooks::capture_queue::CaptureRequest;
use crate::hooks::event::{HookEvent, Moment, Reaction, ToolCall};
use crate::hooks::quirks;
use crate::hooks::responder::Responder;
use crate::hooks::settings::{Fixes, HookSettings};
use crate::hooks::state::{SessionState, StateFile};
use crate::hooks::store_mark;
use crate::hooks::told_log::ToldKind;
use crate::logging::OrLog;
use crate::mail::news;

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

    /// Whether conversations are stored without being asked for.
    pub fn captures(&self) -> bool {
        self.settings.capture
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
        let is_active = match &event.moment {
            Moment::Started | Moment::Resumed | Moment::Prompt(_) => !event.is_subagent,
            Moment::BeforeTool(call) => call.own().is_some(),
            Moment::Compacted | Moment::AfterTool(_) | Moment::Pause => false,
        };
        if is_active {
            asking_session::record(&self.environment, event.harness, &event.session);
        }
        let is_idle = match &event.moment {
            Moment::Pause => true,
            Moment::Prompt(prompt) => event.is_subagent || afore_sources::harness::is_relayed(prompt),
            Moment::BeforeTool(call) => call.own().is_none() || !call.saves(),
            Moment::Started | Moment::Resumed | Moment::Compacted | Moment::AfterTool(_) => false,
        };
        if is_idle {
            return Ok(Reaction::default());
        }
        let (file, mut state) = StateFile::open(&self.environment, event)?;
        if let Moment::AfterTool(call) = &event.moment {
            state.file_changes += u64::from(call.effect == Effect::ChangesFiles);
            if self.is_ordinary(event, call, &state) {
                return file.save(&state).map(|()| Reaction::default());
            }
        }
        let (mut context, person) = Context::open(self.environment.clone())?;
        // A hook reads few of the store's pages twice.
        let _usual = context.store.shrink_cache()?;
        let caller = person.agent(event.harness.name());
        let mut responder = Responder {
            context: &mut context,
            caller: &caller,
            settings: &self.settings,
            event,
            state,
            said: Vec::new(),
            reaction: Reaction::default(),
            tellings: Vec::new(),
        };
        responder.run()?;
        file.save(&responder.state)?;
        responder.log_tellings().or_log("note what an agent was told");
        let context = (!responder.said.is_empty()).then(|| framed(&responder.said.join("\n\n")));
        Ok(Reaction { context, ..responder.reaction })
    }

    /// Whether there can be nothing to say after `call`, which is so for most.
    fn is_ordinary(&self, event: &HookEvent, call: &ToolCall, state: &SessionState) -> bool {
        let may_nudge = || state.is_due_diary_nudge(&self.settings) || state.is_due_card_nudge(&self.settings);
        (call.effect == Effect::Other || call.effect == Effect::ChangesFiles && !may_nudge())
            && quirks::compaction_test(event.harness).is_none()
            && failure_to_look_up(call, self.settings.fixes, state).is_none()
            && !may_have_mail(&self.environment, event, state)
    }
}

fn failure_to_look_up<'a>(call: &'a ToolCall, limits: Fixes, state: &SessionState) -> Option<&'a str> {
    call.failure.as_deref().filter(|_| limits.enabled && state.fixes.len() < limits.max_session_hints)
}

/// Mail is for the agent that talks to the person. It is first looked for at a prompt.
fn may_have_mail(environment: &Environment, event: &HookEvent, state: &SessionState) -> bool {
    !event.is_subagent && state.mail_mark.is_some_and(|mark| mark != store_mark::current(environment))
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

impl Responder<'_> {
    fn run(&mut self) -> Result<()> {
        match &self.event.moment {
            Moment::Started | Moment::Resumed | Moment::Compacted if self.event.is_subagent => self.brief_subagent(),
            Moment::Started | Moment::Resumed => self.start(),
            Moment::Compacted => self.brief_after_compaction(0),
            Moment::Prompt(prompt) => self.prompt(prompt),
            Moment::BeforeTool(call) => self.guard(call),
            Moment::AfterTool(call) => self.after_tool(call),
            Moment::Pause => Ok(()),
        }
    }

    fn prompt(&mut self, whole: &str) -> Result<()> {
        let prompt = &unframed(whole);
        self.context.environment.note_hook_use(self.event.harness);
        self.state.prompts += 1;
        self.brief_if_due()?;
        self.show_hot_changes()?;
        self.cards_at_prompt(prompt)?;
        self.show_mail()?;
        self.nudge_to_diary();
        // A prompt with a frame is a handoff or one of our commands, and brings what it needs.
        let is_ours = prompt.len() < whole.len();
        if is_ours || !self.recall_the_past(prompt)? {
            self.recall(prompt);
        }
        Ok(())
    }

    fn show_mail(&mut self) -> Result<()> {
        // Taken first, so that mail which arrives in between is looked for again.
        self.state.mail_mark = Some(store_mark::current(&self.context.environment));
        // What a subagent may have got in its parent's place does not count as delivered, so the next prompt repeats it.
        let is_in_passing =
            matches!(self.event.moment, Moment::AfterTool(_)) && !quirks::marks_subagents(self.event.harness);
        let seen = if is_in_passing { &mut self.state.mail_in_passing } else { &mut self.state.mail };
        let mail = news::mail_news(self.context, self.caller, &self.event.session, seen, !is_in_passing)?;
        if let Some(mail) = mail {
            self.say(ToldKind::Mail, mail);
        }
        Ok(())
    }

    fn after_tool(&mut self, call: &ToolCall) -> Result<()> {
        self.state.has_saved |= call.saves();
        self.warn_of(call)?;
        if let Some(output) = failure_to_look_up(call, self.settings.fixes, &self.state) {
            self.show_fix(output)?;
        }
        if !self.event.is_subagent {
            self.cards_after(call)?;
            self.nudge_to_promote(call)?;
            self.nudge_to_diary();
            self.nudge_to_card();
            if may_have_mail(&self.context.environment, self.event, &self.state) {
                self.show_mail()?;
            }
            if self.has_compacted_unannounced() {
                self.brief_after_compaction(0)?;
            }
        }
        Ok(())
    }
}

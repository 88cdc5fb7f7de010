//! Diaries: what each agent did, tried and learnt, in its own words.

use afore_model::{Body, Diary, Id, Kind, Result, Time};
use afore_store::{Draft, Label};

use crate::input::MAX_TEXT_CHARS;
use crate::{ListOptions, Listing, Memory, Saved};

impl Memory {
    /// Adds an entry to the diary of `agent`, or else of whoever is writing.
    pub fn write_diary(
        &mut self,
        text: &str,
        agent: Option<&str>,
        topic: Option<&str>,
        project: Option<&str>,
    ) -> Result<Saved> {
        let mut intake = self.intake();
        let agent = intake.name("agent", agent.unwrap_or(&self.actor))?.to_lowercase();
        let entry = Diary {
            agent,
            former: None,
            topic: intake.optional_name("topic", topic)?,
            text: intake.text("entry", text, MAX_TEXT_CHARS)?,
        };
        let (id, warnings, destination) = (Id::random(), intake.warnings(), self.destination(project)?);
        self.keep(|writer, author| {
            let scope = destination.scope(writer, author)?;
            writer.put(&Draft::new(id, Time::now(), entry), scope, author)
        })?;
        self.saved(id, true, warnings)
    }

    /// Entries of every agent on every machine, or of one `agent` or `agent@device`, newest first.
    pub fn diary(&self, agent: Option<&str>, topic: Option<&str>, options: &ListOptions) -> Result<Listing> {
        let agent = agent.map(str::to_lowercase);
        self.list(topic.map_or(Label::Kind(Kind::Diary), Label::Topic), options, |item, body| {
            let Body::Diary(entry) = body else { return false };
            let address = || {
                self.store
                    .attributed(item.record)
                    .map(|envelope| format!("{}@{}", entry.agent, envelope.device().to_lowercase()))
            };
            agent.as_ref().is_none_or(|agent| *agent == entry.agent || address().as_ref() == Ok(agent))
        })
    }
}

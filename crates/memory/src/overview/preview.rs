//! A look at an agent's briefing.

use std::mem::replace;

use afore_model::{Harness, Result};

use crate::{Audience, Brief, BriefOptions, Memory};

impl Memory {
    /// What an agent in `harness` would be told on waking in `project`. Looking changes nothing.
    pub fn preview_brief(&mut self, project: &str, harness: Harness) -> Result<Brief> {
        // A sealed project is briefed to the agents inside it, which is where this one would be.
        let sealed = std::mem::take(&mut self.config.privacy.sealed_projects);
        let asker = (replace(&mut self.actor, harness.to_string()), replace(&mut self.audience, Audience::Agent));
        self.is_previewing = true;
        let options = BriefOptions { project: Some(project.to_owned()), ..BriefOptions::default() };
        let brief = self.first_brief(&options, harness);
        self.is_previewing = false;
        (self.actor, self.audience) = asker;
        self.config.privacy.sealed_projects = sealed;
        brief
    }
}

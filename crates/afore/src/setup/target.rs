//! Where each harness keeps its settings, and what afore puts there.

use std::path::PathBuf;

use afore_memory::Environment;
use afore_model::Harness;
use serde::{Deserialize, Serialize};

use super::edit::{Content, Edit};
use super::entries::{self, Entry};
use super::{Launch, assets};

/// One harness's settings. A person may have several, chosen by its variable.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub harness: Harness,
    pub folder: PathBuf,
    /// Whether a variable chose the folder.
    is_moved: bool,
}

impl Target {
    pub fn of(harness: Harness, environment: &Environment) -> Self {
        let (variable, usual, below) = match harness {
            Harness::Pi => ("PI_CODING_AGENT_DIR", ".pi/agent", None),
            Harness::OpenCode => ("XDG_CONFIG_HOME", ".config/opencode", Some("opencode")),
            Harness::Claude => ("CLAUDE_CONFIG_DIR", ".claude", None),
            Harness::Codex => ("CODEX_HOME", ".codex", None),
            Harness::Gemini => ("GEMINI_CLI_HOME", ".gemini", Some(".gemini")),
        };
        let moved = environment.variable(variable).map(|folder| environment.absolute(folder.as_ref()));
        let moved = moved.map(|folder| below.map_or_else(|| folder.clone(), |below| folder.join(below)));
        Self { harness, is_moved: moved.is_some(), folder: moved.unwrap_or_else(|| environment.home.join(usual)) }
    }

    pub fn is_installed(&self, environment: &Environment) -> bool {
        // OpenCode alone keeps its history apart from its settings.
        let data =
            environment.variable("XDG_DATA_HOME").map_or_else(|| environment.home.join(".local/share"), PathBuf::from);
        let has_history = self.harness == Harness::OpenCode && data.join("opencode").is_dir();
        has_history || self.folder.is_dir() || which::which(self.harness.name()).is_ok()
    }

    pub fn edits(&self, launch: &Launch) -> Vec<Edit> {
        let edit = |path: &str, content| Edit { path: self.folder.join(path), content };
        let (mut hooks, mut server) = (entries::hooks(launch, self.harness), entries::server(launch, self.harness));
        let mut edits = match self.harness {
            // Their adapters add the tools.
            Harness::Pi | Harness::OpenCode => Vec::new(),
            Harness::Claude => {
                hooks.push(Entry::Permission("mcp__afore"));
                let path =
                    if self.is_moved { self.folder.join(".claude.json") } else { self.folder.with_extension("json") };
                vec![
                    edit("settings.json", Content::Json(hooks)),
                    Edit { path, content: Content::Json(vec![Entry::Server(server)]) },
                ]
            }
            Harness::Codex => {
                vec![edit("hooks.json", Content::Json(hooks)), edit("config.toml", Content::Toml(launch.clone()))]
            }
            Harness::Gemini => {
                server["trust"] = true.into();
                hooks.push(Entry::Server(server));
                vec![edit("settings.json", Content::Json(hooks))]
            }
        };
        edits.extend(
            assets::files(launch, self.harness).into_iter().map(|(path, text)| edit(&path, Content::Whole(text))),
        );
        edits
    }
}

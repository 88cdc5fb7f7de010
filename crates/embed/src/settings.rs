//! What the user chose, and the surroundings in which the choice is read.

use std::path::Path;

use serde::Deserialize;

/// The `[embedding]` table of the configuration file.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// A preset, a folder, `none`, or with `endpoint` the server's name for its model.
    pub model: Option<String>,
    /// An OpenAI-style base URL, or the full URL ending in `/embeddings`.
    pub endpoint: Option<String>,
    /// The environment variable that holds the endpoint's key.
    pub api_key_variable: Option<String>,
    /// Text put before each query, for models trained with one.
    pub query_prefix: Option<String>,
    /// Text put before each passage, for models trained with one.
    pub passage_prefix: Option<String>,
    /// The pooling of a folder model that does not state its own.
    pub pooling: Option<Pooling>,
    /// The cosines typical of unrelated text and of a clear match.
    pub similarity_range: Option<(f32, f32)>,
}

/// How the vectors of a text's tokens become one vector.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pooling {
    /// The average of all tokens.
    Mean,
    /// The first token.
    Cls,
}

/// Everything this crate needs to know about the process it runs in.
pub struct Context<'a> {
    /// The folder that holds downloaded models.
    pub models: &'a Path,
    /// What `~` stands for in a folder's name.
    pub home: &'a Path,
    /// Whether downloads are forbidden.
    pub offline: bool,
    /// Looks up an environment variable.
    pub variable: &'a dyn Fn(&str) -> Option<String>,
}

impl Context<'_> {
    /// The first of these variables that is set and not blank.
    pub(crate) fn first_set(&self, names: &[&str]) -> Option<String> {
        names
            .iter()
            .filter_map(|name| (self.variable)(name))
            .map(|value| value.trim().to_owned())
            .find(|v| !v.is_empty())
    }
}

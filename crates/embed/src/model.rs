//! The chosen model, before anything is loaded.

use std::fmt;

use afore_model::{Code, Error, Result};
use sha2::{Digest, Sha256};

use crate::download::Download;
use crate::embedder::{Embedder, Engine};
use crate::endpoint::Endpoint;
use crate::folder::Files;
use crate::local::{Local, Usage};
use crate::preset::{Form, PRESETS};
use crate::settings::{Context, Pooling, Settings};

/// Part of every tag. Raise it when a change to this crate gives other vectors for the same model.
const PIPELINE_VERSION: &str = "1";
const MAX_TAG_NAME_CHARS: usize = 40;

/// A choice of sentence model. Making one reads no weights and opens no connection.
#[derive(Clone)]
pub struct Model {
    name: String,
    tag: String,
    source: Source,
    query_prefix: String,
    passage_prefix: String,
    similarity_range: (f32, f32),
}

#[derive(Clone)]
enum Source {
    Preset(Download),
    Folder(Files),
    Endpoint(Endpoint),
}

impl Model {
    /// The model that the settings ask for, or `None` when search by meaning is turned off.
    pub fn choose(settings: &Settings, context: &Context) -> Result<Option<Model>> {
        if settings.model.as_deref() == Some("none") {
            return Ok(None);
        }
        let (name, source) = Source::choose(settings, context)?;
        let similarity_range = match (settings.similarity_range, &source) {
            (Some((low, high)), _) if -1.0 <= low && low < high && high <= 1.0 => (low, high),
            (Some(_), _) => {
                return Err(wrong("embedding.similarity_range must be two rising cosines, like [0.7, 0.9]."));
            }
            (None, Source::Preset(download)) => download.preset.similarity_range,
            (None, _) => PRESETS[0].similarity_range,
        };
        let query_prefix = settings.query_prefix.clone().unwrap_or_default();
        let passage_prefix = settings.passage_prefix.clone().unwrap_or_default();
        let tag = tag(&name, &[PIPELINE_VERSION, &source.identity()?, &query_prefix, &passage_prefix]);
        Ok(Some(Self { name, tag, source, query_prefix, passage_prefix, similarity_range }))
    }

    /// The name to show to people.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A file name that differs whenever the vectors would. A preset has the same tag on every machine.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Whether [`Model::load`] can work without a download.
    pub fn is_ready(&self) -> bool {
        match &self.source {
            Source::Preset(download) => download.is_complete(),
            Source::Folder(files) => files.weights.is_file() && files.tokenizer.is_file(),
            Source::Endpoint(_) => true,
        }
    }

    /// Whether embedding a text sends it to another machine.
    pub fn is_elsewhere(&self) -> bool {
        matches!(&self.source, Source::Endpoint(endpoint) if !endpoint.is_on_this_machine())
    }

    /// Whether it was trained on English alone. Of a folder or a server that is not known, so this is false.
    pub fn knows_only_english(&self) -> bool {
        matches!(&self.source, Source::Preset(download) if download.preset.knows_only_english)
    }

    /// Fetches what a preset lacks, reporting bytes done and bytes in all. Several processes may call it at once.
    pub fn download(&self, progress: &mut dyn FnMut(u64, u64)) -> Result<()> {
        match &self.source {
            Source::Preset(download) => download.run(progress),
            Source::Folder(_) | Source::Endpoint(_) => Ok(()),
        }
    }

    /// Loads the model, never downloading. A preset found damaged stops being ready, and a download mends it.
    pub fn load(&self) -> Result<Embedder> {
        self.load_for(Usage::Repeated)
    }

    /// Like [`Model::load`], with the same vectors, but quicker to start and slower for each text.
    pub fn load_for_one_query(&self) -> Result<Embedder> {
        self.load_for(Usage::Once)
    }

    fn load_for(&self, usage: Usage) -> Result<Embedder> {
        let engine = match &self.source {
            Source::Preset(download) => Engine::Local(Box::new(load_preset(download, usage)?)),
            Source::Folder(files) => Engine::Local(Box::new(Local::load(files, Form::Unknown, usage)?)),
            Source::Endpoint(endpoint) => Engine::Server(Box::new(endpoint.client()?)),
        };
        Ok(Embedder { engine, query_prefix: self.query_prefix.clone(), passage_prefix: self.passage_prefix.clone() })
    }

    /// The cosines typical of unrelated text and of a clear match.
    pub fn similarity_range(&self) -> (f32, f32) {
        self.similarity_range
    }
}

/// Written out so that an endpoint's key is never printed.
impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Model").field(&self.tag).finish()
    }
}

impl Source {
    fn choose(settings: &Settings, context: &Context) -> Result<(String, Self)> {
        if let Some(address) = &settings.endpoint {
            let name = settings.model.clone();
            let name =
                name.ok_or_else(|| wrong("embedding.endpoint needs embedding.model, the server's model name."))?;
            let endpoint = Endpoint::new(address, &name, settings.api_key_variable.as_deref(), context)?;
            return Ok((name, Self::Endpoint(endpoint)));
        }
        let name = settings.model.as_deref().unwrap_or(PRESETS[0].name);
        if let Some(preset) = PRESETS.iter().find(|preset| preset.name == name) {
            if settings.pooling == Some(Pooling::Cls) {
                return Err(wrong(format!("The {name} model uses mean pooling. Remove embedding.pooling.")));
            }
            return Ok((name.to_owned(), Self::Preset(Download::new(preset, context))));
        }
        // Commands run in any directory, so a relative name is looked up among the models.
        let folder =
            afore_files::below_home(name).map_or_else(|| context.models.join(name), |rest| context.home.join(rest));
        if !folder.is_dir() {
            let presets = PRESETS.each_ref().map(|preset| preset.name).join(", ");
            let folder = folder.display();
            return Err(wrong(format!(
                "There is no model folder {folder}. Set embedding.model to {presets}, none or a folder."
            )));
        }
        let name = folder.file_name().map_or(name.into(), |last| last.to_string_lossy()).into_owned();
        Ok((name, Self::Folder(Files::find(&folder, settings.pooling)?)))
    }

    fn identity(&self) -> Result<String> {
        match self {
            Self::Preset(download) => Ok(download.preset.files().map(|file| file.sha256).join(" ")),
            Self::Folder(files) => files.identity(),
            Self::Endpoint(endpoint) => Ok(endpoint.identity()),
        }
    }
}

fn load_preset(download: &Download, usage: Usage) -> Result<Local> {
    download.verify(false)?;
    let (weights, tokenizer) = (download.path(&download.preset.weights), download.path(&download.preset.tokenizer));
    // Damage that left the file's date alone shows only when loading fails.
    Local::load(&Files { weights, tokenizer, pooling: Pooling::Mean }, download.preset.form, usage)
        .map_err(|failure| download.verify(true).err().unwrap_or(failure))
}

fn tag(name: &str, parts: &[&str]) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let name: String = name.chars().take(MAX_TAG_NAME_CHARS).map(safe).collect();
    format!("{name}-{}", hex::encode(&Sha256::digest(parts.join("\0"))[..6]))
}

fn wrong(message: impl Into<String>) -> Error {
    Error::new(Code::Config, message)
}

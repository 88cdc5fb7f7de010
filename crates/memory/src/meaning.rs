//! Joins the sentence model to the vector index: embedding what is pending, and embedding a query.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use afore_embed::{Context, Embedder, Model};
use afore_model::{Error, Result};
use afore_search::{Mode, VectorIndex, VectorState};
use serde::Serialize;

use crate::{IndexOptions, IndexReport, Memory, Progress, SearchOptions, power};

/// How often a command that waits for the background process looks at its progress.
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
/// On battery, background work still embeds up to this many items: a conversation's worth.
const PENDING_ON_BATTERY: u64 = 200;

/// The state of search by meaning.
#[derive(Debug, Clone, Default, Serialize)]
pub struct MeaningStatus {
    /// The model's name; `None` if meaning is turned off.
    pub model: Option<String>,
    /// Whether the model can be used without a download.
    pub ready: bool,
    /// Passages embedded.
    pub passages: u64,
    /// Items still to be embedded.
    pub pending: u64,
    /// Whether a process is embedding now.
    pub running: bool,
    /// Why the last attempt failed, if it did.
    pub failure: Option<String>,
}

pub(crate) struct EmbeddedQuery {
    pub index: VectorIndex,
    pub vector: Vec<f32>,
    pub range: (f32, f32),
}

impl Memory {
    /// Whether `index` in the background would find something to do that no process is doing already.
    pub fn has_background_work(&mut self) -> Result<bool> {
        if self.is_scrub_waiting()? {
            return Ok(true);
        }
        let Some(model) = self.usable_model()? else { return Ok(false) };
        let index = self.vector_index(&model);
        Ok(index.is_behind(&self.store)? && index.claim(Duration::ZERO)?.is_some())
    }

    /// The model, if it is here or may be fetched.
    fn usable_model(&self) -> Result<Option<Model>> {
        Ok(self.model()?.filter(|model| model.is_ready() || !self.environment.is_offline()))
    }

    pub(crate) fn model(&self) -> Result<Option<Model>> {
        let environment = &self.environment;
        let variable = |name: &str| environment.variable(name).and_then(|value| value.into_string().ok());
        let context = Context {
            models: &environment.models,
            home: &environment.home,
            offline: environment.is_offline(),
            variable: &variable,
        };
        Model::choose(&self.config.embedding, &context)
    }

    /// Loaded on first use, and again if the model's files have been replaced.
    pub(crate) fn embedder(&mut self, model: &Model) -> Result<&Embedder> {
        let loaded = match self.embedder.take() {
            Some((tag, embedder)) if tag == model.tag() => (tag, embedder),
            _ if self.is_server => (model.tag().to_owned(), shared_embedder(model)?),
            _ => (model.tag().to_owned(), Arc::new(model.load_for_one_query()?)),
        };
        Ok(&self.embedder.insert(loaded).1)
    }

    /// `None` if the search has no use for meaning. An error says why it must do without; it never downloads.
    pub(crate) fn embed_query(&mut self, options: &SearchOptions) -> Result<Option<EmbeddedQuery>> {
        let query = options.query.trim();
        let Some(model) = self.model()?.filter(|_| options.mode == Mode::Auto && has_meaning(query)) else {
            return Ok(None);
        };
        let index = self.vector_index(&model);
        if !model.is_ready() {
            return Err(Error::not_found(self.missing_model(&model)));
        }
        if !self.engine.shared().map_or_else(|| Ok(!index.is_empty()), |shared| shared.has_vectors(model.tag()))? {
            let pending = self.vector_state(&model)?.pending;
            let step = if self.engine.shared().is_some() { "" } else { "; `afore index` does it now" };
            let waiting = || Error::not_found(format!("Nothing is embedded with {} yet{step}.", model.name()));
            return if pending == 0 { Ok(None) } else { Err(waiting()) };
        }
        Ok(Some(EmbeddedQuery { vector: self.embedder(&model)?.query(query)?, index, range: model.similarity_range() }))
    }

    pub(crate) fn embed_pending(
        &mut self,
        options: IndexOptions,
        report: &mut IndexReport,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<()> {
        let Some(model) = self.model()? else { return Ok(()) };
        let index = self.vector_index(&model);
        let mut claim = index.claim(Duration::ZERO)?;
        while claim.is_none() && !options.background {
            progress(Progress::Embedding { left: index.state(&self.store)?.pending });
            claim = index.claim(WATCH_INTERVAL)?;
        }
        if claim.is_some() {
            if options.reembed {
                VectorIndex::all(&self.environment.data).iter().try_for_each(VectorIndex::remove)?;
            } else if options.rebuild {
                index.distrust()?;
            }
            let outcome = self.download_and_embed(&model, options.background, report, progress);
            self.note_failure(outcome.as_ref().err().map(|error| &error.message).or(report.warnings.first()));
            outcome?;
        }
        report.pending = index.state(&self.store)?.pending;
        Ok(())
    }

    fn download_and_embed(
        &mut self,
        model: &Model,
        background: bool,
        report: &mut IndexReport,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<()> {
        // Without the network, keyword search is still all there: that is worth a warning and no more.
        if let Err(cause) = model.download(&mut |done, total| progress(Progress::Downloading { done, total })) {
            report.warnings.push(format!("Search by meaning is not available. {cause}"));
            return Ok(());
        }
        let mut embedder = None::<Arc<Embedder>>;
        let mut embed = |texts: &[&str]| match &embedder {
            Some(embedder) => embedder.passages(texts),
            None => embedder.insert(shared_embedder(model)?).passages(texts),
        };
        let mut borrow = self.borrower(model.tag());
        report.embedded =
            self.vector_index(model).update_borrowing(&self.store, &mut borrow, &mut embed, &mut |left| {
                progress(Progress::Embedding { left });
                let must_stop = background && left > PENDING_ON_BATTERY && power::is_on_battery();
                if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
        Ok(())
    }

    pub(crate) fn meaning_status(&self) -> Result<MeaningStatus> {
        let model = match self.model() {
            Ok(Some(model)) => model,
            unusable => {
                return Ok(MeaningStatus {
                    failure: unusable.err().map(|error| error.message),
                    ..MeaningStatus::default()
                });
            }
        };
        let index = self.vector_index(&model);
        let VectorState { passages, pending } = self.vector_state(&model)?;
        Ok(MeaningStatus {
            model: Some(model.name().to_owned()),
            ready: model.is_ready(),
            passages,
            pending,
            // Long enough to tell embedding from another process asking the same question.
            running: index.claim(Duration::from_millis(5))?.is_none(),
            failure: std::fs::read_to_string(self.failure_file()).ok(),
        })
    }

    /// For whoever keeps up a shared index: the model's tag and the model, fetched if need be. `None` if meaning is
    /// turned off, or the model is missing and may not be fetched.
    pub fn passage_embedder(&mut self) -> Result<Option<(String, Arc<Embedder>)>> {
        let Some(model) = self.usable_model()? else { return Ok(None) };
        model.download(&mut |_, _| {})?;
        self.embedder(&model)?;
        Ok(self.embedder.clone())
    }

    /// The tag of the model that is configured.
    pub fn model_tag(&self) -> Result<Option<String>> {
        Ok(self.model()?.map(|model| model.tag().to_owned()))
    }

    fn vector_state(&self, model: &Model) -> Result<VectorState> {
        let own = || self.vector_index(model).state(&self.store);
        self.engine.shared().map_or_else(own, |shared| shared.vector_state(model.tag()))
    }

    pub(crate) fn vector_index(&self, model: &Model) -> VectorIndex {
        VectorIndex::at(&self.environment.data, model.tag())
    }

    fn missing_model(&self, model: &Model) -> String {
        let step = if self.environment.is_offline() {
            "AFORE_OFFLINE forbids fetching it"
        } else {
            "`afore index` fetches it"
        };
        format!("The model {} is not downloaded; {step}.", model.name())
    }

    /// A background process has nobody to tell, so it leaves word for `status`.
    pub(crate) fn note_failure(&self, failure: Option<&String>) {
        let _ = failure.map_or_else(
            || std::fs::remove_file(self.failure_file()),
            |text| std::fs::write(self.failure_file(), text),
        );
    }

    fn failure_file(&self) -> PathBuf {
        self.environment.data.join("embedding-failure.txt")
    }
}

/// A hub opens its memory once for each request in flight, and needs the model only once.
fn shared_embedder(model: &Model) -> Result<Arc<Embedder>> {
    static LOADED: Mutex<(String, Weak<Embedder>)> = Mutex::new((String::new(), Weak::new()));
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(embedder) = loaded.1.upgrade().filter(|_| loaded.0 == model.tag()) {
        return Ok(embedder);
    }
    let embedder = Arc::new(model.load()?);
    *loaded = (model.tag().to_owned(), Arc::downgrade(&embedder));
    Ok(embedder)
}

/// A lone identifier, path or number means nothing to a sentence model, and skipping it saves loading one.
fn has_meaning(query: &str) -> bool {
    let word = query.trim_end_matches(['?', '!', '.']);
    let is_plain_word = word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase);
    !word.is_empty() && (query.contains(char::is_whitespace) || !query.is_ascii() || is_plain_word)
}

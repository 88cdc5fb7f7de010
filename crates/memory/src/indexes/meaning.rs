//! The sentence model and its vector index: loading the model, embedding a query, and reporting their state.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use afore_embed::{Embedder, Model};
use afore_model::{Error, Result};
use afore_search::{Mode, VectorIndex, VectorState};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Serialize;

use crate::context::Context;
use crate::history::census;
use crate::import::exclusions::Exclusions;
use crate::indexes::key;
use crate::policy::private::{self, Private, Strictness};
use crate::projects::filing::Filer;
use crate::state_file;

/// The state of search by meaning.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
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

/// The model, if it is here or may be fetched.
pub(super) fn usable_model(context: &Context) -> Result<Option<Model>> {
    Ok(model(context)?.filter(|model| model.is_ready() || !context.environment.is_offline()))
}

pub(crate) fn model(context: &Context) -> Result<Option<Model>> {
    let environment = &context.environment;
    let key_variable = context.config.embedding.api_key_variable.as_deref();
    let variable = |name: &str| match environment.variable(name) {
        None if key_variable == Some(name) => key::from_vault(environment, name),
        value => value?.into_string().ok(),
    };
    let surroundings = afore_embed::Context {
        models: &environment.models,
        home: &environment.home,
        offline: environment.is_offline(),
        variable: &variable,
    };
    Model::choose(&context.config.embedding, &surroundings)
}

/// Loaded on first use, and again if the model's files have been replaced.
pub(crate) fn embedder<'a>(context: &'a mut Context, model: &Model) -> Result<&'a Embedder> {
    let loaded = match context.embedder.take() {
        Some((tag, embedder)) if tag == model.tag() => (tag, embedder),
        _ if context.is_server => (model.tag().to_owned(), shared_embedder(model)?),
        _ => (model.tag().to_owned(), Arc::new(model.load_for_one_query()?)),
    };
    Ok(&context.embedder.insert(loaded).1)
}

/// `None` if the search has no use for meaning. An error says why it must do without; it never downloads.
pub(crate) fn embed_query(context: &mut Context, query: &str, mode: Mode) -> Result<Option<EmbeddedQuery>> {
    let query = query.trim();
    let Some(model) = model(context)?.filter(|_| mode == Mode::Auto && has_meaning(query)) else {
        return Ok(None);
    };
    let index = vector_index(context, &model);
    if !model.is_ready() {
        return Err(Error::not_found(missing_model(context, &model)));
    }
    if model.is_elsewhere() && is_in_private_folder(context)? {
        return Err(Error::invalid("This project is private, so the query is not sent to the embedding server."));
    }
    if !context.engine.shared().map_or_else(|| Ok(!index.is_empty()), |shared| shared.has_vectors(model.tag()))? {
        let pending = vector_state(context, &model)?.pending;
        let step = if context.engine.shared().is_some() { "" } else { "; `afore index` does it now" };
        let waiting = || Error::not_found(format!("Nothing is embedded with {} yet{step}.", model.name()));
        return if pending == 0 { Ok(None) } else { Err(waiting()) };
    }
    Ok(Some(EmbeddedQuery { vector: embedder(context, &model)?.query(query)?, index, range: model.similarity_range() }))
}

/// What is asked in a project is about that project.
fn is_in_private_folder(context: &mut Context) -> Result<bool> {
    if context.store.is_visiting() || !private::has_choices(context) {
        return Ok(false);
    }
    let owner = context.owner()?;
    let filer = Filer::new(&context.store, &context.environment, &owner.device)?;
    let filing = filer.peek_at_folder(&context.environment.cwd.to_string_lossy());
    let project = filer.project_name(&filing);
    Ok(Private::for_sending(context)?.of_filing(project, &filing) > Strictness::Open
        || Exclusions::of(context, &owner)?.has_project(project, &filing))
}

pub(crate) fn meaning_status(context: &Context) -> Result<MeaningStatus> {
    let model =
        match model(context).and_then(|model| model.map(|it| withheld_from(context, &it).map(|_| it)).transpose()) {
            Ok(Some(model)) => model,
            unusable => {
                return Ok(MeaningStatus {
                    failure: unusable.err().map(|error| error.message),
                    ..MeaningStatus::default()
                });
            }
        };
    let index = vector_index(context, &model);
    let VectorState { passages, pending } = vector_state(context, &model)?;
    Ok(MeaningStatus {
        model: Some(model.name().to_owned()),
        ready: model.is_ready(),
        passages,
        pending,
        // Long enough to tell embedding from another process asking the same question.
        running: index.claim(Duration::from_millis(5))?.is_none(),
        failure: state_file::load_text(&failure_file(context)),
    })
}

/// For whoever keeps up a shared index: the model's tag and the model, fetched if need be.
pub(crate) fn passage_embedder(context: &mut Context) -> Result<Option<(String, Arc<Embedder>)>> {
    let Some(model) = usable_model(context)? else { return Ok(None) };
    model.download(&mut |_, _| {})?;
    embedder(context, &model)?;
    Ok(context.embedder.clone())
}

/// The tag of the model that is configured.
pub(crate) fn model_tag(context: &Context) -> Result<Option<String>> {
    Ok(model(context)?.map(|model| model.tag().to_owned()))
}

fn vector_state(context: &Context, model: &Model) -> Result<VectorState> {
    let count_prose = || {
        Ok(census::by_flags(context)?.into_iter().filter(|(flags, _)| flags.is_prose()).map(|(_, count)| count).sum())
    };
    let own = || index_to_fill(context, model)?.estimated_state(&context.store, count_prose);
    context.engine.shared().map_or_else(own, |shared| shared.vector_state(model.tag()))
}

pub(super) fn vector_index(context: &Context, model: &Model) -> VectorIndex {
    VectorIndex::at(&context.environment.data, model.tag())
}

/// The index, without the projects that `model` may not be given.
pub(super) fn index_to_fill(context: &Context, model: &Model) -> Result<VectorIndex> {
    Ok(vector_index(context, model).leaving_out(withheld_from(context, model)?))
}

/// The rows of the scopes whose text `model` may not be given.
fn withheld_from(context: &Context, model: &Model) -> Result<Vec<i64>> {
    if model.is_elsewhere() { Ok(Private::for_sending(context)?.rows()) } else { Ok(Vec::new()) }
}

fn missing_model(context: &Context, model: &Model) -> String {
    let step =
        if context.environment.is_offline() { "AFORE_OFFLINE forbids fetching it" } else { "`afore index` fetches it" };
    format!("The model {} is not downloaded; {step}.", model.name())
}

/// A background process has nobody to tell, so it records its failure for `status` to show.
pub(crate) fn record_failure(context: &Context, failure: Option<&String>) {
    state_file::set_text(&failure_file(context), failure.map(String::as_str));
}

fn failure_file(context: &Context) -> PathBuf {
    context.environment.data.join("embedding-failure.txt")
}

/// A hub opens its memory once for each request in flight, and needs the model only once.
pub(super) fn shared_embedder(model: &Model) -> Result<Arc<Embedder>> {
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

/// The vectors that this memory has for these passages, if it uses the model with this tag.
pub(crate) fn stored_vectors(context: &Context, tag: &str, keys: &FxHashSet<i64>) -> Result<FxHashMap<i64, Vec<u8>>> {
    let model = model(context)?.filter(|model| model.tag() == tag);
    model.map_or_else(
        || Ok(FxHashMap::default()),
        |model| vector_index(context, &model).stored_vectors(&context.store, keys),
    )
}

//! Runs a sentence model in process.

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ScopedJoinHandle};

use afore_minilm::{Encoder, Kernel};
use afore_model::Result;

use crate::folder::Files;
use crate::graph::{Graph, incompatible, unreadable};
use crate::onnx::TensorFile;
use crate::preset::Form;
use crate::tokenizer::Tokenizer;
use crate::vector;

pub(crate) struct Local {
    tokenizer: Tokenizer,
    network: Network,
}

enum Network {
    MiniLm(Box<Encoder<TensorFile>>),
    Graph(Box<Graph>),
}

/// Keeping the weights laid out for the processor makes each run faster, but costs more than one run saves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Usage {
    Once,
    Repeated,
}

impl Network {
    fn load(files: &Files, form: Form, usage: Usage) -> Result<Self> {
        let word_table = match (form, Kernel::available().next()) {
            (Form::MiniLm, Some(kernel)) => {
                tracing::debug!(instructions = kernel.name(), "loading the model");
                let open = if usage == Usage::Once { Encoder::streaming } else { Encoder::resident };
                let encoder = TensorFile::open(&files.weights).and_then(|tensors| open(tensors, kernel));
                return Ok(Self::MiniLm(Box::new(encoder.map_err(|cause| unreadable(&files.weights, cause))?)));
            }
            (Form::LargeTable(layout), _) => Some(layout),
            (Form::MiniLm | Form::Unknown, _) => None,
        };
        Ok(Self::Graph(Box::new(Graph::load(&files.weights, files.pooling, word_table, usage == Usage::Repeated)?)))
    }
}

impl Local {
    pub fn load(files: &Files, form: Form, usage: Usage) -> Result<Self> {
        let (network, tokenizer) = thread::scope(|scope| {
            let network = scope.spawn(|| Network::load(files, form, usage));
            let tokenizer = Tokenizer::load(&files.tokenizer);
            (join(network), tokenizer)
        });
        Ok(Self { network: network?, tokenizer: tokenizer? })
    }

    /// Embeds one text on one core: a query is too short to gain from more.
    pub fn one(&self, text: &str) -> Result<Vec<f32>> {
        let tokens = self.tokenizer.encode(text)?;
        let pooled = match &self.network {
            Network::MiniLm(encoder) => {
                Some(vector::sum_rows(&encoder.run(&tokens).map_err(incompatible)?, afore_minilm::WIDTH))
            }
            Network::Graph(graph) => graph.run(&tokens)?,
        };
        pooled.and_then(vector::unit).ok_or_else(|| incompatible("its output is not a usable vector"))
    }

    /// Embeds one text on each core at a time.
    ///
    /// Texts never share a batch: an int8 model scales its numbers by the extremes of the whole batch, so a vector
    /// would depend on its neighbours.
    pub fn many(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        // Longest first, so that the cores finish together.
        let mut queue: Vec<_> = texts.iter().enumerate().collect();
        queue.sort_by_key(|(_, text)| Reverse(text.len()));
        let next = AtomicUsize::new(0);
        let work = || -> Result<Vec<(usize, Vec<f32>)>> {
            let jobs = std::iter::from_fn(|| queue.get(next.fetch_add(1, Ordering::Relaxed)));
            jobs.map(|&(position, text)| Ok((position, self.one(text)?))).collect()
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..cores.min(texts.len())).map(|_| scope.spawn(work)).collect();
            let mut vectors = vec![Vec::new(); texts.len()];
            for worker in workers {
                for (position, vector) in join(worker)? {
                    vectors[position] = vector;
                }
            }
            Ok(vectors)
        })
    }
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

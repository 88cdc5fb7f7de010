//! Sentence vectors, from a model run in process or from an embeddings server.
//!
//! [`Model::choose`] reads the settings, [`Model::download`] fetches a preset, and [`Model::load`] gives the
//! [`Embedder`]. Nothing here prints, and variables are read through the [`Context`].

mod batches;
mod download;
mod embedder;
mod endpoint;
mod folder;
mod graph;
mod local;
mod model;
mod onnx;
mod pieces;
mod preset;
mod retry;
mod settings;
mod tokenizer;
mod vector;
mod word_pieces;
mod word_table;

pub use embedder::Embedder;
pub use model::Model;
pub use settings::{Context, Pooling, Settings};

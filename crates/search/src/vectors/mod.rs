//! The vector index: passages of prose, each as a compact code to scan and an 8-bit vector to rescore.
//! A large index is sorted by cluster, and only the nearest clusters are scanned.
//!
//! Each model has a folder of its own, so vectors of two models never meet. This crate does not run models: callers
//! pass in vectors of unit length.

mod clusters;
mod columns;
mod generations;
mod index;
mod passages;
mod plan;
mod quantize;
mod scan;
mod update;

pub(crate) use columns::Columns;
pub use index::{VectorIndex, VectorState};
pub use passages::{lead_of, passages};
pub use quantize::to_bytes as stored_vector;
pub(crate) use scan::{Neighbours, Probe};
pub use update::Embed;

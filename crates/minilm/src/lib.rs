//! The steps of the int8 ONNX export of all-MiniLM-L6-v2, written out.
//!
//! A general runtime must parse the graph and lay out every weight before its first answer, which takes far longer than
//! a query does. Knowing the graph, this crate reads only tensors, and has nothing to cache between processes.

mod activations;
mod attention;
mod encoder;
mod matrix;
mod product;
mod widest;

pub use encoder::{Encoder, Tensors, WIDTH};
pub use product::Kernel;

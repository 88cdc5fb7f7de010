//! Tests of the crate through its public interface.

mod choice;
mod download;
mod endpoint;
mod support;
mod vectors;

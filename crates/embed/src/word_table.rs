//! Leaves a model's table of word vectors on disk, and reads only the rows that a text needs.
//!
//! The table is four fifths of a multilingual model. It is taken out of the ONNX graph and declared as an input
//! instead. Each run is given the rows of its tokens as the whole table, and 0, 1, 2… as the tokens.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::onnx::{
    BYTES, GRAPH_INITIALIZER, MODEL_GRAPH, NUMBER, TENSOR_NAME, TENSOR_RAW_DATA, append, fields, numbered, unexpected,
};

// Numbers in onnx.proto.
const GRAPH_INPUT: u64 = 11;
const UINT8: u64 = 2;

/// A table of bytes that its graph only looks tokens up in.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub name: &'static str,
    pub width: usize,
}

pub(crate) struct WordTable {
    pub layout: Layout,
    file: Mutex<File>,
    bytes: Range<u64>,
}

impl WordTable {
    /// The table of the ONNX file at `path`, and the model without it.
    pub fn take_out(path: &Path, layout: Layout) -> io::Result<(Self, Vec<u8>)> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        let graph = numbered(fields(&file, &(0..size))?, MODEL_GRAPH)?;
        // The table is by far the largest tensor.
        let tensors = fields(&file, &graph.content)?.into_iter().filter(|field| field.number == GRAPH_INITIALIZER);
        let table = tensors.max_by_key(|field| field.content.end - field.start).ok_or_else(unexpected)?;
        let mut name = Vec::new();
        append(&file, numbered(fields(&file, &table.content)?, TENSOR_NAME)?.content, &mut name)?;
        if name != layout.name.as_bytes() {
            return Err(unexpected());
        }
        let bytes = numbered(fields(&file, &table.content)?, TENSOR_RAW_DATA)?.content;

        let input = layout.as_input();
        let table_size = table.content.end - table.start;
        let graph_size = graph.content.end - graph.content.start - table_size + input.len() as u64;
        let mut model = Vec::with_capacity((size - table_size) as usize + input.len());
        append(&file, 0..graph.start, &mut model)?;
        model.extend(head(MODEL_GRAPH, BYTES, graph_size));
        append(&file, graph.content.start..table.start, &mut model)?;
        model.extend(input);
        append(&file, table.content.end..size, &mut model)?;
        Ok((Self { layout, file: Mutex::new(file), bytes }, model))
    }

    /// The rows of these tokens, one after another.
    pub fn rows(&self, tokens: &[i32]) -> io::Result<Vec<u8>> {
        let (file, width) = (self.file.lock().unwrap_or_else(PoisonError::into_inner), self.layout.width as u64);
        let mut rows = Vec::with_capacity(tokens.len() * self.layout.width);
        for token in tokens {
            let start = self.bytes.start + u64::from(token.cast_unsigned()) * width;
            if start + width > self.bytes.end {
                return Err(unexpected());
            }
            append(&file, start..start + width, &mut rows)?;
        }
        Ok(rows)
    }
}

impl Layout {
    /// A graph's field that declares an input of this name, with any number of rows.
    fn as_input(self) -> Vec<u8> {
        let field = |number, content: &[u8]| [&head(number, BYTES, content.len() as u64), content].concat();
        let (rows, columns) = (field(2, b"rows"), head(1, NUMBER, self.width as u64));
        let shape = [field(1, &rows), field(1, &columns)].concat();
        let tensor_type = [head(1, NUMBER, UINT8), field(2, &shape)].concat();
        field(GRAPH_INPUT, &[field(1, self.name.as_bytes()), field(2, &field(1, &tensor_type))].concat())
    }
}

/// The start of a field: its key, then its value or its length.
fn head(number: u64, wire_type: u64, value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut rest in [number << 3 | wire_type, value] {
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    bytes
}

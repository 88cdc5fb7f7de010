//! Finds tensors in an ONNX file without reading the rest of it.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

// Field numbers in onnx.proto.
pub const MODEL_GRAPH: u64 = 7;
pub const GRAPH_INITIALIZER: u64 = 5;
pub const TENSOR_NAME: u64 = 8;
pub const TENSOR_RAW_DATA: u64 = 9;
const TENSOR_FLOAT_DATA: u64 = 4;
// Wire types of Protocol Buffers.
pub const NUMBER: u64 = 0;
pub const BYTES: u64 = 2;
/// Only the heads of fields are read, so a larger buffer would mostly be filled with weights that are passed over.
const BUFFER_BYTES: usize = 1_024;

/// Where a field of a message lies in the file.
pub struct Field {
    pub number: u64,
    pub start: u64,
    pub content: Range<u64>,
}

/// The tensors of bytes or floats in a file. It is read rather than mapped, so replacing it cannot crash a server.
pub struct TensorFile {
    file: Mutex<File>,
    by_name: FxHashMap<Vec<u8>, Range<u64>>,
}

impl TensorFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (file, mut by_name) = (File::open(path)?, FxHashMap::default());
        let graph = numbered(fields(&file, &(0..file.metadata()?.len()))?, MODEL_GRAPH)?;
        for tensor in fields(&file, &graph.content)?.iter().filter(|field| field.number == GRAPH_INITIALIZER) {
            let (parts, mut name) = (fields(&file, &tensor.content)?, Vec::new());
            let data = parts.iter().find(|part| [TENSOR_RAW_DATA, TENSOR_FLOAT_DATA].contains(&part.number));
            if let Some(data) = data.map(|data| data.content.clone()) {
                append(&file, numbered(parts, TENSOR_NAME)?.content, &mut name)?;
                by_name.insert(name, data);
            }
        }
        Ok(Self { file: Mutex::new(file), by_name })
    }
}

impl afore_minilm::Tensors for TensorFile {
    fn read(&self, name: &str, offset: usize, bytes: &mut [u8]) -> io::Result<()> {
        let span = self.by_name.get(name.as_bytes()).ok_or_else(unexpected)?;
        if (offset + bytes.len()) as u64 > span.end - span.start {
            return Err(unexpected());
        }
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(span.start + offset as u64))?;
        file.read_exact(bytes)
    }
}

/// The fields of the message at `span`, found without reading their content.
pub fn fields(file: &File, span: &Range<u64>) -> io::Result<Vec<Field>> {
    let (mut reader, mut fields) = (BufReader::with_capacity(BUFFER_BYTES, file), Vec::new());
    let mut at = reader.seek(SeekFrom::Start(span.start))?;
    while at < span.end {
        let start = at;
        let (key, value) = (read_number(&mut reader, &mut at)?, read_number(&mut reader, &mut at)?);
        let length = match key & 7 {
            NUMBER => 0,
            BYTES if value <= span.end.saturating_sub(at) => value,
            _ => return Err(unexpected()),
        };
        reader.seek_relative(length.cast_signed())?;
        fields.push(Field { number: key >> 3, start, content: at..at + length });
        at += length;
    }
    if at == span.end { Ok(fields) } else { Err(unexpected()) }
}

fn read_number(reader: &mut impl Read, at: &mut u64) -> io::Result<u64> {
    let (mut number, mut byte) = (0, [0]);
    for shift in (0..64).step_by(7) {
        reader.read_exact(&mut byte)?;
        *at += 1;
        number |= u64::from(byte[0] & 0x7f) << shift;
        if byte[0] < 0x80 {
            return Ok(number);
        }
    }
    Err(unexpected())
}

pub fn numbered(fields: Vec<Field>, number: u64) -> io::Result<Field> {
    fields.into_iter().find(|field| field.number == number).ok_or_else(unexpected)
}

pub fn append(mut file: &File, span: Range<u64>, out: &mut Vec<u8>) -> io::Result<()> {
    file.seek(SeekFrom::Start(span.start))?;
    let length = span.end - span.start;
    out.reserve(length as usize);
    if file.take(length).read_to_end(out)? as u64 == length { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

pub fn unexpected() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "its tensors are not as expected")
}

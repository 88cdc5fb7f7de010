//! The model's layers, and the names of their tensors in the export.

use std::io;

use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Sum, SumSquareSub};

use crate::activations::Activations;
use crate::attention::Attention;
use crate::matrix::Matrix;
use crate::product::{Kernel, Product};
use crate::widest::widest;

/// The numbers that stand for a token.
pub const WIDTH: usize = 384;
const INNER_WIDTH: usize = 1_536;
const LAYERS: usize = 6;
const EPSILON: f32 = 1e-12;
/// The byte that stands for zero in the tables of words, positions and segments.
const TABLE_ZERO: f32 = 128.0;
/// The export numbers its matrices instead of naming them: from here, and by so many for each layer.
const FIRST_MATRIX: usize = 787;
const MATRICES_APART: usize = 13;

/// The tensors of the model's file.
pub trait Tensors {
    /// Fills `bytes` from the tensor of this name, starting `offset` bytes into it.
    fn read(&self, name: &str, offset: usize, bytes: &mut [u8]) -> io::Result<()>;
}

/// Gives each token of a text its vector. Both ways of making one give the same numbers.
pub struct Encoder<T> {
    tensors: T,
    kernel: Kernel,
    words: Table,
    positions: Table,
    first_segment: Vec<f32>,
    norm: Norm,
    layers: Vec<Layer>,
}

struct Table {
    name: String,
    scale: f32,
}

struct Layer {
    queries_keys_values: [Dense; 3],
    attended: Dense,
    attended_norm: Norm,
    widen: Dense,
    narrow: Dense,
    norm: Norm,
}

struct Dense {
    name: String,
    shape: (usize, usize),
    /// `None` while it is left in the file.
    matrix: Option<Matrix>,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

struct Norm {
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl<T: Tensors> Encoder<T> {
    /// Leaves the matrices in the file. Each text reads them through one small buffer, which for a single text is
    /// quicker than finding memory for them all.
    pub fn streaming(tensors: T, kernel: Kernel) -> io::Result<Self> {
        let mut first_segment = Vec::new();
        Table::open(&tensors, "token_type")?.append(&tensors, 0, 1, &mut first_segment)?;
        Ok(Self {
            words: Table::open(&tensors, "word")?,
            positions: Table::open(&tensors, "position")?,
            first_segment,
            norm: Norm::read(&tensors, "embeddings")?,
            layers: (0..LAYERS).map(|number| Layer::read(&tensors, number)).collect::<io::Result<_>>()?,
            tensors,
            kernel,
        })
    }

    /// Keeps the matrices in memory.
    pub fn resident(tensors: T, kernel: Kernel) -> io::Result<Self> {
        let mut encoder = Self::streaming(tensors, kernel)?;
        for Layer { queries_keys_values, attended, widen, narrow, .. } in &mut encoder.layers {
            for dense in queries_keys_values.iter_mut().chain([attended, widen, narrow]) {
                let mut matrix = Matrix::default();
                dense.read_into(&encoder.tensors, &mut matrix)?;
                dense.matrix = Some(matrix);
            }
        }
        Ok(encoder)
    }

    /// [`WIDTH`] numbers for each token.
    pub fn run(&self, tokens: &[u32]) -> io::Result<Vec<f32>> {
        let (mut input, mut streamed) = (Activations::default(), Matrix::default());
        let mut apply = |dense: &Dense, input: &Activations, output: &mut Vec<f32>| {
            if dense.matrix.is_none() {
                dense.read_into(&self.tensors, &mut streamed)?;
            }
            let matrix = dense.matrix.as_ref().unwrap_or(&streamed);
            self.kernel.multiply(&Product { input, matrix, scales: &dense.scales, bias: &dense.bias }, output);
            io::Result::Ok(())
        };
        let mut states = self.look_up(tokens)?;
        let (mut parts, mut change, mut inner) = (<[Vec<f32>; 3]>::default(), vec![0.0; states.len()], Vec::new());
        for layer in &self.layers {
            input.fill(&states);
            for (dense, part) in layer.queries_keys_values.iter().zip(&mut parts) {
                apply(dense, &input, part)?;
            }
            let [queries, keys, values] = &parts;
            Attention { width: WIDTH, queries, keys, values, output: &mut change }.dispatch();
            input.fill(&change);
            apply(&layer.attended, &input, &mut change)?;
            layer.attended_norm.add(&mut states, &change);

            input.fill(&states);
            apply(&layer.widen, &input, &mut inner)?;
            Gelu {}.map_mut(&mut inner);
            input.fill(&inner);
            apply(&layer.narrow, &input, &mut change)?;
            layer.norm.add(&mut states, &change);
        }
        Ok(states)
    }

    fn look_up(&self, tokens: &[u32]) -> io::Result<Vec<f32>> {
        let (mut states, mut positions) = (Vec::with_capacity(tokens.len() * WIDTH), Vec::new());
        for token in tokens {
            self.words.append(&self.tensors, *token as usize, 1, &mut states)?;
        }
        for state in states.chunks_exact_mut(WIDTH) {
            state.iter_mut().zip(&self.first_segment).for_each(|(value, segment)| *value += segment);
        }
        self.positions.append(&self.tensors, 0, tokens.len(), &mut positions)?;
        self.norm.add(&mut states, &positions);
        Ok(states)
    }
}

impl Table {
    fn open(tensors: &impl Tensors, kind: &str) -> io::Result<Self> {
        let name = format!("embeddings.{kind}_embeddings.weight");
        Ok(Self { scale: floats(tensors, &format!("{name}_scale"), 1)?[0], name: format!("{name}_quantized") })
    }

    fn append(&self, tensors: &impl Tensors, row: usize, count: usize, values: &mut Vec<f32>) -> io::Result<()> {
        let mut bytes = vec![0; count * WIDTH];
        tensors.read(&self.name, row * WIDTH, &mut bytes)?;
        values.extend(bytes.iter().map(|byte| (f32::from(*byte) - TABLE_ZERO) * self.scale));
        Ok(())
    }
}

impl Layer {
    fn read(tensors: &impl Tensors, number: usize) -> io::Result<Self> {
        let dense = |part: &str, place: usize, shape: (usize, usize)| {
            let matrix = format!("onnx::MatMul_{}", FIRST_MATRIX + number * MATRICES_APART + place);
            io::Result::Ok(Dense {
                name: format!("{matrix}_quantized"),
                shape,
                matrix: None,
                scales: floats(tensors, &format!("{matrix}_scale"), shape.1)?,
                bias: floats(tensors, &format!("encoder.layer.{number}.{part}.bias"), shape.1)?,
            })
        };
        Ok(Self {
            queries_keys_values: [
                dense("attention.self.query", 0, (WIDTH, WIDTH))?,
                dense("attention.self.key", 1, (WIDTH, WIDTH))?,
                dense("attention.self.value", 4, (WIDTH, WIDTH))?,
            ],
            attended: dense("attention.output.dense", 10, (WIDTH, WIDTH))?,
            attended_norm: Norm::read(tensors, &format!("encoder.layer.{number}.attention.output"))?,
            widen: dense("intermediate.dense", 11, (WIDTH, INNER_WIDTH))?,
            narrow: dense("output.dense", 12, (INNER_WIDTH, WIDTH))?,
            norm: Norm::read(tensors, &format!("encoder.layer.{number}.output"))?,
        })
    }
}

impl Dense {
    fn read_into(&self, tensors: &impl Tensors, matrix: &mut Matrix) -> io::Result<()> {
        matrix.fill(self.shape, |offset, rows| tensors.read(&self.name, offset, rows))
    }
}

impl Norm {
    fn read(tensors: &impl Tensors, part: &str) -> io::Result<Self> {
        let read = |name: &str| floats(tensors, &format!("{part}.LayerNorm.{name}"), WIDTH);
        Ok(Self { scales: read("weight")?, bias: read("bias")? })
    }

    /// Adds `change` to `states`, and normalises each token's sum.
    fn add(&self, states: &mut [f32], change: &[f32]) {
        for (state, change) in states.chunks_exact_mut(WIDTH).zip(change.chunks_exact(WIDTH)) {
            widest(
                #[inline(always)]
                || state.iter_mut().zip(change).for_each(|(value, change)| *value += change),
            );
            let mean = Sum::new(state).dispatch() / WIDTH as f32;
            let variance = SumSquareSub::new(state, mean).dispatch() / WIDTH as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + EPSILON).sqrt().recip(),
                element_scale: Some(&self.scales),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(state, options).dispatch();
        }
    }
}

fn floats(tensors: &impl Tensors, name: &str, count: usize) -> io::Result<Vec<f32>> {
    let mut bytes = vec![[0; 4]; count];
    tensors.read(name, 0, bytes.as_flattened_mut())?;
    Ok(bytes.into_iter().map(f32::from_le_bytes).collect())
}

//! Cuts a product into tiles of a few tokens and a panel or two, whose sums a kernel keeps in registers.

use std::array::from_fn;

use bytemuck::cast;

use crate::activations::Activations;
use crate::matrix::{BLOCK, Matrix, PANEL, Panel, STEPS};

pub const TILE_ROWS: usize = 6;

/// `input × matrix × scales + bias`, with a scale and a bias for each column.
pub struct Product<'a> {
    pub input: &'a Activations,
    pub matrix: &'a Matrix,
    pub scales: &'a [f32],
    pub bias: &'a [f32],
}

/// The bytes of a few tokens, block by block.
pub struct Tile<const ROWS: usize> {
    pub blocks: Vec<[[u8; BLOCK]; ROWS]>,
    pub zero: u8,
}

/// The part that is written for each kind of processor.
pub trait Sums<const PANELS: usize> {
    /// Hears of each tile before its sums are asked for.
    #[inline(always)]
    fn begin<const ROWS: usize>(&mut self, _: &Tile<ROWS>) {}

    /// The exact sum of `(byte - zero) * weight` for each panel, token and column.
    fn sums<const ROWS: usize>(&self, tile: &Tile<ROWS>, panels: [Panel; PANELS]) -> [[[i32; PANEL]; ROWS]; PANELS];
}

/// The four bytes of one step, as the word that is repeated across a register.
#[inline(always)]
pub fn word(block: &[u8; BLOCK], step: usize) -> i32 {
    cast(block.as_chunks::<4>().0[step % STEPS])
}

impl Product<'_> {
    #[inline(always)]
    pub fn write<const PANELS: usize>(&self, kernel: &mut impl Sums<PANELS>, output: &mut [f32]) {
        let (depth, columns) = (self.matrix.depth, self.matrix.columns());
        let tiles = self.input.bytes.chunks(TILE_ROWS * depth).zip(output.chunks_mut(TILE_ROWS * columns));
        for (bytes, output) in tiles {
            match bytes.len() / depth {
                1 | 2 => self.write_tile::<2, PANELS>(kernel, bytes, output),
                3 | 4 => self.write_tile::<4, PANELS>(kernel, bytes, output),
                _ => self.write_tile::<TILE_ROWS, PANELS>(kernel, bytes, output),
            }
        }
    }

    #[inline(always)]
    fn write_tile<const ROWS: usize, const PANELS: usize>(
        &self,
        kernel: &mut impl Sums<PANELS>,
        bytes: &[u8],
        output: &mut [f32],
    ) {
        let (depth, panels) = (self.matrix.depth, self.matrix.columns() / PANEL);
        let (tokens, output) = (bytes.len() / depth, output.as_chunks_mut::<PANEL>().0);
        // A tile that reaches past the last token repeats it.
        let part = |row: usize, block: usize| bytes[row.min(tokens - 1) * depth..].as_chunks().0[block];
        let blocks = (0..depth / BLOCK).map(|block| from_fn(|row| part(row, block))).collect();
        let tile = Tile::<ROWS> { blocks, zero: self.input.zero };
        kernel.begin(&tile);
        for first in (0..panels).step_by(PANELS) {
            let sums = kernel.sums(&tile, from_fn(|next| self.matrix.panel(first + next)));
            for (panel, sums) in (first..).zip(&sums) {
                let scales = self.scales.as_chunks::<PANEL>().0[panel].map(|scale| scale * self.input.scale);
                let bias: [f32; PANEL] = self.bias.as_chunks().0[panel];
                for (token, sums) in sums.iter().enumerate().filter(|(token, _)| *token < tokens) {
                    output[token * panels + panel] = from_fn(|at| sums[at] as f32 * scales[at] + bias[at]);
                }
            }
        }
    }
}

//! A matrix of 8-bit weights, laid out in the order in which every kernel reads it.

use std::io;

use crate::widest::widest;

/// The columns of a panel. A kernel works through a matrix panel by panel.
pub const PANEL: usize = 16;
/// The rows of a block. Each instruction takes four of them at a time, which is one step.
pub const BLOCK: usize = 4 * STEPS;
pub const STEPS: usize = 16;
/// The export keeps to this, so that two products of a weight and a byte add up within 16 bits.
const LARGEST_WEIGHT: u8 = 64;

/// 64 rows of a panel. A lane is one column's first two, or last two, weights of every step.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Block {
    /// For each step and column, four weights.
    pub steps: [[u32; PANEL]; STEPS],
    pub lane_sums: [[i16; 2]; PANEL],
}

#[derive(Default)]
pub struct Matrix {
    pub depth: usize,
    blocks: Vec<Block>,
    /// For each block, the largest sum of squares of a lane, or `u32::MAX` if that is too large to be of use.
    squares: Vec<u32>,
    column_sums: Vec<[i32; PANEL]>,
}

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub blocks: &'a [Block],
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only the AVX2 kernel adds in 16 bits"))]
    pub squares: &'a [u32],
    pub column_sums: &'a [i32; PANEL],
}

impl Matrix {
    /// Takes on other weights, which `read` gives row after row from a byte offset. Keeps its memory.
    pub fn fill(
        &mut self,
        (depth, columns): (usize, usize),
        mut read: impl FnMut(usize, &mut [u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        assert!(depth.is_multiple_of(BLOCK) && columns.is_multiple_of(2 * PANEL));
        let (bands, panels) = (depth / BLOCK, columns / PANEL);
        self.depth = depth;
        if self.blocks.len() < bands * panels {
            self.blocks.resize(bands * panels, Block { steps: [[0; PANEL]; STEPS], lane_sums: [[0; 2]; PANEL] });
            self.squares.resize(bands * panels, 0);
        }
        self.column_sums = vec![[0; PANEL]; panels];
        let (mut rows, mut largest) = (vec![[0; PANEL]; BLOCK * panels], 0);
        for band in 0..bands {
            read(band * BLOCK * columns, rows.as_flattened_mut())?;
            widest(
                #[inline(always)]
                || {
                    let sizes = rows.as_flattened().iter().map(|weight| weight.cast_signed().unsigned_abs());
                    largest = sizes.fold(largest, u8::max);
                    self.lay_out(band, &rows);
                },
            );
        }
        if largest > LARGEST_WEIGHT {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a weight is out of range"));
        }
        Ok(())
    }

    /// Each inner loop runs along whole rows, which is the form that the compiler vectorises.
    #[inline(always)]
    fn lay_out(&mut self, band: usize, rows: &[[u8; PANEL]]) {
        let (bands, columns) = (self.depth / BLOCK, self.columns());
        let mut sums = [vec![0_i16; columns], vec![0; columns]];
        let mut squares = [vec![0_u16; columns], vec![0; columns]];
        let mut words = vec![0; columns];
        for (step, four) in rows.as_flattened().chunks_exact(4 * columns).enumerate() {
            let [a, b, c, d] = [0, 1, 2, 3].map(|row| &four[row * columns..][..columns]);
            for (word, (((a, b), c), d)) in words.iter_mut().zip(a.iter().zip(b).zip(c).zip(d)) {
                *word = u32::from_ne_bytes([*a, *b, *c, *d]);
            }
            for (panel, words) in words.as_chunks().0.iter().enumerate() {
                self.blocks[panel * bands + band].steps[step] = *words;
            }
            for (lane, (first, second)) in [(a, b), (c, d)].into_iter().enumerate() {
                for ((sum, square), (x, y)) in
                    sums[lane].iter_mut().zip(&mut squares[lane]).zip(first.iter().zip(second))
                {
                    let (x, y) = (i16::from(x.cast_signed()), i16::from(y.cast_signed()));
                    *sum = sum.wrapping_add(x.wrapping_add(y));
                    *square = square.saturating_add(x.wrapping_mul(x).wrapping_add(y.wrapping_mul(y)).cast_unsigned());
                }
            }
        }
        for (panel, column_sums) in self.column_sums.iter_mut().enumerate() {
            let (at, own) = (panel * bands + band, panel * PANEL..(panel + 1) * PANEL);
            let (first, second) = (&sums[0][own.clone()], &sums[1][own.clone()]);
            let pairs: [[i16; 2]; PANEL] = std::array::from_fn(|column| [first[column], second[column]]);
            self.blocks[at].lane_sums = pairs;
            for (sum, [first, second]) in column_sums.iter_mut().zip(pairs) {
                *sum += i32::from(first) + i32::from(second);
            }
            let largest = squares[0][own.clone()].iter().chain(&squares[1][own]).fold(0, |a, b| a.max(*b));
            self.squares[at] = if largest == u16::MAX { u32::MAX } else { largest.into() };
        }
    }

    pub fn columns(&self) -> usize {
        self.column_sums.len() * PANEL
    }

    #[inline(always)]
    pub fn panel(&self, number: usize) -> Panel<'_> {
        let bands = self.depth / BLOCK;
        let own = number * bands..(number + 1) * bands;
        Panel { blocks: &self.blocks[own.clone()], squares: &self.squares[own], column_sums: &self.column_sums[number] }
    }
}

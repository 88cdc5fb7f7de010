//! Products with AVX2, which can multiply bytes only into 16-bit lanes.
//!
//! Widening after every step takes a second multiplication, and so half of the time. But by the Cauchy-Schwarz
//! inequality a lane's sum over a whole block is at most the length of its inputs times that of its weights. Nearly
//! always that fits in 16 bits, and then the lane may wrap around on the way and still end on the exact sum.

use std::arch::asm;
use std::arch::x86_64::{
    __m256i, _mm256_add_epi32, _mm256_cvtepu8_epi16, _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_mullo_epi16,
    _mm256_set1_epi16, _mm256_set1_epi32, _mm256_setzero_si256, _mm256_sub_epi16,
};

use bytemuck::cast;

use super::tiles::{Product, Sums, TILE_ROWS, Tile, word};
use crate::matrix::{BLOCK, Block, PANEL, Panel};

const LARGEST_SQUARE: u64 = (i16::MAX as u64).pow(2);

/// Only [`multiply`] makes one, which shows that the processor has AVX2.
struct Avx2 {
    /// For each block of the tile, the largest sum of squares of a lane.
    squares: Vec<u32>,
}

#[target_feature(enable = "avx2")]
pub fn multiply(product: &Product, output: &mut [f32]) {
    product.write(&mut Avx2 { squares: vec![0; product.matrix.depth / BLOCK] }, output);
}

#[expect(unsafe_code, reason = "`self` exists only where the processor has AVX2")]
impl Sums<1> for Avx2 {
    #[inline(always)]
    fn begin<const ROWS: usize>(&mut self, tile: &Tile<ROWS>) {
        unsafe { measure(tile, &mut self.squares) }
    }

    #[inline(always)]
    fn sums<const ROWS: usize>(&self, tile: &Tile<ROWS>, [panel]: [Panel; 1]) -> [[[i32; PANEL]; ROWS]; 1] {
        [unsafe { sums(tile, &self.squares, panel) }]
    }
}

#[target_feature(enable = "avx2")]
fn measure<const ROWS: usize>(tile: &Tile<ROWS>, squares: &mut [u32]) {
    let zero = _mm256_set1_epi16(tile.zero.into());
    for (rows, largest) in tile.blocks.iter().zip(squares) {
        *largest = 0;
        for row in rows {
            let mut sum = _mm256_setzero_si256();
            for bytes in row.as_chunks::<16>().0 {
                let values = _mm256_sub_epi16(_mm256_cvtepu8_epi16(cast(*bytes)), zero);
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(values, values));
            }
            // Each word holds both lanes, and neither can carry into the other.
            let [first, second]: [u32; 2] = cast(cast::<_, [u64; 4]>(sum).into_iter().sum::<u64>());
            *largest = first.max(second).max(*largest);
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn sums<const ROWS: usize>(tile: &Tile<ROWS>, squares: &[u32], panel: Panel) -> [[i32; PANEL]; ROWS] {
    let (ones, minus_zero) = (_mm256_set1_epi16(1), _mm256_set1_epi16(-i16::from(tile.zero)));
    let mut totals = [[_mm256_setzero_si256(); 2]; ROWS];
    for (number, block) in panel.blocks.iter().enumerate() {
        if u64::from(squares[number]) * u64::from(panel.squares[number]) > LARGEST_SQUARE {
            add_widening(&mut totals, &tile.blocks[number], tile.zero, block);
            continue;
        }
        let [left, right]: [__m256i; 2] = cast(block.lane_sums);
        let start = [_mm256_mullo_epi16(left, minus_zero), _mm256_mullo_epi16(right, minus_zero)];
        let lanes = add_up(start, &tile.blocks[number], block);
        for (total, lanes) in totals.as_flattened_mut().iter_mut().zip(lanes.as_flattened()) {
            *total = _mm256_add_epi32(*total, _mm256_madd_epi16(*lanes, ones));
        }
    }
    std::array::from_fn(|row| cast(totals[row]))
}

/// Adds the products of a block whose sums might not fit in 16 bits.
#[cold]
#[target_feature(enable = "avx2")]
fn add_widening(totals: &mut [[__m256i; 2]], rows: &[[u8; BLOCK]], zero: u8, block: &Block) {
    let (ones, minus_zero) = (_mm256_set1_epi16(1), _mm256_set1_epi16(-i16::from(zero)));
    for (totals, row) in totals.iter_mut().zip(rows) {
        for (half, total) in totals.iter_mut().enumerate() {
            let lane_sums = cast::<_, [__m256i; 2]>(block.lane_sums)[half];
            *total = _mm256_add_epi32(*total, _mm256_madd_epi16(lane_sums, minus_zero));
            for (step, weights) in block.steps.iter().enumerate() {
                let weights = cast::<_, [__m256i; 2]>(*weights)[half];
                let lanes = _mm256_maddubs_epi16(_mm256_set1_epi32(word(row, step)), weights);
                *total = _mm256_add_epi32(*total, _mm256_madd_epi16(lanes, ones));
            }
        }
    }
}

/// One step for one token, if the tile has that many.
macro_rules! token_step {
    ($row:literal, $left:literal, $right:literal) => {
        concat!(
            concat!(".if {rows} > ", $row, "\n"),
            concat!("vpbroadcastd ymm14, dword ptr [{bytes} + 64 * ", $row, " + 4 * \\step]\n"),
            "vpmaddubsw ymm15, ymm14, ymm12\n",
            "vpmaddubsw ymm14, ymm14, ymm13\n",
            concat!("vpaddw ", $left, ", ", $left, ", ymm15\n"),
            concat!("vpaddw ", $right, ", ", $right, ", ymm14\n"),
            ".endif",
        )
    };
}

/// Adds a block's products to `start` for each token, in 16-bit lanes that wrap around.
///
/// This needs all sixteen registers. Given intrinsics, the compiler keeps some sums in memory, at half the speed.
#[inline]
#[target_feature(enable = "avx2")]
#[expect(unsafe_code, reason = "it only reads the 16 steps of the block and of each row")]
fn add_up<const ROWS: usize>(
    start: [__m256i; 2],
    rows: &[[u8; BLOCK]; ROWS],
    block: &Block,
) -> [[__m256i; 2]; TILE_ROWS] {
    let mut lanes = [start; TILE_ROWS];
    unsafe {
        asm!(
            ".irp step, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
            "vmovdqu ymm12, ymmword ptr [{weights} + 64 * \\step]",
            "vmovdqu ymm13, ymmword ptr [{weights} + 64 * \\step + 32]",
            token_step!(0, "ymm0", "ymm1"),
            token_step!(1, "ymm2", "ymm3"),
            token_step!(2, "ymm4", "ymm5"),
            token_step!(3, "ymm6", "ymm7"),
            token_step!(4, "ymm8", "ymm9"),
            token_step!(5, "ymm10", "ymm11"),
            ".endr",
            rows = const ROWS,
            weights = in(reg) &block.steps,
            bytes = in(reg) rows,
            inout("ymm0") lanes[0][0], inout("ymm1") lanes[0][1],
            inout("ymm2") lanes[1][0], inout("ymm3") lanes[1][1],
            inout("ymm4") lanes[2][0], inout("ymm5") lanes[2][1],
            inout("ymm6") lanes[3][0], inout("ymm7") lanes[3][1],
            inout("ymm8") lanes[4][0], inout("ymm9") lanes[4][1],
            inout("ymm10") lanes[5][0], inout("ymm11") lanes[5][1],
            out("ymm12") _, out("ymm13") _, out("ymm14") _, out("ymm15") _,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    lanes
}

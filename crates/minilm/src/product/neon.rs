//! Products with the dot product instruction of 64-bit Arm, which takes signed bytes on both sides.

use std::arch::aarch64::{int32x4_t, vdupq_n_s32, veorq_s32};
use std::arch::asm;
use std::array::from_fn;

use bytemuck::cast;

use super::tiles::{Product, Sums, Tile, word};
use crate::matrix::{PANEL, Panel, STEPS};

/// Only [`multiply`] makes one, which shows that the processor has the instruction.
struct Neon;

#[target_feature(enable = "neon,dotprod")]
pub fn multiply(product: &Product, output: &mut [f32]) {
    product.write(&mut Neon, output);
}

impl Sums<1> for Neon {
    #[inline(always)]
    #[expect(unsafe_code, reason = "`self` exists only where the processor has the instruction")]
    fn sums<const ROWS: usize>(&self, tile: &Tile<ROWS>, [panel]: [Panel; 1]) -> [[[i32; PANEL]; ROWS]; 1] {
        [unsafe { sums(tile, panel) }]
    }
}

#[target_feature(enable = "neon,dotprod")]
fn sums<const ROWS: usize>(tile: &Tile<ROWS>, panel: Panel) -> [[i32; PANEL]; ROWS] {
    // Flipping a byte's top bit takes 128 from it, which the starting values make up for.
    let top_bits = vdupq_n_s32(cast([0x80_u8; 4]));
    let start = panel.column_sums.map(|sum| (128 - i32::from(tile.zero)) * sum);
    let mut totals: [[int32x4_t; 4]; ROWS] = [cast(start); ROWS];
    for (block, rows) in panel.blocks.iter().zip(&tile.blocks) {
        for step in 0..STEPS {
            let weights: [int32x4_t; 4] = cast(block.steps[step]);
            for (totals, row) in totals.iter_mut().zip(rows) {
                let bytes = veorq_s32(vdupq_n_s32(word(row, step)), top_bits);
                for (total, weights) in totals.iter_mut().zip(weights) {
                    *total = add_products(*total, bytes, weights);
                }
            }
        }
    }
    from_fn(|row| cast(totals[row]))
}

/// Stable Rust has no intrinsic for this instruction.
#[inline]
#[target_feature(enable = "neon,dotprod")]
#[expect(unsafe_code, reason = "the instruction touches only these three registers")]
fn add_products(mut total: int32x4_t, bytes: int32x4_t, weights: int32x4_t) -> int32x4_t {
    unsafe {
        asm!(
            "sdot {total:v}.4s, {bytes:v}.16b, {weights:v}.16b",
            total = inout(vreg) total,
            bytes = in(vreg) bytes,
            weights = in(vreg) weights,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    total
}

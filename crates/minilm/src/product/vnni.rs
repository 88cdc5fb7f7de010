//! Products with the one instruction of newer x86 processors that multiplies four bytes and adds them in 32 bits.

use std::arch::x86_64::{
    __m256i, __m512i, _mm256_dpbusd_avx_epi32, _mm256_set1_epi32, _mm512_dpbusd_epi32, _mm512_set1_epi32,
};
use std::array::from_fn;

use bytemuck::cast;

use super::tiles::{Product, Sums, Tile, word};
use crate::matrix::{PANEL, Panel, STEPS};

/// Writes a kernel for tiles that are two registers wide, which is one panel or two.
macro_rules! kernel {
    ($multiply:ident, $features:literal, $panels:literal, $register:ty, $repeat:ident, $add_products:ident) => {
        #[target_feature(enable = $features)]
        pub fn $multiply(product: &Product, output: &mut [f32]) {
            struct Kernel;

            impl Sums<$panels> for Kernel {
                #[inline(always)]
                #[expect(unsafe_code, reason = "`self` exists only within a function that needs the same features")]
                fn sums<const ROWS: usize>(
                    &self,
                    tile: &Tile<ROWS>,
                    panels: [Panel; $panels],
                ) -> [[[i32; PANEL]; ROWS]; $panels] {
                    unsafe { sums(tile, panels) }
                }
            }

            #[target_feature(enable = $features)]
            fn sums<const ROWS: usize>(tile: &Tile<ROWS>, panels: [Panel; $panels]) -> [[[i32; PANEL]; ROWS]; $panels] {
                let start = panels.map(|panel| panel.column_sums.map(|sum| -i32::from(tile.zero) * sum));
                let mut totals: [[$register; 2]; ROWS] = [cast(start); ROWS];
                for (number, rows) in tile.blocks.iter().enumerate() {
                    let blocks: [_; $panels] = from_fn(|panel| &panels[panel].blocks[number]);
                    for step in 0..STEPS {
                        let weights: [$register; 2] = cast::<[_; $panels], _>(from_fn(|at| blocks[at].steps[step]));
                        for (totals, row) in totals.iter_mut().zip(rows) {
                            let bytes = $repeat(word(row, step));
                            totals[0] = $add_products(totals[0], bytes, weights[0]);
                            totals[1] = $add_products(totals[1], bytes, weights[1]);
                        }
                    }
                }
                from_fn(|panel| from_fn(|row| cast::<_, [[i32; PANEL]; $panels]>(totals[row])[panel]))
            }

            product.write(&mut Kernel, output);
        }
    };
}

kernel!(multiply_256, "avx2,avxvnni", 1, __m256i, _mm256_set1_epi32, _mm256_dpbusd_avx_epi32);
kernel!(multiply_512, "avx512f,avx512vnni", 2, __m512i, _mm512_set1_epi32, _mm512_dpbusd_epi32);

/// Both kernels with plain arithmetic in the instruction's place, so that any processor can test all the rest.
#[cfg(test)]
pub mod emulated {
    use super::*;

    fn repeat<const LANES: usize>(word: i32) -> [i32; LANES] {
        [word; LANES]
    }

    fn add_products<const LANES: usize>(
        totals: [i32; LANES],
        bytes: [i32; LANES],
        weights: [i32; LANES],
    ) -> [i32; LANES] {
        from_fn(|lane| {
            let pairs = cast::<_, [u8; 4]>(bytes[lane]).into_iter().zip(cast::<_, [i8; 4]>(weights[lane]));
            totals[lane] + pairs.map(|(byte, weight)| i32::from(byte) * i32::from(weight)).sum::<i32>()
        })
    }

    kernel!(multiply_256, "sse2", 1, [i32; 8], repeat, add_products);
    kernel!(multiply_512, "sse2", 2, [i32; 16], repeat, add_products);
}

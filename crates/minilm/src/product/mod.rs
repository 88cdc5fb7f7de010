//! Multiplies bytes by weights with the widest instructions that the processor has. All kernels give the same numbers.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod tiles;
#[cfg(target_arch = "x86_64")]
mod vnni;

pub(crate) use tiles::Product;

/// A way to multiply that this processor can run.
#[derive(Clone, Copy)]
pub struct Kernel {
    name: &'static str,
    multiply: unsafe fn(&Product, &mut [f32]),
}

impl Kernel {
    /// Those that this processor can run, the fastest first. An old processor has none.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let all = {
            use std::arch::is_x86_feature_detected as has;
            [
                (has!("avx512f") && has!("avx512vnni"), Self { name: "AVX-512 VNNI", multiply: vnni::multiply_512 }),
                (has!("avx2") && has!("avxvnni"), Self { name: "AVX-VNNI", multiply: vnni::multiply_256 }),
                (has!("avx2"), Self { name: "AVX2", multiply: avx2::multiply }),
            ]
        };
        #[cfg(target_arch = "aarch64")]
        let all = [(
            std::arch::is_aarch64_feature_detected!("dotprod"),
            Self { name: "Neon dot product", multiply: neon::multiply },
        )];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let all: [(bool, Self); 0] = [];
        all.into_iter().filter_map(|(is_supported, kernel)| is_supported.then_some(kernel))
    }

    /// The instructions that it uses.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Makes `output` a row of numbers for each token.
    #[expect(unsafe_code, reason = "only `available` makes a kernel, and only one that the processor can run")]
    pub(crate) fn multiply(self, product: &Product, output: &mut Vec<f32>) {
        output.resize(product.input.bytes.len() / product.matrix.depth * product.matrix.columns(), 0.0);
        unsafe { (self.multiply)(product, output) }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::activations::Activations;
    use crate::matrix::Matrix;

    const DEPTH: usize = 192;
    const COLUMNS: usize = 64;

    fn laid_out(weights: &[i8]) -> std::io::Result<Matrix> {
        let mut matrix = Matrix::default();
        matrix.fill((DEPTH, COLUMNS), |offset, rows| {
            rows.copy_from_slice(bytemuck::cast_slice(&weights[offset..][..rows.len()]));
            Ok(())
        })?;
        Ok(matrix)
    }

    fn assert_exact(bytes: Vec<u8>, zero: u8, weights: &[i8]) {
        let (input, matrix) = (Activations { bytes, zero, scale: 0.5 }, laid_out(weights).unwrap());
        let (scales, bias): (Vec<f32>, Vec<f32>) = (0..COLUMNS).map(|at| ((1 << (at % 3)) as f32, at as f32)).unzip();
        let mut expected = Vec::new();
        for row in input.bytes.chunks(DEPTH) {
            for column in 0..COLUMNS {
                let term =
                    |at: usize| (i32::from(row[at]) - i32::from(zero)) * i32::from(weights[at * COLUMNS + column]);
                expected.push((0..DEPTH).map(term).sum::<i32>() as f32 * scales[column] * 0.5 + bias[column]);
            }
        }
        if Kernel::available().next().is_none() {
            eprintln!("skipped: this processor can run none of the kernels");
        }
        let kernels = Kernel::available();
        #[cfg(target_arch = "x86_64")]
        let kernels = kernels.chain([
            Kernel { name: "emulated AVX-VNNI", multiply: vnni::emulated::multiply_256 },
            Kernel { name: "emulated AVX-512 VNNI", multiply: vnni::emulated::multiply_512 },
        ]);
        for kernel in kernels {
            let mut output = Vec::new();
            kernel.multiply(&Product { input: &input, matrix: &matrix, scales: &scales, bias: &bias }, &mut output);
            assert!(output == expected, "{} with {} tokens and zero {zero}", kernel.name, output.len() / COLUMNS);
        }
    }

    #[test]
    fn every_kernel_is_exact_for_any_number_of_tokens_and_any_spread_of_values() {
        let mut random = Rng::with_seed(1);
        for tokens in (1..=13).chain([47, 48, 49, 101]) {
            for (spread, largest) in [(10, 64), (60, 40), (255, 20), (255, 64)] {
                let zero = random.u8(..);
                let bytes =
                    (0..tokens * DEPTH).map(|_| random.u8(zero.saturating_sub(spread)..=zero.saturating_add(spread)));
                let bytes = bytes.collect();
                assert_exact(
                    bytes,
                    zero,
                    &(0..DEPTH * COLUMNS).map(|_| random.i8(-largest..=largest)).collect::<Vec<_>>(),
                );
            }
        }
    }

    /// With equal values the bound on a lane's sum is reached, so these lie on both sides of 16 bits.
    #[test]
    fn every_kernel_is_exact_where_sums_outgrow_sixteen_bits() {
        for weight in [-64, -46, -45, -32, 4, 5, 31, 32, 33, 45, 46, 64] {
            for distance in [15, 16, 17, 22, 23, 31, 32, 33, 255] {
                for (byte, zero) in [(distance, 0), (255 - distance, 255), (255, 255 - distance)] {
                    // Only one token of the second tile stands out.
                    let bytes = [vec![zero; 7 * DEPTH], vec![byte; DEPTH], vec![zero; DEPTH]].concat();
                    assert_exact(bytes, zero, &[weight; DEPTH * COLUMNS]);
                }
            }
        }
    }

    #[test]
    fn weights_that_could_saturate_are_refused() {
        for weight in [-128, -65, 65, 127] {
            let mut weights = [0; DEPTH * COLUMNS];
            weights[5_000] = weight;
            assert!(laid_out(&weights).is_err());
        }
    }
}

//! Self-attention. Each lane of a register stands for one token, so that nothing is ever added up across a register.

use std::array::from_fn;

use rten_simd::ops::{BitOps, FloatOps, NumOps};
use rten_simd::{Isa, SimdOp, SimdUnaryOp};
use rten_vecmath::Exp;

const HEAD: usize = 32;
/// The keys, or dimensions of a value, that are worked on together.
const TOGETHER: usize = 4;
/// Two of the widest registers.
const MAX_LANES: usize = 32;
/// A weight this far below the greatest adds nothing, and a smaller one could be a subnormal number, which is slow.
const LEAST_EXPONENT: f32 = -50.0;

/// Each slice has a row of `width` numbers for each token.
pub struct Attention<'a> {
    pub width: usize,
    pub queries: &'a [f32],
    pub keys: &'a [f32],
    pub values: &'a [f32],
    pub output: &'a mut [f32],
}

impl SimdOp for Attention<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let (ops, heads, tokens) = (isa.f32(), self.width / HEAD, self.queries.len() / self.width);
        let (lanes, output) = (ops.len(), self.output.as_chunks_mut::<HEAD>().0);
        let [all_queries, all_keys, all_values] =
            [self.queries, self.keys, self.values].map(|rows| rows.as_chunks::<HEAD>().0);
        let mut weights = vec![[ops.zero(); 2]; tokens.next_multiple_of(TOGETHER)];
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        // Some tokens' rows of one head, turned to have a row for each dimension.
        let mut turned = [[0.0; MAX_LANES]; HEAD];
        for head in 0..heads {
            keys.clear();
            // The last key is repeated to fill its group, which leaves the greatest score as it is.
            keys.extend((0..weights.len()).map(|token| all_keys[token.min(tokens - 1) * heads + head]));
            values.clear();
            values.extend((0..tokens).map(|token| all_values[token * heads + head]));
            for first in (0..tokens).step_by(2 * lanes) {
                let own = first..tokens.min(first + 2 * lanes);
                for (lane, token) in own.clone().enumerate() {
                    for (row, value) in turned.iter_mut().zip(&all_queries[token * heads + head]) {
                        row[lane % MAX_LANES] = *value;
                    }
                }
                let (scale, mut queries) = (ops.splat((HEAD as f32).sqrt().recip()), [[ops.zero(); 2]; HEAD]);
                for (query, row) in queries.iter_mut().zip(&turned) {
                    *query = [ops.mul(ops.load(row), scale), ops.mul(ops.load(&row[lanes..]), scale)];
                }

                let mut greatest = [ops.splat(f32::MIN); 2];
                for (scores, keys) in weights.as_chunks_mut().0.iter_mut().zip(keys.as_chunks::<TOGETHER>().0) {
                    let mut sums = [[ops.zero(); 2]; TOGETHER];
                    for (dimension, query) in queries.iter().enumerate() {
                        add_products(ops, &mut sums, *query, from_fn(|key| keys[key][dimension]));
                    }
                    for sum in sums {
                        greatest = [ops.max(greatest[0], sum[0]), ops.max(greatest[1], sum[1])];
                    }
                    *scores = sums;
                }

                let mut total = [ops.zero(); 2];
                for weight in &mut weights[..tokens] {
                    for half in 0..2 {
                        let exponent = ops.max(ops.sub(weight[half], greatest[half]), ops.splat(LEAST_EXPONENT));
                        weight[half] = Exp::apply(isa, exponent);
                        total[half] = ops.add(total[half], weight[half]);
                    }
                }

                let share = [ops.reciprocal(total[0]), ops.reciprocal(total[1])];
                for (group, rows) in turned.as_chunks_mut::<TOGETHER>().0.iter_mut().enumerate() {
                    let mut sums = [[ops.zero(); 2]; TOGETHER];
                    for (weight, value) in weights.iter().zip(&values) {
                        add_products(ops, &mut sums, *weight, value.as_chunks().0[group]);
                    }
                    for (row, sum) in rows.iter_mut().zip(sums) {
                        ops.store(ops.mul(sum[0], share[0]), row);
                        ops.store(ops.mul(sum[1], share[1]), &mut row[lanes..]);
                    }
                }
                for (lane, token) in own.enumerate() {
                    for (value, row) in output[token * heads + head].iter_mut().zip(&turned) {
                        *value = row[lane % MAX_LANES];
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn add_products<O: FloatOps<f32>>(
    ops: O,
    sums: &mut [[O::Simd; 2]; TOGETHER],
    lanes: [O::Simd; 2],
    factors: [f32; TOGETHER],
) {
    for (sum, factor) in sums.iter_mut().zip(factors) {
        let factor = ops.splat(factor);
        *sum = [ops.mul_add(lanes[0], factor, sum[0]), ops.mul_add(lanes[1], factor, sum[1])];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_token_gets_the_softmax_mean_of_the_values_at_any_length() {
        let (width, mut random) = (2 * HEAD, fastrand::Rng::with_seed(1));
        for (tokens, size) in [(1, 2.0), (2, 2.0), (7, 20.0), (16, 2.0), (17, 2.0), (35, 20.0), (70, 4.0)] {
            let [queries, keys, values]: [Vec<f32>; 3] =
                from_fn(|_| (0..tokens * width).map(|_| size * (random.f32() - 0.5)).collect());
            let mut output = vec![0.0; tokens * width];
            Attention { width, queries: &queries, keys: &keys, values: &values, output: &mut output }.dispatch();
            for (at, found) in output.iter().enumerate() {
                let (query, head) = (&queries[at / HEAD * HEAD..][..HEAD], at % width / HEAD * HEAD);
                let score = |key: &[f32]| query.iter().zip(&key[head..]).map(|(a, b)| f64::from(a * b)).sum::<f64>();
                let weights: Vec<f64> =
                    keys.chunks(width).map(|key| (score(key) / (HEAD as f64).sqrt()).exp()).collect();
                let sum: f64 =
                    weights.iter().zip(values.chunks(width)).map(|(w, row)| w * f64::from(row[at % width])).sum();
                let expected = sum / weights.iter().sum::<f64>();
                assert!((f64::from(*found) - expected).abs() < 1e-3, "{found} for {expected} with {tokens} tokens");
            }
        }
    }
}

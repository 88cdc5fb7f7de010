//! The input of a product, rounded to bytes as ONNX's `DynamicQuantizeLinear` does.

use rten_simd::SimdOp;
use rten_vecmath::MinMax;

use crate::widest::widest;

/// Adding this rounds a small number to the nearest whole one, which is left in the low bits of the sum.
const ROUNDING: f32 = 1.5 * (1 << 23) as f32;

/// A row of bytes for each token. A byte stands for `(byte - zero) * scale`.
#[derive(Default)]
pub struct Activations {
    pub bytes: Vec<u8>,
    pub zero: u8,
    pub scale: f32,
}

impl Activations {
    /// Takes on other values. Keeps its memory.
    pub fn fill(&mut self, values: &[f32]) {
        let (least, greatest) = MinMax::new(values).dispatch();
        let (least, greatest) = (least.min(0.0), greatest.max(0.0));
        let scale = ((greatest - least) / 255.0).max(f32::MIN_POSITIVE);
        let zero = (-least / scale).round_ties_even() as u8;
        (self.scale, self.zero) = (scale, zero);
        self.bytes.resize(values.len(), 0);
        let (factor, offset) = (scale.recip(), i32::from(zero) - ROUNDING.to_bits().cast_signed());
        widest(
            #[inline(always)]
            move || {
                for (byte, value) in self.bytes.iter_mut().zip(values) {
                    let rounded = (value * factor + ROUNDING).to_bits().cast_signed();
                    *byte = rounded.wrapping_add(offset).clamp(0, 255) as u8;
                }
            },
        );
    }
}

//! The two compact forms of a vector, and the arithmetic on them.

use multiversion::multiversion;

/// Bytes of the one-bit-per-dimension code, padded to whole words.
pub fn code_bytes(dimensions: usize) -> usize {
    dimensions.div_ceil(64) * 8
}

/// Bytes of the 8-bit form: a scale, then one byte for each dimension.
pub fn vector_bytes(dimensions: usize) -> usize {
    4 + dimensions
}

/// The 8-bit form, in which vectors are stored and lent.
pub fn to_bytes(vector: &[f32]) -> Vec<u8> {
    let scale = vector.iter().fold(f32::MIN_POSITIVE, |largest, x| largest.max(x.abs())) / 127.0;
    scale.to_le_bytes().into_iter().chain(vector.iter().map(|x| ((x / scale).round() as i8).cast_unsigned())).collect()
}

pub fn from_bytes(stored: &[u8]) -> Vec<f32> {
    let (scale, values) = split(stored);
    values.iter().map(|value| f32::from(value.cast_signed()) * scale).collect()
}

fn split(stored: &[u8]) -> (f32, &[u8]) {
    stored.split_first_chunk().map_or((0.0, stored), |(scale, values)| (f32::from_le_bytes(*scale), values))
}

/// Which side of `centre` the vector lies on, in each dimension.
pub fn to_code(vector: &[f32], centre: &[f32]) -> Vec<u8> {
    bits(&vector.iter().zip(centre).map(|(x, centre)| u8::from(x > centre)).collect::<Vec<_>>(), 0)
        .flat_map(u64::to_le_bytes)
        .collect()
}

/// One bit of each byte, 64 to a word.
fn bits(bytes: &[u8], bit: u32) -> impl Iterator<Item = u64> {
    bytes.chunks(64).map(move |bytes| {
        let mut padded = [0; 64];
        padded[..bytes.len()].copy_from_slice(bytes);
        // The product gathers the lowest bits of eight bytes in its top byte.
        let gather =
            |eight| (u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
        u64::from_le_bytes(std::array::from_fn(|at| (gather(padded.as_chunks().0[at]) >> 56) as u8))
    })
}

/// A query, prepared for both forms.
pub struct QueryVector {
    /// For each word of a code: the query's signs, and the low and high bit of its size in each dimension.
    planes: Vec<[u64; 3]>,
    values: Vec<i16>,
}

/// Unit vectors at this scale cannot overflow a 32-bit sum with 8-bit values, up to 65,000 dimensions.
const QUERY_SCALE: f32 = 16_384.0;

impl QueryVector {
    pub fn new(vector: &[f32]) -> Self {
        Self::around(vector, &vec![0.0; vector.len()])
    }

    /// Codes are compared with its direction from `centre`, which suits a vector that leans as the stored ones do.
    pub fn around(vector: &[f32], centre: &[f32]) -> Self {
        let direction: Vec<f32> = vector.iter().zip(centre).map(|(x, centre)| x - centre).collect();
        // Weighing each bit by the query's size there finds far more true neighbours than plain Hamming distance.
        let step = 0.7 * (direction.iter().map(|x| x * x).sum::<f32>() / vector.len() as f32).sqrt();
        let size = |x: f32| [0.5, 1.5, 2.5].map(|steps| u8::from(x.abs() >= steps * step)).iter().sum::<u8>();
        let marks: Vec<u8> = direction.iter().map(|x| size(*x) | u8::from(*x > 0.0) << 2).collect();
        let planes = bits(&marks, 2).zip(bits(&marks, 0)).zip(bits(&marks, 1));
        Self {
            planes: planes.map(|((signs, low), high)| [signs, low, high]).collect(),
            values: vector.iter().map(|x| (x * QUERY_SCALE + 0.5_f32.copysign(*x)) as i16).collect(),
        }
    }

    /// The cosine with a stored vector.
    pub fn similarity(&self, stored: &[u8]) -> f32 {
        let (scale, values) = split(stored);
        dot(&self.values, values) as f32 * scale / QUERY_SCALE
    }

    /// For each of `codes`, a number that is lower the nearer it is.
    pub fn distances(&self, codes: &[u8], out: &mut Vec<u32>) {
        out.resize(codes.len() / (8 * self.planes.len()), 0);
        distances(&self.planes, codes, out);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn dot(query: &[i16], stored: &[u8]) -> i32 {
    query.iter().zip(stored).map(|(q, s)| i32::from(*q) * i32::from(s.cast_signed())).sum()
}

#[multiversion(targets("x86_64+sse4.2+popcnt"))]
fn distances(planes: &[[u64; 3]], codes: &[u8], out: &mut [u32]) {
    let words = codes.as_chunks::<8>().0;
    // With its length known, the loop for the usual 384 dimensions is unrolled.
    if let Ok(planes) = <&[[u64; 3]; 6]>::try_from(planes) {
        for (slot, code) in out.iter_mut().zip(words.as_chunks::<6>().0) {
            *slot = distance(planes, code);
        }
    } else {
        for (slot, code) in out.iter_mut().zip(words.chunks_exact(planes.len())) {
            *slot = distance(planes, code);
        }
    }
}

#[inline(always)]
fn distance(planes: &[[u64; 3]], code: &[[u8; 8]]) -> u32 {
    let mut sum = 0;
    for ([signs, low, high], word) in planes.iter().zip(code) {
        let differing = u64::from_le_bytes(*word) ^ signs;
        sum += (differing & low).count_ones() + 2 * (differing & high).count_ones();
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unit(dimensions: usize, wave: f32) -> Vec<f32> {
        let vector: Vec<f32> = (0..dimensions).map(|i| (i as f32 * wave).sin()).collect();
        let length = vector.iter().map(|x| x * x).sum::<f32>().sqrt();
        vector.iter().map(|x| x / length).collect()
    }

    /// Codes are stored, so their order of bits is fixed.
    #[test]
    fn a_code_has_a_bit_for_each_dimension_from_the_lowest_up() {
        for set in 0..100 {
            let vector: Vec<f32> = (0..100).map(|at| if at == set { 0.6 } else { 0.4 }).collect();
            assert_eq!(to_code(&vector, &[0.5; 100]), (1_u128 << set).to_le_bytes());
        }
    }

    #[test]
    fn both_forms_agree_with_the_cosine_at_any_dimension() {
        for dimensions in [100, 384, 768] {
            let (query, near, far) = (unit(dimensions, 1.0), unit(dimensions, 1.001), unit(dimensions, 2.0));
            let exact: f32 = query.iter().zip(&near).map(|(a, b)| a * b).sum();
            let (query, centre, mut distances) = (QueryVector::new(&query), vec![0.0; dimensions], Vec::new());
            assert!((query.similarity(&to_bytes(&near)) - exact).abs() < 0.002);
            query.distances(&[to_code(&near, &centre), to_code(&far, &centre)].concat(), &mut distances);
            assert!(distances.len() == 2 && distances[0] * 4 < distances[1], "{distances:?}");
        }
    }
}

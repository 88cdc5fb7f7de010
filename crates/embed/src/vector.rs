//! Arithmetic on vectors.

/// Scales a vector to length one, or gives `None` if it has no direction.
pub(crate) fn unit(mut vector: Vec<f32>) -> Option<Vec<f32>> {
    let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt();
    length.is_normal().then(|| {
        vector.iter_mut().for_each(|value| *value /= length);
        vector
    })
}

/// The sum of the rows of a matrix, which points the same way as their mean.
pub(crate) fn sum_rows(matrix: &[f32], width: usize) -> Vec<f32> {
    let mut sum = vec![0.0; width];
    for row in matrix.chunks_exact(width) {
        sum.iter_mut().zip(row).for_each(|(total, value)| *total += value);
    }
    sum
}

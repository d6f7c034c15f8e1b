//! Vector arithmetic that the trainers share. It is always inlined, so that it takes on its caller's instruction set.

/// Adds `factor` times each of `parts` to `sums`.
#[inline(always)]
pub fn add_scaled(sums: &mut [f32], parts: &[f32], factor: f32) {
    for (sum, part) in sums.iter_mut().zip(parts) {
        *sum += part * factor;
    }
}

/// The dot product of vectors whose length is a multiple of 8. It sums in eight lanes, so that it can be vectorised.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

#[inline(always)]
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Turns logits into probabilities that add up to 1.
#[inline(always)]
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in logits.iter_mut() {
        // The floor keeps the result from being a subnormal number, which is very slow.
        *logit = (*logit - highest).max(-30.0).exp();
    }
    let total: f32 = logits.iter().sum();
    for weight in logits {
        *weight /= total;
    }
}

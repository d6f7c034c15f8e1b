//! The value network's cross-entropy against each position's target, its error in foreseeing a search, and their gradient.

use multiversion::multiversion;
use shiziqi_ai::gomoku::tuning::layout::{
    CEILING, FACTORS, HEAD, HIDDEN, MAX_ACTIVATION, MAX_LAYER_WEIGHT, POOLING, TOP, WIDTH, is_blank,
};

use super::embeddings::Embeddings;
use super::train::{BATCH_SIZE, Sample, decay};
use crate::math::{add_scaled, dot, sigmoid};
use crate::training::{Example, Objective};

/// Where a head's second and last layers start.
const SECOND: usize = (WIDTH + 1) * HIDDEN;
const LAST: usize = SECOND + (HIDDEN + 1) * TOP;
/// A search that moves the score further than this, as a logit, counts as no more of a surprise.
const MAX_SWING: f32 = 2.5;
/// How much the layers below learn from the swings, beside what they learn from the score.
const SWING_WEIGHT: f32 = 0.15;

#[derive(Clone)]
pub struct ValueLoss(Embeddings<WIDTH>);

impl ValueLoss {
    pub fn new() -> Self {
        Self(Embeddings::new(is_blank))
    }
}

impl Objective for ValueLoss {
    type Sample = Sample;
    const NAME: &'static str = "value";
    const BATCH_SIZE: usize = BATCH_SIZE;

    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        backpropagate(&mut self.0, batch, weights, gradients)
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        decay(weights, rate);
        for head in weights[FACTORS * WIDTH..].chunks_mut(HEAD) {
            for weight in &mut head[..LAST] {
                *weight = weight.clamp(-MAX_LAYER_WEIGHT, MAX_LAYER_WEIGHT);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2+fma"))]
fn backpropagate(
    embeddings: &mut Embeddings<WIDTH>,
    batch: &[Example<Sample>],
    weights: &[f32],
    gradients: &mut [f32],
) -> f32 {
    let mut loss = 0.0;
    let mut points = Vec::new();
    for example in batch {
        let mut pool = [0.0; WIDTH];
        points.clear();
        for point in &example.sample.position.points {
            let patterns = point.patterns.map(|pattern| example.pattern(pattern));
            let mut sums = [0.0; WIDTH];
            for pattern in patterns {
                embeddings.prepare(pattern, weights);
                add_scaled(&mut sums, &embeddings.vectors[pattern], 1.0);
            }
            for at in 0..WIDTH {
                pool[at] += sums[at].clamp(0.0, CEILING) * POOLING;
            }
            points.push((patterns, sums));
        }

        let pool = pool.map(|sum| sum.min(MAX_ACTIVATION));
        let start = FACTORS * WIDTH + example.turn() * HEAD;
        let head = &weights[start..];
        let hidden = forward::<HIDDEN>(&pool, head).map(|sum| sum.clamp(0.0, MAX_ACTIVATION));
        let top = forward::<TOP>(&hidden, &head[SECOND..]).map(|sum| sum.max(0.0));
        let [score] = forward::<1>(&top, &head[LAST..]);
        let prediction = sigmoid(score).clamp(1e-6, 1.0 - 1e-6);
        let target = example.sample.target;
        loss -= target * prediction.ln() + (1.0 - target) * (1.0 - prediction).ln();

        let head_gradients = &mut gradients[start..];
        let mut top_deltas = backward(&top, &[prediction - target], &head[LAST..], &mut head_gradients[LAST..]);
        for (output, swing) in [(1, score - example.sample.searched), (2, example.sample.searched - score)] {
            let at = LAST + output * (TOP + 1);
            let error = forward::<1>(&top, &head[at..])[0] - swing.clamp(0.0, MAX_SWING);
            add_scaled(
                &mut top_deltas,
                &backward(&top, &[error], &head[at..], &mut head_gradients[at..]),
                SWING_WEIGHT,
            );
        }
        let hidden_deltas = backward(&hidden, &top_deltas, &head[SECOND..], &mut head_gradients[SECOND..]);
        let pool_deltas = backward(&pool, &hidden_deltas, head, head_gradients);
        for (patterns, sums) in &points {
            let mut deltas = [0.0; WIDTH];
            for at in 0..WIDTH {
                deltas[at] = if (sums[at] > 0.0) & (sums[at] < CEILING) { pool_deltas[at] } else { 0.0 };
            }
            for &pattern in patterns {
                add_scaled(&mut embeddings.gradients[pattern], &deltas, POOLING);
            }
        }
    }
    embeddings.flush(gradients);
    loss
}

/// A dense layer, which has a row of weights for each input and then a row of biases.
#[inline(always)]
fn forward<const OUT: usize>(inputs: &[f32], layer: &[f32]) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (input, row) in inputs.iter().chain(&[1.0]).zip(layer.as_chunks::<OUT>().0) {
        add_scaled(&mut sums, row, *input);
    }
    sums
}

/// Adds a dense layer's gradients, given those of its outputs. Returns those of its inputs, which were clipped.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    deltas: &[f32; OUT],
    layer: &[f32],
    gradients: &mut [f32],
) -> [f32; IN] {
    for (input, row) in inputs.iter().chain(&[1.0]).zip(gradients.as_chunks_mut::<OUT>().0) {
        add_scaled(row, deltas, *input);
    }
    let mut input_deltas = [0.0; IN];
    for ((delta, input), row) in input_deltas.iter_mut().zip(inputs).zip(layer.as_chunks::<OUT>().0) {
        if *input > 0.0 && *input < MAX_ACTIVATION {
            *delta = if OUT == 1 { deltas[0] * row[0] } else { dot(deltas, row) };
        }
    }
    input_deltas
}

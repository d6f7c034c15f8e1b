//! The evaluation's squared error against each position's target, and its gradient.

use multiversion::multiversion;
use shiziqi_ai::xiangqi::tuning::{BIASES, HIDDEN, OUTPUTS, PIECE_SQUARE, ROW};
use shiziqi_rules::xiangqi::Point;

use super::book_draws::DRAWN_SCALES;
use super::samples::Sample;
use super::weights::{FIRST_SCALE, LINEAR, Row, SCALE_GAIN};
use crate::math::{add_scaled, dot, sigmoid};
use crate::training::{Example, Objective};

/// Pulls the hidden layer towards 0, so that whatever the linear weights can express is left to them.
const WEIGHT_DECAY: f32 = 0.1;
/// The bounds on input and output weights that keep the engine's sums within 16 bits.
const MAX_INPUT: f32 = 1.0;
const MAX_OUTPUT: f32 = 1.98;
/// The bounds on an ending's factor. Even a dead draw keeps enough of its score to show which moves press.
const MIN_SCALE: f32 = 0.07;
const MAX_SCALE: f32 = 2.0;

#[derive(Clone)]
pub struct EvaluationLoss;

impl Objective for EvaluationLoss {
    type Sample = Sample;
    const NAME: &'static str = "evaluation";
    const BATCH_SIZE: usize = 4096;

    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        batch.iter().map(|example| backpropagate(example, weights, gradients)).sum()
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        let (rows, scales) = weights.split_at_mut(FIRST_SCALE);
        for weight in &mut *scales {
            *weight = weight.clamp(MIN_SCALE / SCALE_GAIN, MAX_SCALE / SCALE_GAIN);
        }
        for &at in &*DRAWN_SCALES {
            scales[at] = MIN_SCALE / SCALE_GAIN;
        }
        for (number, row) in rows.chunks_mut(ROW).enumerate() {
            let max = if number == OUTPUTS { MAX_OUTPUT } else { MAX_INPUT };
            for weight in &mut row[..LINEAR] {
                *weight = (*weight * (1.0 - rate * WEIGHT_DECAY)).clamp(-max, max);
            }
        }
    }
}

/// The row of a feature, with the board mirrored from left to right if `is_mirrored`.
#[inline(always)]
pub fn row_of(feature: u16, is_mirrored: bool) -> usize {
    let row = usize::from(feature);
    let is_on_a_point = row < PIECE_SQUARE + 7 * Point::COUNT;
    if is_mirrored && is_on_a_point { PIECE_SQUARE + mirrored(row - PIECE_SQUARE) } else { row }
}

/// The mirror image of a number that ends in a point.
#[inline(always)]
pub fn mirrored(square: usize) -> usize {
    square + 8 - 2 * (square % 9)
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2+fma"))]
fn backpropagate(example: &Example<Sample>, weights: &[f32], gradients: &mut [f32]) -> f32 {
    let sample = example.sample;
    let rows: &[Row] = weights.as_chunks().0;
    let mut sums = [[0.0_f32; ROW]; 2];
    for (side, features) in sample.features.sides().into_iter().enumerate() {
        let mut sum = [0.0; ROW];
        for &feature in features {
            add_scaled(&mut sum, &rows[row_of(feature, example.flipped)], 1.0);
        }
        sums[side] = sum;
    }
    let mut hidden = [0.0_f32; 2 * HIDDEN];
    let mut squares = [0.0_f32; 2 * HIDDEN];
    for side in 0..2 {
        for unit in 0..HIDDEN {
            let at = side * HIDDEN + unit;
            hidden[at] = (sums[side][unit] + sums[1 - side][HIDDEN + unit] + rows[BIASES][at]).clamp(0.0, 1.0);
            squares[at] = hidden[at] * hidden[at];
        }
    }
    let outputs = &rows[OUTPUTS][..LINEAR];
    let linear_factors = [1.0, -1.0].map(|sign| [sign * sample.phase, sign * (1.0 - sample.phase), 1.0]);
    let linear = |side: usize| (0..3).map(|at| linear_factors[side][at] * sums[side][LINEAR + at]).sum::<f32>();
    let score = linear(0) + linear(1) + dot(&squares, outputs);
    let scale_at = sample.scales[usize::from(score <= 0.0)].map(|index| FIRST_SCALE + usize::from(index));
    let scale = scale_at.map_or(1.0, |at| weights[at] * SCALE_GAIN);
    let prediction = sigmoid(score * scale * sample.fade);
    let error = prediction - sample.target;

    // The added constant keeps a confident, wrong prediction from having no gradient.
    let scaled_delta = error * (prediction * (1.0 - prediction) + 0.02) * sample.fade;
    if let Some(at) = scale_at {
        gradients[at] += scaled_delta * score * SCALE_GAIN;
    }
    let delta = scaled_delta * scale;
    let row_gradients: &mut [Row] = gradients.as_chunks_mut().0;
    let mut unit_deltas = [0.0_f32; 2 * HIDDEN];
    for at in 0..2 * HIDDEN {
        unit_deltas[at] = if hidden[at] < 1.0 { 2.0 * delta * hidden[at] * outputs[at] } else { 0.0 };
    }
    add_scaled(&mut row_gradients[BIASES], &unit_deltas, 1.0);
    add_scaled(&mut row_gradients[OUTPUTS], &squares, delta);
    for (side, features) in sample.features.sides().into_iter().enumerate() {
        let mut deltas = [0.0_f32; ROW];
        deltas[..HIDDEN].copy_from_slice(&unit_deltas[side * HIDDEN..][..HIDDEN]);
        deltas[HIDDEN..LINEAR].copy_from_slice(&unit_deltas[(1 - side) * HIDDEN..][..HIDDEN]);
        add_scaled(&mut deltas[LINEAR..], &linear_factors[side], delta);
        for &feature in features {
            add_scaled(&mut row_gradients[row_of(feature, example.flipped)], &deltas, 1.0);
        }
    }
    error * error
}

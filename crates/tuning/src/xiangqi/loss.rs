//! The evaluation's squared error against each position's target, and its gradient.

use multiversion::multiversion;
use shiziqi_ai::xiangqi::tuning::{HIDDEN, PIECE_SQUARE, ROW};
use shiziqi_rules::xiangqi::Point;

use super::samples::Sample;
use super::weights::{BIASES, LINEAR, OUTPUTS, Row};
use crate::math::{add_scaled, sigmoid};
use crate::training::{Example, Objective};

/// Pulls the hidden layer towards 0, so that whatever the linear weights can express is left to them.
const WEIGHT_DECAY: f32 = 0.3;
/// The bounds on input and output weights that keep the engine's sums within 16 bits.
const MAX_INPUT: f32 = 1.0;
const MAX_OUTPUT: f32 = 1.98;

pub struct EvaluationLoss;

impl Objective for EvaluationLoss {
    type Sample = Sample;
    const NAME: &'static str = "evaluation";
    const BATCH_SIZE: usize = 2048;

    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        batch.iter().map(|example| backpropagate(example, weights.as_chunks().0, gradients.as_chunks_mut().0)).sum()
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        for (number, row) in weights.chunks_mut(ROW).enumerate() {
            let max = if number == OUTPUTS { MAX_OUTPUT } else { MAX_INPUT };
            for weight in &mut row[..LINEAR] {
                *weight = (*weight * (1.0 - rate * WEIGHT_DECAY)).clamp(-max, max);
            }
        }
    }
}

/// The row of a feature, with the board mirrored from left to right if `is_mirrored`.
#[inline(always)]
fn row_of(feature: u16, is_mirrored: bool) -> usize {
    let row = usize::from(feature);
    let file = (row - PIECE_SQUARE) % 9;
    if is_mirrored && row < PIECE_SQUARE + 7 * Point::COUNT { row + 8 - 2 * file } else { row }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn backpropagate(example: &Example<Sample>, weights: &[Row], gradients: &mut [Row]) -> f32 {
    let sample = example.sample;
    let mut sums = [[0.0_f32; ROW]; 2];
    for (sum, features) in sums.iter_mut().zip(&sample.features) {
        for &feature in features {
            add_scaled(sum, &weights[row_of(feature, example.flipped)], 1.0);
        }
    }
    let mut hidden = [0.0_f32; 2 * HIDDEN];
    for side in 0..2 {
        for unit in 0..HIDDEN {
            let input = sums[side][unit] + sums[1 - side][HIDDEN + unit] + weights[BIASES][unit];
            hidden[side * HIDDEN + unit] = input.clamp(0.0, 1.0);
        }
    }
    let outputs = &weights[OUTPUTS];
    let taper = [sample.phase, 1.0 - sample.phase];
    let linear: f32 = (0..2).map(|at| taper[at] * (sums[0][LINEAR + at] - sums[1][LINEAR + at])).sum();
    let nonlinear: f32 = hidden.iter().zip(outputs).map(|(unit, output)| unit * unit * output).sum();
    let prediction = sigmoid(linear + nonlinear);
    let error = prediction - sample.target;

    // The added constant keeps a confident, wrong prediction from having no gradient.
    let delta = error * (prediction * (1.0 - prediction) + 0.02);
    let mut sum_deltas = [[0.0_f32; ROW]; 2];
    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        for unit in 0..HIDDEN {
            let at = side * HIDDEN + unit;
            let unit_delta = if hidden[at] < 1.0 { 2.0 * delta * hidden[at] * outputs[at] } else { 0.0 };
            sum_deltas[side][unit] = unit_delta;
            sum_deltas[1 - side][HIDDEN + unit] = unit_delta;
            gradients[BIASES][unit] += unit_delta;
            gradients[OUTPUTS][at] += delta * hidden[at] * hidden[at];
        }
        sum_deltas[side][LINEAR..].copy_from_slice(&taper.map(|part| sign * delta * part));
    }
    for (deltas, features) in sum_deltas.iter().zip(&sample.features) {
        for &feature in features {
            add_scaled(&mut gradients[row_of(feature, example.flipped)], deltas, 1.0);
        }
    }
    error * error
}

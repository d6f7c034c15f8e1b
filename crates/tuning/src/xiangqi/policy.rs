//! The policy's samples, its cross-entropy against the search's choice, and its gradient.

use anyhow::Result;
use multiversion::multiversion;
use shiziqi_ai::xiangqi::tuning::policy::{BIASES, CEILING, MOVES, OTHER_SIDE, WIDTH};
use shiziqi_ai::xiangqi::tuning::{CAUSES, Features, MoveFeatures, each_quiet_move};
use shiziqi_rules::xiangqi::{Move, Position};

use super::games::unpack;
use super::loss::{mirrored, row_of};
use super::samples::{PackedFeatures, replay};
use crate::games::GameRecord;
use crate::math::{add_scaled, dot, softmax};
use crate::training::{Example, Objective};

/// With a greater lead than this, the search's choice means little.
const MAX_LEAD: i16 = 1200;
const WEIGHT_DECAY: f32 = 0.01;
/// The bound that keeps the engine's sums within 16 bits.
const MAX_WEIGHT: f32 = 3.9;

pub struct Sample {
    features: PackedFeatures,
    moves: Box<[MoveFeatures]>,
    /// The index of the move that the search chose.
    best: u8,
}

impl Sample {
    /// Returns `None` if `best` is a capture.
    fn new(position: &Position, best: Move) -> Option<Self> {
        let mut found = Features::NONE;
        found.find(position);
        let mut moves = Vec::with_capacity(128);
        let mut chosen = None;
        each_quiet_move(position, &found.attacks, |mv, features| {
            chosen = chosen.or((mv == best).then_some(moves.len() as u8));
            moves.push(features);
        });
        Some(Self { features: PackedFeatures::new(&found, position.turn()), moves: moves[..].into(), best: chosen? })
    }
}

pub fn samples(game: &GameRecord) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (position, _, recorded) in replay(game)? {
        if recorded.score.abs() < MAX_LEAD && !position.is_in_check() {
            samples.extend(Sample::new(&position, unpack(recorded.best)?));
        }
    }
    Ok(samples)
}

#[derive(Clone)]
pub struct PolicyLoss;

impl Objective for PolicyLoss {
    type Sample = Sample;
    const NAME: &'static str = "policy";
    const BATCH_SIZE: usize = 1024;

    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        backpropagate(batch, weights.as_chunks().0, gradients.as_chunks_mut().0)
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        for weight in weights {
            *weight = (*weight * (1.0 - rate * WEIGHT_DECAY)).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2+fma"))]
fn backpropagate(batch: &[Example<Sample>], rows: &[[f32; WIDTH]], gradients: &mut [[f32; WIDTH]]) -> f32 {
    let ceiling = f32::from(CEILING);
    let mut loss = 0.0;
    let mut inputs = Vec::new();
    let mut moves = Vec::new();
    let mut probabilities = Vec::new();
    for &Example { sample, flipped } in batch {
        inputs.clear();
        inputs.push(BIASES);
        for (features, first_row) in sample.features.sides().into_iter().zip([0, OTHER_SIDE]) {
            inputs.extend(features.iter().map(|&feature| row_of(feature, flipped) + first_row));
        }
        let mut hidden = [0.0; WIDTH];
        for &row in &inputs {
            add_scaled(&mut hidden, &rows[row], 1.0);
        }
        for sum in &mut hidden {
            *sum = sum.clamp(0.0, ceiling);
        }
        moves.clear();
        probabilities.clear();
        for features in &sample.moves {
            let mut own_rows = [0; 4];
            let mut sum = [0.0; WIDTH];
            for (row, &feature) in own_rows.iter_mut().zip(features) {
                let feature = usize::from(feature);
                *row = MOVES + if flipped && feature < CAUSES { mirrored(feature) } else { feature };
                add_scaled(&mut sum, &rows[*row], 1.0);
            }
            probabilities.push(dot(&hidden, &sum));
            moves.push((own_rows, sum));
        }
        softmax(&mut probabilities);
        loss -= probabilities[usize::from(sample.best)].ln();

        probabilities[usize::from(sample.best)] -= 1.0;
        let mut deltas = [0.0; WIDTH];
        for ((own_rows, sum), &delta) in moves.iter().zip(&probabilities) {
            add_scaled(&mut deltas, sum, delta);
            for &row in own_rows {
                add_scaled(&mut gradients[row], &hidden, delta);
            }
        }
        for unit in 0..WIDTH {
            deltas[unit] = if (hidden[unit] > 0.0) & (hidden[unit] < ceiling) { deltas[unit] } else { 0.0 };
        }
        for &row in &inputs {
            add_scaled(&mut gradients[row], &deltas, 1.0);
        }
    }
    loss
}

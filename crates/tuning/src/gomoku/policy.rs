//! The policy network's cross-entropy against the search's choice, and its gradient.

use multiversion::multiversion;
use shiziqi_ai::gomoku::tuning::layout::{CONTEXTS, FACTORS, POLICY, POLICY_WIDTH};

use super::embeddings::Embeddings;
use super::train::{BATCH_SIZE, Sample, decay};
use crate::math::{add_scaled, dot, softmax};
use crate::training::{Example, Objective};

/// The row of the output's weights.
const OUTPUT: usize = FACTORS + CONTEXTS;
/// A position with a lower target is lost, so the search's choice there means little.
const MIN_TARGET: f32 = 0.001;
/// Most moves are less likely than this, and their gradients are not worth the time.
const NEGLIGIBLE: f32 = 0.0002;

/// Each side to move has a policy of its own.
#[derive(Clone)]
pub struct PolicyLoss([Embeddings<POLICY_WIDTH>; 2]);

impl PolicyLoss {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| Embeddings::new(|_| false)))
    }
}

impl Objective for PolicyLoss {
    type Sample = Sample;
    const NAME: &'static str = "policy";
    const BATCH_SIZE: usize = BATCH_SIZE;

    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        let mut loss = 0.0;
        for (turn, embeddings) in self.0.iter_mut().enumerate() {
            let start = turn * POLICY;
            loss += backpropagate(turn, embeddings, batch, &weights[start..], &mut gradients[start..]);
        }
        loss
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        decay(weights, rate);
    }
}

/// What the forward pass leaves of one candidate move.
struct Candidate {
    patterns: [usize; 4],
    context_rows: [usize; 4],
    hidden: [f32; POLICY_WIDTH],
}

/// Takes only the examples in which `turn` is to move.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2+fma"))]
fn backpropagate(
    turn: usize,
    embeddings: &mut Embeddings<POLICY_WIDTH>,
    batch: &[Example<Sample>],
    weights: &[f32],
    gradients: &mut [f32],
) -> f32 {
    let rows = weights.as_chunks::<POLICY_WIDTH>().0;
    let mut loss = 0.0;
    let mut candidates = Vec::new();
    let mut probabilities = Vec::new();
    for example in batch.iter().filter(|example| example.turn() == turn && example.sample.target > MIN_TARGET) {
        let position = &example.sample.position;
        candidates.clear();
        probabilities.clear();
        for point in &position.points[..position.candidates.into()] {
            let patterns = point.patterns.map(|pattern| example.pattern(pattern));
            let [last, own, forks] = point.context_rows;
            let context_rows = [last, own, forks, position.threats].map(|row| FACTORS + usize::from(row));
            let mut hidden = [0.0; POLICY_WIDTH];
            for pattern in patterns {
                embeddings.prepare(pattern, weights);
                add_scaled(&mut hidden, &embeddings.vectors[pattern], 1.0);
            }
            for row in context_rows {
                add_scaled(&mut hidden, &rows[row], 1.0);
            }
            for sum in &mut hidden {
                *sum = sum.max(0.0);
            }
            probabilities.push(dot(&hidden, &rows[OUTPUT]));
            candidates.push(Candidate { patterns, context_rows, hidden });
        }
        softmax(&mut probabilities);
        let best = usize::from(position.best);
        loss -= probabilities[best].ln();

        let row_gradients = gradients.as_chunks_mut::<POLICY_WIDTH>().0;
        for (number, candidate) in candidates.iter().enumerate() {
            let delta = probabilities[number] - f32::from(number == best);
            if delta.abs() < NEGLIGIBLE {
                continue;
            }
            let slopes: [f32; POLICY_WIDTH] =
                std::array::from_fn(|at| if candidate.hidden[at] > 0.0 { rows[OUTPUT][at] } else { 0.0 });
            add_scaled(&mut row_gradients[OUTPUT], &candidate.hidden, delta);
            for pattern in candidate.patterns {
                add_scaled(&mut embeddings.gradients[pattern], &slopes, delta);
            }
            for row in candidate.context_rows {
                add_scaled(&mut row_gradients[row], &slopes, delta);
            }
        }
    }
    embeddings.flush(gradients);
    loss
}

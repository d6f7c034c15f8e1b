//! The gradient of the policy's cross-entropy against the search's choice.

use multiversion::multiversion;
use shiziqi_ai::gomoku::tuning::layout::*;

use crate::learning::{PatternVectors, Shown, add, dot};

const OUTPUT: usize = FACTORS + CONTEXTS;

pub fn learner() -> impl FnMut(&[Shown], &[f32], &mut [f32]) -> f32 {
    let mut patterns = [(); 2].map(|()| PatternVectors::new(|_| false));
    move |batch, weights, gradients| {
        let sides = patterns.iter_mut().zip(weights.chunks(POLICY)).zip(gradients.chunks_mut(POLICY)).enumerate();
        sides.map(|(turn, ((patterns, weights), gradients))| learn(turn, patterns, batch, weights, gradients)).sum()
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn learn(
    turn: usize,
    patterns: &mut PatternVectors<POLICY_WIDTH>,
    batch: &[Shown],
    weights: &[f32],
    gradients: &mut [f32],
) -> f32 {
    let (rows, mut loss, mut moves) = (weights.as_chunks::<POLICY_WIDTH>().0, 0.0, Vec::new());
    // In a lost position the choice means little.
    for &shown in batch.iter().filter(|shown| shown.turn() == turn && shown.sample.share > 0.001) {
        let training_position = &shown.sample.training_position;
        moves.clear();
        for point in &training_position.points[..training_position.candidates.into()] {
            let contexts =
                [point.offsets[0], point.offsets[1], training_position.danger].map(|row| FACTORS + usize::from(row));
            let (mut used, mut features) = ([0; 4], [0.0; POLICY_WIDTH]);
            for (used, pattern) in used.iter_mut().zip(point.patterns) {
                *used = patterns.ready(shown.pattern(pattern), weights);
                add(&mut features, &patterns.vectors[*used], 1.0);
            }
            contexts.iter().for_each(|&row| add(&mut features, &rows[row], 1.0));
            features.iter_mut().for_each(|sum| *sum = sum.max(0.0));
            moves.push((used, contexts, features, dot(&features, &rows[OUTPUT])));
        }
        let top = moves.iter().fold(f32::MIN, |top, (.., prior)| top.max(*prior));
        moves.iter_mut().for_each(|(.., prior)| *prior = (*prior - top).max(-30.0).exp());
        let total: f32 = moves.iter().map(|(.., odds)| odds).sum();
        loss -= (moves[usize::from(training_position.best)].3 / total).ln();

        let row_gradients = gradients.as_chunks_mut::<POLICY_WIDTH>().0;
        for ((used, contexts, features, odds), number) in moves.iter().zip(0..) {
            let (blame, mut passed) = (odds / total - f32::from(number == training_position.best), [0.0; POLICY_WIDTH]);
            for at in 0..POLICY_WIDTH {
                passed[at] = if features[at] > 0.0 { rows[OUTPUT][at] } else { 0.0 };
            }
            add(&mut row_gradients[OUTPUT], features, blame);
            used.iter().for_each(|&pattern| add(&mut patterns.gradients[pattern], &passed, blame));
            contexts.iter().for_each(|&row| add(&mut row_gradients[row], &passed, blame));
        }
    }
    patterns.flush(gradients);
    loss
}

//! The gradient of the policy's cross-entropy against the search's choice.

use multiversion::multiversion;
use shiziqi_ai::gomoku::tuning::layout::*;

use crate::learning::{Shown, Views, add, dot};

const OUTPUT: usize = FACTORS + CONTEXTS;

pub fn learner() -> impl FnMut(&[Shown], &[f32], &mut [f32]) -> f32 {
    let mut views = [(); 2].map(|()| Views::new(|_| false));
    move |batch, weights, gradients| {
        let sides = views.iter_mut().zip(weights.chunks(POLICY)).zip(gradients.chunks_mut(POLICY)).enumerate();
        sides.map(|(turn, ((views, weights), gradients))| learn(turn, views, batch, weights, gradients)).sum()
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn learn(turn: usize, views: &mut Views<POLICY_WIDTH>, batch: &[Shown], weights: &[f32], gradients: &mut [f32]) -> f32 {
    let (rows, mut loss, mut moves) = (weights.as_chunks::<POLICY_WIDTH>().0, 0.0, Vec::new());
    // In a lost position the choice means little.
    for &shown in batch.iter().filter(|shown| shown.turn() == turn && shown.sample.share > 0.001) {
        let lesson = &shown.sample.lesson;
        moves.clear();
        for point in &lesson.points[..lesson.candidates.into()] {
            let contexts = [point.offsets[0], point.offsets[1], lesson.danger].map(|row| FACTORS + usize::from(row));
            let (mut used, mut features) = ([0; 4], [0.0; POLICY_WIDTH]);
            for (used, view) in used.iter_mut().zip(point.views) {
                *used = views.ready(shown.view(view), weights);
                add(&mut features, &views.vectors[*used], 1.0);
            }
            contexts.iter().for_each(|&row| add(&mut features, &rows[row], 1.0));
            features.iter_mut().for_each(|sum| *sum = sum.max(0.0));
            moves.push((used, contexts, features, dot(&features, &rows[OUTPUT])));
        }
        let top = moves.iter().fold(f32::MIN, |top, (.., worth)| top.max(*worth));
        moves.iter_mut().for_each(|(.., worth)| *worth = (*worth - top).max(-30.0).exp());
        let total: f32 = moves.iter().map(|(.., odds)| odds).sum();
        loss -= (moves[usize::from(lesson.best)].3 / total).ln();

        let row_gradients = gradients.as_chunks_mut::<POLICY_WIDTH>().0;
        for ((used, contexts, features, odds), number) in moves.iter().zip(0..) {
            let (blame, mut passed) = (odds / total - f32::from(number == lesson.best), [0.0; POLICY_WIDTH]);
            for at in 0..POLICY_WIDTH {
                passed[at] = if features[at] > 0.0 { rows[OUTPUT][at] } else { 0.0 };
            }
            add(&mut row_gradients[OUTPUT], features, blame);
            used.iter().for_each(|&view| add(&mut views.gradients[view], &passed, blame));
            contexts.iter().for_each(|&row| add(&mut row_gradients[row], &passed, blame));
        }
    }
    views.flush(gradients);
    loss
}

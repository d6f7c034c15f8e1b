//! The gradient of the value's cross-entropy.

use multiversion::multiversion;
use shiziqi_ai::gomoku::tuning::layout::*;

use crate::learning::{PatternVectors, Shown, add, dot, logistic};

const SECOND: usize = (WIDTH + 1) * HIDDEN;
const LAST: usize = SECOND + (HIDDEN + 1) * TOP;

pub fn learner() -> impl FnMut(&[Shown], &[f32], &mut [f32]) -> f32 {
    let mut patterns = PatternVectors::new(is_blank);
    move |batch, weights, gradients| learn(&mut patterns, batch, weights, gradients)
}

#[inline(always)]
fn forward<const OUT: usize>(inputs: &[f32], layer: &[f32]) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (input, row) in inputs.iter().chain(&[1.0]).zip(layer.as_chunks::<OUT>().0) {
        add(&mut sums, row, *input);
    }
    sums
}

/// Gives the gradient of each input that is above 0.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    blame: &[f32; OUT],
    layer: &[f32],
    gradients: &mut [f32],
) -> [f32; IN] {
    for (input, row) in inputs.iter().chain(&[1.0]).zip(gradients.as_chunks_mut::<OUT>().0) {
        add(row, blame, *input);
    }
    let mut passed = [0.0; IN];
    for ((passed, input), row) in passed.iter_mut().zip(inputs).zip(layer.as_chunks::<OUT>().0) {
        *passed = if *input <= 0.0 {
            0.0
        } else if OUT == 1 {
            blame[0] * row[0]
        } else {
            dot(blame, row)
        };
    }
    passed
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn learn(patterns: &mut PatternVectors<WIDTH>, batch: &[Shown], weights: &[f32], gradients: &mut [f32]) -> f32 {
    let (mut loss, mut points) = (0.0, Vec::new());
    for &shown in batch {
        let mut pool = [0.0; WIDTH];
        points.clear();
        for point in &shown.sample.training_position.points {
            let mut used = [0; 4];
            (0..4).for_each(|direction| {
                used[direction] = patterns.ready(shown.pattern(point.patterns[direction]), weights)
            });
            let (a, b, c, d) = (
                &patterns.vectors[used[0]],
                &patterns.vectors[used[1]],
                &patterns.vectors[used[2]],
                &patterns.vectors[used[3]],
            );
            let mut sums = [0.0; WIDTH];
            for at in 0..WIDTH {
                sums[at] = a[at] + b[at] + c[at] + d[at];
                pool[at] += sums[at].clamp(0.0, CEILING) * POOLING;
            }
            points.push((used, sums));
        }
        let start = FACTORS * WIDTH + shown.turn() * HEAD;
        let (head, head_gradients) = (&weights[start..], &mut gradients[start..]);
        let hidden = forward::<HIDDEN>(&pool, head).map(|sum| sum.max(0.0));
        let top = forward::<TOP>(&hidden, &head[SECOND..]).map(|sum| sum.max(0.0));
        let (guess, share) =
            (logistic(forward::<1>(&top, &head[LAST..])[0]).clamp(1e-6, 1.0 - 1e-6), shown.sample.share);
        loss -= share * guess.ln() + (1.0 - share) * (1.0 - guess).ln();

        let blame = backward(&top, &[guess - share], &head[LAST..], &mut head_gradients[LAST..]);
        let blame = backward(&hidden, &blame, &head[SECOND..], &mut head_gradients[SECOND..]);
        let blame = backward(&pool, &blame, head, head_gradients);
        for (used, sums) in &points {
            let mut passed = [0.0; WIDTH];
            for at in 0..WIDTH {
                passed[at] = if (sums[at] > 0.0) & (sums[at] < CEILING) { blame[at] } else { 0.0 };
            }
            for &pattern in used {
                add(&mut patterns.gradients[pattern], &passed, POOLING);
            }
        }
    }
    patterns.flush(gradients);
    loss
}

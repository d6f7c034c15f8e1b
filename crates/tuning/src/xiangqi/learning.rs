//! Gradient descent with Adam, on the quiet positions of the games.

use fastrand::Rng;
use multiversion::multiversion;
use shiziqi_ai::xiangqi::tuning::*;
use shiziqi_rules::xiangqi::{Colour, Point, Position};

use crate::Done;

const BATCH: usize = 2048;
/// How much of a position's target comes from the positions after it, and not from its own search.
const HINDSIGHT: f32 = 0.55;
/// How much comes straight from the result.
const RESULT: f32 = 0.05;
/// One game in so many is kept back, to measure the loss on.
const KEPT_BACK: usize = 40;
/// Pulls the hidden layer towards 0, so that what the plain worths can say is left to them.
const DECAY: f32 = 0.3;
/// Keeps every sum within 16 bits.
const MAX_INPUT: f32 = 1.0;
const MAX_OUTPUT: f32 = 1.98;

type Row = [f32; ROW];

struct Sample {
    /// The mover's, then the other side's.
    by_side: [Box<[u16]>; 2],
    /// From 0 in the ending to 1.
    phase: f32,
    /// The share of the points that the mover may expect.
    share: f32,
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn samples(line: &str) -> Done<Vec<Sample>> {
    let mut words = line.split(' ');
    let (result, mut position) = (words.next().ok_or("an empty line")?.parse::<f32>()? / 2.0, Position::start());
    let mut scored = Vec::new();
    for word in words {
        let (step, score) = word.split_once(':').map_or((word, None), |(step, score)| (step, Some(score)));
        let step = position.read_move(step)?;
        if let Some(score) = score {
            let is_quiet = position.kind_at(step.to).is_none() && !position.is_in_check();
            scored.push((position, sigmoid(score.parse::<f32>()? / SCORE_SCALE), is_quiet));
        }
        position = position.after(step);
    }
    let (mut later, mut samples) = (result, Vec::new());
    for (position, share, is_quiet) in scored.into_iter().rev() {
        let turned = |share: f32| if position.turn() == Colour::Red { share } else { 1.0 - share };
        later += (1.0 - HINDSIGHT) * (turned(share) - later);
        if is_quiet {
            let (Features { by_side, phase }, share) =
                (Features::of(&position), turned(later + RESULT * (result - later)));
            samples.push(Sample {
                by_side: by_side.map(|by_side| by_side[..].into()),
                phase: phase as f32 / MAX_PHASE as f32,
                share,
            });
        }
    }
    Ok(samples)
}

#[inline(always)]
fn row_of(feature: u16, is_mirrored: bool) -> usize {
    let (row, file) = (usize::from(feature), (usize::from(feature) - PIECE_SQUARE) % 9);
    if is_mirrored && row < PIECE_SQUARE + 7 * Point::COUNT { row + 8 - 2 * file } else { row }
}

/// Returns the loss, and adds its gradient if there is somewhere to add it.
#[multiversion(targets("x86_64+avx2+fma"))]
fn study(weights: &[Row], sample: &Sample, is_mirrored: bool, gradients: Option<&mut [Row]>) -> f32 {
    let (mut sums, blend) = ([[0.0_f32; ROW]; 2], [sample.phase, 1.0 - sample.phase]);
    for (sum, by_side) in sums.iter_mut().zip(&sample.by_side) {
        for &feature in by_side {
            sum.iter_mut().zip(&weights[row_of(feature, is_mirrored)]).for_each(|(sum, weight)| *sum += weight);
        }
    }
    let (biases, outputs, mut active) = (&weights[FEATURES], &weights[FEATURES + 1], [0.0_f32; 2 * HIDDEN]);
    for (side, unit) in (0..2).flat_map(|side| (0..HIDDEN).map(move |unit| (side, unit))) {
        active[side * HIDDEN + unit] =
            (sums[side][unit] + sums[1 - side][HIDDEN + unit] + biases[unit]).clamp(0.0, 1.0);
    }
    let worth: f32 = (0..2).map(|at| blend[at] * (sums[0][2 * HIDDEN + at] - sums[1][2 * HIDDEN + at])).sum();
    let share =
        sigmoid(worth + active.iter().zip(outputs).map(|(active, output)| active * active * output).sum::<f32>());
    let error = share - sample.share;
    let Some(gradients) = gradients else { return error * error };

    let (slope, mut back) = (error * (share * (1.0 - share) + 0.02), [[0.0_f32; ROW]; 2]);
    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        for unit in 0..HIDDEN {
            let (at, active) = (side * HIDDEN + unit, active[side * HIDDEN + unit]);
            let through = if active < 1.0 { 2.0 * slope * active * outputs[at] } else { 0.0 };
            (back[side][unit], back[1 - side][HIDDEN + unit]) = (through, through);
            gradients[FEATURES][unit] += through;
            gradients[FEATURES + 1][at] += slope * active * active;
        }
        back[side][2 * HIDDEN..].copy_from_slice(&blend.map(|part| sign * slope * part));
    }
    for (back, by_side) in back.iter().zip(&sample.by_side) {
        for &feature in by_side {
            gradients[row_of(feature, is_mirrored)].iter_mut().zip(back).for_each(|(sum, part)| *sum += part);
        }
    }
    error * error
}

/// `moments` are the running means of each gradient and of its square.
#[multiversion(targets("x86_64+avx2+fma"))]
fn descend(weights: &mut [Row], gradients: &mut [Row], moments: &mut [[Row; 2]], rate: f32) {
    for (row, [means, squares]) in moments.iter_mut().enumerate() {
        let (weights, gradients) = (&mut weights[row], std::mem::replace(&mut gradients[row], [0.0; ROW]));
        let most = if row == FEATURES + 1 { MAX_OUTPUT } else { MAX_INPUT };
        for lane in 0..ROW {
            means[lane] += 0.1 * (gradients[lane] - means[lane]);
            squares[lane] += 0.002 * (gradients[lane] * gradients[lane] + 1e-12 - squares[lane]);
            weights[lane] -= rate * (means[lane] / (squares[lane].sqrt() + 1e-3)).clamp(-3.0, 3.0);
            // A mean that fades for ever would end as a denormal number, which is very slow.
            means[lane] += 1e-20;
        }
        weights[..2 * HIDDEN]
            .iter_mut()
            .for_each(|weight| *weight = (*weight * (1.0 - rate * DECAY)).clamp(-most, most));
    }
}

fn scale(row: usize, lane: usize) -> f32 {
    f32::from(if lane >= 2 * HIDDEN {
        LINEAR_ONE
    } else if row == FEATURES + 1 {
        OUTPUT_ONE
    } else {
        INPUT_ONE
    })
}

fn first_weights(rng: &mut Rng) -> Vec<Row> {
    let mut weights: Vec<Row> = (0..ROWS).map(|_| std::array::from_fn(|_| 0.06 * (rng.f32() - 0.5))).collect();
    for (row, weights) in weights.iter_mut().enumerate() {
        let (kind, is_across) = ((row - PIECE_SQUARE) / Point::COUNT, (row - PIECE_SQUARE) % Point::COUNT >= 45);
        let usual = [if is_across { 150.0 } else { 70.0 }, 150.0, 150.0, 400.0, 430.0, 900.0];
        weights[2 * HIDDEN..].fill(usual.get(kind).unwrap_or(&0.0) / SCORE_SCALE);
    }
    weights[FEATURES][..HIDDEN].fill(0.2);
    weights[FEATURES + 1][..2 * HIDDEN].iter_mut().for_each(|output| *output *= 6.0);
    weights
}

pub fn train(from: &str, to: &str, epochs: usize, rate: f32, files: &[&str]) -> Done {
    let (mut rng, mut taught, mut kept_back) = (Rng::with_seed(1), Vec::new(), Vec::new());
    for file in files {
        let text = std::fs::read_to_string(file)?;
        // A file that is still being written may end in half a line.
        for (line, number) in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')).zip(0..) {
            if number % KEPT_BACK == 0 { &mut kept_back } else { &mut taught }.extend(samples(line)?);
        }
    }
    let stored = |bytes: Vec<u8>| {
        let number = |at: usize| f32::from(i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]));
        (0..ROWS).map(|row| std::array::from_fn(|lane| number(row * ROW + lane) / scale(row, lane))).collect()
    };
    let mut weights: Vec<Row> = std::fs::read(from).map_or_else(|_| first_weights(&mut rng), stored);
    let (mut gradients, mut moments) = (vec![[0.0; ROW]; ROWS], vec![[[0.0; ROW]; 2]; ROWS]);
    let (steps, mut step) = ((epochs * taught.len().div_ceil(BATCH)) as f32, 0.0_f32);
    for epoch in 1..=epochs {
        rng.shuffle(&mut taught);
        let mut loss = 0.0;
        for batch in taught.chunks(BATCH) {
            loss += f64::from(
                batch.iter().map(|sample| study(&weights, sample, rng.bool(), Some(&mut gradients))).sum::<f32>(),
            );
            step += 1.0;
            descend(&mut weights, &mut gradients, &mut moments, rate * (step / 200.0).min(1.0) * (1.01 - step / steps));
        }
        let held: f64 = kept_back.iter().map(|sample| f64::from(study(&weights, sample, false, None))).sum();
        let (loss, held) = (loss / taught.len() as f64, held / kept_back.len() as f64);
        eprintln!("epoch {epoch}: {loss:.5} on {} positions, {held:.5} on those kept back", taught.len());
    }
    let numbers = (0..ROWS * ROW).map(|at| (weights[at / ROW][at % ROW] * scale(at / ROW, at % ROW)).round() as i16);
    Ok(std::fs::write(to, numbers.flat_map(i16::to_le_bytes).collect::<Vec<u8>>())?)
}

//! Training the policy to foresee where the search spends its visits.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use fastrand::Rng;
use multiversion::multiversion;
use rayon::prelude::*;
use shiziqi_ai::go::tuning::{FEATURES, LANES, WEIGHT_ONE, WEIGHTS, base_logits, features, turned_features};

use super::self_play::{SearchedPosition, read_game};
use crate::files::{read_weights, write_weights};
use crate::math::{add_scaled, dot, softmax};
use crate::optimiser::AdamSettings;
use crate::training::{Dataset, Example, Objective, TrainArgs, fit};

const VALIDATE_EVERY: usize = 20;
const DECAY: f32 = 0.02;
/// The largest of the random weights that training begins with.
const FIRST_WEIGHT: f32 = 0.1;

/// Each move's features, and its share of the visits.
type Sample = Vec<(Vec<u16>, f32)>;

pub fn run(args: &TrainArgs) -> Result<()> {
    let mut games: Vec<Vec<Sample>> = Vec::new();
    for file in &args.games {
        let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        let read: Option<Vec<_>> =
            text.par_lines().map(|line| Some(read_game(line)?.iter().map(sample).collect())).collect();
        games.extend(read.with_context(|| format!("{} has a line that is no game", file.display()))?);
    }
    let mut rng = Rng::with_seed(1);
    let mut weights: Vec<f32> = match &args.from {
        Some(file) => {
            let bytes = read_weights(file, 2 * WEIGHTS)?;
            bytes.as_chunks().0.iter().map(|pair| f32::from(i16::from_le_bytes(*pair)) / WEIGHT_ONE).collect()
        }
        None => {
            (0..WEIGHTS).map(|at| if at % LANES == 0 { 0.0 } else { FIRST_WEIGHT * (2.0 * rng.f32() - 1.0) }).collect()
        }
    };
    let objective = Policy { base: base_logits().collect(), turns: (0..8).map(turned_features).collect(), rng };
    let settings = AdamSettings { rate: args.rate, warmup_steps: 50, square_rate: 0.002, epsilon: 1e-4 };
    fit(objective, &mut weights, &Dataset::of_games(games, VALIDATE_EVERY), args, settings)?;
    let bytes = weights.iter().flat_map(|weight| ((weight * WEIGHT_ONE).round() as i16).to_le_bytes());
    write_weights(&args.out, &bytes.collect::<Vec<_>>())
}

fn sample(SearchedPosition { game, owners, visits }: &SearchedPosition) -> Sample {
    let owners: HashMap<_, _> = game.position().points().iter().zip(owners.iter().copied()).collect();
    let total = visits.iter().map(|&(_, count)| count).sum::<u32>().max(1) as f32;
    let share =
        |point| visits.iter().find(|&&(visited, _)| visited == point).map_or(0.0, |&(_, count)| count as f32 / total);
    features(game, |point| owners[&point]).into_iter().map(|(point, features)| (features, share(point))).collect()
}

#[derive(Clone)]
struct Policy {
    base: Arc<[f32]>,
    /// What each feature becomes under each symmetry.
    turns: Arc<[Vec<u16>]>,
    rng: Rng,
}

impl Objective for Policy {
    type Sample = Sample;

    const NAME: &'static str = "policy";
    const BATCH_SIZE: usize = 64;

    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        let loss = |example: &Example<Sample>| {
            let symmetry = if example.flipped { self.rng.usize(..8) } else { 0 };
            let rows = weights.as_chunks().0;
            cross_entropy(example.sample, &self.turns[symmetry], &self.base, rows, gradients.as_chunks_mut().0)
        };
        batch.iter().map(loss).sum()
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        for weight in weights {
            *weight *= 1.0 - DECAY * rate;
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn cross_entropy(
    sample: &Sample,
    turn: &[u16],
    base: &[f32],
    rows: &[[f32; LANES]],
    gradients: &mut [[f32; LANES]],
) -> f32 {
    let mut output = rows[FEATURES];
    output[0] = 1.0;
    let mut layers = Vec::with_capacity(sample.len());
    for (features, _) in sample {
        let mut sums = [0.0; LANES];
        let mut prior = 0.0;
        for &feature in features {
            add_scaled(&mut sums, &rows[usize::from(turn[usize::from(feature)])], 1.0);
            prior += base[usize::from(feature)];
        }
        let mut layer = sums.map(|sum| sum.max(0.0));
        layer[0] = sums[0] + prior;
        layers.push(layer);
    }
    let mut chances: Vec<f32> = layers.iter().map(|layer| dot(layer, &output)).collect();
    softmax(&mut chances);
    let mut loss = 0.0;
    for (((features, share), layer), chance) in sample.iter().zip(&layers).zip(chances) {
        loss -= share * chance.ln();
        let error = chance - share;
        let back: [f32; LANES] =
            std::array::from_fn(|lane| if lane == 0 || layer[lane] > 0.0 { output[lane] } else { 0.0 });
        add_scaled(&mut gradients[FEATURES][1..], &layer[1..], error);
        for &feature in features {
            add_scaled(&mut gradients[usize::from(turn[usize::from(feature)])], &back, error);
        }
    }
    loss
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut rng = Rng::with_seed(1);
        let rows: Vec<[f32; LANES]> = (0..=FEATURES).map(|_| std::array::from_fn(|_| rng.f32() - 0.5)).collect();
        let sample = vec![(vec![1, 2], 0.75), (vec![2, 3], 0.25), (vec![4], 0.0)];
        let base: Vec<f32> = base_logits().collect();
        let mut gradients = vec![[0.0; LANES]; FEATURES + 1];
        let loss = cross_entropy(&sample, &turned_features(0), &base, &rows, &mut gradients);
        for (row, lane) in [(1, 0), (3, 5), (4, 9), (FEATURES, 7)] {
            let mut moved = rows.clone();
            moved[row][lane] += 0.001;
            let after = cross_entropy(&sample, &turned_features(0), &base, &moved, &mut gradients.clone());
            assert!(((after - loss) / 0.001 - gradients[row][lane]).abs() < 0.005, "row {row}, lane {lane}");
        }
    }
}

//! Fits the evaluation to the final leads of self-play, by least squares.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use multiversion::multiversion;
use shiziqi_ai::reversi::DISC;
use shiziqi_ai::reversi::tuning::{BYTE_ONE, Board, SHARE_ONE, TERMS, feature_count, features, stage_of, term_shares};
use shiziqi_rules::Game;
use shiziqi_rules::reversi::Reversi;

use super::games::unpack;
use crate::files::write_weights;
use crate::games::GameRecord;
use crate::math::{add_scaled, dot};
use crate::optimiser::AdamSettings;
use crate::training::{Dataset, Example, Objective, TrainArgs, fit};

const VALIDATE_EVERY: usize = 40;
/// Positions with fewer empty squares are solved, and never evaluated.
const FEWEST_EMPTIES: i32 = 5;
const DECAY: f32 = 0.01;
const MAX_TERM: f32 = i8::MAX as f32 / BYTE_ONE as f32;

struct Sample {
    board: Board,
    /// In discs.
    target: f32,
}

pub fn run(args: &TrainArgs) -> Result<()> {
    let count = feature_count();
    let terms = args.from.as_deref().map_or(Ok(vec![0; TERMS * count]), read_terms)?;
    // In training a feature's terms lie together, and in the file a term's features.
    let weight = |at: usize| f32::from(terms[at % TERMS * count + at / TERMS].cast_signed()) / BYTE_ONE as f32;
    let mut weights: Vec<f32> = (0..terms.len()).map(weight).collect();
    let data = Dataset::read(&args.games, VALIDATE_EVERY, |game| samples(game, args.lambda))?;
    // With so large an epsilon, a rare arrangement moves little and decays towards 0.
    let settings = AdamSettings { rate: args.rate, warmup_steps: 50, square_rate: 0.002, epsilon: 10.0 };
    fit(SquaredError, &mut weights, &data, args, settings)?;
    let byte = |at: usize| ((weights[at % count * TERMS + at / count] * BYTE_ONE as f32).round() as i8).cast_unsigned();
    let terms: Vec<u8> = (0..weights.len()).map(byte).collect();
    write_weights(&args.out, &miniz_oxide::deflate::compress_to_vec(&terms, 9))
}

pub fn read_terms(path: &Path) -> Result<Vec<u8>> {
    let file = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let terms = miniz_oxide::inflate::decompress_to_vec(&file).unwrap_or_default();
    ensure!(terms.len() == TERMS * feature_count(), "{} does not hold Reversi's weights", path.display());
    Ok(terms)
}

/// Each position's target blends its score with the next one's target, unless its move was a deliberate blunder.
fn samples(record: &GameRecord, lambda: f32) -> Result<Vec<Sample>> {
    let mut game: Reversi = record.start.parse()?;
    let mut samples = Vec::new();
    for mv in &record.moves {
        samples.push(Sample { board: game.position().into(), target: f32::from(mv.score) / DISC as f32 });
        game.apply(unpack(mv.played))?;
    }
    let mut next_target = Board::from(game.position()).final_margin() as f32;
    for (sample, mv) in samples.iter_mut().zip(&record.moves).rev() {
        if mv.played == mv.best {
            sample.target += lambda * (-next_target - sample.target);
        }
        next_target = sample.target;
    }
    samples.retain(|sample| sample.board.empties() >= FEWEST_EMPTIES);
    Ok(samples)
}

#[derive(Clone)]
struct SquaredError;

impl Objective for SquaredError {
    type Sample = Sample;
    const NAME: &'static str = "evaluation";
    const BATCH_SIZE: usize = 16_384;

    /// Mirror images share their features, so no example needs flipping.
    fn loss(&mut self, batch: &[Example<Sample>], weights: &[f32], gradients: &mut [f32]) -> f32 {
        squared_error(batch, weights.as_chunks().0, gradients.as_chunks_mut().0)
    }

    fn regularise(weights: &mut [f32], rate: f32) {
        for weight in weights {
            *weight = (*weight * (1.0 - DECAY * rate)).clamp(-MAX_TERM, MAX_TERM);
        }
    }
}

#[multiversion(targets("x86_64+avx2+fma+popcnt"))]
fn squared_error(batch: &[Example<Sample>], weights: &[[f32; TERMS]], gradients: &mut [[f32; TERMS]]) -> f32 {
    let mut loss = 0.0;
    for Example { sample, .. } in batch {
        let features = features(sample.board);
        let shares = term_shares(stage_of(sample.board.empties())).map(|share| share as f32 / SHARE_ONE as f32);
        let mut sums = [0.0; TERMS];
        for feature in features {
            add_scaled(&mut sums, &weights[feature as usize], 1.0);
        }
        let error = dot(&sums, &shares) - sample.target;
        for feature in features {
            add_scaled(&mut gradients[feature as usize], &shares, error);
        }
        loss += error * error;
    }
    loss
}

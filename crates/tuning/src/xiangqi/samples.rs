//! Turns a self-play game into samples: its quiet positions, each with a target.

use anyhow::{Context, Result};
use shiziqi_ai::xiangqi::tuning::{Features, MAX_PHASE, SCORE_SCALE};
use shiziqi_rules::xiangqi::{Colour, Position};

use crate::math::sigmoid;

/// TD(λ): how much of a position's target comes from the positions after it, and not from its own search.
const LAMBDA: f32 = 0.55;
/// How much of a target comes straight from the game's result.
const RESULT_WEIGHT: f32 = 0.05;

pub struct Sample {
    /// The mover's features, then the other side's.
    pub features: [Box<[u16]>; 2],
    /// From 0 in the ending to 1 in the opening.
    pub phase: f32,
    /// The share of the points that the mover may expect.
    pub target: f32,
}

pub fn from_game(line: &str) -> Result<Vec<Sample>> {
    let (red_points, moves) = line.split_once(' ').context("the game has no moves")?;
    let red_result = red_points.parse::<f32>()? / 2.0;
    let mut position = Position::start();
    let mut searched = Vec::new();
    for word in moves.split(' ') {
        let (text, score) = word.split_once(':').unwrap_or((word, ""));
        let mv = position.read_move(text)?;
        if !score.is_empty() {
            let is_quiet = position.kind_at(mv.to).is_none() && !position.is_in_check();
            searched.push((position, sigmoid(score.parse::<f32>()? / SCORE_SCALE), is_quiet));
        }
        position = position.after(mv);
    }

    let mut red_share = red_result;
    let mut samples = Vec::new();
    for (position, share, is_quiet) in searched.into_iter().rev() {
        // Converts between Red's share and the mover's, either way.
        let convert = |share: f32| if position.turn() == Colour::Red { share } else { 1.0 - share };
        red_share += (1.0 - LAMBDA) * (convert(share) - red_share);
        if is_quiet {
            let Features { by_side, phase } = Features::of(&position);
            samples.push(Sample {
                features: by_side.map(|features| features[..].into()),
                phase: phase as f32 / MAX_PHASE as f32,
                target: convert(red_share + RESULT_WEIGHT * (red_result - red_share)),
            });
        }
    }
    Ok(samples)
}

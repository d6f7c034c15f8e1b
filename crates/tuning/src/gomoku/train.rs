//! Turns self-play games into samples, and trains the value and the policy on them side by side.

use anyhow::Result;
use fastrand::Rng;
use shiziqi_ai::gomoku::tuning::layout::{VALUE, WEIGHTS};
use shiziqi_ai::gomoku::tuning::{DECIDED_LOG_ODDS, PATTERNS, SHAPES, TrainingBoard, TrainingPosition};
use shiziqi_rules::gomoku::{Board, Gomoku, Rule};

use super::policy::PolicyLoss;
use super::read_weights;
use super::record::GameRecord;
use super::value::ValueLoss;
use crate::files::write_weights;
use crate::math::sigmoid;
use crate::optimiser::AdamSettings;
use crate::training::{Dataset, Example, TrainArgs, fit};

pub const BATCH_SIZE: usize = 512;
/// TD(λ): how much of a position's target comes from the positions after it, and not from its own search.
const LAMBDA: f32 = 0.7;
const VALIDATE_EVERY: usize = 50;
const WEIGHT_DECAY: f32 = 0.01;

/// For each pattern, the pattern with Black's and White's shapes exchanged.
static EXCHANGED: [u16; PATTERNS] = {
    let mut table = [0; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let is_diagonal = pattern / SHAPES / SHAPES;
        let black = pattern / SHAPES % SHAPES;
        let white = pattern % SHAPES;
        table[pattern] = ((is_diagonal * SHAPES + white) * SHAPES + black) as u16;
        pattern += 1;
    }
    table
};

pub struct Sample {
    pub position: TrainingPosition,
    /// The share of the points that the side to move may expect.
    pub target: f32,
    /// Whether the rule treats both colours alike, so that they may be exchanged.
    is_symmetric: bool,
}

impl Example<'_, Sample> {
    /// The side to move, as the network is shown it.
    pub fn turn(&self) -> usize {
        usize::from(self.sample.position.turn) ^ usize::from(self.exchanges_colours())
    }

    /// One of the sample's patterns, as the network is shown it.
    #[inline(always)]
    pub fn pattern(&self, pattern: u16) -> usize {
        usize::from(if self.exchanges_colours() { EXCHANGED[usize::from(pattern)] } else { pattern })
    }

    #[inline(always)]
    fn exchanges_colours(&self) -> bool {
        self.flipped && self.sample.is_symmetric
    }
}

pub fn train(args: &TrainArgs) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut weights: Vec<f32> = match &args.from {
        Some(path) => read_weights(path)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
        None => (0..WEIGHTS).map(|_| (rng.f32() - 0.5) * 0.15).collect(),
    };
    let data = Dataset::read(&args.games, VALIDATE_EVERY, |line| Ok(samples(&line.parse()?)))?;
    let settings = AdamSettings { rate: args.rate, warmup_steps: 100, square_rate: 0.005, epsilon: 1e-4 };
    let (value_weights, policy_weights) = weights.split_at_mut(VALUE);
    let (value, policy) = rayon::join(
        || fit(ValueLoss::new(), value_weights, &data, args.epochs, settings),
        || fit(PolicyLoss::new(), policy_weights, &data, args.epochs, settings),
    );
    value?;
    policy?;
    write_weights(&args.out, &weights.iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<u8>>())
}

pub fn decay(weights: &mut [f32], rate: f32) {
    for weight in weights {
        *weight *= 1.0 - rate * WEIGHT_DECAY;
    }
}

fn samples(game: &GameRecord) -> Vec<Sample> {
    let mut board = TrainingBoard::new(Gomoku::new(game.rule, Board::Standard).position());
    let mut samples = Vec::new();
    for (mv, target) in game.moves.iter().zip(targets(game)) {
        if let Some((best, _)) = mv.searched
            && let Some(position) = board.training_position(best)
        {
            samples.push(Sample { position, target, is_symmetric: game.rule != Rule::Renju });
        }
        board.play(mv.played);
    }
    samples
}

/// The mover's expected share before each move, worked backwards from the end.
fn targets(game: &GameRecord) -> Vec<f32> {
    let mut targets = vec![0.5; game.moves.len()];
    let mut next_target: Option<f32> = None;
    for (target, mv) in targets.iter_mut().zip(&game.moves).rev() {
        let Some((best, log_odds)) = mv.searched else { break };
        // What followed a deliberate blunder says nothing of the position before it, and a proof needs no correction.
        *target = match next_target {
            Some(next) if mv.played == best && log_odds.abs() < DECIDED_LOG_ODDS => {
                LAMBDA * (1.0 - next) + (1.0 - LAMBDA) * sigmoid(log_odds)
            }
            _ => sigmoid(log_odds),
        };
        next_target = Some(*target);
    }
    targets
}

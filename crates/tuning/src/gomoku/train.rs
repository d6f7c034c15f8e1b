//! Turns self-play games into samples, and trains the value and the policy on them.

use anyhow::Result;
use shiziqi_ai::gomoku::tuning::layout::VALUE;
use shiziqi_ai::gomoku::tuning::{PATTERNS, SCORE_SCALE, SHAPES, TrainingPosition};
use shiziqi_rules::gomoku::{Gomoku, Rule};

use super::games::{DECIDED, board_of, unpack};
use super::policy::PolicyLoss;
use super::value::ValueLoss;
use super::weights;
use crate::games::{GameRecord, RecordedMove};
use crate::math::sigmoid;
use crate::optimiser::AdamSettings;
use crate::training::{Dataset, Example, Part, TrainArgs, fit};

pub const BATCH_SIZE: usize = 1024;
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
    /// Its own search's score, as a logit.
    pub searched: f32,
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
    let mut weights = weights::read_or_random(args.from.as_deref())?;
    let data = Dataset::read(&args.games, VALIDATE_EVERY, |game| samples(game, args.lambda))?;
    let settings = AdamSettings { rate: args.rate, warmup_steps: 100, square_rate: 0.005, epsilon: 1e-4 };
    if args.trains(Part::Value) {
        fit(ValueLoss::new(), &mut weights[..VALUE], &data, args, settings)?;
    }
    if args.trains(Part::Policy) {
        fit(PolicyLoss::new(), &mut weights[VALUE..], &data, args, settings)?;
    }
    weights::write(&args.out, &weights)
}

pub fn decay(weights: &mut [f32], rate: f32) {
    for weight in weights {
        *weight *= 1.0 - rate * WEIGHT_DECAY;
    }
}

fn samples(game: &GameRecord, lambda: f32) -> Result<Vec<Sample>> {
    let start: Gomoku = game.start.parse()?;
    let is_symmetric = start.position().rule() != Rule::Renju;
    let mut board = board_of(&start);
    let mut samples = Vec::new();
    for (mv, target) in game.moves.iter().zip(targets(&game.moves, lambda)) {
        if let Some(position) = board.training_position(unpack(mv.best)?) {
            samples.push(Sample { position, target, searched: logit(mv), is_symmetric });
        }
        board.play(unpack(mv.played)?);
    }
    Ok(samples)
}

fn logit(mv: &RecordedMove) -> f32 {
    (f32::from(mv.score) / SCORE_SCALE).clamp(-20.0, 20.0)
}

/// The mover's expected share before each move, worked backwards from the end by TD(λ).
fn targets(moves: &[RecordedMove], lambda: f32) -> Vec<f32> {
    let mut targets = vec![0.5; moves.len()];
    let mut next_target: Option<f32> = None;
    for (target, mv) in targets.iter_mut().zip(moves).rev() {
        let share = sigmoid(logit(mv));
        // What followed a deliberate blunder says nothing of the position before it, and a proof needs no correction.
        *target = match next_target {
            Some(next) if mv.played == mv.best && mv.score.abs() < DECIDED => {
                lambda * (1.0 - next) + (1.0 - lambda) * share
            }
            _ => share,
        };
        next_target = Some(*target);
    }
    targets
}

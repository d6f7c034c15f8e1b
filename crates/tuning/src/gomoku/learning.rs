//! Gradient descent with Adam. The value and the policy learn side by side, on a thread each.

use fastrand::Rng;
use shiziqi_ai::gomoku::tuning::layout::{VALUE, WEIGHTS, factors};
use shiziqi_ai::gomoku::tuning::{PATTERNS, SHAPES, TrainingBoard, TrainingPosition};
use shiziqi_rules::gomoku::{Board, Gomoku, Rule};

use crate::games::{self, Played};
use crate::{Done, policy, value};

const BATCH: usize = 512;
/// How much of a position's target comes from the positions after it, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// One game in so many is kept back, to measure the loss on.
const KEPT_BACK: usize = 50;

pub struct Sample {
    pub training_position: TrainingPosition,
    /// The share of the points that the side to move may expect.
    pub share: f32,
    /// Whether the rule treats both colours alike.
    is_symmetric: bool,
}

/// A sample, perhaps with its colours exchanged.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub sample: &'a Sample,
    exchanged: bool,
}

impl Shown<'_> {
    pub fn turn(self) -> usize {
        usize::from(self.sample.training_position.turn) ^ usize::from(self.exchanged)
    }

    #[inline(always)]
    pub fn pattern(self, pattern: u16) -> usize {
        static EXCHANGED: [u16; PATTERNS] = {
            let (mut table, mut pattern) = ([0; PATTERNS], 0);
            while pattern < PATTERNS {
                table[pattern] = ((pattern / SHAPES / SHAPES * SHAPES + pattern % SHAPES) * SHAPES
                    + pattern / SHAPES % SHAPES) as u16;
                pattern += 1;
            }
            table
        };
        (if self.exchanged { EXCHANGED[usize::from(pattern)] } else { pattern }).into()
    }
}

/// The vectors of the views that a batch uses, each the sum of its factors, and their gradients.
pub struct PatternVectors<const N: usize> {
    pub vectors: Vec<[f32; N]>,
    pub gradients: Vec<[f32; N]>,
    is_used: Vec<bool>,
    is_fixed: fn(usize) -> bool,
}

impl<const N: usize> PatternVectors<N> {
    /// A view that `is_fixed` stays at 0.
    pub fn new(is_fixed: fn(usize) -> bool) -> Self {
        Self {
            vectors: vec![[0.0; N]; PATTERNS],
            gradients: vec![[0.0; N]; PATTERNS],
            is_used: vec![false; PATTERNS],
            is_fixed,
        }
    }

    #[inline(always)]
    pub fn ready(&mut self, pattern: usize, weights: &[f32]) -> usize {
        if !std::mem::replace(&mut self.is_used[pattern], true) && !(self.is_fixed)(pattern) {
            self.vectors[pattern] = [0.0; N];
            factors(pattern)
                .into_iter()
                .for_each(|factor| add(&mut self.vectors[pattern], &weights[factor * N..], 1.0));
        }
        pattern
    }

    /// Passes the gradients on to the factors', and forgets the batch.
    #[inline(always)]
    pub fn flush(&mut self, gradients: &mut [f32]) {
        for pattern in 0..PATTERNS {
            if std::mem::take(&mut self.is_used[pattern]) && !(self.is_fixed)(pattern) {
                let gradient = std::mem::replace(&mut self.gradients[pattern], [0.0; N]);
                factors(pattern).into_iter().for_each(|factor| add(&mut gradients[factor * N..], &gradient, 1.0));
            }
        }
    }
}

#[inline(always)]
pub fn add(to: &mut [f32], from: &[f32], times: f32) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from * times);
}

/// In eight lanes, so that the compiler may use vector instructions.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

pub fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

fn samples(game: &Played) -> Vec<Sample> {
    let (mut shares, mut later) = (vec![0.5; game.moves.len()], None);
    for (share, &(played, searched)) in shares.iter_mut().zip(&game.moves).rev() {
        let Some((best, odds)) = searched else { break };
        // What followed a deliberate blunder says nothing of the position before it, and a proof needs no hindsight.
        let hindsight = later.filter(|_| played == best && odds.abs() < 20.0);
        *share = hindsight
            .map_or(logistic(odds), |later: f32| HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * logistic(odds));
        later = Some(*share);
    }
    let (mut training_board, mut samples) =
        (TrainingBoard::new(Gomoku::new(game.rule, Board::Standard).position()), Vec::new());
    for (&(played, searched), share) in game.moves.iter().zip(shares) {
        let training_position = searched.and_then(|(best, _)| training_board.training_position(best));
        samples.extend(training_position.map(|training_position| Sample {
            training_position,
            share,
            is_symmetric: game.rule != Rule::Renju,
        }));
        training_board.play(played);
    }
    samples
}

pub fn train(from: &str, to: &str, epochs: usize, rate: f32, files: &[&str]) -> Done {
    let mut rng = Rng::with_seed(1);
    let mut weights: Vec<f32> = match std::fs::read(from) {
        Ok(file) => file.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
        Err(_) => (0..WEIGHTS).map(|_| (rng.f32() - 0.5) * 0.15).collect(),
    };
    let (mut taught, mut kept_back) = (Vec::new(), Vec::new());
    for file in files {
        for (number, game) in games::read(file)?.iter().enumerate() {
            if number % KEPT_BACK == 0 { &mut kept_back } else { &mut taught }.extend(samples(game));
        }
    }
    eprintln!("{} positions", taught.len());
    let (for_value, for_policy) = weights.split_at_mut(VALUE);
    let course = Course { taught: &taught, kept_back: &kept_back, epochs, rate };
    std::thread::scope(|scope| {
        scope.spawn(|| course.teach("value", for_value, value::learner()));
        course.teach("policy", for_policy, policy::learner());
    });
    Ok(std::fs::write(to, weights.iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<_>>())?)
}

struct Course<'a> {
    taught: &'a [Sample],
    kept_back: &'a [Sample],
    epochs: usize,
    rate: f32,
}

impl Course<'_> {
    /// `learn` adds a batch's gradients to its last argument, and gives the sum of its losses.
    fn teach(&self, name: &str, weights: &mut [f32], mut learn: impl FnMut(&[Shown], &[f32], &mut [f32]) -> f32) {
        let (mut rng, mut step) = (Rng::with_seed(2), 0);
        let [mut gradients, mut means, mut squares] = [(); 3].map(|()| vec![0.0_f32; weights.len()]);
        let (steps, mut loss) = (self.epochs * self.taught.len().div_ceil(BATCH), 0.0);
        for _ in 0..self.epochs {
            let shown = self.taught.iter().map(|sample| Shown { sample, exchanged: sample.is_symmetric && rng.bool() });
            let mut shown: Vec<Shown> = shown.collect();
            rng.shuffle(&mut shown);
            loss = 0.0;
            for batch in shown.chunks(BATCH) {
                loss += f64::from(learn(batch, weights, &mut gradients));
                step += 1;
                let rate = self.rate * (step as f32 / 100.0).min(1.0) * (1.01 - step as f32 / steps as f32);
                for (((weight, gradient), mean), square) in
                    weights.iter_mut().zip(&mut gradients).zip(&mut means).zip(&mut squares)
                {
                    // The tiny constants keep these from decaying into subnormal numbers, which are slow.
                    let gradient = std::mem::take(gradient);
                    (*mean, *square) =
                        (0.9 * *mean + 0.1 * gradient + 1e-20, 0.995 * *square + 0.005 * gradient * gradient + 1e-20);
                    *weight -= rate * (*mean / (square.sqrt() + 1e-4) + 0.01 * *weight);
                }
            }
        }
        let unseen: Vec<Shown> = self.kept_back.iter().map(|sample| Shown { sample, exchanged: false }).collect();
        let unseen_loss = learn(&unseen, weights, &mut gradients) / unseen.len() as f32;
        eprintln!("{name}: loss {:.4}, and {unseen_loss:.4} on the games kept back", loss / self.taught.len() as f64);
    }
}

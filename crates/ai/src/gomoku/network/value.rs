//! The value of a position. Each empty point adds up a vector for each of its four patterns, and clips the sum. The
//! total over all points, which a move changes only along its lines, feeds two small layers.

use std::array::from_fn;

use multiversion::multiversion;

use super::layout::{
    CEILING, FACTORS, HEAD, HIDDEN, MAX_ACTIVATION, OUTPUTS, POOLING, Row, TOP, WIDTH, factors, is_blank, quantise,
};
use crate::gomoku::board::{PATTERNS, PatternFollower, SearchBoard};

/// Points of score for a factor of e in the odds of winning.
pub const SCORE_SCALE: f32 = 200.0;
/// The bound on a score, which keeps it well short of a forced win.
pub const MAX_EVAL: i32 = 4000;
/// The integers that stand for 1: in a point's features, in a layer's inputs, in its weights, and in its sums.
const FEATURE_ONE: f32 = 128.0;
const INPUT_ONE: f32 = 32_768.0 / MAX_ACTIVATION;
const WEIGHT_ONE: f32 = 16_384.0;
const SUM_ONE: f32 = INPUT_ONE * WEIGHT_ONE / 65_536.0;
/// What a total of features, and a layer's sum, are multiplied by to make an input.
const TOTAL_TO_INPUT: u16 = (INPUT_ONE * POOLING / FEATURE_ONE) as u16;
const SUM_TO_INPUT: i16 = (INPUT_ONE / SUM_ONE) as i16;

/// What the network makes of a position, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value {
    pub score: i16,
    /// How far a short search would lower the score, and how far it would raise it, on average. Both are small in a
    /// quiet position.
    pub fall: u8,
    pub rise: u8,
}

#[derive(Clone)]
pub struct ValueNetwork {
    patterns: Vec<Row<WIDTH>>,
    /// The layers for each side to move.
    heads: [Head; 2],
}

#[derive(Clone)]
struct Head {
    first: Layer<WIDTH, HIDDEN>,
    second: Layer<HIDDEN, TOP>,
    /// For each output: the weights of the second layer's sums, and a bias, in 1,024ths of a point of score.
    last: [[i32; TOP + 1]; OUTPUTS],
}

#[derive(Clone)]
#[repr(align(64))]
struct Layer<const IN: usize, const OUT: usize> {
    rows: [[i16; OUT]; IN],
    biases: [i16; OUT],
}

impl ValueNetwork {
    pub fn new(weights: &[f32]) -> Self {
        let pattern = |pattern| match is_blank(pattern) {
            true => Row([0; WIDTH]),
            false => Row::sum(weights, &factors(pattern), [FEATURE_ONE; WIDTH]),
        };
        let head = |side: usize| {
            let (first, rest) = weights[FACTORS * WIDTH + side * HEAD..].split_at((WIDTH + 1) * HIDDEN);
            let (second, last) = rest.split_at((HIDDEN + 1) * TOP);
            let unit = |at: usize| 1024.0 * SCORE_SCALE / if at < TOP { SUM_ONE } else { 1.0 };
            Head {
                first: Layer::new(first),
                second: Layer::new(second),
                last: from_fn(|output| from_fn(|at| (last[output * (TOP + 1) + at] * unit(at)).round() as i32)),
            }
        };
        Self { patterns: (0..PATTERNS).map(pattern).collect(), heads: from_fn(head) }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn new(weights: &[f32]) -> Self {
        Self {
            rows: from_fn(|input| from_fn(|output| quantise(weights[input * OUT + output] * WEIGHT_ONE))),
            // Each product is rounded down, and so loses a half unless its input is 0.
            biases: from_fn(|output| quantise(weights[IN * OUT + output] * SUM_ONE + 0.375 * IN as f32)),
        }
    }

    /// Keeps the high half of each product, so that a vector holds as many sums as it does weights.
    #[inline(always)]
    fn sums(&self, inputs: &[i16; IN]) -> [i16; OUT] {
        let mut sums = self.biases;
        for (&input, row) in inputs.iter().zip(&self.rows) {
            // Without this the compiler vectorises across the rows, which is many times slower.
            let row = std::hint::black_box(row);
            for at in 0..OUT {
                sums[at] = sums[at].wrapping_add(((i32::from(input) * i32::from(row[at])) >> 16) as i16);
            }
        }
        sums
    }
}

/// One thread's running totals. They are brought up to date only when a value is asked for.
#[derive(Default)]
pub struct Accumulator {
    /// By ply: the hash key of the stones, and their total.
    totals: Vec<(u64, Row<WIDTH>)>,
}

impl Accumulator {
    /// The board is left as it was.
    #[inline]
    pub fn value(&mut self, network: &ValueNetwork, board: &mut SearchBoard) -> Value {
        value_with_vectors(self, network, board)
    }

    /// The same value, in whatever instructions the caller is compiled for.
    #[inline(always)]
    pub(super) fn compute(&mut self, network: &ValueNetwork, board: &mut SearchBoard) -> Value {
        if self.totals.len() <= board.ply() {
            self.totals.resize(board.ply() + 32, (0, Row([0; WIDTH])));
        }
        let known = (1..=board.ply()).rfind(|&ply| self.totals[ply].0 == board.key_at(ply)).unwrap_or(0);
        let mut update = Update { patterns: &network.patterns, total: self.totals[known].1.0, kept: &mut self.totals };
        board.replay(known, &mut update);

        let head = &network.heads[board.turn as usize];
        let mut inputs = update.total;
        for input in &mut inputs {
            *input = ((*input as u16).min(i16::MAX as u16 / TOTAL_TO_INPUT) * TOTAL_TO_INPUT) as i16;
        }
        let mut hidden = head.first.sums(&inputs);
        for sum in &mut hidden {
            *sum = (*sum).clamp(0, i16::MAX / SUM_TO_INPUT) * SUM_TO_INPUT;
        }
        let top = head.second.sums(&hidden);
        let mut outputs = [0; OUTPUTS];
        for (output, weights) in outputs.iter_mut().zip(&head.last) {
            *output = weights[TOP];
            for at in 0..TOP {
                *output = output.wrapping_add(i32::from(top[at].max(0)).wrapping_mul(weights[at]));
            }
            *output /= 1024;
        }
        let [score, fall, rise] = outputs;
        Value {
            score: score.clamp(-MAX_EVAL, MAX_EVAL) as i16,
            fall: fall.clamp(0, 255) as u8,
            rise: rise.clamp(0, 255) as u8,
        }
    }
}

/// NEON needs no choosing: every 64-bit Arm processor has it, so the plain build uses it there.
#[multiversion(targets("x86_64+avx512vbmi2+avx512vl+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
fn value_with_vectors(accumulator: &mut Accumulator, network: &ValueNetwork, board: &mut SearchBoard) -> Value {
    accumulator.compute(network, board)
}

struct Update<'a> {
    patterns: &'a [Row<WIDTH>],
    total: [i16; WIDTH],
    kept: &'a mut [(u64, Row<WIDTH>)],
}

#[inline(always)]
fn clipped(sum: i16) -> i16 {
    sum.clamp(0, (CEILING * FEATURE_ONE) as i16)
}

impl PatternFollower for Update<'_> {
    #[inline(always)]
    fn fill(&mut self, [a, b, c, d]: [u16; 4]) {
        let row = |pattern: u16| &self.patterns[usize::from(pattern)].0;
        let [a, b, c, d] = [row(a), row(b), row(c), row(d)];
        for at in 0..WIDTH {
            self.total[at] = self.total[at].wrapping_sub(clipped(a[at] + b[at] + c[at] + d[at]));
        }
    }

    #[inline(always)]
    fn change(&mut self, old: u16, new: u16, [b, c, d]: [u16; 3]) {
        let row = |pattern: u16| &self.patterns[usize::from(pattern)].0;
        let [old, new, b, c, d] = [row(old), row(new), row(b), row(c), row(d)];
        for at in 0..WIDTH {
            let rest = b[at] + c[at] + d[at];
            self.total[at] = self.total[at].wrapping_add(clipped(rest + new[at]) - clipped(rest + old[at]));
        }
    }

    #[inline(always)]
    fn end_move(&mut self, ply: usize, key: u64) {
        self.kept[ply] = (key, Row(self.total));
    }
}

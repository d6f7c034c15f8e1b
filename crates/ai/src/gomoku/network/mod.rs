//! The value and the policy: two small networks over line patterns, trained on the engine's own games.
//!
//! Each empty point adds up a vector for each of its four patterns, and clips the sum. The value comes from the total
//! over all points, which a move changes only along its lines. A move's prior comes from its own point alone.

pub mod layout;

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use multiversion::multiversion;
use shiziqi_rules::gomoku::Rule;

use super::board::{Cell, Cells, PATTERNS, SearchBoard};
use layout::*;

/// Points of score for a factor of e in the odds of winning.
pub const SCORE_SCALE: f32 = 200.0;
/// Points of prior for a factor of e in the odds that a move is best.
pub const PRIOR_SCALE: f32 = 256.0;
/// The integer that stands for 1 in a point's features.
const UNIT: f32 = 128.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([i16; N]);

pub struct Network {
    patterns: Vec<Row<WIDTH>>,
    /// The value head for each side to move.
    heads: [Head; 2],
    policies: [Policy; 2],
}

struct Head {
    first: [[f32; HIDDEN]; WIDTH + 1],
    second: [[f32; TOP]; HIDDEN + 1],
    last: [[f32; 1]; TOP + 1],
}

/// The size of each output weight is folded into the rows, so that all the arithmetic is in 16 bits.
struct Policy {
    patterns: Vec<Row<POLICY_WIDTH>>,
    contexts: Vec<Row<POLICY_WIDTH>>,
    signs: Row<POLICY_WIDTH>,
}

fn row<const N: usize>(weights: &[f32], parts: &[usize], units: [f32; N]) -> Row<N> {
    let mut sum = [0.0; N];
    for part in parts {
        for (sum, weight) in sum.iter_mut().zip(&weights[part * N..]) {
            *sum += weight;
        }
    }
    // Up to seven rows are added, and must not overflow.
    Row(from_fn(|at| (sum[at] * units[at] + 0.5_f32.copysign(sum[at])).clamp(-4600.0, 4600.0) as i16))
}

impl Network {
    pub fn of(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 2] = [const { OnceLock::new() }; 2];
        let files: [&[u8]; 2] =
            [include_bytes!("../../../weights/gomoku.bin"), include_bytes!("../../../weights/renju.bin")];
        let which = usize::from(rule == Rule::Renju);
        NETWORKS[which].get_or_init(|| Arc::new(Self::read(files[which]))).clone()
    }

    /// Reads a file of weights. Any that it lacks are 0.
    pub fn read(file: &[u8]) -> Self {
        let mut weights: Vec<f32> = file.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        weights.resize(WEIGHTS, 0.0);
        let pattern =
            |pattern| if is_blank(pattern) { Row([0; WIDTH]) } else { row(&weights, &factors(pattern), [UNIT; WIDTH]) };
        let head = |side: usize| {
            let mut rest = weights[FACTORS * WIDTH + side * HEAD..].iter().copied();
            let mut next = || rest.next().unwrap_or(0.0);
            Head {
                first: from_fn(|_| from_fn(|_| next())),
                second: from_fn(|_| from_fn(|_| next())),
                last: from_fn(|_| [next()]),
            }
        };
        let policy = |side: usize| {
            let weights = &weights[VALUE + side * POLICY..];
            let output = &weights[(FACTORS + CONTEXTS) * POLICY_WIDTH..];
            let units = from_fn(|at| output[at].abs() * PRIOR_SCALE);
            Policy {
                patterns: (0..PATTERNS).map(|pattern| row(weights, &factors(pattern), units)).collect(),
                contexts: (0..CONTEXTS).map(|context| row(weights, &[FACTORS + context], units)).collect(),
                signs: Row(from_fn(|at| output[at].signum() as i16)),
            }
        };
        Self { patterns: (0..PATTERNS).map(pattern).collect(), heads: from_fn(head), policies: from_fn(policy) }
    }

    /// Adds each of `cells` to `moves`, with its prior for the side to move.
    #[inline]
    pub fn score_moves(&self, board: &SearchBoard, cells: Cells, moves: &mut Vec<(Cell, i32)>) {
        score_moves(&self.policies[board.turn as usize], board, cells, moves);
    }
}

/// One thread's running totals. They are brought up to date only when a value is asked for.
pub struct Accumulator {
    /// By ply: the hash key of the stones, and their total.
    totals: Vec<(u64, Row<WIDTH>)>,
}

impl Accumulator {
    pub fn new() -> Self {
        Self { totals: vec![(0, Row([0; WIDTH])); 1024] }
    }

    /// The score for the side to move.
    #[inline]
    pub fn value(&mut self, network: &Network, board: &SearchBoard) -> i32 {
        (value(network, board, &mut self.totals) * SCORE_SCALE) as i32
    }
}

#[inline(always)]
fn clipped(sum: i16) -> i16 {
    sum.clamp(0, (CEILING * UNIT) as i16)
}

#[inline(always)]
fn layer<const OUT: usize>(inputs: &[f32], rows: &[[f32; OUT]]) -> [f32; OUT] {
    let mut sums = rows[inputs.len()];
    // Four at a time, so that fewer additions have to wait for the one before.
    for (inputs, [a, b, c, d]) in inputs.as_chunks::<4>().0.iter().zip(rows.as_chunks::<4>().0) {
        for at in 0..OUT {
            sums[at] += (inputs[0] * a[at] + inputs[1] * b[at]) + (inputs[2] * c[at] + inputs[3] * d[at]);
        }
    }
    sums
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn value(network: &Network, board: &SearchBoard, totals: &mut [(u64, Row<WIDTH>)]) -> f32 {
    let known = (1..=board.ply()).rfind(|&ply| totals[ply].0 == board.key_at(ply)).unwrap_or(0);
    let mut total = totals[known].1.0;
    let pattern = |pattern: u16| &network.patterns[usize::from(pattern)].0;
    for (kept, ply) in totals[known + 1..=board.ply()].iter_mut().zip(known + 1..) {
        let (filled, changes) = board.changes_at(ply);
        if let Some(info) = filled {
            let [a, b, c, d] = info.patterns().map(pattern);
            for at in 0..WIDTH {
                total[at] = total[at].wrapping_sub(clipped(a[at] + b[at] + c[at] + d[at]));
            }
        }
        for change in changes {
            let before = |turn: u8| pattern(change.before.pattern(usize::from(change.direction + turn)));
            let old = before(0);
            let b = before(1);
            let c = before(2);
            let d = before(3);
            let new = pattern(change.pattern);
            for at in 0..WIDTH {
                let rest = b[at] + c[at] + d[at];
                total[at] = total[at].wrapping_add(clipped(rest + new[at]) - clipped(rest + old[at]));
            }
        }
        *kept = (board.key_at(ply), Row(total));
    }
    let head = &network.heads[board.turn as usize];
    let mut inputs = [0.0; WIDTH];
    for at in 0..WIDTH {
        inputs[at] = f32::from(total[at] as u16) * (POOLING / UNIT);
    }
    let mut hidden = layer(&inputs, &head.first);
    for sum in &mut hidden {
        *sum = sum.max(0.0);
    }
    let mut top = layer(&hidden, &head.second);
    for sum in &mut top {
        *sum = sum.max(0.0);
    }
    layer(&top, &head.last)[0]
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn score_moves(policy: &Policy, board: &SearchBoard, cells: Cells, moves: &mut Vec<(Cell, i32)>) {
    let context = Context::of(board);
    let danger = &policy.contexts[context.danger].0;
    for cell in cells.iter() {
        let patterns = board.info(cell).patterns();
        let [last, own] = context.offsets(cell);
        let pattern = |direction: usize| &policy.patterns[usize::from(patterns[direction])].0;
        let a = pattern(0);
        let b = pattern(1);
        let c = pattern(2);
        let d = pattern(3);
        let last = &policy.contexts[last].0;
        let own = &policy.contexts[own].0;
        let mut prior = 0_i16;
        for at in 0..POLICY_WIDTH {
            let feature = (a[at] + b[at] + c[at] + d[at] + last[at] + own[at] + danger[at]).max(0);
            prior = prior.wrapping_add(feature.wrapping_mul(policy.signs.0[at]));
        }
        moves.push((cell, prior.into()));
    }
}

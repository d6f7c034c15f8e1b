//! The prior of each move, which comes from its own point's patterns and the [`Context`].

use std::array::from_fn;

use multiversion::multiversion;

use super::layout::{CONTEXTS, Context, FACTORS, POLICY_WIDTH, Row, factors};
use crate::gomoku::board::{Cell, Cells, PATTERNS, SearchBoard};

/// Points of prior for a factor of e in the odds that a move is best.
pub const PRIOR_SCALE: f32 = 256.0;

/// The policy for one side to move. The size of each output weight is folded into the rows, so that all the arithmetic
/// is in 16 bits.
#[derive(Clone)]
pub struct Policy {
    patterns: Vec<Row<POLICY_WIDTH>>,
    contexts: Vec<Row<POLICY_WIDTH>>,
    signs: Row<POLICY_WIDTH>,
}

impl Policy {
    pub fn new(weights: &[f32]) -> Self {
        let output = &weights[(FACTORS + CONTEXTS) * POLICY_WIDTH..];
        let units = from_fn(|at| output[at].abs() * PRIOR_SCALE);
        Self {
            patterns: (0..PATTERNS).map(|pattern| Row::sum(weights, &factors(pattern), units)).collect(),
            contexts: (0..CONTEXTS).map(|context| Row::sum(weights, &[FACTORS + context], units)).collect(),
            signs: Row(from_fn(|at| output[at].signum() as i16)),
        }
    }

    /// Adds each of `cells` to `moves`, with its prior.
    #[inline]
    pub fn score_moves(&self, board: &SearchBoard, cells: Cells, moves: &mut Vec<(Cell, i32)>) {
        score_with_vectors(self, board, cells, moves);
    }

    /// The same priors, in whatever instructions the caller is compiled for.
    #[inline(always)]
    pub(super) fn compute(&self, board: &SearchBoard, cells: Cells, moves: &mut Vec<(Cell, i32)>) {
        let context = Context::of(board);
        let threats = &self.contexts[context.threats].0;
        for cell in cells.iter() {
            let info = board.info(cell);
            let pattern = |direction: usize| &self.patterns[usize::from(info.pattern(direction))].0;
            let [a, b, c, d] = [pattern(0), pattern(1), pattern(2), pattern(3)];
            let [last, own, forks] = context.rows(cell);
            let last = &self.contexts[last].0;
            let own = &self.contexts[own].0;
            let forks = &self.contexts[forks].0;
            let mut prior = 0_i16;
            for at in 0..POLICY_WIDTH {
                let feature = (a[at] + b[at] + c[at] + d[at] + last[at] + own[at] + forks[at] + threats[at]).max(0);
                prior = prior.wrapping_add(feature.wrapping_mul(self.signs.0[at]));
            }
            moves.push((cell, prior.into()));
        }
    }
}

#[multiversion(targets("x86_64+avx512vbmi2+avx512vl+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
fn score_with_vectors(policy: &Policy, board: &SearchBoard, cells: Cells, moves: &mut Vec<(Cell, i32)>) {
    policy.compute(board, cells, moves);
}

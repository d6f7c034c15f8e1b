//! Ways to leave a node without searching its moves.

use super::node::{EXACT, Node, Reach};
use super::searcher::Searcher;
use crate::reversi::DISC;
use crate::reversi::board::{Board, squares};
use crate::reversi::kernel::Kernel;

/// How much wider than the first each selectivity's cuts are, in percent.
const WIDTHS: [i32; EXACT as usize] = [100, 160, 230];
const MIN_CUT_DEPTH: i32 = 3;
const MIN_CHILD_PROBE_DEPTH: i32 = 5;

impl Searcher<'_> {
    /// The score of a move that the table already knows to reach beta.
    #[inline(always)]
    pub fn cutoff_from_children(&self, kernel: impl Kernel, board: Board, moves: u64, node: Node) -> Option<i32> {
        let depth = node.reach.depth;
        if depth < MIN_CHILD_PROBE_DEPTH || (depth == board.empties() && depth <= self.parameters.endgame_empties + 1) {
            return None;
        }
        let mut keys = arrayvec::ArrayVec::<u64, 64>::new();
        for square in squares(moves) {
            let key = kernel.play(board, square).key();
            self.table.prefetch(key);
            keys.push(key);
        }
        for &key in &keys {
            let score = self.table.probe(key).and_then(|entry| entry.cutoff(node.after_move()));
            if let Some(score) = score.filter(|score| -score >= node.beta) {
                return Some(-score);
            }
        }
        None
    }

    /// Multi-ProbCut: a shallow search that ends far outside the window stands for the deep one.
    #[inline(always)]
    pub fn probcut(&mut self, kernel: impl Kernel, board: Board, node: Node) -> Option<i32> {
        let Reach { depth, selectivity } = node.reach;
        let width = WIDTHS.get(usize::from(selectivity)).filter(|_| depth >= MIN_CUT_DEPTH)?;
        let parameters = &self.parameters;
        let is_to_the_end = depth == board.empties();
        let share = if is_to_the_end { parameters.shallow_endgame_depth } else { parameters.shallow_depth };
        // The side that moves last seems better off, so both searches end with the same one.
        let shallow = (depth * share / 32 * 2 + depth % 2).min(depth - 2);
        let error = parameters.error_base
            + parameters.error_per_disc * (60 - board.empties())
            + parameters.error_per_ply * (depth - shallow);
        let margin = error * parameters.cut_width * width / 10_000;
        // Final scores are even numbers of discs.
        let unit = if is_to_the_end { 2 * DISC } else { 1 };
        let below = node.alpha.div_euclid(unit) * unit;
        let middle = below + unit / 2;

        let estimate = self.evaluator.evaluate(kernel, board);
        let is_above = estimate > middle;
        let bar = if is_above { middle + margin } else { middle - margin };
        let score = match shallow {
            0 => estimate,
            _ => self.search(kernel, board, Node::above(bar, Reach::selective(shallow))),
        };
        ((score > bar) == is_above && bar.abs() < 64 * DISC).then_some(if is_above { below + unit } else { below })
    }
}

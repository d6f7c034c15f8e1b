//! The order of a node's moves: the table's, then those that look good and leave few replies.

use arrayvec::ArrayVec;

use super::endgame::take_least;
use super::node::{MAX_SCORE, Node, Reach};
use super::searcher::Searcher;
use crate::reversi::DISC;
use crate::reversi::board::{Board, CORNERS, squares};
use crate::reversi::kernel::Kernel;

/// A move that seems this far below alpha goes last, however bad it is.
const HOPELESS: i32 = 12 * DISC;

pub struct MovePicker {
    board: Board,
    table_move: u64,
    unscored: u64,
    /// Each is a cost, with its square in the lowest six bits.
    scored: ArrayVec<i32, 64>,
    taken: usize,
    /// The moves that wait until the rest have been tried, and those that ever did.
    waiting: u64,
    put_off: u64,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(board: Board, moves: u64, table_move: u8) -> Self {
        let table_move = moves & 1_u64.unbounded_shl(table_move.into());
        Self {
            board,
            table_move,
            unscored: moves ^ table_move,
            scored: ArrayVec::new(),
            taken: 0,
            waiting: 0,
            put_off: 0,
        }
    }

    #[inline(always)]
    pub fn next(&mut self, searcher: &mut Searcher, kernel: impl Kernel, node: Node) -> Option<u32> {
        if self.table_move != 0 {
            return Some(std::mem::take(&mut self.table_move).trailing_zeros());
        }
        let unscored = std::mem::take(&mut self.unscored);
        if unscored.is_power_of_two() {
            return Some(unscored.trailing_zeros());
        }
        for square in squares(unscored) {
            self.scored.push(searcher.move_cost(kernel, kernel.play(self.board, square), node) << 6 | square as i32);
        }
        if self.taken < self.scored.len() {
            self.taken += 1;
            return Some(take_least(&mut self.scored[self.taken - 1..]) as u32 % 64);
        }
        let square = squares(self.waiting).next()?;
        self.waiting ^= 1 << square;
        Some(square)
    }

    /// Has a move come again after the others. Returns `false` if it has had that turn.
    pub fn put_off(&mut self, square: u32) -> bool {
        let fresh = 1 << square & !self.put_off;
        self.put_off |= fresh;
        self.waiting |= fresh;
        fresh != 0
    }
}

impl Searcher<'_> {
    /// The lower this is, the sooner the move from `node` to `next` is tried.
    #[inline(always)]
    fn move_cost(&mut self, kernel: impl Kernel, next: Board, node: Node) -> i32 {
        let parameters = &self.parameters;
        let depth = node.reach.depth;
        let is_to_the_end = depth > next.empties();
        let look_ahead = if is_to_the_end {
            (depth - parameters.ordering_empties).div_euclid(parameters.ordering_interval.max(1)) + 1
        } else {
            (depth - 4) / 3
        };
        let look_ahead = (look_ahead + i32::from(node.is_pv() && depth > 5)).min(depth - 2);
        let reply_cost = if is_to_the_end { parameters.reply_cost } else { parameters.midgame_reply_cost };
        let sure = node.beta + parameters.sure_margin;
        let surplus_share = parameters.surplus_share;

        let replies = kernel.moves(next);
        let score = if look_ahead > 0 {
            let window = Node { alpha: -MAX_SCORE, beta: HOPELESS - node.alpha, reach: Reach::selective(look_ahead) };
            -self.search(kernel, next, window)
        } else {
            self.count_node();
            self.table.prefetch(next.key());
            -self.evaluator.evaluate_with(next, [replies, kernel.moves(next.passed())])
        };
        let worth = score.min(sure) + (score - sure).max(0) * surplus_share / 16;
        reply_cost * (replies.count_ones() + (replies & CORNERS).count_ones()) as i32 - worth
    }
}

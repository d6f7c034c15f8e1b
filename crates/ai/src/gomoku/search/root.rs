//! The search of the root moves to one depth, in an aspiration window.

use super::node::{Node, PLY};
use super::searcher::Searcher;
use crate::driver::{Iteration, MultiPvSearch, RootSearch, SearchResult};
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::gomoku::board::{Cell, Threat};

const MAX_DEPTH: i32 = 60;
/// After a forced result is first seen, this many more depths look for a quicker one.
const DEPTHS_AFTER_A_RESULT: i32 = 3;

pub struct Root<'a> {
    searcher: Searcher<'a>,
    /// The moves to choose among, best first. There is at least one.
    moves: Vec<Cell>,
    /// How many depths have ended in a forced win or loss.
    decided_depths: i32,
}

impl<'a> Root<'a> {
    pub fn new(searcher: Searcher<'a>, moves: &[Cell]) -> Self {
        Self { searcher, moves: moves.to_vec(), decided_depths: 0 }
    }

    fn makes_five(&self) -> bool {
        let board = &self.searcher.board;
        board.info(self.moves[0]).threat(board.turn) == Threat::Five
    }

    /// Returns the best score, and brings its move to the front. A move whose search was stopped is ignored.
    fn search_moves(&mut self, mut alpha: i32, beta: i32, depth: i32) -> i32 {
        let Self { searcher, moves, .. } = self;
        let child_depth = depth - PLY;
        let mut best = -WIN;
        for at in 0..moves.len() {
            let cell = moves[at];
            let lateness = if best > -WIN_THRESHOLD { at.max(1).ilog2() as i32 } else { 0 };
            let reduction = (lateness * depth * searcher.parameters.root_reduction / 160).min(child_depth);
            let node = Node { alpha, beta, depth, ply: 0, is_cut: false };
            let score = searcher.search_move(cell, node, true, child_depth, (at > 0).then_some(reduction));
            if searcher.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                moves[..=at].rotate_right(1);
                alpha = score;
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}

impl RootSearch for Root<'_> {
    type Move = Cell;

    fn initial_result(&mut self) -> SearchResult<Cell> {
        let score = if self.makes_five() { WIN - 1 } else { self.searcher.evaluate().score.into() };
        SearchResult::unsearched(self.moves[0], score)
    }

    fn max_depth(&self) -> i32 {
        let empty = self.searcher.board.empty().iter().count() as i32;
        if self.makes_five() { 0 } else { MAX_DEPTH.min(empty + 1) }
    }

    fn search_depth(&mut self, depth: i32, result: &mut SearchResult<Cell>) -> Iteration {
        let previous_best = self.moves[0];
        self.searcher.root_plies = depth as usize;
        let is_unsteady = depth < 4 || result.score.abs() >= WIN_THRESHOLD;
        let mut width = if is_unsteady { 2 * WIN } else { self.searcher.parameters.aspiration_width.max(1) };
        let mut alpha = (result.score - width).max(-WIN);
        let mut beta = (result.score + width).min(WIN);
        let score = loop {
            let score = self.search_moves(alpha, beta, depth * PLY);
            if self.searcher.stopped || (alpha < score && score < beta) {
                break score;
            }
            width = if score.abs() >= WIN_THRESHOLD { 2 * WIN } else { 2 * width };
            if score <= alpha {
                alpha = (score - width).max(-WIN);
            } else {
                beta = (score + width).min(WIN);
            }
        };
        // When every move loses, the one whose loss took longest to see is the likeliest to go unpunished.
        if score <= -WIN_THRESHOLD && depth > 1 && !self.searcher.stopped {
            let at = self.moves.iter().position(|&cell| cell == previous_best).unwrap_or(0);
            self.moves[..=at].rotate_right(1);
        }

        result.pv = self.searcher.pv(self.moves[0]);
        if score > alpha {
            result.score = score;
        }
        if self.searcher.stopped {
            return Iteration::Stopped;
        }
        self.decided_depths += i32::from(score.abs() >= WIN_THRESHOLD);
        if self.decided_depths > DEPTHS_AFTER_A_RESULT || score.abs() >= WIN - 5 {
            Iteration::Decided
        } else {
            Iteration::Finished
        }
    }

    fn nodes(&self) -> u64 {
        self.searcher.nodes
    }

    fn helper_stride(helper: usize) -> usize {
        2 - helper % 2
    }

    fn prefers_helper(helper: &SearchResult<Cell>, best: &SearchResult<Cell>) -> bool {
        let is_trusted = helper.depth > best.depth || helper.score >= WIN_THRESHOLD;
        is_trusted && helper.score > best.score && best.score > -WIN_THRESHOLD
    }
}

impl MultiPvSearch for Root<'_> {
    fn moves(&self) -> &[Cell] {
        &self.moves
    }

    fn set_moves(&mut self, moves: &[Cell]) {
        moves.clone_into(&mut self.moves);
        // A forced result in one line says nothing of the next.
        self.decided_depths = 0;
    }
}

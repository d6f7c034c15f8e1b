//! The principal variation search, in the middle of the game and in all but the last dozen squares of its end.

use super::endgame::{MAX_EMPTIES, stability_cutoff};
use super::movepick::MovePicker;
use super::node::{EXACT, MAX_SCORE, Node};
use super::searcher::Searcher;
use super::table::NO_SQUARE;
use crate::reversi::DISC;
use crate::reversi::board::{Board, squares};
use crate::reversi::kernel::Kernel;

/// The least depth at which threads keep out of each other's moves, if the search goes to the end and if it does not.
const SHARED_ENDGAME_DEPTH: i32 = 14;
const SHARED_DEPTH: i32 = 6;

impl Searcher<'_> {
    #[inline(always)]
    pub fn search(&mut self, kernel: impl Kernel, board: Board, node: Node) -> i32 {
        kernel.run(
            #[inline(always)]
            move || self.search_node(kernel, board, node),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, kernel: impl Kernel, board: Board, mut node: Node) -> i32 {
        let empties = board.empties();
        let is_to_the_end = node.reach.depth == empties;
        if node.is_pv() {
            self.lines[empties as usize].clear();
        } else if is_to_the_end && empties <= self.parameters.endgame_empties.min(MAX_EMPTIES) {
            let score = self.endgame.solve(kernel, board, node.alpha.div_euclid(DISC)) * DISC;
            self.poll();
            return score;
        }
        self.count_node();
        if node.reach.depth == 0 {
            return self.evaluator.evaluate(kernel, board);
        }
        let moves = kernel.moves(board);
        if moves == 0 {
            let is_over = kernel.moves(board.passed()) == 0;
            return if is_over {
                board.final_margin() * DISC
            } else {
                -self.search(kernel, board.passed(), node.after_pass())
            };
        }
        if node.reach.depth == 1 {
            return self.search_leaves(kernel, board, moves, node);
        }
        self.poll();
        if is_to_the_end && empties < self.parameters.cut_empties {
            node.reach.selectivity = EXACT;
        }

        let key = board.key();
        let entry = self.table.probe(key);
        let mut picker = MovePicker::new(board, moves, entry.map_or(NO_SQUARE, |entry| entry.best));
        if !node.is_pv() {
            if let Some(score) = entry.and_then(|entry| entry.cutoff(node)) {
                return score;
            }
            if is_to_the_end && let Some(ceiling) = stability_cutoff(board, node.alpha.div_euclid(DISC)) {
                return ceiling * DISC;
            }
            if let Some(score) = self.cutoff_from_children(kernel, board, moves, node) {
                return score;
            }
            if let Some(score) = self.probcut(kernel, board, node) {
                return score;
            }
        }

        let shared_depth = if is_to_the_end { SHARED_ENDGAME_DEPTH } else { SHARED_DEPTH };
        let is_shared = self.has_helpers && !node.is_pv() && node.reach.depth >= shared_depth;
        let mut window = node;
        let mut best = -MAX_SCORE;
        let mut best_square = NO_SQUARE;
        while let Some(square) = picker.next(self, kernel, node) {
            let next = kernel.play(board, square);
            let score = if node.is_pv() {
                self.search_pv_child(kernel, next, window, best_square == NO_SQUARE)
            } else if is_shared && best_square != NO_SQUARE {
                // Another thread may have finished this position meanwhile.
                if let Some(score) = self.table.probe(key).and_then(|entry| entry.cutoff(node)) {
                    return score;
                }
                if self.table.is_busy(next.key()) && picker.put_off(square) {
                    continue;
                }
                self.table.set_busy(next.key(), true);
                let score = -self.search(kernel, next, node.after_move());
                self.table.set_busy(next.key(), false);
                score
            } else {
                -self.search(kernel, next, node.after_move())
            };
            if self.stopped {
                return 0;
            }
            if score > best {
                best = score;
                best_square = square as u8;
            }
            if score >= node.beta {
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_line(empties, square);
            }
        }
        self.table.store(key, node, best, best_square);
        best
    }

    /// Searches a move of a node with an open window. Any but the first must first pass a null window.
    #[inline(always)]
    fn search_pv_child(&mut self, kernel: impl Kernel, next: Board, node: Node, is_first: bool) -> i32 {
        if !is_first {
            let score = -self.search(kernel, next, Node::above(node.alpha, node.reach).after_move());
            if score <= node.alpha || score >= node.beta {
                return score;
            }
        }
        -self.search(kernel, next, node.after_move())
    }

    /// A search of one ply, which gains nothing from sorting or from the table.
    #[inline(always)]
    fn search_leaves(&mut self, kernel: impl Kernel, board: Board, moves: u64, node: Node) -> i32 {
        let mut best = -MAX_SCORE;
        let mut best_square = 0;
        for square in squares(moves) {
            self.count_node();
            let score = -self.evaluator.evaluate(kernel, kernel.play(board, square));
            if score >= node.beta {
                return score;
            }
            if score > best {
                best = score;
                best_square = square;
            }
        }
        if node.is_pv() {
            self.lines[board.empties() as usize].push(best_square as u8);
        }
        best
    }
}

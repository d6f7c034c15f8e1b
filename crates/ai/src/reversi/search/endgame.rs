//! The exact search of the last dozen squares, in null windows and with no evaluation.
//!
//! Scores here are whole discs. One above `alpha` is a lower bound, and any other an upper bound.

use arrayvec::ArrayVec;

use super::last_squares::{self, QUADRANTS, WORST, quadrant_of};
use crate::reversi::board::{Board, CORNERS, squares, with_neighbours};
use crate::reversi::kernel::Kernel;
use crate::reversi::stability::stable;

pub const MAX_EMPTIES: i32 = 16;
/// The squares that touch a corner diagonally.
const X_SQUARES: u64 = 0x0042_0000_0000_4200;

#[derive(Clone, Copy, Default)]
struct Remembered {
    board: Board,
    lower: i8,
    upper: i8,
    best: u8,
}

pub struct Endgame {
    /// Each position that a move leads to counts, unless its board is full.
    pub nodes: u64,
    /// One thread's own, and small enough to stay in the processor's cache. Its length is a power of two.
    cache: Vec<Remembered>,
}

impl Endgame {
    pub fn new(cache_length: usize) -> Self {
        Self { nodes: 0, cache: vec![Remembered::default(); cache_length.next_power_of_two()] }
    }

    #[inline(always)]
    pub fn solve(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
        let is_odd = |quadrant: u64| (board.empty() & quadrant).count_ones() % 2 == 1;
        let odd = QUADRANTS.into_iter().fold(0, |odd, quadrant| odd | if is_odd(quadrant) { quadrant } else { 0 });
        self.solve_with_parity(kernel, board, alpha, odd)
    }

    /// `odd` is the quadrants with an odd number of empty squares. A move there tends to be the quadrant's last.
    #[inline(always)]
    fn solve_with_parity(&mut self, kernel: impl Kernel, board: Board, alpha: i32, odd: u64) -> i32 {
        if board.empties() > last_squares::MAX_EMPTIES {
            kernel.run(
                #[inline(always)]
                move || self.sorted(kernel, board, alpha, odd),
            )
        } else {
            last_squares::solve(kernel, board, alpha, odd, &mut self.nodes)
        }
    }

    /// Tries first the moves that leave the fewest replies.
    #[inline(always)]
    fn sorted(&mut self, kernel: impl Kernel, board: Board, alpha: i32, odd: u64) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = stability_cutoff(board, alpha) {
            return ceiling;
        }
        let moves = kernel.moves(board);
        if moves == 0 {
            let is_over = kernel.moves(board.passed()) == 0;
            return if is_over {
                board.final_margin()
            } else {
                -self.solve_with_parity(kernel, board.passed(), !alpha, odd)
            };
        }
        let slot = board.key() as usize & (self.cache.len() - 1);
        let mut known = self.cache[slot];
        if known.board != board {
            known = Remembered { board, lower: -64, upper: 64, best: 64 };
        } else if i32::from(known.lower) > alpha {
            return known.lower.into();
        } else if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }

        let mut flips = [0; 64];
        let mut order = ArrayVec::<u32, { MAX_EMPTIES as usize }>::new();
        for square in squares(moves) {
            flips[square as usize] = kernel.flips(board, square);
            let cost = move_cost(kernel, board.after(square, flips[square as usize]), square, odd);
            order.push(if square == known.best.into() { square } else { cost << 6 | square });
        }
        let mut best = WORST;
        for tried in 0..order.len() {
            let square = take_least(&mut order[tried..]) % 64;
            let next = board.after(square, flips[square as usize]);
            let score = -self.solve_with_parity(kernel, next, !alpha, odd ^ quadrant_of(square));
            best = best.max(score);
            if score > alpha {
                self.cache[slot] = Remembered { lower: score as i8, best: square as u8, ..known };
                return score;
            }
        }
        self.cache[slot] = Remembered { upper: best as i8, ..known };
        best
    }
}

/// The most that the mover can score, if the other side's stable discs keep that from passing `alpha`.
#[inline(always)]
pub fn stability_cutoff(board: Board, alpha: i32) -> Option<i32> {
    // Below this, enough discs are seldom stable.
    if alpha < 2 * board.empties() - 4 || alpha < 64 - 2 * board.other.count_ones() as i32 {
        return None;
    }
    Some(64 - 2 * stable(board.other, board.empty()).count_ones() as i32).filter(|&ceiling| ceiling <= alpha)
}

/// Grows with the work that the position after a move on `square` is likely to take. It is never 0.
#[inline(always)]
fn move_cost(kernel: impl Kernel, next: Board, square: u32, odd: u64) -> u32 {
    let replies = kernel.moves(next);
    let frontier = with_neighbours(next.other) & next.empty();
    let is_in = |set: u64| (set >> square) as u32 & 1;
    1 + 8 * replies.count_ones()
        + 8 * (replies & CORNERS).count_ones()
        + frontier.count_ones()
        + 5 * is_in(!odd)
        + 4 * is_in(!CORNERS)
        + 2 * is_in(X_SQUARES)
}

/// Moves the least item to the front, without a branch on any comparison, and returns it.
#[inline(always)]
pub fn take_least<T: Copy + Ord>(items: &mut [T]) -> T {
    let mut least = items[0];
    for item in &mut items[1..] {
        let greater = least.max(*item);
        least = least.min(*item);
        *item = greater;
    }
    items[0] = least;
    least
}

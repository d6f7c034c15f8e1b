//! Which move to try first.

use arrayvec::ArrayVec;
use shiziqi_rules::shiziqi::{Bitboards, Board, Move};

/// Five stones, four directions.
const MOST_MOVES: usize = 20;
const MOST_CREDIT: i32 = 1 << 14;

/// A move in 10 bits. It is never 0.
#[inline]
pub fn short(step: Move) -> u16 {
    (step.from().index() << 5 | step.to().index()) as u16
}

/// How often each move of each side has refuted something lately.
pub struct Credit([[i16; 1024]; 2]);

impl Credit {
    pub fn new() -> Self {
        Self([[0; 1024]; 2])
    }

    /// Old credit fades as new is given, so it stays within [`MOST_CREDIT`].
    #[inline]
    pub fn give(&mut self, ply: i32, step: Move, amount: i32) {
        let credit = &mut self.0[ply as usize % 2][usize::from(short(step)) % 1024];
        *credit += (amount - i32::from(*credit) * amount.abs() / MOST_CREDIT) as i16;
    }

    /// The remembered best move comes first, then captures, then the rest by credit.
    #[inline]
    pub fn queue(&self, board: Board, stones: Bitboards, ply: i32, remembered: u16) -> Queue {
        let mut queue = Queue { steps: ArrayVec::new(), ranks: [0; MOST_MOVES] };
        stones.each_move(board, |step| {
            let credit = i32::from(self.0[ply as usize % 2][usize::from(short(step)) % 1024]) + 2 * MOST_CREDIT;
            let class = i32::from(short(step) == remembered) * 2 + i32::from(!step.captures().is_empty());
            let place = queue.steps.len();
            queue.ranks[place] = (class << 16 | credit) << 5 | place as i32;
            queue.steps.push(step);
        });
        queue
    }
}

/// Moves, picked one at a time, since the first is often the only one needed.
pub struct Queue {
    steps: ArrayVec<Move, MOST_MOVES>,
    /// The low five bits are the move's place. A move already picked has 0.
    ranks: [i32; MOST_MOVES],
}

impl Iterator for Queue {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let best = self.ranks.iter().fold(0, |best, &rank| best.max(rank));
        let place = best as usize % 32;
        (best != 0).then(|| {
            self.ranks[place] = 0;
            self.steps[place]
        })
    }
}

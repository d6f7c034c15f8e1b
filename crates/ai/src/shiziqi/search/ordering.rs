//! Which move to try first.

use arrayvec::ArrayVec;
use shiziqi_rules::shiziqi::{Bitboards, Board, Move};

use crate::shiziqi::steps::MAX_MOVES;

/// Leaves room in a rank for captures and the remembered move above it.
const MAX_CREDIT: i32 = 16_000;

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

    /// Old credit fades as new is given, so it stays within [`MAX_CREDIT`].
    #[inline]
    pub fn give(&mut self, ply: i32, step: Move, amount: i32) {
        let credit = &mut self.0[ply as usize % 2][usize::from(short(step)) % 1024];
        *credit += (amount - i32::from(*credit) * amount.abs() / MAX_CREDIT) as i16;
    }

    #[inline]
    fn of(&self, ply: i32, step: Move) -> i16 {
        self.0[ply as usize % 2][usize::from(short(step)) % 1024]
    }
}

/// Moves, picked one at a time, since the first is often the only one needed.
#[derive(Default)]
pub struct Queue {
    steps: ArrayVec<Move, MAX_MOVES>,
    /// The low five bits are the move's place, and a move already picked has 0. Any processor finds the greatest
    /// of 24 short numbers in a few instructions.
    ranks: [i16; 24],
}

impl Queue {
    /// The remembered best move comes first, then captures, then the rest by credit.
    #[inline]
    pub fn fill(&mut self, board: Board, stones: Bitboards, credit: &Credit, ply: i32, table_move: u16) {
        stones.each_move(
            board,
            #[inline(always)]
            |step| {
                let by_credit = (credit.of(ply, step) >> 5) + 510;
                let rank = if short(step) == table_move {
                    1023
                } else if step.captures().is_empty() {
                    by_credit
                } else {
                    1022
                };
                let place = self.steps.len();
                self.ranks[place] = rank << 5 | place as i16;
                self.steps.push(step);
            },
        );
    }

    #[inline]
    pub fn pick(&mut self) -> Option<Move> {
        let best = self.ranks.iter().fold(0, |best, &rank| best.max(rank));
        let place = best as usize % 32;
        (best != 0).then(|| {
            self.ranks[place] = 0;
            self.steps[place]
        })
    }
}

//! Which move to try first.

use arrayvec::ArrayVec;
use shiziqi_rules::shiziqi::{Bitboards, Board, Move};

use crate::shiziqi::movegen::MAX_MOVES;

/// The bound on a history score, which leaves room in a priority for captures and the table's move above it.
const MAX_HISTORY: i32 = 16_000;

/// Packs a move into 10 bits, which are never all 0.
#[inline]
pub fn pack(mv: Move) -> u16 {
    (mv.from().index() << 5 | mv.to().index()) as u16
}

/// How often each move of each side has refuted something lately.
pub struct History([[i16; 1024]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; 1024]; 2])
    }

    /// Adds a bonus or a penalty. Old ones fade as new ones come, so a score stays within [`MAX_HISTORY`].
    #[inline]
    pub fn update(&mut self, ply: i32, mv: Move, amount: i32) {
        let history = &mut self.0[ply as usize % 2][usize::from(pack(mv)) % 1024];
        *history += (amount - i32::from(*history) * amount.abs() / MAX_HISTORY) as i16;
    }

    #[inline]
    fn of(&self, ply: i32, mv: Move) -> i16 {
        self.0[ply as usize % 2][usize::from(pack(mv)) % 1024]
    }
}

/// Moves, picked one at a time, since the first is often the only one needed.
#[derive(Default)]
pub struct MovePicker {
    moves: ArrayVec<Move, MAX_MOVES>,
    /// The low five bits are the move's place, and a move already picked has 0. Any processor finds the greatest
    /// of 24 short numbers in a few instructions.
    priorities: [i16; 24],
}

impl MovePicker {
    /// Lists the moves: the table's move first, then captures, then the rest by history.
    #[inline]
    pub fn fill(&mut self, board: Board, stones: Bitboards, history: &History, ply: i32, table_move: u16) {
        stones.each_move(
            board,
            #[inline(always)]
            |mv| {
                let by_history = (history.of(ply, mv) >> 5) + 510;
                let priority = if pack(mv) == table_move {
                    1023
                } else if mv.captures().is_empty() {
                    by_history
                } else {
                    1022
                };
                let place = self.moves.len();
                self.priorities[place] = priority << 5 | place as i16;
                self.moves.push(mv);
            },
        );
    }

    #[inline]
    pub fn pick(&mut self) -> Option<Move> {
        let best = self.priorities.iter().fold(0, |best, &priority| best.max(priority));
        let place = best as usize % 32;
        (best != 0).then(|| {
            self.priorities[place] = 0;
            self.moves[place]
        })
    }
}

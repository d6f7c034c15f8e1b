//! What every search asks of a position.

use arrayvec::ArrayVec;
use shiziqi_rules::shiziqi::{Bitboards, Board, Move};

/// The most legal moves in a position: five stones, with four directions each.
pub const MAX_MOVES: usize = 20;

/// The legal moves, in no set order. A beaten side has none.
#[inline]
pub fn legal_moves(board: Board, stones: Bitboards) -> ArrayVec<Move, MAX_MOVES> {
    let mut moves = ArrayVec::new();
    if !stones.is_beaten() {
        stones.each_move(board, |mv| moves.push(mv));
    }
    moves
}

/// Whether the side to move has too few stones, or no move.
#[inline]
pub fn is_lost(board: Board, stones: Bitboards) -> bool {
    stones.is_beaten() || stones.targets(board).is_empty()
}

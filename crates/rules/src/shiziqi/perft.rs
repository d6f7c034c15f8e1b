use super::{Bitboards, Board, Points, Position};

/// The number of ways to play `depth` plies. A finished game has no moves, and repetition plays no part.
pub fn perft(position: &Position, depth: u32) -> u64 {
    leaves(position.board(), position.bitboards(), depth)
}

fn leaves(board: Board, stones: Bitboards, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if stones.is_beaten() => 0,
        1 => {
            let empty = board.points() - stones.mover - stones.other;
            stones.mover.iter().map(|from| (Points::from(from).neighbours() & empty).len() as u64).sum()
        }
        _ => {
            let mut total = 0;
            stones.each_move(board, |step| total += leaves(board, stones.after(step), depth - 1));
            total
        }
    }
}

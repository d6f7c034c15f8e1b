use super::{Bitboards, Board, Points, Position};

/// The number of ways to play `depth` plies. A finished game has no moves, and repetition plays no part.
pub fn perft(position: &Position, depth: u32) -> u64 {
    count_leaves(position.board(), position.bitboards(), depth)
}

fn count_leaves(board: Board, stones: Bitboards, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if stones.is_beaten() => 0,
        1 => {
            let empty = board.points() - stones.mover - stones.other;
            stones.mover.iter().map(|from| (Points::from(from).neighbours() & empty).len() as u64).sum()
        }
        _ => {
            let mut total = 0;
            stones.each_move(board, |mv| total += count_leaves(board, stones.after(mv), depth - 1));
            total
        }
    }
}

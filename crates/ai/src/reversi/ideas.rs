//! What a move does on the board, by the rules alone: the facts behind the coach, the hints and the puzzles.

use shiziqi_rules::Side;
use shiziqi_rules::reversi::{Position, Square, Squares};

use super::board::{CORNERS, with_neighbours};
use super::stability::stable;

/// The corners that the side to move can take.
pub fn corner_moves(position: Position) -> Squares {
    Squares(position.moves().0 & CORNERS)
}

/// Whether a move turns over every disc of the other side.
pub fn wipes_out(position: Position, square: Square) -> bool {
    position.after(square).is_some_and(|after| after.discs(!position.turn()).is_empty())
}

/// The discs that a move turns over which still touch an empty square.
pub fn outside_flips(position: Position, square: Square) -> Squares {
    Squares(position.flips(square).0 & with_neighbours(position.empty().0 & !square.alone().0))
}

/// The empty corner that a square touches.
pub fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    Squares(with_neighbours(square.alone().0) & CORNERS & position.empty().0 & !square.alone().0).next()
}

/// Discs of a side that can never be turned over. A few more may be safe for subtler reasons.
pub fn stable_discs(position: Position, side: Side) -> Squares {
    Squares(stable(position.discs(side).0, position.empty().0))
}

/// The empty squares that are joined to this one through other empty squares, itself included.
pub fn region(position: Position, square: Square) -> Squares {
    let grow = |region: u64, _| with_neighbours(region) & position.empty().0;
    Squares(position.empty().fold(square.alone().0, grow))
}

/// Whether a square's [`region`] has an odd number of squares.
pub(super) fn is_in_odd_region(position: Position, square: Square) -> bool {
    region(position, square).len() % 2 == 1
}

/// A corner that the mover cannot take now, but can take after `square` whatever the reply.
pub fn corner_won_by(position: Position, square: Square) -> Option<Square> {
    let after = position.after(square)?;
    let mut replies: Vec<Position> = after.moves().filter_map(|reply| after.after(reply)).collect();
    replies.extend(after.must_pass().then_some(after.passed()));
    let sure = replies.into_iter().map(|next| corner_moves(next).0).reduce(|sure, more| sure & more)?;
    Squares(sure & !position.moves().0).next()
}

/// Why the one winning move of an endgame is worth a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleIdea {
    /// It takes a corner.
    Corner,
    /// It leaves the other side no move.
    Pass,
    /// It is in a region with an odd number of empty squares, and some losing move is in an even one.
    Parity,
    /// It turns over the fewest discs.
    FewFlips,
    /// It lets the other side take a corner that it could not take before.
    Sacrifice,
    /// It leaves a corner that could be taken, and taking that loses.
    Patience,
}

impl PuzzleIdea {
    /// The simplest first.
    pub const ALL: [Self; 6] =
        [Self::Corner, Self::Pass, Self::Parity, Self::FewFlips, Self::Sacrifice, Self::Patience];

    /// Its name in the puzzle file.
    pub fn tag(self) -> &'static str {
        ["corner", "pass", "parity", "few-flips", "sacrifice", "patience"][self as usize]
    }

    /// The most striking idea of a position's only winning move.
    pub fn of(position: Position, winner: Square) -> Option<Self> {
        let after = position.after(winner)?;
        let others = || position.moves().filter(|&square| square != winner);
        let is_odd = |square| is_in_odd_region(position, square);
        let flips = |square| position.flips(square).len();
        let ideas = [
            (after.must_pass(), Self::Pass),
            (Square::CORNERS.contains(&winner), Self::Corner),
            (!corner_moves(position).is_empty(), Self::Patience),
            (corner_moves(after).0 & !corner_moves(position.passed()).0 != 0, Self::Sacrifice),
            (is_odd(winner) && !others().all(is_odd), Self::Parity),
            (others().all(|square| flips(square) > flips(winner)), Self::FewFlips),
        ];
        ideas.into_iter().find(|&(applies, _)| applies).map(|(_, idea)| idea)
    }
}

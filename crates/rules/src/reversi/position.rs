use std::cmp::Ordering;

use super::{Square, Squares};
use crate::Side;

const NOT_COLUMN_A: u64 = 0xFEFE_FEFE_FEFE_FEFE;
const NOT_COLUMN_H: u64 = 0x7F7F_7F7F_7F7F_7F7F;
/// For each direction, how far it rotates a set to the left, and the squares that a step can arrive at.
const DIRECTIONS: [(u32, u64); 8] = [
    (1, NOT_COLUMN_A),
    (7, NOT_COLUMN_H << 8),
    (8, u64::MAX << 8),
    (9, NOT_COLUMN_A << 8),
    (63, NOT_COLUMN_H),
    (57, NOT_COLUMN_A >> 8),
    (56, u64::MAX >> 8),
    (55, NOT_COLUMN_H >> 8),
];

/// The discs, and the side to move. The default is the usual start.
///
/// It displays and parses as 64 of `X`, `O` and `-` from `a1` along the rows, a space, and `X` or `O`. `X` is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the side to move.
    own: u64,
    other: u64,
    turn: Side,
}

impl Default for Position {
    fn default() -> Self {
        Self { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000, turn: Side::Black }
    }
}

impl Position {
    /// The position with these discs. Any arrangement can be played from.
    pub fn set_up(disc_at: impl Fn(Square) -> Option<Side>, turn: Side) -> Self {
        let discs = |side| Square::all().filter(|&square| disc_at(square) == Some(side)).collect::<Squares>().0;
        Self { own: discs(turn), other: discs(!turn), turn }
    }

    /// The usual start, in which `side` also has the first `count` of the [corners](Square::CORNERS).
    pub fn with_corners(side: Side, count: usize) -> Self {
        let given: Squares = Square::CORNERS.into_iter().take(count).collect();
        let usual = Self::default();
        Self::set_up(|square| usual.disc_at(square).or(given.contains(square).then_some(side)), Side::Black)
    }

    /// The side to move, even if it must pass.
    pub fn turn(self) -> Side {
        self.turn
    }

    /// The squares of a side's discs.
    pub fn discs(self, side: Side) -> Squares {
        Squares(if side == self.turn { self.own } else { self.other })
    }

    /// The squares with no disc.
    pub fn empty(self) -> Squares {
        Squares(!(self.own | self.other))
    }

    /// The colour of the disc on a square, if it has one.
    pub fn disc_at(self, square: Square) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.discs(side).contains(square))
    }

    /// The squares that the side to move can play.
    pub fn moves(self) -> Squares {
        let ends = DIRECTIONS.into_iter().map(|direction| step(self.runs_from(self.own, direction), direction));
        Squares(ends.fold(0, |all, ends| all | ends) & self.empty().0)
    }

    /// The discs that a move on `square` would turn over. With none, it is no move.
    pub fn flips(self, square: Square) -> Squares {
        let disc = square.alone().0 & self.empty().0;
        let enclosed = |direction| {
            let run = self.runs_from(disc, direction);
            if step(run, direction) & self.own == 0 { 0 } else { run }
        };
        Squares(DIRECTIONS.into_iter().map(enclosed).fold(0, |all, run| all | run))
    }

    /// The position after a move on `square`, if that is legal.
    pub fn after(self, square: Square) -> Option<Self> {
        let flips = self.flips(square).0;
        (flips != 0).then(|| Self {
            own: self.other ^ flips,
            other: self.own | flips | square.alone().0,
            turn: !self.turn,
        })
    }

    /// The same discs, with the other side to move.
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own, turn: !self.turn }
    }

    /// Whether the side to move has no move, while the other side has one.
    pub fn must_pass(self) -> bool {
        self.moves().is_empty() && !self.passed().moves().is_empty()
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.moves().is_empty() && self.passed().moves().is_empty()
    }

    /// A side's score out of 64 if the game ends here. The empty squares go to the winner, and a draw shares them.
    pub fn score(self, side: Side) -> u8 {
        let [own, other] = [side, !side].map(|side| self.discs(side).len() as u8);
        match own.cmp(&other) {
            Ordering::Greater => 64 - other,
            Ordering::Equal => 32,
            Ordering::Less => own,
        }
    }

    /// Counts the lines of `depth` plies. A pass is a ply, and a game that ends sooner is one line.
    pub fn perft(self, depth: u32) -> u64 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => moves.len().max(1) as u64,
            _ if !moves.is_empty() => {
                moves.filter_map(|square| self.after(square)).map(|next| next.perft(depth - 1)).sum()
            }
            _ if self.is_over() => 1,
            _ => self.passed().perft(depth - 1),
        }
    }

    /// The other side's discs that lie in unbroken runs from `starts`.
    #[inline]
    fn runs_from(self, starts: u64, direction: (u32, u64)) -> u64 {
        (0..6).fold(0, |runs, _| step(starts | runs, direction) & self.other)
    }
}

#[inline]
fn step(squares: u64, (rotation, arrivals): (u32, u64)) -> u64 {
    squares.rotate_left(rotation) & arrivals
}

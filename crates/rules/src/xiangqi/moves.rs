//! The legal moves, and why another is not one.

use std::fmt;

use super::{Colour, Kind, Piece, Point, Points, Position};

/// A move from one point to another. A move displays as in ICCS, such as `h2e2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The point that the piece leaves.
    pub from: Point,
    /// The point that the piece goes to.
    pub to: Point,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a move, or the text of one, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move in any notation.
    #[error("it is not a move in Chinese notation, WXF or ICCS")]
    Syntax,
    /// The text fits more than one legal move.
    #[error("more than one piece could make it")]
    Ambiguous,
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// This side is to move, and has no such piece there.
    #[error("{0} is to move, and has no such piece there")]
    NotOwn(Colour),
    /// The mover's own piece stands at the destination.
    #[error("a piece of the same side stands there")]
    Occupied,
    /// This kind of piece never moves that way.
    #[error("the {0} does not move that way")]
    NotItsWay(Kind),
    /// The piece at this point blocks the horse's leg.
    #[error("the horse's leg is blocked at {0}")]
    Hobbled(Point),
    /// The piece at this point blocks the elephant's eye.
    #[error("the elephant's eye is blocked at {0}")]
    EyeBlocked(Point),
    /// The piece at this point is in the way of the chariot or cannon.
    #[error("the piece at {0} is in the way")]
    Obstructed(Point),
    /// The cannon would capture over no piece, or over more than one.
    #[error("a cannon captures only over exactly one piece")]
    NoScreen,
    /// The elephant would cross the river.
    #[error("an elephant does not cross the river")]
    River,
    /// This kind of piece would leave the palace.
    #[error("the {0} does not leave the palace")]
    Palace(Kind),
    /// The generals would face each other on an open file.
    #[error("the generals would face each other")]
    FacingGenerals,
    /// The general would still be in check, from this point.
    #[error("the general would still be in check, from {0}")]
    StillInCheck(Point),
    /// The move would put the general in check, from this point.
    #[error("the general would be in check, from {0}")]
    IntoCheck(Point),
}

impl MoveError {
    /// The piece that blocks the move, or that would give check.
    pub fn culprit(self) -> Option<Point> {
        match self {
            Self::Hobbled(point) | Self::EyeBlocked(point) | Self::Obstructed(point) => Some(point),
            Self::StillInCheck(point) | Self::IntoCheck(point) => Some(point),
            _ => None,
        }
    }
}

impl Position {
    /// The legal moves, whatever the position's past.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.each_move(|mv| moves.push(mv));
        moves
    }

    /// The number of sequences of `depth` legal moves.
    pub fn perft(&self, depth: u8) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => return 1,
            1 => self.each_move(|_| leaves += 1),
            _ => self.each_move(|mv| leaves += self.after(mv).perft(depth - 1)),
        }
        leaves
    }

    #[inline(always)]
    fn each_move(&self, mut take: impl FnMut(Move)) {
        let delicate = self.delicate_points();
        self.each_candidate(Points::ALL, |mv| {
            if !(delicate.contains(mv.from) || delicate.contains(mv.to)) || self.is_safe(mv) {
                take(mv);
            }
        });
    }

    /// Whether a move is legal, and if not, the first rule that a player would see it break.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.check_reach(mv)?;
        let after = self.after(mv).passed();
        match after.checkers().first() {
            None => Ok(()),
            Some(_) if after.do_generals_face() => Err(MoveError::FacingGenerals),
            Some(checker) if self.is_in_check() => Err(MoveError::StillInCheck(checker)),
            Some(checker) => Err(MoveError::IntoCheck(checker)),
        }
    }

    /// Whether the side to move has a piece that can go so, whatever becomes of its general.
    #[inline]
    pub(super) fn check_reach(&self, mv: Move) -> Result<(), MoveError> {
        let piece = self.piece_at(mv.from).filter(|piece| piece.colour == self.turn());
        let piece = piece.ok_or(MoveError::NotOwn(self.turn()))?;
        if self.reach(piece, mv.from).contains(mv.to) { Ok(()) } else { Err(self.why_unreachable(piece, mv)) }
    }

    fn why_unreachable(&self, Piece { colour, kind }: Piece, Move { from, to }: Move) -> MoveError {
        let across = to.file() as i8 - from.file() as i8;
        let up = to.rank() as i8 - from.rank() as i8;
        let length = across.abs().max(up.abs());
        let halfway = from.step(across / 2, up / 2).unwrap_or(from);
        let mut on_the_way = (1..length).filter_map(|steps| from.step(across.signum() * steps, up.signum() * steps));
        match (kind, across.abs().min(up.abs()), length) {
            _ if self.army(colour).contains(to) => MoveError::Occupied,
            (Kind::Horse, 1, 2) => MoveError::Hobbled(halfway),
            (Kind::Elephant, 2, 2) if to.is_across_the_river(colour) => MoveError::River,
            (Kind::Elephant, 2, 2) => MoveError::EyeBlocked(halfway),
            (Kind::Advisor, 1, 1) | (Kind::General, 0, 1) => MoveError::Palace(kind),
            (Kind::Cannon, 0, _) if self.kind_at(to).is_some() => MoveError::NoScreen,
            (Kind::Cannon | Kind::Chariot, 0, _) => {
                MoveError::Obstructed(on_the_way.find(|&point| self.kind_at(point).is_some()).unwrap_or(to))
            }
            _ => MoveError::NotItsWay(kind),
        }
    }
}

use std::fmt;

use super::{Point, Points, Side};
use crate::plain_text;

/// One step of one stone, with the stones that it captures. It displays as `c2-c3xa3xc5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    from: Point,
    to: Point,
    captures: Points,
}

impl Move {
    #[inline]
    pub(super) const fn new(from: Point, to: Point, captures: Points) -> Self {
        Self { from, to, captures }
    }

    /// The point that the stone leaves.
    #[inline]
    pub const fn from(self) -> Point {
        self.from
    }

    /// The point that the stone steps to.
    #[inline]
    pub const fn to(self) -> Point {
        self.to
    }

    /// The stones that the move captures.
    #[inline]
    pub const fn captures(self) -> Points {
        self.captures
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)?;
        let mut victims: Vec<Point> = self.captures.iter().collect();
        victims.sort();
        victims.iter().try_for_each(|victim| write!(f, "x{victim}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move.
    #[error("it is not written like c2-c3")]
    Syntax,
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// This point is not on the board.
    #[error("{0} is not on this board")]
    OffBoard(Point),
    /// This point has no stone of this side, which is to move.
    #[error("{1} is to move, and has no stone on {0}")]
    NotOwnStone(Point, Side),
    /// This point already has a stone.
    #[error("{0} is taken")]
    Occupied(Point),
    /// The two points are not neighbours on a line.
    #[error("a stone moves one step along a line")]
    NotOneStep,
    /// The move does not capture the stone that it names at this point.
    #[error("it does not capture {0}")]
    NoSuchCapture(Point),
}

/// A move as written, before it is checked against a board. Its captures may be left out.
pub(super) struct ParsedMove {
    pub from: Point,
    pub to: Point,
    pub captures: Points,
}

impl ParsedMove {
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain_text(text);
        let mut parts = text.trim().split('x');
        let mv = parts.next()?;
        let (from, to) = mv.split_once('-').or_else(|| mv.split_at_checked(2))?;
        Some(Self {
            from: Point::named(from)?,
            to: Point::named(to)?,
            captures: parts.map(Point::named).collect::<Option<Points>>()?,
        })
    }
}

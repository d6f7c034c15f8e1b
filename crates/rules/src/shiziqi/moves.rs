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

    #[inline]
    pub const fn from(self) -> Point {
        self.from
    }

    #[inline]
    pub const fn to(self) -> Point {
        self.to
    }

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
    #[error("it is not written like c2-c3")]
    Syntax,
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("{1} is to move, and has no stone on {0}")]
    NotOwnStone(Point, Side),
    #[error("{0} is taken")]
    Occupied(Point),
    #[error("a stone moves one step along a line")]
    NotOneStep,
    #[error("it does not capture {0}")]
    NoSuchCapture(Point),
}

/// A move as written, before any board has judged it. It may leave its captures out.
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

//! What a side can do, and how it is written.

use std::fmt;
use std::str::FromStr;

use super::{MoveError, Point, Points};
use crate::{Side, plain_text};

/// How records and people write a pass.
const PASSES: [&str; 6] = ["pass", "停一手", "虚手", "虛手", "弃权", "棄權"];

/// What a side does on its turn. It displays as `D4`, `pass`, `dead:A1,B2`, `agree` or `resume`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Puts a stone on a point.
    Place(Point),
    /// Gives up the turn. Two passes in a row begin the counting.
    Pass,
    /// Proposes to count with these stones taken off as dead.
    Propose(Points),
    /// Accepts the other side's proposal, which ends the game.
    Agree,
    /// Goes back from counting to playing.
    Resume,
    /// A step of a record that is no move. A game refuses it, and a tree follows it.
    Edit(Edit),
}

/// A step of a record that is no move. It displays as `black:A1,B2`, `white:C3`, `clear:D4`, `turn:w` or `note`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edit {
    /// Puts stones of one colour on these points, or none. Nothing is captured.
    Set(Points, Option<Side>),
    /// Gives a side the turn.
    Turn(Side),
    /// Changes nothing, and only carries a comment or marks.
    Note,
}

impl Move {
    /// The point that gets a stone.
    pub fn point(self) -> Option<Point> {
        if let Self::Place(point) = self { Some(point) } else { None }
    }

    /// Whether it is a stone or a pass, which are all that records number.
    pub fn is_play(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }
}

/// A stone, or with no point a pass.
impl From<Option<Point>> for Move {
    fn from(point: Option<Point>) -> Self {
        point.map_or(Self::Pass, Self::Place)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Propose(dead) => write!(f, "dead:{dead}"),
            Self::Agree => f.write_str("agree"),
            Self::Resume => f.write_str("resume"),
            Self::Edit(Edit::Set(points, Some(Side::Black))) => write!(f, "black:{points}"),
            Self::Edit(Edit::Set(points, Some(Side::White))) => write!(f, "white:{points}"),
            Self::Edit(Edit::Set(points, None)) => write!(f, "clear:{points}"),
            Self::Edit(Edit::Turn(Side::Black)) => f.write_str("turn:b"),
            Self::Edit(Edit::Turn(Side::White)) => f.write_str("turn:w"),
            Self::Edit(Edit::Note) => f.write_str("note"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = plain_text(text);
        let point = |name: &str| Point::named(name).ok_or(MoveError::NoPoint);
        let points = |names: &str| names.split_terminator(',').map(point).collect::<Result<Points, _>>();
        Ok(match (text.trim(), text.trim().split_once(':')) {
            (_, Some(("dead", names))) => Self::Propose(points(names)?),
            (_, Some(("black", names))) => Self::Edit(Edit::Set(points(names)?, Some(Side::Black))),
            (_, Some(("white", names))) => Self::Edit(Edit::Set(points(names)?, Some(Side::White))),
            (_, Some(("clear", names))) => Self::Edit(Edit::Set(points(names)?, None)),
            ("turn:b", _) => Self::Edit(Edit::Turn(Side::Black)),
            ("turn:w", _) => Self::Edit(Edit::Turn(Side::White)),
            ("note", _) => Self::Edit(Edit::Note),
            ("agree", _) => Self::Agree,
            ("resume", _) => Self::Resume,
            (word, _) if PASSES.contains(&word) => Self::Pass,
            (word, _) => Self::Place(point(word)?),
        })
    }
}

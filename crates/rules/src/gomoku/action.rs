use std::fmt;
use std::str::FromStr;

use super::Point;
use crate::plain_text;

/// What a seat does on its turn. It reads and displays as `h8`, `swap`, `offer:h8` or `keep:h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    Place(Point),
    /// Takes Black, in place of playing White's fourth move.
    Swap,
    /// One of Black's two fifth moves.
    Offer(Point),
    /// White's choice between them.
    Keep(Point),
}

impl Action {
    /// The point that it puts a stone on.
    pub fn stone(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Keep(point) => Some(point),
            Self::Swap | Self::Offer(_) => None,
        }
    }
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    #[error("it is not written like h8")]
    Syntax,
    #[error("it is not on the board")]
    OffBoard,
    #[error("{0} is taken")]
    Occupied(Point),
    #[error("the game is already over")]
    GameOver,
    #[error("the first three stones must make one of the 26 openings")]
    NotAnOpening,
    #[error("the second fifth move must not be a mirror image of the first")]
    MirrorImage,
    #[error("White must keep one of the two fifth moves")]
    NotOffered,
    #[error("the opening is not at that step")]
    OutOfStep,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => write!(f, "{point}"),
            Self::Swap => f.write_str("swap"),
            Self::Offer(point) => write!(f, "offer:{point}"),
            Self::Keep(point) => write!(f, "keep:{point}"),
        }
    }
}

impl FromStr for Action {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = plain_text(text);
        match text.trim().split_once(':') {
            Some(("offer", point)) => point.parse().map(Self::Offer),
            Some(("keep", point)) => point.parse().map(Self::Keep),
            None if text.trim() == "swap" => Ok(Self::Swap),
            _ => text.parse().map(Self::Place),
        }
    }
}

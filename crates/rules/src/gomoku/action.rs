use std::fmt;
use std::str::FromStr;

use super::Point;
use crate::plain_text;

/// What a seat does on its turn. It reads and displays as `h8`, `swap`, `offer:h8`, `keep:h8` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Puts a stone on this point.
    Place(Point),
    /// Takes Black, in place of playing White's fourth move.
    Swap,
    /// Offers one of Black's two fifth moves.
    Offer(Point),
    /// Keeps one of the two fifth moves that Black offered.
    Keep(Point),
    /// Leaves the move to the other colour. A game refuses it, and only a [tree](crate::TreeGame::follow) has it.
    Pass,
}

impl Action {
    /// The point that this action puts a stone on, if any.
    pub fn stone(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Keep(point) => Some(point),
            Self::Swap | Self::Offer(_) | Self::Pass => None,
        }
    }
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not an action.
    #[error("it is not written like h8")]
    Syntax,
    /// The point is not on this board.
    #[error("it is not on the board")]
    OffBoard,
    /// This point already has a stone.
    #[error("{0} is taken")]
    Occupied(Point),
    /// The game is over.
    #[error("the game is already over")]
    GameOver,
    /// The first three stones would not make one of the 26 openings.
    #[error("the first three stones must make one of the 26 openings")]
    NotAnOpening,
    /// The second fifth move mirrors the first.
    #[error("the second fifth move must not be a mirror image of the first")]
    MirrorImage,
    /// The point is not one of the two fifth moves.
    #[error("White must keep one of the two fifth moves")]
    NotOffered,
    /// The action belongs to another stage of the opening.
    #[error("the opening is not at that step")]
    OutOfStep,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => write!(f, "{point}"),
            Self::Swap => f.write_str("swap"),
            Self::Pass => f.write_str("pass"),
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
            None if text.trim() == "pass" => Ok(Self::Pass),
            _ => text.parse().map(Self::Place),
        }
    }
}

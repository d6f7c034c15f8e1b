use std::fmt;
use std::str::FromStr;

use super::{Position, Square};
use crate::{Game, Outcome, Side, plain_text};

/// How records and people write a pass.
const PASSES: [&str; 10] = ["pass", "pa", "ps", "passes", "--", "弃权", "棄權", "跳过", "跳過", "停一手"];

/// What a side does on its turn. It displays as `f5` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a disc on a square.
    Place(Square),
    /// Gives up the turn, which only a side with no other move may do.
    Pass,
}

impl Move {
    /// The square that gets a disc.
    pub fn square(self) -> Option<Square> {
        if let Self::Place(square) = self { Some(square) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match plain_text(text).trim() {
            word if PASSES.contains(&word) => Ok(Self::Pass),
            word => Square::named(word).map(Self::Place).ok_or(MoveError::NoSquare),
        }
    }
}

/// A game of Reversi at one moment. The default is the usual start. It displays and parses as its [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reversi {
    start: Position,
    position: Position,
    /// The discs that were put down since the start, in order, and then filling.
    discs: [Square; 64],
    has_passed: bool,
}

/// Why a game of Reversi ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every square has a disc.
    FullBoard,
    /// One side has no disc left.
    Wipeout,
    /// Neither side can play any of the empty squares.
    NoMoves,
}

/// Why a move, or the text of one, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text names no square.
    #[error("it is not a square from a1 to h8")]
    NoSquare,
    /// The square already has a disc.
    #[error("{0} is taken")]
    Occupied(Square),
    /// A disc on the square would enclose nothing.
    #[error("a disc on {0} would turn nothing over")]
    FlipsNothing(Square),
    /// A side that has a move may not pass.
    #[error("a side that has a move may not pass")]
    HasAMove,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Default for Reversi {
    fn default() -> Self {
        Position::default().into()
    }
}

impl From<Position> for Reversi {
    fn from(position: Position) -> Self {
        Self { start: position, position, discs: [Square::CORNERS[0]; 64], has_passed: false }
    }
}

impl Reversi {
    /// The discs, and the side to move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The position that the game began from.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The squares that were played since the start, in order. A pass has none.
    pub fn played(&self) -> &[Square] {
        &self.discs[..self.start.empty().len() - self.position.empty().len()]
    }

    /// Whether the last move was a pass.
    pub fn has_passed(&self) -> bool {
        self.has_passed
    }

    fn after(&self, mv: Move) -> Result<Self, MoveError> {
        let position = self.position;
        match (mv, mv.square().and_then(|square| position.after(square))) {
            (Move::Place(square), Some(position)) => {
                let mut discs = self.discs;
                discs[self.played().len()] = square;
                Ok(Self { start: self.start, position, discs, has_passed: false })
            }
            _ if position.is_over() => Err(MoveError::GameOver),
            (Move::Pass, _) if position.must_pass() => {
                Ok(Self { position: position.passed(), has_passed: true, ..*self })
            }
            (Move::Pass, _) => Err(MoveError::HasAMove),
            (Move::Place(square), _) if position.disc_at(square).is_some() => Err(MoveError::Occupied(square)),
            (Move::Place(square), _) => Err(MoveError::FlipsNothing(square)),
        }
    }
}

impl Game for Reversi {
    type Seat = Side;
    type Action = Move;
    type Ending = Ending;
    type Refusal = MoveError;

    const SEATS: &'static [Side] = &Side::ALL;

    fn turn(&self) -> Side {
        self.position.turn()
    }

    fn actions(&self) -> Vec<Move> {
        if self.position.must_pass() { vec![Move::Pass] } else { self.position.moves().map(Move::Place).collect() }
    }

    fn apply(&mut self, mv: Move) -> Result<(), MoveError> {
        *self = self.after(mv)?;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome<Side, Ending>> {
        let position = self.position;
        if !position.is_over() {
            return None;
        }
        let ending = if Side::ALL.into_iter().any(|side| position.discs(side).is_empty()) {
            Ending::Wipeout
        } else if position.empty().is_empty() {
            Ending::FullBoard
        } else {
            Ending::NoMoves
        };
        Some(Outcome { winner: Side::ALL.into_iter().find(|&side| position.score(side) > 32), ending })
    }

    fn read_action(&self, text: &str) -> Result<Move, MoveError> {
        let mv = text.parse()?;
        self.after(mv).map(|_| mv)
    }
}

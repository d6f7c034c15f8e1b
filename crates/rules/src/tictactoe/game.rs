use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Square;
use crate::{Game, Outcome, plain_text};

/// The files, the ranks and the two diagonals, as the numbers of their squares.
const LINES: [[u8; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// What a player writes in a square, and so that player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The cross, which moves first on an empty board.
    #[default]
    X,
    /// The nought.
    O,
}

impl Not for Mark {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// A game of tic-tac-toe at one moment. The default is the empty board, with X to move.
///
/// It displays and parses as `x../.o./... x`: the ranks from the top, and then the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    marks: [Option<Mark>; 9],
    turn: Mark,
}

/// Why a game of tic-tac-toe ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// One side has three in a line.
    Line,
    /// Every square is taken, and neither side has a line.
    FullBoard,
}

/// Why a move, or the text of one, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text names no square.
    #[error("it is not a square from a1 to c3")]
    NoSquare,
    /// The square already has a mark.
    #[error("{0} is taken")]
    Occupied(Square),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl TicTacToe {
    /// The position with these marks, unless no game could reach it. Either side may have begun.
    pub fn set_up(mark_at: impl Fn(Square) -> Option<Mark>, turn: Mark) -> Option<Self> {
        let game = Self { marks: std::array::from_fn(|number| mark_at(Square(number as u8))), turn };
        let have_alternated = (game.count(turn)..=game.count(turn) + 1).contains(&game.count(!turn));
        (have_alternated && game.lines(turn).next().is_none()).then_some(game)
    }

    /// The mark in a square, if it has one.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks[usize::from(square.0)]
    }

    /// How many marks a side has made.
    pub fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&other| other == Some(mark)).count()
    }

    /// The lines that a side has filled, each from one end to the other. The last move can complete two.
    pub fn lines(&self, mark: Mark) -> impl Iterator<Item = [Square; 3]> {
        let lines = LINES.into_iter().map(|line| line.map(Square));
        lines.filter(move |line| line.iter().all(|&square| self.mark_at(square) == Some(mark)))
    }

    fn check(&self, square: Square) -> Result<(), MoveError> {
        match self.mark_at(square) {
            _ if self.outcome().is_some() => Err(MoveError::GameOver),
            Some(_) => Err(MoveError::Occupied(square)),
            None => Ok(()),
        }
    }
}

impl Game for TicTacToe {
    type Seat = Mark;
    type Action = Square;
    type Ending = Ending;
    type Refusal = MoveError;

    const SEATS: &'static [Mark] = &[Mark::X, Mark::O];

    fn turn(&self) -> Mark {
        self.turn
    }

    fn actions(&self) -> Vec<Square> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        Square::all().filter(|&square| self.mark_at(square).is_none()).collect()
    }

    fn apply(&mut self, square: Square) -> Result<(), MoveError> {
        self.check(square)?;
        self.marks[usize::from(square.0)] = Some(self.turn);
        self.turn = !self.turn;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome<Mark, Ending>> {
        if self.lines(!self.turn).next().is_some() {
            Some(Outcome { winner: Some(!self.turn), ending: Ending::Line })
        } else if self.marks.iter().all(Option::is_some) {
            Some(Outcome { winner: None, ending: Ending::FullBoard })
        } else {
            None
        }
    }

    fn read_action(&self, text: &str) -> Result<Square, MoveError> {
        let square = Square::named(plain_text(text).trim()).ok_or(MoveError::NoSquare)?;
        self.check(square)?;
        Ok(square)
    }
}

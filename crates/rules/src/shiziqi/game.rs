use std::str::FromStr;

use super::{Ending, Move, MoveError, Outcome, Position, PositionError, Side};
use crate::{Game, Notation, ParsedGame, plain_text};

/// A game of Shiziqi: a start and the moves since, which the repetition rule needs.
///
/// A game parses from a position, which may be followed by ` moves M1 M2 …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shiziqi {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

/// Why a text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The starting position cannot be read.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A move cannot be played.
    #[error("move {number}, {text:?}: {reason}")]
    Move {
        /// The move's number, from 1.
        number: usize,
        /// The start of the move's text.
        text: String,
        /// Why the move was refused.
        reason: MoveError,
    },
    /// A move number does not fit the count of the moves before it.
    #[error("a move is missing or extra before the number {number}")]
    Misnumbered {
        /// The number as it is written.
        number: usize,
    },
    /// Something looks like a move, but is mistyped or stands among other text.
    #[error("{text:?} looks like a move, but is mistyped or stands among other text")]
    StrayMove {
        /// The start of what looks like a move.
        text: String,
    },
    /// The text holds no position and no move.
    #[error("it holds no position and no move")]
    Empty,
    /// A game has too many moves.
    #[error("a game has at most {most} moves")]
    TooLong {
        /// The most moves that are read.
        most: usize,
    },
    /// A comment or a variation is not closed.
    #[error("its brackets do not match")]
    Brackets,
    /// The variations are nested too deeply.
    #[error("its variations are nested more than {most} deep")]
    TooDeep {
        /// The deepest nesting that is read.
        most: usize,
    },
    /// The text holds too many games.
    #[error("it holds more than {most} games")]
    TooManyGames {
        /// The most games that are read.
        most: usize,
    },
}

impl Shiziqi {
    /// A game that starts at this position.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// The position that has been reached.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves since the start.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The game as it stood after `plies` moves, or all of it if it is shorter.
    pub fn rewound(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self { positions: self.positions[..=plies].to_vec(), moves: self.moves[..plies].to_vec() }
    }

    /// The positions since the last capture, ending with the present one. No earlier one can come back.
    pub fn repeatable(&self) -> &[Position] {
        let last_capture = self.moves.iter().rposition(|mv| !mv.captures().is_empty());
        &self.positions[last_capture.map_or(0, |ply| ply + 1)..]
    }

    /// How often `position` has come up since the last capture.
    pub fn occurrences(&self, position: &Position) -> usize {
        self.repeatable().iter().filter(|&earlier| earlier == position).count()
    }

    /// Plays a move even after a third repetition, since other programs' records have other draw rules.
    pub fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        let before = self.position();
        self.positions.push(before.after(mv)?);
        self.moves.push(before.bitboards().step(mv.from(), mv.to()));
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), MoveError> {
        if self.outcome().is_some() { Err(MoveError::GameOver) } else { Ok(()) }
    }
}

impl Game for Shiziqi {
    type Seat = Side;
    type Action = Move;
    type Ending = Ending;
    type Refusal = MoveError;

    const SEATS: &'static [Side] = &Side::ALL;

    fn turn(&self) -> Side {
        self.position().turn()
    }

    fn actions(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.position().moves() }
    }

    fn apply(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check_not_over()?;
        self.replay(mv)
    }

    fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let repeated =
            || (self.occurrences(&position) >= 3).then_some(Outcome { winner: None, ending: Ending::Repetition });
        position.outcome().or_else(repeated)
    }

    fn read_action(&self, text: &str) -> Result<Move, MoveError> {
        self.check_not_over()?;
        self.position().read_move(text)
    }
}

impl FromStr for Shiziqi {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        let text = plain_text(text);
        let (start, moves) = text.split_once("moves").unwrap_or((&text, ""));
        let ParsedGame { start: mut game, actions, .. } = Self::read_game(start, moves)?;
        for mv in actions {
            // Each move was checked as it was read.
            game.replay(mv).ok();
        }
        Ok(game)
    }
}

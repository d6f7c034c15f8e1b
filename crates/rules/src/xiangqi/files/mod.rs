//! Games as text: PGN, PlayOK's `.wxf`, and a FEN or moves on their own.

mod reader;
mod tokens;
mod writer;

use std::str::FromStr;

use super::{Colour, FenError, Move, MoveError, Xiangqi};
use crate::{Notation, ParsedGame};
use reader::GameBuilder;
pub use writer::write_pgn;

/// Why a text is not a game of Xiangqi.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The text holds no game.
    #[error("it holds no game")]
    Empty,
    /// The starting position cannot be read.
    #[error(transparent)]
    Position(#[from] FenError),
    /// A move cannot be played.
    #[error("move {number}, {text:?}, cannot be played: {reason}")]
    Move {
        /// The move's number, counting each side's moves from 1.
        number: usize,
        /// The start of the move's text.
        text: String,
        /// Why the move was refused.
        reason: MoveError,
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
    /// A game has too many moves.
    #[error("it has more than {most} moves")]
    TooLong {
        /// The most moves that are read.
        most: usize,
    },
    /// A game has too many tags.
    #[error("it has more than {most} tags")]
    TooManyTags {
        /// The most tags that are read.
        most: usize,
    },
    /// The text holds too many games.
    #[error("it holds more than {most} games")]
    TooManyGames {
        /// The most games that are read.
        most: usize,
    },
    /// A game after the first cannot be read.
    #[error("game {number}: {cause}")]
    InGame {
        /// The game's number, from 1.
        number: usize,
        /// What is wrong with that game.
        cause: Box<Self>,
    },
}

/// The text must hold exactly one game. The moves may run past a repetition.
impl FromStr for Xiangqi {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        match &Self::read_list(text)?[..] {
            [ParsedGame { start, actions, .. }] => {
                let mut game = start.clone();
                for &mv in actions {
                    // Each move was checked as it was read.
                    game.play_on(mv).ok();
                }
                Ok(game)
            }
            _ => Err(GameTextError::TooManyGames { most: 1 }),
        }
    }
}

impl Xiangqi {
    /// Whether a text is plainly meant as this game, whether or not it can be read.
    pub fn is_own_format(text: &str) -> bool {
        tokens::is_recognisable(text)
    }
}

impl Notation for Xiangqi {
    const NAME: &'static str = "xiangqi";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut builder = GameBuilder::default();
        builder.set_up(start)?;
        actions.split_whitespace().try_for_each(|word| builder.play(word))?;
        Ok(builder.parsed)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        reader::read(text)
    }

    /// Results are Red's, whoever is to move at the start.
    fn first_mover(&self) -> Colour {
        Colour::Red
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play_on(mv)
    }
}

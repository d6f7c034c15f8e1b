//! Games as text: PGN, PlayOK's `.wxf`, and a FEN or moves on their own.

mod reader;
mod tokens;
mod words;
mod writer;

use std::str::FromStr;

use super::notation::Ranks;
use super::{Colour, FenError, Move, MoveError, Xiangqi};
use crate::draft::{Word, read_games};
use crate::notation::MAX_STORED_MOVES;
use crate::{Notation, ParsedCollection, ParsedGame};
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
        // Engines are told their games in this form, so an illegal `a1a2` must never be taken for `a0a1`.
        let games = read_games(tokens::scan(text), |draft| reader::play_draft(draft, &[Ranks::FromZero]))?;
        match &all_games(games)?[..] {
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

/// The games of a collection, or the first one's fault.
fn all_games(games: ParsedCollection<Xiangqi>) -> Result<Vec<ParsedGame<Xiangqi>>, GameTextError> {
    let numbered = |number, cause| match number {
        1 => cause,
        _ => GameTextError::InGame { number, cause: Box::new(cause) },
    };
    games.into_iter().zip(1..).map(|(game, number)| game.map_err(|error| numbered(number, error.cause))).collect()
}

impl Xiangqi {
    /// Whether a text is plainly meant as this game, whether or not it can be read.
    pub fn is_own_format(text: &str) -> bool {
        words::is_recognisable(text)
    }
}

impl Notation for Xiangqi {
    const NAME: &'static str = "xiangqi";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut parsed = ParsedGame::new(Self::from_fen(start)?);
        let words: Vec<Word> = actions.split_whitespace().map(|text| Word { line: 1, text: text.into() }).collect();
        let played = reader::play(parsed.start.position(), &words, Ranks::FromZero, MAX_STORED_MOVES);
        parsed.actions = played.map_err(|fault| fault.error.cause)?;
        Ok(parsed)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, &Self::default())?)
    }

    fn read_collection(text: &str, _: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        read_games(tokens::scan(text), |draft| {
            let numberings = reader::numberings(&draft);
            reader::play_draft(draft, numberings)
        })
    }

    /// Results are Red's, whoever is to move at the start.
    fn first_mover(&self) -> Colour {
        Colour::Red
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play_on(mv)
    }
}

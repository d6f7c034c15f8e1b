//! Games in files: SGF, Tygem's GIB, and lists of moves.

mod gib;
mod move_list;
mod position_text;
mod sgf;

use super::{Go, Move, MoveError};
use crate::draft::{GameText, MAX_NESTING, shortened, within_limits};
use crate::formats::sgf::{Ownership, start_of};
use crate::formats::{main_lines, opening};
use crate::notation::{MAX_GAMES, MAX_STORED_MOVES, all_games};
use crate::text::unix_line_ends;
use crate::{
    FormatError, Game, Notation, ParsedCollection, ParsedGame, Side, TreeCollection, TreeGame, Writer, plain_text,
};

/// Why a text is not a game of Go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The text holds no position and no move.
    #[error("it holds no position and no move")]
    Empty,
    /// The position is not in the notation.
    #[error(
        "a position is the rows of a square board in b, w and ., joined by /, and then b or w for the side to move"
    )]
    Malformed,
    /// Some stones of the start have no liberty.
    #[error("some of its stones have no liberty")]
    NoLiberty,
    /// A move cannot be played.
    #[error("move {number}, {text:?}, cannot be played: {reason}")]
    Move {
        /// The move's place in its game, from 1.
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
    /// The game is on a board of this size, which is not played.
    #[error("its board is {0}, and only square boards up to 19x19 are played")]
    Size(String),
    /// The record is of another game.
    #[error("it is a record of another game")]
    OtherGame,
    /// A comment, a variation or a game is not closed.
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
    /// A line of play is too long.
    #[error("a game has more than {most} moves")]
    TooManyMoves {
        /// The most moves that are read.
        most: usize,
    },
    /// Another program's file cannot be read.
    #[error(transparent)]
    Format(#[from] FormatError),
}

fn refusal(number: usize, text: &str, reason: MoveError) -> GameTextError {
    GameTextError::Move { number, text: shortened(text), reason }
}

impl Notation for Go {
    const NAME: &'static str = "go";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut parsed = ParsedGame::new(start.parse::<Self>()?);
        let mut game = parsed.start.clone();
        if actions.split_whitespace().nth(MAX_STORED_MOVES).is_some() {
            return Err(GameTextError::TooManyMoves { most: MAX_STORED_MOVES });
        }
        for word in actions.split_whitespace() {
            let number = game.move_count() + 1;
            let played = word.parse().and_then(|mv| game.replay(mv).map(|()| mv));
            parsed.actions.push(played.map_err(|reason| refusal(number, word, reason))?);
        }
        Ok(parsed)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        Self::read_list_like(text, &Self::default())
    }

    fn read_list_like(text: &str, like: &Self) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, like)?)
    }

    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        Self::read_trees(text, like).map(main_lines)
    }

    /// Results are written for Black, even in a handicap game.
    fn first_mover(&self) -> Side {
        Side::Black
    }

    /// Other programs' records play on after two passes, or pass a third time, with no word of it.
    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        match (self.apply(mv), mv) {
            (Err(MoveError::Counting), Move::Place(point)) => self.check(point).and_then(|_| self.force(mv)),
            (Err(MoveError::Counting), _) => self.force(mv),
            (applied, _) => applied,
        }
    }
}

impl TreeGame for Go {
    const EXTENSIONS: &'static [&'static str] = &["sgf", "gib"];
    const WRITERS: &'static [Writer<Self>] = &[Writer { name: "SGF", extensions: &["sgf"], write: sgf::write }];

    fn read_trees(text: &str, like: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        let text = unix_line_ends(text);
        within_limits(if gib::opens(&text) {
            vec![gib::read(&text)]
        } else if start_of(&plain_text(opening(&text))).is_some() {
            sgf::read(&text)?
        } else {
            move_list::read(&text, like)
        })
    }

    fn is_own_text(text: &str) -> bool {
        gib::opens(text) || Ownership::of(&plain_text(opening(text))).may_be_go()
    }

    fn read_start(text: &str) -> Result<Self, GameTextError> {
        position_text::read(text)
    }

    /// A record may hold any stone: one that retakes a ko, a suicide, or one on top of another.
    fn follow(&mut self, mv: Move) -> Result<(), MoveError> {
        self.force(mv)
    }

    fn follow_word(&mut self, word: &str, number: usize) -> Result<Move, GameTextError> {
        word.parse().and_then(|mv| self.force(mv).map(|()| mv)).map_err(|reason| refusal(number, word, reason))
    }

    fn flaw(&self) -> Option<GameTextError> {
        (!self.position().without_liberties().is_empty()).then_some(GameTextError::NoLiberty)
    }

    fn has_same_board(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl GameText for Go {
    const EMPTY: GameTextError = GameTextError::Empty;
    const TOO_MANY_GAMES: GameTextError = GameTextError::TooManyGames { most: MAX_GAMES };
    const BRACKETS: GameTextError = GameTextError::Brackets;
    const TOO_DEEP: GameTextError = GameTextError::TooDeep { most: MAX_NESTING };

    fn stray_move(text: String) -> GameTextError {
        GameTextError::StrayMove { text }
    }

    fn misnumbered(number: usize) -> GameTextError {
        GameTextError::Misnumbered { number }
    }
}

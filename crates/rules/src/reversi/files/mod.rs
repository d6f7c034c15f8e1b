//! Games in files: move lists, GGF, SGF, OBF and WTHOR.

mod ggf;
mod lines;
mod move_list;
mod passes;
mod position_text;
mod sgf;
mod wthor;

use std::cmp::Ordering;

use super::{Move, MoveError, Position, Reversi};
use crate::draft::{Draft, GameText, MAX_NESTING, shortened, within_limits};
use crate::formats::sgf::{opens_with_reversi, start_of};
use crate::formats::{brackets, main_lines, opening};
use crate::notation::{MAX_GAMES, all_games};
use crate::text::unix_line_ends;
use crate::{
    FormatError, Game, Notation, ParsedCollection, ParsedGame, Score, Side, TreeCollection, TreeGame, Writer,
    plain_text,
};

/// Why a text is not a game of Reversi.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The text holds no position and no move.
    #[error("it holds no position and no move")]
    Empty,
    /// The position is not in the notation.
    #[error("a position is 64 of X, O and -, then a space and X or O for the side to move")]
    Malformed,
    /// A move cannot be played.
    #[error("move {number}, {text:?}, cannot be played: {reason}")]
    Move {
        /// The move's place in its game, from 1. Passes that the text leaves out are not counted.
        number: usize,
        /// The start of the move's text.
        text: String,
        /// Why the move was refused.
        reason: MoveError,
    },
    /// A move is given to the colour that is not to move.
    #[error("move {number} is made by the side that is not to move")]
    OutOfTurn {
        /// The move's place in its game, from 1.
        number: usize,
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
    #[error("its board is {0}, and only 8x8 is played")]
    Size(String),
    /// The record is of another game, or of the kind of Reversi in which fewer discs win.
    #[error("it is a record of another game, or of the kind of Reversi in which fewer discs win")]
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
    /// Another program's file cannot be read.
    #[error(transparent)]
    Format(#[from] FormatError),
}

/// Black's result, given how its count compares with White's.
fn score_of(black_to_white: Ordering) -> Score {
    match black_to_white {
        Ordering::Greater => Score::FirstMoverWon,
        Ordering::Equal => Score::Drawn,
        Ordering::Less => Score::FirstMoverLost,
    }
}

fn refusal(number: usize, text: &str, reason: MoveError) -> GameTextError {
    GameTextError::Move { number, text: shortened(text), reason }
}

/// Makes a move of a record, which may leave out a pass before it, or add one after the end of the game.
fn play_written(game: &mut Reversi, word: &str, number: usize) -> Result<Move, GameTextError> {
    let refused = |reason| refusal(number, word, reason);
    let mv = word.parse().map_err(refused)?;
    if mv != Move::Pass || !game.position().is_over() {
        game.follow(mv).map_err(refused)?;
    }
    Ok(mv)
}

impl Notation for Reversi {
    const NAME: &'static str = "reversi";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.to_string()
    }

    /// From the usual start this is what other programs take: the squares alone, with no spaces and no passes.
    fn write_list(&self, actions: &[Move]) -> String {
        let squares: String = actions.iter().filter_map(|mv| Some(mv.square()?.to_string())).collect();
        if self.position() == Position::default() && !squares.is_empty() {
            return squares;
        }
        format!("{self} {squares}").trim_end().into()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut parsed = ParsedGame::new(start.parse::<Self>()?);
        let mut game = parsed.start;
        for (word, number) in move_list::words(&plain_text(actions)).iter().zip(1..) {
            if word.parse() != Ok(Move::Pass) && game.apply(Move::Pass).is_ok() {
                parsed.actions.push(Move::Pass);
            }
            parsed.actions.push(game.follow_word(word, number)?);
        }
        Ok(parsed)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, &Self::default())?)
    }

    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        Self::read_trees(text, like).map(main_lines)
    }

    /// Results are written with Black's first, whoever is to move.
    fn first_mover(&self) -> Side {
        Side::Black
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        self.apply(mv)
    }
}

impl TreeGame for Reversi {
    const EXTENSIONS: &'static [&'static str] = &["ggf", "sgf", "obf", "wtb"];
    const WRITERS: &'static [Writer<Self>] = &[
        Writer { name: brackets::NAME, extensions: &["txt"], write: move_list::write },
        Writer { name: ggf::NAME, extensions: &["ggf"], write: ggf::write },
        Writer { name: "SGF", extensions: &["sgf"], write: sgf::write },
    ];

    fn read_trees(text: &str, _: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        let text = unix_line_ends(text);
        let is_sgf = !brackets::is_headed_by::<Self>(&text) && start_of(&plain_text(opening(&text))).is_some();
        Ok(passes::insert_in_all(if is_sgf { within_limits(sgf::read(&text))? } else { move_list::read(&text)? }))
    }

    fn is_own_text(text: &str) -> bool {
        let plain = plain_text(opening(text));
        brackets::is_headed_by::<Self>(text) || opens_with_reversi(&plain) || lines::opens_like_reversi(&plain)
    }

    fn is_own_binary(_: &[u8], extension: &str) -> bool {
        extension == "wtb"
    }

    fn read_binary(bytes: &[u8], extension: &str, like: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        Self::read_binary_in_folder(bytes, extension, like, &|_| None)
    }

    fn read_binary_in_folder(
        bytes: &[u8],
        _: &str,
        _: &Self,
        beside: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<TreeCollection<Self>, GameTextError> {
        Ok(passes::insert_in_all(within_limits(wthor::read(bytes, beside)?)?))
    }

    /// Records leave passes out, so one that is due is made first.
    fn follow(&mut self, mv: Move) -> Result<(), MoveError> {
        let mut game = *self;
        if mv != Move::Pass {
            game.apply(Move::Pass).ok();
        }
        game.apply(mv)?;
        *self = game;
        Ok(())
    }

    fn follow_word(&mut self, word: &str, number: usize) -> Result<Move, GameTextError> {
        let refused = |reason| refusal(number, word, reason);
        let mv = word.parse().map_err(refused)?;
        self.apply(mv).map_err(refused)?;
        Ok(mv)
    }

    fn has_same_board(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl GameText for Reversi {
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

    fn has_plain_numbers(draft: &Draft) -> bool {
        !move_list::has_a_pass(draft)
    }
}

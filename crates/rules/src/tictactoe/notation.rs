//! Positions, and the words of move lists as people write them.

use std::fmt;
use std::str::FromStr;

use super::{Mark, MoveError, Square, TicTacToe};
use crate::draft::{GameText, MAX_NESTING, shortened};
use crate::formats::{MAX_DEPTH, brackets, main_lines};
use crate::move_list::{self, MoveList, PlayWord, play_draft, read_moves};
use crate::notation::{MAX_GAMES, all_games};
use crate::{Game, Notation, ParsedCollection, ParsedGame, TreeCollection, TreeGame, Writer, plain_text};

/// Why a text is not a game of tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The position is not in the notation.
    #[error("a position is written like x../.o./... x")]
    Malformed,
    /// The sides cannot have taken turns, or the side to move has already won.
    #[error("no game can reach that position")]
    Impossible,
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
        /// The limit.
        most: usize,
    },
    /// The text holds no position and no move.
    #[error("it holds no position and no move")]
    Empty,
}

impl fmt::Display for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = [2, 1, 0].map(|rank| {
            let squares = Square::all().filter(|square| square.rank() == rank);
            squares.map(|square| letter(self.mark_at(square))).collect::<String>()
        });
        write!(f, "{} {}", ranks.join("/"), letter(Some(self.turn())))
    }
}

impl FromStr for TicTacToe {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        let text = plain_text(text);
        let [board, turn] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(GameTextError::Malformed);
        };
        let ranks: Vec<&[u8]> = board.rsplit('/').map(str::as_bytes).collect();
        let is_rank = |rank: &&[u8]| rank.len() == 3 && rank.iter().all(|letter| b"xo.".contains(letter));
        if ranks.len() != 3 || !ranks.iter().all(is_rank) {
            return Err(GameTextError::Malformed);
        }
        let turn = mark(turn.as_bytes()).ok_or(GameTextError::Malformed)?;
        let mark_at = |square: Square| mark(&[ranks[usize::from(square.rank())][usize::from(square.file())]]);
        Self::set_up(mark_at, turn).ok_or(GameTextError::Impossible)
    }
}

fn letter(mark: Option<Mark>) -> char {
    match mark {
        Some(Mark::X) => 'x',
        Some(Mark::O) => 'o',
        None => '.',
    }
}

fn mark(letter: &[u8]) -> Option<Mark> {
    match letter {
        b"x" => Some(Mark::X),
        b"o" => Some(Mark::O),
        _ => None,
    }
}

impl Notation for TicTacToe {
    const NAME: &'static str = "tictactoe";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        read_moves(start.parse()?, actions)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, &Self::default())?)
    }

    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        Self::read_trees(text, like).map(main_lines)
    }

    fn replay(&mut self, square: Square) -> Result<(), MoveError> {
        self.apply(square)
    }
}

impl TreeGame for TicTacToe {
    const PLAYER_TAGS: [&'static str; 2] = ["X", "O"];
    const WRITERS: &'static [Writer<Self>] = &[brackets::list_writer()];

    fn read_trees(text: &str, _: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        move_list::read(text, |draft| play_draft(draft, Self::default()))
    }

    fn follow_word(&mut self, word: &str, number: usize) -> Result<Square, GameTextError> {
        self.play_word(word, number, MAX_DEPTH)
    }
}

impl GameText for TicTacToe {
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

impl MoveList for TicTacToe {
    fn words(text: &str) -> Vec<String> {
        let mut words = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
            // A full stop is part of a board, and elsewhere ends a move's number.
            if word.contains('/') {
                words.push(word);
            } else {
                words.extend(word.split(['.', ')']).flat_map(|part| unjoined(part.trim_end_matches(['!', '?']))));
            }
        }
        words.retain(|word| *word != "moves" && !word.bytes().all(|byte| byte.is_ascii_digit()));
        words.into_iter().map(String::from).collect()
    }

    /// A line that holds a board, opens like a move or is largely moves is read as play, so that a slip in it is reported.
    fn is_prose(words: &[String]) -> bool {
        let is_board = |word: &str| word.contains('/') && word.chars().filter(|c| "xo.".contains(*c)).count() >= 5;
        let is_like_a_move = |word: &str| matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
        let moves = words.iter().filter(|word| is_like_a_move(word)).count();
        let opens_with_a_move = words.first().is_some_and(|word| is_like_a_move(word));
        !words.iter().any(|word| is_board(word)) && !opens_with_a_move && 2 * moves < words.len()
    }

    fn moves_in_prose(words: &[String]) -> Vec<String> {
        let pieces = words.iter().flat_map(|word| word.split(|c: char| !c.is_ascii_alphanumeric()));
        pieces.filter(|piece| matches!(piece.as_bytes(), [b'a'..=b'z', b'0'..=b'9'])).map(Into::into).collect()
    }
}

impl PlayWord for TicTacToe {
    fn is_black_to_move(&self) -> bool {
        self.turn() == Mark::X
    }

    /// The board fills long before any limit.
    fn play_word(&mut self, word: &str, number: usize, _: usize) -> Result<Square, GameTextError> {
        let refused = |reason| GameTextError::Move { number, text: shortened(word), reason };
        let square = self.read_action(word).map_err(refused)?;
        self.apply(square).map_err(refused)?;
        Ok(square)
    }
}

/// Splits moves that are written with no spaces, such as `b2a1c3` and `b2-a1-c3`. With one dash it is Shiziqi's move.
fn unjoined(word: &str) -> Vec<&str> {
    let is_square = |letters: &[u8]| matches!(letters, [b'a'..=b'z', b'0'..=b'9']);
    let parts: Vec<&str> = word.split('-').collect();
    if parts.len() > 2 && parts.iter().all(|part| is_square(part.as_bytes())) {
        return parts;
    }
    let is_squares = word.as_bytes().chunks(2).all(is_square);
    if is_squares { (0..word.len()).step_by(2).map(|at| &word[at..at + 2]).collect() } else { vec![word] }
}

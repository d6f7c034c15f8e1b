//! Positions, and games as people write them: a title, perhaps a position, moves, and perhaps a result.

use std::fmt;
use std::str::FromStr;

use super::{Mark, MoveError, Square, TicTacToe};
use crate::notation::MAX_GAMES;
use crate::{Game, Notation, ParsedGame, Score, plain_text};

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
        let mut game = ParsedGame::new(start.parse()?);
        for word in words(&plain_text(actions)) {
            play(&mut game, word)?;
        }
        Ok(game)
    }

    /// A result, a new position or a title starts another game.
    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        let mut games = Vec::new();
        let mut open: Option<ParsedGame<Self>> = None;
        let mut follows_a_gap = true;
        for line in plain_text(text).replace("\r\n", "\n").split(['\n', '\r']) {
            let may_be_a_title = follows_a_gap || open.as_ref().is_none_or(|game| game.actions.is_empty());
            follows_a_gap = line.trim().is_empty();
            let words = words(line.split('#').next().unwrap_or_default());
            if may_be_a_title && is_title(&words) {
                games.extend(open.take_if(|game| !game.actions.is_empty()));
                continue;
            }
            let mut words = words.into_iter();
            while let Some(word) = words.next() {
                if let Some(score) = Score::stated_by(word) {
                    games.extend(open.take().map(|game| ParsedGame { score, ..game }));
                } else if word.contains('/') {
                    let start = format!("{word} {}", words.next().unwrap_or_default()).parse()?;
                    games.extend(open.replace(ParsedGame::new(start)));
                } else {
                    play(open.get_or_insert_with(|| ParsedGame::new(Self::default())), word)?;
                }
                if games.len() + usize::from(open.is_some()) > MAX_GAMES {
                    return Err(GameTextError::TooManyGames { most: MAX_GAMES });
                }
            }
        }
        games.extend(open);
        if games.is_empty() { Err(GameTextError::Empty) } else { Ok(games) }
    }

    fn replay(&mut self, square: Square) -> Result<(), MoveError> {
        self.apply(square)
    }
}

/// Adds the move that `word` names, if it is legal after the game's moves so far.
fn play(game: &mut ParsedGame<TicTacToe>, word: &str) -> Result<(), GameTextError> {
    let mut reached = game.start;
    let replayed = game.actions.iter().try_for_each(|&square| reached.apply(square));
    let square = replayed.and_then(|()| reached.read_action(word)).map_err(|reason| GameTextError::Move {
        number: game.actions.len() + 1,
        text: word.chars().take(20).collect(),
        reason,
    })?;
    game.actions.push(square);
    Ok(())
}

/// The words of a line, without move numbers and marks of praise or blame.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        // A full stop is part of a board, and elsewhere ends a move's number.
        if word.contains('/') {
            words.push(word);
        } else {
            words.extend(word.split(['.', ')']).flat_map(|part| unjoined(part.trim_end_matches(['!', '?']))));
        }
    }
    words.retain(|word| *word != "moves" && !word.bytes().all(|byte| byte.is_ascii_digit()));
    words
}

/// Splits moves that are written with no spaces, such as `b2a1c3`.
fn unjoined(word: &str) -> Vec<&str> {
    let is_squares = word.as_bytes().chunks(2).all(|pair| matches!(pair, [b'a'..=b'z', b'0'..=b'9']));
    if is_squares { (0..word.len()).step_by(2).map(|at| &word[at..at + 2]).collect() } else { vec![word] }
}

/// A line that holds a board, or anything like a move, is read as play, so that a slip in it is reported.
fn is_title(words: &[&str]) -> bool {
    let is_board = |word: &str| word.contains('/') && word.chars().filter(|c| "xo.".contains(*c)).count() >= 5;
    let is_like_a_move = |word: &str| matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    match words {
        [] => false,
        [word] if Score::stated_by(word).is_some() => false,
        _ => !words.iter().any(|word| is_board(word) || is_like_a_move(word)),
    }
}

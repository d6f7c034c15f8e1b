//! The words of Shiziqi's move lists, as people write them.

use super::{Board, GameTextError, Move, MoveError, Position, Shiziqi, Side};
use crate::move_list::{MoveList, read_games, read_moves};
use crate::notation::{MAX_GAMES, MAX_MOVES};
use crate::{Notation, ParsedGame, Score};

impl Notation for Shiziqi {
    const NAME: &'static str = "shiziqi";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.position().to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        read_moves(Self::new(start.parse()?), actions)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        read_games(text)
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        Shiziqi::replay(self, mv)
    }
}

impl MoveList for Shiziqi {
    const EMPTY: GameTextError = GameTextError::Empty;
    const TOO_MANY_GAMES: GameTextError = GameTextError::TooManyGames { most: MAX_GAMES };

    fn usual_start() -> Self {
        Self::new(Position::start(Board::Standard, Side::Black))
    }

    fn words(text: &str) -> Vec<String> {
        let text = joined(text);
        // A full stop is part of a board, and elsewhere ends a word.
        let pieces = text.split([' ', ',', ';']).flat_map(|word| {
            let is_board = word.contains('/');
            word.split(move |c| c == '.' && !is_board)
        });
        let words = pieces.filter(|word| !word.ends_with(':')).map(bare);
        words.filter(|word| !["", "moves", "black", "white"].contains(word)).map(String::from).collect()
    }

    /// A title may mention a move, but a line that is largely moves is read as moves, so that a slip in it is reported.
    fn is_title(words: &[String]) -> bool {
        let moves = words.iter().filter(|word| is_move(word)).count();
        let is_play = words.iter().any(|word| is_board(word))
            || words.first().is_some_and(|word| is_move(word) || is_mistyped_move(word))
            || moves > 1
            || 2 * moves >= words.len();
        !is_play
    }

    fn play_word(&mut self, word: &str, number: usize) -> Result<Move, GameTextError> {
        if number > MAX_MOVES {
            return Err(GameTextError::TooLong { most: MAX_MOVES });
        }
        let refused = |reason| GameTextError::Move { number, text: word.chars().take(20).collect(), reason };
        let mv = self.position().read_move(word).map_err(refused)?;
        self.replay(mv).map_err(refused)?;
        Ok(mv)
    }
}

/// Closes up `c2 - c3`, `c2--c3`, `c2 -> c3` and `c2-c3 x a3`, and opens up `label:move`.
fn joined(line: &str) -> String {
    let spaced = line.replace(':', ": ").split_whitespace().collect::<Vec<_>>().join(" ");
    let loose = [("--", "-"), ("->", "-"), (" -", "-"), ("- ", "-"), (" x ", "x"), (" x", "x")];
    loose.into_iter().fold(spaced, |line, (loose, tight)| line.replace(loose, tight))
}

/// A word without the move's number or colour before it, and without marks of praise or blame.
fn bare(word: &str) -> &str {
    if word.contains('/') || Score::stated_by(word).is_some() {
        return word;
    }
    let is_heading = |c: char| c.is_ascii_digit() || "()-…黑白方".contains(c);
    word.trim_start_matches(is_heading).trim_end_matches(['!', '?'])
}

fn is_board(word: &str) -> bool {
    word.contains('/') && word.chars().filter(|c| "bw.".contains(*c)).count() >= 8
}

fn is_move(word: &str) -> bool {
    let letters: Vec<u8> = word.bytes().filter(|&byte| byte != b'-').take(4).collect();
    matches!(letters[..], [b'a'..=b'z', b'0'..=b'9', b'a'..=b'z', b'0'..=b'9'])
}

fn is_mistyped_move(word: &str) -> bool {
    let has_a_point = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'e', b'1'..=b'5']));
    has_a_point && (word.len() == 3 || (word.len() <= 6 && word.contains('-')))
}

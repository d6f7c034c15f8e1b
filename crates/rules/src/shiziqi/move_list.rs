//! The words of Shiziqi's move lists, as people write them.

use super::{Board, GameTextError, Move, MoveError, Position, Shiziqi, Side};
use crate::draft::{GameText, MAX_NESTING, shortened};
use crate::formats::{MAX_DEPTH, brackets, main_lines};
use crate::move_list::{self, MoveList, PlayWord, play_draft, read_moves};
use crate::notation::{MAX_GAMES, all_games};
use crate::stated_result::StatedResult;
use crate::{Notation, ParsedCollection, ParsedGame, TreeCollection, TreeGame, Writer};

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
        Self::read_list_like(text, &Self::new(Position::start(Board::Standard, Side::Black)))
    }

    fn read_list_like(text: &str, like: &Self) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        all_games(Self::read_collection(text, like)?)
    }

    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, GameTextError> {
        Self::read_trees(text, like).map(main_lines)
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        Shiziqi::replay(self, mv)
    }
}

impl TreeGame for Shiziqi {
    const WRITERS: &'static [Writer<Self>] = &[brackets::list_writer()];

    fn read_trees(text: &str, like: &Self) -> Result<TreeCollection<Self>, GameTextError> {
        let usual_start = Position::start(like.position().board(), Side::Black);
        move_list::read(text, |draft| play_draft(draft, Self::new(usual_start)))
    }

    fn follow_word(&mut self, word: &str, number: usize) -> Result<Move, GameTextError> {
        self.play_word(word, number, MAX_DEPTH)
    }

    fn snapshot(&self) -> Self {
        Self::new(self.position())
    }

    fn has_same_board(&self, other: &Self) -> bool {
        self.position() == other.position()
    }
}

impl GameText for Shiziqi {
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

impl MoveList for Shiziqi {
    fn words(text: &str) -> Vec<String> {
        let text = joined(text);
        // A full stop is part of a board, and elsewhere ends a word.
        let pieces = text.split([' ', ',', ';']).flat_map(|word| {
            let is_board = word.contains('/');
            word.split(move |c| c == '.' && !is_board)
        });
        let is_a_label = |word: &str| word.ends_with(':') && !looks_like_a_move(bare(word));
        let words = pieces.filter(|word| !is_a_label(word)).map(bare);
        words.filter(|word| !["", "moves", "black", "white"].contains(word)).map(String::from).collect()
    }

    /// A title may mention a move, but a line that is largely moves is read as moves, so that a slip in it is reported.
    fn is_prose(words: &[String]) -> bool {
        let moves = words.iter().filter(|word| is_move(word)).count();
        let is_play = words.iter().any(|word| is_board(word))
            || words.first().is_some_and(|word| looks_like_a_move(word))
            || moves > 1
            || 2 * moves >= words.len();
        !is_play
    }

    /// A move may also be buried in Chinese, which has no spaces, or be typed as its two points.
    fn moves_in_prose(words: &[String]) -> Vec<String> {
        let pieces: Vec<&str> = words.iter().flat_map(|word| word.split(|c: char| !c.is_ascii_graphic())).collect();
        let pieces = pieces.iter().map(|piece| piece.trim_matches(|c: char| c.is_ascii_punctuation()));
        let mut moves: Vec<String> = pieces.clone().filter(|piece| looks_like_a_move(piece)).map(Into::into).collect();
        let points: Vec<&str> = pieces.filter(|piece| is_point(piece.as_bytes())).collect();
        if points.len() > 1 || (points.len() == 1 && words == points) {
            moves.push(points.join(" "));
        }
        moves
    }
}

impl PlayWord for Shiziqi {
    fn is_black_to_move(&self) -> bool {
        self.position().turn() == Side::Black
    }

    fn play_word(&mut self, word: &str, number: usize, limit: usize) -> Result<Move, GameTextError> {
        if number > limit {
            return Err(GameTextError::TooLong { most: limit });
        }
        let refused = |reason| GameTextError::Move { number, text: shortened(word), reason };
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
    if word.contains('/') || StatedResult::read(word).is_some() {
        return word;
    }
    let is_heading = |c: char| c.is_ascii_digit() || "()-…黑白方".contains(c);
    word.trim_start_matches(is_heading).trim_end_matches(['!', '?', ':'])
}

fn is_board(word: &str) -> bool {
    word.contains('/') && word.chars().filter(|c| "bw.".contains(*c)).count() >= 8
}

fn is_move(word: &str) -> bool {
    let letters: Vec<u8> = word.bytes().filter(|&byte| byte != b'-').take(4).collect();
    matches!(letters[..], [b'a'..=b'z', b'0'..=b'9', b'a'..=b'z', b'0'..=b'9'])
}

fn is_point(letters: &[u8]) -> bool {
    matches!(letters, [b'a'..=b'e', b'1'..=b'5'])
}

/// Whether a word is a move, or a slip for one such as `c1-2` and `cl-c2`.
fn looks_like_a_move(word: &str) -> bool {
    let has_a_point = word.as_bytes().windows(2).any(is_point);
    let is_dashed = word.len() <= 6 && word.contains('-');
    let has_two_digits = word.len() <= 5 && word.bytes().filter(u8::is_ascii_digit).count() == 2;
    let opens_with_a_point = word.as_bytes().get(..2).is_some_and(is_point);
    is_move(word) || (has_a_point && (word.len() == 3 || is_dashed || (has_two_digits && opens_with_a_point)))
}

//! Texts with a game or a position on each line, and nothing else to tell them apart: lists of games, and OBF.

use super::move_list::{is_a_board, words};
use super::position_text::read_letter;
use crate::reversi::{Move, Reversi};
use crate::{Game, TreeGame, plain_text};

/// So many legal first moves are hardly ever another game's, or the middle of this one.
const TELLING_MOVES: usize = 4;
/// How many lines of titles may come before the moves that tell the game.
const MAX_TITLE_LINES: usize = 20;

/// Whether a plain text has a board, or the first moves of a game, near its top.
pub fn opens_like_reversi(text: &str) -> bool {
    let text = with_rows_joined(text);
    let lines = text.lines().take(MAX_TITLE_LINES).map(words);
    lines.filter(|words| !words.is_empty()).any(|words| {
        let moves = first_moves(&words);
        is_a_board(&words[0]) || (moves.len() >= TELLING_MOVES && is_an_opening(&moves))
    })
}

/// Rewrites the lines that a move list's reader would take for something else. Each keeps its number.
///
/// A line that opens another game is given its starting position, and OBF's scores and remarks become comments.
pub fn tidied(text: &str) -> String {
    // A comment may hold anything and a variation any moves, and such a text marks its own games.
    if text.contains(['{', '｛']) {
        return text.into();
    }
    let has_brackets = text.contains(['(', '（']);
    let mut game = Reversi::default();
    let mut tidied = String::with_capacity(text.len());
    for line in with_rows_joined(text).split_inclusive('\n') {
        let plain = plain_text(line);
        if let Some(rewritten) = of_obf(&plain) {
            tidied += &rewritten;
            continue;
        }
        let words = if has_brackets { Vec::new() } else { words(&plain) };
        if words.first().is_some_and(|word| is_a_board(word)) {
            game = words[..words.len().min(2)].join(" ").parse().unwrap_or_default();
        } else if starts_another_game(&game, &first_moves(&words)) {
            game = Reversi::default();
            tidied += &format!("{game} ");
        }
        follow_all(&mut game, &words.iter().filter_map(|word| word.parse().ok()).collect::<Vec<_>>());
        tidied += line;
    }
    tidied
}

/// Makes one word of a board that is written as its eight rows. Its line breaks go before it, so later lines keep their numbers.
fn with_rows_joined(text: &str) -> String {
    let is_a_row = |word: &str| word.chars().count() == 8 && plain_text(word).chars().all(|c| read_letter(c).is_some());
    let join = |text: &mut String, from: usize| {
        let board = text.split_off(from);
        text.extend(board.matches('\n').chain(board.split_whitespace()).chain([" "]));
    };
    let mut joined = String::with_capacity(text.len());
    let mut rows = 0;
    let mut first_row_at = 0;
    for piece in text.split_inclusive(char::is_whitespace) {
        if !piece.trim().is_empty() {
            if rows == 8 {
                join(&mut joined, first_row_at);
            }
            rows = if is_a_row(piece.trim()) { rows % 8 + 1 } else { 0 };
            first_row_at = if rows == 1 { joined.len() } else { first_row_at };
        }
        joined += piece;
    }
    if rows == 8 {
        join(&mut joined, first_row_at);
    }
    joined
}

/// A line of OBF is a remark after `%`, or a position and then scores such as `g8:+18`, each ended by a semicolon.
fn of_obf(line: &str) -> Option<String> {
    if line.trim_start().starts_with('%') {
        return Some("\n".into());
    }
    let (position, rest) = line.split_once(';').filter(|(position, _)| position.split_whitespace().any(is_a_board))?;
    let is_scores = rest.contains([':', '%']) && !rest.contains('}');
    is_scores.then(|| format!("{position} {{{}}}\n", rest.trim().trim_end_matches(';')))
}

fn starts_another_game(game: &Reversi, moves: &[Move]) -> bool {
    let fewest = if game.outcome().is_some() { 1 } else { 2 };
    !game.played().is_empty() && moves.len() >= fewest && is_an_opening(moves) && !follow_all(&mut game.clone(), moves)
}

fn first_moves(words: &[String]) -> Vec<Move> {
    words.iter().map_while(|word| word.parse().ok()).collect()
}

fn is_an_opening(moves: &[Move]) -> bool {
    follow_all(&mut Reversi::default(), &moves[..moves.len().min(TELLING_MOVES)])
}

/// Returns whether every move was legal.
fn follow_all(game: &mut Reversi, moves: &[Move]) -> bool {
    moves.iter().all(|&mv| game.follow(mv).is_ok())
}

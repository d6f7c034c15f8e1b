//! Texts with a game or a position on each line, and nothing else to tell them apart: lists of games, and OBF.

use super::move_list::{is_a_board, words};
use super::position_text::read_letter;
use super::score_of;
use crate::formats::brackets::write_tag;
use crate::reversi::{Move, Reversi};
use crate::{Game, Score, Side, TreeGame, plain_text};

/// So many legal first moves are hardly ever another game's, or the middle of this one.
const TELLING_MOVES: usize = 3;
/// The shortest game ends with so many discs on the board.
const FEWEST_FINAL_DISCS: u8 = 13;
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
/// A line that opens another game is given its starting position, a name before its moves becomes a tag, a count of
/// discs becomes a result, and OBF's scores and remarks become comments.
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
        let (title, line) = split_off_title(line);
        if let Some(title) = title {
            game = Reversi::default();
            tidied += write_tag("Title", title).trim_end();
        }
        let (line, count) = split_off_count(line);
        let words = if has_brackets { Vec::new() } else { words(&plain_text(line)) };
        if words.first().is_some_and(|word| is_a_board(word)) {
            game = words[..words.len().min(2)].join(" ").parse().unwrap_or_default();
        } else if starts_another_game(&game, &first_moves(&words)) {
            game = Reversi::default();
            tidied += &format!("{game} ");
        }
        follow_all(&mut game, &words.iter().filter_map(|word| word.parse().ok()).collect::<Vec<_>>());
        tidied += line;
        if let Some((counts, rest)) = count {
            // A tag is of the game that follows it.
            let counted = if line.contains("[Result ") { Reversi::default() } else { game };
            tidied += &format!("{}{rest}", result_of(&counted, counts));
        }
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

/// Splits `Tiger: f5d6c3d3c4` at its colon.
fn split_off_title(line: &str) -> (Option<&str>, &str) {
    let is_titled = |&(title, moves): &(&str, &str)| {
        let (plain, moves) = (plain_text(title), first_moves(&words(&plain_text(moves))));
        let is_a_name = plain.contains(char::is_alphabetic)
            && !plain.contains(['[', '#'])
            && first_moves(&words(&plain)).is_empty();
        let names_a_colour = ["black", "white", "黑", "白"].iter().any(|colour| plain.trim().starts_with(colour));
        is_a_name && !names_a_colour && moves.len() >= TELLING_MOVES && is_an_opening(&moves)
    };
    line.split_once([':', '：']).filter(is_titled).map_or((None, line), |(title, moves)| (Some(title.trim()), moves))
}

/// Takes a count of discs such as `33-31` from the end of a line, with whatever closes the line after it.
fn split_off_count(line: &str) -> (&str, Option<([u8; 2], &str)>) {
    let split = || {
        let is_a_tag = line.trim_start().starts_with("[Result ");
        let body = line.trim_end().trim_end_matches(['"', ']']);
        let before = body.trim_end_matches(|mark: char| !mark.is_whitespace() && mark != '"');
        let (black, white) = body[before.len()..].split_once(['-', ':', '：', '–'])?;
        let counts = [black.parse::<u8>().ok()?, white.parse().ok()?];
        let discs = counts[0].checked_add(counts[1]).filter(|discs| (FEWEST_FINAL_DISCS..=64).contains(discs))?;
        let words = words(&plain_text(before));
        // Alone on its line, any other pair of numbers may be a date or a time.
        let is_a_count = is_a_tag || !first_moves(&words).is_empty() || (words.is_empty() && discs == 64);
        is_a_count.then(|| (before, Some((counts, &line[body.len()..]))))
    };
    split().unwrap_or((line, None))
}

/// People put either Black's count or the winner's first, so a finished game speaks for itself.
fn result_of(game: &Reversi, stated: [u8; 2]) -> Score {
    let [black, white] =
        if game.outcome().is_some() { Side::ALL.map(|side| game.position().score(side)) } else { stated };
    score_of(black.cmp(&white))
}

/// The new game may have a slip in it, which must not be blamed on the one before.
fn starts_another_game(game: &Reversi, moves: &[Move]) -> bool {
    match moves {
        [] | [Move::Pass, ..] => false,
        _ if game.outcome().is_some() => moves.len() > 1 || is_an_opening(moves),
        [_] => false,
        _ if game.played().is_empty() => false,
        _ => {
            let cannot_go_on = |moves| !follow_all(&mut game.clone(), moves);
            (is_an_opening(moves) && cannot_go_on(moves)) || (is_an_opening(&moves[..2]) && cannot_go_on(&moves[..1]))
        }
    }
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

//! Games as people write them: for each a title, a position, moves and a result, any of which may be left out.

mod scanner;

use crate::draft::{
    Draft, GameText, MainLine, Number, Played, Remark, Token, build_tree, read_games, with_plain_numbers, without_names,
};
use crate::formats::check::Snapshot;
use crate::notation::{MAX_MOVES, MAX_STORED_MOVES};
use crate::stated_result::StatedResult;
use crate::text::unix_line_ends;
use crate::{ParsedGame, Sign, TreeCollection, plain_text, tags};
use scanner::Scanner;

/// What a game supplies to have its move lists read.
pub trait MoveList: GameText {
    /// Whether one move alone in brackets, with no number, is the next move and not a variation.
    const BRACKETS_MAY_HOLD_A_MOVE: bool = false;

    /// The words of a line of plain text, without move numbers and marks of praise or blame.
    fn words(line: &str) -> Vec<String>;

    /// Whether a line's words are prose, and not play with a slip in it.
    fn is_prose(words: &[String]) -> bool;

    /// What looks like a move among the words of a line of prose.
    fn moves_in_prose(words: &[String]) -> Vec<String>;

    /// The token for a word that sets a game up. By default that is a position: a board with a `/`, and one more word.
    fn setup_token(word: &str, rest: &mut impl Iterator<Item = String>) -> Option<Token<Self::Unreadable>> {
        word.contains('/').then(|| Token::Position(format!("{word} {}", rest.next().unwrap_or_default())))
    }
}

/// A game whose move list is a position and a word for each move.
pub trait PlayWord: MoveList {
    /// Plays the move that `word` names. `number` is its place in the game, from 1, and is at most `limit`.
    fn play_word(&mut self, word: &str, number: usize, limit: usize) -> Result<Self::Action, Self::Unreadable>;

    /// Whether the side to move is the one that a result calls Black.
    fn is_black_to_move(&self) -> bool;
}

/// Reads the moves of a stored game.
pub fn read_moves<G: PlayWord>(start: G, text: &str) -> Result<ParsedGame<G>, G::Unreadable> {
    let mut game = start.clone();
    let mut parsed = ParsedGame::new(start);
    for (word, number) in G::words(&plain_text(text)).iter().zip(1..) {
        parsed.actions.push(game.play_word(word, number, MAX_STORED_MOVES)?);
    }
    Ok(parsed)
}

/// Plays a draft from its position, or else from `usual_start`.
pub fn play_draft<G: PlayWord>(draft: Draft, usual_start: G) -> Played<G> {
    let start = match draft.setup.first() {
        Some(position) => G::read_game(&position.text, "").map_err(|cause| position.error(cause))?.start,
        None => usual_start,
    };
    let score = draft.result.and_then(|result| result.score(start.is_black_to_move()));
    let mut game = start.clone();
    let state = Snapshot(start.clone());
    let mut main_line = MainLine { start, actions: Vec::new(), fault: None };
    for (word, number) in draft.moves.iter().zip(1..) {
        match game.play_word(&word.text, number, MAX_MOVES) {
            Ok(action) => main_line.actions.push(action),
            Err(cause) => {
                main_line.fault = Some(word.error(cause));
                break;
            }
        }
    }
    let follow = |game: &mut Snapshot<G>, action| _ = game.0.follow(action);
    let mut parsed = build_tree(draft, main_line, state, follow, |game, word, number| {
        game.0.play_word(&word.text, number, MAX_MOVES)
    });
    parsed.tree.score = score;
    Ok(parsed)
}

/// Reads every game of a move list. `play` checks a draft by the rules.
pub fn read<G: MoveList>(text: &str, play: impl Fn(Draft) -> Played<G>) -> Result<TreeCollection<G>, G::Unreadable> {
    read_games(Scanner::<G>::new(&unix_line_ends(text)), play)
}

/// If a line is one colour's label and several moves, whether that is Black, and the first of them.
fn colour_row<G: MoveList>(line: &str) -> Option<(bool, String)> {
    const LABELS: [&str; 4] = ["黑", "black", "白", "white"];
    let (label, row) = line.split_once(':')?;
    let colour = LABELS.iter().position(|&name| label.trim().trim_end_matches(['方', '棋']) == name)?;
    let words = G::words(row);
    let is_a_row = words.len() > 1 && !G::is_prose(&words) && !LABELS.iter().any(|name| row.contains(name));
    is_a_row.then(|| (colour < 2, words[0].clone()))
}

fn line_tokens<G: MoveList>(line: &str, follows_a_blank_line: bool) -> Vec<Token<G::Unreadable>> {
    let mut tokens = Vec::new();
    if let Some(result) = tags::read_damaged(line, "Result") {
        tokens.push(Token::Tag("Result".into(), result));
        return tokens;
    }
    let plain = with_plain_numbers(&plain_text(line));
    let (play, final_result) = StatedResult::split_off(plain.split('#').next().unwrap_or_default());
    let words = G::words(&without_names(play));
    let is_prose = if play.contains(char::is_alphabetic) {
        !words.iter().all(|word| StatedResult::read(word).is_some()) && G::is_prose(&words)
    } else if Sign::of_word(play.trim()).is_some() {
        false
    } else {
        // A date, an exercise's number or a rule across the page.
        let is_a_number = Number::opening(play.trim()).is_some_and(|(_, rest)| rest.is_empty());
        !play.trim().is_empty() && !is_a_number && final_result.is_none()
    };
    if is_prose {
        let moves = G::moves_in_prose(&words);
        tokens.push(Token::Remark(Remark { text: line.trim().into(), moves, follows_a_blank_line }));
        return tokens;
    }
    add_play::<G>(play, &mut tokens);
    tokens.extend(final_result.map(Token::Result));
    tokens
}

/// Adds a line's numbers, and between them what the game makes of the rest.
fn add_play<G: MoveList>(line: &str, tokens: &mut Vec<Token<G::Unreadable>>) {
    let mut pending = String::new();
    for piece in line.split(|c: char| c.is_whitespace() || ",;\"|".contains(c)) {
        let sign = Sign::of_word(piece);
        let piece = if sign.is_some() && piece.starts_with('$') { "" } else { piece };
        let is_a_result = StatedResult::read(piece).is_some();
        let (token, rest) = match Number::opening(piece) {
            Some((number, rest)) if !is_a_result && !is_a_size(piece) => (Some(Token::Number(number)), rest),
            _ if !is_a_result && is_digits_for_a_move(piece) => (Some(Token::Move(piece.into())), ""),
            _ => (None, piece),
        };
        if let Some(token) = token {
            add_words::<G>(&std::mem::take(&mut pending), tokens);
            tokens.push(token);
        }
        pending.push(' ');
        pending += rest;
        if let Some(sign) = sign.filter(|_| !is_a_result) {
            add_words::<G>(&std::mem::take(&mut pending), tokens);
            tokens.push(Token::Sign(sign));
        }
    }
    add_words::<G>(&pending, tokens);
}

/// Whether a word is a board's size, such as `15x15`.
pub fn is_a_size(word: &str) -> bool {
    word.split_once('x').is_some_and(|(width, height)| width.parse::<u8>().is_ok() && height.parse::<u8>().is_ok())
}

/// Whether a word with digits and no letter, such as `21-22`, is no time and no board.
fn is_digits_for_a_move(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && !word.contains(|c: char| c.is_alphabetic() || ":/".contains(c))
}

fn add_words<G: MoveList>(text: &str, tokens: &mut Vec<Token<G::Unreadable>>) {
    let mut words = G::words(text).into_iter();
    while let Some(word) = words.next() {
        let token = StatedResult::read(&word).map(Token::Result).or_else(|| G::setup_token(&word, &mut words));
        tokens.push(token.unwrap_or(Token::Move(word)));
    }
}

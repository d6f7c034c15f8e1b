//! Games as people write them: for each a title, a position, moves and a result, any of which may be left out.

use crate::draft::{Draft, GameText, Played, Remark, Token, leading_number, read_games};
use crate::notation::{MAX_MOVES, MAX_STORED_MOVES};
use crate::stated_result::StatedResult;
use crate::text::unix_line_ends;
use crate::{ParsedCollection, ParsedGame, plain_text, tags};

/// What a game supplies to have its move lists read.
pub trait MoveList: GameText {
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
    let mut game = match draft.setup.first() {
        Some(position) => G::read_game(&position.text, "").map_err(|cause| position.error(cause))?.start,
        None => usual_start,
    };
    let mut parsed = ParsedGame::new(game.clone());
    parsed.score = draft.result.and_then(|result| result.score(game.is_black_to_move()));
    parsed.notes = draft.notes;
    for (word, number) in draft.moves.iter().zip(1..) {
        parsed.actions.push(game.play_word(&word.text, number, MAX_MOVES).map_err(|cause| word.error(cause))?);
    }
    Ok(parsed)
}

/// Reads every game of a move list. `play` checks a draft by the rules.
pub fn read<G: MoveList>(text: &str, play: impl Fn(Draft) -> Played<G>) -> Result<ParsedCollection<G>, G::Unreadable> {
    let text = unix_line_ends(text);
    let mut is_blank = false;
    let tokens = text.lines().zip(1..).flat_map(|(line, number)| {
        let follows_a_blank_line = std::mem::replace(&mut is_blank, plain_text(line).trim().is_empty());
        line_tokens::<G>(line, follows_a_blank_line).into_iter().map(move |token| (number, token))
    });
    read_games(tokens, play)
}

fn line_tokens<G: MoveList>(line: &str, follows_a_blank_line: bool) -> Vec<Token<G::Unreadable>> {
    let (tags, length) = tags::read(line).unwrap_or_default();
    let mut tokens: Vec<_> = tags.into_iter().map(|(name, value)| Token::Tag(name, value)).collect();
    let line = &line[length..];
    if let Some(result) = tags::read_damaged(line, "Result") {
        tokens.push(Token::Tag("Result".into(), result));
        return tokens;
    }
    let plain = plain_text(line);
    let (play, final_result) = StatedResult::split_off(plain.split('#').next().unwrap_or_default());
    let words = G::words(play);
    let is_only_results = words.iter().all(|word| StatedResult::read(word).is_some());
    if !is_only_results && G::is_prose(&words) {
        let moves = G::moves_in_prose(&words);
        tokens.push(Token::Remark(Remark { text: line.trim().into(), moves, follows_a_blank_line }));
        return tokens;
    }
    if !is_only_results {
        tokens.extend(leading_number(play));
    }
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let token = StatedResult::read(&word).map(Token::Result).or_else(|| G::setup_token(&word, &mut words));
        tokens.push(token.unwrap_or(Token::Move(word)));
    }
    tokens.extend(final_result.map(Token::Result));
    tokens
}

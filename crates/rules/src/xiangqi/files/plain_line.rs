//! The quick way through a line that has only move numbers and well-formed moves.

use super::GameTextError;
use crate::draft::{Number, Token};
use crate::text::narrow_text;
use crate::xiangqi::notation::{Ranks, is_a_short_relative_move, read_iccs};

/// The tokens of such a line, which has at least one move. Any other line is left to the full scanner.
pub fn read(line: &str) -> Option<Vec<Token<GameTextError>>> {
    let mut tokens = Vec::new();
    let mut has_a_move = false;
    for word in line.split_ascii_whitespace() {
        let after_digits = word.trim_start_matches(|mark: char| mark.is_ascii_digit());
        let mut text = word;
        if after_digits.len() < word.len() {
            text = after_digits.strip_prefix('.')?.trim_start_matches('.');
            tokens.push(Token::Number(Number::opening(&word[..word.len() - text.len()])?.0));
        }
        if !text.is_empty() {
            let text = narrow_text(text);
            let is_a_move = read_iccs(&text, Ranks::FromZero).is_some() || is_a_short_relative_move(&text);
            if !is_a_move || !text.starts_with(char::is_alphabetic) {
                return None;
            }
            tokens.push(Token::Move(text));
            has_a_move = true;
        }
    }
    has_a_move.then_some(tokens)
}

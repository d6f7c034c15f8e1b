//! Cuts a move list into lines, and a line at its comments in braces and its variations in brackets.

use std::collections::{HashSet, VecDeque};

use super::{MoveList, add_play, colour_row, line_tokens};
use crate::draft::{Number, Token, with_plain_numbers};
use crate::stated_result::StatedResult;
use crate::text::narrow_char;
use crate::{plain_text, tags};

/// How much of what follows a bracket shows whether it opens a variation.
const LOOKAHEAD_BYTES: usize = 60;

/// The tokens of a text, each with its line.
pub struct Scanner<'a, G: MoveList> {
    rest: &'a str,
    /// The line that `rest` starts on.
    line: usize,
    ready: VecDeque<(usize, Token<G::Unreadable>)>,
    follows_a_blank_line: bool,
    /// Whether a move, or what goes with one, came last. Only then can a variation open.
    follows_a_move: bool,
    open_variations: usize,
    /// Which colours have had a row of their own, where `true` is Black.
    colour_rows: HashSet<bool>,
}

impl<G: MoveList> Iterator for Scanner<'_, G> {
    type Item = (usize, Token<G::Unreadable>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.rest.is_empty() {
            self.scan_line();
        }
        self.ready.pop_front()
    }
}

impl<'a, G: MoveList> Scanner<'a, G> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            ready: VecDeque::new(),
            follows_a_blank_line: false,
            follows_a_move: false,
            open_variations: 0,
            colour_rows: HashSet::new(),
        }
    }

    fn push(&mut self, token: Token<G::Unreadable>) {
        match token {
            Token::Move(_) | Token::Close => self.follows_a_move = true,
            Token::Comment(_) | Token::Sign(_) => {}
            _ => self.follows_a_move = false,
        }
        self.ready.push_back((self.line, token));
    }

    fn advance(&mut self, bytes: usize) {
        self.line += self.rest[..bytes].matches('\n').count();
        self.rest = &self.rest[bytes..];
    }

    /// Scans the next line, with any comment that runs on from it.
    fn scan_line(&mut self) {
        let line = self.rest.split_inclusive('\n').next().unwrap_or_default();
        let plain = plain_text(line);
        let follows_a_blank_line = std::mem::replace(&mut self.follows_a_blank_line, plain.trim().is_empty());
        if let Some((tags, length)) = tags::read(line) {
            self.open_variations = 0;
            tags.into_iter().for_each(|(name, value)| self.push(Token::Tag(name, value)));
            return self.advance(if line[length..].trim().is_empty() { line.len() } else { length });
        }
        // A row of Black's stones and a row of White's are not moves in the order that they were played.
        if let Some((is_black, stone)) = colour_row::<G>(&plain)
            && self.colour_rows.insert(is_black)
            && self.colour_rows.len() == 2
        {
            self.colour_rows.clear();
            self.push(Token::Fault(G::stray_move(stone)));
        }
        self.scan_pieces(follows_a_blank_line);
    }

    fn scan_pieces(&mut self, follows_a_blank_line: bool) {
        let mut length = 0;
        // Brackets that open no variation, and so stay in their piece with their partners.
        let mut plain_brackets = 0_usize;
        let mut is_a_remark = false;
        while let Some(mark) = self.rest[length..].chars().next() {
            let after = length + mark.len_utf8();
            let token = match narrow_char(mark) {
                '\n' => break,
                '#' => {
                    is_a_remark = true;
                    None
                }
                _ if is_a_remark => None,
                '{' => {
                    self.take_piece(length, follows_a_blank_line);
                    self.scan_comment(mark);
                    length = 0;
                    continue;
                }
                '(' if plain_brackets == 0 && self.may_open_variation(after) => {
                    // A title keeps its brackets.
                    is_a_remark = self.is_prose(length);
                    (!is_a_remark).then_some(Token::Open)
                }
                '(' => {
                    plain_brackets += 1;
                    None
                }
                ')' if plain_brackets == 0 && self.open_variations > 0 => Some(Token::Close),
                ')' => {
                    plain_brackets = plain_brackets.saturating_sub(1);
                    None
                }
                _ => None,
            };
            let Some(token) = token else {
                length = after;
                continue;
            };
            self.take_piece(length, follows_a_blank_line);
            length = 0;
            match token {
                // Brackets after a number hold that number's moves.
                Token::Open if !self.follows_a_move && self.open_variations == 0 => {
                    plain_brackets += 1;
                    length = mark.len_utf8();
                    continue;
                }
                Token::Open => self.open_variations += 1,
                _ => self.open_variations -= 1,
            }
            self.push(token);
            self.advance(mark.len_utf8());
        }
        self.take_piece(length, follows_a_blank_line);
        self.advance(self.rest.len().min(1));
    }

    /// Whether what follows a bracket, from the byte `after` on, begins like a variation.
    fn may_open_variation(&self, after: usize) -> bool {
        let ahead = &self.rest[after..];
        let ahead = with_plain_numbers(&plain_text(&ahead[..ahead.floor_char_boundary(LOOKAHEAD_BYTES)]));
        let ahead = ahead.trim_start();
        let inside = ahead.split([')', '(', '{']).next().unwrap_or_default();
        let words = G::words(inside);
        let first_piece = inside.split_whitespace().next().unwrap_or_default();
        let is_numbered = Number::opening(first_piece).is_some_and(|(number, _)| !number.is_bare);
        match &words[..] {
            [] => ahead.starts_with('{') || (self.open_variations > 0 && inside.is_empty()),
            _ if StatedResult::read(inside).is_some() => false,
            _ if is_numbered || self.open_variations > 0 => true,
            [_] if G::BRACKETS_MAY_HOLD_A_MOVE && ahead[inside.len()..].starts_with(')') => false,
            _ => !G::moves_in_prose(&words[..1]).is_empty() || !G::is_prose(&words),
        }
    }

    fn is_prose(&self, length: usize) -> bool {
        let tokens = || line_tokens::<G>(&self.rest[..length], false);
        self.open_variations == 0 && tokens().iter().any(|token| matches!(token, Token::Remark(_)))
    }

    /// Takes the next `length` bytes, which hold no comment and no variation.
    fn take_piece(&mut self, length: usize, follows_a_blank_line: bool) {
        let piece = &self.rest[..length];
        let mut tokens = Vec::new();
        if self.open_variations == 0 {
            tokens = line_tokens::<G>(piece, follows_a_blank_line);
        } else {
            add_play::<G>(with_plain_numbers(&plain_text(piece)).split('#').next().unwrap_or_default(), &mut tokens);
        }
        tokens.into_iter().for_each(|token| self.push(token));
        self.advance(length);
    }

    fn scan_comment(&mut self, opening: char) {
        self.advance(opening.len_utf8());
        let is_the_end = |mark: char| mark == '}' || (mark == '｝' && opening != '{');
        let comment = self.rest.split_inclusive(is_the_end).next().unwrap_or_default();
        match comment.strip_suffix(is_the_end) {
            Some(text) if text.trim().is_empty() => {}
            Some(text) => self.push(Token::Comment(text.trim().into())),
            None => self.push(Token::Fault(G::BRACKETS)),
        }
        self.advance(comment.len());
    }
}

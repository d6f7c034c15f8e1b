//! Cuts a text into tags, comments, positions, moves, variations, results and remarks.

use std::collections::VecDeque;

use super::words::{
    is_a_board, is_padding, moves_in_prose, moves_of, number_of, opens_play, opens_with_moves, words_of,
};
use super::{GameTextError, plain_line};
use crate::draft::{self, Remark, with_plain_numbers};
use crate::formats::opening;
use crate::stated_result::StatedResult;
use crate::text::{narrow_char, narrow_text};
use crate::xiangqi::Position;
use crate::xiangqi::notation::close_up;
use crate::{Sign, plain_text, tags};

type Token = draft::Token<GameTextError>;

/// How far a bracket may be from its partner, and still hold only a remark.
const MAX_REMARK_BYTES: usize = 300;
/// The lines of a `.wxf` file's heading, as PGN calls them.
const HEADINGS: [&str; 8] = ["Red", "Black", "Result", "Date", "Event", "Site", "Round", "FEN"];

/// The tokens of a text whose lines end with `\n`, each with its line.
pub fn scan(text: &str) -> impl Iterator<Item = (usize, Token)> {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(move || {
        while scanner.tokens.is_empty() && !scanner.rest.is_empty() {
            if !scanner.scan_plain_line() {
                scanner.scan_line();
            }
        }
        scanner.tokens.pop_front()
    })
}

struct Scanner<'a> {
    rest: &'a str,
    /// The line that `rest` starts on.
    line: usize,
    tokens: VecDeque<(usize, Token)>,
    is_wxf: bool,
    /// Whether moves have begun and not ended. Among them, a word that is no move is a mistake.
    is_among_moves: bool,
    is_in_a_wxf_heading: bool,
    follows_a_blank_line: bool,
    open_variations: usize,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        let first_bracket = opening(text).lines().map(plain_text).find(|line| line.contains(['{', '[']));
        let is_wxf = first_bracket.is_some_and(|line| line.trim().starts_with("start{"));
        Self {
            rest: text,
            line: 1,
            tokens: VecDeque::new(),
            is_wxf,
            is_among_moves: false,
            is_in_a_wxf_heading: is_wxf,
            follows_a_blank_line: false,
            open_variations: 0,
        }
    }

    fn push(&mut self, token: Token) {
        self.tokens.push_back((self.line, token));
    }

    fn advance(&mut self, bytes: usize) {
        self.line += self.rest[..bytes].matches('\n').count();
        self.rest = &self.rest[bytes..];
    }

    /// A variation that is still open spoils its own game, and no other.
    fn end_moves(&mut self) {
        self.is_among_moves = false;
        if std::mem::take(&mut self.open_variations) > 0 {
            self.push(Token::Fault(GameTextError::Brackets));
        }
    }

    /// Scans the next line if it has only numbers and well-formed moves, as nearly all lines of a large file do.
    fn scan_plain_line(&mut self) -> bool {
        let line = self.rest.split_inclusive('\n').next().unwrap_or_default();
        let Some(tokens) = plain_line::read(line).filter(|_| !self.is_in_a_wxf_heading) else { return false };
        tokens.into_iter().for_each(|token| self.push(token));
        self.is_among_moves = true;
        self.follows_a_blank_line = false;
        self.advance(line.len());
        true
    }

    /// Scans the next line, with any comment that runs on from it.
    fn scan_line(&mut self) {
        let line = self.rest.split_inclusive('\n').next().unwrap_or_default();
        let narrow = with_plain_numbers(&narrow_text(line));
        let narrow = narrow.trim();
        let plain = narrow.to_ascii_lowercase();
        let follows_a_blank_line = std::mem::replace(&mut self.follows_a_blank_line, plain.is_empty());
        // A credit with an address is set apart from the moves, as a blank line would set it.
        let is_set_apart = follows_a_blank_line || plain.contains("://");
        let remark = || {
            let moves = moves_in_prose(narrow);
            Token::Remark(Remark { text: line.trim().into(), moves, follows_a_blank_line: is_set_apart })
        };
        let is_in_a_variation = self.open_variations > 0;

        if self.is_wxf && plain.split_whitespace().eq(["format", "wxf"]) {
            self.end_moves();
            self.push(Token::Tag("Format".into(), "WXF".into()));
            self.is_in_a_wxf_heading = true;
        } else if self.is_in_a_wxf_heading && plain.starts_with("start{") {
            self.is_in_a_wxf_heading = false;
            let opening = line.split_inclusive(['{', '｛']).next().unwrap_or_default();
            return self.advance(opening.len());
        } else if plain.is_empty() || plain.starts_with(['#', '%']) {
            return self.advance(line.len());
        } else if self.is_in_a_wxf_heading {
            self.push(wxf_heading(line).unwrap_or_else(remark));
        } else if let Some((tags, length)) = tags::read(line) {
            self.end_moves();
            for (name, value) in tags {
                self.push(Token::Tag(name, value));
            }
            return self.advance(length);
        } else if let Some(tag) = damaged_tag(line) {
            self.end_moves();
            self.push(tag);
        } else if plain.len() >= 3 && plain.chars().all(|mark| "=-_".contains(mark)) {
            // What follows is an advertisement, or another game.
            if self.is_among_moves {
                self.end_moves();
                self.push(Token::Result(StatedResult::Unfinished));
            }
        } else if is_in_a_variation || opens_play(narrow) || self.goes_on_with_moves(&plain, is_set_apart) {
            return self.scan_moves();
        } else {
            self.push(remark());
            self.is_among_moves &= !is_set_apart;
        }
        self.advance(line.len());
    }

    /// Whether a line that could not open a game still belongs to its moves.
    fn goes_on_with_moves(&self, plain: &str, is_set_apart: bool) -> bool {
        let has_open_brackets =
            plain.contains(['{', '}', ';']) || plain.matches('(').count() != plain.matches(')').count();
        let has_no_prose = || has_open_brackets || words_of(plain).all(is_padding);
        let is_prose = plain.starts_with(char::is_alphabetic) && (is_set_apart || !has_no_prose());
        self.is_among_moves && !is_prose
    }

    fn scan_moves(&mut self) {
        let mut words = String::new();
        while let Some(mark) = self.rest.chars().next() {
            let mut plain = narrow_char(mark);
            if plain == ';' && self.is_a_separator(mark) {
                plain = ' ';
            }
            if "{}();\n".contains(plain) {
                self.take_words(&std::mem::take(&mut words));
            }
            self.advance(mark.len_utf8());
            match plain {
                '{' | ';' => self.scan_comment(mark),
                '(' => self.open_bracket(),
                // `1)` is how some people number moves, and `}END` closes a `.wxf` file's.
                ')' if self.open_variations > 0 => {
                    self.open_variations -= 1;
                    self.push(Token::Close);
                }
                ')' | '}' => {}
                '\n' => return,
                _ => words.push(plain),
            }
        }
        self.take_words(&words);
    }

    /// Whether the semicolon that comes next stands between moves, where PGN would begin a comment.
    fn is_a_separator(&self, semicolon: char) -> bool {
        let after = &self.rest[semicolon.len_utf8()..];
        let next = narrow_text(after[..after.floor_char_boundary(40)].lines().next().unwrap_or_default());
        if semicolon == '；' {
            opens_play(&next)
        } else {
            opens_with_moves(next.split(';').next().unwrap_or_default())
        }
    }

    /// Opens a variation, unless the brackets hold a result, as `(红胜)` does, or a remark with no move in it.
    fn open_bracket(&mut self) {
        let ahead = &self.rest[..self.rest.floor_char_boundary(MAX_REMARK_BYTES)];
        let bracketed = ahead.split_inclusive([')', '）', '(', '（', '{', '｛', '\n']).next().unwrap_or_default();
        if let Some(inside) = bracketed.strip_suffix([')', '）']) {
            let narrow = narrow_text(inside);
            if let Some(result) = StatedResult::read(inside).filter(|_| self.open_variations == 0) {
                self.push(Token::Result(result));
                self.is_among_moves = false;
                return self.advance(bracketed.len());
            }
            if !opens_play(&narrow) && moves_in_prose(&narrow).is_empty() && !words_of(&narrow).all(is_padding) {
                self.push(Token::Comment(inside.trim().into()));
                return self.advance(bracketed.len());
            }
        }
        self.open_variations += 1;
        self.push(Token::Open);
    }

    /// Reads a comment. PGN cannot hold a closing brace in one, so that becomes a full-width brace.
    fn scan_comment(&mut self, opening: char) {
        let closers: &[char] = match opening {
            '{' => &['}'],
            '｛' => &['｝', '}'],
            _ => &['\n'],
        };
        let ends_it = |&(at, mark): &(usize, char)| closers.contains(&mark) || opens_a_game(&self.rest[at..]);
        let (length, closer) = self.rest.char_indices().find(ends_it).unwrap_or((self.rest.len(), '\n'));
        let comment = self.rest[..length].trim();
        // A brace after a move opens a comment of its own, so this one's end has been forgotten.
        let last_word = |(before, _): (&str, &str)| before.split_whitespace().next_back().map(narrow_text);
        let holds_another =
            opening != ';' && comment.split_once('{').and_then(last_word).is_some_and(|word| opens_with_moves(&word));
        if !closers.contains(&closer) || holds_another {
            self.open_variations = 0;
            self.push(Token::Fault(GameTextError::Brackets));
        } else if !comment.is_empty() {
            self.push(Token::Comment(comment.replace('}', "｝")));
        }
        self.advance(if closer == '\n' { length } else { length + closer.len_utf8() });
    }

    fn take_words(&mut self, text: &str) {
        if let Some(tokens) = plain_line::read(text) {
            self.is_among_moves = true;
            return tokens.into_iter().for_each(|token| self.push(token));
        }
        let is_in_a_variation = self.open_variations > 0;
        let text = close_up(&with_plain_numbers(text));
        let (text, final_result) = StatedResult::split_off(&text);
        let mut words = words_of(text).peekable();
        while let Some(word) = words.next() {
            if let Some(result) = StatedResult::read(word) {
                self.push(Token::Result(result));
                self.is_among_moves &= is_in_a_variation;
            } else if is_a_board(word) {
                let is_a_field = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit()) || word.len() == 1;
                let fields = std::iter::from_fn(|| words.next_if(|word| is_a_field(word) && *word != "*")).take(5);
                self.push(Token::Position(fields.fold(word.into(), |fen: String, field| fen + " " + field)));
            } else if word.eq_ignore_ascii_case("startpos") {
                self.push(Token::Position(Position::start().to_string()));
            } else {
                if let Some(number) = number_of(word) {
                    self.push(Token::Number(number));
                }
                for text in moves_of(word).filter(|_| !is_padding(word)) {
                    self.push(Token::Move(text.into()));
                    self.is_among_moves = true;
                }
                match Sign::of_word(word) {
                    Some(sign) => self.push(Token::Sign(sign)),
                    // Any other glyph judges the position, and is kept as it is written.
                    None if word.starts_with('$') && is_padding(word) => self.push(Token::Comment(word.into())),
                    None => {}
                }
            }
        }
        if let Some(result) = final_result {
            self.push(Token::Result(result));
            self.is_among_moves &= is_in_a_variation;
        }
    }
}

/// Whether the next game's tags start after this line end, so that a comment that is still open was never closed.
fn opens_a_game(text: &str) -> bool {
    let is_a_tag = |line: &str| tags::read(line).is_some();
    let has_a_first_tag =
        text.starts_with("\n\n[") || text.starts_with("\n[Event \"") || text.starts_with("\n[Game \"");
    has_a_first_tag && text.trim_start().lines().next().is_some_and(is_a_tag)
}

/// Other damaged tags are only remarks, but without one of these the game would be another.
fn damaged_tag(line: &str) -> Option<Token> {
    ["FEN", "Result"].into_iter().find_map(|name| Some(Token::Tag(name.into(), tags::read_damaged(line, name)?)))
}

fn wxf_heading(line: &str) -> Option<Token> {
    let (name, value) = line.trim().split_once(char::is_whitespace)?;
    let name = HEADINGS.into_iter().find(|heading| heading.eq_ignore_ascii_case(&plain_text(name)))?;
    Some(Token::Tag(name.into(), value.split([';', '；']).next()?.trim().into()))
}

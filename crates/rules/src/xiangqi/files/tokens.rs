//! Cuts a text into tags, comments, positions, moves and results, and drops titles, numbers and variations.

use super::GameTextError;
use crate::text::narrow_text;
use crate::xiangqi::notation::{is_a_move, split_moves};
use crate::{Score, plain_text};

const MAX_NESTING: usize = 100;
/// The lines of a `.wxf` file's heading, as PGN calls them.
const HEADINGS: [&str; 8] = ["Red", "Black", "Result", "Date", "Event", "Site", "Round", "FEN"];

pub enum Token {
    Tag(String, String),
    Comment(String),
    Fen(String),
    /// A move, or whatever stands where one should.
    Move(String),
    /// The end of a game.
    Result(Option<Score>),
}

fn narrowed(mark: char) -> char {
    if mark.is_ascii() { mark } else { narrow_text(mark.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(' ') }
}

/// Whether a word is a FEN's board. One with a typo or missing ranks counts too, so that the fault is reported.
fn is_a_board(word: &str) -> bool {
    let is_a_piece = |mark: char| "pabencrkh".contains(mark.to_ascii_lowercase());
    let is_part_of_one = word.chars().all(|mark| is_a_piece(mark) || matches!(mark, '1'..='9' | '/'))
        && word.contains(is_a_piece)
        && word.contains(|mark: char| mark.is_ascii_digit());
    word.matches('/').count() >= if is_part_of_one { 1 } else { 6 } && !word.contains(':')
}

pub fn is_recognisable(text: &str) -> bool {
    let plain = plain_text(text);
    let is_chinese_move =
        |word: &str| split_moves(without_number(word)).any(|piece| !piece.is_ascii() && is_a_move(piece));
    ["chinese chess", "\"xiangqi\"", "[red ", "start{"].iter().any(|mark| plain.contains(mark))
        || plain.split_whitespace().take(500).any(|word| is_a_board(word) || is_chinese_move(word))
}

/// Strips a move's number, as in `17.P6+1` or `1炮二平五`. `17.6` and `1兵平五` are soldiers' moves, and stay whole.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let is_marked = (rest.starts_with(['.', ':']) || rest.is_empty()) && !is_a_move(word);
    let is_bare = !rest.is_ascii() && split_moves(rest).next().is_some_and(is_a_move);
    if is_marked || is_bare { rest.trim_start_matches(['.', ':', '…']) } else { word }
}

/// The words of a line, without any label such as `FEN:` or `着法:`.
fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let unlabelled = |word| match str::split_once(word, ':') {
        Some((label, rest))
            if !label.is_empty() && label.chars().all(char::is_alphabetic) && !rest.starts_with('/') =>
        {
            rest
        }
        _ => word,
    };
    line.split(|mark: char| mark.is_whitespace() || mark == ',').map(unlabelled).filter(|word| !word.is_empty())
}

pub struct Scanner<'a> {
    rest: &'a str,
    /// Whether moves have begun and not ended. Among them, a word that is no move is a mistake and not a title.
    is_among_moves: bool,
    is_in_a_wxf_heading: bool,
    follows_a_gap: bool,
    depth: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let is_in_a_wxf_heading = (text.lines().map(plain_text).find(|line| line.contains(['{', '['])))
            .is_some_and(|line| line.trim().starts_with("start{"));
        Self { rest: text, is_among_moves: false, is_in_a_wxf_heading, follows_a_gap: false, depth: 0 }
    }

    /// The tokens of the next line, with any comment that runs on from it. `None` is the end of the text.
    pub fn next_line(&mut self) -> Result<Option<Vec<Token>>, GameTextError> {
        if self.rest.is_empty() {
            return if self.depth == 0 { Ok(None) } else { Err(GameTextError::Brackets) };
        }
        let line = self.rest.split_inclusive('\n').next().unwrap_or_default();
        let plain = plain_text(line);
        let mut tokens = Vec::new();
        let plain = plain.trim();
        let follows_a_gap = std::mem::replace(&mut self.follows_a_gap, plain.is_empty()) && self.depth == 0;
        let is_a_credit = self.depth == 0 && plain.contains("://");
        let is_a_title =
            (follows_a_gap || is_a_credit) && plain.starts_with(char::is_alphabetic) && !opens_play(&narrow_text(line));
        if self.is_in_a_wxf_heading {
            self.is_in_a_wxf_heading = !plain.starts_with("start{");
            let opening = if self.is_in_a_wxf_heading {
                None
            } else {
                line.char_indices().find(|&(_, mark)| narrowed(mark) == '{')
            };
            self.rest = &self.rest[opening.map_or(line.len(), |(at, mark)| at + mark.len_utf8())..];
            return Ok(Some(wxf_heading(line).into_iter().collect()));
        } else if plain.starts_with('[')
            && let Some((tags, length)) = tags(line)
        {
            self.rest = &self.rest[length..];
            self.is_among_moves = false;
            return Ok(Some(tags));
        } else if plain.strip_prefix('[').is_some_and(|tag| tag.trim_start().starts_with("fen")) {
            // Other damaged tags can be passed over, but without this one the game would be another.
            let fen = narrow_text(line).chars().skip_while(|mark| !mark.is_alphabetic()).skip(3).collect::<String>();
            tokens.push(Token::Tag("FEN".into(), fen.replace(['"', '\'', '“', '”', ']', ':', '='], " ")));
            self.is_among_moves = false;
        } else if (plain.len() >= 3 && plain.chars().all(|mark| "=-_".contains(mark))) || is_a_title {
            // What follows is an advertisement, or another game.
            if self.is_among_moves {
                tokens.push(Token::Result(None));
                self.is_among_moves = false;
            }
        } else if !plain.starts_with(['#', '%'])
            && (self.is_among_moves || self.depth > 0 || opens_play(&narrow_text(line)))
        {
            return self.play().map(Some);
        }
        self.rest = &self.rest[line.len()..];
        Ok(Some(tokens))
    }

    fn play(&mut self) -> Result<Vec<Token>, GameTextError> {
        let mut tokens = Vec::new();
        let mut words = String::new();
        while let Some(mark) = self.rest.chars().next() {
            self.rest = &self.rest[mark.len_utf8()..];
            // People who type in Chinese put a semicolon between moves, where PGN would begin a comment.
            let plain = if mark == '；' && opens_play(&narrow_text(self.next_marks())) { ' ' } else { narrowed(mark) };
            if !"{}();\n".contains(plain) {
                words.push(plain);
                continue;
            }
            self.take_words(&std::mem::take(&mut words), &mut tokens);
            if plain == '('
                && self.depth == 0
                && let Some((score, rest)) = self.bracketed_result()
            {
                self.rest = rest;
                self.is_among_moves = false;
                tokens.push(Token::Result(score));
                continue;
            }
            match plain {
                '{' | ';' => {
                    let comment = self.comment(mark)?;
                    if self.depth == 0 && !comment.is_empty() {
                        tokens.push(Token::Comment(comment));
                    }
                }
                '(' if self.depth == MAX_NESTING => return Err(GameTextError::TooDeep { most: MAX_NESTING }),
                '(' => self.depth += 1,
                // `1)` is how some people number moves, and `}END` closes a `.wxf` file's.
                ')' => self.depth = self.depth.saturating_sub(1),
                '}' => {}
                _ => break,
            }
        }
        self.take_words(&words, &mut tokens);
        Ok(tokens)
    }

    /// A result and what follows it, just after the bracket of `(红胜)`.
    fn bracketed_result(&self) -> Option<(Option<Score>, &'a str)> {
        let (inside, _) = self.next_marks().split_once([')', '）'])?;
        Some((stated_by(&narrow_text(inside))?, self.rest[inside.len()..].strip_prefix([')', '）'])?))
    }

    /// Enough of the remaining text to tell whether a move comes next.
    fn next_marks(&self) -> &str {
        &self.rest[..self.rest.floor_char_boundary(40)]
    }

    /// Reads a comment. PGN cannot hold a closing brace in one, so that becomes a full-width brace.
    fn comment(&mut self, opening: char) -> Result<String, GameTextError> {
        let closers: &[char] = match opening {
            '{' => &['}'],
            '｛' => &['｝', '}'],
            _ => &['\n'],
        };
        let runs_to_the_end = (narrowed(opening) == ';').then_some((self.rest, ""));
        let (comment, rest) = self.rest.split_once(closers).or(runs_to_the_end).ok_or(GameTextError::Brackets)?;
        self.rest = rest;
        Ok(comment.trim().replace('}', "｝"))
    }

    fn take_words(&mut self, words: &str, tokens: &mut Vec<Token>) {
        if self.depth > 0 {
            return;
        }
        let mut words = words_of(words).peekable();
        let mut is_among_moves = self.is_among_moves;
        while let Some(word) = words.next() {
            if let Some(score) = stated_by(word) {
                tokens.push(Token::Result(score));
                is_among_moves = false;
            } else if is_a_board(word) {
                let is_a_field = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit()) || word.len() == 1;
                let fields = std::iter::from_fn(|| words.next_if(|word| is_a_field(word) && *word != "*")).take(5);
                tokens.push(Token::Fen(fields.fold(word.into(), |fen: String, field| fen + " " + field)));
            } else if word.eq_ignore_ascii_case("startpos") {
                tokens.push(Token::Fen(crate::xiangqi::Position::start().to_string()));
            } else if !is_padding(word) {
                let word = without_number(word).trim_end_matches(['.', '!', '?']);
                let moves = split_moves(word).map(|piece| without_number(piece.trim_start_matches(['!', '?'])));
                tokens.extend(moves.filter(|piece| !piece.is_empty()).map(|piece| Token::Move(piece.into())));
                is_among_moves = true;
            }
        }
        self.is_among_moves = is_among_moves;
    }
}

pub fn stated_by(word: &str) -> Option<Option<Score>> {
    let word = word.trim().trim_end_matches(['.', '!']);
    match word {
        "红胜" | "红方胜" | "紅勝" | "红先胜" | "紅先勝" => Some(Some(Score::FirstMoverWon)),
        "黑胜" | "黑方胜" | "黑勝" | "红先负" | "紅先負" => Some(Some(Score::FirstMoverLost)),
        "黑负" | "黑方负" | "黑认输" | "黑方认输" | "黑方認輸" => Some(Some(Score::FirstMoverWon)),
        "红负" | "红方负" | "红认输" | "红方认输" | "紅方認輸" => Some(Some(Score::FirstMoverLost)),
        "和" | "和棋" | "和局" | "红先和" | "紅先和" | "0.5-0.5" => Some(Some(Score::Drawn)),
        _ => Score::stated_by(word),
    }
}

/// A move's number, a glyph, or a word that engines and `.wxf` files put round the moves.
fn is_padding(word: &str) -> bool {
    let is_a_keyword = ["position", "fen", "moves", "end"].iter().any(|keyword| word.eq_ignore_ascii_case(keyword));
    is_a_keyword || word.starts_with('$') || without_number(word).trim_matches(['!', '?', '…']).is_empty()
}

/// Whether a word that is no move looks like a slip for one, as `h2z2` and `炮二平无` do.
fn is_mistyped_move(word: &str) -> bool {
    let count = |is_so: fn(&char) -> bool| word.chars().filter(is_so).count();
    if word.is_ascii() {
        word.len() <= 6 && (1..=3).contains(&count(char::is_ascii_alphabetic)) && count(char::is_ascii_digit) > 0
    } else {
        (3..=5).contains(&word.chars().count()) && word.contains(['进', '進', '退', '平'])
    }
}

/// Whether a line outside the moves is the first of some, and not a title or a footer.
///
/// A title may open like a move, as `中炮进七兵` does, and a line of moves may open with a slip.
fn opens_play(line: &str) -> bool {
    let line = line.trim_start();
    if line.starts_with('{') || line.starts_with("1. ") {
        return true;
    }
    let words = || line.split(['{', '(', ')', ';']).flat_map(words_of).filter(|word| !is_padding(word));
    let pieces = |word| split_moves(without_number(word).trim_end_matches(['.', '!', '?'])).take(8);
    let Some(first) = words().next() else { return false };
    let moves = words().take(8).flat_map(pieces).filter(|piece| is_a_move(piece)).count();
    let is_numbered = words_of(line).next().is_some_and(|word| word.contains('.') && without_number(word) != word);
    match pieces(first).next() {
        _ if is_a_board(first) || first.eq_ignore_ascii_case("startpos") => true,
        _ if stated_by(first).is_some() => {
            moves > 0 || line.split(['{', '(', ';']).take(1).flat_map(words_of).nth(1).is_none()
        }
        Some(piece) if is_a_move(piece) => is_numbered || moves > 1 || pieces(first).skip(1).all(is_mistyped_move),
        Some(piece) if is_mistyped_move(piece) => is_numbered || moves > 0,
        _ => false,
    }
}

/// The tags such as `[Red "胡荣华"]` that a line opens with, and their length in bytes.
fn tags(line: &str) -> Option<(Vec<Token>, usize)> {
    let mut marks = line.chars();
    let mut tags = Vec::new();
    let is_a_quote = |mark: char| matches!(mark, '"' | '＂' | '“' | '”');
    while marks.clone().map(narrowed).find(|mark| !mark.is_whitespace()) == Some('[') {
        marks.find(|&mark| narrowed(mark) == '[');
        let name: String = marks.by_ref().take_while(|&mark| !is_a_quote(mark)).map(narrowed).collect();
        let mut value = String::new();
        loop {
            // People do not escape the quotation marks inside a value, so only one before the bracket ends it.
            match (marks.next()?, marks.as_str().trim_start().chars().next().map(narrowed)) {
                ('\\', Some('\\' | '"')) => value.extend(marks.next()),
                (mark, Some(']')) if is_a_quote(mark) => break,
                (mark, _) => value.push(mark),
            }
        }
        tags.push(Token::Tag(name.trim().into(), value));
        marks.find(|&mark| narrowed(mark) == ']');
    }
    if tags.is_empty() { None } else { Some((tags, line.len() - marks.as_str().len())) }
}

fn wxf_heading(line: &str) -> Option<Token> {
    let (name, value) = line.trim().split_once(char::is_whitespace)?;
    let name = HEADINGS.into_iter().find(|heading| heading.eq_ignore_ascii_case(&plain_text(name)))?;
    Some(Token::Tag(name.into(), value.split([';', '；']).next()?.trim().into()))
}

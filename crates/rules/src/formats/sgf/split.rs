//! Cuts a text into single games for `sgf-parse`, and tidies each.
//!
//! That parser takes a whole collection or nothing, and no title. It drops a deep tree recursively when it meets an
//! error, and takes `W;B[hh]` for one property's name. So whatever it would refuse or misread is caught here first.

use std::iter::Peekable;
use std::marker::PhantomData;
use std::str::CharIndices;

use crate::GameError;
use crate::draft::{GameText, MAX_NESTING, shortened};
use crate::text::narrow_char;

/// One game, as strict SGF with one value to a property. A list of values would come back as a set, without its order.
pub struct TidyGame {
    pub text: String,
    /// The line of each property, in order.
    pub lines: Vec<usize>,
    /// The value of `GM`, which `text` does not keep.
    pub game: String,
}

/// Where the first game opens, with `(;`. A wink such as `(;-)` opens none.
pub fn start_of(text: &str) -> Option<usize> {
    let opens = |&at: &usize| {
        let mut marks = text[at..].chars().skip(1).filter(|c| !c.is_whitespace());
        marks.next().is_some_and(|c| ";；".contains(c)) && marks.next().is_none_or(|c| !"-－_^".contains(c))
    };
    text.match_indices(['(', '（']).map(|(at, _)| at).find(opens)
}

/// The games of a text, one at a time.
pub struct Games<'a, G> {
    rest: &'a str,
    line: usize,
    errors: PhantomData<G>,
}

impl<'a, G> Games<'a, G> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text, line: 1, errors: PhantomData }
    }

    fn advance(&mut self, bytes: usize) {
        self.line += self.rest[..bytes].matches('\n').count();
        self.rest = &self.rest[bytes..];
    }
}

impl<G: GameText> Iterator for Games<'_, G> {
    type Item = Result<TidyGame, GameError<G::Unreadable>>;

    fn next(&mut self) -> Option<Self::Item> {
        let start = start_of(self.rest);
        let before = &self.rest[..start.unwrap_or(self.rest.len())];
        if let Some(at) = find_move(before) {
            self.advance(at);
            let error = stray::<G>(self.line, self.rest.split_inclusive(']').next().unwrap_or_default());
            self.advance(before.len() - at);
            return Some(Err(error));
        }
        self.advance(start?);
        let mut tidier = Tidier::<G>::new(self.rest, self.line);
        let tidied = tidier.tidy();
        self.advance(tidier.marks.peek().map_or(self.rest.len(), |&(at, _)| at));
        Some(tidied.map(|()| tidier.game))
    }
}

/// Where a text first has what looks like a move: `;B[` or `;W[`.
fn find_move(text: &str) -> Option<usize> {
    let is_a_move = |&at: &usize| {
        let opening: String = text[at + 1..].trim_start().chars().take(2).collect();
        matches!(opening.to_ascii_uppercase().as_str(), "B[" | "W[")
    };
    text.match_indices(';').map(|(at, _)| at).find(is_a_move)
}

fn stray<G: GameText>(line: usize, text: &str) -> GameError<G::Unreadable> {
    GameError { line, cause: G::stray_move(shortened(text)) }
}

struct Tidier<'a, G: GameText> {
    source: &'a str,
    marks: Peekable<CharIndices<'a>>,
    line: usize,
    game: TidyGame,
    /// The first fault. The game is still read to its end, so that the next one is found.
    fault: Option<GameError<G::Unreadable>>,
}

impl<'a, G: GameText> Tidier<'a, G> {
    fn new(source: &'a str, line: usize) -> Self {
        let mut marks = source.char_indices().peekable();
        marks.next();
        // As a game of Go, which many programs call this one, its points would be parsed and limited as Go's.
        let game = TidyGame { text: "(;GM[4]".into(), lines: vec![line], game: String::new() };
        Self { source, marks, line, game, fault: None }
    }

    fn tidy(&mut self) -> Result<(), GameError<G::Unreadable>> {
        let first_line = self.line;
        let mut depth = 1;
        let mut name = String::new();
        let mut is_name_used = true;
        while depth > 0 && !self.is_at_next_game() {
            let Some(mark) = self.next_mark() else { break };
            let plain = narrow_char(mark);
            if "();".contains(plain) {
                let unused = std::mem::take(&mut name);
                if !std::mem::replace(&mut is_name_used, true) {
                    self.fail(stray::<G>(self.line, &unused));
                }
            }
            let follows_a_variation = self.game.text.ends_with(')');
            match plain {
                '(' => {
                    depth += 1;
                    self.game.text += "(;";
                    if depth > MAX_NESTING {
                        self.fail(GameError { line: self.line, cause: G::TOO_DEEP });
                    }
                }
                ')' => {
                    depth -= 1;
                    self.game.text.push(')');
                }
                ';' | '[' if follows_a_variation => {
                    self.fail(GameError { line: self.line, cause: G::BRACKETS });
                    self.game.text.push(';');
                }
                // Empty nodes would only cost memory.
                ';' if !self.game.text.ends_with(';') => self.game.text.push(';'),
                '[' => {
                    self.copy_property(&name, if mark == '[' { ']' } else { '］' });
                    is_name_used = true;
                }
                letter if letter.is_ascii_alphabetic() => {
                    if std::mem::take(&mut is_name_used) {
                        name.clear();
                    }
                    if name.len() < 16 {
                        name.push(letter);
                    }
                }
                _ => {}
            }
        }
        if depth > 0 {
            self.fail(GameError { line: first_line, cause: G::BRACKETS });
        }
        self.fault.take().map_or(Ok(()), Err)
    }

    fn fail(&mut self, fault: GameError<G::Unreadable>) {
        self.fault.get_or_insert(fault);
    }

    fn next_mark(&mut self) -> Option<char> {
        let (_, mark) = self.marks.next()?;
        self.line += usize::from(mark == '\n');
        Some(mark)
    }

    /// Whether a root node comes next, which means that this game was cut short.
    fn is_at_next_game(&mut self) -> bool {
        let Some(&(at, '(')) = self.marks.peek() else { return false };
        let node = self.source[at + 1..].trim_start().strip_prefix(';').unwrap_or_default().trim_start();
        ["GM[", "FF[", "SZ[", "CA["].iter().any(|root_property| node.starts_with(root_property))
    }

    fn copy_property(&mut self, name: &str, closing: char) {
        let line = self.line;
        let mut value = String::new();
        while let Some(mark) = self.next_mark().filter(|&mark| mark != closing) {
            if mark == '\\' || mark == ']' {
                value.push('\\');
            }
            value.extend(if mark == '\\' { self.next_mark() } else { Some(mark) });
        }
        // A value that was never closed ends at the next move's bracket, and so holds the rest of that move.
        if let Some(at) = value.rfind(';').filter(|&at| value.len() == at + 5 && find_move(&value[at..]).is_some()) {
            self.fail(stray::<G>(self.line, &value[at..]));
        }
        // In an old long name, such as `SiZe`, only the capitals count. Any other name may have lost its case.
        let is_long = name.len() > 2 && name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let mut name = name.to_owned();
        if is_long {
            name.retain(char::is_uppercase);
        }
        name.make_ascii_uppercase();
        if name == "GM" {
            self.game.game = value;
        } else {
            self.game.text += &format!("{name}[{value}]");
            self.game.lines.push(line);
        }
    }
}

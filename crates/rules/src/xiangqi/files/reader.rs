//! Puts tokens together into games.

use super::GameTextError;
use super::tokens::{Scanner, Token, stated_by};
use crate::notation::{MAX_GAMES, MAX_MOVES};
use crate::xiangqi::{Position, Xiangqi};
use crate::{ParsedGame, plain_text};

const MAX_TAGS: usize = 100;
/// Tags that say how a file is written, and nothing of its game.
const IGNORED_TAGS: [&str; 4] = ["game", "format", "variant", "setup"];

/// A game that is still being read.
pub struct GameBuilder {
    pub parsed: ParsedGame<Xiangqi>,
    now: Position,
    is_set_up: bool,
    has_tags: bool,
    /// Whether a result has followed the game's moves.
    is_finished: bool,
    /// Whether a result has followed the game's tags. Moves may still come.
    are_tags_closed: bool,
}

impl Default for GameBuilder {
    fn default() -> Self {
        Self {
            parsed: ParsedGame::new(Xiangqi::default()),
            now: Position::start(),
            is_set_up: false,
            has_tags: false,
            is_finished: false,
            are_tags_closed: false,
        }
    }
}

impl GameBuilder {
    pub fn set_up(&mut self, fen: &str) -> Result<(), GameTextError> {
        self.parsed.start = Xiangqi::from_fen(fen)?;
        self.now = *self.parsed.start.position();
        self.is_set_up = true;
        Ok(())
    }

    pub fn play(&mut self, text: &str) -> Result<(), GameTextError> {
        let number = self.parsed.actions.len() + 1;
        if number > MAX_MOVES {
            return Err(GameTextError::TooLong { most: MAX_MOVES });
        }
        let refusal = |reason| GameTextError::Move { number, text: text.chars().take(20).collect(), reason };
        let mv = self.now.read_move(text).map_err(refusal)?;
        self.now = self.now.after(mv);
        self.parsed.actions.push(mv);
        Ok(())
    }

    fn has_moves(&self) -> bool {
        !self.parsed.actions.is_empty()
    }

    fn is_a_game(&self) -> bool {
        self.has_moves() || self.is_set_up || self.has_tags
    }

    /// Whether this token belongs to the next game.
    fn is_ended_by(&self, token: &Token) -> bool {
        match token {
            Token::Comment(_) | Token::Result(_) => false,
            _ if self.is_finished => true,
            Token::Tag(..) if self.are_tags_closed => true,
            Token::Tag(name, _) if name.eq_ignore_ascii_case("fen") => self.has_moves() || self.is_set_up,
            Token::Tag(name, _) => self.has_moves() || self.parsed.notes.tag(name).is_some(),
            Token::Fen(_) => self.has_moves() || self.is_set_up,
            _ => false,
        }
    }

    fn take(&mut self, token: Token) -> Result<(), GameTextError> {
        let ply = self.parsed.actions.len();
        let notes = &mut self.parsed.notes;
        match token {
            Token::Tag(name, value) => {
                self.has_tags = true;
                match name.to_ascii_lowercase().as_str() {
                    "fen" if value.trim().is_empty() => {}
                    "fen" => self.set_up(&value)?,
                    "result" => self.parsed.score = stated_by(&plain_text(&value)).flatten(),
                    other if IGNORED_TAGS.contains(&other) => {}
                    _ if notes.tags.len() == MAX_TAGS => return Err(GameTextError::TooManyTags { most: MAX_TAGS }),
                    _ => notes.tags.push((name, value)),
                }
            }
            Token::Comment(text) => match notes.comments.last_mut().filter(|(after, _)| *after == ply) {
                Some((_, earlier)) => *earlier += &format!("\n{text}"),
                None => notes.comments.push((ply, text)),
            },
            Token::Fen(fen) => self.set_up(&fen)?,
            Token::Move(text) => self.play(&text)?,
            Token::Result(score) => {
                self.parsed.score = score.or(self.parsed.score);
                self.is_finished = ply > 0;
                self.are_tags_closed = self.has_tags;
            }
        }
        Ok(())
    }
}

pub fn read(text: &str) -> Result<Vec<ParsedGame<Xiangqi>>, GameTextError> {
    let mut games = Vec::new();
    match read_into(text, &mut games) {
        Ok(()) if games.is_empty() => Err(GameTextError::Empty),
        Ok(()) => Ok(games),
        Err(cause @ GameTextError::TooManyGames { .. }) => Err(cause),
        Err(cause) if games.is_empty() => Err(cause),
        Err(cause) => Err(GameTextError::InGame { number: games.len() + 1, cause: cause.into() }),
    }
}

fn read_into(text: &str, games: &mut Vec<ParsedGame<Xiangqi>>) -> Result<(), GameTextError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut scanner = Scanner::new(&text);
    let mut builder = GameBuilder::default();
    let mut close = |builder: &mut GameBuilder| {
        let finished = std::mem::take(builder);
        if finished.is_a_game() {
            games.push(finished.parsed);
        }
        if games.len() > MAX_GAMES { Err(GameTextError::TooManyGames { most: MAX_GAMES }) } else { Ok(()) }
    };
    while let Some(tokens) = scanner.next_line()? {
        for token in tokens {
            if builder.is_ended_by(&token) {
                close(&mut builder)?;
            }
            builder.take(token)?;
        }
    }
    close(&mut builder)
}

//! Groups a text's tokens into games before any move is played, so that a bad game does not spoil the next.

use crate::notation::MAX_GAMES;
use crate::stated_result::StatedResult;
use crate::{GameError, Notation, Notes, ParsedCollection, ParsedGame};

/// A piece of a text. `E` is the game's error.
pub enum Token<E> {
    Tag(String, String),
    /// A starting position. A game has at most one.
    Position(String),
    /// A word that names a rule or a board. A game may have several.
    Heading(String),
    /// The move number at the start of a line.
    Number {
        is_first: bool,
    },
    /// A move, or whatever stands where one should.
    Move(String),
    Result(StatedResult),
    Comment(String),
    Remark(Remark),
    Fault(E),
}

/// A line of prose that is not marked as a comment: a title, a footer, or a note between moves.
pub struct Remark {
    pub text: String,
    /// What in the line looks like a move.
    pub moves: Vec<String>,
    pub follows_a_blank_line: bool,
}

impl Remark {
    /// Whether the line is too wordy to be a garbled move.
    fn is_a_sentence(&self) -> bool {
        let is_long =
            self.text.split_whitespace().count() > 2 || self.text.chars().filter(|c| !c.is_ascii()).count() > 4;
        is_long && !self.text.contains(char::is_numeric)
    }
}

/// The token for the move number that a line opens with. The `1...` before a second move is not the first.
pub fn leading_number<E>(line: &str) -> Option<Token<E>> {
    let line = line.trim_start_matches([' ', '\t', '(']);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: u32 = line[..line.len() - rest.len()].parse().ok()?;
    let dots = rest.chars().take_while(|c| ". ".contains(*c)).filter(|&c| c == '.').count();
    let is_a_reply = dots > 1 || rest.trim_start_matches(['.', ' ']).starts_with('…');
    Some(Token::Number { is_first: number == 1 && !is_a_reply })
}

/// A word, and the line that it stands on.
pub struct Word {
    pub line: usize,
    pub text: String,
}

impl Word {
    pub fn error<E>(&self, cause: E) -> GameError<E> {
        GameError { line: self.line, cause }
    }
}

/// One game's text, sorted but not checked.
#[derive(Default)]
pub struct Draft {
    /// The line that the game starts on.
    pub line: usize,
    /// The game's position, or its headings.
    pub setup: Vec<Word>,
    pub moves: Vec<Word>,
    pub result: Option<StatedResult>,
    pub notes: Notes,
}

/// What a game supplies to have its tokens grouped.
pub trait GameText: Notation {
    /// The error for a text with no game.
    const EMPTY: Self::Unreadable;
    /// The error for a text with more than [`MAX_GAMES`] games.
    const TOO_MANY_GAMES: Self::Unreadable;
    /// Whether tags with no position and no move are a game.
    const TAGS_MAKE_A_GAME: bool = false;

    /// The error for something that looks like a move, in a line that is not read as moves.
    fn stray_move(text: String) -> Self::Unreadable;
}

/// A draft's game, once its moves have been played.
pub type Played<G> = Result<ParsedGame<G>, GameError<<G as Notation>::Unreadable>>;

/// Reads every game of a text. Each token comes with its line, and `play` checks a draft by the rules.
pub fn read_games<G: GameText>(
    tokens: impl IntoIterator<Item = (usize, Token<G::Unreadable>)>,
    play: impl Fn(Draft) -> Played<G>,
) -> Result<ParsedCollection<G>, G::Unreadable> {
    let mut closed = Vec::new();
    let mut open = OpenGame::<G>::new();
    let mut remarks = Vec::new();
    let mut tokens = tokens.into_iter().peekable();
    loop {
        let (line, token) = match tokens.next() {
            Some((line, Token::Remark(remark))) => {
                remarks.push((line, remark));
                continue;
            }
            Some((_, Token::Comment(text))) => {
                open.add_comment(text);
                continue;
            }
            Some((line, token)) => (line, Some(token)),
            None => (0, None),
        };
        let do_moves_follow = matches!(tokens.peek(), Some((_, Token::Number { .. } | Token::Move(_))));
        let is_over = token.as_ref().is_none_or(|token| open.is_ended_by(token, &remarks, do_moves_follow, &play));
        if open.is_in_play() {
            open.add_remarks(std::mem::take(&mut remarks), token.as_ref(), is_over);
        } else if is_over && !open.has_moves() && open.is_a_game() {
            // These may be all the moves that its tags or its position had.
            open.check_titles(std::mem::take(&mut remarks), None);
        }
        if is_over {
            closed.push(std::mem::replace(&mut open, OpenGame::new()));
            closed.pop_if(|game| !game.is_a_game());
        }
        open.check_titles(std::mem::take(&mut remarks), token.as_ref());
        if closed.len() > MAX_GAMES {
            return Err(G::TOO_MANY_GAMES);
        }
        match token {
            Some(token) => open.add(line, token),
            None => break,
        }
    }
    if open.is_a_game() {
        closed.push(open);
    }
    if closed.is_empty() { Err(G::EMPTY) } else { Ok(closed.into_iter().map(|game| game.finish(&play)).collect()) }
}

/// A draft, and what is needed to tell where its text ends.
struct OpenGame<G: GameText> {
    draft: Draft,
    fault: Option<GameError<G::Unreadable>>,
    has_tags: bool,
    /// How many moves came before the last numbered line.
    moves_before_number: Option<usize>,
    has_later_number: bool,
    /// How many moves came before a result in the text, other than in a tag.
    moves_before_result: Option<usize>,
}

impl<G: GameText> OpenGame<G> {
    fn new() -> Self {
        Self {
            draft: Draft::default(),
            fault: None,
            has_tags: false,
            moves_before_number: None,
            has_later_number: false,
            moves_before_result: None,
        }
    }

    fn has_moves(&self) -> bool {
        !self.draft.moves.is_empty()
    }

    fn is_finished(&self) -> bool {
        self.moves_before_result.is_some_and(|moves| moves > 0)
    }

    fn is_in_play(&self) -> bool {
        self.has_moves() && !self.is_finished()
    }

    fn is_a_game(&self) -> bool {
        self.has_moves()
            || !self.draft.setup.is_empty()
            || self.fault.is_some()
            || (self.has_tags && G::TAGS_MAKE_A_GAME)
    }

    fn moves_since_number(&self) -> Option<usize> {
        self.moves_before_number.map(|before| self.draft.moves.len() - before)
    }

    /// Whether `token` belongs to the next game. `remarks` stand just before it.
    fn is_ended_by(
        &self,
        token: &Token<G::Unreadable>,
        remarks: &[(usize, Remark)],
        do_moves_follow: bool,
        play: impl Fn(Draft) -> Played<G>,
    ) -> bool {
        let is_set_up = !self.draft.setup.is_empty();
        let is_closed = self.moves_before_result.is_some() && self.is_a_game();
        match token {
            // Between a title and moves, a result is part of the next game's heading.
            Token::Result(_) => self.has_moves() && !remarks.is_empty() && do_moves_follow,
            Token::Comment(_) | Token::Remark(_) => false,
            _ if self.is_finished() => true,
            Token::Tag(name, _) if name.eq_ignore_ascii_case("fen") => self.has_moves() || is_closed || is_set_up,
            Token::Tag(name, _) => self.has_moves() || is_closed || self.draft.notes.tag(name).is_some(),
            Token::Position(_) => self.has_moves() || is_set_up,
            Token::Heading(_) => self.has_moves() || is_closed,
            Token::Number { is_first } => {
                let is_past_the_first = self.has_later_number || self.moves_since_number() > Some(2);
                *is_first && self.has_moves() && (is_past_the_first || !remarks.is_empty())
            }
            // With no number to go by, a title after a blank line starts a game if the move can open one.
            Token::Move(text) => {
                let is_a_reply = self.moves_since_number().is_some_and(|moves| moves % 2 == 1);
                let can_open = || {
                    let moves = vec![Word { line: 0, text: text.clone() }];
                    play(Draft { moves, ..Draft::default() }).is_ok()
                };
                let has_a_title = remarks.iter().any(|(_, remark)| remark.follows_a_blank_line);
                self.has_moves() && has_a_title && !self.has_tags && !is_a_reply && can_open()
            }
            Token::Fault(_) => false,
        }
    }

    /// Takes the remarks that follow this game's moves. One that may stand for a move spoils the game.
    fn add_remarks(&mut self, remarks: Vec<(usize, Remark)>, next: Option<&Token<G::Unreadable>>, is_over: bool) {
        let is_no_move_missing = match next {
            Some(Token::Number { .. }) if !is_over => self.moves_since_number().is_some_and(|moves| moves % 2 == 0),
            Some(_) => is_over,
            None => false,
        };
        let mut is_set_apart = false;
        for (line, remark) in remarks {
            is_set_apart |= remark.follows_a_blank_line;
            if let Some(text) = remark.moves.first() {
                self.add(line, Token::Fault(G::stray_move(shortened(text))));
            } else if !(is_set_apart || is_no_move_missing || remark.is_a_sentence()) {
                self.add(line, Token::Move(remark.text));
            } else if !is_over {
                self.add_comment(remark.text);
            }
        }
    }

    /// A title may mention one move, if what follows shows that the game starts after it.
    fn check_titles(&mut self, titles: Vec<(usize, Remark)>, next: Option<&Token<G::Unreadable>>) {
        for (line, title) in titles {
            let Some(mentioned) = title.moves.first() else { continue };
            let starts_after = match next {
                Some(Token::Tag(..) | Token::Position(_) | Token::Heading(_)) => true,
                Some(Token::Number { is_first }) => *is_first,
                Some(Token::Move(first)) => first.eq_ignore_ascii_case(mentioned),
                _ => false,
            };
            if title.moves.len() > 1 || !starts_after {
                self.add(line, Token::Fault(G::stray_move(shortened(mentioned))));
            }
        }
    }

    fn add(&mut self, line: usize, token: Token<G::Unreadable>) {
        if self.draft.line == 0 {
            self.draft.line = line;
        }
        match token {
            Token::Tag(name, value) => self.add_tag(line, name, value),
            Token::Position(text) | Token::Heading(text) => self.draft.setup.push(Word { line, text }),
            Token::Number { is_first } => {
                self.moves_before_number = Some(self.draft.moves.len());
                self.has_later_number |= !is_first && self.draft.moves.len() > 1;
            }
            Token::Move(text) => self.draft.moves.push(Word { line, text }),
            Token::Result(result) => {
                if result != StatedResult::Unfinished && !(self.is_finished() && self.draft.result.is_some()) {
                    self.draft.result = Some(result);
                }
                self.moves_before_result = Some(self.draft.moves.len());
            }
            Token::Comment(text) | Token::Remark(Remark { text, .. }) => self.add_comment(text),
            Token::Fault(cause) => _ = self.fault.get_or_insert(GameError { line, cause }),
        }
    }

    fn add_tag(&mut self, line: usize, name: String, value: String) {
        self.has_tags = true;
        match name.to_ascii_lowercase().as_str() {
            "fen" if value.trim().is_empty() => {}
            "fen" => self.draft.setup.push(Word { line, text: value }),
            "result" => match StatedResult::read_field(&value) {
                Some(StatedResult::Unfinished) => {}
                Some(result) => self.draft.result = Some(result),
                None => self.add_comment(format!("{name}: {value}")),
            },
            // One more than the limit shows that there were too many.
            _ if self.draft.notes.tags.len() > MAX_TAGS => {}
            _ => self.draft.notes.tags.push((name, value)),
        }
    }

    fn add_comment(&mut self, text: String) {
        let ply = self.draft.moves.len();
        let comments = &mut self.draft.notes.comments;
        match comments.last_mut().filter(|(after, _)| *after == ply) {
            Some((_, earlier)) => *earlier += &format!("\n{text}"),
            None => comments.push((ply, text)),
        }
    }

    /// Of a fault in the text and a move that cannot be played, the earlier is reported.
    fn finish(self, play: impl Fn(Draft) -> Played<G>) -> Played<G> {
        match (play(self.draft), self.fault) {
            (Err(error), Some(fault)) if error.line < fault.line => Err(error),
            (_, Some(fault)) => Err(fault),
            (played, None) => played,
        }
    }
}

/// The most tags that are kept for one game.
pub const MAX_TAGS: usize = 100;

/// The start of a word, for an error to quote.
pub fn shortened(text: &str) -> String {
    text.chars().take(20).collect()
}

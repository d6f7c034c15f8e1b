//! The game whose tokens are being read, and how to tell where its text ends.

use super::numbers::{PlacedNumber, could_come_next, first_misfit};
use super::{Aside, Draft, GameText, MAX_NESTING, MAX_TAGS, Number, Played, Remark, Token, Word, shortened};
use crate::GameError;
use crate::notation::MAX_MOVES;
use crate::stated_result::StatedResult;

/// Remarks, each with its line.
type Remarks = Vec<(usize, Remark)>;

pub struct OpenGame<G: GameText> {
    draft: Draft,
    fault: Option<GameError<G::Unreadable>>,
    /// Each number where it first came up.
    numbers: Vec<PlacedNumber>,
    /// How many moves came before the latest number, even if it was a repeat.
    moves_before_number: Option<usize>,
    /// How many moves came before a result in the text, other than in a tag.
    moves_before_result: Option<usize>,
    /// A result that a title or a footer mentions. Any stated one outranks it.
    mentioned_result: Option<StatedResult>,
    open_variations: usize,
    /// The line on which the outermost of them opened.
    variation_line: usize,
}

impl<G: GameText> OpenGame<G> {
    pub fn new() -> Self {
        Self {
            draft: Draft::default(),
            fault: None,
            numbers: Vec::new(),
            moves_before_number: None,
            moves_before_result: None,
            mentioned_result: None,
            open_variations: 0,
            variation_line: 0,
        }
    }

    pub fn is_a_game(&self) -> bool {
        self.has_moves()
            || !self.draft.setup.is_empty()
            || self.fault.is_some()
            || self.open_variations > 0
            || (self.draft.has_tags && G::TAGS_MAKE_A_GAME)
    }

    fn has_moves(&self) -> bool {
        !self.draft.moves.is_empty()
    }

    fn is_finished(&self) -> bool {
        self.moves_before_result.is_some_and(|moves| moves > 0)
    }

    fn moves_since_number(&self) -> Option<usize> {
        self.numbers.last().map(|number| self.draft.moves.len() - number.moves_before)
    }

    fn runs_on_with(&self, number: Number) -> bool {
        self.numbers.last().is_some_and(|last| number.value.checked_sub(last.value) == Some(1))
    }

    /// Takes a sign, a bracket or whatever is in a variation. Any other token is handed back.
    pub fn take_aside(&mut self, line: usize, token: Token<G::Unreadable>) -> Option<Token<G::Unreadable>> {
        let aside = match token {
            Token::Sign(sign) => Aside::Sign(sign),
            Token::Open => {
                if self.open_variations == 0 {
                    self.variation_line = line;
                } else if self.open_variations == MAX_NESTING {
                    self.add(line, Token::Fault(G::TOO_DEEP));
                }
                self.open_variations += 1;
                Aside::Open
            }
            Token::Close => {
                self.open_variations = self.open_variations.checked_sub(1)?;
                Aside::Close
            }
            token if self.open_variations == 0 => return Some(token),
            Token::Move(text) | Token::Position(text) | Token::Heading(text) => Aside::Move(Word { line, text }),
            Token::Comment(text) | Token::Remark(Remark { text, .. }) => Aside::Comment(text),
            Token::Number(_) | Token::Result(_) => return None,
            Token::Tag(..) | Token::Fault(_) => {
                self.close_variations();
                return Some(token);
            }
        };
        // A game with a fault is never built.
        if self.fault.is_none() {
            self.draft.asides.push((self.draft.moves.len(), aside));
        }
        None
    }

    /// A variation that is still open spoils its own game, and no other.
    fn close_variations(&mut self) {
        if std::mem::take(&mut self.open_variations) > 0 {
            self.add(self.variation_line, Token::Fault(G::BRACKETS));
        }
    }

    /// What a token stands for, given the game so far and the token after it. `None` is nothing.
    pub fn in_context(
        &self,
        line: usize,
        token: Token<G::Unreadable>,
        next: Option<&(usize, Token<G::Unreadable>)>,
    ) -> Option<Token<G::Unreadable>> {
        let is_due = |value| self.is_finished() || could_come_next(value, self.numbers.last(), self.draft.moves.len());
        match (token, next) {
            // Such a star is a bullet or a mark on a move.
            (Token::Result(StatedResult::Unfinished), Some((next_line, Token::Move(_)))) if *next_line == line => None,
            (Token::Result(StatedResult::Unfinished), Some((_, Token::Number(number))))
                if self.runs_on_with(*number) =>
            {
                None
            }
            (Token::Number(number), _) if number.is_bare && !number.is_first() && !is_due(number.value) => {
                Some(Token::Move(number.value.to_string()))
            }
            (token, _) => Some(token),
        }
    }

    /// Whether `token` belongs to the next game. `remarks` stand just before it.
    pub fn is_ended_by(
        &self,
        token: &Token<G::Unreadable>,
        remarks: &Remarks,
        do_moves_follow: bool,
        play: impl Fn(Draft) -> Played<G>,
    ) -> bool {
        let is_set_up = !self.draft.setup.is_empty();
        let is_closed = self.moves_before_result.is_some() && self.is_a_game();
        match token {
            // A result above moves heads them, if it follows a title or if this game's own stood above it too.
            Token::Result(_) => {
                let has_one_above = self.moves_before_result == Some(0) && self.draft.result.is_some();
                self.has_moves() && do_moves_follow && (has_one_above || !remarks.is_empty())
            }
            Token::Comment(_) | Token::Remark(_) | Token::Sign(_) | Token::Open | Token::Close => false,
            _ if self.is_finished() => true,
            Token::Tag(name, _) if name.eq_ignore_ascii_case("fen") => self.has_moves() || is_closed || is_set_up,
            Token::Tag(name, _) => self.has_moves() || is_closed || self.draft.notes.tag(name).is_some(),
            Token::Position(_) => self.has_moves() || is_set_up,
            Token::Heading(_) => self.has_moves() || is_closed,
            // Some lists give both moves of a round its number, and Markdown may give every line a 1.
            Token::Number(number) => {
                let is_a_repeat = self.numbers.len() == 1
                    && self.moves_before_number.is_some_and(|before| self.draft.moves.len() - before <= 2);
                number.is_first() && self.has_moves() && !(is_a_repeat && remarks.is_empty())
            }
            // With no number to go by, a title starts a game if the move after it can open one.
            Token::Move(text) => {
                let is_a_reply = self.moves_since_number().is_some_and(|moves| moves % 2 == 1);
                let can_open = || {
                    let moves = vec![Word { line: 0, text: text.clone() }];
                    play(Draft { moves, ..Draft::default() }).is_ok_and(|parsed| parsed.cuts.is_empty())
                };
                let has_a_title = remarks.iter().any(|(_, remark)| remark.may_start_titles());
                self.has_moves() && has_a_title && !self.draft.has_tags && !is_a_reply && can_open()
            }
            Token::Fault(_) => false,
        }
    }

    /// Takes the remarks that are this game's, and returns those that are titles of whatever `next` starts.
    /// One that may stand for a move spoils the game.
    pub fn take_remarks(
        &mut self,
        mut remarks: Remarks,
        next: Option<&Token<G::Unreadable>>,
        is_over: bool,
    ) -> Remarks {
        if is_over && !self.has_moves() && self.is_a_game() {
            // These may be all the moves that its tags or its position had.
            self.add_titles(remarks, None);
            return Vec::new();
        }
        if !self.has_moves() || self.is_finished() {
            return remarks;
        }
        let is_no_move_missing = match next {
            Some(Token::Number(number)) if !is_over => {
                self.moves_since_number().is_some_and(|moves| moves % 2 == usize::from(number.is_a_reply))
            }
            Some(_) => is_over,
            None => false,
        };
        let first_title =
            remarks.iter().rposition(|(_, remark)| remark.may_start_titles()).filter(|_| is_over && next.is_some());
        let mut is_set_apart = false;
        for (index, (line, remark)) in remarks.iter_mut().enumerate() {
            is_set_apart |= remark.follows_a_blank_line;
            let is_a_footer = is_over && first_title.is_none_or(|title| index < title);
            let result = StatedResult::find_in_footer(&remark.text).filter(|_| is_a_footer);
            self.mentioned_result = result.or(self.mentioned_result);
            let is_numbered = Number::opening(&remark.text).is_some_and(|(number, _)| self.runs_on_with(number));
            let is_harmless = is_set_apart || is_no_move_missing || result.is_some() || remark.is_no_move();
            if let Some(text) = std::mem::take(&mut remark.moves).first() {
                self.add(*line, Token::Fault(G::stray_move(shortened(text))));
            } else if !is_harmless || (is_numbered && first_title.is_none()) {
                self.add(*line, Token::Move(remark.text.clone()));
            } else if !is_over {
                self.add_comment(remark.text.clone());
            }
        }
        first_title.map(|title| remarks.split_off(title)).unwrap_or_default()
    }

    /// A title may mention one move, if what follows shows that the game starts after it.
    pub fn add_titles(&mut self, titles: Remarks, next: Option<&Token<G::Unreadable>>) {
        for (line, title) in titles {
            self.mentioned_result = StatedResult::find_in_title(&title.text).or(self.mentioned_result);
            let Some(mentioned) = title.moves.first() else { continue };
            let starts_after = match next {
                Some(Token::Tag(..) | Token::Position(_) | Token::Heading(_)) => true,
                Some(Token::Number(number)) => number.is_first(),
                Some(Token::Move(first)) => first.eq_ignore_ascii_case(mentioned),
                _ => false,
            };
            if title.moves.len() > 1 || !starts_after {
                self.add(line, Token::Fault(G::stray_move(shortened(mentioned))));
            }
        }
    }

    pub fn add(&mut self, line: usize, token: Token<G::Unreadable>) {
        if self.draft.line == 0 {
            self.draft.line = line;
        }
        match token {
            Token::Tag(name, value) => self.add_tag(line, name, value),
            Token::Position(text) | Token::Heading(text) => self.draft.setup.push(Word { line, text }),
            // One move past the limit is enough to show that there were too many.
            Token::Number(_) | Token::Move(_) if self.draft.moves.len() > MAX_MOVES => {}
            Token::Number(number) => {
                let moves_before = self.draft.moves.len();
                self.moves_before_number = Some(moves_before);
                self.numbers.pop_if(|last| moves_before == 0 && last.value != number.value);
                if self.numbers.last().is_none_or(|last| last.value != number.value) {
                    self.numbers.push(PlacedNumber { value: number.value, line, moves_before });
                }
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
            Token::Sign(_) | Token::Open | Token::Close => {}
        }
    }

    fn add_tag(&mut self, line: usize, name: String, value: String) {
        self.draft.has_tags = true;
        match name.to_ascii_lowercase().as_str() {
            "fen" if value.trim().is_empty() => {}
            "fen" => self.draft.setup.push(Word { line, text: value }),
            "result" | "结果" | "結果" => match StatedResult::read_field(&value) {
                Some(StatedResult::Unfinished) => {}
                Some(result) => self.draft.result = Some(result),
                None => self.add_comment(format!("{name}: {value}")),
            },
            // Enough are kept to show that there were too many, even after a game has dropped those that it ignores.
            _ if self.draft.notes.tags.len() > 2 * MAX_TAGS => {}
            _ => self.draft.notes.tags.push((name, value)),
        }
    }

    pub fn add_comment(&mut self, text: String) {
        let ply = self.draft.moves.len();
        let comments = &mut self.draft.notes.comments;
        match comments.last_mut().filter(|(after, _)| *after == ply) {
            Some((_, earlier)) => *earlier += &format!("\n{text}"),
            None => comments.push((ply, text)),
        }
    }

    /// Of a fault in the text and a move that cannot be played, the earlier is reported.
    pub fn finish(mut self, play: impl Fn(Draft) -> Played<G>) -> Played<G> {
        self.close_variations();
        let moves = self.draft.moves.len();
        if moves > 0 && self.moves_before_result.is_none() {
            let last_comment = self.draft.notes.comment(moves).and_then(StatedResult::read);
            self.draft.result = self.draft.result.or(last_comment).or(self.mentioned_result);
        }
        self.numbers.retain(|number| number.moves_before < moves);
        let misfit = first_misfit(&self.numbers).filter(|_| G::has_plain_numbers(&self.draft));
        let misnumbered = misfit.map(|number| GameError { line: number.line, cause: G::misnumbered(number.value) });
        match (play(self.draft), self.fault.or(misnumbered)) {
            (Err(error), Some(fault)) if error.line < fault.line => Err(error),
            (Ok(mut parsed), Some(fault)) if parsed.is_main_line_cut() && parsed.cuts[0].error.line < fault.line => {
                Err(parsed.cuts.swap_remove(0).error)
            }
            (_, Some(fault)) => Err(fault),
            (played, None) => played,
        }
    }
}

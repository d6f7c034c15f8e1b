//! Puzzles: win in so many moves.

mod attempt;
mod collection;

use std::str::FromStr;

use egui::{Button, Context, Grid, Key, Ui, vec2};
use shiziqi_ai::Stop;

use super::board_game::BoardGame;
use super::seats;
use crate::services::{Shell, Sound, Words, menus};
use crate::widgets::palette::GOLD;
use crate::widgets::panel::{self, Choice};
use crate::widgets::{Icon, dialog};
use attempt::{Attempt, Hint, State};
use collection::Collection;

#[cfg(test)]
pub use collection::embedded;

pub trait Puzzling: BoardGame + FromStr {
    /// A line for each, easiest first: the position, a tab, and the moves allowed.
    const PUZZLES: &'static str;
    /// The key of the sentence that says what a win is.
    const TASK: &'static str;

    fn winning_move(&self, moves: u8, stop: &Stop) -> Option<Self::Action>;

    /// The best reply, and whether it still loses within `moves`.
    fn defence(&self, moves: u8, stop: &Stop) -> Option<(Self::Action, bool)>;
}

/// What a puzzle's board is to show.
pub struct Posed<'a, G: Puzzling> {
    pub game: &'a G,
    pub is_playable: bool,
    pub hint: Option<G::Action>,
}

/// A move, or why there was none. The inner `None` is something harmless, such as picking up a stone.
pub type Try<G> = Result<<G as shiziqi_rules::Game>::Action, Option<<G as BoardGame>::Objection>>;

pub struct Puzzles<G: Puzzling> {
    collection: Collection<G>,
    number: usize,
    attempt: Attempt<G>,
    refused: Option<G::Objection>,
    choosing: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Open(usize),
    Hint,
    Choose,
    Leave,
}

impl<G: Puzzling> Puzzles<G> {
    /// Opens on the first unsolved puzzle.
    pub fn open(shell: &mut Shell) -> Option<Self> {
        let collection = Collection::open(shell);
        let number = collection.next_unsolved(0).unwrap_or(0);
        let attempt = Attempt::new(collection.puzzles.get(number)?);
        Some(Self { collection, number, attempt, refused: None, choosing: false })
    }

    /// `board` shows the game's own board, and says what the player did on it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        board: impl FnOnce(&mut Ui, Posed<G>, &mut Shell) -> Option<Try<G>>,
    ) -> Option<G::Exit> {
        let now = ui.input(|input| input.time);
        if let Some(reply) = self.attempt.poll(now) {
            shell.play(self.attempt.game.sound(reply));
        }
        let (is_playable, hint) = match &self.attempt.state {
            State::ToMove(Hint::Found(action)) => (true, Some(*action)),
            State::ToMove(_) => (true, None),
            State::Defending { not_before, .. } if now < *not_before => {
                ui.ctx().request_repaint_after_secs((not_before - now) as f32);
                (false, None)
            }
            _ => (false, None),
        };

        let command =
            self.show_status(ui, is_playable, shell).or_else(|| menus::pressed(ui, Key::H).then_some(Command::Hint));
        if let Some(tried) = board(ui, Posed { game: &self.attempt.game, is_playable, hint }, shell) {
            self.react(tried, now, shell);
        }
        match command.or_else(|| self.show_list(ui.ctx(), &shell.words))? {
            Command::Open(number) => {
                self.attempt = Attempt::new(&self.collection.puzzles[number]);
                (self.number, self.refused, self.choosing) = (number, None, false);
            }
            Command::Hint => self.attempt.ask_for_a_hint(&shell.wake),
            Command::Choose => self.choosing = true,
            Command::Leave => return Some(G::BACK),
        }
        None
    }

    fn react(&mut self, tried: Try<G>, now: f64, shell: &mut Shell) {
        self.refused = tried.err().flatten();
        if let Ok(step) = tried {
            self.attempt.play(step, now, &shell.wake);
            shell.play(self.attempt.game.sound(step));
            if matches!(self.attempt.state, State::Solved) {
                shell.play(Sound::Win);
                self.collection.mark_solved(self.number, shell);
            }
        }
    }

    fn show_status(&self, ui: &mut Ui, is_playable: bool, shell: &Shell) -> Option<Command> {
        let (words, count) = (&shell.words, self.collection.puzzles.len());
        let choice = |command, key, icon: Option<Icon>| Choice::new(command, words.say(key), icon);
        let again = choice(Command::Open(self.number), "try-again", Some(Icon::Again));
        let next = self.collection.next_unsolved(self.number + 1).unwrap_or((self.number + 1) % count);
        let goal = words.fill("puzzle-goal", [("moves", self.attempt.moves_left.into())]);
        let (first_row, headline, key) = match &self.attempt.state {
            State::Solved => {
                let next = choice(Command::Open(next), "next", Some(Icon::Play)).leading();
                (vec![next], words.say("puzzle-solved"), "puzzle-solved-body")
            }
            State::Failed => (vec![again.leading()], words.say("puzzle-failed"), "puzzle-failed-body"),
            State::Defending { .. } => (vec![again], String::new(), "state-thinking"),
            State::ToMove(hint) => {
                let key = match hint {
                    Hint::Seeking(_) => "state-thinking",
                    _ if self.attempt.has_begun => "puzzle-going-well",
                    _ => G::TASK,
                };
                (vec![choice(Command::Hint, "hint", Some(Icon::Question)), again], goal, key)
            }
        };
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.attempt.game, G::SEATS[0], is_playable, shell);
            column
                .plaque(&words.fill("puzzle-number", [("number", (self.number + 1).into()), ("count", count.into())]));
            let ways_out =
                vec![choice(Command::Choose, "puzzle-list", None), choice(Command::Leave, "back-to-game", None)];
            let chosen = column.buttons(vec![first_row, ways_out]);
            column.message(&headline, &self.refused.map_or_else(|| words.say(key), |error| G::objection(error, words)));
            chosen
        })
    }

    /// A row of puzzles for each length.
    fn show_list(&mut self, ctx: &Context, words: &Words) -> Option<Command> {
        if !self.choosing {
            return None;
        }
        let (puzzles, mut chosen) = (self.collection.puzzles.iter().zip(0..).collect::<Vec<_>>(), None);
        let solved = puzzles.iter().filter(|(puzzle, _)| self.collection.is_solved(puzzle)).count();
        self.choosing = dialog::page(ctx, &words.say("puzzle-list"), 720.0, &words.say("close"), |ui| {
            ui.label(words.fill("puzzle-tally", [("solved", solved.into()), ("count", puzzles.len().into())]));
            ui.spacing_mut().button_padding.x = 2.0;
            Grid::new("puzzles").spacing([4.0, 6.0]).show(ui, |ui| {
                for row in puzzles.chunk_by(|a, b| a.0.moves == b.0.moves) {
                    ui.label(words.fill("puzzle-goal", [("moves", row[0].0.moves.into())]) + "  ");
                    for &(puzzle, number) in row {
                        let button = match self.collection.is_solved(puzzle) {
                            true => Button::new(format!("★{}", number + 1)).fill(GOLD),
                            false => Button::new((number + 1).to_string()),
                        };
                        if ui.add_sized(vec2(47.0, 30.0), button).clicked() {
                            chosen = Some(Command::Open(number));
                        }
                    }
                    ui.end_row();
                }
            });
        });
        chosen
    }
}

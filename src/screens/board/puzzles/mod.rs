//! Puzzles: win in so many moves.

mod attempt;
mod collection;

use std::str::FromStr;

use egui::{Button, Context, Grid, Key, Ui, vec2};
use shiziqi_ai::Stop;

use super::board_game::BoardGame;
use super::seats;
use crate::services::{Services, Sound, Translator, menus};
use crate::widgets::palette::GOLD;
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, dialog};
use attempt::{Attempt, Hint, State};
use collection::Collection;

#[cfg(test)]
pub use collection::embedded;

pub trait HasPuzzles: BoardGame + FromStr {
    /// A line for each, easiest first: the position, a tab, and the moves allowed.
    const PUZZLES: &'static str;
    /// The key of the sentence that says what a win is.
    const TASK: &'static str;

    fn winning_move(&self, moves: u8, stop: &Stop) -> Option<Self::Action>;

    /// The best reply, and whether it still loses within `moves`.
    fn defence(&self, moves: u8, stop: &Stop) -> Option<(Self::Action, bool)>;
}

/// What a puzzle's board is to show.
pub struct Posed<'a, G: HasPuzzles> {
    pub game: &'a G,
    pub is_playable: bool,
    pub hint: Option<G::Action>,
}

/// A move, or why there was none. The inner `None` is something harmless, such as picking up a stone.
pub type Try<G> = Result<<G as shiziqi_rules::Game>::Action, Option<<G as BoardGame>::MoveRejection>>;

pub struct Puzzles<G: HasPuzzles> {
    collection: Collection<G>,
    number: usize,
    attempt: Attempt<G>,
    refused: Option<G::MoveRejection>,
    choosing: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Open(usize),
    Hint,
    Choose,
    Leave,
}

impl<G: HasPuzzles> Puzzles<G> {
    /// Opens on the first unsolved puzzle.
    pub fn open(services: &mut Services) -> Option<Self> {
        let collection = Collection::open(services);
        let number = collection.next_unsolved(0).unwrap_or(0);
        let attempt = Attempt::new(collection.puzzles.get(number)?);
        Some(Self { collection, number, attempt, refused: None, choosing: false })
    }

    /// `board` shows the game's own board, and says what the player did on it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        board: impl FnOnce(&mut Ui, Posed<G>, &mut Services) -> Option<Try<G>>,
    ) -> Option<G::Exit> {
        let now = ui.input(|input| input.time);
        if let Some(reply) = self.attempt.poll(now) {
            services.play(self.attempt.game.sound(reply));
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
            self.show_status(ui, is_playable, services).or_else(|| menus::pressed(ui, Key::H).then_some(Command::Hint));
        if let Some(tried) = board(ui, Posed { game: &self.attempt.game, is_playable, hint }, services) {
            self.react(tried, now, services);
        }
        match command.or_else(|| self.show_list(ui.ctx(), &services.translator))? {
            Command::Open(number) => {
                self.attempt = Attempt::new(&self.collection.puzzles[number]);
                (self.number, self.refused, self.choosing) = (number, None, false);
            }
            Command::Hint => self.attempt.ask_for_a_hint(&services.wake),
            Command::Choose => self.choosing = true,
            Command::Leave => return Some(G::BACK),
        }
        None
    }

    fn react(&mut self, tried: Try<G>, now: f64, services: &mut Services) {
        self.refused = tried.err().flatten();
        if let Ok(mv) = tried {
            self.attempt.play(mv, now, &services.wake);
            services.play(self.attempt.game.sound(mv));
            if matches!(self.attempt.state, State::Solved) {
                services.play(Sound::Win);
                self.collection.mark_solved(self.number, services);
            }
        }
    }

    fn show_status(&self, ui: &mut Ui, is_playable: bool, services: &Services) -> Option<Command> {
        let (translator, count) = (&services.translator, self.collection.puzzles.len());
        let choice = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let again = choice(Command::Open(self.number), "try-again", Some(Icon::Again));
        let next = self.collection.next_unsolved(self.number + 1).unwrap_or((self.number + 1) % count);
        let goal = translator.format("puzzle-goal", [("moves", self.attempt.moves_left.into())]);
        let (first_row, headline, key) = match &self.attempt.state {
            State::Solved => {
                let next = choice(Command::Open(next), "next", Some(Icon::Play)).primary();
                (vec![next], translator.text("puzzle-solved"), "puzzle-solved-body")
            }
            State::Failed => (vec![again.primary()], translator.text("puzzle-failed"), "puzzle-failed-body"),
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
            seats::show_plain(&mut column, &self.attempt.game, G::SEATS[0], is_playable, services);
            column.heading(
                &translator.format("puzzle-number", [("number", (self.number + 1).into()), ("count", count.into())]),
            );
            let ways_out =
                vec![choice(Command::Choose, "puzzle-list", None), choice(Command::Leave, "back-to-game", None)];
            let chosen = column.buttons(vec![first_row, ways_out]);
            column.message(
                &headline,
                &self.refused.map_or_else(|| translator.text(key), |error| G::objection(error, translator)),
            );
            chosen
        })
    }

    /// A row of puzzles for each length.
    fn show_list(&mut self, ctx: &Context, translator: &Translator) -> Option<Command> {
        if !self.choosing {
            return None;
        }
        let (puzzles, mut chosen) = (self.collection.puzzles.iter().zip(0..).collect::<Vec<_>>(), None);
        let solved = puzzles.iter().filter(|(puzzle, _)| self.collection.is_solved(puzzle)).count();
        self.choosing = dialog::page(ctx, &translator.text("puzzle-list"), 720.0, &translator.text("close"), |ui| {
            ui.label(translator.format("puzzle-tally", [("solved", solved.into()), ("count", puzzles.len().into())]));
            ui.spacing_mut().button_padding.x = 2.0;
            Grid::new("puzzles").spacing([4.0, 6.0]).show(ui, |ui| {
                for row in puzzles.chunk_by(|a, b| a.0.moves == b.0.moves) {
                    ui.label(translator.format("puzzle-goal", [("moves", row[0].0.moves.into())]) + "  ");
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

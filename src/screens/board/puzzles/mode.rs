use egui::{Button, Context, Grid, Key, Ui, vec2};

use super::ability::HasPuzzles;
use super::attempt::{Attempt, Hint, State};
use super::collection::Collection;
use crate::screens::board::analysis::Analyser;
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::mode::{Destination, Mode};
use crate::screens::board::seats;
use crate::screens::board::view::{BoardInput, MoveRejection, Scene};
use crate::services::{Services, Sound, Translator};
use crate::widgets::palette::GOLD;
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, dialog, menus};

pub struct PuzzleMode<G: HasPuzzles> {
    collection: Collection<G>,
    number: usize,
    attempt: Attempt<G>,
    rejection: Option<MoveRejection>,
    choosing: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Open(usize),
    Hint,
    Choose,
    Leave,
}

impl<G: HasPuzzles> Mode<G> for PuzzleMode<G> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        _: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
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
        let scene = Scene { is_playable, hint, ..Scene::of(&self.attempt.game, G::SEATS[0]) };
        if let Some(input) = board.show(ui, &scene, services) {
            self.react(input, now, services);
        }
        match command.or_else(|| self.show_list(ui.ctx(), &services.translator))? {
            Command::Open(number) => {
                self.attempt = Attempt::new(&self.collection.puzzles[number]);
                self.number = number;
                self.rejection = None;
                self.choosing = false;
            }
            Command::Hint => self.attempt.ask_for_a_hint(&services.wake),
            Command::Choose => self.choosing = true,
            Command::Leave => return Some(Destination::Game),
        }
        None
    }
}

impl<G: HasPuzzles> PuzzleMode<G> {
    /// Opens on the first unsolved puzzle.
    pub fn open(services: &mut Services) -> Option<Self> {
        let collection = Collection::open(services);
        let number = collection.next_unsolved(0).unwrap_or(0);
        let attempt = Attempt::new(collection.puzzles.get(number)?);
        Some(Self { collection, number, attempt, rejection: None, choosing: false })
    }

    fn react(&mut self, input: BoardInput<G::Action>, now: f64, services: &mut Services) {
        self.rejection = input.rejection();
        if let BoardInput::Played(mv) = input {
            self.attempt.play(mv, now, &services.wake);
            services.play(self.attempt.game.sound(mv));
            if matches!(self.attempt.state, State::Solved) {
                services.play(Sound::Win);
                self.collection.mark_solved(self.number, services);
            }
        }
    }

    fn show_status(&self, ui: &mut Ui, is_playable: bool, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let count = self.collection.puzzles.len();
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let again = button(Command::Open(self.number), "try-again", Some(Icon::Again));
        let next = self.collection.next_unsolved(self.number + 1).unwrap_or((self.number + 1) % count);
        let goal = translator.format("puzzle-goal", [("moves", self.attempt.moves_left.into())]);
        let (first_row, headline, key) = match &self.attempt.state {
            State::Solved => {
                let next = button(Command::Open(next), "next", Some(Icon::Play)).primary();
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
                (vec![button(Command::Hint, "hint", Some(Icon::Question)), again], goal, key)
            }
        };
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.attempt.game, G::SEATS[0], is_playable, services);
            column.heading(
                &translator.format("puzzle-number", [("number", (self.number + 1).into()), ("count", count.into())]),
            );
            let exits =
                vec![button(Command::Choose, "puzzle-list", None), button(Command::Leave, "back-to-game", None)];
            let chosen = column.buttons(vec![first_row, exits]);
            column.message(
                &headline,
                &self.rejection.map_or_else(|| translator.text(key), |rejection| rejection.text(translator)),
            );
            chosen
        })
    }

    /// A row of puzzles for each length.
    fn show_list(&mut self, ctx: &Context, translator: &Translator) -> Option<Command> {
        if !self.choosing {
            return None;
        }
        let puzzles: Vec<_> = self.collection.puzzles.iter().zip(0..).collect();
        let mut chosen = None;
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

//! Puzzles: win in so many moves.

mod attempt;
mod collection;

use egui::{Button, Context, Grid, Key, Ui, vec2};
use shiziqi_rules::shiziqi::{MoveError, Side};

use super::board::{BoardView, Gesture, Scene};
use super::{Exit, names, seats, sound_of};
use crate::look::palette::{GOLD, GREEN};
use crate::look::panel::{self, Choice};
use crate::look::{Icon, dialog};
use crate::shell::{Shell, Sound, Words, menus};
use attempt::{Attempt, Hint, State};
use collection::Collection;

pub struct Puzzles {
    collection: Collection,
    number: usize,
    attempt: Attempt,
    refused: Option<MoveError>,
    choosing: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Open(usize),
    Hint,
    Choose,
    Leave,
}

impl Puzzles {
    /// Opens on the first unsolved puzzle.
    pub fn open(shell: &mut Shell) -> Option<Self> {
        let collection = Collection::open(shell);
        let number = collection.next_unsolved(0).unwrap_or(0);
        let attempt = Attempt::new(*collection.puzzles.get(number)?);
        Some(Self { collection, number, attempt, refused: None, choosing: false })
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, shell: &mut Shell) -> Option<Exit> {
        let now = ui.input(|input| input.time);
        if let Some(reply) = self.attempt.poll(now) {
            shell.play(sound_of(reply));
        }
        let mut scene = Scene::of(self.attempt.position, self.attempt.last, Side::Black);
        match &self.attempt.state {
            State::ToMove(hint) => {
                scene.movable = Some(self.attempt.position);
                scene.arrows.extend(if let Hint::Found(step) = hint { Some((*step, GREEN)) } else { None });
            }
            State::Defending { not_before, .. } if now < *not_before => {
                ui.ctx().request_repaint_after_secs((not_before - now) as f32);
            }
            _ => {}
        }

        let command =
            self.show_status(ui, &scene, shell).or_else(|| menus::pressed(ui, Key::H).then_some(Command::Hint));
        if let Some(gesture) = view.show(ui, &scene, shell) {
            self.react(gesture, now, shell);
        }
        match command.or_else(|| self.show_list(ui.ctx(), &shell.words))? {
            Command::Open(number) => {
                self.attempt = Attempt::new(self.collection.puzzles[number]);
                (self.number, self.refused, self.choosing) = (number, None, false);
            }
            Command::Hint => self.attempt.ask_for_a_hint(&shell.wake),
            Command::Choose => self.choosing = true,
            Command::Leave => return Some(Exit::Back),
        }
        None
    }

    fn react(&mut self, gesture: Gesture, now: f64, shell: &mut Shell) {
        self.refused = if let Gesture::Refused(error) = gesture { Some(error) } else { None };
        if let Gesture::Moved(step) = gesture {
            shell.play(sound_of(step));
            self.attempt.play(step, now, &shell.wake);
            if matches!(self.attempt.state, State::Solved) {
                shell.play(Sound::Win);
                let puzzle = self.collection.puzzles[self.number];
                self.collection.mark_solved(&puzzle, shell);
            }
        }
    }

    fn show_status(&self, ui: &mut Ui, scene: &Scene, shell: &Shell) -> Option<Command> {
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
                    _ if self.attempt.last.is_some() => "puzzle-going-well",
                    _ => "puzzle-task",
                };
                (vec![choice(Command::Hint, "hint", Some(Icon::Question)), again], goal, key)
            }
        };
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, scene, shell);
            column
                .plaque(&words.fill("puzzle-number", [("number", (self.number + 1).into()), ("count", count.into())]));
            let ways_out =
                vec![choice(Command::Choose, "puzzle-list", None), choice(Command::Leave, "back-to-game", None)];
            let chosen = column.buttons(vec![first_row, ways_out]);
            column
                .message(&headline, &self.refused.map_or_else(|| words.say(key), |error| names::refusal(error, words)));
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

//! Five in a row's screen and its menus.

mod board;
mod board_game;
mod game;
mod puzzles;
mod rules_page;
mod setup;
mod texts;

use egui::{Context, Key, Ui};
use shiziqi_play::Intent;
use shiziqi_rules::gomoku::{Action, Foul, Gomoku, MoveError, Seat};
use shiziqi_rules::{Game, Notation};

use crate::screens::board::analysis::{Leaving, Review, Study};
use crate::screens::board::puzzles::Puzzles;
use crate::screens::board::{BoardGame, Command, EnginePicker, Parlour, Rival};
use crate::screens::{Entry, Screen};
use crate::services::{Settings, Shell, Words, menus};
use board::{BoardView, Scene};
pub use setup::Setup;

pub const ENTRY: Entry =
    Entry { name: Gomoku::NAME, title: "game-gomoku", open: GomokuScreen::open, claims: Gomoku::claims };

struct GomokuScreen {
    parlour: Parlour<Gomoku>,
    /// While there is one, the game waits behind it as it was.
    detour: Option<Detour>,
    view: BoardView,
    engine_picker: EnginePicker,
}

enum Detour {
    Puzzles(Puzzles<Gomoku>),
    Review(Review<Gomoku>),
    Study(Study<Gomoku>),
}

/// Where to go from the game or from a detour.
pub enum Exit {
    Leave(Leaving<Gomoku>),
    Puzzles,
    Review,
    Study,
}

/// Why a click made no move.
#[derive(Clone, Copy)]
pub enum Objection {
    Rule(MoveError),
    Forbidden(Foul),
}

impl Screen for GomokuScreen {
    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.settings_menu(ui, shell);
        if let Some(exit) = self.parlour.menus(ui, || self.view.game().map(Gomoku::write_position), shell) {
            self.take(exit, shell);
        }
        menus::menu(ui, shell.words.say("menu-learn"), |ui| {
            for (key, command, enabled) in [
                ("puzzles-five", Command::Leave(Exit::Puzzles), true),
                ("review-game", Command::Leave(Exit::Review), self.parlour.game.is_over()),
                ("analyse-here", Command::Consult(Exit::Study), true),
            ] {
                if menus::item(ui, shell.words.say(key), "", enabled) {
                    self.request(command, shell);
                }
            }
        });
        shell.settings.show_numbers ^= menus::pressed(ui, Key::N);
    }

    fn display_items(&self, ui: &mut Ui, words: &Words, settings: &mut Settings) {
        menus::board_items(ui, words, settings, |ui, settings| {
            _ = menus::switch(ui, words.say("show-numbers"), &mut settings.show_numbers)
        });
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.parlour.begin_frame(ui, self.detour.is_some(), shell);
        let view = &mut self.view;
        let exit = match &mut self.detour {
            None => self.parlour.game.show(ui, view, shell),
            Some(Detour::Puzzles(puzzles)) => puzzles.show(ui, shell, |ui, posed, shell| {
                view.show(
                    ui,
                    &Scene { is_playable: posed.is_playable, hint: posed.hint, ..Scene::of(posed.game) },
                    shell,
                )
            }),
            Some(Detour::Review(review)) => review
                .show(ui, shell, |ui, game, fault, shell| {
                    let (mistake, hint) =
                        (fault.and_then(|(played, _)| played.stone()), fault.map(|(_, better)| better));
                    view.show(ui, &Scene { mistake, hint, ..Scene::of(game) }, shell);
                })
                .map(Exit::Leave),
            Some(Detour::Study(study)) => study
                .show(ui, shell, |ui, game, line, shell| {
                    let (is_playable, hint) = (game.outcome().is_none(), line.first().copied());
                    let line = &line.iter().filter_map(|action| action.stone()).collect::<Vec<_>>();
                    view.show(ui, &Scene { is_playable, hint, line, ..Scene::of(game) }, shell)
                })
                .map(Exit::Leave),
        };
        for exit in [exit, self.parlour.attend(ui, self.view.frame(), shell)].into_iter().flatten() {
            self.take(exit, shell);
            ui.ctx().request_repaint();
        }
        self.parlour.end_frame(ui, shell);
    }

    fn show_rules(&self, ctx: &Context, shell: &Shell) -> bool {
        rules_page::show(ctx, &shell.words)
    }

    fn title(&self, words: &Words) -> String {
        words.fill("window-title-five", [("moves", self.parlour.game.game().stones().len().into())])
    }

    /// A detour is left too, since it may be keeping every core busy.
    fn leave(&mut self, shell: &mut Shell) {
        self.detour = None;
        self.parlour.leave(shell);
    }
}

impl GomokuScreen {
    fn open(shell: &mut Shell) -> Box<dyn Screen> {
        Box::new(Self {
            parlour: Parlour::open(shell),
            detour: None,
            view: BoardView::default(),
            engine_picker: EnginePicker::default(),
        })
    }

    fn settings_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut setup, locked) = (self.parlour.game.setup().clone(), self.parlour.game.settings_are_locked());
        let wants_an_engine = setup::menu(ui, shell, &mut setup, locked);
        if let Some(engine) = self.engine_picker.pick(wants_an_engine, "kind-engine", shell) {
            // If play began while the dialog was open, the engine waits for the next game.
            let setup = if locked { &mut shell.settings.gomoku } else { &mut setup };
            (setup.engine, setup.opponent) = (Some(engine), Rival::Engine);
        }
        if setup != *self.parlour.game.setup() {
            self.detour = None;
            self.parlour.game.change_setup(setup, shell);
        }
    }

    fn request(&mut self, command: Command<Gomoku>, shell: &mut Shell) {
        if let Some(exit) = self.parlour.game.request(command, shell) {
            self.take(exit, shell);
        }
    }

    fn take(&mut self, exit: Exit, shell: &mut Shell) {
        let game = &self.parlour.game;
        self.detour = match exit {
            Exit::Leave(Leaving::Back) => None,
            // If the game asks first and the answer is no, the detour is still there.
            Exit::Leave(Leaving::PlayFrom(start)) => return self.request(Command::PlayFrom(*start), shell),
            Exit::Leave(Leaving::Retry(ply)) => return self.request(Command::Play(Intent::Seek(ply)), shell),
            Exit::Puzzles => Puzzles::open(shell).map(Detour::Puzzles),
            Exit::Review => Some(Detour::Review(Review::new(game, shell))),
            Exit::Study => Some(Detour::Study(study(self.view.game().unwrap_or(game.game())))),
        };
    }
}

/// Undo takes off every stone, even those that the game began with.
fn study(game: &Gomoku) -> Study<Gomoku> {
    let (mut shorter, mut earlier) = (Gomoku::new(game.position().rule(), game.position().board()), Vec::new());
    for &stone in game.stones() {
        earlier.push(shorter.clone());
        shorter.replay(Action::Place(stone)).ok();
    }
    Study::new(game.without_swap(), earlier, Seat::First)
}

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
use crate::screens::board::{BoardGame, BoardScreen, Command, EnginePicker, OpponentChoice};
use crate::screens::{GameEntry, Screen};
use crate::services::{Services, Settings, Translator, menus};
use board::{BoardView, Scene};
pub use setup::Setup;

pub const ENTRY: GameEntry = GameEntry {
    name: Gomoku::NAME,
    title: "game-gomoku",
    translations: crate::services::translations!("gomoku"),
    open: GomokuScreen::open,
    claims: Gomoku::claims,
};

struct GomokuScreen {
    screen: BoardScreen<Gomoku>,
    /// While there is one, the game waits behind it as it was.
    mode: Option<Mode>,
    view: BoardView,
    engine_picker: EnginePicker,
}

enum Mode {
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
pub enum MoveRejection {
    Rule(MoveError),
    Forbidden(Foul),
}

impl Screen for GomokuScreen {
    fn menus(&mut self, ui: &mut Ui, services: &mut Services) {
        self.settings_menu(ui, services);
        if let Some(exit) = self.screen.menus(ui, || self.view.game().map(Gomoku::write_position), services) {
            self.take(exit, services);
        }
        menus::menu(ui, services.translator.text("menu-learn"), |ui| {
            for (key, command, enabled) in [
                ("puzzles-five", Command::Leave(Exit::Puzzles), true),
                ("review-game", Command::Leave(Exit::Review), self.screen.game.is_over()),
                ("analyse-here", Command::Consult(Exit::Study), true),
            ] {
                if menus::item(ui, services.translator.text(key), "", enabled) {
                    self.request(command, services);
                }
            }
        });
        services.settings.show_numbers ^= menus::pressed(ui, Key::N);
    }

    fn display_items(&self, ui: &mut Ui, translator: &Translator, settings: &mut Settings) {
        menus::board_items(ui, translator, settings, |ui, settings| {
            _ = menus::switch(ui, translator.text("show-numbers"), &mut settings.show_numbers)
        });
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        self.screen.begin_frame(ui, self.mode.is_some(), services);
        let view = &mut self.view;
        let exit = match &mut self.mode {
            None => self.screen.game.show(ui, view, services),
            Some(Mode::Puzzles(puzzles)) => puzzles.show(ui, services, |ui, posed, services| {
                view.show(
                    ui,
                    &Scene { is_playable: posed.is_playable, hint: posed.hint, ..Scene::of(posed.game) },
                    services,
                )
            }),
            Some(Mode::Review(review)) => review
                .show(ui, services, |ui, game, fault, services| {
                    let (mistake, hint) =
                        (fault.and_then(|(played, _)| played.stone()), fault.map(|(_, better)| better));
                    view.show(ui, &Scene { mistake, hint, ..Scene::of(game) }, services);
                })
                .map(Exit::Leave),
            Some(Mode::Study(study)) => study
                .show(ui, services, |ui, game, line, services| {
                    let (is_playable, hint) = (game.outcome().is_none(), line.first().copied());
                    let line = &line.iter().filter_map(|action| action.stone()).collect::<Vec<_>>();
                    view.show(ui, &Scene { is_playable, hint, line, ..Scene::of(game) }, services)
                })
                .map(Exit::Leave),
        };
        for exit in [exit, self.screen.attend(ui, self.view.frame(), services)].into_iter().flatten() {
            self.take(exit, services);
            ui.ctx().request_repaint();
        }
        self.screen.end_frame(ui, services);
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        rules_page::show(ctx, &services.translator)
    }

    fn title(&self, translator: &Translator) -> String {
        translator.format("window-title-five", [("moves", self.screen.game.game().stones().len().into())])
    }

    /// A detour is left too, since it may be keeping every core busy.
    fn leave(&mut self, services: &mut Services) {
        self.mode = None;
        self.screen.leave(services);
    }
}

impl GomokuScreen {
    fn open(services: &mut Services) -> Box<dyn Screen> {
        Box::new(Self {
            screen: BoardScreen::open(services),
            mode: None,
            view: BoardView::default(),
            engine_picker: EnginePicker::default(),
        })
    }

    fn settings_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let (mut setup, locked) = (self.screen.game.setup().clone(), self.screen.game.settings_are_locked());
        let wants_an_engine = setup::menu(ui, services, &mut setup, locked);
        if let Some(engine) = self.engine_picker.pick(wants_an_engine, "kind-engine", services) {
            // If play began while the dialog was open, the engine waits for the next game.
            let setup = if locked { &mut services.settings.gomoku } else { &mut setup };
            (setup.engine, setup.opponent) = (Some(engine), OpponentChoice::Engine);
        }
        if setup != *self.screen.game.setup() {
            self.mode = None;
            self.screen.game.change_setup(setup, services);
        }
    }

    fn request(&mut self, command: Command<Gomoku>, services: &mut Services) {
        if let Some(exit) = self.screen.game.request(command, services) {
            self.take(exit, services);
        }
    }

    fn take(&mut self, exit: Exit, services: &mut Services) {
        let game = &self.screen.game;
        self.mode = match exit {
            Exit::Leave(Leaving::Back) => None,
            // If the game asks first and the answer is no, the detour is still there.
            Exit::Leave(Leaving::PlayFrom(start)) => return self.request(Command::PlayFrom(*start), services),
            Exit::Leave(Leaving::Retry(ply)) => return self.request(Command::Play(Intent::Seek(ply)), services),
            Exit::Puzzles => Puzzles::open(services).map(Mode::Puzzles),
            Exit::Review => Some(Mode::Review(Review::new(game, services))),
            Exit::Study => Some(Mode::Study(study(self.view.game().unwrap_or(game.game())))),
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

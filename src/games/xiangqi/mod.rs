//! Xiangqi's screen and its menus.

mod board;
mod board_game;
mod editor;
mod game;
mod rules_page;
mod setup;
mod texts;

use egui::{Context, Ui};
use shiziqi_play::Intent;
use shiziqi_rules::xiangqi::{MoveError, Position, Xiangqi};
use shiziqi_rules::{Game, Notation};

use crate::screens::board::analysis::{Leaving, Review, Study};
use crate::screens::board::{BoardGame, BoardScreen, Command, EnginePicker, OpponentChoice};
use crate::screens::{GameEntry, Screen};
use crate::services::{Services, Settings, Translator, menus};
use board::{BoardView, Scene};
use editor::Editor;
pub use setup::{Looks, Setup};

pub const ENTRY: GameEntry = GameEntry {
    name: Xiangqi::NAME,
    title: "game-xiangqi",
    translations: crate::services::translations!("xiangqi"),
    open: XiangqiScreen::open,
    claims: Xiangqi::claims,
};

struct XiangqiScreen {
    screen: BoardScreen<Xiangqi>,
    /// While there is one, the game waits behind it as it was.
    mode: Option<Mode>,
    view: BoardView,
    opponent_picker: EnginePicker,
    analyst_picker: EnginePicker,
}

enum Mode {
    Review(Review<Xiangqi>),
    Study(Study<Xiangqi>),
    Editor(Box<Editor>),
}

/// Where to go from the game or from a detour.
pub enum Exit {
    Leave(Leaving<Xiangqi>),
    Review,
    Edit,
    /// From a position that was set up, or else from the game as it is shown.
    Study(Option<Box<Position>>),
}

/// Why a click made no move.
#[derive(Clone, Copy)]
pub enum MoveRejection {
    Rule(MoveError),
    MustMove,
    MustCapture,
}

impl Screen for XiangqiScreen {
    fn menus(&mut self, ui: &mut Ui, services: &mut Services) {
        self.settings_menu(ui, services);
        if let Some(exit) = self.screen.menus(ui, || self.view.game().map(Xiangqi::write_position), services) {
            self.take(exit, services);
        }
        let (mut wants_an_analyst, analyst) = (false, services.settings.xiangqi_looks.analyst.clone());
        menus::menu(ui, services.translator.text("menu-learn"), |ui| {
            for (key, command, enabled) in [
                ("review-game", Command::Leave(Exit::Review), self.screen.game.is_over()),
                ("analyse-here", Command::Consult(Exit::Study(None)), true),
                ("editor", Command::Consult(Exit::Edit), true),
            ] {
                if menus::item(ui, services.translator.text(key), "", enabled) {
                    self.request(command, services);
                }
            }
            ui.separator();
            wants_an_analyst = setup::analyst_items(ui, services);
        });
        if let Some(analyst) = self.analyst_picker.pick(wants_an_analyst, "kind-xiangqi-engine", services) {
            services.settings.xiangqi_looks.analyst = Some(analyst);
        }
        if services.settings.xiangqi_looks.analyst != analyst {
            self.screen.game.coaching = Default::default();
        }
    }

    fn display_items(&self, ui: &mut Ui, translator: &Translator, settings: &mut Settings) {
        menus::board_items(ui, translator, settings, |ui, settings| setup::display_items(ui, translator, settings));
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        self.screen.begin_frame(ui, self.mode.is_some(), services);
        let (view, home) = (&mut self.view, self.screen.game.setup().my_colour);
        let exit = match &mut self.mode {
            None => self.screen.game.show(ui, view, services),
            Some(Mode::Editor(editor)) => editor.show(ui, view, services),
            Some(Mode::Review(review)) => review
                .show(ui, services, |ui, game, fault, services| {
                    let (mistake, hint) = fault.unzip();
                    view.show(ui, &Scene { mistake, hint, ..Scene::of(game, home) }, services);
                })
                .map(Exit::Leave),
            Some(Mode::Study(study)) => study
                .show(ui, services, |ui, game, line, services| {
                    let (is_playable, hint) = (game.outcome().is_none(), line.first().copied());
                    view.show(ui, &Scene { is_playable, hint, ..Scene::of(game, home) }, services)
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
        rules_page::show(ctx, services)
    }

    fn title(&self, translator: &Translator) -> String {
        translator.format("window-title-xiangqi", [("moves", self.screen.game.actions_made().into())])
    }

    /// A detour is left too, since it may be keeping every core busy.
    fn leave(&mut self, services: &mut Services) {
        self.mode = None;
        self.screen.leave(services);
    }
}

impl XiangqiScreen {
    fn open(services: &mut Services) -> Box<dyn Screen> {
        let (opponent_picker, analyst_picker) = Default::default();
        Box::new(Self {
            screen: BoardScreen::open(services),
            mode: None,
            view: BoardView::default(),
            opponent_picker,
            analyst_picker,
        })
    }

    fn settings_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let (mut setup, locked) = (self.screen.game.setup().clone(), self.screen.game.settings_are_locked());
        let wants_an_engine = setup::menu(ui, services, &mut setup, locked);
        if let Some(engine) = self.opponent_picker.pick(wants_an_engine, "kind-xiangqi-engine", services) {
            // If play began while the dialog was open, the engine waits for the next game.
            let setup = if locked { &mut services.settings.xiangqi } else { &mut setup };
            (setup.engine, setup.opponent) = (Some(engine), OpponentChoice::Engine);
        }
        if setup != *self.screen.game.setup() {
            self.mode = None;
            self.screen.game.change_setup(setup, services);
        }
    }

    fn request(&mut self, command: Command<Xiangqi>, services: &mut Services) {
        if let Some(exit) = self.screen.game.request(command, services) {
            self.take(exit, services);
        }
    }

    fn take(&mut self, exit: Exit, services: &mut Services) {
        let (game, home) = (&self.screen.game, self.screen.game.setup().my_colour);
        let shown = self.view.game().unwrap_or(game.game());
        self.mode = match exit {
            Exit::Leave(Leaving::Back) => None,
            // If the game asks first and the answer is no, the detour is still there.
            Exit::Leave(Leaving::PlayFrom(start)) => {
                return self.request(Command::PlayFrom(Xiangqi::new(*start.position())), services);
            }
            Exit::Leave(Leaving::Retry(ply)) => return self.request(Command::Play(Intent::Seek(ply)), services),
            Exit::Review => Some(Mode::Review(Review::new(game, services))),
            Exit::Edit => Some(Mode::Editor(Box::new(Editor::new(shown.position(), home)))),
            Exit::Study(Some(position)) => Some(Mode::Study(Study::new(Xiangqi::new(*position), Vec::new(), home))),
            Exit::Study(None) => {
                let is_before = |earlier: &Xiangqi| earlier != shown && shown.moves().starts_with(earlier.moves());
                Some(Mode::Study(Study::new(
                    shown.clone(),
                    game.course().into_iter().take_while(is_before).collect(),
                    home,
                )))
            }
        };
    }
}

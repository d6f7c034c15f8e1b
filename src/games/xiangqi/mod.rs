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
use crate::screens::board::{BoardGame, Command, EnginePicker, Parlour, Rival};
use crate::screens::{Entry, Screen};
use crate::services::{Settings, Shell, Words, menus};
use board::{BoardView, Scene};
use editor::Editor;
pub use setup::{Looks, Setup};

pub const ENTRY: Entry =
    Entry { name: Xiangqi::NAME, title: "game-xiangqi", open: XiangqiScreen::open, claims: Xiangqi::claims };

struct XiangqiScreen {
    parlour: Parlour<Xiangqi>,
    /// While there is one, the game waits behind it as it was.
    detour: Option<Detour>,
    view: BoardView,
    opponent_picker: EnginePicker,
    analyst_picker: EnginePicker,
}

enum Detour {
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
pub enum Objection {
    Rule(MoveError),
    MustMove,
    MustCapture,
}

impl Screen for XiangqiScreen {
    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.settings_menu(ui, shell);
        if let Some(exit) = self.parlour.menus(ui, || self.view.game().map(Xiangqi::write_position), shell) {
            self.take(exit, shell);
        }
        let (mut wants_an_analyst, analyst) = (false, shell.settings.xiangqi_looks.analyst.clone());
        menus::menu(ui, shell.words.say("menu-learn"), |ui| {
            for (key, command, enabled) in [
                ("review-game", Command::Leave(Exit::Review), self.parlour.game.is_over()),
                ("analyse-here", Command::Consult(Exit::Study(None)), true),
                ("editor", Command::Consult(Exit::Edit), true),
            ] {
                if menus::item(ui, shell.words.say(key), "", enabled) {
                    self.request(command, shell);
                }
            }
            ui.separator();
            wants_an_analyst = setup::analyst_items(ui, shell);
        });
        if let Some(analyst) = self.analyst_picker.pick(wants_an_analyst, "kind-xiangqi-engine", shell) {
            shell.settings.xiangqi_looks.analyst = Some(analyst);
        }
        if shell.settings.xiangqi_looks.analyst != analyst {
            self.parlour.game.coaching = Default::default();
        }
    }

    fn display_items(&self, ui: &mut Ui, words: &Words, settings: &mut Settings) {
        menus::board_items(ui, words, settings, |ui, settings| setup::display_items(ui, words, settings));
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.parlour.begin_frame(ui, self.detour.is_some(), shell);
        let (view, home) = (&mut self.view, self.parlour.game.setup().my_colour);
        let exit = match &mut self.detour {
            None => self.parlour.game.show(ui, view, shell),
            Some(Detour::Editor(editor)) => editor.show(ui, view, shell),
            Some(Detour::Review(review)) => review
                .show(ui, shell, |ui, game, fault, shell| {
                    let (mistake, hint) = fault.unzip();
                    view.show(ui, &Scene { mistake, hint, ..Scene::of(game, home) }, shell);
                })
                .map(Exit::Leave),
            Some(Detour::Study(study)) => study
                .show(ui, shell, |ui, game, line, shell| {
                    let (is_playable, hint) = (game.outcome().is_none(), line.first().copied());
                    view.show(ui, &Scene { is_playable, hint, ..Scene::of(game, home) }, shell)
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
        rules_page::show(ctx, shell)
    }

    fn title(&self, words: &Words) -> String {
        words.fill("window-title-xiangqi", [("moves", self.parlour.game.actions_made().into())])
    }

    /// A detour is left too, since it may be keeping every core busy.
    fn leave(&mut self, shell: &mut Shell) {
        self.detour = None;
        self.parlour.leave(shell);
    }
}

impl XiangqiScreen {
    fn open(shell: &mut Shell) -> Box<dyn Screen> {
        let (opponent_picker, analyst_picker) = Default::default();
        Box::new(Self {
            parlour: Parlour::open(shell),
            detour: None,
            view: BoardView::default(),
            opponent_picker,
            analyst_picker,
        })
    }

    fn settings_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (mut setup, locked) = (self.parlour.game.setup().clone(), self.parlour.game.settings_are_locked());
        let wants_an_engine = setup::menu(ui, shell, &mut setup, locked);
        if let Some(engine) = self.opponent_picker.pick(wants_an_engine, "kind-xiangqi-engine", shell) {
            // If play began while the dialog was open, the engine waits for the next game.
            let setup = if locked { &mut shell.settings.xiangqi } else { &mut setup };
            (setup.engine, setup.opponent) = (Some(engine), Rival::Engine);
        }
        if setup != *self.parlour.game.setup() {
            self.detour = None;
            self.parlour.game.change_setup(setup, shell);
        }
    }

    fn request(&mut self, command: Command<Xiangqi>, shell: &mut Shell) {
        if let Some(exit) = self.parlour.game.request(command, shell) {
            self.take(exit, shell);
        }
    }

    fn take(&mut self, exit: Exit, shell: &mut Shell) {
        let (game, home) = (&self.parlour.game, self.parlour.game.setup().my_colour);
        let shown = self.view.game().unwrap_or(game.game());
        self.detour = match exit {
            Exit::Leave(Leaving::Back) => None,
            // If the game asks first and the answer is no, the detour is still there.
            Exit::Leave(Leaving::PlayFrom(start)) => {
                return self.request(Command::PlayFrom(Xiangqi::new(*start.position())), shell);
            }
            Exit::Leave(Leaving::Retry(ply)) => return self.request(Command::Play(Intent::Seek(ply)), shell),
            Exit::Review => Some(Detour::Review(Review::new(game, shell))),
            Exit::Edit => Some(Detour::Editor(Box::new(Editor::new(shown.position(), home)))),
            Exit::Study(Some(position)) => Some(Detour::Study(Study::new(Xiangqi::new(*position), Vec::new(), home))),
            Exit::Study(None) => {
                let is_before = |earlier: &Xiangqi| earlier != shown && shown.moves().starts_with(earlier.moves());
                Some(Detour::Study(Study::new(
                    shown.clone(),
                    game.course().into_iter().take_while(is_before).collect(),
                    home,
                )))
            }
        };
    }
}

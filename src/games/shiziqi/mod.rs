//! Shiziqi's screen and its menus.

mod board;
mod board_game;
mod coach;
mod coaching;
mod editor;
mod game;
mod puzzles;
mod review;
mod rules_page;
mod setup;
mod study;
mod tablebase;
mod texts;
mod tutorial;

use egui::{Context, Ui};
use shiziqi_play::Intent;
use shiziqi_rules::Notation;
use shiziqi_rules::shiziqi::{Position, Shiziqi, Side};

use crate::screens::board::puzzles::{Posed, Puzzles, Try};
use crate::screens::board::{BoardGame, BoardScreen, Command};
use crate::screens::{GameEntry, Screen};
use crate::services::{Services, Settings, Translator, menus};
use crate::widgets::palette::GREEN;
use board::{BoardView, Gesture, Scene};
use editor::Editor;
use review::Review;
use setup::OpponentChoice;
pub use setup::Setup;
use study::Study;
use tablebase::Tables;
use tutorial::Tutorial;

pub const ENTRY: GameEntry = GameEntry {
    name: Shiziqi::NAME,
    title: "game-shiziqi",
    translations: crate::services::translations!("shiziqi"),
    open: ShiziqiScreen::open,
    claims: Shiziqi::claims,
};

struct ShiziqiScreen {
    screen: BoardScreen<Shiziqi>,
    /// While there is one, the game waits behind it as it was.
    mode: Option<Mode>,
    view: BoardView,
    tables: Tables,
}

enum Mode {
    Tutorial(Tutorial),
    Puzzles(Puzzles<Shiziqi>),
    Review(Review),
    Editor(Editor),
    Study(Study),
}

/// Where to go from the game or from a detour.
#[derive(Clone, Copy)]
pub enum Exit {
    Back,
    Tutorial,
    Puzzles,
    Review,
    /// To the question about building the table.
    Table,
    Edit(Position),
    Study(Position),
    PlayFrom(Position),
    /// Back to the game, as it stood after so many moves.
    Retry {
        ply: usize,
    },
}

impl Screen for ShiziqiScreen {
    fn menus(&mut self, ui: &mut Ui, services: &mut Services) {
        let before = *self.screen.game.setup();
        let setup = setup::menu(ui, services, before, self.screen.game.settings_are_locked());
        if setup != before {
            self.mode = None;
            self.screen.game.change_setup(setup, services);
            if setup.opponent != before.opponent && setup.opponent == OpponentChoice::Perfect {
                self.tables.offer(setup.board);
            }
        }
        if let Some(exit) = self.screen.menus(ui, || self.view.position().map(|shown| shown.to_string()), services) {
            self.take(exit, services);
        }
        menus::menu(ui, services.translator.text("menu-learn"), |ui| self.learn_menu(ui, services));
    }

    fn display_items(&self, ui: &mut Ui, translator: &Translator, settings: &mut Settings) {
        menus::board_items(ui, translator, settings, |ui, settings| {
            _ = menus::switch(ui, translator.text("show-targets"), &mut settings.show_targets)
        });
    }

    fn progress(&mut self, ui: &mut Ui, services: &Services) {
        self.tables.show_progress(ui, &services.translator);
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        self.screen.begin_frame(ui, self.mode.is_some(), services);
        let (view, tables) = (&mut self.view, &mut self.tables);
        let exit = match &mut self.mode {
            None => self.screen.game.show(ui, view, tables, services),
            Some(Mode::Tutorial(tutorial)) => tutorial.show(ui, view, services),
            Some(Mode::Puzzles(puzzles)) => {
                puzzles.show(ui, services, |ui, posed, services| pose(ui, view, &posed, services))
            }
            Some(Mode::Review(review)) => review.show(ui, view, tables, services),
            Some(Mode::Editor(editor)) => editor.show(ui, view, services),
            Some(Mode::Study(study)) => study.show(ui, view, tables, services),
        };
        for exit in [exit, self.screen.attend(ui, self.view.frame(), services)].into_iter().flatten() {
            self.take(exit, services);
            ui.ctx().request_repaint();
        }
        self.tables.update(ui.ctx(), services);
        self.screen.end_frame(ui, services);
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        rules_page::show_rules(ctx, &services.translator)
    }

    fn title(&self, translator: &Translator) -> String {
        translator.format("window-title", [("moves", self.screen.game.actions_made().into())])
    }

    fn leave(&mut self, services: &mut Services) {
        self.screen.leave(services);
    }
}

impl ShiziqiScreen {
    fn open(services: &mut Services) -> Box<dyn Screen> {
        Box::new(Self {
            screen: BoardScreen::open(services),
            mode: None,
            view: BoardView::default(),
            tables: Tables::new(services),
        })
    }

    fn learn_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let game = &self.screen.game;
        let position = self.view.position().filter(|shown| shown.outcome().is_none()).unwrap_or(game.game().position());
        for (key, command, enabled) in [
            ("tutorial", Command::Leave(Exit::Tutorial), true),
            ("puzzles", Command::Leave(Exit::Puzzles), true),
            ("review-game", Command::Leave(Exit::Review), game.is_over()),
            ("editor", Command::Consult(Exit::Edit(position)), true),
        ] {
            if menus::item(ui, services.translator.text(key), "", enabled) {
                self.request(command, services);
            }
        }
        ui.separator();
        // Turning one on is a command, since it may cost a rating. Turning it off is free.
        let (mut marks, mut warning) = (services.settings.mark_moves, services.settings.warn_of_losing);
        for (key, on, command) in [
            ("mark-moves", &mut marks, Command::TurnOn(|settings| settings.mark_moves = true)),
            ("warn-of-losing", &mut warning, Command::TurnOn(|settings| settings.warn_of_losing = true)),
        ] {
            if menus::switch(ui, services.translator.text(key), on) && *on {
                self.request(command, services);
            }
        }
        services.settings.mark_moves &= marks;
        services.settings.warn_of_losing &= warning;
        ui.separator();
        self.tables.menu_item(ui, &services.translator);
    }

    fn request(&mut self, command: Command<Shiziqi>, services: &mut Services) {
        if let Some(exit) = self.screen.game.request(command, services) {
            self.take(exit, services);
        }
    }

    fn take(&mut self, exit: Exit, services: &mut Services) {
        let Setup { my_colour: home, board, .. } = *self.screen.game.setup();
        self.mode = match exit {
            Exit::Back => None,
            Exit::Tutorial => {
                services.settings.tutorial_offered = true;
                Some(Mode::Tutorial(Tutorial::default()))
            }
            Exit::Table => return self.tables.offer(board),
            Exit::Puzzles => Puzzles::open(services).map(Mode::Puzzles),
            Exit::Review => {
                self.tables.offer(board);
                Some(Mode::Review(Review::new(self.screen.game.game().clone(), home)))
            }
            Exit::Edit(position) => Some(Mode::Editor(Editor::new(position, home))),
            Exit::Study(position) => {
                self.tables.offer(position.board());
                Some(Mode::Study(Study::new(position, home)))
            }
            // If the game asks first and the answer is no, the detour is still there.
            Exit::PlayFrom(position) => return self.request(Command::PlayFrom(Shiziqi::new(position)), services),
            Exit::Retry { ply } => return self.request(Command::Play(Intent::Seek(ply)), services),
        };
    }
}

fn pose(ui: &mut Ui, view: &mut BoardView, posed: &Posed<Shiziqi>, services: &mut Services) -> Option<Try<Shiziqi>> {
    let position = posed.game.position();
    let scene = Scene {
        movable: posed.is_playable.then_some(position),
        arrows: posed.hint.map(|mv| (mv, GREEN)).into_iter().collect(),
        ..Scene::of(position, posed.game.moves().last().copied(), Side::Black)
    };
    Some(match view.show(ui, &scene, services)? {
        Gesture::Moved(mv) => Ok(mv),
        Gesture::Refused(error) => Err(Some(error)),
        Gesture::Selected | Gesture::Touched(_) => Err(None),
    })
}

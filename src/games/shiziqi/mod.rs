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
use crate::screens::board::{BoardGame, Command, Parlour};
use crate::screens::{Entry, Screen};
use crate::services::{Settings, Shell, Words, menus};
use crate::widgets::palette::GREEN;
use board::{BoardView, Gesture, Scene};
use editor::Editor;
use review::Review;
use setup::Rival;
pub use setup::Setup;
use study::Study;
use tablebase::Library;
use tutorial::Tutorial;

pub const ENTRY: Entry =
    Entry { name: Shiziqi::NAME, title: "game-shiziqi", open: ShiziqiScreen::open, claims: Shiziqi::claims };

struct ShiziqiScreen {
    parlour: Parlour<Shiziqi>,
    /// While there is one, the game waits behind it as it was.
    detour: Option<Detour>,
    view: BoardView,
    library: Library,
}

enum Detour {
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
    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = *self.parlour.game.setup();
        let setup = setup::menu(ui, shell, before, self.parlour.game.settings_are_locked());
        if setup != before {
            self.detour = None;
            self.parlour.game.change_setup(setup, shell);
            if setup.opponent != before.opponent && setup.opponent == Rival::Perfect {
                self.library.offer(setup.board);
            }
        }
        if let Some(exit) = self.parlour.menus(ui, || self.view.position().map(|shown| shown.to_string()), shell) {
            self.take(exit, shell);
        }
        menus::menu(ui, shell.words.say("menu-learn"), |ui| self.learn_menu(ui, shell));
    }

    fn display_items(&self, ui: &mut Ui, words: &Words, settings: &mut Settings) {
        menus::board_items(ui, words, settings, |ui, settings| {
            _ = menus::switch(ui, words.say("show-targets"), &mut settings.show_targets)
        });
    }

    fn progress(&mut self, ui: &mut Ui, shell: &Shell) {
        self.library.show_progress(ui, &shell.words);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.parlour.begin_frame(ui, self.detour.is_some(), shell);
        let (view, library) = (&mut self.view, &mut self.library);
        let exit = match &mut self.detour {
            None => self.parlour.game.show(ui, view, library, shell),
            Some(Detour::Tutorial(tutorial)) => tutorial.show(ui, view, shell),
            Some(Detour::Puzzles(puzzles)) => puzzles.show(ui, shell, |ui, posed, shell| pose(ui, view, &posed, shell)),
            Some(Detour::Review(review)) => review.show(ui, view, library, shell),
            Some(Detour::Editor(editor)) => editor.show(ui, view, shell),
            Some(Detour::Study(study)) => study.show(ui, view, library, shell),
        };
        for exit in [exit, self.parlour.attend(ui, self.view.frame(), shell)].into_iter().flatten() {
            self.take(exit, shell);
            ui.ctx().request_repaint();
        }
        self.library.update(ui.ctx(), shell);
        self.parlour.end_frame(ui, shell);
    }

    fn show_rules(&self, ctx: &Context, shell: &Shell) -> bool {
        rules_page::show_rules(ctx, &shell.words)
    }

    fn title(&self, words: &Words) -> String {
        words.fill("window-title", [("moves", self.parlour.game.actions_made().into())])
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.parlour.leave(shell);
    }
}

impl ShiziqiScreen {
    fn open(shell: &mut Shell) -> Box<dyn Screen> {
        Box::new(Self {
            parlour: Parlour::open(shell),
            detour: None,
            view: BoardView::default(),
            library: Library::new(shell),
        })
    }

    fn learn_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let game = &self.parlour.game;
        let position = self.view.position().filter(|shown| shown.outcome().is_none()).unwrap_or(game.game().position());
        for (key, command, enabled) in [
            ("tutorial", Command::Leave(Exit::Tutorial), true),
            ("puzzles", Command::Leave(Exit::Puzzles), true),
            ("review-game", Command::Leave(Exit::Review), game.is_over()),
            ("editor", Command::Consult(Exit::Edit(position)), true),
        ] {
            if menus::item(ui, shell.words.say(key), "", enabled) {
                self.request(command, shell);
            }
        }
        ui.separator();
        // Turning one on is a command, since it may cost a rating. Turning it off is free.
        let (mut marks, mut warning) = (shell.settings.mark_moves, shell.settings.warn_of_losing);
        for (key, on, command) in [
            ("mark-moves", &mut marks, Command::TurnOn(|settings| settings.mark_moves = true)),
            ("warn-of-losing", &mut warning, Command::TurnOn(|settings| settings.warn_of_losing = true)),
        ] {
            if menus::switch(ui, shell.words.say(key), on) && *on {
                self.request(command, shell);
            }
        }
        shell.settings.mark_moves &= marks;
        shell.settings.warn_of_losing &= warning;
        ui.separator();
        self.library.menu_item(ui, &shell.words);
    }

    fn request(&mut self, command: Command<Shiziqi>, shell: &mut Shell) {
        if let Some(exit) = self.parlour.game.request(command, shell) {
            self.take(exit, shell);
        }
    }

    fn take(&mut self, exit: Exit, shell: &mut Shell) {
        let Setup { my_colour: home, board, .. } = *self.parlour.game.setup();
        self.detour = match exit {
            Exit::Back => None,
            Exit::Tutorial => {
                shell.settings.tutorial_offered = true;
                Some(Detour::Tutorial(Tutorial::default()))
            }
            Exit::Table => return self.library.offer(board),
            Exit::Puzzles => Puzzles::open(shell).map(Detour::Puzzles),
            Exit::Review => {
                self.library.offer(board);
                Some(Detour::Review(Review::new(self.parlour.game.game().clone(), home)))
            }
            Exit::Edit(position) => Some(Detour::Editor(Editor::new(position, home))),
            Exit::Study(position) => {
                self.library.offer(position.board());
                Some(Detour::Study(Study::new(position, home)))
            }
            // If the game asks first and the answer is no, the detour is still there.
            Exit::PlayFrom(position) => return self.request(Command::PlayFrom(Shiziqi::new(position)), shell),
            Exit::Retry { ply } => return self.request(Command::Play(Intent::Seek(ply)), shell),
        };
    }
}

fn pose(ui: &mut Ui, view: &mut BoardView, posed: &Posed<Shiziqi>, shell: &mut Shell) -> Option<Try<Shiziqi>> {
    let position = posed.game.position();
    let scene = Scene {
        movable: posed.is_playable.then_some(position),
        arrows: posed.hint.map(|step| (step, GREEN)).into_iter().collect(),
        ..Scene::of(position, posed.game.moves().last().copied(), Side::Black)
    };
    Some(match view.show(ui, &scene, shell)? {
        Gesture::Moved(step) => Ok(step),
        Gesture::Refused(error) => Err(Some(error)),
        Gesture::Selected | Gesture::Touched(_) => Err(None),
    })
}

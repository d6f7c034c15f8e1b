//! Shiziqi's screen and its menus.

mod board;
mod coach;
mod editor;
mod game;
mod library;
mod names;
mod puzzles;
mod review;
mod rules_page;
mod seats;
mod setup;
mod study;
mod tutorial;

use egui::{Key, Ui};
use shiziqi_rules::shiziqi::{Move, Position};

use crate::shell::{Shell, Sound, menus};
use board::BoardView;
pub use board::icon;
use editor::Editor;
use game::{Command, GameScreen};
use library::Library;
use puzzles::Puzzles;
use review::Review;
pub use rules_page::show_rules;
pub use setup::Setup;
use study::Study;
use tutorial::Tutorial;

pub struct Screen {
    game: GameScreen,
    /// While there is one, the game waits behind it as it was.
    detour: Option<Detour>,
    view: BoardView,
    library: Library,
}

enum Detour {
    Tutorial(Tutorial),
    Puzzles(Puzzles),
    Review(Review),
    Editor(Editor),
    Study(Study),
}

/// Where to go from the game or from a detour.
#[derive(Clone, Copy)]
enum Exit {
    Back,
    Tutorial,
    Puzzles,
    Review,
    Edit(Position),
    Study(Position),
    PlayFrom(Position),
    /// Back to the game, as it stood after so many moves.
    Retry {
        ply: usize,
    },
}

impl Screen {
    pub fn new(shell: &mut Shell) -> Self {
        let game = GameScreen::new(shell.settings.shiziqi, shell);
        Self { game, detour: None, view: BoardView::default(), library: Library::new(shell) }
    }

    pub fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.game.setup();
        let setup = setup::menu(ui, shell, before, self.game.is_locked());
        if setup != before {
            self.detour = None;
            self.game.change_setup(setup, shell);
            if setup.opponent != before.opponent && setup.opponent == setup::Rival::Perfect {
                self.library.offer(setup.board);
            }
        }
        if ui.button(shell.words.say("restart")).clicked() || menus::pressed(ui, Key::F2) {
            self.detour = None;
            self.game.request(Command::Restart, shell);
        }
        menus::menu(ui, shell.words.say("menu-learn"), |ui| self.learn_menu(ui, shell));
    }

    /// What belongs at the far end of the menu bar.
    pub fn progress(&mut self, ui: &mut Ui, shell: &Shell) {
        self.library.show_progress(ui, &shell.words);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (view, library) = (&mut self.view, &mut self.library);
        let exit = match &mut self.detour {
            None => self.game.show(ui, view, library, shell),
            Some(Detour::Tutorial(tutorial)) => tutorial.show(ui, view, shell),
            Some(Detour::Puzzles(puzzles)) => puzzles.show(ui, view, shell),
            Some(Detour::Review(review)) => review.show(ui, view, library, shell),
            Some(Detour::Editor(editor)) => editor.show(ui, view, shell),
            Some(Detour::Study(study)) => study.show(ui, view, library, shell),
        };
        if let Some(exit) = exit {
            self.take(exit, shell);
            ui.ctx().request_repaint();
        }
        if self.game.ask(ui.ctx(), shell) == Some(true) {
            self.detour = None;
        }
        self.library.update(ui.ctx(), shell);
    }

    fn learn_menu(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let position = self.game.game().position();
        for (key, exit, enabled) in [
            ("tutorial", Exit::Tutorial, true),
            ("puzzles", Exit::Puzzles, true),
            ("review-game", Exit::Review, self.game.is_over()),
            ("editor", Exit::Edit(position), true),
        ] {
            if menus::item(ui, shell.words.say(key), "", enabled) {
                self.take(exit, shell);
            }
        }
        ui.separator();
        let switches =
            [("mark-moves", &mut shell.settings.mark_moves), ("warn-of-losing", &mut shell.settings.warn_of_losing)];
        for (key, on) in switches {
            if menus::switch(ui, shell.words.say(key), on) && *on {
                self.library.offer(position.board());
            }
        }
        ui.separator();
        self.library.menu_item(ui, &shell.words);
    }

    fn take(&mut self, exit: Exit, shell: &mut Shell) {
        let home = self.game.setup().my_colour;
        self.detour = match exit {
            Exit::Back => None,
            Exit::Tutorial => {
                shell.settings.tutorial_offered = true;
                Some(Detour::Tutorial(Tutorial::default()))
            }
            Exit::Puzzles => Puzzles::open(shell).map(Detour::Puzzles),
            Exit::Review => {
                self.library.offer(self.game.setup().board);
                Some(Detour::Review(Review::new(self.game.game().clone(), home)))
            }
            Exit::Edit(position) => Some(Detour::Editor(Editor::new(position, home))),
            Exit::Study(position) => {
                self.library.offer(position.board());
                Some(Detour::Study(Study::new(position, home)))
            }
            Exit::PlayFrom(position) => {
                self.game.request(Command::PlayFrom(position), shell);
                // If the player then keeps the old game, the position is still there to go back to.
                self.detour.take().filter(|_| self.game.is_asking())
            }
            Exit::Retry { ply } => {
                self.game.request(Command::Play(shiziqi_play::Intent::Seek(ply)), shell);
                None
            }
        };
    }
}

fn sound_of(step: Move) -> Sound {
    if step.captures().is_empty() { Sound::Move } else { Sound::Capture }
}

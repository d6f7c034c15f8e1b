//! Shiziqi's screen and its menus.

mod board;
mod game;
mod names;
mod rules_page;
mod seats;
mod setup;

use egui::{Key, Ui};

use crate::shell::{Shell, menus};
use board::BoardView;
pub use board::icon;
use game::{Command, GameScreen};
pub use rules_page::show_rules;
pub use setup::Setup;

pub struct Screen {
    game: GameScreen,
    view: BoardView,
}

impl Screen {
    pub fn new(shell: &mut Shell) -> Self {
        Self { game: GameScreen::new(shell.settings.shiziqi, shell), view: BoardView::default() }
    }

    pub fn menus(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.game.setup();
        let setup = setup::menu(ui, shell, before, self.game.is_locked());
        if setup != before {
            // Choosing a colour puts it at the bottom, however the board was turned.
            shell.settings.flipped &= setup.my_colour == before.my_colour;
            shell.settings.shiziqi = setup;
            self.game = GameScreen::new(setup, shell);
        }
        if ui.button(shell.words.say("restart")).clicked() || menus::pressed(ui, Key::F2) {
            self.game.request(Command::Restart, shell);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.game.show(ui, &mut self.view, shell);
    }
}

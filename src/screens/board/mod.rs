//! All that the board games for two have in common: the game in progress with its panel, commands and move list, its
//! files and pages, and the frames of the settings menu, the review and the puzzles. A game adds its board.

pub mod analysis;
mod autosave;
mod board_game;
mod game_list;
pub mod graph;
mod import_export;
mod opponent_choice;
mod play;
pub mod puzzles;
pub mod review_panel;
pub mod rules_page;
pub mod seats;

use egui::{Context, Key, Rect, Ui};

use crate::services::{Shell, menus};
use crate::tools::{HistoryPage, PlayersPage};
use autosave::Keeper;
pub use board_game::{BoardGame, Seating};
use import_export::Desk;
pub use import_export::{Format, Read};
pub use opponent_choice::{ENGINE_TIME, EnginePicker, Rival, engine_name};
pub use play::{Command, GameScreen, Prompt};

pub struct Parlour<G: BoardGame> {
    pub game: GameScreen<G>,
    page: Option<Page>,
    keeper: Keeper<G>,
    desk: Desk<G>,
    /// Whether the network has put another game on the board in this frame.
    is_called_back: bool,
}

enum Page {
    History(HistoryPage),
    Players(PlayersPage),
}

impl<G: BoardGame> Parlour<G> {
    /// With the game that was left, or else a new one.
    pub fn open(shell: &mut Shell) -> Self {
        let (keeper, game) = Keeper::start(shell);
        Self { game, page: None, keeper, desk: Desk::new(), is_called_back: false }
    }

    /// Restart and Records. `shown` is the position on the board, as text.
    pub fn menus(&mut self, ui: &mut Ui, shown: impl FnOnce() -> Option<String>, shell: &mut Shell) -> Option<G::Exit> {
        let restarts = ui.button(shell.words.say("restart")).clicked() || menus::pressed(ui, Key::F2);
        menus::menu(ui, shell.words.say("menu-records"), |ui| {
            menus::switch(ui, shell.words.say("move-list"), &mut shell.settings.show_moves);
            if menus::item(ui, shell.words.say("history"), "", true) {
                self.page = Some(Page::History(HistoryPage::open(self.keeper.elsewhere(), G::summarise, shell)));
            }
            if menus::item(ui, shell.words.say("players"), "", true) {
                self.page = Some(Page::Players(PlayersPage::open(G::levels(), shell)));
            }
            ui.separator();
            self.desk.menu_items(ui, &mut self.game, shown(), shell);
        });
        shell.settings.show_moves ^= menus::pressed(ui, Key::L);
        restarts.then(|| self.game.request(Command::Restart, shell))?
    }

    /// Before the board is shown. While the player `is_elsewhere`, or a dialog is open, the clock stops.
    pub fn begin_frame(&mut self, ui: &Ui, is_elsewhere: bool, shell: &mut Shell) {
        self.is_called_back = self.game.hear_the_network(ui, shell);
        self.game.follow_the_players(shell);
        self.game.sitting.set_paused(is_elsewhere || ui.memory(|memory| memory.top_modal_layer().is_some()));
    }

    /// Shows any question or page, and takes in files. `board` is the part of the window that a picture shows.
    pub fn attend(&mut self, ui: &Ui, board: Rect, shell: &mut Shell) -> Option<G::Exit> {
        let answered = self.game.ask(ui.ctx(), shell).or(self.is_called_back.then_some(G::BACK));
        let opened = self.show_page(ui.ctx(), shell).or_else(|| self.desk.update(ui, &mut self.game, board, shell));
        let Some(command) = opened else { return answered };
        ui.ctx().request_repaint();
        self.game.request(command, shell).or(answered)
    }

    /// Saves, so that a move is on the disk before it is on the screen.
    pub fn end_frame(&mut self, ui: &Ui, shell: &mut Shell) {
        self.keeper.keep(&mut self.game, ui.input(|input| input.time), shell);
    }

    pub fn leave(&mut self, shell: &mut Shell) {
        self.game.close_the_room(shell);
        self.game.sitting.set_paused(true);
        self.keeper.close(&self.game, shell);
    }

    fn show_page(&mut self, ctx: &Context, shell: &mut Shell) -> Option<Command<G>> {
        let (open, chosen) = match self.page.as_mut()? {
            Page::History(history) => history.show(ctx, shell),
            Page::Players(players) => (players.show(ctx, shell), None),
        };
        self.page.take_if(|_| !open);
        self.desk.open_sheet(&chosen?, shell)
    }
}

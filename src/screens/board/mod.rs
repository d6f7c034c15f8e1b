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

use crate::services::{Services, menus};
use crate::tools::{PastGamesPage, PlayersPage};
use autosave::AutosaveTimer;
pub use board_game::{BoardGame, Seating};
use import_export::ImportExport;
pub use import_export::{Format, Read};
pub use opponent_choice::{ENGINE_TIME, EnginePicker, OpponentChoice, engine_name};
pub use play::{Command, GameScreen, Prompt};

pub struct BoardScreen<G: BoardGame> {
    pub game: GameScreen<G>,
    page: Option<Page>,
    autosave: AutosaveTimer<G>,
    import_export: ImportExport<G>,
    /// Whether the network has put another game on the board in this frame.
    is_called_back: bool,
}

enum Page {
    History(PastGamesPage),
    Players(PlayersPage),
}

impl<G: BoardGame> BoardScreen<G> {
    /// With the game that was left, or else a new one.
    pub fn open(services: &mut Services) -> Self {
        let (autosave, game) = AutosaveTimer::start(services);
        Self { game, page: None, autosave, import_export: ImportExport::new(), is_called_back: false }
    }

    /// Restart and Records. `shown` is the position on the board, as text.
    pub fn menus(
        &mut self,
        ui: &mut Ui,
        shown: impl FnOnce() -> Option<String>,
        services: &mut Services,
    ) -> Option<G::Exit> {
        let restarts = ui.button(services.translator.text("restart")).clicked() || menus::pressed(ui, Key::F2);
        menus::menu(ui, services.translator.text("menu-records"), |ui| {
            menus::switch(ui, services.translator.text("move-list"), &mut services.settings.show_moves);
            if menus::item(ui, services.translator.text("history"), "", true) {
                self.page = Some(Page::History(PastGamesPage::open(self.autosave.elsewhere(), G::summarise, services)));
            }
            if menus::item(ui, services.translator.text("players"), "", true) {
                self.page = Some(Page::Players(PlayersPage::open(G::levels(), services)));
            }
            ui.separator();
            self.import_export.menu_items(ui, &mut self.game, shown(), services);
        });
        services.settings.show_moves ^= menus::pressed(ui, Key::L);
        restarts.then(|| self.game.request(Command::Restart, services))?
    }

    /// Before the board is shown. While the player `is_elsewhere`, or a dialog is open, the clock stops.
    pub fn begin_frame(&mut self, ui: &Ui, is_elsewhere: bool, services: &mut Services) {
        self.is_called_back = self.game.hear_the_network(ui, services);
        self.game.follow_the_players(services);
        self.game.sitting.set_paused(is_elsewhere || ui.memory(|memory| memory.top_modal_layer().is_some()));
    }

    /// Shows any question or page, and takes in files. `board` is the part of the window that a picture shows.
    pub fn attend(&mut self, ui: &Ui, board: Rect, services: &mut Services) -> Option<G::Exit> {
        let answered = self.game.ask(ui.ctx(), services).or(self.is_called_back.then_some(G::BACK));
        let opened = self
            .show_page(ui.ctx(), services)
            .or_else(|| self.import_export.update(ui, &mut self.game, board, services));
        let Some(command) = opened else { return answered };
        ui.ctx().request_repaint();
        self.game.request(command, services).or(answered)
    }

    /// Saves, so that a move is on the disk before it is on the screen.
    pub fn end_frame(&mut self, ui: &Ui, services: &mut Services) {
        self.autosave.keep(&mut self.game, ui.input(|input| input.time), services);
    }

    pub fn leave(&mut self, services: &mut Services) {
        self.game.close_the_room(services);
        self.game.sitting.set_paused(true);
        self.autosave.close(&self.game, services);
    }

    fn show_page(&mut self, ctx: &Context, services: &mut Services) -> Option<Command<G>> {
        let (open, chosen) = match self.page.as_mut()? {
            Page::History(history) => history.show(ctx, services),
            Page::Players(players) => (players.show(ctx, services), None),
        };
        self.page.take_if(|_| !open);
        self.import_export.open_sheet(&chosen?, services)
    }
}

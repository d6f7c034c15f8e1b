use egui::{Context, Ui, ViewportCommand};
use shiziqi_play::Store;

use super::menu_bar::{self, MenuChoice};
use super::page::{self, Page};
use super::settings_file::SettingsFile;
use crate::games::GAMES;
use crate::screens::{AppCommand, Screen, ScreenRequest};
use crate::services::network::rooms;
use crate::services::{Notices, Platform, Services, Settings};
use crate::tools::{PastGamesPage, PlayersPage};
use crate::widgets::{self, menus};

/// The whole window: the menu bar over a game's screen.
pub struct App {
    services: Services,
    settings_store: Store<SettingsFile>,
    /// In the order of [`GAMES`]. Each is opened when it is first chosen, and then waits as it was left.
    screens: Vec<Option<Box<dyn Screen>>>,
    shown: usize,
    /// Requests for the screen that is shown in the next frame.
    requests: Vec<ScreenRequest>,
    page: Option<Page>,
    title: String,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform) -> Self {
        widgets::install(ctx);
        ctx.add_plugin(widgets::InputQueue::default());
        let settings_store = SettingsFile::store(&platform.folders);
        let mut notices = Notices::default();
        let file = notices.open(&settings_store).unwrap_or_default();
        let games = GAMES.iter().map(|game| game.info).collect();
        let mut services = Services::new(ctx, platform, file.shared, games, notices);
        file.release_1.migrate_into(&mut services.game_settings);

        let screens = GAMES.iter().map(|_| None).collect();
        let mut app = Self {
            services,
            settings_store,
            screens,
            shown: 0,
            requests: Vec::new(),
            page: None,
            title: String::new(),
        };
        if let Some(ticket) = rooms::left_open(&mut app.services) {
            app.send(ScreenRequest::Join(Box::new(ticket)));
        }
        app.show_chosen_game();
        app
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let settings_before = self.services.settings.clone();
        let mut screen =
            self.screens[self.shown].take().unwrap_or_else(|| (GAMES[self.shown].open)(&mut self.services));
        self.services.profiles.update(&mut self.services.notices);
        for request in std::mem::take(&mut self.requests) {
            screen.receive(request, &mut self.services);
        }
        self.take_file(ui, &*screen);

        menus::bar(ui, |ui| self.fill_menu_bar(ui, &mut *screen));
        if let Some(command) = screen.show(ui, &mut self.services) {
            self.execute(command);
        }
        self.show_page(ui.ctx(), &*screen);
        self.update_title(ui.ctx(), &*screen);

        let is_switching = menu_bar::chosen_game(&self.services.settings) != self.shown;
        if is_switching {
            screen.suspend(&mut self.services);
        }
        self.screens[self.shown] = Some(screen);
        if is_switching {
            self.page = None;
            self.show_chosen_game();
        }
        if self.save_settings(&settings_before) || !self.requests.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    pub(crate) fn notices(&mut self) -> &mut Notices {
        &mut self.services.notices
    }

    pub(crate) fn close(&mut self) {
        for screen in self.screens.iter_mut().flatten() {
            screen.suspend(&mut self.services);
        }
        self.services.profiles.write_games(&mut self.services.notices);
        self.services.network.finish_leaving();
    }

    fn show_chosen_game(&mut self) {
        self.shown = menu_bar::chosen_game(&self.services.settings);
        self.services.profiles.select_game(GAMES[self.shown].info.name);
    }

    fn fill_menu_bar(&mut self, ui: &mut Ui, screen: &mut dyn Screen) {
        if let Some(command) = screen.menus(ui, &mut self.services) {
            self.execute(command);
        }
        match menu_bar::show(ui, screen, &mut self.services) {
            Some(MenuChoice::Open(page)) => self.page = Some(page),
            Some(MenuChoice::Send(request)) => self.send(request),
            None => {}
        }
        screen.progress(ui, &self.services);
    }

    fn execute(&mut self, command: AppCommand) {
        match command {
            AppCommand::ShowPastGames { unfinished, summarise } => {
                self.page = Some(Page::PastGames(PastGamesPage::open(unfinished, summarise, &mut self.services)));
            }
            AppCommand::ShowPlayers { levels } => {
                self.page = Some(Page::Players(PlayersPage::open(levels, &mut self.services)));
            }
            AppCommand::HandOver { game, import } => {
                self.services.settings.game = game.into();
                self.send(ScreenRequest::OpenText(import));
            }
        }
    }

    fn send(&mut self, request: ScreenRequest) {
        if let ScreenRequest::Join(ticket) = &request {
            self.services.settings.game = ticket.game().into();
        }
        self.requests.push(request);
    }

    /// Passes on a file that was dropped on the window or named at the start.
    fn take_file(&mut self, ui: &Ui, screen: &dyn Screen) {
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let Some(file) = dropped.or(self.services.platform.file.take()) else { return };
        if !screen.offers().files {
            if self.services.network.is_in_a_room {
                return;
            }
            // The first game hands a file on to whichever game can read it.
            self.services.settings.game = GAMES[0].info.name.into();
        }
        self.send(ScreenRequest::OpenFile(file));
    }

    fn show_page(&mut self, ctx: &Context, screen: &dyn Screen) {
        if let Some(page) = &mut self.page {
            let (is_open, request) = page.show(ctx, screen, &mut self.services);
            if !is_open {
                self.page = None;
            }
            if let Some(request) = request {
                self.send(request);
            }
        }
        page::show_network_error(ctx, &mut self.services);
    }

    fn update_title(&mut self, ctx: &Context, screen: &dyn Screen) {
        let title = screen.title(&self.services.translator);
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Applies and saves whatever the frame changed. Returns whether that needs another frame.
    fn save_settings(&mut self, before: &Settings) -> bool {
        let has_game_changes = self.services.game_settings.save_changes(&mut self.services.notices);
        if self.services.settings == *before {
            return has_game_changes;
        }
        self.services.apply_settings();
        SettingsFile::save(&self.settings_store, &mut self.services);
        true
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}

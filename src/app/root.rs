use std::time::Duration;

use egui::{Context, RawInput, Ui, ViewportCommand};

use super::menu_bar::{self, MenuChoice};
use super::page::{self, Page, PageResult};
use super::settings_file::SettingsFile;
use crate::games::{GAMES, chosen_game};
use crate::screens::{AppCommand, Screen, ScreenRequest};
use crate::services::network::rooms;
use crate::services::{Appearance, Locale, Notices, Platform, Services, Settings};
use crate::tools::{GalleryChoice, MeetScreen, PastGamesPage, PlayersPage, offer_lost_players, player_picker};
use crate::widgets::{self, menus};

/// The whole window: the menu bar over a game's screen.
pub struct App {
    services: Services,
    /// The settings at the end of the last frame.
    applied_settings: Settings,
    applied_appearance: Appearance,
    /// The settings as they were last read or written. Only what differs from them is written.
    saved_settings: Settings,
    /// The time of the latest input, in seconds. It reaches the context only when a frame is drawn.
    input_time: f64,
    /// In the order of [`GAMES`]. Each is opened when it is first chosen, and then waits as it was left.
    screens: Vec<Option<Box<dyn Screen>>>,
    /// The game that is on show, or that waits beneath the school meet.
    shown: usize,
    /// Once it has been opened, its clocks and its projector go on while a game is on show.
    meet: Option<Box<MeetScreen>>,
    is_meet_shown: bool,
    /// Requests for the screen that is shown in the next frame.
    requests: Vec<ScreenRequest>,
    page: Option<Page>,
    title: String,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform) -> Self {
        ctx.add_plugin(widgets::RawKeys::default());
        ctx.add_plugin(widgets::InputQueue::default());
        let mut notices = Notices::default();
        let file = notices.open(&SettingsFile::store(&platform.folders)).unwrap_or_default();
        let games = GAMES.iter().map(|game| game.info).collect();
        let mut services = Services::new(ctx, platform, file.shared, games, notices);
        file.release_1.migrate_into(&mut services.game_settings);
        widgets::install(ctx);
        apply_appearance(ctx, &services);

        let screens = GAMES.iter().map(|_| None).collect();
        let mut app = Self {
            meet: None,
            is_meet_shown: MeetScreen::was_cut_off(&services),
            applied_settings: services.settings.clone(),
            applied_appearance: services.appearance(),
            saved_settings: services.settings.clone(),
            input_time: 0.0,
            services,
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

    /// Takes the time from the input, which comes whether or not a frame follows.
    pub(crate) fn note_input(&mut self, input: &RawInput) {
        self.input_time = input.time.unwrap_or(self.input_time);
    }

    /// Does all that must go on while the window is minimised. It also comes before each frame.
    pub fn advance(&mut self, ctx: &Context) {
        let seconds = ctx.input(|input| input.time).max(self.input_time);
        self.services.time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        if self.is_meet_shown {
            open_meet(&mut self.meet, &self.services);
            self.services.profiles.update(&mut self.services.notices);
        } else {
            self.advance_game(ctx);
        }
        if let Some(meet) = &mut self.meet {
            meet.advance(ctx, &mut self.services);
        }
    }

    fn advance_game(&mut self, ctx: &Context) {
        let screen = self.screens[self.shown].get_or_insert_with(|| (GAMES[self.shown].open)(&mut self.services));
        self.services.profiles.update(&mut self.services.notices);
        for request in std::mem::take(&mut self.requests) {
            screen.receive(request, &mut self.services);
        }
        screen.advance(ctx, &mut self.services);
        self.report_meet_game();
    }

    fn report_meet_game(&mut self) {
        let game = self.screens[self.shown].as_ref().and_then(|screen| screen.meet_game());
        if game.is_some() || self.meet.is_some() {
            open_meet(&mut self.meet, &self.services).follow_game(game, &mut self.services);
        }
    }

    /// Draws one frame, after [`Self::advance`].
    pub fn show(&mut self, ui: &mut Ui) {
        let was_meet_shown = self.is_meet_shown;
        self.take_file(ui);
        if let Some(mut meet) = self.meet.take_if(|_| was_meet_shown) {
            self.show_screen(ui, &mut *meet, GalleryChoice::Meet);
            self.meet = Some(meet);
        } else if let Some(mut screen) = self.screens[self.shown].take() {
            self.show_screen(ui, &mut *screen, GalleryChoice::Game(self.shown));
            self.screens[self.shown] = Some(screen);
            self.report_meet_game();
        } else {
            ui.ctx().request_repaint();
        }
        if let Some(meet) = &mut self.meet {
            meet.show_projector(ui.ctx(), &self.services);
        }

        if self.is_meet_shown != was_meet_shown || chosen_game(&self.services.settings) != self.shown {
            self.switch_screen(was_meet_shown);
            ui.ctx().request_repaint();
        }
        if self.save_settings(ui.ctx()) || !self.requests.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, screen: &mut dyn Screen, shown: GalleryChoice) {
        menus::bar(ui, |ui| self.fill_menu_bar(ui, screen, shown));
        if let Some(meet) = &self.meet {
            self.is_meet_shown |= meet.show_way_back(ui, &self.services.translator);
        }
        if let Some(command) = screen.show(ui, &mut self.services) {
            self.execute(command, screen);
        }
        self.show_page(ui.ctx(), screen, shown);
        self.update_title(ui.ctx(), screen);
    }

    fn switch_screen(&mut self, was_meet_shown: bool) {
        match (&mut self.meet, &mut self.screens[self.shown]) {
            (Some(meet), _) if was_meet_shown => meet.suspend(&mut self.services),
            (_, Some(screen)) => screen.suspend(&mut self.services),
            _ => {}
        }
        self.page = None;
        self.show_chosen_game();
    }

    pub(crate) fn text_scale(&self) -> f32 {
        self.applied_appearance.text_scale()
    }

    pub(crate) fn notices(&mut self) -> &mut Notices {
        &mut self.services.notices
    }

    pub(crate) fn close(&mut self) {
        for screen in self.screens.iter_mut().flatten() {
            screen.suspend(&mut self.services);
        }
        if let Some(meet) = &mut self.meet {
            meet.suspend(&mut self.services);
            self.services.game_settings.save_changes(&mut self.services.notices);
        }
        self.services.profiles.write_games(&mut self.services.notices);
        self.services.network.finish_leaving();
    }

    fn show_chosen_game(&mut self) {
        self.shown = chosen_game(&self.services.settings);
        let game = GAMES[self.shown].info;
        self.services.profiles.select_game(game.name, game.ladder);
    }

    fn fill_menu_bar(&mut self, ui: &mut Ui, screen: &mut dyn Screen, shown: GalleryChoice) {
        if let Some(command) = screen.menus(ui, &mut self.services) {
            self.execute(command, &*screen);
        }
        match menu_bar::show(ui, screen, &mut self.services) {
            Some(MenuChoice::Open(page)) => self.page = Some(page),
            Some(MenuChoice::Send(request)) => self.send(request),
            None => {}
        }
        screen.progress(ui, &self.services);
        if shown != GalleryChoice::Meet && player_picker::show_in_bar(ui, &mut self.services) {
            self.execute(AppCommand::ShowPlayers, screen);
        }
    }

    fn execute(&mut self, command: AppCommand, screen: &dyn Screen) {
        match command {
            AppCommand::ShowPastGames { unfinished, summarise } => {
                self.page = Some(Page::PastGames(PastGamesPage::open(
                    &GAMES[self.shown],
                    unfinished,
                    summarise,
                    &mut self.services,
                )));
            }
            AppCommand::ShowPlayers => {
                self.page = Some(Page::Players(PlayersPage::open(screen.levels(), &mut self.services)));
            }
            AppCommand::HandOver { game, request } => {
                self.services.settings.game = game.into();
                self.is_meet_shown = false;
                self.send(request);
            }
        }
    }

    fn send(&mut self, request: ScreenRequest) {
        if let ScreenRequest::Join(ticket) = &request {
            self.services.settings.game = ticket.game().into();
            self.is_meet_shown = false;
        }
        self.requests.push(request);
    }

    /// Passes on a file that was dropped on the window or named at the start.
    fn take_file(&mut self, ui: &Ui) {
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let Some(file) = dropped.or(self.services.platform.file.take()) else { return };
        self.is_meet_shown = MeetScreen::opens(&file, self.is_meet_shown) && !self.services.network.is_in_a_room;
        if self.is_meet_shown {
            let meet = open_meet(&mut self.meet, &self.services);
            return meet.receive(ScreenRequest::OpenFile(file), &mut self.services);
        }
        if !self.screens[self.shown].as_ref().is_some_and(|screen| screen.offers().files) {
            if self.services.network.is_in_a_room {
                return;
            }
            // The first game hands a file on to whichever game can read it.
            self.services.settings.game = GAMES[0].info.name.into();
        }
        self.send(ScreenRequest::OpenFile(file));
    }

    fn show_page(&mut self, ctx: &Context, screen: &dyn Screen, shown: GalleryChoice) {
        if let Some(page) = &mut self.page {
            let (is_open, result) = page.show(ctx, screen, shown, &mut self.services);
            if !is_open {
                self.page = None;
            }
            match result {
                Some(PageResult::Send(request)) => self.send(request),
                Some(PageResult::SwitchTo(GalleryChoice::Meet)) => self.is_meet_shown = true,
                Some(PageResult::SwitchTo(GalleryChoice::Game(game))) => {
                    self.services.settings.game = GAMES[game].info.name.into();
                    self.is_meet_shown = false;
                    if let Some(meet) = &mut self.meet {
                        meet.leave_board();
                    }
                }
                None => {}
            }
        }
        page::show_network_error(ctx, &mut self.services);
        offer_lost_players(ctx, &mut self.services);
    }

    fn update_title(&mut self, ctx: &Context, screen: &dyn Screen) {
        let title = screen.title(&self.services.translator);
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Applies and saves whatever the frame changed. Returns whether that needs another frame.
    fn save_settings(&mut self, ctx: &Context) -> bool {
        let has_game_changes = self.services.game_settings.save_changes(&mut self.services.notices);
        if self.services.settings == self.applied_settings && self.services.appearance() == self.applied_appearance {
            return has_game_changes;
        }
        self.services.apply_settings();
        apply_appearance(ctx, &self.services);
        self.applied_appearance = self.services.appearance();
        self.applied_settings = self.services.settings.clone();
        if self.saved_settings != self.services.settings
            && SettingsFile::save_changes(&self.saved_settings, &mut self.services)
        {
            self.saved_settings = self.services.settings.clone();
        }
        true
    }
}

fn open_meet<'a>(meet: &'a mut Option<Box<MeetScreen>>, services: &Services) -> &'a mut MeetScreen {
    meet.get_or_insert_with(|| Box::new(MeetScreen::open(services)))
}

fn apply_appearance(ctx: &Context, services: &Services) {
    widgets::set_fonts(ctx, services.translator.locale == Locale::Traditional);
    widgets::motion::set_reduced(ctx, services.appearance().reduced_motion);
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.note_input(input);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.advance(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}

mod about;

use egui::{Context, Key, RadioButton, Ui, ViewportCommand};

use crate::games::GAMES;
use crate::screens::Screen;
use crate::services::{Notices, Platform, Services, Translator, menus, network};
use crate::widgets;

/// The whole window: the menu bar over a game's screen.
pub struct App {
    services: Services,
    /// By game. Each is opened when it is first chosen, and then waits as it was left.
    screens: Vec<Option<Box<dyn Screen>>>,
    shown: usize,
    page: Option<Page>,
    title: String,
}

/// Something to read, on top of the game.
#[derive(Clone, Copy)]
enum Page {
    Rules,
    About,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform) -> Self {
        widgets::install(ctx);
        ctx.add_plugin(widgets::InputQueue::default());
        let mut services = Services::new(ctx, platform);
        let shown = chosen(&services);
        services.profiles.select_game(GAMES[shown].name);
        Self { screens: GAMES.iter().map(|_| None).collect(), shown, title: String::new(), services, page: None }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let Self { services, page, .. } = self;
        let before = services.settings.clone();
        let screen = self.screens[self.shown].get_or_insert_with(|| (GAMES[self.shown].open)(services));
        services.profiles.update(&mut services.notices);
        menus::bar(ui, |ui| {
            screen.menus(ui, services);
            network::menu(ui, services);
            games_menu(ui, services);
            menus::display(ui, services, |ui, translator, settings| screen.display_items(ui, translator, settings));
            help_menu(ui, page, &services.translator);
            screen.progress(ui, services);
        });
        screen.show(ui, services);
        network::show(ui.ctx(), services);
        *page = page.filter(|page| match page {
            Page::Rules => screen.show_rules(ui.ctx(), services),
            Page::About => about::show(ui.ctx(), &services.translator),
        });

        if services.settings != before {
            services.apply_settings();
            ui.ctx().request_repaint();
        }
        let title = screen.title(&services.translator);
        if title != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if chosen(services) != self.shown {
            screen.leave(services);
            self.shown = chosen(services);
            services.profiles.select_game(GAMES[self.shown].name);
        }
    }

    pub(crate) fn notices(&mut self) -> &mut Notices {
        &mut self.services.notices
    }

    pub(crate) fn close(&mut self) {
        self.screens.iter_mut().flatten().for_each(|screen| screen.leave(&mut self.services));
        self.services.profiles.write_games(&mut self.services.notices);
        self.services.network.finish_leaving();
    }
}

fn chosen(services: &Services) -> usize {
    GAMES.iter().position(|game| game.name.eq_ignore_ascii_case(&services.settings.game)).unwrap_or(0)
}

fn games_menu(ui: &mut Ui, services: &mut Services) {
    menus::menu(ui, services.translator.text("menu-games"), |ui| {
        for (number, game) in GAMES.iter().enumerate() {
            let radio = RadioButton::new(number == chosen(services), services.translator.text(game.title));
            let radio = ui.add_enabled(!services.network.is_in_a_room, radio);
            if radio.on_disabled_hover_text(services.translator.text("lan-leave-first")).clicked() {
                services.settings.game = game.name.into();
                ui.close();
            }
        }
    });
}

fn help_menu(ui: &mut Ui, page: &mut Option<Page>, translator: &Translator) {
    menus::menu(ui, translator.text("menu-help"), |ui| {
        if menus::item(ui, translator.text("rules"), "F1", true) {
            *page = Some(Page::Rules);
        }
        if menus::item(ui, translator.text("about"), "", true) {
            *page = Some(Page::About);
        }
    });
    if menus::pressed(ui, Key::F1) {
        *page = Some(Page::Rules);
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

use egui::{Context, Key, Ui, ViewportCommand};

use crate::shell::{Shell, Surroundings, about, menus};
use crate::{look, shiziqi};

/// The whole window: the menu bar over a game's screen.
pub struct App {
    shell: Shell,
    shiziqi: shiziqi::Screen,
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
    pub fn new(ctx: &Context, surroundings: Surroundings) -> Self {
        look::install(ctx);
        let mut shell = Shell::new(ctx, surroundings);
        Self { shiziqi: shiziqi::Screen::new(&mut shell), title: String::new(), shell, page: None }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let before = self.shell.settings.clone();
        self.shell.club.update(&mut self.shell.notices);
        menus::bar(ui, |ui| {
            self.shiziqi.menus(ui, &mut self.shell);
            menus::display(ui, &mut self.shell);
            self.help_menu(ui);
            self.shiziqi.progress(ui, &self.shell);
        });
        self.shiziqi.show(ui, &mut self.shell);
        self.show_page(ui.ctx());

        if self.shell.settings != before {
            self.shell.apply_settings();
            ui.ctx().request_repaint();
        }
        let title = self.shell.words.fill("window-title", [("moves", self.shiziqi.moves_made().into())]);
        if title != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn help_menu(&mut self, ui: &mut Ui) {
        let words = &self.shell.words;
        menus::menu(ui, words.say("menu-help"), |ui| {
            if menus::item(ui, words.say("rules"), "F1", true) {
                self.page = Some(Page::Rules);
            }
            if menus::item(ui, words.say("about"), "", true) {
                self.page = Some(Page::About);
            }
        });
        if menus::pressed(ui, Key::F1) {
            self.page = Some(Page::Rules);
        }
    }

    fn show_page(&mut self, ctx: &Context) {
        self.page = self.page.filter(|page| match page {
            Page::Rules => shiziqi::show_rules(ctx, &self.shell.words),
            Page::About => about::show(ctx, &self.shell.words),
        });
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shiziqi.close(&mut self.shell);
        self.shell.club.write_games(&mut self.shell.notices);
    }
}

mod about;

use egui::{Context, Key, RadioButton, Ui, ViewportCommand};

use crate::games::GAMES;
use crate::screens::Screen;
use crate::services::{Notices, Shell, Surroundings, Words, menus, network};
use crate::widgets;

/// The whole window: the menu bar over a game's screen.
pub struct App {
    shell: Shell,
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
    pub fn new(ctx: &Context, surroundings: Surroundings) -> Self {
        widgets::install(ctx);
        ctx.add_plugin(widgets::Turnstile::default());
        let mut shell = Shell::new(ctx, surroundings);
        let shown = chosen(&shell);
        shell.club.turn_to(GAMES[shown].name);
        Self { screens: GAMES.iter().map(|_| None).collect(), shown, title: String::new(), shell, page: None }
    }

    /// One frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let Self { shell, page, .. } = self;
        let before = shell.settings.clone();
        let screen = self.screens[self.shown].get_or_insert_with(|| (GAMES[self.shown].open)(shell));
        shell.club.update(&mut shell.notices);
        menus::bar(ui, |ui| {
            screen.menus(ui, shell);
            network::menu(ui, shell);
            games_menu(ui, shell);
            menus::display(ui, shell, |ui, words, settings| screen.display_items(ui, words, settings));
            help_menu(ui, page, &shell.words);
            screen.progress(ui, shell);
        });
        screen.show(ui, shell);
        network::show(ui.ctx(), shell);
        *page = page.filter(|page| match page {
            Page::Rules => screen.show_rules(ui.ctx(), shell),
            Page::About => about::show(ui.ctx(), &shell.words),
        });

        if shell.settings != before {
            shell.apply_settings();
            ui.ctx().request_repaint();
        }
        let title = screen.title(&shell.words);
        if title != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if chosen(shell) != self.shown {
            screen.leave(shell);
            self.shown = chosen(shell);
            shell.club.turn_to(GAMES[self.shown].name);
        }
    }

    pub(crate) fn notices(&mut self) -> &mut Notices {
        &mut self.shell.notices
    }

    pub(crate) fn close(&mut self) {
        self.screens.iter_mut().flatten().for_each(|screen| screen.leave(&mut self.shell));
        self.shell.club.write_games(&mut self.shell.notices);
        self.shell.network.finish_leaving();
    }
}

fn chosen(shell: &Shell) -> usize {
    GAMES.iter().position(|game| game.name.eq_ignore_ascii_case(&shell.settings.game)).unwrap_or(0)
}

fn games_menu(ui: &mut Ui, shell: &mut Shell) {
    menus::menu(ui, shell.words.say("menu-games"), |ui| {
        for (number, game) in GAMES.iter().enumerate() {
            let radio = RadioButton::new(number == chosen(shell), shell.words.say(game.title));
            let radio = ui.add_enabled(!shell.network.is_in_a_room, radio);
            if radio.on_disabled_hover_text(shell.words.say("lan-leave-first")).clicked() {
                shell.settings.game = game.name.into();
                ui.close();
            }
        }
    });
}

fn help_menu(ui: &mut Ui, page: &mut Option<Page>, words: &Words) {
    menus::menu(ui, words.say("menu-help"), |ui| {
        if menus::item(ui, words.say("rules"), "F1", true) {
            *page = Some(Page::Rules);
        }
        if menus::item(ui, words.say("about"), "", true) {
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

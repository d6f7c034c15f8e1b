//! The menus that belong to no one game.

use egui::{Key, RadioButton, Ui};
use shiziqi_play::Player;

use super::page::Page;
use crate::games::GAMES;
use crate::screens::{Screen, ScreenRequest};
use crate::services::network::Lobby;
use crate::services::{Appearance, Language, Services, Settings, Translator};
use crate::widgets::menus;

pub enum MenuChoice {
    Open(Page),
    Send(ScreenRequest),
}

/// Adds them after the screen's own menus, and reads their shortcuts.
pub fn show(ui: &mut Ui, screen: &dyn Screen, services: &mut Services) -> Option<MenuChoice> {
    let network = if screen.offers().network { network_menu(ui, services) } else { None };
    games_menu(ui, services);
    display_menu(ui, screen, services);
    help_menu(ui, &services.translator).or(network)
}

/// The place in [`GAMES`] of the game that the settings name.
pub fn chosen_game(settings: &Settings) -> usize {
    GAMES.iter().position(|game| game.info.name.eq_ignore_ascii_case(&settings.game)).unwrap_or(0)
}

fn network_menu(ui: &mut Ui, services: &Services) -> Option<MenuChoice> {
    let translator = &services.translator;
    let is_in_a_room = services.network.is_in_a_room;
    let mut chosen = None;
    menus::menu(ui, translator.text("menu-network"), |ui| {
        if menus::item(ui, translator.text("lan-host"), "", !is_in_a_room) {
            chosen = Some(match services.me() {
                Player::Named(_) => MenuChoice::Send(ScreenRequest::Host),
                _ => MenuChoice::Open(Page::Lobby(Box::new(Lobby::for_a_host(services)))),
            });
        }
        if menus::item(ui, translator.text("lan-join"), "", !is_in_a_room) {
            chosen = Some(MenuChoice::Open(Page::Lobby(Box::new(Lobby::for_a_guest(services)))));
        }
        if menus::item(ui, translator.text("lan-leave"), "", is_in_a_room) {
            chosen = Some(MenuChoice::Send(ScreenRequest::LeaveRoom));
        }
    });
    chosen
}

fn games_menu(ui: &mut Ui, services: &mut Services) {
    menus::menu(ui, services.translator.text("menu-games"), |ui| {
        for (number, game) in GAMES.iter().enumerate() {
            let radio =
                RadioButton::new(number == chosen_game(&services.settings), services.translator.text(game.info.title));
            let radio = ui.add_enabled(!services.network.is_in_a_room, radio);
            if radio.on_disabled_hover_text(services.translator.text("lan-leave-first")).clicked() {
                services.settings.game = game.info.name.into();
                ui.close();
            }
        }
    });
}

fn display_menu(ui: &mut Ui, screen: &dyn Screen, services: &mut Services) {
    menus::menu(ui, services.translator.text("menu-display"), |ui| {
        language_items(ui, services);
        screen.display_items(ui, services);
    });
    if !screen.offers().raw_keys {
        services.settings.flipped ^= menus::pressed(ui, Key::F);
        services.settings.muted ^= menus::pressed(ui, Key::M);
    }
}

fn language_items(ui: &mut Ui, services: &mut Services) {
    let current = services.settings.language;
    let is_traditional = current == Language::Chinese && services.appearance().traditional;
    for (language, traditional, key) in [
        (Language::System, false, "language-system"),
        (Language::Chinese, false, "language-chinese"),
        (Language::Chinese, true, "language-traditional"),
        (Language::English, false, "language-english"),
    ] {
        if ui.radio((language, traditional) == (current, is_traditional), services.translator.text(key)).clicked() {
            services.settings.language = language;
            if traditional != services.appearance().traditional {
                services.game_settings.update(|appearance: &mut Appearance| appearance.traditional = traditional);
            }
            ui.close();
        }
    }
}

fn help_menu(ui: &mut Ui, translator: &Translator) -> Option<MenuChoice> {
    let mut page = None;
    menus::menu(ui, translator.text("menu-help"), |ui| {
        if menus::item(ui, translator.text("rules"), "F1", true) {
            page = Some(Page::Rules);
        }
        if menus::item(ui, translator.text("about"), "", true) {
            page = Some(Page::About);
        }
    });
    if menus::pressed(ui, Key::F1) {
        page = Some(Page::Rules);
    }
    page.map(MenuChoice::Open)
}

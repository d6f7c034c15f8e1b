//! The menus that belong to no one game.

use egui::{Key, Modifiers, Ui};
use shiziqi_play::Player;

use super::page::Page;
use crate::games::GAMES;
use crate::screens::{Screen, ScreenRequest};
use crate::services::network::Lobby;
use crate::services::{Appearance, Language, Services, Translator};
use crate::tools::Gallery;
use crate::widgets::menus;

pub enum MenuChoice {
    Open(Page),
    Send(ScreenRequest),
}

/// Adds them after the screen's own menus, and reads their shortcuts.
pub fn show(ui: &mut Ui, screen: &dyn Screen, services: &mut Services) -> Option<MenuChoice> {
    let network = if screen.offers().network { network_menu(ui, services) } else { None };
    let gallery = ui
        .button(services.translator.text("menu-games"))
        .clicked()
        .then(|| Page::Gallery(Gallery::open(GAMES, services)));
    let look = display_menu(ui, screen, services);
    help_menu(ui, screen, &services.translator).or(gallery).or(look).map(MenuChoice::Open).or(network)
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

fn display_menu(ui: &mut Ui, screen: &dyn Screen, services: &mut Services) -> Option<Page> {
    let mut page = None;
    menus::menu(ui, services.translator.text("menu-display"), |ui| {
        if menus::item(ui, services.translator.text("look"), "", true) {
            page = Some(Page::Look);
        }
        ui.separator();
        language_items(ui, services);
        screen.display_items(ui, services);
    });
    if !screen.offers().raw_keys {
        services.settings.flipped ^= menus::pressed(ui, Key::F);
        services.settings.muted ^= menus::pressed(ui, Key::M);
    }
    read_zoom_keys(ui, services);
    page
}

/// Ctrl with plus or minus changes the size of the text, as in a browser.
fn read_zoom_keys(ui: &Ui, services: &mut Services) {
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    let current = services.appearance().text_percent;
    let mut sizes = Appearance::TEXT_PERCENTS.into_iter();
    let chosen = if is_pressed(Key::Plus) || is_pressed(Key::Equals) {
        sizes.find(|&size| size > current)
    } else {
        sizes.rfind(|&size| size < current).filter(|_| is_pressed(Key::Minus))
    };
    if let Some(size) = chosen {
        services.game_settings.update(|appearance: &mut Appearance| appearance.text_percent = size);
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

fn help_menu(ui: &mut Ui, screen: &dyn Screen, translator: &Translator) -> Option<Page> {
    let mut page = None;
    menus::menu(ui, translator.text("menu-help"), |ui| {
        if menus::item(ui, translator.text(screen.rules_key()), "F1", true) {
            page = Some(Page::Rules);
        }
        if menus::item(ui, translator.text("origin"), "", true) {
            page = Some(Page::Origin);
        }
        if menus::item(ui, translator.text("about"), "", true) {
            page = Some(Page::About);
        }
    });
    if menus::pressed(ui, Key::F1) {
        page = Some(Page::Rules);
    }
    page
}

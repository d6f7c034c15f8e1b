//! The menu bar, the parts that menus are made of, and their shortcuts.

use egui::containers::menu::{MenuBar, MenuButton, MenuConfig};
use egui::{Button, Color32, Frame, Key, Margin, Modifiers, Panel, PopupCloseBehavior, Stroke, Style, Ui, vec2};

use super::theme::on_blue;
use super::{dialog, palette};

pub fn bar(ui: &mut Ui, menus: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(palette::NAVY).inner_margin(Margin::symmetric(6, 4));
    // A menu stays open after a choice, so that several settings can be changed in one visit.
    let config =
        MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside).style(|style: &mut Style| {
            style.spacing.button_padding = vec2(6.0, 2.0);
            style.spacing.item_spacing = vec2(14.0, 3.0);
            style.visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        });
    Panel::top("menus").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        MenuBar::new().style(on_blue).config(config).ui(ui, menus);
    });
}

pub fn menu(ui: &mut Ui, title: String, content: impl FnOnce(&mut Ui)) {
    MenuButton::new(title).ui(ui, content);
}

/// The button that stands in the bar between two menus. Returns whether it or its shortcut was pressed.
pub fn restart_button(ui: &mut Ui, label: String) -> bool {
    ui.button(label).clicked() || pressed(ui, Key::F2)
}

/// An entry that does something and closes the menu. Returns whether it was chosen.
pub fn item(ui: &mut Ui, label: String, shortcut: &str, enabled: bool) -> bool {
    let button = Button::new(&label).shortcut_text(shortcut).stroke(Stroke::NONE).min_size(vec2(170.0, 28.0));
    let chosen = ui.add_enabled(enabled, button).accessible_name(label).clicked();
    if chosen {
        ui.close();
    }
    chosen
}

/// How a menu shows `key` pressed with [`Modifiers::COMMAND`].
pub fn command_shortcut(ui: &Ui, key: Key) -> String {
    // `Context::format_shortcut` spells out Cmd unless the font has the Option and Control signs too.
    let modifier = if ui.ctx().os().is_mac() { "⌘" } else { "Ctrl+" };
    format!("{modifier}{}", key.name())
}

/// An entry that turns something on or off and closes the menu. Returns whether it was chosen.
pub fn switch(ui: &mut Ui, label: String, on: &mut bool) -> bool {
    let chosen = ui.checkbox(on, label).clicked();
    if chosen {
        ui.close();
    }
    chosen
}

/// Whether a shortcut was pressed.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    pressed_with(ui, Modifiers::NONE, key)
}

pub fn pressed_with(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    shortcuts_are_live(ui) && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Shortcuts are off while a dialog is open or text is being typed.
pub fn shortcuts_are_live(ui: &Ui) -> bool {
    !dialog::is_open(ui) && !ui.ctx().text_edit_focused()
}

/// Where the arrows, Home and End lead from `ply`, in a record of `last` actions.
pub fn ply_from_keys(ui: &Ui, ply: usize, last: usize) -> Option<usize> {
    let keys = [
        (Key::ArrowLeft, ply.saturating_sub(1)),
        (Key::ArrowRight, last.min(ply + 1)),
        (Key::Home, 0),
        (Key::End, last),
    ];
    keys.into_iter().find(|&(key, _)| pressed(ui, key)).map(|(_, ply)| ply)
}

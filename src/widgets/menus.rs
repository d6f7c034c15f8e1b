//! The menu bar, the parts that menus are made of, and their shortcuts.

use egui::containers::menu::{MenuBar, MenuButton, MenuConfig, SubMenuButton};
use egui::{
    Align, Button, Color32, Frame, Key, Margin, Modifiers, Panel, PopupCloseBehavior, Response, ScrollArea, Stroke,
    Style, TextWrapMode, Ui, vec2,
};

use super::paragraph::{Paragraph, wrapped};
use super::theme::on_blue;
use super::{dialog, palette, room, scroll};

pub fn bar(ui: &mut Ui, menus: impl FnOnce(&mut Ui)) {
    let frame =
        Frame::NONE.fill(palette::NAVY).inner_margin(Margin::symmetric(6, if room::is_very_short(ui) { 1 } else { 4 }));
    // A menu stays open after a choice, so that several settings can be changed in one visit.
    let config =
        MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside).style(|style: &mut Style| {
            style.spacing.button_padding = vec2(6.0, 2.0);
            style.spacing.item_spacing = vec2(14.0, 3.0);
            style.visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        });
    Panel::top("menus").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        MenuBar::new().style(on_blue).config(config).ui(ui, |ui| {
            if room::is_very_short(ui) {
                ui.spacing_mut().interact_size.y = 24.0;
                ui.spacing_mut().button_padding = vec2(7.0, 0.0);
            }
            // Large text needs a second row.
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal_wrapped(menus);
        });
    });
}

pub fn menu(ui: &mut Ui, title: String, content: impl FnOnce(&mut Ui)) {
    let room = ui.ctx().content_rect().bottom() - ui.cursor().top() - ui.spacing().interact_size.y;
    MenuButton::new(title).ui(ui, |ui| scrolled(ui, room, content));
}

/// An entry that opens a further menu.
pub fn submenu(ui: &mut Ui, title: String, content: impl FnOnce(&mut Ui)) -> Response {
    let room = ui.ctx().content_rect().height();
    SubMenuButton::new(title).ui(ui, |ui| scrolled(ui, room, content)).0
}

/// `room` is the height that the menu may have, with its frame.
fn scrolled(ui: &mut Ui, room: f32, content: impl FnOnce(&mut Ui)) {
    let height = room - ui.spacing().menu_margin.sum().y - 6.0;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    scroll::show(ScrollArea::vertical().max_height(height).min_scrolled_height(height), ui, content);
}

/// A remark in a menu, which is no wider than the menu can be.
pub fn note(ui: &mut Ui, text: String) {
    let width = (ui.ctx().content_rect().width() - 60.0).min(420.0);
    let galley = wrapped(ui.painter(), &text, 14.0, width, Align::Min);
    ui.scope(|ui| {
        ui.set_width(galley.size().x + 2.0);
        ui.add(Paragraph::note(text));
    });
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
    // These two type nothing, so they work while a text field has the focus.
    let is_live = shortcuts_are_live(ui) || (matches!(key, Key::F1 | Key::F2) && !dialog::is_open(ui));
    is_live && ui.input_mut(|input| input.consume_key(modifiers, key))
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

//! 游戏设置: the menu of settings that lock once play starts.

use egui::{Button, Checkbox, Grid, Label, RadioButton, Response, RichText, Ui};

use crate::services::{Services, SetupAccess, Translator};
use crate::widgets::palette::{BLUE_DEEP, EARTH};
use crate::widgets::{Paragraph, menus, room};

/// Each setting is a heading and its options. In a narrow window the heading has a row of its own.
pub struct SettingsForm<'a> {
    pub ui: &'a mut Ui,
    pub translator: &'a Translator,
    pub access: SetupAccess,
    /// The options in the row so far, or `None` before a row has begun.
    filled: Option<usize>,
}

impl SettingsForm<'_> {
    /// Shows the menu. Below the game's `rows` come the entries that never lock: Flip if it `has_board`, and Mute.
    pub fn show(
        ui: &mut Ui,
        services: &mut Services,
        access: SetupAccess,
        has_board: bool,
        rows: impl FnOnce(&mut SettingsForm),
    ) {
        let Services { translator, settings, .. } = services;
        menus::menu(ui, translator.text("menu-settings"), |ui| {
            Grid::new("setup").show(ui, |ui| {
                let mut form = SettingsForm { ui, translator, access, filled: None };
                rows(&mut form);
                form.end_row();
            });
            if access.is_locked {
                menus::note(ui, translator.text(access.lock_note));
            }
            ui.separator();
            if has_board {
                menus::switch(ui, translator.text("flip"), &mut settings.flipped);
            }
            menus::switch(ui, translator.text("mute"), &mut settings.muted);
        });
    }

    /// Adds a setting. `heading` and the labels of the `options` are keys.
    pub fn row<T: Copy + PartialEq>(&mut self, heading: &str, chosen: &mut T, options: &[(T, &str)]) {
        self.choices(
            heading,
            chosen,
            options.iter().map(|&(option, key)| (option, self.translator.text(key))).collect(),
        );
    }

    /// Returns whether an outside engine is to be chosen.
    pub fn engine_button(&mut self) -> bool {
        self.next_cell();
        let button = Button::new(self.translator.text("choose-engine"));
        let is_clicked =
            self.ui.add_enabled(!self.access.is_locked && self.access.has_opponent_choice, button).clicked();
        if is_clicked {
            self.ui.close();
        }
        is_clicked
    }

    /// Adds a cell that opens a further menu. It locks like the rest.
    pub fn submenu(&mut self, label: String, content: impl FnOnce(&mut SettingsForm)) {
        let Self { translator, access, .. } = *self;
        self.next_cell();
        self.ui.add_enabled_ui(!access.is_locked, |ui| {
            let button = menus::submenu(ui, label, |ui| {
                if !access.has_extras {
                    menus::note(ui, translator.text("lan-release-1-settings"));
                }
                content(&mut SettingsForm { ui, translator, access, filled: None });
            });
            button.on_disabled_hover_ui(Paragraph::tooltip(translator.text(access.lock_tooltip)));
        });
    }

    /// Adds the cell of handicaps. Each option has a label, and a remark that may be empty. `note` is a key.
    pub fn handicaps<T: Copy + PartialEq>(
        &mut self,
        chosen: &mut Option<T>,
        options: impl IntoIterator<Item = (T, String, String)>,
        note: &str,
    ) {
        let label = self.translator.text(if chosen.is_some() { "handicap-on" } else { "handicap" });
        self.submenu(label, |SettingsForm { ui, translator, access, .. }| {
            Grid::new("handicaps").show(ui, |ui| {
                ui.radio_value(chosen, None, translator.text("handicap-none"));
                ui.end_row();
                for (option, label, remark) in options {
                    if ui.add_enabled(access.has_extras, RadioButton::new(*chosen == Some(option), label)).clicked() {
                        *chosen = Some(option);
                    }
                    if room::is_narrow(ui) && !remark.is_empty() {
                        ui.end_row();
                    }
                    ui.label(RichText::new(remark).color(EARTH));
                    ui.end_row();
                }
            });
            menus::note(ui, translator.text(note));
        });
    }

    pub fn choices<T: Copy + PartialEq>(&mut self, heading: &str, chosen: &mut T, options: Vec<(T, String)>) {
        self.heading(heading);
        for (option, label) in options {
            self.radio(chosen, option, &label);
        }
        self.end_row();
    }

    /// Begins a setting.
    pub fn heading(&mut self, key: &str) {
        self.end_row();
        let title = RichText::new(self.translator.text(key)).color(BLUE_DEEP);
        self.ui.add_enabled(!self.access.is_locked, Label::new(title));
        self.filled = Some(0);
        if room::is_narrow(self.ui) {
            self.end_row();
        }
    }

    /// A cell with one option.
    pub fn radio<T: PartialEq>(&mut self, chosen: &mut T, option: T, label: &str) -> Response {
        let obstacle = self.access.is_locked.then_some(self.access.lock_tooltip);
        self.radio_unless(obstacle, chosen, option, label)
    }

    /// A cell with an option that is on or off by itself.
    pub fn checkbox(&mut self, is_on: &mut bool, label: &str) {
        self.next_cell();
        let checkbox = self.ui.add_enabled(!self.access.is_locked, Checkbox::new(is_on, label));
        checkbox.on_disabled_hover_ui(Paragraph::tooltip(self.translator.text(self.access.lock_tooltip)));
    }

    /// A cell with an option that release 1 lacks, and so cannot be chosen in a room with it.
    pub fn extra_radio<T: PartialEq>(&mut self, chosen: &mut T, option: T, label: &str) -> Response {
        if self.access.has_extras {
            self.radio(chosen, option, label)
        } else {
            self.radio_unless(Some("lan-release-1-settings"), chosen, option, label)
        }
    }

    /// `obstacle` is the key of what keeps the option from being chosen.
    fn radio_unless<T: PartialEq>(
        &mut self,
        obstacle: Option<&str>,
        chosen: &mut T,
        option: T,
        label: &str,
    ) -> Response {
        self.next_cell();
        let radio = self.ui.add_enabled(obstacle.is_none(), RadioButton::new(option == *chosen, label));
        if radio.clicked() {
            *chosen = option;
        }
        match obstacle {
            Some(key) => radio.on_disabled_hover_ui(Paragraph::tooltip(self.translator.text(key))),
            None => radio,
        }
    }

    pub fn end_row(&mut self) {
        if self.filled.take().is_some() {
            self.ui.end_row();
        }
    }

    fn next_cell(&mut self) {
        let is_narrow = room::is_narrow(self.ui);
        if self.filled == Some(if is_narrow { 2 } else { 3 }) {
            self.end_row();
        }
        if self.filled.is_none() && !is_narrow {
            self.ui.label("");
        }
        self.filled = Some(self.filled.unwrap_or(0) + 1);
    }
}

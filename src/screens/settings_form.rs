//! 游戏设置: the menu of settings that lock once play starts.

use egui::{Button, Grid, Label, RadioButton, RichText, Ui};
use shiziqi_play::Player;

use crate::services::network::Network;
use crate::services::{Services, Translator, menus, profiles};
use crate::widgets::palette::BLUE_DEEP;

pub struct SettingsForm<'a> {
    pub ui: &'a mut Ui,
    pub translator: &'a Translator,
    pub locked: bool,
    /// Whether the opponent is on the network, and so is no setting.
    pub is_in_a_room: bool,
}

impl SettingsForm<'_> {
    /// Below the game's rows come the two entries that never lock.
    pub fn show(ui: &mut Ui, services: &mut Services, locked: bool, rows: impl FnOnce(&mut SettingsForm)) {
        Self::menu(ui, services, [locked, true], rows);
    }

    pub fn show_without_flip(ui: &mut Ui, services: &mut Services, locked: bool, rows: impl FnOnce(&mut SettingsForm)) {
        Self::menu(ui, services, [locked, false], rows);
    }

    fn menu(
        ui: &mut Ui,
        services: &mut Services,
        [locked, has_a_board]: [bool; 2],
        rows: impl FnOnce(&mut SettingsForm),
    ) {
        let Services { translator, settings, network: Network { is_in_a_room, .. }, .. } = services;
        menus::menu(ui, translator.text("menu-settings"), |ui| {
            Grid::new("setup")
                .show(ui, |ui| rows(&mut SettingsForm { ui, translator, locked, is_in_a_room: *is_in_a_room }));
            if locked {
                ui.weak(translator.text(if *is_in_a_room { "lan-locked" } else { "locked-short" }));
            }
            ui.separator();
            if has_a_board {
                menus::switch(ui, translator.text("flip"), &mut settings.flipped);
            }
            menus::switch(ui, translator.text("mute"), &mut settings.muted);
        });
    }

    /// Each option has the key of its label.
    pub fn row<T: Copy + PartialEq>(&mut self, heading: &str, chosen: &mut T, options: &[(T, &str)]) {
        self.choices(
            heading,
            chosen,
            options.iter().map(|&(option, key)| (option, self.translator.text(key))).collect(),
        );
    }

    /// An option with no player is a second person.
    pub fn opponents<T: Copy + PartialEq>(
        &mut self,
        chosen: &mut T,
        options: impl IntoIterator<Item = (T, Option<Player>)>,
    ) {
        if self.is_in_a_room {
            return;
        }
        let name = |player: Option<Player>| {
            player.map_or_else(
                || self.translator.text("second-person"),
                |player| profiles::name(&player, self.translator),
            )
        };
        self.choices(
            "setting-opponent",
            chosen,
            options.into_iter().map(|(option, player)| (option, name(player))).collect(),
        );
    }

    /// Returns whether an outside engine is to be chosen.
    pub fn engine_button(&mut self) -> bool {
        self.ui.label("");
        let button = Button::new(self.translator.text("choose-engine"));
        let is_clicked = self.ui.add_enabled(!self.locked && !self.is_in_a_room, button).clicked();
        if is_clicked {
            self.ui.close();
        }
        is_clicked
    }

    pub fn clocks(&mut self, chosen: &mut u16) {
        let clocks = [0_u16, 3, 10]
            .map(|minutes| (minutes, self.translator.format("clock-minutes", [("minutes", minutes.into())])));
        self.choices("setting-clock", chosen, clocks.into());
    }

    /// A heading, and its options three to a row.
    fn choices<T: Copy + PartialEq>(&mut self, heading: &str, chosen: &mut T, options: Vec<(T, String)>) {
        for (row, number) in options.chunks(3).zip(0..) {
            let title = RichText::new(if number == 0 { self.translator.text(heading) } else { String::new() });
            self.ui.add_enabled(!self.locked, Label::new(title.color(BLUE_DEEP)));
            for (option, label) in row {
                let radio = self.ui.add_enabled(!self.locked, RadioButton::new(option == chosen, label));
                if radio
                    .on_disabled_hover_text(self.translator.text(if self.is_in_a_room {
                        "lan-locked"
                    } else {
                        "locked"
                    }))
                    .clicked()
                {
                    *chosen = *option;
                }
            }
            self.ui.end_row();
        }
    }
}

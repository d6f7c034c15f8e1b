//! The helps that can be switched on and off.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use crate::services::{GameSettings, Services};
use crate::widgets::menus;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// Without it, a tour that cannot be finished is told only when the knight is stuck or a hint is asked for.
    pub warns: bool,
    pub counts_exits: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { warns: true, counts_exits: false }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "tour-preferences";
}

impl Preferences {
    pub fn of(services: &Services) -> Self {
        services.game_settings.get()
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let Services { game_settings, translator, .. } = services;
        game_settings.edit(|preferences: &mut Self| {
            menus::switch(ui, translator.text("tour-warn"), &mut preferences.warns);
            menus::switch(ui, translator.text("tour-count-exits"), &mut preferences.counts_exits);
        });
    }
}

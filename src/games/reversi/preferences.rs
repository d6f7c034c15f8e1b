//! Reversi's settings that never lock.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use crate::services::{GameSettings, Services};
use crate::widgets::menus;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub legal_squares: bool,
    /// Whether the study board writes each move's value on its square.
    pub values: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { legal_squares: true, values: true }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "reversi-preferences";
}

impl Preferences {
    pub fn of(services: &Services) -> Self {
        services.game_settings.get()
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let Services { game_settings, translator, .. } = services;
        game_settings.edit(|preferences: &mut Self| {
            menus::switch(ui, translator.text("reversi-show-legal"), &mut preferences.legal_squares);
            menus::switch(ui, translator.text("reversi-show-values"), &mut preferences.values);
        });
    }
}

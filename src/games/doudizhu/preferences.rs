//! Dou Dizhu's settings that never lock.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use crate::services::{GameSettings, Services};
use crate::widgets::menus;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// Whether the ranks of which the hand has most come first.
    pub sort_by_count: bool,
    pub counter: bool,
    pub passes_when_stuck: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { sort_by_count: false, counter: false, passes_when_stuck: true }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "doudizhu-preferences";
}

impl Preferences {
    pub fn of(services: &Services) -> Self {
        services.game_settings.get()
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let Services { game_settings, translator, .. } = services;
        game_settings.edit(|preferences: &mut Self| {
            menus::switch(ui, translator.text("sort-by-count"), &mut preferences.sort_by_count);
            menus::switch(ui, translator.text("counter"), &mut preferences.counter);
            menus::switch(ui, translator.text("pass-when-stuck"), &mut preferences.passes_when_stuck);
        });
    }
}

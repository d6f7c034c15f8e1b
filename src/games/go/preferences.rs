//! Go's settings that never lock.

use std::path::PathBuf;

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use crate::services::{GameSettings, Services};
use crate::widgets::menus;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// Whether each chain shows how many liberties it has.
    pub liberties: bool,
    pub atari: bool,
    /// Whether the study board shades the points by who is likely to own them.
    pub territory: bool,
    /// The outside engine that analyses, if one has been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analyst: Option<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { liberties: false, atari: true, territory: true, analyst: None }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "go-preferences";
}

impl Preferences {
    pub fn of(services: &Services) -> Self {
        services.game_settings.get()
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let Services { game_settings, translator, .. } = services;
        game_settings.edit(|preferences: &mut Self| {
            menus::switch(ui, translator.text("go-show-liberties"), &mut preferences.liberties);
            menus::switch(ui, translator.text("go-show-atari"), &mut preferences.atari);
            menus::switch(ui, translator.text("go-show-territory"), &mut preferences.territory);
        });
    }
}

//! Xiangqi's settings that never lock.

use std::path::PathBuf;

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;
use shiziqi_rules::xiangqi::{Colour, Style};

use crate::services::{GameSettings, Services, Translator};
use crate::widgets::{SideColour, menus};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// Whether the pieces have pictures in place of characters.
    pub pictures: bool,
    /// Whether moves are written in WXF. Until that is chosen, they are unless the language is Chinese.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wxf: Option<bool>,
    /// An outside engine that hints, analyses and reviews in Master's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analyst: Option<PathBuf>,
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "xiangqi-preferences";
}

impl Preferences {
    pub fn of(services: &Services) -> Self {
        services.game_settings.get()
    }

    pub fn style(&self, translator: &Translator) -> Style {
        if self.wxf.unwrap_or(!translator.is_chinese()) { Style::Wxf } else { Style::Chinese }
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let mut preferences = Self::of(services);
        let mut is_changed = menus::switch(ui, services.translator.text("show-pictures"), &mut preferences.pictures);
        let mut is_wxf = preferences.style(&services.translator) == Style::Wxf;
        if menus::switch(ui, services.translator.text("show-wxf"), &mut is_wxf) {
            preferences.wxf = Some(is_wxf);
            is_changed = true;
        }
        if is_changed {
            services.game_settings.set(preferences);
        }
    }
}

impl From<Colour> for SideColour {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Red { Self::RED } else { Self::BLACK }
    }
}

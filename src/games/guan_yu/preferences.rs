//! The keys, and the effects that can be turned off. None of them locks.

use egui::{Key, Ui};
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;
use shiziqi_rules::guan_yu::Button;

use crate::screens::solo::{KeyBindings, StoredKey};
use crate::services::{GameSettings, Services};
use crate::widgets::menus;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    left: Vec<StoredKey>,
    right: Vec<StoredKey>,
    jump: Vec<StoredKey>,
    cut: Vec<StoredKey>,
    parry: Vec<StoredKey>,
    counter: Vec<StoredKey>,
    pub shake: bool,
    pub flashes: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let keys = StoredKey::list;
        Self {
            left: keys(&[Key::ArrowLeft]),
            right: keys(&[Key::ArrowRight]),
            jump: keys(&[Key::ArrowUp]),
            cut: keys(&[Key::Z]),
            parry: keys(&[Key::X]),
            counter: keys(&[Key::C]),
            shake: true,
            flashes: true,
        }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "guan-yu-preferences";
}

impl Preferences {
    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let Services { game_settings, translator, .. } = services;
        game_settings.edit(|preferences: &mut Self| {
            menus::switch(ui, translator.text("guan-shake"), &mut preferences.shake);
            menus::switch(ui, translator.text("guan-flashes"), &mut preferences.flashes);
        });
    }
}

impl KeyBindings for Preferences {
    type Button = Button;

    const ACTIONS: &'static [(Button, &'static str)] = &[
        (Button::Left, "solo-left"),
        (Button::Right, "solo-right"),
        (Button::Jump, "guan-jump"),
        (Button::Cut, "guan-cut"),
        (Button::Parry, "guan-parry"),
        (Button::Counter, "guan-counter"),
    ];
    const BLURB: &'static str = "guan-keys-blurb";

    fn lists(&self) -> Vec<&Vec<StoredKey>> {
        vec![&self.left, &self.right, &self.jump, &self.cut, &self.parry, &self.counter]
    }

    fn lists_mut(&mut self) -> Vec<&mut Vec<StoredKey>> {
        vec![&mut self.left, &mut self.right, &mut self.jump, &mut self.cut, &mut self.parry, &mut self.counter]
    }

    fn reset(&mut self) {
        *self = Self { shake: self.shake, flashes: self.flashes, ..Self::default() };
    }
}

//! The keys, their repeat, and what is shown. None of them locks.

use egui::{Key, Slider, Ui};
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;
use shiziqi_rules::blocks::{Button, Repeat};
use shiziqi_rules::solo::TICKS_PER_SECOND;

use crate::screens::solo::{KeyBindings, StoredKey};
use crate::services::{GameSettings, Services, Translator, say};
use crate::widgets::{Paragraph, menus, page};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    left: Vec<StoredKey>,
    right: Vec<StoredKey>,
    soft_drop: Vec<StoredKey>,
    hard_drop: Vec<StoredKey>,
    turn_right: Vec<StoredKey>,
    turn_left: Vec<StoredKey>,
    hold: Vec<StoredKey>,
    pub repeat: Repeat,
    pub preview: u8,
    pub ghost: bool,
    pub always_hint: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let keys = StoredKey::list;
        Self {
            left: keys(&[Key::ArrowLeft]),
            right: keys(&[Key::ArrowRight]),
            soft_drop: keys(&[Key::ArrowDown]),
            hard_drop: keys(&[Key::Space]),
            turn_right: keys(&[Key::ArrowUp, Key::X]),
            turn_left: keys(&[Key::Z]),
            hold: keys(&[Key::C]),
            repeat: Repeat::default(),
            preview: 3,
            ghost: true,
            always_hint: false,
        }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "blocks-preferences";
}

impl Preferences {
    pub fn of(services: &Services) -> Self {
        services.game_settings.get()
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let Services { game_settings, translator, .. } = services;
        game_settings.edit(|preferences: &mut Self| {
            menus::switch(ui, translator.text("blocks-ghost"), &mut preferences.ghost);
            menus::switch(ui, translator.text("blocks-always-hint"), &mut preferences.always_hint);
            for count in [1, 3, 6] {
                let label = translator.format("blocks-preview", [("count", count.into())]);
                ui.radio_value(&mut preferences.preview, count, label);
            }
        });
    }
}

impl KeyBindings for Preferences {
    type Button = Button;

    const ACTIONS: &'static [(Button, &'static str)] = &[
        (Button::Left, "solo-left"),
        (Button::Right, "solo-right"),
        (Button::SoftDrop, "blocks-soft-drop"),
        (Button::HardDrop, "blocks-hard-drop"),
        (Button::TurnRight, "blocks-turn-right"),
        (Button::TurnLeft, "blocks-turn-left"),
        (Button::Hold, "blocks-hold"),
    ];
    const BLURB: &'static str = "blocks-keys-blurb";

    fn lists(&self) -> Vec<&Vec<StoredKey>> {
        vec![&self.left, &self.right, &self.soft_drop, &self.hard_drop, &self.turn_right, &self.turn_left, &self.hold]
    }

    fn lists_mut(&mut self) -> Vec<&mut Vec<StoredKey>> {
        let Self { left, right, soft_drop, hard_drop, turn_right, turn_left, hold, .. } = self;
        vec![left, right, soft_drop, hard_drop, turn_right, turn_left, hold]
    }

    fn reset(&mut self) {
        *self = Self { preview: self.preview, ghost: self.ghost, always_hint: self.always_hint, ..Self::default() };
    }

    fn show_more(&mut self, ui: &mut Ui, translator: &Translator) {
        page::card(ui, |ui| show_repeat(ui, &mut self.repeat, translator));
    }
}

fn show_repeat(ui: &mut Ui, repeat: &mut Repeat, translator: &Translator) {
    for (key, ticks, range) in
        [("blocks-delay", &mut repeat.delay, 3..=30), ("blocks-interval", &mut repeat.interval, 0..=12)]
    {
        let milliseconds = (f64::from(*ticks) * 1000.0 / f64::from(TICKS_PER_SECOND)).round();
        let label = say!(translator, key, ms = milliseconds);
        ui.add(Paragraph::new(&label));
        ui.spacing_mut().slider_width = ui.available_width().min(420.0);
        ui.add(Slider::new(ticks, range).show_value(false).trailing_fill(true)).accessible_name(label);
    }
}

//! The keys, their repeat, and what is shown. None of them locks.

use egui::{Key, Ui};
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;
use shiziqi_rules::blocks::{Button, Repeat};
use shiziqi_rules::plain_text;

use crate::services::{GameSettings, Services, Translator};
use crate::widgets::menus;

/// An action has at most so many keys.
pub const SLOTS: usize = 2;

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

/// A key by its place on an American keyboard.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct StoredKey(Key);

impl From<StoredKey> for String {
    fn from(key: StoredKey) -> Self {
        key.0.name().into()
    }
}

impl TryFrom<String> for StoredKey {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let plain = plain_text(&name);
        let key = Key::ALL.iter().find(|key| key.name().eq_ignore_ascii_case(plain.trim()));
        key.copied().filter(|&key| is_free(key)).map(Self).ok_or(format!("{name:.20} is no key that can be used"))
    }
}

/// Whether the app and the system leave a key to the game.
pub fn is_free(key: Key) -> bool {
    use Key::*;
    let modifiers = [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight];
    ![Escape, Tab, F1, F2, P, H].contains(&key) && !modifiers.contains(&key)
}

impl Default for Preferences {
    fn default() -> Self {
        let keys = |keys: &[Key]| keys.iter().copied().map(StoredKey).collect();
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

    pub fn keys(&self, button: Button) -> impl Iterator<Item = Key> {
        let lists =
            [&self.left, &self.right, &self.soft_drop, &self.hard_drop, &self.turn_right, &self.turn_left, &self.hold];
        lists[button as usize].iter().map(|key| key.0)
    }

    pub fn button(&self, key: Key) -> Option<Button> {
        Button::ALL.into_iter().find(|&button| self.keys(button).any(|own| own == key))
    }

    /// An action that had the key gets the one that it replaces, so that a swap leaves neither without.
    pub fn bind(&mut self, button: Button, slot: usize, key: Key) {
        let replaced = self.keys(button).nth(slot).map(StoredKey);
        let Self { left, right, soft_drop, hard_drop, turn_right, turn_left, hold, .. } = self;
        for (at, keys) in [left, right, soft_drop, hard_drop, turn_right, turn_left, hold].into_iter().enumerate() {
            *keys = keys.iter().filter_map(|&own| if own.0 == key { replaced } else { Some(own) }).collect();
            match keys.get_mut(slot) {
                _ if at != button as usize => {}
                Some(own) => *own = StoredKey(key),
                None => keys.push(StoredKey(key)),
            }
        }
    }

    pub fn key_names(&self, button: Button, translator: &Translator) -> String {
        let names: Vec<String> = self.keys(button).map(|key| key_name(key, translator)).collect();
        if names.is_empty() { translator.text("blocks-no-key") } else { names.join(" / ") }
    }

    /// Adds their entries to the Display menu.
    pub fn menu_items(ui: &mut Ui, services: &mut Services) {
        let before = Self::of(services);
        let mut preferences = before.clone();
        let translator = &services.translator;
        menus::switch(ui, translator.text("blocks-ghost"), &mut preferences.ghost);
        menus::switch(ui, translator.text("blocks-always-hint"), &mut preferences.always_hint);
        for count in [1, 3, 6] {
            let label = translator.format("blocks-preview", [("count", count.into())]);
            ui.radio_value(&mut preferences.preview, count, label);
        }
        if preferences != before {
            services.game_settings.set(preferences);
        }
    }
}

pub fn action_key(button: Button) -> &'static str {
    match button {
        Button::Left => "blocks-left",
        Button::Right => "blocks-right",
        Button::SoftDrop => "blocks-soft-drop",
        Button::HardDrop => "blocks-hard-drop",
        Button::TurnRight => "blocks-turn-right",
        Button::TurnLeft => "blocks-turn-left",
        Button::Hold => "blocks-hold",
    }
}

pub fn key_name(key: Key, translator: &Translator) -> String {
    match key {
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::Space => translator.text("blocks-space"),
        Key::ShiftLeft => translator.text("blocks-left-shift"),
        Key::ShiftRight => translator.text("blocks-right-shift"),
        _ => key.name().into(),
    }
}

//! The keys of a game in real time, which the player can set.

use egui::{Key, Ui};
use serde::{Deserialize, Serialize};
use shiziqi_rules::plain_text;

use crate::services::{GameSettings, Translator, say};

/// A game's settings that hold its keys.
pub trait KeyBindings: GameSettings + PartialEq {
    type Button: Copy + PartialEq;

    /// Each button with the key of its name.
    const ACTIONS: &'static [(Self::Button, &'static str)];
    /// The key of the page's line in the chooser.
    const BLURB: &'static str;

    /// Both are in the order of [`Self::ACTIONS`].
    fn lists(&self) -> Vec<&Vec<StoredKey>>;
    fn lists_mut(&mut self) -> Vec<&mut Vec<StoredKey>>;

    /// Puts back all that the page of keys can change.
    fn reset(&mut self);

    /// What else is on that page.
    fn show_more(&mut self, _ui: &mut Ui, _translator: &Translator) {}

    fn keys(&self, button: Self::Button) -> Vec<Key> {
        let own = Self::ACTIONS.iter().zip(self.lists()).filter(|(action, _)| action.0 == button);
        own.flat_map(|(_, keys)| keys).map(|key| key.0).collect()
    }

    fn all_keys(&self) -> Vec<Key> {
        self.lists().into_iter().flatten().map(|key| key.0).collect()
    }

    fn button(&self, key: Key) -> Option<Self::Button> {
        Self::ACTIONS.iter().map(|action| action.0).find(|&button| self.keys(button).contains(&key))
    }

    /// An action that had the key gets the one that it replaces, so that a swap leaves neither without.
    fn bind(&mut self, button: Self::Button, slot: usize, key: Key) {
        let replaced = self.keys(button).get(slot).copied().map(StoredKey);
        for (action, keys) in Self::ACTIONS.iter().zip(self.lists_mut()) {
            *keys = keys.iter().filter_map(|&own| if own.0 == key { replaced } else { Some(own) }).collect();
            match keys.get_mut(slot) {
                _ if action.0 != button => {}
                Some(own) => *own = StoredKey(key),
                None => keys.push(StoredKey(key)),
            }
        }
    }

    fn action_name(button: Self::Button, translator: &Translator) -> String {
        Self::ACTIONS.iter().filter(|action| action.0 == button).map(|action| translator.text(action.1)).collect()
    }

    fn first_key_name(&self, button: Self::Button, translator: &Translator) -> String {
        self.keys(button).first().map_or(translator.text("solo-no-key"), |&key| key_name(key, translator))
    }

    fn key_names(&self, button: Self::Button, translator: &Translator) -> String {
        let names: Vec<String> = self.keys(button).into_iter().map(|key| key_name(key, translator)).collect();
        if names.is_empty() { translator.text("solo-no-key") } else { names.join(" / ") }
    }

    /// A line for each action.
    fn controls(&self, translator: &Translator) -> String {
        let line = |&(button, name): &(Self::Button, &str)| {
            say!(translator, "solo-control", action = translator.text(name), keys = self.key_names(button, translator))
        };
        Self::ACTIONS.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// A key by its place on an American keyboard.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StoredKey(Key);

impl StoredKey {
    pub fn list(keys: &[Key]) -> Vec<Self> {
        keys.iter().copied().map(Self).collect()
    }
}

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

pub fn key_name(key: Key, translator: &Translator) -> String {
    match key {
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::Space => translator.text("solo-space"),
        Key::ShiftLeft => translator.text("solo-left-shift"),
        Key::ShiftRight => translator.text("solo-right-shift"),
        _ => key.name().into(),
    }
}

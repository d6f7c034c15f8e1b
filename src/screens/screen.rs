//! What the app asks of a game.

use egui::{Context, Ui};

use crate::services::{Services, Settings, Translations, Translator};

/// A game's line in the list of games.
pub struct GameEntry {
    /// Its name in files.
    pub name: &'static str,
    /// The key of its name in the menu.
    pub title: &'static str,
    pub translations: Translations,
    pub open: fn(&mut Services) -> Box<dyn Screen>,
    /// Whether a file's or a pasted text is this game's, even if it is damaged.
    pub claims: fn(&str) -> bool,
}

pub trait Screen {
    /// Its menus, at the start of the bar.
    fn menus(&mut self, ui: &mut Ui, services: &mut Services);

    /// Its entries in the Display menu.
    fn display_items(&self, _ui: &mut Ui, _words: &Translator, _settings: &mut Settings) {}

    /// What belongs at the far end of the menu bar.
    fn progress(&mut self, _ui: &mut Ui, _shell: &Services) {}

    /// Everything below the menu bar.
    fn show(&mut self, ui: &mut Ui, services: &mut Services);

    /// Returns whether the page stays open.
    fn show_rules(&self, ctx: &Context, services: &Services) -> bool;

    /// The window's.
    fn title(&self, translator: &Translator) -> String;

    /// Stops the clock and saves, because another game is chosen or the app is closing.
    fn leave(&mut self, services: &mut Services);
}

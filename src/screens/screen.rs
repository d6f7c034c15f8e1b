//! What the app asks of a game.

use egui::{Context, Ui};

use crate::services::{Settings, Shell, Words};

/// A game's line in the list of games.
pub struct Entry {
    /// Its name in files.
    pub name: &'static str,
    /// The key of its name in the menu.
    pub title: &'static str,
    pub open: fn(&mut Shell) -> Box<dyn Screen>,
    /// Whether a file's or a pasted text is this game's, even if it is damaged.
    pub claims: fn(&str) -> bool,
}

pub trait Screen {
    /// Its menus, at the start of the bar.
    fn menus(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Its entries in the Display menu.
    fn display_items(&self, _ui: &mut Ui, _words: &Words, _settings: &mut Settings) {}

    /// What belongs at the far end of the menu bar.
    fn progress(&mut self, _ui: &mut Ui, _shell: &Shell) {}

    /// Everything below the menu bar.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Returns whether the page stays open.
    fn show_rules(&self, ctx: &Context, shell: &Shell) -> bool;

    /// The window's.
    fn title(&self, words: &Words) -> String;

    /// Stops the clock and saves, because another game is chosen or the app is closing.
    fn leave(&mut self, shell: &mut Shell);
}

//! The game in progress: its board, and what it adds to the panel.

use egui::Ui;
use shiziqi_ai::Prospect;
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Ending, Xiangqi};

use super::Exit;
use super::board::{BoardView, Scene};
use crate::screens::board::analysis::{Advice, Judged, excuse};
use crate::screens::board::{GameScreen, Prompt};
use crate::services::{Shell, Words};

/// From so many plies before the draw for want of a capture, the players are told of it.
const QUIET_WARNING: u32 = 20;

impl GameScreen<Xiangqi> {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut BoardView, shell: &mut Shell) -> Option<Exit> {
        self.hear_the_computer(ui, shell);
        let (shown, is_playable) = (self.shown(), self.awaits_a_person());
        let hint = self.coaching.hint(&shown, self.hinting && is_playable, shell);
        let sentence = match &hint {
            Some(hint) => in_words(&shown, hint, shell),
            None if self.hinting && is_playable => excuse(self.coaching.is_working(), &shell.words),
            None => guidance(&shown, is_playable, &shell.words),
        };
        let (touch_move, home) = (self.setup().touch_move, self.setup().my_colour);
        let note = if touch_move { shell.words.say("touch-move") } else { String::new() };
        let chosen = self.show_status(ui, &shown, Prompt { opponent: None, note, sentence, offer: None }, shell);
        self.show_moves(ui, !view.has_keyboard(), shell);
        let scene = Scene { is_playable, touch_move, hint: hint.map(|hint| hint.action), ..Scene::of(&shown, home) };
        let tried = view.show(ui, &scene, shell);
        self.pursue(ui, tried, chosen, shell)
    }
}

fn in_words(game: &Xiangqi, hint: &Advice<Xiangqi>, shell: &Shell) -> String {
    match hint.prospect {
        Prospect::Win(moves) => shell.words.fill("hint-win", [("moves", moves.into())]),
        _ => shell.words.fill("hint-arrow", [("move", game.name(hint.action, shell).into())]),
    }
}

fn guidance(game: &Xiangqi, is_playable: bool, words: &Words) -> String {
    let plies_left = Xiangqi::MOST_QUIET_PLIES.saturating_sub(game.quiet_plies());
    let warning = match game.looming_verdict().map(|verdict| (verdict.ending, verdict.winner)) {
        Some((Ending::PerpetualCheck, Some(winner))) => Some(words.about("guide-perpetual-check", !winner)),
        Some((_, Some(winner))) => Some(words.about("guide-perpetual-chase", !winner)),
        Some(_) => Some(words.say("guide-repeated")),
        None => (plies_left <= QUIET_WARNING)
            .then(|| words.fill("guide-no-capture", [("count", plies_left.div_ceil(2).into())])),
    };
    let check = game.position().is_in_check().then(|| words.about("guide-check", game.turn()));
    let usual = (is_playable && warning.is_none() && check.is_none()).then(|| words.about("guide-piece", game.turn()));
    [check, warning, usual].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

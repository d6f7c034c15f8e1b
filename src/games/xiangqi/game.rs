//! The game in progress: its board, and what it adds to the panel.

use egui::Ui;
use shiziqi_ai::Evaluation;
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Ending, Xiangqi};

use super::Exit;
use super::board::{BoardView, Scene};
use crate::screens::board::analysis::{Advice, Analysable, excuse};
use crate::screens::board::{GameScreen, Prompt};
use crate::services::{Services, Translator};

/// From so many plies before the draw for want of a capture, the players are told of it.
const QUIET_WARNING: u32 = 20;

impl GameScreen<Xiangqi> {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut BoardView, services: &mut Services) -> Option<Exit> {
        self.hear_the_computer(ui, services);
        let (shown, is_playable) = (self.shown(), self.awaits_a_person());
        let hint = self.coaching.hint(&shown, self.hinting && is_playable, services);
        let sentence = match &hint {
            Some(hint) => to_text(&shown, hint, services),
            None if self.hinting && is_playable => excuse(self.coaching.is_working(), &services.translator),
            None => guidance(&shown, is_playable, &services.translator),
        };
        let (touch_move, home) = (self.setup().touch_move, self.setup().my_colour);
        let note = if touch_move { services.translator.text("touch-move") } else { String::new() };
        let chosen = self.show_status(ui, &shown, Prompt { opponent: None, note, sentence, offer: None }, services);
        self.show_moves(ui, !view.has_keyboard(), services);
        let scene = Scene { is_playable, touch_move, hint: hint.map(|hint| hint.action), ..Scene::of(&shown, home) };
        let tried = view.show(ui, &scene, services);
        self.pursue(ui, tried, chosen, services)
    }
}

fn to_text(game: &Xiangqi, hint: &Advice<Xiangqi>, services: &Services) -> String {
    match hint.prospect {
        Evaluation::Win(moves) => services.translator.format("hint-win", [("moves", moves.into())]),
        _ => services.translator.format("hint-arrow", [("move", game.name(hint.action, services).into())]),
    }
}

fn guidance(game: &Xiangqi, is_playable: bool, translator: &Translator) -> String {
    let plies_left = Xiangqi::MOST_QUIET_PLIES.saturating_sub(game.quiet_plies());
    let warning = match game.looming_verdict().map(|verdict| (verdict.ending, verdict.winner)) {
        Some((Ending::PerpetualCheck, Some(winner))) => {
            Some(translator.text_for_side("guide-perpetual-check", !winner))
        }
        Some((_, Some(winner))) => Some(translator.text_for_side("guide-perpetual-chase", !winner)),
        Some(_) => Some(translator.text("guide-repeated")),
        None => (plies_left <= QUIET_WARNING)
            .then(|| translator.format("guide-no-capture", [("count", plies_left.div_ceil(2).into())])),
    };
    let check = game.position().is_in_check().then(|| translator.text_for_side("guide-check", game.turn()));
    let usual = (is_playable && warning.is_none() && check.is_none())
        .then(|| translator.text_for_side("guide-piece", game.turn()));
    [check, warning, usual].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

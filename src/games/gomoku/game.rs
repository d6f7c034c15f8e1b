//! The game in progress: its board, and what it adds to the panel.

use egui::Ui;
use shiziqi_ai::Evaluation;
use shiziqi_play::Intent;
use shiziqi_rules::gomoku::{Action, Gomoku, Stage};
use shiziqi_rules::{Game, Side};

use super::board::{BoardView, Scene};
use super::{Exit, texts};
use crate::screens::board::analysis::Advice;
use crate::screens::board::{Command, GameScreen, Prompt};
use crate::services::{Services, Translator};
use crate::widgets::Icon;
use crate::widgets::panel::PanelButton;

impl GameScreen<Gomoku> {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut BoardView, services: &mut Services) -> Option<Exit> {
        self.hear_the_computer(ui, services);
        let (shown, is_playable) = (self.shown(), self.awaits_a_person());
        let hint = self.coaching.hint(&shown, self.hinting && is_playable, services);
        let chosen = self.show_status(ui, &shown, self.prompt(&shown, hint.as_ref(), &services.translator), services);
        self.show_moves(ui, !view.has_keyboard(), services);
        let (hint, fouls_lose) = (hint.map(|hint| hint.action), self.setup().fouls_lose);
        let tried = view.show(ui, &Scene { is_playable, hint, fouls_lose, ..Scene::of(&shown) }, services);
        self.pursue(ui, tried, chosen, services)
    }

    fn prompt(&self, shown: &Gomoku, hint: Option<&Advice<Gomoku>>, translator: &Translator) -> Prompt<Gomoku> {
        let swap =
            PanelButton::new(Command::Play(Intent::Act(Action::Swap)), translator.text("swap"), Icon::Again).primary();
        let has_just_swapped = shown.opens_with_swap() && shown.stones().len() == 3 && shown.stage() == Stage::Play;
        let sentence = match hint {
            _ if !self.awaits_a_person() => String::new(),
            Some(hint) => to_text(hint, translator),
            None if self.hinting => translator.text("state-thinking"),
            None if has_just_swapped => translator.text("guide-swapped"),
            None => guidance(shown, translator),
        };
        let offer = Some(swap).filter(|_| self.awaits_a_person() && shown.stage() == Stage::SwapOrPlay);
        Prompt { opponent: None, note: texts::heading(shown, translator), sentence, offer }
    }
}

fn to_text(hint: &Advice<Gomoku>, translator: &Translator) -> String {
    match hint.prospect {
        _ if hint.action == Action::Swap => translator.text("hint-swap"),
        Evaluation::Win(moves) => translator.format("hint-win", [("moves", moves.into())]),
        Evaluation::Loss(_) => translator.text("hint-lost"),
        _ => translator.text("hint-ring"),
    }
}

fn guidance(game: &Gomoku, translator: &Translator) -> String {
    let (position, mover) = (game.position(), game.colour_of(game.turn()));
    match game.stage() {
        Stage::Laying => translator.format("guide-lay", [("number", (game.stones().len() + 1).into())]),
        Stage::SwapOrPlay => translator.text("guide-swap"),
        Stage::Offering => translator.format("guide-offer", [("made", game.offers().len().into())]),
        Stage::Keeping => translator.text("guide-keep"),
        _ if mover == Side::Black && position.fouls().next().is_some() => translator.text("guide-fouls"),
        _ => translator.text_for_side("guide-stone", mover),
    }
}

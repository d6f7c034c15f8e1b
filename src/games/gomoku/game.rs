//! The game in progress: its board, and what it adds to the panel.

use egui::Ui;
use shiziqi_ai::Prospect;
use shiziqi_play::Intent;
use shiziqi_rules::gomoku::{Action, Gomoku, Stage};
use shiziqi_rules::{Game, Side};

use super::board::{BoardView, Scene};
use super::{Exit, texts};
use crate::screens::board::analysis::Advice;
use crate::screens::board::{Command, GameScreen, Prompt};
use crate::services::{Shell, Words};
use crate::widgets::Icon;
use crate::widgets::panel::Choice;

impl GameScreen<Gomoku> {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut BoardView, shell: &mut Shell) -> Option<Exit> {
        self.hear_the_computer(ui, shell);
        let (shown, is_playable) = (self.shown(), self.awaits_a_person());
        let hint = self.coaching.hint(&shown, self.hinting && is_playable, shell);
        let chosen = self.show_status(ui, &shown, self.prompt(&shown, hint.as_ref(), &shell.words), shell);
        self.show_moves(ui, !view.has_keyboard(), shell);
        let (hint, fouls_lose) = (hint.map(|hint| hint.action), self.setup().fouls_lose);
        let tried = view.show(ui, &Scene { is_playable, hint, fouls_lose, ..Scene::of(&shown) }, shell);
        self.pursue(ui, tried, chosen, shell)
    }

    fn prompt(&self, shown: &Gomoku, hint: Option<&Advice<Gomoku>>, words: &Words) -> Prompt<Gomoku> {
        let swap = Choice::new(Command::Play(Intent::Act(Action::Swap)), words.say("swap"), Icon::Again).leading();
        let has_just_swapped = shown.opens_with_swap() && shown.stones().len() == 3 && shown.stage() == Stage::Play;
        let sentence = match hint {
            _ if !self.awaits_a_person() => String::new(),
            Some(hint) => in_words(hint, words),
            None if self.hinting => words.say("state-thinking"),
            None if has_just_swapped => words.say("guide-swapped"),
            None => guidance(shown, words),
        };
        let offer = Some(swap).filter(|_| self.awaits_a_person() && shown.stage() == Stage::SwapOrPlay);
        Prompt { opponent: None, note: texts::heading(shown, words), sentence, offer }
    }
}

fn in_words(hint: &Advice<Gomoku>, words: &Words) -> String {
    match hint.prospect {
        _ if hint.action == Action::Swap => words.say("hint-swap"),
        Prospect::Win(moves) => words.fill("hint-win", [("moves", moves.into())]),
        Prospect::Loss(_) => words.say("hint-lost"),
        _ => words.say("hint-ring"),
    }
}

fn guidance(game: &Gomoku, words: &Words) -> String {
    let (position, mover) = (game.position(), game.colour_of(game.turn()));
    match game.stage() {
        Stage::Laying => words.fill("guide-lay", [("number", (game.stones().len() + 1).into())]),
        Stage::SwapOrPlay => words.say("guide-swap"),
        Stage::Offering => words.fill("guide-offer", [("made", game.offers().len().into())]),
        Stage::Keeping => words.say("guide-keep"),
        _ if mover == Side::Black && position.fouls().next().is_some() => words.say("guide-fouls"),
        _ => words.about("guide-stone", mover),
    }
}

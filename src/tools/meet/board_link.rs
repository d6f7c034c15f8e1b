//! A pairing that is played on the app's own board: finding it again, and the strip that leads back to the meet.

use egui::{Align, Frame, Layout, Margin, Panel, Ui};
use shiziqi_play::meet::{Meet, Outcome, Pairing};
use shiziqi_play::{SavedGame, Verdict};

use super::controls;
use super::texts::{GroupTexts, joined};
use super::view::{GameIndex, RoundIndex};
use crate::services::{Translator, say};
use crate::widgets::Paragraph;
use crate::widgets::palette::GOLD_LIGHT;

impl GameIndex {
    /// The pairing for which the game with this id was begun.
    pub fn of_board_game(meet: &Meet, id: u64) -> Option<Self> {
        meet.groups.iter().enumerate().find_map(|(index, group)| {
            RoundIndex::all(group).find_map(|round| {
                let game = round.of(group).games.iter().position(|game| game.board_game == Some(id))?;
                Some(Self { group: index, round, game })
            })
        })
    }

    pub fn of(self, meet: &Meet) -> &Pairing {
        &self.round.of(&meet.groups[self.group]).games[self.game]
    }

    pub fn of_mut(self, meet: &mut Meet) -> &mut Pairing {
        &mut self.round.of_mut(&mut meet.groups[self.group]).games[self.game]
    }

    /// The game, and its result if it has one.
    pub fn describe(self, meet: &Meet, translator: &Translator) -> String {
        let texts = GroupTexts::new(&meet.groups[self.group], translator);
        let game = self.of(meet);
        let what = match game.outcome {
            Some(outcome) => say!(translator, "meet-result-entered", result = texts.outcome(game.players, outcome)),
            None => game.players.map(|player| texts.name(player)).join(" – "),
        };
        joined([texts.title(), texts.at_table(game.table, what)])
    }

    /// Keeps the record with its pairing. A result that the teacher has entered meanwhile stands.
    pub fn finish(self, meet: &mut Meet, record: SavedGame) {
        let outcome = self.of(meet).outcome.or(match record.result() {
            Verdict::WonBy(0) => Some(Outcome::FirstWins),
            Verdict::WonBy(_) => Some(Outcome::SecondWins),
            Verdict::Drawn => Some(Outcome::Draw),
            _ => None,
        });
        self.of_mut(meet).record = Some(Box::new(record));
        meet.groups[self.group].set_outcome(self.round.stage, self.round.round, self.game, outcome);
    }
}

/// Returns whether its button was clicked.
pub fn show_strip(ui: &mut Ui, text: &str, translator: &Translator) -> bool {
    let frame = Frame::NONE.fill(GOLD_LIGHT).inner_margin(Margin::symmetric(10, 3));
    let shown = Panel::top("meet strip").resizable(false).frame(frame).show(ui, |ui| {
        let row = egui::vec2(ui.available_width(), controls::HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let is_clicked = controls::button(ui, translator.text("meet-back")).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Paragraph::new(text)));
            is_clicked
        })
    });
    shown.inner.inner
}

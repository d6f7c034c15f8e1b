//! A round of games for two. A click on the winner's name is the result.

use egui::{Align2, Popup, Rect, Ui, vec2};
use shiziqi_play::meet::{Outcome, Pairing};

use super::cursor::{Cursor, ResultKey};
use super::heat_headings::HeatHeadings;
use super::swap::Swap;
use crate::services::say;
use crate::tools::meet::controls;
use crate::tools::meet::texts::{GroupTexts, joined};
use crate::tools::meet::view::{GameIndex, MeetView, Request, RoundIndex};
use crate::widgets::palette::{BLUE_DEEP, EARTH, INK, RED};
use crate::widgets::{Icon, menus, paint_fitted};

const ROW_HEIGHT: f32 = 42.0;
/// The table, the first player, the draw, the second player and the menu.
const WIDTHS: [f32; 5] = [38.0, 0.0, 52.0, 0.0, 30.0];
/// By the keys 1 to 6.
const OUTCOMES: [Outcome; 6] = [
    Outcome::FirstWins,
    Outcome::SecondWins,
    Outcome::Draw,
    Outcome::FirstWinsByForfeit,
    Outcome::SecondWinsByForfeit,
    Outcome::BothForfeit,
];

pub struct GameList<'a> {
    pub texts: &'a GroupTexts<'a>,
    pub at: RoundIndex,
    /// Each player's points before the round, where they bear on the pairing.
    pub points: Option<Vec<usize>>,
    pub cursor: &'a mut Cursor,
    pub swap: &'a mut Swap,
}

impl GameList<'_> {
    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView) {
        let round = self.at.of(self.texts.group);
        if !self.swap.is_on() {
            match self.cursor.update(ui, (0..round.games.len()).map(|index| round.is_open(index)).collect()) {
                Some((index, ResultKey::Digit(digit @ 1..=6))) => self.enter(view, index, Some(OUTCOMES[digit - 1])),
                Some((index, ResultKey::Clear)) => self.enter(view, index, None),
                _ => {}
            }
        }
        controls::lazy_row(ui, usize::MAX, 18.0, |ui, row| {
            let [table, first, _, second, _] = controls::cells(row, WIDTHS);
            for (rect, key) in [(table, "meet-table"), (first, "meet-first"), (second, "meet-second")] {
                paint_fitted(ui, rect, Align2::CENTER_CENTER, &view.text(key), 14.0, EARTH);
            }
        });
        let mut heats = HeatHeadings::default();
        for index in 0..round.games.len() {
            heats.show(ui, self.texts, self.at.stage, round.games[index].players[0]);
            let row = controls::lazy_row(ui, index, ROW_HEIGHT, |ui, row| self.show_game(ui, view, index, row));
            if !self.swap.is_on() {
                self.cursor.paint(ui, index, row);
            }
            if round.is_replay(index) && round.games[index].outcome == Some(Outcome::Draw) {
                self.show_lots(ui, view, index);
            }
        }
    }

    fn game(&self, index: usize) -> &Pairing {
        &self.at.of(self.texts.group).games[index]
    }

    fn enter(&self, view: &mut MeetView, index: usize, outcome: Option<Outcome>) {
        let game = self.game(index);
        let what = outcome.map_or_else(|| view.text("meet-clear"), |outcome| self.texts.outcome(game.players, outcome));
        let RoundIndex { stage, round } = self.at;
        let label = self.texts.at_table(game.table, what);
        view.edit_group(label.clone(), move |group, _| group.set_outcome(stage, round, index, outcome));
        if Some(self.at) != RoundIndex::latest(self.texts.group) {
            let what = joined([self.texts.round_title(stage, round), label]);
            view.request(Request::Say(say!(view.translator, "meet-corrected", what = what)));
        }
    }

    fn show_game(&mut self, ui: &mut Ui, view: &mut MeetView, index: usize, row: Rect) {
        let [table, first, draw, second, more] = controls::cells(row, WIDTHS);
        let game = self.game(index).clone();
        match self.at.of(self.texts.group).is_replay(index) {
            true => _ = paint_fitted(ui, table, Align2::CENTER_CENTER, &view.text("meet-replay"), 13.0, RED),
            false => _ = paint_fitted(ui, table, Align2::CENTER_CENTER, &game.table.to_string(), 19.0, BLUE_DEEP),
        }
        let mut chosen = self.show_player(ui, &game, 0, first);
        ui.add_enabled_ui(!self.swap.is_on(), |ui| {
            let name = self.texts.at_table(game.table, view.text("meet-draw"));
            if controls::blank_button(ui, draw, &name, Some(game.outcome == Some(Outcome::Draw))).clicked() {
                chosen = Some(Outcome::Draw);
            }
            paint_fitted(ui, draw, Align2::CENTER_CENTER, &view.text("meet-draw"), 15.0, INK);
        });
        chosen = chosen.or(self.show_player(ui, &game, 1, second));
        if chosen.is_some() && !view.had_menu {
            self.enter(view, index, chosen);
        }
        ui.add_enabled_ui(!self.swap.is_on(), |ui| {
            let button = controls::blank_button(
                ui,
                more,
                &self.texts.at_table(game.table, view.text("meet-more-results")),
                None,
            );
            let is_on_the_board = game.board_game.is_some() && game.outcome.is_none();
            if is_on_the_board { Icon::Play } else { Icon::Down }.paint(ui.painter(), more.center(), INK);
            // The menu names keys, which must then act on its own row.
            if button.clicked() {
                self.cursor.place(index);
            }
            Popup::menu(&button).show(|ui| self.show_menu(ui, view, index));
        });
    }

    /// Returns the outcome that a click on the name gives.
    fn show_player(&mut self, ui: &mut Ui, game: &Pairing, seat: usize, rect: Rect) -> Option<Outcome> {
        let player = game.players[seat];
        let entrant = &self.texts.group.entrants[player];
        let is_clicked = match self.swap.button(ui, rect, self.texts, player) {
            true => false,
            false => {
                let name = self.texts.at_table(game.table, self.texts.outcome(game.players, OUTCOMES[seat]));
                controls::blank_button(ui, rect, &name, Some(game.outcome.and_then(Outcome::winner) == Some(seat)))
                    .clicked()
            }
        };
        let mut room = rect.shrink2(vec2(8.0, 2.0));
        if let Some(outcome) = game.outcome {
            let points = self.texts.points_of(outcome, outcome.points()[seat]);
            let colour = if outcome.is_forfeit() && outcome.winner() != Some(seat) { RED } else { BLUE_DEEP };
            room.max.x -= paint_fitted(ui, room, Align2::RIGHT_CENTER, &points, 20.0, colour) + 2.0;
        }
        let (top, bottom) = room.split_top_bottom_at_fraction(0.56);
        paint_fitted(ui, top, Align2::LEFT_CENTER, &entrant.name, 16.0, INK);
        let points = self
            .points
            .as_ref()
            .map(|points| say!(self.texts.translator, "meet-points-count", points = points[player]));
        let details = joined([entrant.class.clone()].into_iter().chain(points));
        match entrant.is_away {
            true => paint_fitted(ui, bottom, Align2::LEFT_CENTER, &self.texts.text("meet-away"), 12.5, RED),
            false => paint_fitted(ui, bottom, Align2::LEFT_CENTER, &details, 12.5, EARTH),
        };
        is_clicked.then_some(OUTCOMES[seat])
    }

    fn show_menu(&self, ui: &mut Ui, view: &mut MeetView, index: usize) {
        let game = self.game(index).clone();
        for (key, &outcome) in OUTCOMES.iter().enumerate().skip(3) {
            if menus::item(ui, self.texts.outcome(game.players, outcome), &(key + 1).to_string(), true) {
                self.enter(view, index, Some(outcome));
            }
        }
        if menus::item(ui, view.text("meet-clear"), "Del", game.outcome.is_some()) {
            self.enter(view, index, None);
        }
        if self.texts.group.board_game().is_some()
            && menus::item(ui, view.text("meet-play-here"), "", game.outcome.is_none())
        {
            view.request(Request::PlayOnBoard(GameIndex { group: view.selected, round: self.at, game: index }));
        }
        if let Some(record) = game.record
            && menus::item(ui, view.text("meet-show-record"), "", true)
        {
            view.request(Request::ShowRecord(record));
        }
    }

    fn show_lots(&self, ui: &mut Ui, view: &mut MeetView, index: usize) {
        let (game, at) = (self.game(index), self.at);
        controls::row(ui, |ui| {
            ui.add_space(WIDTHS[0]);
            if let Some(seat) = game.lot {
                ui.label(say!(view.translator, "meet-won-lots", name = self.texts.name(game.players[seat])));
            } else if controls::button(ui, view.text("meet-draw-lots")).clicked() {
                let label = self.texts.at_table(game.table, view.text("meet-draw-lots"));
                view.edit_group(label, move |group, rng| at.of_mut(group).draw_lots(index, rng));
            }
        });
    }
}

//! A round at tables of four. A deal's result is one click under its landlord's name.

use egui::{Align2, DragValue, Rect, Ui, vec2};
use shiziqi_play::meet::{DEALS, Deal, MAX_STAKE, Table};

use super::cursor::{Cursor, ResultKey};
use super::heat_headings::HeatHeadings;
use super::swap::Swap;
use crate::services::say;
use crate::tools::meet::controls;
use crate::tools::meet::texts::GroupTexts;
use crate::tools::meet::view::{MeetView, RoundIndex};
use crate::widgets::paint_fitted;
use crate::widgets::palette::{BLUE_DEEP, EARTH, INK, RED};

/// The deal, the four seats and the stake.
const WIDTHS: [f32; 6] = [46.0, 0.0, 0.0, 0.0, 0.0, 46.0];
/// The least in which the buttons can be read.
pub const MIN_WIDTH: f32 = 480.0;

pub struct TableList<'a> {
    pub texts: &'a GroupTexts<'a>,
    pub at: RoundIndex,
    pub cursor: &'a mut Cursor,
    pub swap: &'a mut Swap,
}

impl<'a> TableList<'a> {
    /// Each deal of each table is a line.
    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView) {
        let lines = self.tables().len() * DEALS;
        if !self.swap.is_on() {
            let tables = self.tables();
            match self
                .cursor
                .update(ui, (0..lines).map(|line| tables[line / DEALS].deal(line % DEALS).is_none()).collect())
            {
                Some((line, ResultKey::Digit(digit @ 1..=8))) => self.enter(view, line, (digit - 1) % 4, digit <= 4),
                Some((line, ResultKey::Clear)) => self.set(view, line, None, view.text("meet-clear")),
                _ => {}
            }
        }
        let mut heats = HeatHeadings::default();
        for line in 0..lines {
            if line % DEALS == 0 {
                heats.show(ui, self.texts, self.at.stage, self.tables()[line / DEALS].players[0]);
                ui.add_space(6.0);
                controls::lazy_row(ui, lines + line, 42.0, |ui, row| self.show_names(ui, view, line / DEALS, row));
            }
            if !self.swap.is_on() {
                let row = controls::lazy_row(ui, line, 28.0, |ui, row| self.show_deal(ui, view, line, row));
                self.cursor.paint(ui, line, row);
            }
        }
    }

    fn tables(&self) -> &'a [Table] {
        &self.at.of(self.texts.group).tables
    }

    fn show_names(&mut self, ui: &mut Ui, view: &MeetView, index: usize, row: Rect) {
        let table = &self.tables()[index];
        let [number, seats @ .., stake] = controls::cells(row, WIDTHS);
        paint_fitted(ui, number, Align2::CENTER_CENTER, &table.number.to_string(), 19.0, BLUE_DEEP);
        paint_fitted(ui, stake, Align2::CENTER_BOTTOM, &view.text("meet-stake"), 13.0, EARTH);
        for (seat, rect) in seats.into_iter().enumerate() {
            let player = table.players[seat];
            self.swap.button(ui, rect, self.texts, player);
            let (top, bottom) = rect.shrink(2.0).split_top_bottom_at_fraction(0.56);
            let entrant = &self.texts.group.entrants[player];
            paint_fitted(
                ui,
                top,
                Align2::CENTER_CENTER,
                &self.texts.name(player),
                16.0,
                if entrant.is_away { RED } else { INK },
            );
            let below = match table.deals.is_empty() {
                true => entrant.class.clone(),
                false => say!(view.translator, "meet-points-count", points = table.match_points(seat)),
            };
            paint_fitted(ui, bottom, Align2::CENTER_CENTER, &below, 12.5, EARTH);
        }
    }

    fn show_deal(&self, ui: &mut Ui, view: &mut MeetView, line: usize, row: Rect) {
        let deal = self.tables()[line / DEALS].deal(line % DEALS);
        let [number, seats @ .., stake] = controls::cells(row, WIDTHS);
        let title = say!(view.translator, "meet-deal", deal = line % DEALS + 1);
        paint_fitted(ui, number, Align2::CENTER_CENTER, &title, 13.0, EARTH);
        for (seat, rect) in seats.into_iter().enumerate() {
            let (won, lost) = rect.shrink2(vec2(4.0, 0.0)).split_left_right_at_fraction(0.5);
            for (rect, wins) in [(won, true), (lost, false)] {
                let is_lit = deal.is_some_and(|deal| (deal.landlord, deal.landlord_wins) == (seat, wins));
                let name = self.label(line, self.describe(line, seat, wins));
                if controls::blank_button(ui, rect.shrink2(vec2(1.0, 0.0)), &name, Some(is_lit)).clicked()
                    && !view.had_menu
                {
                    self.enter(view, line, seat, wins);
                }
                let word = view.text(if wins { "meet-slip-win" } else { "meet-slip-loss" });
                paint_fitted(ui, rect, Align2::CENTER_CENTER, &word, 14.0, if is_lit { INK } else { EARTH });
            }
        }
        if let Some(mut deal) = deal {
            ui.spacing_mut().button_padding.y = 1.0;
            let field = DragValue::new(&mut deal.stake).range(1..=MAX_STAKE).clamp_existing_to_range(false);
            let what = view.text("meet-stake");
            if ui
                .put(stake, field.speed(0.05).update_while_editing(false))
                .accessible_name(self.label(line, what.clone()))
                .changed()
            {
                self.set(view, line, Some(deal), what);
            }
        }
    }

    fn describe(&self, line: usize, seat: usize, wins: bool) -> String {
        let key = if wins { "meet-landlord-wins" } else { "meet-landlord-loses" };
        say!(self.texts.translator, key, name = self.texts.name(self.tables()[line / DEALS].players[seat]))
    }

    fn label(&self, line: usize, what: String) -> String {
        let what = say!(self.texts.translator, "meet-in-deal", deal = line % DEALS + 1, what = what);
        self.texts.at_table(self.tables()[line / DEALS].number, what)
    }

    fn enter(&self, view: &mut MeetView, line: usize, landlord: usize, landlord_wins: bool) {
        let number = line % DEALS;
        let stake = self.tables()[line / DEALS].deal(number).map_or(1, |deal| deal.stake);
        self.set(
            view,
            line,
            Some(Deal { number, landlord, landlord_wins, stake }),
            self.describe(line, landlord, landlord_wins),
        );
    }

    fn set(&self, view: &mut MeetView, line: usize, deal: Option<Deal>, what: String) {
        let at = self.at;
        view.edit_group(self.label(line, what), move |group, _| {
            at.of_mut(group).tables[line / DEALS].set_deal(line % DEALS, deal)
        });
    }
}

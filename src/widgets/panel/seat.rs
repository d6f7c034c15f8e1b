//! A player's place in the panel, with the lamp.

use egui::accesskit::Role;
use egui::{Align2, Id, Rect, StrokeKind, vec2};

use super::column::{End, PanelColumn, describe};
use crate::widgets::bulb::paint_bulb;
use crate::widgets::fitted_text::fitted;
use crate::widgets::palette::*;
use crate::widgets::room;

const SEAT_HEIGHT: f32 = 96.0;
const CLOCK_NOTE_HEIGHT: f32 = 15.0;

pub struct Seat {
    pub id: Id,
    pub name: String,
    /// What the player is doing, if anything.
    pub state: String,
    /// The time left, or nothing.
    pub clock: String,
    /// What comes with the time, such as an increment. A short seat leaves it out.
    pub clock_note: String,
    pub is_clock_low: bool,
    pub lit: bool,
    pub lamp_label: String,
}

impl PanelColumn<'_> {
    /// Returns the place for the game to show what the player has left, unless the window has no room for that.
    pub fn seat(&mut self, end: End, seat: &Seat) -> Option<Rect> {
        if room::is_very_short(self.ui) {
            self.one_line_seat(end, seat);
            return None;
        } else if room::is_short(self.ui) || room::is_narrow(self.ui) {
            self.short_seat(end, seat);
            return None;
        }
        let rect = self.take(end, SEAT_HEIGHT + if seat.clock_note.is_empty() { 0.0 } else { CLOCK_NOTE_HEIGHT });
        let lamp = self.lamp(rect, 88.0, seat);
        let line =
            |top: f32, height: f32| Rect::from_x_y_ranges(lamp.right() + 4.0..=rect.right() - 8.0, top..=top + height);
        self.line(line(rect.top() + 8.0, 26.0), Align2::LEFT_CENTER, &seat.name, 17.0, WHITE);
        let clock = line(rect.top() + 65.0, 24.0);
        let clock_width = self.clock(clock, seat, 18.0);
        self.line(line(rect.top() + 88.0, 16.0), Align2::RIGHT_CENTER, &seat.clock_note, 13.5, MIST);
        let state = line(rect.top() + 66.0, 22.0).with_max_x(clock.right() - clock_width - 6.0);
        self.line(state, Align2::LEFT_CENTER, &seat.state, 14.5, GOLD_LIGHT);
        Some(line(rect.top() + 37.0, 26.0))
    }

    fn short_seat(&mut self, end: End, seat: &Seat) {
        let rect = self.take(end, 44.0);
        let lamp = self.lamp(rect, 46.0, seat);
        let text = rect.shrink2(vec2(8.0, 3.0)).with_min_x(lamp.right());
        let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
        let has_two_lines = !seat.state.is_empty() || !seat.clock.is_empty();
        self.line(if has_two_lines { upper } else { text }, Align2::LEFT_CENTER, &seat.name, 16.0, WHITE);
        let clock_width = self.clock(lower, seat, 17.0);
        self.line(
            lower.with_max_x(lower.right() - clock_width - 6.0),
            Align2::LEFT_CENTER,
            &seat.state,
            14.0,
            GOLD_LIGHT,
        );
    }

    /// The lamp alone says whose turn it is. A seat with a clock goes to the top, where it is never scrolled out of sight.
    fn one_line_seat(&mut self, end: End, seat: &Seat) {
        let rect = self.take(if seat.clock.is_empty() { end } else { End::Top }, 26.0);
        let text = rect.with_min_x(self.lamp(rect, 24.0, seat).right()).with_max_x(rect.right() - 6.0);
        let clock_width = self.clock(text, seat, 15.0);
        self.line(text.with_max_x(text.right() - clock_width - 4.0), Align2::LEFT_CENTER, &seat.name, 15.0, WHITE);
    }

    /// Adds one of several small seats, from the top. Its `clock` is a score, which is set large on the right.
    pub fn scored_seat(&mut self, seat: &Seat) {
        let rect = self.take(End::Top, 52.0);
        let lamp = self.lamp(rect, 54.0, seat);
        let (text, score) =
            rect.shrink2(vec2(12.0, 4.0)).with_min_x(lamp.right()).split_left_right_at_x(rect.right() - 62.0);
        let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
        self.line(if seat.state.is_empty() { text } else { upper }, Align2::LEFT_CENTER, &seat.name, 16.0, WHITE);
        self.line(lower, Align2::LEFT_CENTER, &seat.state, 14.0, GOLD_LIGHT);
        self.clock(score, seat, 19.0);
    }

    /// Returns the width that it takes at the right of `rect`.
    fn clock(&self, rect: Rect, seat: &Seat, size: f32) -> f32 {
        let width = fitted(self.ui, &seat.clock, size, rect.width()).size().x;
        if seat.is_clock_low {
            self.ui.painter().rect_filled(rect.with_min_x(rect.right() - width).expand2(vec2(4.0, 0.0)), 6.0, RED);
        }
        self.line(rect, Align2::RIGHT_CENTER, &seat.clock, size, WHITE);
        width
    }

    /// Paints a seat's card and its lamp, and returns the lamp's part of it.
    fn lamp(&self, rect: Rect, width: f32, seat: &Seat) -> Rect {
        let painter = self.ui.painter();
        let light = self.ui.ctx().animate_bool_with_time(seat.id, seat.lit, 0.15);
        painter.rect(
            rect,
            (rect.height() / 3.0).min(14.0),
            NAVY,
            (1.5, GOLD.gamma_multiply(light)),
            StrokeKind::Inside,
        );
        let lamp = rect.with_max_x(rect.left() + width);
        let scale = (rect.height() / SEAT_HEIGHT).min(1.0);
        paint_bulb(painter, lamp.center() - vec2(-2.0, 4.0) * scale, 19.5 * scale, light);
        describe(self.ui, lamp, seat.id.with("lamp"), Role::Image, &seat.lamp_label);
        lamp
    }
}

//! The stones and marks of a board. Each mark has a shape of its own, and not only a colour.

use egui::{Align2, Color32, FontId, Painter, Pos2, Vec2, vec2};
use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Board, Foul, Point};

use crate::services::Translator;
use crate::widgets::palette::{GREEN, INK, LINE, PAPER, RED, WHITE};
use crate::widgets::{Grid, Pebble, paint_stroke};

/// A stone's radius, in cells. Pebbles bulge a little, and must not touch.
const RADIUS: f32 = 0.455;
const SHAPES: u8 = 5;

pub fn spot(point: Point) -> Vec2 {
    vec2(point.column().into(), point.row().into())
}

/// A painter that knows where the board is.
#[derive(Clone, Copy)]
pub struct BoardPainter<'a> {
    pub egui: &'a Painter,
    pub grid: Grid,
}

impl BoardPainter<'_> {
    /// The lines, with a star at the centre and near each corner.
    pub fn board(&self, board: Board) {
        self.grid.paint_lines(self.egui, self.cells(0.036).max(1.0));
        let far = board.size() - 4;
        let corners =
            [(3, 3), (3, far), (far, 3), (far, far)].into_iter().filter_map(|(column, row)| Point::new(column, row));
        for star in corners.chain([board.centre()]) {
            self.egui.circle_filled(self.at(star), self.cells(0.105), LINE);
        }
    }

    pub fn shadow(&self, point: Point, opacity: f32) {
        Pebble::paint_shadow(self.egui, self.at(point), self.cells(RADIUS), 0.0, opacity);
    }

    pub fn stone(&self, point: Point, side: Side, size: f32, opacity: f32) {
        let shape = (point.column() * 2 + point.row()) % SHAPES;
        Pebble { side: Some(side), shape }.paint_scaled(self.egui, self.at(point), self.cells(RADIUS), size, opacity);
    }

    /// Paints a stone that is only offered or expected.
    pub fn faint_stone(&self, point: Point, side: Side, text: &str) {
        self.stone(point, side, 0.8, 0.8);
        self.number(point, side, text);
    }

    pub fn number(&self, point: Point, side: Side, text: &str) {
        self.text(point, text, if side == Side::Black { WHITE } else { INK });
    }

    /// Paints a disc with `text` on it, or a small dot if there is no text.
    pub fn badge(&self, point: Point, text: &str, colour: Color32) {
        let radius = self.cells(if text.is_empty() { 0.14 } else { 0.35 });
        self.egui.circle(self.at(point), radius, colour, (self.cells(0.04), PAPER));
        self.text(point, text, WHITE);
    }

    pub fn dot(&self, point: Point, colour: Color32) {
        self.egui.circle(self.at(point), self.cells(0.16), colour, (self.cells(0.05), PAPER));
    }

    pub fn ring(&self, point: Point, colour: Color32) {
        for (width, colour) in [(0.2, PAPER), (0.115, colour)] {
            self.egui.circle_stroke(self.at(point), self.cells(0.43 - width / 2.0), (self.cells(width), colour));
        }
    }

    /// A no-entry sign, with the reason in it if that can be read.
    pub fn foul(&self, point: Point, foul: Foul, translator: &Translator) {
        if self.grid.cell < 20.0 {
            return self.badge(point, "×", RED);
        }
        let key = match foul {
            Foul::DoubleThree => "mark-threes",
            Foul::DoubleFour => "mark-fours",
            Foul::Overline => "mark-overline",
        };
        self.egui.circle(self.at(point), self.cells(0.42), PAPER, (self.cells(0.06), RED));
        let font = FontId::proportional(self.cells(if translator.is_chinese() { 0.37 } else { 0.42 }));
        self.egui.text(self.at(point), Align2::CENTER_CENTER, translator.text(key), font, RED);
    }

    /// Paints a band that goes under the stones of a win.
    pub fn halo(&self, ends: [Point; 2], opacity: f32) {
        for (width, colour) in [(1.3, PAPER), (1.16, GREEN)] {
            self.bar(ends, width, colour.gamma_multiply(opacity));
        }
    }

    /// Paints a line through the stones of a win.
    pub fn strike(&self, ends: [Point; 2], opacity: f32) {
        for (width, colour) in [(0.18, PAPER), (0.1, RED)] {
            self.bar(ends, width, colour.gamma_multiply(opacity));
        }
    }

    fn bar(&self, ends: [Point; 2], width: f32, colour: Color32) {
        paint_stroke(self.egui, ends.map(|end| self.at(end)).into(), self.cells(width), colour);
    }

    fn text(&self, point: Point, text: &str, colour: Color32) {
        let font = FontId::proportional(self.cells(if text.chars().count() > 2 { 0.38 } else { 0.48 }));
        self.egui.text(self.at(point) - vec2(0.0, self.cells(0.015)), Align2::CENTER_CENTER, text, font, colour);
    }

    fn at(&self, point: Point) -> Pos2 {
        self.grid.place(spot(point))
    }

    fn cells(&self, part: f32) -> f32 {
        self.grid.cell * part
    }
}

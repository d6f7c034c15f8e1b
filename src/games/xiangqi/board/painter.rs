//! Paints the board, and whatever stands or is marked on it.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, Vec2, vec2};
use shiziqi_rules::xiangqi::{Kind, Move, Piece, Point, Position, Style};

use super::piece::paint_piece;
use crate::widgets::palette::{BLUE_DEEP, EARTH, GREEN, LINE, RED, WHITE};
use crate::widgets::shading::glow;
use crate::widgets::{Grid, Pebble};

/// A piece's radius, in cells.
const RADIUS: f32 = 0.455;

pub fn spot(point: Point) -> Vec2 {
    vec2(point.file().into(), point.rank().into())
}

#[derive(Clone, Copy)]
pub struct BoardPainter<'a> {
    pub egui: &'a Painter,
    pub grid: Grid,
    pub has_pictures: bool,
}

impl BoardPainter<'_> {
    pub fn board(&self) {
        let grid = self.grid;
        let scale = self.egui.pixels_per_point();
        let width = (grid.cell * 0.026 * scale).round().max(1.0) / scale;
        let line = |from: Vec2, to: Vec2| {
            let ends = [from, to].map(|end| {
                (grid.place(end) - Vec2::splat(width / 2.0)).round_to_pixels(scale) + Vec2::splat(width / 2.0)
            });
            self.egui.line_segment(ends, (width, LINE));
        };
        for rank in (0..10_u8).map(f32::from) {
            line(vec2(0.0, rank), vec2(8.0, rank));
        }
        for file in (0..9_u8).map(f32::from) {
            line(vec2(file, 0.0), vec2(file, if file % 8.0 == 0.0 { 5.0 } else { 4.0 }));
            line(vec2(file, 5.0), vec2(file, 9.0));
        }
        for (back, front) in [(0.0, 2.0), (9.0, 7.0)] {
            line(vec2(3.0, back), vec2(5.0, front));
            line(vec2(5.0, back), vec2(3.0, front));
        }
        let edge = Rect::from_two_pos(grid.place(Vec2::ZERO), grid.place(vec2(8.0, 9.0))).expand(grid.cell * 0.085);
        self.egui.rect_stroke(edge.round_to_pixels(scale), 0.0, (2.0 * width, LINE), StrokeKind::Outside);
        let start = Position::start();
        for point in Point::all().filter(|&point| matches!(start.kind_at(point), Some(Kind::Soldier | Kind::Cannon))) {
            self.corners(point, [0.075, 0.21], (width, LINE));
        }
    }

    pub fn river(&self) {
        let font = FontId::proportional(self.grid.cell * 0.54);
        let middle = self.grid.place(vec2(4.0, 4.5));
        for (character, across) in [('楚', -2.55), ('河', -1.45), ('漢', 1.45), ('界', 2.55)] {
            let at = middle + vec2(across * self.grid.cell, -0.03 * self.grid.cell);
            self.egui.text(at, Align2::CENTER_CENTER, character, font.clone(), EARTH);
        }
    }

    /// Paints each side's file numbers, from its right, as the move list counts them.
    pub fn file_numbers(&self, style: Style) {
        let font = FontId::proportional((self.grid.cell * 0.25).max(11.0).min(self.grid.cell * 0.34));
        for (number, numeral) in (1..=9_u8).zip("一二三四五六七八九".chars()) {
            let reds = if style == Style::Chinese { numeral.to_string() } else { number.to_string() };
            let file = f32::from(number) - 1.0;
            for (at, text) in [(vec2(8.0 - file, -0.68), reds), (vec2(file, 9.68), number.to_string())] {
                self.egui.text(self.grid.place(at), Align2::CENTER_CENTER, text, font.clone(), EARTH);
            }
        }
    }

    /// `lift` runs from 0, on the board, to 1, in the hand.
    pub fn piece(&self, piece: Piece, at: Vec2, lift: f32, opacity: f32) {
        let centre = self.grid.place(at);
        let radius = self.grid.cell * RADIUS * (1.0 + 0.09 * lift);
        Pebble::paint_shadow(self.egui, centre, radius * 0.92, lift, opacity);
        if lift == 1.0 {
            self.egui.circle_filled(centre, radius * 1.13, BLUE_DEEP);
        }
        paint_piece(self.egui, piece, centre, radius, self.has_pictures, opacity);
    }

    pub fn target(&self, point: Point, captures: bool) {
        if captures {
            return self.ring(point, GREEN);
        }
        self.grid.paint_target(self.egui, [point.file(), point.rank()]);
    }

    pub fn ring(&self, point: Point, colour: Color32) {
        self.egui.circle_stroke(
            self.grid.place(spot(point)),
            self.grid.cell * RADIUS,
            (self.grid.cell * 0.085, colour),
        );
    }

    /// Where the last move came from and went to.
    pub fn trail(&self, mv: Move) {
        let cell = self.grid.cell;
        self.egui.circle(self.grid.place(spot(mv.from)), cell * 0.12, WHITE, (cell * 0.045, BLUE_DEEP));
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let bends = [vec2(0.27, 0.49), vec2(0.49, 0.49), vec2(0.49, 0.27)];
            self.egui
                .line(bends.map(|bend| self.grid.place(spot(mv.to) + bend * way)).into(), (cell * 0.045, BLUE_DEEP));
        }
    }

    /// Paints a red glow under a general that is in check.
    pub fn alarm(&self, point: Point) {
        self.egui.add(glow(self.grid.place(spot(point)), Vec2::splat(self.grid.cell * 0.86), 0.55, RED));
    }

    pub fn arrow(&self, mv: Move, colour: Color32) {
        self.grid.paint_arrow(self.egui, [spot(mv.from), spot(mv.to)], colour);
    }

    /// The little marks round a soldier's or a cannon's first point.
    fn corners(&self, point: Point, [near, far]: [f32; 2], stroke: (f32, Color32)) {
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            if (0.0..=8.0).contains(&(spot(point).x + way.x)) {
                let bends = [vec2(far, near), vec2(near, near), vec2(near, far)];
                self.egui.line(bends.map(|bend| self.grid.place(spot(point) + bend * way)).into(), stroke);
            }
        }
    }
}

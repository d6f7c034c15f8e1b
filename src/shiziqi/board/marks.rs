//! What is drawn on a board besides its stones. Each mark has a shape of its own, and not only a colour.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use shiziqi_rules::shiziqi::{Move, Point};

use super::geometry::Geometry;
use super::pebble::Pebble;
use crate::look::palette::{BLUE_DEEP, EARTH, GREEN, LINE, PAPER, RED, WHITE};

/// A painter that knows where the board is.
#[derive(Clone, Copy)]
pub struct Easel<'a> {
    pub painter: &'a Painter,
    pub geometry: Geometry,
    /// 1 on the board. A small diagram needs thicker marks.
    pub boldness: f32,
}

impl Easel<'_> {
    /// Whole pixels wide, each with a pale edge below it like a groove's.
    pub fn lines(&self) {
        let (scale, last) = (self.painter.pixels_per_point(), f32::from(self.geometry.board.size() - 1));
        let whole_pixels = |points: f32| (points * scale).round().max(1.0) / scale;
        for (offset, colour) in [(whole_pixels(self.cells(0.01)), WHITE.gamma_multiply(0.45)), (0.0, LINE)] {
            for at in (0..self.geometry.board.size()).map(f32::from) {
                let width = whole_pixels(self.cells(if at == 0.0 || at == last { 0.032 } else { 0.022 }));
                for ends in [[vec2(at, 0.0), vec2(at, last)], [vec2(0.0, at), vec2(last, at)]] {
                    let [a, b] =
                        ends.map(|end| (self.geometry.place(end) - Vec2::splat(width / 2.0)).round_to_pixels(scale));
                    let line = Rect::from_min_max(a.min(b), a.max(b) + Vec2::splat(width));
                    self.painter.rect_filled(line.translate(Vec2::splat(offset)), 0.0, colour);
                }
            }
        }
    }

    /// Letters below and numbers on the left, whichever way the board is turned.
    pub fn coordinates(&self) {
        let last = f32::from(self.geometry.board.size() - 1);
        let board = Rect::from_two_pos(self.geometry.place(Vec2::ZERO), self.geometry.place(Vec2::splat(last)));
        let (gap, font) = (self.cells(0.47), FontId::proportional(15.0));
        for (at, letter) in (0..self.geometry.board.size()).zip('a'..) {
            let line = self.geometry.place(Vec2::splat(at.into()));
            self.painter.text(
                Pos2::new(line.x, board.bottom() + gap),
                Align2::CENTER_CENTER,
                letter,
                font.clone(),
                EARTH,
            );
            self.painter.text(
                Pos2::new(board.left() - gap, line.y),
                Align2::CENTER_CENTER,
                at + 1,
                font.clone(),
                EARTH,
            );
        }
    }

    pub fn captured_stone(&self, point: Point) {
        Pebble { side: None, shape: 0 }.paint(
            self.painter,
            self.geometry.at(point),
            self.geometry.stone_radius(),
            0.55,
        );
    }

    /// A trail from a small ring where the stone was. It goes under the stones.
    pub fn trail(&self, step: Move) {
        let (from, to) = (self.geometry.at(step.from()), self.geometry.at(step.to()));
        self.painter.line_segment([from, to], (self.cells(0.1), BLUE_DEEP.gamma_multiply(0.35)));
        self.painter.circle(from, self.cells(0.075), PAPER, (self.cells(0.025), BLUE_DEEP));
    }

    /// Corners round the stone that moved last.
    pub fn corners(&self, point: Point) {
        let (centre, reach, arm) = (self.geometry.at(point), self.cells(0.345), self.cells(0.11));
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let corner = centre + way * reach;
            let bracket = vec![corner - vec2(way.x * arm, 0.0), corner, corner - vec2(0.0, way.y * arm)];
            self.painter.line(bracket, Stroke::new(self.cells(0.025), BLUE_DEEP));
        }
    }

    /// A dot to move to. One that captures is a bull's-eye.
    pub fn target(&self, step: Move, hovered: bool) {
        let (centre, radius) = (self.geometry.at(step.to()), self.cells(if hovered { 0.135 } else { 0.105 }));
        let colour = if step.captures().is_empty() { GREEN } else { RED };
        self.painter.circle(centre, radius, colour, (self.cells(0.025), PAPER));
        if colour == RED {
            self.painter.circle_stroke(centre, radius + self.cells(0.075), (self.cells(0.03), RED));
        }
    }

    /// A cross on a stone that a move would capture.
    pub fn victim(&self, point: Point) {
        let (centre, arm) = (self.geometry.at(point), self.cells(0.075));
        self.painter.circle(centre, self.cells(0.16), RED, (self.cells(0.02), PAPER));
        for way in [vec2(arm, arm), vec2(arm, -arm)] {
            self.painter.line_segment([centre - way, centre + way], (self.cells(0.04), WHITE));
        }
    }

    pub fn arrow(&self, step: Move, colour: Color32) {
        let (from, to) = (self.geometry.at(step.from()), self.geometry.at(step.to()));
        let at = |along: f32, aside: f32| from + (to - from) * along + (to - from).rot90() * aside * self.boldness;
        let outline =
            [(0.22, 0.055), (0.66, 0.055), (0.66, 0.16), (0.96, 0.0), (0.66, -0.16), (0.66, -0.055), (0.22, -0.055)];
        let outline = outline.map(|(along, aside)| at(along, aside));
        self.painter.add(Shape::closed_line(outline.to_vec(), Stroke::new(self.cells(0.04), PAPER)));
        self.painter.line_segment([at(0.22, 0.0), at(0.7, 0.0)], (self.cells(0.11), colour));
        self.painter.add(Shape::convex_polygon(outline[2..5].to_vec(), colour, Stroke::NONE));
    }

    /// A few letters on the line that `step` runs along. Returns where they are.
    pub fn badge(&self, step: Move, text: &str, colour: Color32) -> Rect {
        let centre = self.geometry.at(step.from()).lerp(self.geometry.at(step.to()), 0.55);
        let text = self.painter.layout_no_wrap(text.into(), FontId::proportional(14.0), WHITE);
        let rect = Rect::from_center_size(centre, vec2(text.size().x.max(12.0) + 12.0, 23.0));
        self.painter.rect(rect, 11.5, colour, (1.5, PAPER), egui::StrokeKind::Outside);
        self.painter.galley(centre - text.size() / 2.0 - vec2(0.0, 0.5), text, WHITE);
        rect
    }

    /// Where the keyboard is.
    pub fn cursor(&self, point: Point) {
        let square = Rect::from_center_size(self.geometry.at(point), Vec2::splat(self.cells(0.82)));
        for (width, colour) in [(0.06, PAPER), (0.032, BLUE_DEEP)] {
            self.painter.rect_stroke(square, self.cells(0.16), (self.cells(width), colour), egui::StrokeKind::Middle);
        }
    }

    pub fn cells(&self, part: f32) -> f32 {
        self.geometry.cell * self.boldness * part
    }
}

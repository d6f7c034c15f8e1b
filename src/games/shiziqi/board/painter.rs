//! What is drawn on a board besides its stones. Each mark has a shape of its own, and not only a colour.

use egui::{Color32, Painter, Shape, Stroke, Vec2, vec2};
use shiziqi_rules::shiziqi::{Move, Point};

use super::geometry::Geometry;
use crate::widgets::palette::{BLUE_DEEP, GREEN, PAPER, RED, WHITE};

/// A painter that knows where the board is.
#[derive(Clone, Copy)]
pub struct BoardPainter<'a> {
    pub egui: &'a Painter,
    pub geometry: Geometry,
    /// 1 on the board. A small diagram needs thicker marks.
    pub boldness: f32,
}

impl BoardPainter<'_> {
    /// Grains that a landing stone throws out. `spread` runs from 0 to 1.
    pub fn dust(&self, point: Point, spread: f32) {
        for grain in 0..10_u8 {
            let reach = 0.27 + (0.1 + 0.04 * f32::from(grain % 3)) * spread.sqrt();
            let centre = self.geometry.at(point) + Vec2::angled(f32::from(grain) * 0.63 + 0.3) * self.cells(reach);
            self.egui.circle_filled(
                centre,
                self.cells(0.03 * (1.0 - 0.5 * spread)),
                PAPER.gamma_multiply(0.8 * (1.0 - spread)),
            );
        }
    }

    /// A trail from a small ring where the stone was. It goes under the stones.
    pub fn trail(&self, mv: Move) {
        let from = self.geometry.at(mv.from());
        let to = self.geometry.at(mv.to());
        self.egui.line_segment([from, to], (self.cells(0.1), BLUE_DEEP.gamma_multiply(0.35)));
        self.egui.circle(from, self.cells(0.075), PAPER, (self.cells(0.025), BLUE_DEEP));
    }

    /// Corners round the stone that moved last.
    pub fn corners(&self, point: Point) {
        let centre = self.geometry.at(point);
        let reach = self.cells(0.345);
        let arm = self.cells(0.11);
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let corner = centre + way * reach;
            let bracket = vec![corner - vec2(way.x * arm, 0.0), corner, corner - vec2(0.0, way.y * arm)];
            self.egui.line(bracket.clone(), Stroke::new(self.cells(0.045), PAPER.gamma_multiply(0.75)));
            self.egui.line(bracket, Stroke::new(self.cells(0.025), BLUE_DEEP));
        }
    }

    /// A dot to move to. One that captures is a bull's-eye.
    pub fn target(&self, mv: Move, hovered: bool) {
        let centre = self.geometry.at(mv.to());
        let radius = self.cells(if hovered { 0.135 } else { 0.105 });
        let colour = if mv.captures().is_empty() { GREEN } else { RED };
        self.egui.circle(centre, radius, colour, (self.cells(0.025), PAPER));
        if colour == RED {
            self.egui.circle_stroke(centre, radius + self.cells(0.075), (self.cells(0.03), RED));
        }
    }

    /// A cross on a stone that a move would capture.
    pub fn victim(&self, point: Point) {
        let centre = self.geometry.at(point);
        let arm = self.cells(0.075);
        self.egui.circle(centre, self.cells(0.16), RED, (self.cells(0.02), PAPER));
        for way in [vec2(arm, arm), vec2(arm, -arm)] {
            self.egui.line_segment([centre - way, centre + way], (self.cells(0.04), WHITE));
        }
    }

    pub fn arrow(&self, mv: Move, colour: Color32) {
        let from = self.geometry.at(mv.from());
        let to = self.geometry.at(mv.to());
        let at = |along: f32, aside: f32| from + (to - from) * along + (to - from).rot90() * aside * self.boldness;
        let outline =
            [(0.22, 0.055), (0.66, 0.055), (0.66, 0.16), (0.96, 0.0), (0.66, -0.16), (0.66, -0.055), (0.22, -0.055)];
        let outline = outline.map(|(along, aside)| at(along, aside));
        self.egui.add(Shape::closed_line(outline.to_vec(), Stroke::new(self.cells(0.04), PAPER)));
        self.egui.line_segment([at(0.22, 0.0), at(0.7, 0.0)], (self.cells(0.11), colour));
        self.egui.add(Shape::convex_polygon(outline[2..5].to_vec(), colour, Stroke::NONE));
    }

    pub fn cells(&self, part: f32) -> f32 {
        self.geometry.cell * self.boldness * part
    }
}

//! The stones and marks of a board. Each mark has a shape of its own, and not only a colour.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, StrokeKind, Vec2, vec2};
use shiziqi_rules::Side;
use shiziqi_rules::go::{Count, Point, Points, Position};

use crate::screens::board::analysis::Territory;
use crate::widgets::palette::{EARTH, GROUND, INK, LINE, PAPER, RED, WHITE};
use crate::widgets::{Grid, Pebble};

/// A stone's radius, in cells. Pebbles bulge a little, and must not touch.
const RADIUS: f32 = 0.465;
const SHAPES: u8 = 5;
/// The side of the square on a point that is wholly one side's, in cells.
const SQUARE: f32 = 0.38;
/// A point that is held less firmly than this gets no square.
const LEAST_SHARE: f32 = 0.2;

pub fn spot(point: Point) -> Vec2 {
    vec2(point.column().into(), point.row().into())
}

pub fn stars(size: u8) -> Points {
    let stones = if size > 13 { 9 } else { 5 };
    Position::with_handicap(size, stones).map(|position| position.occupied()).unwrap_or_default()
}

/// A painter that knows where the board is.
#[derive(Clone, Copy)]
pub struct BoardPainter<'a> {
    pub egui: &'a Painter,
    pub grid: Grid,
}

impl<'a> BoardPainter<'a> {
    /// Paints an empty board, as large as fits in `rect` with room for its coordinates.
    pub fn board(egui: &'a Painter, rect: Rect, size: u8, is_turned: bool, has_coordinates: bool) -> Self {
        let margin = 0.62 + f32::from(size) * 0.034;
        let painter = Self { egui, grid: Grid::fit(rect, size, is_turned, margin) };
        painter.lines(painter.cells(0.032).max(1.0));
        if has_coordinates {
            let gap = painter.cells(0.5 + f32::from(size) * 0.018);
            painter.grid.paint_lettered_coordinates(egui, Point::letters(), gap, 13.0, EARTH);
        }
        painter
    }

    /// Paints a position small, with its ground.
    pub fn thumbnail(egui: &'a Painter, rect: Rect, position: Position) -> Self {
        let painter = Self { egui, grid: Grid::fit(rect, position.size(), false, 0.75) };
        egui.rect_filled(rect, 10.0, GROUND);
        painter.lines(0.5);
        for side in Side::ALL {
            for point in position.stones(side).iter() {
                Pebble { side: Some(side), shape: 0 }.paint(egui, painter.at(point), painter.cells(0.48), 1.0);
            }
        }
        painter
    }

    fn lines(&self, width: f32) {
        self.grid.paint_lines(self.egui, width);
        for star in stars(self.grid.size[0]).iter() {
            self.egui.circle_filled(self.at(star), self.cells(0.1).min(4.5), LINE);
        }
    }

    /// `look` gives each stone's size and opacity.
    pub fn stones(&self, position: Position, look: impl Fn(Point) -> (f32, f32)) {
        for point in position.occupied().iter() {
            Pebble::paint_shadow(self.egui, self.at(point), self.cells(RADIUS), 0.0, look(point).1.powi(3));
        }
        for side in Side::ALL {
            for point in position.stones(side).iter() {
                let (size, opacity) = look(point);
                self.stone(point, side, size, opacity);
            }
        }
    }

    pub fn stone(&self, point: Point, side: Side, size: f32, opacity: f32) {
        let shape = (point.column() * 2 + point.row()) % SHAPES;
        Pebble { side: Some(side), shape }.paint_scaled(self.egui, self.at(point), self.cells(RADIUS), size, opacity);
    }

    /// Writes on a stone, in the colour that shows on it.
    pub fn number(&self, point: Point, side: Side, number: usize) {
        self.text(point, &number.to_string(), ink_on(side));
    }

    /// Paints a disc with `text` on it, or a small dot if there is no text.
    pub fn badge(&self, point: Point, text: &str, colour: Color32) {
        let radius = self.cells(if text.is_empty() { 0.13 } else { 0.35 });
        self.egui.circle(self.at(point), radius, colour, (self.cells(0.04), PAPER));
        self.text(point, text, WHITE);
    }

    pub fn ring(&self, point: Point, colour: Color32) {
        for (width, colour) in [(0.19, PAPER), (0.11, colour)] {
            self.egui.circle_stroke(self.at(point), self.cells(0.33), (self.cells(width), colour));
        }
    }

    /// A red rim on a stone in atari.
    pub fn rim(&self, point: Point) {
        self.egui.circle_stroke(self.at(point), self.cells(RADIUS - 0.02), (self.cells(0.06).max(1.5), RED));
    }

    /// The triangle on a stone that a problem is about.
    pub fn triangle(&self, point: Point, side: Side) {
        let corners = [vec2(0.0, -0.25), vec2(0.22, 0.14), vec2(-0.22, 0.14)]
            .map(|corner| self.at(point) + corner * self.grid.cell);
        self.egui.add(Shape::closed_line(corners.into(), (self.cells(0.05).max(1.2), ink_on(side))));
    }

    /// The hollow square on the point of a ko that may not be taken yet.
    pub fn ko(&self, point: Point) {
        let square = Rect::from_center_size(self.at(point), Vec2::splat(self.cells(0.42)));
        self.egui.rect(square, 0.0, GROUND, (self.cells(0.05).max(1.2), RED), StrokeKind::Inside);
    }

    /// A square of its owner's colour on each point of territory.
    pub fn territory(&self, count: &Count) {
        for side in Side::ALL {
            for point in count.territory[side as usize].iter() {
                self.square(point, side, 1.0);
            }
        }
    }

    /// The same for an estimate, with smaller squares where it is less sure. A stone gets one only if it may die.
    pub fn estimate(&self, position: Position, territory: &Territory) {
        for &([column, row], share) in territory.shares.iter().filter(|(_, share)| share.abs() >= LEAST_SHARE) {
            let owner = if share > 0.0 { Side::Black } else { Side::White };
            if let Some(point) = Point::new(column, row).filter(|&point| position.stone_at(point) != Some(owner)) {
                self.square(point, owner, share.abs());
            }
        }
    }

    fn square(&self, point: Point, owner: Side, size: f32) {
        let square = Rect::from_center_size(self.at(point), Vec2::splat(self.cells(SQUARE * (0.25 + 0.75 * size))));
        let (fill, edge) = if owner == Side::Black { (INK, INK) } else { (WHITE, EARTH) };
        self.egui.rect(square, self.cells(0.04), fill, (0.8, edge), StrokeKind::Middle);
    }

    fn text(&self, point: Point, text: &str, colour: Color32) {
        let font = FontId::proportional(self.cells(if text.len() > 2 { 0.38 } else { 0.48 }).round());
        self.egui.text(self.at(point) - vec2(0.0, self.cells(0.015)), Align2::CENTER_CENTER, text, font, colour);
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.grid.place(spot(point))
    }

    fn cells(&self, part: f32) -> f32 {
        self.grid.cell * part
    }
}

fn ink_on(side: Side) -> Color32 {
    if side == Side::Black { WHITE } else { INK }
}

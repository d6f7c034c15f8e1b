//! The meet's tile in the gallery.

use egui::{Align2, FontId, Painter, Rect, Shape, Stroke, Vec2, vec2};

use crate::services::Translator;
use crate::widgets::palette::{BLUE, BLUE_DEEP, EARTH, GOLD, GOLD_DEEP, GROUND, INK, RED, WHITE};
use crate::widgets::tile::Tile;

pub fn tile(side: f32, translator: &Translator) -> Tile {
    Tile::new(side, translator.text("meet-title"))
        .line(translator.text("meet-blurb"), INK)
        .line(translator.text("meet-for"), EARTH)
}

/// Three steps under a medal, in a square.
pub fn paint_podium(painter: &Painter, square: Rect) {
    let side = square.width();
    let at = |x: f32, y: f32| square.min + vec2(x, y) * side;
    painter.rect_filled(square, side * 0.08, GROUND);
    for (place, left, top, colour) in [("2", 0.11, 0.64, BLUE), ("3", 0.63, 0.69, BLUE), ("1", 0.37, 0.55, BLUE_DEEP)] {
        let step = Rect::from_min_max(at(left, top), at(left + 0.26, 0.9));
        painter.rect_filled(step, side * 0.015, colour);
        painter.text(step.center(), Align2::CENTER_CENTER, place, FontId::proportional(side * 0.16), WHITE);
    }
    let medal = at(0.5, 0.37);
    for end in [0.38, 0.62] {
        painter.line_segment([at(end, 0.09), medal], Stroke::new(side * 0.08, RED));
    }
    painter.circle(medal, side * 0.13, GOLD, Stroke::new(side * 0.02, GOLD_DEEP));
    let point = |index: u8| medal + Vec2::angled((f32::from(index) * 144.0 - 90.0).to_radians()) * side * 0.075;
    painter.add(Shape::closed_line((0..5).map(point).collect(), Stroke::new(side * 0.014, GOLD_DEEP)));
}

use egui::{Color32, FontId, Painter, Pos2, Rect, vec2};

use super::palette::{PAPER, WHITE};

/// Paints a few letters on a pill of `colour`, and returns where it is. `scale` is 1 for its usual size.
pub fn paint_badge(painter: &Painter, centre: Pos2, text: &str, colour: Color32, scale: f32) -> Rect {
    let text = painter.layout_no_wrap(text.into(), FontId::proportional((14.0 * scale).round()), WHITE);
    let rect = Rect::from_center_size(centre, vec2(text.size().x.max(12.0 * scale) + 12.0 * scale, 23.0 * scale));
    painter.rect(rect, 11.5, colour, (1.5, PAPER), egui::StrokeKind::Outside);
    painter.galley(centre - text.size() / 2.0 - vec2(0.0, 0.5), text, WHITE);
    rect
}

//! A wooden board on a dark table.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use fastrand::Rng;

use crate::widgets::Grid;
use crate::widgets::palette::{WOOD, WOOD_EDGE, hex};
use crate::widgets::shading::{glow, noise};

const TABLE: Color32 = hex(0x54331D);
const GRAIN: Color32 = hex(0x96571F);
const SIDE: Color32 = hex(0x8F5A26);

pub fn paint(painter: &Painter, rect: Rect, grid: &Grid, rng: &mut Rng) {
    let cell = grid.cell;
    painter.rect_filled(rect, 0.0, TABLE);
    paint_grain(painter, rect, 24, Stroke::new(cell * 0.03, Color32::from_black_alpha(60)), rng);
    let board = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem() - 0.14 * cell));
    let corner = cell * 0.09;
    painter.rect_filled(board.translate(vec2(0.02, 0.09) * cell), corner, Color32::from_black_alpha(90));
    painter.rect_filled(board.translate(vec2(0.0, 0.045 * cell)), corner, SIDE);
    painter.rect_filled(board, corner, WOOD_EDGE);
    let face = painter.with_clip_rect(board.shrink(corner * 0.35));
    face.add(glow(board.center(), board.size() * 0.75, 0.3, WOOD));
    paint_grain(&face, board, 14, Stroke::new(cell * 0.2, GRAIN.gamma_multiply(0.1)), rng);
    paint_grain(&face, board, 80, Stroke::new(cell * 0.012, GRAIN.gamma_multiply(0.36)), rng);
    painter.rect_stroke(board, corner, (corner * 0.4, WOOD), StrokeKind::Inside);
    grid.paint_lines(painter, cell * 0.019);
}

/// Lines that wander together from left to right. `stroke` is the strongest of them.
fn paint_grain(painter: &Painter, rect: Rect, count: u8, stroke: Stroke, rng: &mut Rng) {
    const STEPS: u8 = 20;
    for line in 0..count {
        let down = (f32::from(line) + rng.f32()) / f32::from(count);
        let point = |step: u8| {
            let across = f32::from(step) / f32::from(STEPS);
            let wander = 0.028 * noise(vec2(across * 2.2, down * 5.0), 64, 5)
                + 0.004 * noise(vec2(across * 7.0, down * 30.0), 64, 6);
            pos2(rect.left() + across * rect.width(), rect.top() + (down + wander) * rect.height())
        };
        let weight = 0.3 + 0.7 * rng.f32();
        painter.line(
            (0..=STEPS).map(point).collect(),
            Stroke::new(stroke.width * weight, stroke.color.gamma_multiply(weight)),
        );
    }
}

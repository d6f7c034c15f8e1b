//! Green cloth in a wooden frame, and discs that are black on one side and white on the other.

use std::f32::consts::PI;

use egui::epaint::EllipseShape;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use shiziqi_rules::Side;
use shiziqi_rules::reversi::{Position, Square};

use crate::widgets::Grid;
use crate::widgets::palette::{CHALK, EARTH, GOLD, GOLD_LIGHT, INK, hex};
use crate::widgets::shading::{downward_gradient, glow};

/// At the top of the board, and at its bottom.
pub const CLOTH: [Color32; 2] = [hex(0x3AA06A), hex(0x2B8A58)];
const CLOTH_LINE: Color32 = hex(0x14502F);
/// In cells.
pub const DISC_RADIUS: f32 = 0.41;
const FRAME_WIDTH: f32 = 0.36;

/// The board in `rect`, with `margin` cells of ground round its frame.
pub fn grid(rect: Rect, is_turned: bool, margin: f32) -> Grid {
    Grid::fit(rect, 8, is_turned, 0.5 + FRAME_WIDTH + margin).with_rows_reversed()
}

pub fn centre(grid: &Grid, square: Square) -> Pos2 {
    grid.square(square.spot()).center()
}

/// The 64 squares together.
pub fn cloth(grid: &Grid) -> Rect {
    grid.square([0, 0]).union(grid.square([7, 7]))
}

pub fn paint_board(painter: &Painter, grid: &Grid) {
    let cloth = cloth(grid);
    let frame = cloth.expand(FRAME_WIDTH * grid.cell);
    painter.rect_filled(frame.translate(vec2(0.0, 0.06 * grid.cell)), 0.2 * grid.cell, Color32::from_black_alpha(50));
    painter.rect_filled(frame, 0.2 * grid.cell, EARTH);
    painter.add(downward_gradient(cloth, CLOTH[0], CLOTH[1]));
    let line = Stroke::new((grid.cell * 0.022).max(0.7), CLOTH_LINE);
    for cells in (1..8_u8).map(|at| f32::from(at) * grid.cell) {
        painter.vline(cloth.left() + cells, cloth.y_range(), line);
        painter.hline(cloth.x_range(), cloth.top() + cells, line);
    }
    painter.rect_stroke(cloth, 0.0, line, StrokeKind::Middle);
    for dot in [vec2(1.5, 1.5), vec2(1.5, 5.5), vec2(5.5, 1.5), vec2(5.5, 5.5)] {
        painter.circle_filled(grid.place(dot), grid.cell * 0.06, CLOTH_LINE);
    }
}

/// Letters along the top of the frame, and numbers down its left.
pub fn paint_coordinates(painter: &Painter, grid: &Grid) {
    let corner = cloth(grid).min - Vec2::splat(FRAME_WIDTH / 2.0 * grid.cell);
    let font = FontId::proportional((grid.cell * 0.25).round().max(9.0));
    for (at, letter) in (0..8).zip('a'..) {
        let square = grid.square([at, at]).center();
        painter.text(pos2(square.x, corner.y), Align2::CENTER_CENTER, letter, font.clone(), GOLD_LIGHT);
        painter.text(pos2(corner.x, square.y), Align2::CENTER_CENTER, at + 1, font.clone(), GOLD_LIGHT);
    }
}

/// Each side's count of discs, at the two ends of the frame's lower edge.
pub fn paint_counts(painter: &Painter, grid: &Grid, position: Position) {
    let cloth = cloth(grid);
    let y = cloth.bottom() + FRAME_WIDTH / 2.0 * grid.cell;
    let font = FontId::proportional((grid.cell * 0.3).round().max(9.0));
    for (side, x) in [(Side::Black, cloth.left() - 0.05 * grid.cell), (Side::White, cloth.right() - 0.45 * grid.cell)] {
        painter.circle(pos2(x, y), 0.12 * grid.cell, face_colour(side), (1.0, GOLD_LIGHT));
        let count = position.discs(side).len();
        painter.text(pos2(x + 0.2 * grid.cell, y), Align2::LEFT_CENTER, count, font.clone(), CHALK);
    }
}

pub fn paint_position(painter: &Painter, grid: &Grid, position: Position) {
    paint_board(painter, grid);
    for side in Side::ALL {
        for square in position.discs(side) {
            paint_disc(painter, centre(grid, square), DISC_RADIUS * grid.cell, side);
        }
    }
}

/// A golden ring, since the green dot of the other boards would be lost on the cloth.
pub fn paint_target(painter: &Painter, centre: Pos2, cell: f32) {
    for (width, colour) in [(0.13, INK), (0.09, GOLD)] {
        painter.circle_stroke(centre, 0.34 * cell, (width * cell, colour));
    }
}

pub fn face_colour(side: Side) -> Color32 {
    if side == Side::Black { hex(0x1D1D22) } else { CHALK }
}

pub fn paint_disc(painter: &Painter, centre: Pos2, radius: f32, side: Side) {
    paint_turning_disc(painter, centre, radius, side, 1.0);
}

/// A disc that has turned `part` of the way, from 0 to 1, to show `side`. It rises off the board as it turns.
pub fn paint_turning_disc(painter: &Painter, centre: Pos2, radius: f32, side: Side, part: f32) {
    let lift = (part * PI).sin().max(0.0);
    let size = vec2((part * PI).cos().abs().max(0.08), 1.0) * radius * (1.0 + 0.12 * lift);
    let ellipse = |centre, size, colour| _ = painter.add(EllipseShape::filled(centre, size, colour));
    ellipse(centre + vec2(0.04, 0.13) * radius, size, Color32::from_black_alpha(70));

    let shown = if part < 0.5 { !side } else { side };
    let centre = centre - vec2(0.0, (0.03 + 0.25 * lift) * radius);
    let [rim, shine] = match shown {
        Side::Black => [hex(0x55555C), Color32::from_white_alpha(26)],
        Side::White => [hex(0xA9A79E), Color32::WHITE],
    };
    ellipse(centre + vec2(0.14 * lift, 0.08) * radius, size, rim);
    ellipse(centre, size, if shown == Side::Black { face_colour(shown) } else { hex(0xF1EFE6) });
    painter.add(glow(centre - size * 0.24, size * 0.64, 0.15, shine));
}

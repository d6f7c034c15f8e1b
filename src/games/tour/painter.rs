//! A board, a path over it, and the knight.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use shiziqi_rules::tour::{Board, Square};

use super::texts::is_xiangqi;
use crate::widgets::palette::{EARTH, GOLD, GREEN, NAVY, PAPER, RED, SAND, WHITE, WOOD};

/// The knight's head, from convex parts within -1 to 1 each way: the neck, the muzzle, the ear and the foot.
const KNIGHT: [&[(f32, f32)]; 4] = [
    &[(-0.42, 0.66), (-0.22, 0.1), (0.0, -0.66), (0.3, -0.55), (0.55, -0.2), (0.64, 0.25), (0.62, 0.66)],
    &[(-0.82, -0.02), (-0.32, -0.6), (0.1, -0.66), (0.14, -0.05), (-0.6, 0.2)],
    &[(-0.2, -0.58), (-0.1, -0.96), (0.18, -0.58)],
    &[(-0.56, 0.66), (0.7, 0.66), (0.7, 0.86), (-0.56, 0.86)],
];

/// Where a board's squares lie on the screen.
#[derive(Clone, Copy)]
pub struct Squares {
    pub board: Board,
    pub corner: Pos2,
    pub side: f32,
}

impl Squares {
    pub fn within(rect: Rect, board: Board) -> Self {
        let size = vec2(board.columns as f32, board.rows as f32);
        let side = (rect.size() / size).min_elem().min(120.0);
        Self { board, corner: rect.center() - size * side / 2.0, side }
    }

    pub fn centre(self, square: Square) -> Pos2 {
        let (row, column) = self.board.place(square);
        self.corner + vec2(column as f32 + 0.5, row as f32 + 0.5) * self.side
    }

    pub fn rect(self, square: Square) -> Rect {
        Rect::from_center_size(self.centre(square), Vec2::splat(self.side))
    }

    pub fn whole(self) -> Rect {
        self.rect(0).union(self.rect(self.board.squares() - 1))
    }

    pub fn paint_board(self, painter: &Painter) {
        let edge = (self.side * 0.06).clamp(1.0, 4.0);
        painter.rect(self.whole(), 2.0, SAND, (edge, EARTH), StrokeKind::Outside);
        if is_xiangqi(self.board) {
            return self.paint_xiangqi_lines(painter);
        }
        for square in (0..self.board.squares()).filter(|&square| self.board.is_dark(square)) {
            painter.rect_filled(self.rect(square), 0.0, WOOD);
        }
    }

    /// The horse stands on the points. The river and the palaces do not hinder it.
    fn paint_xiangqi_lines(self, painter: &Painter) {
        let ranks = (0..10).map(|row| (row * 9, row * 9 + 8));
        let files = (0..9).flat_map(|file| [(file, 36 + file), (45 + file, 81 + file)]);
        for (from, to) in ranks.chain(files).chain([(36, 45), (44, 53), (3, 23), (5, 21), (66, 86), (68, 84)]) {
            painter.line_segment([self.centre(from), self.centre(to)], (1.0, EARTH.gamma_multiply(0.6)));
        }
    }

    pub fn paint_path(self, painter: &Painter, path: &[Square], colour: Color32) {
        let stroke = Stroke::new((self.side * 0.05).max(1.5), colour);
        for step in path.windows(2) {
            painter.line_segment([self.centre(step[0]), self.centre(step[1])], stroke);
        }
    }

    /// A visited square, with its number.
    pub fn paint_step(self, painter: &Painter, square: Square, number: usize, colour: Color32) {
        painter.circle(self.centre(square), self.side * 0.33, colour, (1.0, PAPER));
        self.write(painter, square, &number.to_string(), WHITE);
    }

    pub fn paint_target(self, painter: &Painter, square: Square, is_large: bool) {
        let radius = self.side * if is_large { 0.3 } else { 0.17 };
        painter.circle(self.centre(square), radius, GREEN, (1.0, PAPER));
    }

    pub fn write(self, painter: &Painter, square: Square, text: &str, colour: Color32) {
        let font = FontId::proportional((self.side * 0.38).round().max(8.0));
        painter.text(self.centre(square) - vec2(0.0, self.side * 0.02), Align2::CENTER_CENTER, text, font, colour);
    }

    pub fn paint_knight(self, painter: &Painter, centre: Pos2, radius: f32) {
        painter.circle_filled(centre + vec2(0.05, 0.1) * radius, radius, Color32::from_black_alpha(60));
        if is_xiangqi(self.board) {
            painter.circle(centre, radius, PAPER, (radius * 0.1, RED));
            let font = FontId::proportional((radius * 1.25).round().max(6.0));
            painter.text(centre - vec2(0.0, radius * 0.07), Align2::CENTER_CENTER, '馬', font, RED);
            return;
        }
        painter.circle(centre, radius, GOLD, (radius * 0.08, NAVY));
        let at = |&(x, y): &(f32, f32)| centre + vec2(x + 0.03, y) * radius * 0.76;
        for part in KNIGHT {
            painter.add(Shape::convex_polygon(part.iter().map(at).collect(), NAVY, (0.6, NAVY)));
        }
        painter.circle_filled(at(&(-0.2, -0.36)), radius * 0.06, GOLD);
    }
}

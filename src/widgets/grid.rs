//! Where a board lies on screen. Drawing, clicks, drags and arrow keys all go through this, so they flip together.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, StrokeKind, Vec2, pos2, vec2};

use super::palette::{BLUE_DEEP, GOLD_LIGHT, GREEN, LINE, PAPER, WHITE};

/// A column and a row, counted from the bottom left.
pub type Crossing = [u8; 2];

/// A spot is a place on the board, as a column and a row counted from the bottom left. It may lie between lines.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The columns and the rows.
    pub size: [u8; 2],
    /// The distance from one line to the next, in points.
    pub cell: f32,
    centre: Pos2,
    /// The way on screen that columns and rows count.
    axes: Vec2,
}

impl Grid {
    /// The largest square board that fits in `rect` with `margin` cells all round.
    pub fn fit(rect: Rect, size: u8, turned: bool, margin: f32) -> Self {
        Self::oblong(rect, [size; 2], turned, margin)
    }

    pub fn oblong(rect: Rect, size: [u8; 2], turned: bool, margin: f32) -> Self {
        let cell =
            (rect.size() / Vec2::from(size.map(|lines| f32::from(lines - 1) + 2.0 * margin))).min_elem().max(1.0);
        Self { size, cell, centre: rect.center(), axes: if turned { vec2(-1.0, 1.0) } else { vec2(1.0, -1.0) } }
    }

    /// The same grid with its rows counted from the other end, for a board whose first row is at the top.
    pub fn with_rows_reversed(self) -> Self {
        Self { axes: self.axes * vec2(1.0, -1.0), ..self }
    }

    pub fn place(&self, spot: Vec2) -> Pos2 {
        self.centre + (spot - self.last() / 2.0) * self.axes * self.cell
    }

    /// The square of one cell round a crossing.
    pub fn square(&self, at: Crossing) -> Rect {
        Rect::from_center_size(self.place(at.map(f32::from).into()), Vec2::splat(self.cell))
    }

    pub fn spot_at(&self, position: Pos2) -> Vec2 {
        (position - self.centre) / self.cell * self.axes + self.last() / 2.0
    }

    /// Every crossing, row by row.
    pub fn crossings(&self) -> impl Iterator<Item = Crossing> {
        (0..self.size[1]).flat_map(|row| (0..self.size[0]).map(move |column| [column, row]))
    }

    /// The column and row within half a cell of `position`.
    pub fn crossing_at(&self, position: Pos2) -> Option<Crossing> {
        let nearest = self.spot_at(position).round();
        (nearest.min_elem() >= 0.0 && (nearest - self.last()).max_elem() <= 0.0)
            .then_some([nearest.x as u8, nearest.y as u8])
    }

    /// Paints a square board's lines. They are whole pixels wide, each with a pale edge below it like a groove's.
    pub fn paint_lines(&self, painter: &Painter, width: f32) {
        let scale = painter.pixels_per_point();
        let last = self.last().x;
        let whole_pixels = |points: f32| (points * scale).round().max(1.0) / scale;
        for (offset, colour) in [(whole_pixels(width / 2.2), WHITE.gamma_multiply(0.45)), (0.0, LINE)] {
            for at in (0..self.size[0]).map(f32::from) {
                let width = whole_pixels(if at == 0.0 || at == last { width * 32.0 / 22.0 } else { width });
                for ends in [[vec2(at, 0.0), vec2(at, last)], [vec2(0.0, at), vec2(last, at)]] {
                    let [a, b] = ends.map(|end| (self.place(end) - Vec2::splat(width / 2.0)).round_to_pixels(scale));
                    let line = Rect::from_min_max(a.min(b), a.max(b) + Vec2::splat(width));
                    painter.rect_filled(line.translate(Vec2::splat(offset)), 0.0, colour);
                }
            }
        }
    }

    /// Paints a square board's coordinates: letters below and numbers on the left, whichever way the board is turned.
    pub fn paint_coordinates(&self, painter: &Painter, gap: f32, type_size: f32, ink: Color32) {
        self.paint_lettered_coordinates(painter, 'a'.., gap, type_size, ink);
    }

    /// The same, for a board whose columns have letters of their own.
    pub fn paint_lettered_coordinates(
        &self,
        painter: &Painter,
        letters: impl Iterator<Item = char>,
        gap: f32,
        type_size: f32,
        ink: Color32,
    ) {
        let board = Rect::from_two_pos(self.place(Vec2::ZERO), self.place(self.last()));
        let font = FontId::proportional(type_size.min(self.cell * 0.5));
        for (at, letter) in (0..self.size[0]).zip(letters) {
            let line = self.place(Vec2::splat(at.into()));
            painter.text(pos2(line.x, board.bottom() + gap), Align2::CENTER_CENTER, letter, font.clone(), ink);
            painter.text(pos2(board.left() - gap, line.y), Align2::CENTER_CENTER, at + 1, font.clone(), ink);
        }
    }

    /// Paints an arrow from one spot to another, however far.
    pub fn paint_arrow(&self, painter: &Painter, spots: [Vec2; 2], colour: Color32) {
        let [from, to] = spots.map(|spot| self.place(spot));
        let way = (to - from).normalized() * self.cell;
        let tail = from + way * 0.3;
        let neck = to - way * 0.42;
        let head = vec![neck + way.rot90() * 0.22, to - way * 0.04, neck - way.rot90() * 0.22];
        for (colour, edge) in [(PAPER, 0.06), (colour, 0.0)] {
            painter.line_segment([tail, neck + way * 0.03], (self.cell * (0.14 + edge), colour));
            painter.add(Shape::convex_polygon(head.clone(), colour, (self.cell * edge, colour)));
        }
    }

    /// Paints a green dot on a crossing that can or should be played to.
    pub fn paint_target(&self, painter: &Painter, at: Crossing) {
        painter.circle(self.place(at.map(f32::from).into()), self.cell * 0.13, GREEN, (self.cell * 0.025, GOLD_LIGHT));
    }

    /// Paints the keyboard's place as a square that is `cells` wide.
    pub fn paint_cursor(&self, painter: &Painter, spot: Vec2, cells: f32) {
        let square = Rect::from_center_size(self.place(spot), Vec2::splat(self.cell * cells));
        for (width, colour) in [(0.06, PAPER), (0.032, BLUE_DEEP)] {
            painter.rect_stroke(square, self.cell * 0.16, (self.cell.max(75.0) * width, colour), StrokeKind::Middle);
        }
    }

    fn last(&self) -> Vec2 {
        self.size.map(|lines| f32::from(lines - 1)).into()
    }
}

/// The largest square in the middle of `rect`.
pub fn largest_square(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()))
}

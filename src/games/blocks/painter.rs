//! The wall and its stones. A piece is one rounded stone, in the colour of a mineral.

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use shiziqi_rules::blocks::{Cell, Field, Kind, Piece, VISIBLE_ROWS, WIDTH};

use crate::widgets::palette::{EARTH, PAPER, RED, SAND, SOIL_EDGE, hex};

/// The two rows in which a piece appears are shown above the field.
pub const SHOWN_ROWS: i32 = VISIBLE_ROWS as i32 + 2;

pub fn colour(kind: Kind) -> Color32 {
    hex(match kind {
        Kind::I => 0xC4503A,
        Kind::O => 0x5FA37C,
        Kind::T => 0xD9A032,
        Kind::S => 0x4F6FA8,
        Kind::Z => 0xA9A39A,
        Kind::J => 0xB9789B,
        Kind::L => 0x7A5C48,
    })
}

/// Where cells lie on the screen.
#[derive(Clone, Copy)]
pub struct Cells {
    /// The bottom left corner of the cell (0, 0).
    pub origin: Pos2,
    pub side: f32,
}

impl Cells {
    /// Whole pixels keep every joint the same width.
    pub fn new(painter: &Painter, origin: Pos2, side: f32) -> Self {
        let pixels = painter.pixels_per_point();
        Self { origin: origin.round_to_pixels(pixels), side: (side * pixels).floor().max(1.0) / pixels }
    }

    pub fn rect(self, (x, y): Cell) -> Rect {
        Rect::from_min_size(self.origin + vec2(x as f32, -1.0 - y as f32) * self.side, Vec2::splat(self.side))
    }

    pub fn row(self, y: i32) -> Rect {
        self.rect((0, y)).union(self.rect((WIDTH as i32 - 1, y)))
    }

    /// Rounded rectangles whose union is the shape of `cells`.
    fn parts(self, cells: &[Cell]) -> Vec<Rect> {
        let mut parts = Vec::new();
        for &(x, y) in cells {
            let has = |right, up| cells.contains(&(x + right, y + up));
            let reach = |right, up| self.rect((x, y)).union(self.rect((x + right, y + up)));
            parts.extend([(1, 0), (0, 1)].into_iter().filter(|&(right, up)| has(right, up)).map(|(x, y)| reach(x, y)));
            parts.extend((has(1, 0) && has(0, 1) && has(1, 1)).then(|| reach(1, 1)));
            parts.extend((!has(1, 0) && !has(0, 1) && !has(-1, 0) && !has(0, -1)).then(|| reach(0, 0)));
        }
        parts
    }

    fn fill(self, painter: &Painter, parts: &[Rect], inset: f32, lift: f32, colour: Color32) {
        for part in parts {
            let rect = part.shrink(self.side * inset);
            painter.rect_filled(rect.with_max_y(rect.bottom() - self.side * lift), self.side * (0.34 - inset), colour);
        }
    }

    pub fn paint_stone(self, painter: &Painter, cells: &[Cell], colour: Color32) {
        let parts = self.parts(cells);
        self.fill(painter, &parts, 0.03, 0.0, colour.lerp_to_gamma(Color32::BLACK, 0.42));
        self.fill(painter, &parts, 0.08, 0.09, colour);
        // A chisel mark in each cell lets the eye count them.
        let mark = Stroke::new(self.side * 0.08, colour.lerp_to_gamma(Color32::WHITE, 0.34));
        for &cell in cells {
            let rect = self.rect(cell);
            painter.line_segment([rect.lerp_inside([0.36, 0.54]), rect.lerp_inside([0.62, 0.36])], mark);
        }
    }

    pub fn paint_outline(self, painter: &Painter, cells: &[Cell], [edge, inside]: [Color32; 2]) {
        let parts = self.parts(cells);
        self.fill(painter, &parts, 0.04, 0.0, edge);
        self.fill(painter, &parts, 0.13, 0.0, inside);
    }

    pub fn paint_field(self, painter: &Painter, field: &Field) {
        let cells = (0..SHOWN_ROWS + 1).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)));
        let mut filled: Vec<_> = cells.filter_map(|cell| Some((field.stone(cell)?, cell))).collect();
        filled.sort_by_key(|(stone, _)| stone.number);
        for piece in filled.chunk_by(|one, other| one.0 == other.0) {
            let cells: Vec<Cell> = piece.iter().map(|&(_, cell)| cell).collect();
            self.paint_stone(painter, &cells, colour(piece[0].0.kind));
        }
    }

    /// The plaster behind the stones, between two posts.
    pub fn paint_wall(self, painter: &Painter, is_in_danger: bool) {
        let inside = self.row(0).union(self.row(VISIBLE_ROWS as i32 - 1));
        let post = self.side * 0.34;
        painter.rect(
            inside.expand(post).with_min_y(inside.top()),
            post * 0.6,
            SOIL_EDGE,
            (1.0, EARTH),
            StrokeKind::Inside,
        );
        painter.rect_filled(inside, 0.0, PAPER);
        for x in (1..WIDTH as i32).step_by(2) {
            let column = Rect::from_x_y_ranges(self.rect((x, 0)).x_range(), inside.y_range());
            painter.rect_filled(column, 0.0, PAPER.lerp_to_gamma(SAND, 0.55));
        }
        let line = [inside.left_top(), pos2(inside.right(), inside.top())];
        let stroke = if is_in_danger { Stroke::new(3.0, RED) } else { Stroke::new(1.0, SOIL_EDGE) };
        painter.extend(Shape::dashed_line(&line, stroke, self.side * 0.3, self.side * 0.2));
    }
}

/// A piece by itself, unturned, around `centre`.
pub fn paint_loose(painter: &Painter, kind: Kind, centre: Pos2, side: f32, colour: Color32) {
    let cells = Piece::new(kind).cells();
    let unplaced = Cells::new(painter, Pos2::ZERO, side);
    let middle = cells.into_iter().map(|cell| unplaced.rect(cell)).fold(Rect::NOTHING, Rect::union).center();
    Cells::new(painter, centre - middle.to_vec2(), side).paint_stone(painter, &cells, colour);
}

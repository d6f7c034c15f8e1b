//! Where the board lies on screen. Drawing, clicks, drags and arrow keys all go through this, so they flip together.

use egui::{Pos2, Rect, Vec2, vec2};
use shiziqi_rules::shiziqi::{Board, Point, Side};

/// A place on the board, as a file and a rank. It may lie between points.
pub type Spot = Vec2;

pub fn spot(point: Point) -> Spot {
    vec2(point.file().into(), point.rank().into())
}

#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: Board,
    /// From one line to the next, in points.
    pub cell: f32,
    centre: Pos2,
    /// The way on screen that files and ranks count.
    axes: Vec2,
}

impl Geometry {
    /// The largest board in `rect` with `margin` cells all round, and with `bottom`'s home line nearest the player.
    pub fn fit(rect: Rect, board: Board, bottom: Side, margin: f32) -> Self {
        let cell = (rect.size().min_elem() / (f32::from(board.size() - 1) + 2.0 * margin)).max(1.0);
        let axes = if bottom == Side::Black { vec2(1.0, -1.0) } else { vec2(-1.0, 1.0) };
        Self { board, cell, centre: rect.center(), axes }
    }

    pub fn stone_radius(&self) -> f32 {
        self.cell * 0.29
    }

    pub fn place(&self, spot: Spot) -> Pos2 {
        self.centre + (spot - self.middle()) * self.axes * self.cell
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.place(spot(point))
    }

    pub fn spot_at(&self, position: Pos2) -> Spot {
        (position - self.centre) / self.cell * self.axes + self.middle()
    }

    /// The point within half a cell of `position`.
    pub fn point_at(&self, position: Pos2) -> Option<Point> {
        let nearest = self.spot_at(position).round();
        self.board.points().iter().find(|&point| spot(point) == nearest)
    }

    fn middle(&self) -> Spot {
        Vec2::splat(f32::from(self.board.size() - 1) / 2.0)
    }
}

//! Where the board lies on screen.

use std::ops::Deref;

use egui::{Pos2, Rect, Vec2, vec2};
use shiziqi_rules::shiziqi::{Board, Move, Point, Side};

use crate::widgets::Grid;

/// A place on the board, as a file and a rank. It may lie between points.
pub type Spot = Vec2;

pub fn spot(point: Point) -> Spot {
    vec2(point.file().into(), point.rank().into())
}

/// A [`Grid`] that speaks in the game's points.
#[derive(Clone, Copy)]
pub struct Geometry {
    grid: Grid,
}

impl Deref for Geometry {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}

impl Geometry {
    /// The largest board in `rect` with `margin` cells all round, and with `bottom`'s home line nearest the player.
    pub fn fit(rect: Rect, board: Board, bottom: Side, margin: f32) -> Self {
        Self { grid: Grid::fit(rect, board.size(), bottom == Side::White, margin) }
    }

    pub fn stone_radius(&self) -> f32 {
        self.cell * 0.29
    }

    /// The place for a mark about a move, on the line that it runs along.
    pub fn beside(&self, mv: Move) -> Pos2 {
        self.at(mv.from()).lerp(self.at(mv.to()), 0.55)
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.place(spot(point))
    }
}

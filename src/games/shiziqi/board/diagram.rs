use egui::{Painter, Rect};
use shiziqi_rules::shiziqi::{Move, Position, Side};

use super::geometry::Geometry;
use super::painter::BoardPainter;
use crate::widgets::Pebble;
use crate::widgets::palette::{BLUE_DEEP, GROUND};

/// A small still picture of a position, with arrows for moves and crosses on what they capture.
pub fn paint_diagram(painter: &Painter, rect: Rect, position: Position, moves: &[Move]) {
    let board = BoardPainter {
        egui: painter,
        geometry: Geometry::fit(rect, position.board(), Side::Black, 0.55),
        boldness: 1.3,
    };
    painter.rect_filled(rect, 10.0, GROUND);
    board.lines();
    for side in Side::ALL {
        for (point, shape) in position.stones(side).iter().zip(0..) {
            let centre = board.geometry.at(point);
            let radius = board.geometry.cell * 0.33;
            Pebble::paint_shadow(painter, centre, radius, 0.0, 1.0);
            Pebble { side: Some(side), shape }.paint(painter, centre, radius, 1.0);
        }
    }
    for &mv in moves {
        board.arrow(mv, BLUE_DEEP);
        for point in mv.captures().iter() {
            board.victim(point);
        }
    }
}

use egui::{Painter, Rect};
use shiziqi_rules::shiziqi::{Move, Position, Side};

use super::geometry::Geometry;
use super::painter::BoardPainter;
use super::style::{BoardStyle, Piece};
use crate::widgets::palette::{BLUE_DEEP, GROUND};

/// A small still picture of a position, with arrows for moves and crosses on what they capture.
pub fn paint_diagram(painter: &Painter, rect: Rect, position: Position, moves: &[Move]) {
    let board = BoardPainter {
        egui: painter,
        geometry: Geometry::fit(rect, position.board(), Side::Black, 0.55),
        boldness: 1.3,
    };
    painter.rect_filled(rect, 10.0, GROUND);
    board.geometry.paint_lines(painter, board.cells(0.022));
    paint_stones(painter, board.geometry, position, BoardStyle::Yellow);
    for &mv in moves {
        board.arrow(mv, BLUE_DEEP);
        for point in mv.captures().iter() {
            board.victim(point);
        }
    }
}

/// A game in its middle, on a board of this style.
pub fn paint_sample(painter: &Painter, rect: Rect, style: BoardStyle) {
    let Ok(position) = "w.w.w/.w.../..bw./.b.b./b...b b".parse::<Position>() else { return };
    let geometry = Geometry::fit(rect, position.board(), Side::Black, 0.66);
    style.paint_board(painter, rect, &geometry);
    paint_stones(painter, geometry, position, style);
}

fn paint_stones(painter: &Painter, geometry: Geometry, position: Position, style: BoardStyle) {
    for side in Side::ALL {
        for (point, shape) in position.stones(side).iter().zip(0..) {
            style.paint_piece(painter, Piece::at_rest(side, shape, geometry.at(point), geometry.cell * 0.33));
        }
    }
}

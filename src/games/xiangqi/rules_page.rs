//! Help > Rules: how each piece moves, drawn from the rules themselves.

use egui::{Painter, Rect, Vec2, vec2};
use shiziqi_rules::xiangqi::{Kind, Point, Position};

use super::board::{BoardPainter, spot};
use crate::screens::rules_page::{Example, RulesPage};
use crate::widgets::{Grid, paint_ground};

/// A title, a position, the piece whose moves are shown, and the point in the middle of the picture.
const LESSONS: [(&str, &str, [&str; 2]); 8] = [
    ("xq-general", "3k5/9/9/9/9/9/9/9/4K4/9", ["e1", "e2"]),
    ("xq-advisor", "3k5/9/9/9/9/9/9/9/4A4/4K4", ["e1", "e2"]),
    ("xq-elephant", "3k5/9/9/9/9/9/5n3/4B4/9/4K4", ["e2", "e2"]),
    ("xq-horse", "3k5/9/9/9/9/9/4P4/4N4/9/4K4", ["e2", "e2"]),
    ("xq-chariot", "3k5/9/9/9/9/9/9/2R3n2/9/4K4", ["c2", "e2"]),
    ("xq-cannon", "3k5/9/9/9/9/9/9/2C1B1r2/9/4K4", ["c2", "e2"]),
    ("xq-soldier", "3k5/9/9/9/4P4/9/9/9/9/4K4", ["e5", "e5"]),
    ("xq-check", "3aka3/9/4C4/4C4/9/9/9/9/9/3K5 b", ["e7", "e7"]),
];

pub fn page(has_pictures: bool) -> RulesPage<'static> {
    let example = |(title, fen, points): (_, &str, [&str; 2])| {
        let position = fen.parse::<Position>().ok()?;
        let [from, middle] = points.map(Point::named);
        let text = if position.is_in_check() {
            "xq-check-text"
        } else {
            way_of(position.kind_at(from?).unwrap_or(Kind::General))
        };
        let from = from?;
        let middle = middle?;
        Some(Example {
            title,
            text,
            paint: Box::new(move |painter, rect| paint(painter, rect, &position, [from, middle], has_pictures)),
        })
    };
    let examples: Vec<Example> = LESSONS.into_iter().filter_map(example).collect();
    RulesPage {
        title: "xq-title",
        goal: "xq-goal",
        examples,
        paragraphs: &["xq-facing", "xq-repetition", "xq-draws", "xq-controls"],
    }
}

/// Five points each way round `middle`.
fn paint(painter: &Painter, rect: Rect, position: &Position, [from, middle]: [Point; 2], has_pictures: bool) {
    let painter = painter.with_clip_rect(rect);
    let cell = rect.width() / 5.1;
    let whole = Rect::from_center_size(
        rect.center() + (vec2(4.0, 4.5) - spot(middle)) * vec2(cell, -cell),
        Vec2::new(8.0, 9.0) * cell,
    );
    let board = BoardPainter { egui: &painter, grid: Grid::oblong(whole, [9, 10], false, 0.0), has_pictures };
    paint_ground(&painter, rect);
    board.board();
    if position.is_in_check() {
        board.alarm(position.general(position.turn()));
    }
    for point in Point::all() {
        if let Some(piece) = position.piece_at(point) {
            board.piece(piece, spot(point), 0.0, 1.0);
        }
    }
    for mv in position.moves().into_iter().filter(|mv| mv.from == from) {
        board.target(mv.to, position.kind_at(mv.to).is_some());
    }
}

/// The key of a sentence that says how a piece moves.
pub fn way_of(kind: Kind) -> &'static str {
    ["way-soldier", "way-advisor", "way-elephant", "way-horse", "way-cannon", "way-chariot", "way-general"]
        [kind as usize]
}

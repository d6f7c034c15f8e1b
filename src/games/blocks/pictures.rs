//! Small walls, for the gallery, the modes and the rules. A letter is a cell of that piece, and a star is one of the outline.

use egui::{Painter, Rect, vec2};
use shiziqi_rules::blocks::{Field, Mode};

use super::painter::Cells;
use crate::widgets::palette::{EARTH, GROUND, PAPER};

pub const ONE_LINE: &[&str] = &["..TTT.", "...T..", "......", "......", "OO***J", "OOS*JJ"];
pub const FOUR_LINES: &[&str] = &["....I", "....I", "....I", "....I", "JJLL.", "JOOL.", "JOOL.", "ZZZZ."];
pub const HOLE: &[&str] = &["......", ".IIII.", ".J.OO.", ".J.OOL", "JJ.LLL"];
pub const SPIN: &[&str] = &["......", "JJ....", "JTTTOO", "JZTLOO"];
const GALLERY: &[&str] = &["..TTT.", "...T..", "I.....", "I...SS", "IOOSSL", "IOOLLL"];

pub fn paint_mode(painter: &Painter, rect: Rect, mode: Option<Mode>) {
    let rows = match mode {
        Some(Mode::Slow) => &[".OO.", ".OO.", "....", "IIII"][..],
        Some(Mode::FortyLines) => FOUR_LINES,
        Some(Mode::TwoMinutes) => SPIN,
        Some(Mode::Marathon) | None => GALLERY,
    };
    paint_rows(painter, rect, rows);
}

pub fn paint_rows(painter: &Painter, rect: Rect, rows: &[&str]) {
    painter.rect_filled(rect, 10.0, GROUND);
    let columns = rows[0].len();
    let side = Cells::new(painter, rect.min, rect.width() * 0.88 / columns.max(rows.len()) as f32).side;
    let origin = rect.center_bottom() - vec2(side * columns as f32 / 2.0, rect.height() * 0.06);
    let cells = Cells::new(painter, origin, side);
    let stones: Vec<String> = rows.iter().map(|row| row.replace('*', ".")).collect();
    cells.paint_field(painter, &Field::drawn(&stones.iter().map(String::as_str).collect::<Vec<_>>()));
    let stars =
        (0..).zip(rows.iter().rev()).flat_map(|(y, row)| row.match_indices('*').map(move |(x, _)| (x as i32, y)));
    cells.paint_outline(painter, &stars.collect::<Vec<_>>(), [EARTH, PAPER]);
}

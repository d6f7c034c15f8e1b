//! Points, and the marks that Go's comments speak of by their shape.

use crate::go::{Point, Points};
use crate::plain_text;

/// Each shape's property, and the label that stands for it.
pub const SHAPES: [(&str, &str); 3] = [("TR", "△"), ("SQ", "□"), ("MA", "×")];

/// Reads two letters, which count from the top left.
pub fn read_point(text: &str, size: u8) -> Option<Point> {
    let [column, from_top] = <[u8; 2]>::try_from(plain_text(text).trim().as_bytes()).ok()?;
    let line = |letter: u8| letter.checked_sub(b'a').filter(|&line| line < size);
    Point::new(line(column)?, size - 1 - line(from_top)?)
}

/// Reads a point, a rectangle such as `aa:cc`, or nothing.
pub fn read_points(text: &str, size: u8) -> Option<Points> {
    if text.trim().is_empty() {
        return Some(Points::default());
    }
    let (first, second) = text.split_once(':').unwrap_or((text, text));
    let [a, b] = [read_point(first, size)?, read_point(second, size)?];
    let columns = a.column().min(b.column())..=a.column().max(b.column());
    let rows = a.row().min(b.row())..=a.row().max(b.row());
    rows.flat_map(|row| columns.clone().map(move |column| Point::new(column, row))).collect()
}

pub fn write_point(point: Point, size: u8) -> String {
    [point.column(), size - 1 - point.row()].map(|line| char::from(b'a' + line)).into_iter().collect()
}

/// Writes a property with a list of points, or nothing if there are none.
pub fn write_points(name: &str, points: Points, size: u8) -> String {
    let values: String = points.iter().map(|point| format!("[{}]", write_point(point, size))).collect();
    if values.is_empty() { values } else { format!("{name}{values}") }
}

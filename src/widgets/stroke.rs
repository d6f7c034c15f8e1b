use egui::{Color32, Painter, Pos2, Stroke};

/// Paints a line through `points`, with round ends.
pub fn paint_stroke(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    let ends = [points.first().copied(), points.last().copied()];
    match points[..] {
        // egui fits a single segment to the pixels, which keeps it sharp.
        [from, to] => painter.line_segment([from, to], (width, colour)),
        _ => painter.line(points, Stroke::new(width, colour)),
    };
    for end in ends.into_iter().flatten() {
        painter.circle_filled(end, width / 2.0, colour);
    }
}

//! The graph of a rating over a player's games.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{Align2, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::widgets::palette::{BLUE_DEEP, EARTH, PAPER_EDGE, WHITE};

const SIZE: Vec2 = vec2(440.0, 208.0);
/// A few games are not stretched over the whole width.
const MIN_GAMES: usize = 10;

pub struct LineGraph {
    /// The part that the line is drawn in. There is room for labels on its right.
    pub plot: Rect,
    values: RangeInclusive<f32>,
}

impl LineGraph {
    /// Adds an empty graph. `label` describes it to screen readers.
    pub fn new(ui: &mut Ui, values: RangeInclusive<f32>, label: &str) -> Self {
        let (frame, response) = ui.allocate_exact_size(vec2(SIZE.x.min(ui.available_width()), SIZE.y), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
        ui.painter().rect(frame, 8.0, WHITE, (1.0, PAPER_EDGE), StrokeKind::Inside);
        Self { plot: Rect::from_min_max(frame.min + vec2(42.0, 14.0), frame.max - vec2(72.0, 14.0)), values }
    }

    pub fn height(&self, value: f32) -> f32 {
        egui::remap(value, self.values.clone(), self.plot.bottom()..=self.plot.top())
    }

    /// A level line, with its value on the left.
    pub fn rule(&self, ui: &Ui, value: i32) {
        let y = self.height(value as f32);
        ui.painter().hline(self.plot.x_range(), y, (1.0, PAPER_EDGE));
        ui.painter().text(
            pos2(self.plot.left() - 6.0, y),
            Align2::RIGHT_CENTER,
            value,
            FontId::proportional(12.5),
            EARTH,
        );
    }

    /// The line through a value for each game, with a dot at its end.
    pub fn line(&self, ui: &Ui, course: &[f32]) {
        let games = course.len().saturating_sub(1).max(MIN_GAMES) as f32;
        let point =
            |(game, &value)| pos2(self.plot.left() + self.plot.width() * game as f32 / games, self.height(value));
        let points: Vec<Pos2> = (0_usize..).zip(course).map(point).collect();
        if let Some(&now) = points.last() {
            ui.painter().circle_filled(now, 4.0, BLUE_DEEP);
        }
        ui.painter().line(points, Stroke::new(2.0, BLUE_DEEP));
    }
}

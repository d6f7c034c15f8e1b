//! The coach in the panel: a face, and what it says on a sheet of paper.

use egui::accesskit::Role;
use egui::{Align, Align2, Id, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::character::Character;
use super::face::{Mood, paint_face};
use super::fitted_text::fits;
use super::palette::{GOLD_LIGHT, INK, PAPER};
use super::panel::{End, PanelColumn, announce, describe};
use super::paragraph::wrapped;
use super::room;

/// The largest of these that fits is used.
const TYPE_SIZES: [f32; 5] = [19.0, 18.0, 17.0, 16.0, 15.0];
const SMALLEST_TYPE: f32 = 14.0;

pub struct Speech {
    pub mood: Mood,
    /// A few words beside the face.
    pub headline: String,
    pub body: String,
}

impl Speech {
    pub fn calm(headline: String, body: String) -> Self {
        Self { mood: Mood::Calm, headline, body }
    }

    /// Takes what is left of the panel. Screen readers speak the body when it changes.
    pub fn show(&self, mut column: PanelColumn) {
        let (side, margin) =
            if room::is_very_short(column.ui) { (30.0, vec2(8.0, 4.0)) } else { (52.0, vec2(12.0, 10.0)) };
        let face = self.show_headline(&mut column, side);
        let painter = column.ui.painter().clone();
        let layout = |size| wrapped(&painter, &self.body, size, column.width() - 2.0 * margin.x, Align::Min);
        let room = column.spare_height() - 2.0 * margin.y;
        let text = TYPE_SIZES
            .into_iter()
            .map(layout)
            .find(|text| text.size().y <= room)
            .unwrap_or_else(|| layout(SMALLEST_TYPE));
        let height = text.size().y + 2.0 * margin.y;
        announce(column.ui, face, &self.body);
        let rest = column.take_rest(height);
        let sheet = rest.with_max_y(rest.top() + height);
        let tail = [(0.0, -6.0), (7.0, 1.0), (-7.0, 1.0)].map(|(x, y)| pos2(face.center().x + x, sheet.top() + y));
        painter.add(Shape::convex_polygon(tail.into(), PAPER, Stroke::NONE));
        painter.rect_filled(sheet, 12.0, PAPER);
        painter.galley(sheet.min + margin, text, INK);
    }

    /// Returns where the face is.
    fn show_headline(&self, column: &mut PanelColumn, side: f32) -> Rect {
        let size = if side < 40.0 { 17.0 } else { 21.0 };
        let width = column.width() - side - 10.0;
        let lines = (!fits(column.ui, &self.headline, size, width))
            .then(|| wrapped(column.ui.painter(), &self.headline, 15.0, width, Align::Min));
        let row = column.take(End::Top, lines.as_ref().map_or(side, |lines| lines.size().y.max(side)));
        let face = Rect::from_min_size(row.left_bottom() + vec2(2.0, -side), Vec2::splat(side));
        paint_face(column.ui.painter(), face, Character::Teacher, self.mood);
        let text = row.with_min_x(row.right() - width);
        match lines {
            Some(lines) => {
                column.ui.painter().galley(text.left_center() - vec2(0.0, lines.size().y / 2.0), lines, GOLD_LIGHT);
                describe(column.ui, text, Id::unique("headline"), Role::Label, &self.headline);
            }
            None => column.line(text, Align2::LEFT_CENTER, &self.headline, size, GOLD_LIGHT),
        }
        face
    }
}

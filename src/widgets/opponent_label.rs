//! The panel's label for an opponent with a face.

use egui::accesskit::Role;
use egui::{Align, Align2, Id, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::character::Character;
use super::face::{Mood, paint_face};
use super::fitted_text::fitted;
use super::palette::{GOLD_LIGHT, INK, MIST, PAPER, WHITE};
use super::panel::{End, PanelColumn, describe};
use super::paragraph::wrapped;
use super::room;

/// A panel with this much free has room for a large face and a speech bubble, above the buttons and the message.
const ROOMY: f32 = 255.0;
const BUBBLE_HEIGHT: f32 = 28.0;

pub struct OpponentLabel {
    pub character: Character,
    pub mood: Mood,
    pub name: String,
    /// A few small words after the name, or nothing.
    pub aside: String,
    /// What the character stands for, such as the computer at a step.
    pub role: String,
    /// What the character is saying, which may be nothing. It is `None` if remarks are turned off.
    pub remark: Option<String>,
}

impl OpponentLabel {
    /// Takes the place of the panel's heading.
    pub fn show(&self, column: &mut PanelColumn) {
        if room::is_narrow(column.ui) {
            return self.show_narrow(column);
        }
        let is_roomy = column.spare_height() >= ROOMY;
        let side = if is_roomy { 56.0 } else { 40.0 };
        let rect = column.take(End::Top, side);
        let face = Rect::from_min_size(rect.min + vec2(2.0, 0.0), Vec2::splat(side));
        paint_face(column.ui.painter(), face, self.character, self.mood);

        let text = rect.with_min_x(face.right() + 10.0);
        let middle = text.center().y;
        let upper = text.with_min_y(middle - 21.0).with_max_y(middle + 1.0);
        let lower = text.with_min_y(middle + 2.0).with_max_y(middle + 20.0);
        let remark = self.remark.as_deref().filter(|remark| !remark.is_empty());
        match remark {
            // A small panel has no room for a bubble, so the remark takes the name's line for a while.
            Some(remark) if !is_roomy => column.line(upper, Align2::LEFT_CENTER, remark, 14.5, GOLD_LIGHT),
            _ => {
                let aside = fitted(column.ui, &self.aside, 13.0, upper.width()).size().x;
                column.line(
                    upper.with_max_x(upper.right() - aside - 4.0),
                    Align2::LEFT_CENTER,
                    &self.name,
                    18.0,
                    WHITE,
                );
                column.line(upper.with_min_y(upper.top() + 3.0), Align2::RIGHT_CENTER, &self.aside, 13.0, GOLD_LIGHT);
            }
        }
        column.line(lower, Align2::LEFT_CENTER, &self.role, 14.0, MIST);

        // The bubble's room is kept while it is empty, so that the lines below it stay still.
        if is_roomy && self.remark.is_some() {
            let bubble = column.take(End::Top, BUBBLE_HEIGHT);
            if let Some(remark) = remark {
                let tail =
                    [(0.0, -7.0), (7.0, 1.0), (-7.0, 1.0)].map(|(x, y)| pos2(face.center().x + x, bubble.top() + y));
                column.ui.painter().add(Shape::convex_polygon(tail.into(), PAPER, Stroke::NONE));
                column.ui.painter().rect_filled(bubble, 12.0, PAPER);
                column.line(bubble.shrink2(vec2(10.0, 0.0)), Align2::CENTER_CENTER, remark, 14.5, INK);
            }
        }
    }

    /// The face, and beside it only whom the player faces.
    fn show_narrow(&self, column: &mut PanelColumn) {
        let side = if room::is_very_short(column.ui) { 32.0 } else { 44.0 };
        let width = column.width() - side - 8.0;
        let role = wrapped(column.ui.painter(), &self.role, 14.0, width, Align::Min);
        let rect = column.take(End::Top, role.size().y.max(side));
        let face = Rect::from_center_size(rect.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side));
        paint_face(column.ui.painter(), face, self.character, self.mood);
        column.ui.painter().galley(pos2(rect.right() - width, rect.center().y - role.size().y / 2.0), role, WHITE);
        describe(column.ui, rect, Id::unique("opponent"), Role::Label, &format!("{}, {}", self.name, self.role));
    }
}

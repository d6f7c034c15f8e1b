//! A row of small buttons in the blue panel. Each has a picture or a sign, and its name as a tooltip.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, FontId, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::icon::Icon;
use super::palette::{BUTTON, GOLD, MIST, NAVY, WHITE};
use super::panel::{self, End, PanelColumn};

const HEIGHT: f32 = 28.0;
/// What a row takes of the panel.
pub const ROOM: f32 = HEIGHT + panel::GAP;
const BUTTON_GAP: f32 = 2.0;
const GROUP_GAP: f32 = 8.0;

pub enum Face {
    Icon(Icon),
    Text(String),
}

impl From<Icon> for Face {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl From<String> for Face {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

pub struct ToolButton<C> {
    command: C,
    name: String,
    face: Face,
    enabled: bool,
    is_on: Option<bool>,
}

impl<C> ToolButton<C> {
    pub fn new(command: C, name: String, face: impl Into<Face>) -> Self {
        Self { command, name, face: face.into(), enabled: true, is_on: None }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a button that stays down while it is on.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let response = ui.interact(
            rect,
            Id::unique(("tool", &self.name)),
            if self.enabled { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| WidgetInfo {
            selected: self.is_on,
            ..WidgetInfo::labeled(Role::Button, self.enabled, &self.name)
        });
        let (fill, ink) = match (self.enabled, self.is_on) {
            (false, _) => (WHITE.gamma_multiply(0.1), MIST.gamma_multiply(0.6)),
            (true, Some(true)) => (GOLD, NAVY),
            (true, _) => (if response.hovered() { WHITE } else { BUTTON }, NAVY),
        };
        let painter = ui.painter();
        painter.rect_filled(rect, 6.0, fill);
        if response.has_focus() {
            painter.rect_stroke(rect, 6.0, (2.0, WHITE), StrokeKind::Outside);
        }
        match &self.face {
            Face::Icon(icon) => icon.paint(painter, rect.center(), ink),
            Face::Text(text) => {
                _ = painter.text(
                    rect.center() - vec2(0.0, 1.0),
                    Align2::CENTER_CENTER,
                    text,
                    FontId::proportional(17.0),
                    ink,
                )
            }
        }
        let response = if self.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        response.on_hover_text(&self.name).clicked()
    }
}

/// Adds a row at the bottom of what is free, with a gap between its groups.
pub fn show<C>(column: &mut PanelColumn, groups: Vec<Vec<ToolButton<C>>>) -> Option<C> {
    let row = column.take(End::Bottom, HEIGHT);
    let count: usize = groups.iter().map(Vec::len).sum();
    let pitch = (row.width() + BUTTON_GAP - GROUP_GAP * groups.len().saturating_sub(1) as f32) / count as f32;
    let mut left = row.left();
    let mut chosen = None;
    for group in groups {
        for button in group {
            if button.show(column.ui, Rect::from_min_size(pos2(left, row.top()), vec2(pitch - BUTTON_GAP, HEIGHT))) {
                chosen = Some(button.command);
            }
            left += pitch;
        }
        left += GROUP_GAP;
    }
    chosen
}

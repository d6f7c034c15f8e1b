//! The panel's rows of buttons.

use egui::accesskit::Role;
use egui::{Align, Color32, CursorIcon, Id, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::column::{End, PanelColumn};
use crate::widgets::fitted_text::{fits, fitted};
use crate::widgets::icon::Icon;
use crate::widgets::palette::*;
use crate::widgets::paragraph::wrapped;
use crate::widgets::room;

const TYPE_SIZE: f32 = 15.0;
const PADDING: f32 = 10.0;
const ICON_ROOM: f32 = Icon::WIDTH + 6.0;
/// What a second line of a label adds to its button.
const LINE_HEIGHT: f32 = 16.0;

/// A button, and the command that it gives.
pub struct PanelButton<C> {
    pub command: C,
    label: String,
    icon: Option<Icon>,
    enabled: bool,
    primary: bool,
    ticked: Option<bool>,
}

impl<C> PanelButton<C> {
    pub fn new(command: C, label: String, icon: impl Into<Option<Icon>>) -> Self {
        Self { command, label, icon: icon.into(), enabled: true, primary: false, ticked: None }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes the button one of a row of alternatives, of which the one in force has a tick.
    pub fn ticked(self, ticked: bool) -> Self {
        Self { icon: ticked.then_some(Icon::Tick), ticked: Some(ticked), ..self }
    }

    /// Marks the button as the natural thing to do next.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect) -> bool {
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, Id::unique(("choice", &self.label)), sense);
        response.widget_info(|| WidgetInfo {
            selected: self.ticked,
            ..WidgetInfo::labeled(Role::Button, self.enabled, &self.label)
        });
        let colours = match (self.enabled, self.primary, response.hovered()) {
            (false, ..) => [WHITE.gamma_multiply(0.1), MIST.gamma_multiply(0.6), Color32::TRANSPARENT],
            _ if self.ticked == Some(false) => [BLUE, WHITE, NAVY],
            (true, true, hovered) => [if hovered { GOLD_LIGHT } else { GOLD }, INK, NAVY],
            (true, false, hovered) => [if hovered { WHITE } else { BUTTON }, NAVY, NAVY],
        };
        paint_button(ui, &response, &self.label, self.icon, colours);
        if response.has_focus() {
            ui.painter().rect_stroke(rect.expand(1.0), 10.0, (2.5, WHITE), StrokeKind::Outside);
        }
        self.enabled && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

/// Paints a raised button. Its icon gives way to a long label, which may then take two lines.
pub fn paint_button(ui: &Ui, response: &Response, label: &str, icon: Option<Icon>, [fill, ink, side]: [Color32; 3]) {
    let painter = ui.painter();
    let is_sunk = response.sense.senses_click() && response.is_pointer_button_down_on();
    let face = response.rect.translate(vec2(0.0, if is_sunk { 2.0 } else { 0.0 }));
    painter.rect_filled(response.rect.translate(vec2(0.0, 2.5)), 9.0, side);
    painter.rect_filled(face, 9.0, fill);
    let room = face.width() - PADDING;
    if !fits(ui, label, TYPE_SIZE, room) {
        let text = wrapped(painter, label, 14.0, room, Align::Center);
        return painter.galley(face.center() - vec2(0.0, text.size().y / 2.0), text, ink);
    }
    let icon = icon.filter(|_| fits(ui, label, TYPE_SIZE, room - ICON_ROOM));
    let icon_room = icon.map_or(0.0, |_| ICON_ROOM);
    let text = fitted(ui, label, TYPE_SIZE, room - icon_room);
    let left = face.center().x - (text.size().x + icon_room) / 2.0;
    if let Some(icon) = icon {
        icon.paint(painter, pos2(left + Icon::WIDTH / 2.0, face.center().y), ink);
    }
    painter.galley(pos2(left + icon_room, face.center().y - text.size().y / 2.0 - 0.5), text, ink);
}

impl PanelColumn<'_> {
    /// Rows of buttons at the bottom of what is free. A row whose labels do not fit becomes several.
    pub fn buttons<C>(&mut self, rows: Vec<Vec<PanelButton<C>>>) -> Option<C> {
        let rows: Vec<_> = rows.into_iter().flat_map(|row| self.split(row)).collect();
        let height = if room::is_very_short(self.ui) { 28.0 } else { 36.0 };
        let heights: Vec<f32> =
            rows.iter().map(|row| height + if self.has_room(row, row.len()) { 0.0 } else { LINE_HEIGHT }).collect();
        let gap = self.gap.max(6.0);
        let block = self.take(End::Bottom, heights.iter().map(|height| height + gap).sum::<f32>() - gap + 4.0);
        let mut corner = block.min;
        let mut chosen = None;
        for (row, height) in rows.into_iter().zip(heights) {
            let size = vec2(self.button_width(row.len()), height);
            for (button, across) in row.into_iter().zip(0_u8..) {
                let rect = Rect::from_min_size(corner + vec2(f32::from(across) * (size.x + self.gap), 0.0), size);
                if button.show(self.ui, rect) {
                    chosen = Some(button.command);
                    self.ui.ctx().request_repaint();
                }
            }
            corner.y += height + gap;
        }
        chosen
    }

    fn button_width(&self, columns: usize) -> f32 {
        (self.width() + self.gap) / columns as f32 - self.gap
    }

    /// Whether each label fits on one line. A tick must not give way, since it says which button is in force.
    fn has_room<C>(&self, row: &[PanelButton<C>], columns: usize) -> bool {
        let tick_room = |button: &PanelButton<C>| button.ticked.map_or(0.0, |_| ICON_ROOM);
        row.iter().all(|button| {
            fits(self.ui, &button.label, TYPE_SIZE, self.button_width(columns) - PADDING - tick_room(button))
        })
    }

    fn split<C>(&self, mut row: Vec<PanelButton<C>>) -> Vec<Vec<PanelButton<C>>> {
        let columns = (1..=row.len()).rfind(|&columns| self.has_room(&row, columns)).unwrap_or(1);
        let mut rows = Vec::new();
        while !row.is_empty() {
            rows.push(row.drain(..columns.min(row.len())).collect());
        }
        rows
    }
}

//! Clicks and keys on a board where pieces are put down and never move.

use egui::accesskit::Role;
use egui::{PointerButton, Ui, WidgetInfo};

use super::cursor::Cursor;
use super::grid::{Crossing, Grid};

#[derive(Default)]
pub struct PlaceInput {
    pub hovered: Option<Crossing>,
    /// The keyboard's crossing, while the board has the focus.
    pub focused: Option<Crossing>,
    cursor: Cursor,
}

impl PlaceInput {
    /// Makes a widget of each crossing, and returns the one that was pressed. The keyboard first appears at `start`.
    pub fn read(
        &mut self,
        ui: &Ui,
        grid: &Grid,
        start: Crossing,
        label: impl Fn(Crossing) -> String,
    ) -> Option<Crossing> {
        let cursor = self.cursor.steer(ui, grid, start, false);
        let mut pressed = None;
        self.hovered = None;
        self.focused = None;
        for at in grid.crossings() {
            let response = Cursor::widget(ui, grid, at, cursor);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label(at)));
            // A slow or shaky click counts as a drag.
            let was_held = response.drag_stopped_by(PointerButton::Primary)
                && response.interact_pointer_pos().is_some_and(|end| response.rect.contains(end));
            if was_held || self.cursor.is_fresh_click(&response, at) {
                self.cursor.move_to(at);
                pressed = Some(at);
            }
            if response.contains_pointer() {
                self.hovered = Some(at);
            }
            if response.has_focus() {
                self.focused = Some(at);
            }
        }
        pressed
    }
}

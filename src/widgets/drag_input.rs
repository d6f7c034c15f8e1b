//! Clicks, drags and keys on a board whose pieces move from one crossing to another.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Key, PointerButton, Response, Sense, Ui, Vec2, WidgetInfo};

use super::cursor::Cursor;
use super::grid::{Crossing, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragEvent {
    Picked(Crossing),
    /// A piece went from one crossing to another, or to somewhere off the board.
    Moved(Crossing, Option<Crossing>),
    /// A crossing was pressed with no piece selected, and none there to pick up.
    Touched(Crossing),
}

/// What the player is holding and pointing at.
#[derive(Default)]
pub struct DragInput {
    pub selected: Option<Crossing>,
    /// The spot that the selected piece is at, while it is being dragged.
    pub dragged_to: Option<Vec2>,
    pub hovered: Option<Crossing>,
    /// The keyboard's crossing, while the board has the focus.
    pub focused: Option<Crossing>,
    cursor: Cursor,
}

impl DragInput {
    pub fn put_down(&mut self) {
        self.selected = None;
        self.dragged_to = None;
    }

    /// Makes a widget of each crossing of the board, and reads them. `own` are those that can be picked up,
    /// and `targets` those that the selected piece can go to.
    pub fn read(
        &mut self,
        ui: &Ui,
        grid: &Grid,
        [own, targets]: [&[Crossing]; 2],
        label: impl Fn(Crossing) -> String,
    ) -> Option<DragEvent> {
        let is_missed = ui.interact(ui.max_rect(), Id::unique("ground"), Sense::CLICK).clicked();
        let mut event = self.selected.take_if(|_| is_missed).map(|from| DragEvent::Moved(from, None));
        // Until it is moved, the keyboard starts on the middle one of the player's pieces.
        let cursor =
            self.cursor.steer(ui, grid, own.get(own.len() / 2).copied().unwrap_or_default(), self.selected.is_some());
        self.hovered = None;
        self.focused = None;
        for at in grid.crossings() {
            let response = Cursor::widget(ui, grid, at, cursor);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.selected == Some(at), label(at)));
            self.hovered = response.contains_pointer().then_some(at).or(self.hovered);
            self.focused = response.has_focus().then_some(at).or(self.focused);
            event = self.read_crossing(at, own.contains(&at), &response, grid).or(event);
        }
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.put_down();
        }
        if self.dragged_to.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if self.hovered.is_some_and(|at| own.contains(&at) || targets.contains(&at)) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        event
    }

    fn read_crossing(&mut self, at: Crossing, is_own: bool, response: &Response, grid: &Grid) -> Option<DragEvent> {
        let pointer = response.interact_pointer_pos();
        if response.drag_started_by(PointerButton::Primary) && is_own {
            self.dragged_to = pointer.map(|place| grid.spot_at(place));
            return (self.selected.replace(at) != Some(at)).then_some(DragEvent::Picked(at));
        }
        if response.dragged_by(PointerButton::Primary) && self.dragged_to.is_some() {
            self.dragged_to = pointer.map(|place| grid.spot_at(place)).or(self.dragged_to);
        }
        if response.drag_stopped_by(PointerButton::Primary) {
            let dropped_on = pointer.and_then(|place| grid.crossing_at(place));
            return match (self.dragged_to.take(), dropped_on == Some(at)) {
                (Some(_), true) | (None, false) => None,
                (Some(_), false) => self.selected.take().map(|from| DragEvent::Moved(from, dropped_on)),
                // A slow or shaky click counts as a drag.
                (None, true) => self.press(at, is_own),
            };
        }
        if self.cursor.is_fresh_click(response, at) { self.press(at, is_own) } else { None }
    }

    fn press(&mut self, at: Crossing, is_own: bool) -> Option<DragEvent> {
        self.cursor.move_to(at);
        match self.selected.take() {
            Some(selected) if selected == at => None,
            _ if is_own => Some(DragEvent::Picked(*self.selected.insert(at))),
            Some(from) => Some(DragEvent::Moved(from, Some(at))),
            None => Some(DragEvent::Touched(at)),
        }
    }
}

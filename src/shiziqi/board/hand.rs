//! Clicks, drags and keys on the board, turned into moves.

use egui::accesskit::Role;
use egui::{CursorIcon, EventFilter, FocusDirection, Id, Key, Modifiers, Rect, Response, Sense, Ui, Vec2, WidgetInfo};
use shiziqi_rules::shiziqi::{Move, MoveError, Point, Position};

use super::geometry::{Geometry, Spot};

/// What the player did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Selected,
    Moved(Move),
    Refused(MoveError),
    /// A point was pressed while no stone may move.
    Touched(Point),
}

/// What the player is holding and pointing at.
#[derive(Default)]
pub struct Hand {
    pub selected: Option<Point>,
    /// Where the selected stone is, while it is being dragged.
    pub dragged_to: Option<Spot>,
    pub hovered: Option<Point>,
    /// The keyboard's point, while the board has the focus.
    pub focused: Option<Point>,
    /// Only this point takes the focus, so that Tab passes the board in one step.
    cursor: Option<Point>,
    movable: Option<Position>,
}

fn id(point: Point) -> Id {
    Id::unique(("point", point.index()))
}

impl Hand {
    /// Sets the position that moves are made in, if any may be. A change puts the stone down.
    pub fn offer(&mut self, movable: Option<Position>) {
        if self.movable != movable {
            (self.movable, self.selected, self.dragged_to) = (movable, None, None);
        }
    }

    /// The selected stone's moves.
    pub fn moves(&self) -> Vec<Move> {
        let all = self.movable.filter(|_| self.selected.is_some()).map(|position| position.moves()).unwrap_or_default();
        all.into_iter().filter(|step| Some(step.from()) == self.selected).collect()
    }

    /// Makes a widget of each point of the board in `ground`, and reads them.
    pub fn read(
        &mut self,
        ui: &Ui,
        ground: Rect,
        geometry: Geometry,
        label: impl Fn(Point) -> String,
    ) -> Option<Gesture> {
        let mut gesture = None;
        if ui.interact(ground, Id::unique("ground"), Sense::CLICK).clicked() && self.selected.take().is_some() {
            gesture = Some(Gesture::Refused(MoveError::NotOneStep));
        }
        let cursor = self.steer(ui, geometry);
        (self.hovered, self.focused) = (None, None);
        for point in geometry.board.points().iter() {
            let sense = if Some(point) == cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let response =
                ui.interact(Rect::from_center_size(geometry.at(point), Vec2::splat(geometry.cell)), id(point), sense);
            response
                .widget_info(|| WidgetInfo::selected(Role::Button, true, self.selected == Some(point), label(point)));
            self.hovered = response.contains_pointer().then_some(point).or(self.hovered);
            self.focused = response.has_focus().then_some(point).or(self.focused);
            gesture = self.read_point(point, &response, geometry).or(gesture);
        }
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            (self.selected, self.dragged_to) = (None, None);
        }
        if self.dragged_to.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if self.hovered.is_some_and(|point| self.is_mine(point) || self.moves().iter().any(|m| m.to() == point))
        {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        gesture
    }

    fn read_point(&mut self, point: Point, response: &Response, geometry: Geometry) -> Option<Gesture> {
        let pointer = response.interact_pointer_pos();
        if response.drag_started() && self.is_mine(point) {
            self.dragged_to = pointer.map(|at| geometry.spot_at(at));
            return (self.selected.replace(point) != Some(point)).then_some(Gesture::Selected);
        }
        if response.dragged() && self.dragged_to.is_some() {
            self.dragged_to = pointer.map(|at| geometry.spot_at(at)).or(self.dragged_to);
        }
        if response.drag_stopped() {
            let dropped_on = pointer.and_then(|at| geometry.point_at(at));
            return match (self.dragged_to.take(), dropped_on == Some(point)) {
                (Some(_), true) | (None, false) => None,
                (Some(_), false) => self.put_down(dropped_on),
                // A slow or shaky click counts as a drag.
                (None, true) => self.press(point),
            };
        }
        // Some players double-click everything, and the second click must not undo the first.
        let repeated = response.double_clicked() && self.cursor == Some(point);
        if response.clicked() && !repeated { self.press(point) } else { None }
    }

    fn press(&mut self, point: Point) -> Option<Gesture> {
        self.cursor = Some(point);
        let Some(position) = self.movable else { return Some(Gesture::Touched(point)) };
        if self.selected == Some(point) {
            self.selected = None;
            None
        } else if self.is_mine(point) {
            self.selected = Some(point);
            Some(Gesture::Selected)
        } else if self.selected.is_some() {
            self.put_down(Some(point))
        } else {
            Some(Gesture::Refused(MoveError::NotOwnStone(point, position.turn())))
        }
    }

    fn put_down(&mut self, on: Option<Point>) -> Option<Gesture> {
        let (from, position) = self.selected.take().zip(self.movable)?;
        let step = on.ok_or(MoveError::NotOneStep).and_then(|to| position.step(from, to));
        Some(step.map_or_else(Gesture::Refused, Gesture::Moved))
    }

    fn is_mine(&self, point: Point) -> bool {
        self.movable.is_some_and(|position| position.stones(position.turn()).contains(point))
    }

    /// Moves the cursor by the arrow keys. The first of them brings the focus here, if nothing else has it.
    fn steer(&mut self, ui: &Ui, geometry: Geometry) -> Option<Point> {
        let points = geometry.board.points();
        let mine = points.iter().filter(|&point| self.is_mine(point)).collect::<Vec<_>>();
        let start = mine.get(mine.len() / 2).copied().or(points.iter().next());
        let mut cursor = self.cursor.filter(|&point| points.contains(point)).or(start)?;
        let (focus, covered) = ui.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
        if covered || ui.ctx().any_popup_open() || focus.is_some_and(|focus| focus != id(cursor)) {
            return Some(cursor);
        }
        let ways = [
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
        ];
        for (key, way) in ways {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                let next = geometry.point_at(geometry.at(cursor) + way * geometry.cell);
                cursor = next.filter(|_| focus.is_some()).unwrap_or(cursor);
                ui.memory_mut(|memory| {
                    memory.request_focus(id(cursor));
                    memory.move_focus(FocusDirection::None);
                });
            }
        }
        if ui.memory(|memory| memory.has_focus(id(cursor))) {
            self.cursor = Some(cursor);
            let escape = self.selected.is_some();
            let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape, tab: false };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(cursor), keys));
        }
        Some(cursor)
    }
}

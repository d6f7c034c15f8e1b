//! The keyboard's place on a board.

use egui::{EventFilter, FocusDirection, Id, Key, Modifiers, Response, Sense, Ui, Vec2};

use super::dialog;
use super::grid::{Crossing, Grid};

/// Only the cursor's crossing takes the focus, so that Tab passes the board in one step.
#[derive(Default)]
pub struct Cursor(Option<Crossing>);

impl Cursor {
    fn id(crossing: Crossing) -> Id {
        Id::unique(("point", crossing))
    }

    /// Makes the widget of the crossing `at`. It can take the focus only if it is the `cursor`.
    pub fn widget(ui: &Ui, grid: &Grid, at: Crossing, cursor: Crossing) -> Response {
        let sense = if at == cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
        ui.interact(grid.square(at), Self::id(at), sense)
    }

    /// Whether `at` was clicked. Some players double-click everything, so a second click there does not count.
    pub fn is_fresh_click(&self, response: &Response, at: Crossing) -> bool {
        response.clicked() && !(response.double_clicked() && self.0 == Some(at))
    }

    pub fn move_to(&mut self, crossing: Crossing) {
        self.0 = Some(crossing);
    }

    /// Follows the arrow keys, and gives its place. The first of them brings the focus here, if nothing else has it.
    pub fn steer(&mut self, ui: &Ui, grid: &Grid, start: Crossing, keeps_escape: bool) -> Crossing {
        let mut at = self.0.filter(|at| at[0] < grid.size[0] && at[1] < grid.size[1]).unwrap_or(start);
        let focus = ui.memory(|memory| memory.focused());
        if dialog::is_open(ui) || ui.ctx().any_popup_open() || focus.is_some_and(|focus| focus != Self::id(at)) {
            return at;
        }
        let ways = [
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
        ];
        for (key, way) in ways {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                let next = grid.crossing_at(grid.place(at.map(f32::from).into()) + way * grid.cell);
                at = next.filter(|_| focus.is_some()).unwrap_or(at);
                ui.memory_mut(|memory| {
                    memory.request_focus(Self::id(at));
                    memory.move_focus(FocusDirection::None);
                });
            }
        }
        if ui.memory(|memory| memory.has_focus(Self::id(at))) {
            self.0 = Some(at);
            let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: keeps_escape, tab: false };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(Self::id(at), keys));
        }
        at
    }
}

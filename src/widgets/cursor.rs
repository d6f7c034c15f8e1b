//! The keyboard's place on a board.

use egui::{EventFilter, FocusDirection, Id, Key, Modifiers, Ui, Vec2};

use super::grid::Grid;

/// Only its point takes the focus, so that Tab passes the board in one step.
#[derive(Default)]
pub struct Cursor(Option<[u8; 2]>);

impl Cursor {
    /// The widget at a column and row.
    pub fn id(crossing: [u8; 2]) -> Id {
        Id::unique(("point", crossing))
    }

    pub fn is_at(&self, crossing: [u8; 2]) -> bool {
        self.0 == Some(crossing)
    }

    pub fn move_to(&mut self, crossing: [u8; 2]) {
        self.0 = Some(crossing);
    }

    /// Follows the arrow keys, and gives its place. The first of them brings the focus here, if nothing else has it.
    pub fn steer(&mut self, ui: &Ui, grid: &Grid, start: [u8; 2], keeps_escape: bool) -> [u8; 2] {
        let mut at = self.0.filter(|at| at[0] < grid.size[0] && at[1] < grid.size[1]).unwrap_or(start);
        let (focus, covered) = ui.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
        if covered || ui.ctx().any_popup_open() || focus.is_some_and(|focus| focus != Self::id(at)) {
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

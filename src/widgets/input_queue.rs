//! Lets clicks and keys into the app one frame at a time.
//!
//! egui credits a frame's presses to wherever the pointer is at its end, and sees no drag that begins and ends in it.
//! On a slow computer, where a whole gesture fits between two frames, that would lose moves or make wrong ones.

use std::collections::VecDeque;

use egui::{Context, Event, Plugin, RawInput, Ui, ViewportId};

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
}

impl InputQueue {
    /// How many of the waiting events can share a frame.
    fn next_group(&self) -> usize {
        let mut has_moved = false;
        let mut first_key = None;
        for (at, event) in self.waiting.iter().enumerate() {
            match *event {
                Event::PointerMoved(_) => has_moved = true,
                // A drag needs a frame in which the button is still down.
                Event::PointerButton { pressed, .. } if first_key.is_some() || (has_moved && !pressed) => return at,
                Event::PointerButton { .. } => return at + 1,
                // A held key's repeats stay together, or they would pile up and run on after it is let go.
                Event::Key { key, pressed: true, .. } if *first_key.get_or_insert(key) != key => return at,
                _ => {}
            }
        }
        self.waiting.len()
    }
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // Another window's events must not come out in this one.
        if input.viewport_id != ViewportId::ROOT {
            return;
        }
        self.waiting.extend(input.events.drain(..));
        input.events.extend(self.waiting.drain(..self.next_group()));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

//! Keys for a game in real time: by their place on the keyboard, without the system's repeats, and all in their own frame.
//!
//! egui never sees the presses, so the arrows move no focus and Space presses no button. An input method sees none
//! either, since the window lets it in only while a text field has the focus.

use egui::{Context, Event, Key, Plugin, RawInput, Ui, ViewportId};

/// It must be added before the input queue, which would spread the presses over several frames.
#[derive(Default)]
pub struct RawKeys {
    down: Vec<Key>,
    /// The keys that the last frame asked for, and those that this one has.
    captured: Vec<Key>,
    wanted: Vec<Key>,
    changes: Vec<KeyChange>,
}

#[derive(Clone, Copy)]
pub struct KeyChange {
    pub key: Key,
    pub is_down: bool,
}

impl RawKeys {
    /// What `keys` have done since the last frame. They are kept from egui for as long as each frame calls this.
    pub fn take(ctx: &Context, keys: Vec<Key>) -> Vec<KeyChange> {
        let take = |raw: &mut Self| {
            raw.wanted = keys;
            std::mem::take(&mut raw.changes)
        };
        ctx.with_plugin(take).unwrap_or_default()
    }

    pub fn is_down(ctx: &Context, key: Key) -> bool {
        ctx.with_plugin(|raw: &mut Self| raw.down.contains(&key)).unwrap_or(false)
    }

    /// Returns whether egui is to have the event too.
    fn note(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key { key, physical_key, pressed, .. } => {
                let key = physical_key.unwrap_or(key);
                let was_down = self.down.contains(&key);
                self.down.retain(|&down| down != key);
                self.down.extend(pressed.then_some(key));
                let is_captured = self.captured.contains(&key);
                if is_captured && pressed != was_down {
                    self.changes.push(KeyChange { key, is_down: pressed });
                }
                return !(is_captured && pressed);
            }
            Event::WindowFocused(false) => self.down.clear(),
            _ => {}
        }
        true
    }
}

impl Plugin for RawKeys {
    fn debug_name(&self) -> &'static str {
        "raw keys"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if input.viewport_id == ViewportId::ROOT {
            input.events.retain(|event| self.note(event));
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if ui.ctx().viewport_id() == ViewportId::ROOT {
            self.captured = std::mem::take(&mut self.wanted);
            self.changes.clear();
        }
    }
}

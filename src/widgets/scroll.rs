//! Scroll areas that work from the keyboard.

use egui::{Id, Key, Modifiers, ScrollArea, Ui, vec2};

/// The focus may arrive a few frames after the key that moves it.
const FOCUS_DELAY: f64 = 0.3;
const FOCUS_KEYS: [Key; 5] = [Key::Tab, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

/// Shows `area`, and keeps in sight whatever the keyboard moves to in it.
pub fn show<R>(area: ScrollArea, ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = area.show(ui, |ui| {
        let inner = content(ui);
        follow_focus(ui);
        inner
    });
    shown.inner
}

/// For the end of a scroll area's content. A focus that a dialog gives by itself must not scroll its title away.
pub fn follow_focus(ui: &Ui) {
    let id = Id::unique("time of the last focus key");
    let now = ui.input(|input| input.time);
    if ui.input(|input| FOCUS_KEYS.iter().any(|&key| input.key_pressed(key))) {
        ui.data_mut(|data| data.insert_temp(id, now));
    }
    if ui.data(|data| data.get_temp::<f64>(id)).is_some_and(|pressed| now - pressed < FOCUS_DELAY)
        && let Some(focus) = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id))
        && focus.layer_id == ui.layer_id()
        && ui.min_rect().contains(focus.rect.center())
        && !ui.clip_rect().contains_rect(focus.rect.shrink(1.0))
    {
        ui.scroll_to_rect(focus.rect, None);
    }
}

/// For the content of a scroll area in a dialog or a page, which may hold nothing that takes the focus.
pub fn read_page_keys(ui: &Ui) {
    if ui.memory(|memory| memory.top_modal_layer()) != Some(ui.layer_id()) {
        return;
    }
    for (key, way) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
        if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            ui.scroll_with_delta(vec2(0.0, way * ui.clip_rect().height() * 0.8));
        }
    }
}

//! The line of a round that the keys act on.

use egui::{Key, Modifiers, Rect, StrokeKind, Ui};

use crate::tools::meet::controls::{digit_pressed, keys_are_live};
use crate::widgets::palette::BLUE;

#[derive(Default)]
pub struct Cursor {
    /// Until it is placed, it is on the first line that has no result.
    line: Option<usize>,
    /// Whether a key has moved it, so that it must be scrolled into sight.
    has_moved: bool,
}

#[derive(Clone, Copy)]
pub enum ResultKey {
    Digit(usize),
    Clear,
}

impl Cursor {
    /// Moves by the arrow keys. Returns a key that gives a result, with its line, and then goes on to the next.
    pub fn read_keys(&mut self, ui: &Ui, lines: usize, is_open: impl Fn(usize) -> bool) -> Option<(usize, ResultKey)> {
        let last = lines.checked_sub(1)?;
        let line = self.line.or((0..lines).find(|&line| is_open(line))).map(|line| line.min(last));
        self.line = line;
        let is_pressed = |key| keys_are_live(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if is_pressed(Key::ArrowUp) {
            self.move_to(line.map_or(last, |line| line.saturating_sub(1)), ui);
        } else if is_pressed(Key::ArrowDown) {
            self.move_to(line.map_or(0, |line| last.min(line + 1)), ui);
        }
        let is_cleared = is_pressed(Key::Delete) || is_pressed(Key::Backspace);
        Some((line?, if is_cleared { ResultKey::Clear } else { ResultKey::Digit(digit_pressed(ui)?) }))
    }

    /// Goes on from a line that has just had its result. After the last, it rests until an arrow key wakes it.
    pub fn pass(&mut self, line: usize, lines: usize, is_by_key: bool) {
        self.line = Some(line + 1).filter(|&next| next < lines);
        self.has_moved = is_by_key;
    }

    pub fn place(&mut self, line: usize) {
        self.line = Some(line);
    }

    fn move_to(&mut self, line: usize, ui: &Ui) {
        *self = Self { line: Some(line), has_moved: true };
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }

    pub fn paint(&mut self, ui: &Ui, line: usize, rect: Rect) {
        if self.line == Some(line) {
            ui.painter().rect_stroke(rect.expand(2.0), 9, (2.0, BLUE), StrokeKind::Outside);
            if std::mem::take(&mut self.has_moved) {
                ui.scroll_to_rect(rect.expand(50.0), None);
            }
        }
    }
}

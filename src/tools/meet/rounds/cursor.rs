//! The line of a round that the keys act on.

use egui::{Key, Modifiers, Popup, Rect, StrokeKind, Ui};

use crate::tools::meet::controls::{digit_pressed, keys_are_live};
use crate::widgets::palette::BLUE;

#[derive(Default)]
pub struct Cursor {
    /// There is none once every line has its result, until an arrow key is pressed.
    line: Option<usize>,
    /// For each line, whether it lacked a result in the last frame.
    was_open: Vec<bool>,
    /// The frames for which it is kept in sight. A result moves it only in the frame after its key.
    frames_in_sight: u8,
}

#[derive(Clone, Copy)]
pub enum ResultKey {
    Digit(usize),
    Clear,
}

impl Cursor {
    /// Follows the results and the arrow keys. Returns a key that gives a result, with its line.
    pub fn update(&mut self, ui: &Ui, is_open: Vec<bool>) -> Option<(usize, ResultKey)> {
        let last = is_open.len().checked_sub(1)?;
        self.follow_results(is_open);
        let is_pressed = |key| keys_are_live(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if is_pressed(Key::ArrowUp) {
            self.move_to(self.line.map_or(last, |line| line.saturating_sub(1)), ui);
        } else if is_pressed(Key::ArrowDown) {
            self.move_to(self.line.map_or(0, |line| last.min(line + 1)), ui);
        }
        let is_cleared = is_pressed(Key::Delete) || is_pressed(Key::Backspace);
        let key = if is_cleared { ResultKey::Clear } else { ResultKey::Digit(digit_pressed(ui)?) };
        self.frames_in_sight = 2;
        Popup::close_all(ui.ctx());
        Some((self.line?, key))
    }

    /// It goes back to a line that has lost its result, as by Undo, and else on from one that has gained one.
    fn follow_results(&mut self, is_open: Vec<bool>) {
        let lines = 0..is_open.len();
        if let Some(changed) = lines.clone().find(|&line| self.was_open.get(line) != Some(&is_open[line])) {
            self.line = lines.clone().skip(changed).chain(lines.clone()).find(|&line| is_open[line]);
            if is_open[changed] && self.was_open.len() == is_open.len() {
                self.frames_in_sight = 1;
            }
        }
        self.line = self.line.filter(|line| lines.contains(line));
        self.was_open = is_open;
    }

    pub fn place(&mut self, line: usize) {
        self.line = Some(line);
    }

    fn move_to(&mut self, line: usize, ui: &Ui) {
        self.line = Some(line);
        self.frames_in_sight = 2;
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }

    pub fn paint(&mut self, ui: &Ui, line: usize, rect: Rect) {
        if self.line == Some(line) {
            ui.painter().rect_stroke(rect.expand(2.0), 9, (2.0, BLUE), StrokeKind::Outside);
            if self.frames_in_sight > 0 {
                self.frames_in_sight -= 1;
                ui.scroll_to_rect(rect.expand(50.0), None);
            }
        }
    }
}

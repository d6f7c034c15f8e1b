//! Asking for a game's number, so that friends or a class can all play the same one.

use egui::{Context, Key};
use shiziqi_rules::plain_text;

use crate::services::Translator;
use crate::widgets::palette::RED;
use crate::widgets::{Paragraph, dialog, page};

const MAX_NUMBER: u64 = 999_999_999;

#[derive(Default)]
pub struct NumberDialog {
    typed: String,
    is_refused: bool,
}

impl NumberDialog {
    /// Returns whether it stays open, and the number.
    pub fn show(&mut self, ctx: &Context, translator: &Translator) -> (bool, Option<u64>) {
        let ((is_confirmed, is_cancelled), is_dismissed) =
            dialog::modal(ctx, &translator.text("solo-number-title"), 380.0, |ui| {
                ui.add(Paragraph::new(translator.text("solo-number-guide")));
                let names = [translator.text("solo-number-field"), String::new()];
                let field = page::field(ui, &mut self.typed, names, 30, ui.available_width());
                let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                dialog::focus_first(ui, &field);
                if self.is_refused {
                    ui.add(Paragraph::new(translator.text("solo-number-refused")).colour(RED));
                }
                dialog::footer(ui, |ui| {
                    let is_cancelled = dialog::button(ui, &translator.text("cancel"), false);
                    (dialog::button(ui, &translator.text("start"), false) || is_entered, is_cancelled)
                })
            });
        let digits = plain_text(&self.typed).replace([' ', ','], "");
        let number = digits.parse().ok().filter(|number| is_confirmed && (1..=MAX_NUMBER).contains(number));
        self.is_refused |= is_confirmed;
        (number.is_none() && !is_cancelled && !is_dismissed, number)
    }
}

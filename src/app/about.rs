use egui::{CollapsingHeader, Context, RichText, ScrollArea};

use crate::services::Translator;
use crate::widgets::dialog;

/// Returns whether it stays open.
pub fn show(ctx: &Context, translator: &Translator) -> bool {
    dialog::page(ctx, &translator.text("about-title"), 520.0, &translator.text("close"), |ui| {
        ui.weak(translator.format("about-version", [("version", env!("CARGO_PKG_VERSION").into())]));
        ui.label(translator.text("about-game"));
        ui.label(translator.text("about-program"));
        CollapsingHeader::new(translator.text("about-licences")).show(ui, |ui| {
            ScrollArea::vertical().max_height(150.0).min_scrolled_height(150.0).show(ui, |ui| {
                for licence in [include_str!("../../LICENSE"), include_str!("../../assets/fonts/OFL.txt")] {
                    ui.label(RichText::new(licence).size(12.0));
                }
            });
        });
    })
}

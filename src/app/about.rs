use egui::{CollapsingHeader, Context, RichText, ScrollArea};

use crate::services::Words;
use crate::widgets::dialog;

/// Returns whether it stays open.
pub fn show(ctx: &Context, words: &Words) -> bool {
    dialog::page(ctx, &words.say("about-title"), 520.0, &words.say("close"), |ui| {
        ui.weak(words.fill("about-version", [("version", env!("CARGO_PKG_VERSION").into())]));
        ui.label(words.say("about-game"));
        ui.label(words.say("about-program"));
        CollapsingHeader::new(words.say("about-licences")).show(ui, |ui| {
            ScrollArea::vertical().max_height(150.0).min_scrolled_height(150.0).show(ui, |ui| {
                for licence in [include_str!("../../LICENSE"), include_str!("../../assets/fonts/OFL.txt")] {
                    ui.label(RichText::new(licence).size(12.0));
                }
            });
        });
    })
}

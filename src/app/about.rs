use egui::{CollapsingHeader, Context};

use crate::services::Translator;
use crate::widgets::{Paragraph, page};

/// Returns whether it stays open.
pub fn show(ctx: &Context, translator: &Translator) -> bool {
    page::show(ctx, &translator.text("about-title"), &translator.text("close"), |ui| {
        page::card(ui, |ui| {
            page::section(ui, translator.format("about-version", [("version", env!("CARGO_PKG_VERSION").into())]));
            ui.add(Paragraph::new(translator.text("about-game")));
            ui.add(Paragraph::new(translator.text("about-program")));
            CollapsingHeader::new(translator.text("about-licences")).show(ui, |ui| {
                for licence in [include_str!("../../LICENSE"), include_str!("../../assets/fonts/OFL.txt")] {
                    ui.add(Paragraph::new(licence).size(13.0));
                }
            });
        });
    })
}

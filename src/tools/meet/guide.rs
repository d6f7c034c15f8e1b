//! The page that Help shows for the meet.

use egui::Context;

use crate::services::Translator;
use crate::widgets::{Paragraph, page};

const SECTIONS: [[&str; 2]; 5] = [
    ["meet-guide-entries", "meet-guide-entries-body"],
    ["meet-guide-rounds", "meet-guide-rounds-body"],
    ["meet-guide-mishaps", "meet-guide-mishaps-body"],
    ["meet-guide-awards", "meet-guide-awards-body"],
    ["meet-guide-swiss", "meet-guide-swiss-body"],
];

/// Returns whether the page stays open.
pub fn show(ctx: &Context, translator: &Translator) -> bool {
    page::show(ctx, &translator.text("meet-guide"), &translator.text("close"), |ui| {
        for [heading, body] in SECTIONS {
            page::card(ui, |ui| {
                page::section(ui, translator.text(heading));
                ui.add(Paragraph::new(translator.text(body)));
            });
        }
    })
}

//! The page on where Shiziqi comes from.

use egui::accesskit::Role;
use egui::{Align, Context, Layout, Sense, Vec2, WidgetInfo};

use crate::games::shiziqi::{BoardStyle, paint_sample};
use crate::services::Translator;
use crate::widgets::{Paragraph, page, room};

/// The keys of each part's title and text.
const PARTS: [[&str; 2]; 3] = [
    ["origin-ground", "origin-ground-text"],
    ["origin-names", "origin-names-text"],
    ["origin-program", "origin-program-text"],
];

/// Returns whether it stays open.
pub fn show(ctx: &Context, translator: &Translator) -> bool {
    page::show(ctx, &translator.text("origin"), &translator.text("close"), |ui| {
        let (layout, side) = match room::is_narrow(ui) {
            true => (Layout::top_down(Align::Center), 130.0),
            false => (Layout::left_to_right(Align::Min), 310.0),
        };
        page::card(ui, |ui| {
            ui.with_layout(layout, |ui| {
                let (rect, picture) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
                picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, translator.text("origin-picture")));
                paint_sample(ui.painter(), rect, BoardStyle::Earth);
                ui.add_space(6.0);
                ui.vertical(|ui| {
                    for [title, text] in PARTS {
                        page::section(ui, translator.text(title));
                        ui.add(Paragraph::new(translator.text(text)).size(17.0));
                        ui.add_space(6.0);
                    }
                });
            });
        });
    })
}

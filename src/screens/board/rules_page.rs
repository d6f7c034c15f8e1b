//! A page of rules, with drawn examples two to a row.

use egui::accesskit::Role;
use egui::{Context, Painter, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

use crate::services::Translator;
use crate::widgets::dialog;
use crate::widgets::palette::BLUE_DEEP;

pub type Drawing<'a> = Box<dyn Fn(&Painter, Rect) + 'a>;

/// Every text here is a key.
pub struct RulesPage<'a> {
    pub title: &'static str,
    pub goal: &'static str,
    pub examples: Vec<Example<'a>>,
    /// The paragraphs below the examples.
    pub paragraphs: &'static [&'static str],
}

/// A picture, with the keys of its title and its text.
pub struct Example<'a> {
    pub title: &'static str,
    pub text: &'static str,
    pub paint: Drawing<'a>,
}

impl Example<'_> {
    fn show(&self, ui: &mut Ui, translator: &Translator) {
        ui.horizontal_top(|ui| {
            let (rect, picture) = ui.allocate_exact_size(Vec2::splat(124.0), Sense::hover());
            picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, translator.text(self.title)));
            (self.paint)(ui.painter(), rect);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(RichText::new(translator.text(self.title)).size(16.5).color(BLUE_DEEP));
                ui.label(RichText::new(translator.text(self.text)).size(14.0));
            });
        });
    }
}

/// Returns whether the page stays open.
pub fn show(ctx: &Context, page: &RulesPage, translator: &Translator) -> bool {
    dialog::page(ctx, &translator.text(page.title), 720.0, &translator.text("close"), |ui| {
        let height = ctx.content_rect().height() - 160.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.label(translator.text(page.goal));
            for pair in page.examples.chunks(2) {
                ui.add_space(2.0);
                ui.columns(2, |columns| {
                    for (example, ui) in pair.iter().zip(columns) {
                        example.show(ui, translator);
                    }
                });
            }
            ui.add_space(2.0);
            for key in page.paragraphs {
                ui.label(translator.text(key));
            }
        });
    })
}

//! A page of rules, with drawn examples two to a row.

use egui::accesskit::Role;
use egui::{Context, Painter, Rect, Sense, Ui, Vec2, WidgetInfo};

use crate::services::Translator;
use crate::widgets::{Paragraph, page, room};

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
    /// The card's content is at least `height` high. Returns the height that it needs.
    fn show(&self, ui: &mut Ui, height: f32, translator: &Translator) -> f32 {
        page::card(ui, |ui| {
            let row = ui.horizontal_top(|ui| {
                let (rect, picture) = ui.allocate_exact_size(Vec2::splat(124.0), Sense::hover());
                picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, translator.text(self.title)));
                (self.paint)(ui.painter(), rect);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    page::section(ui, translator.text(self.title));
                    ui.add(Paragraph::new(translator.text(self.text)));
                });
            });
            let needed = row.response.rect.height();
            ui.expand_to_include_y(row.response.rect.top() + height);
            needed
        })
    }
}

/// Returns whether the page stays open.
pub fn show(ctx: &Context, rules: &RulesPage, translator: &Translator) -> bool {
    page::show(ctx, &translator.text(rules.title), &translator.text("close"), |ui| {
        page::card(ui, |ui| ui.add(Paragraph::new(translator.text(rules.goal)).size(17.0)));
        let count = if room::is_narrow(ui) { 1 } else { 2 };
        for row in rules.examples.chunks(count) {
            // Cards side by side take the height that the taller had in the last frame.
            let id = ui.scope_id().with(row[0].title);
            let height = ui.data(|data| data.get_temp(id)).unwrap_or_default();
            let needed = ui.columns(count, |columns| {
                row.iter().zip(columns).map(|(example, ui)| example.show(ui, height, translator)).fold(0.0, f32::max)
            });
            ui.data_mut(|data| data.insert_temp(id, needed));
        }
        page::card(ui, |ui| {
            for key in rules.paragraphs {
                ui.add(Paragraph::new(translator.text(key)));
            }
        });
    })
}

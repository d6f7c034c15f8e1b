//! Help > Rules, with each kind of play drawn.

use egui::{Context, Grid, RichText, ScrollArea, Sense, vec2};
use shiziqi_rules::doudizhu::{Cards, Play};

use super::table::paint_row;
use super::texts;
use crate::services::Translator;
use crate::widgets::dialog;
use crate::widgets::palette::BLUE_DEEP;

/// Each play's cards, and the key of what is said of it.
const PLAYS: [(&str, &str); 10] = [
    ("7h", "dd-single"),
    ("9c9h", "dd-pair"),
    ("JdJcJs", "dd-triple"),
    ("5d5c5h8d8s", "dd-triple-with-pair"),
    ("3d4c5h6s7d", "dd-straight"),
    ("8d8c9h9sTdTs", "dd-pair-run"),
    ("QdQcQhKdKhKs", "dd-triple-run"),
    ("6d6c6h7d7h7s3c3sJhJs", "dd-aeroplane"),
    ("4d4c4h4s4s", "dd-bomb"),
    ("sjsjbjbj", "dd-king-bomb"),
];

/// Returns whether it stays open.
pub fn show(ctx: &Context, translator: &Translator) -> bool {
    dialog::page(ctx, &translator.text("dd-title"), 720.0, &translator.text("close"), |ui| {
        let height = ctx.content_rect().height() - 160.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for key in ["dd-goal", "dd-deal", "dd-turns"] {
                ui.label(translator.text(key));
            }
            Grid::new("plays").striped(true).show(ui, |ui| {
                for (cards, key) in
                    PLAYS.into_iter().filter_map(|(cards, key)| Some((cards.parse::<Cards>().ok()?, key)))
                {
                    let kind = Play::of(cards.ranks()).map(|play| translator.text(texts::kind_key(play.kind())));
                    ui.label(RichText::new(kind.unwrap_or_default()).color(BLUE_DEEP));
                    let (rect, _) = ui.allocate_exact_size(vec2(170.0, 44.0), Sense::hover());
                    paint_row(ui.painter(), &cards, rect, egui::Align::Min, translator);
                    ui.label(RichText::new(translator.text(key)).size(14.0));
                    ui.end_row();
                }
            });
            for key in ["dd-beating", "dd-stakes", "dd-points", "dd-controls"] {
                ui.label(translator.text(key));
            }
        });
    })
}

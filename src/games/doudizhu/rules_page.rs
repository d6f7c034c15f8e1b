//! Help > Rules, with each kind of play drawn.

use egui::{Context, Sense, Ui, vec2};
use shiziqi_rules::doudizhu::{Cards, Play};

use super::table::paint_row;
use super::texts;
use crate::services::Translator;
use crate::widgets::{Paragraph, page, room};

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
    let paragraphs = |ui: &mut Ui, keys: &[&str]| {
        page::card(ui, |ui| {
            for key in keys {
                ui.add(Paragraph::new(translator.text(key)));
            }
        });
    };
    page::show(ctx, &translator.text("dd-title"), &translator.text("close"), |ui| {
        paragraphs(ui, &["dd-goal", "dd-deal", "dd-turns"]);
        let count = if room::is_narrow(ui) { 1 } else { 2 };
        for row in PLAYS.chunks(count) {
            ui.columns(count, |columns| {
                for (&(cards, key), ui) in row.iter().zip(columns) {
                    page::card(ui, |ui| show_play(ui, &cards.parse().unwrap_or(Cards::NONE), key, translator));
                }
            });
        }
        paragraphs(ui, &["dd-beating", "dd-stakes", "dd-points", "dd-controls"]);
    })
}

fn show_play(ui: &mut Ui, cards: &Cards, key: &str, translator: &Translator) {
    let kind = Play::of(cards.ranks()).map(|play| translator.text(texts::kind_key(play.kind())));
    page::section(ui, kind.unwrap_or_default());
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    paint_row(ui.painter(), cards, rect, egui::Align::Min, translator);
    ui.add(Paragraph::new(translator.text(key)));
}

//! The solutions that really differ, for each hand of a round.

use egui::{Context, Ui};
use shiziqi_rules::arithmetic::{Expression, Finished, Make24, solutions};

use crate::services::{Translator, say};
use crate::widgets::palette::GREEN;
use crate::widgets::{Paragraph, page, room};

pub struct SolutionsPage(Vec<(Finished, Vec<Expression>)>);

impl SolutionsPage {
    pub fn of(game: &Make24) -> Self {
        Self(game.finished().iter().map(|hand| (hand.clone(), solutions(hand.ranks))).collect())
    }

    /// Returns whether it stays open.
    pub fn show(&self, ctx: &Context, translator: &Translator) -> bool {
        page::show(ctx, &translator.text("make24-solutions"), &translator.text("close"), |ui| {
            for (hand, solutions) in &self.0 {
                page::card(ui, |ui| {
                    page::section(ui, hand.ranks.map(|rank| rank.to_string()).join("   "));
                    show_hand(ui, hand, solutions, translator);
                });
            }
        })
    }
}

pub fn show_hand(ui: &mut Ui, hand: &Finished, solutions: &[Expression], translator: &Translator) {
    let size = if room::is_narrow(ui) { 13.0 } else { 17.0 };
    if let Some(answer) = &hand.answer {
        ui.add(Paragraph::new(format!("{answer:#} = 24")).size(size * 1.3).colour(GREEN));
    }
    ui.add(Paragraph::note(say!(translator, "make24-ways", count = solutions.len())));
    let columns = ((ui.available_width() / (size * 13.0)) as usize).max(1);
    for row in solutions.chunks(columns) {
        ui.columns(columns, |columns| {
            for (solution, ui) in row.iter().zip(columns) {
                ui.add(Paragraph::new(format!("{solution:#}")).size(size));
            }
        });
    }
}

//! The solutions that really differ, for each hand of a round.

use egui::{Context, Ui};
use shiziqi_rules::arithmetic::{Expression, Finished, Make24, Sign, solutions};

use super::make24_texts::step_text;
use crate::services::{Translator, say};
use crate::widgets::palette::{BLUE_DEEP, GREEN};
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
    if let Some(answer) = hand.answer.as_ref().or(solutions.first()) {
        let colour = if hand.answer.is_some() { GREEN } else { BLUE_DEEP };
        ui.add(Paragraph::new(format!("{answer:#} = 24")).size(size * 1.3).colour(colour));
        let worked = |step @ (left, sign, right): (_, Sign, _)| {
            format!("{} = {}", step_text(step), sign.apply(left, right).unwrap_or_default()).replace(' ', "\u{a0}")
        };
        ui.add(Paragraph::new(answer.steps().into_iter().map(worked).collect::<Vec<_>>().join("  →  ")).size(size));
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
